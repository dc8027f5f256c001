#include "platform/input/gpio_line.h"

#include <fcntl.h>
#include <glob.h>
#include <linux/gpio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/log.h"

enum {
    // The kernel reports a level once it has lasted this long, rounded up to its own tick. That
    // keeps a spark from counting as a coin. The mapper deals with longer bounces.
    DEBOUNCE_MICROSECONDS = 1000,
    EDGE_QUEUE = 256, // The default of 16 would not hold a worn switch's edges through a stall.
};

// The chips' numbers change between kernels, so the header's chip is found by its label.
static bool leads_to_header(int chip) {
    struct gpiochip_info info = {0};
    return ioctl(chip, GPIO_GET_CHIPINFO_IOCTL, &info) == 0 &&
           (strcmp(info.label, "pinctrl-bcm2711") == 0 || strcmp(info.label, "pinctrl-rp1") == 0 ||
            strcmp(info.label, "pinctrl-bcm2835") == 0);
}

int gpio_line_open_chip(void) {
    glob_t paths = {0};
    glob("/dev/gpiochip*", 0, NULL, &paths);
    int chip = -1;
    for (size_t i = 0; i < paths.gl_pathc && chip < 0; i++) {
        chip = open(paths.gl_pathv[i], O_RDWR | O_CLOEXEC);
        if (chip >= 0 && !leads_to_header(chip)) {
            close(chip);
            chip = -1;
        }
    }
    globfree(&paths);
    return chip;
}

static int request_line(int chip, int pin, uint64_t flags,
                        struct gpio_v2_line_attribute attribute) {
    struct gpio_v2_line_request request = {
        .offsets = {(unsigned)pin},
        .num_lines = 1,
        .consumer = "marquee",
        .config = {.flags = flags, .num_attrs = 1, .attrs = {{attribute, .mask = 1}}},
        .event_buffer_size = EDGE_QUEUE,
    };
    if (ioctl(chip, GPIO_V2_GET_LINE_IOCTL, &request) != 0) {
        log_errno("cannot use GPIO %d", pin);
        return -1;
    }
    fcntl(request.fd, F_SETFL, O_NONBLOCK);
    return request.fd;
}

int gpio_line_request(int chip, int pin) {
    return request_line(
        chip, pin,
        GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_BIAS_PULL_UP | GPIO_V2_LINE_FLAG_EDGE_RISING |
            GPIO_V2_LINE_FLAG_EDGE_FALLING,
        (struct gpio_v2_line_attribute){GPIO_V2_LINE_ATTR_ID_DEBOUNCE,
                                        .debounce_period_us = DEBOUNCE_MICROSECONDS});
}

int gpio_line_request_output(int chip, int pin, bool high) {
    return request_line(
        chip, pin, GPIO_V2_LINE_FLAG_OUTPUT,
        (struct gpio_v2_line_attribute){GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES, .values = high});
}

bool gpio_line_write(int line, bool high) {
    struct gpio_v2_line_values values = {.bits = high, .mask = 1};
    return ioctl(line, GPIO_V2_LINE_SET_VALUES_IOCTL, &values) == 0;
}

bool gpio_line_read_edge(int line, bool *pressed, int64_t *microseconds) {
    struct gpio_v2_line_event edge;
    if (read(line, &edge, sizeof(edge)) != sizeof(edge)) {
        return false;
    }
    *pressed = edge.id == GPIO_V2_LINE_EVENT_FALLING_EDGE;
    *microseconds = (int64_t)(edge.timestamp_ns / 1000);
    return true;
}

bool gpio_line_read_level(int line, bool *pressed) {
    struct gpio_v2_line_values values = {.mask = 1};
    if (ioctl(line, GPIO_V2_LINE_GET_VALUES_IOCTL, &values) != 0) {
        return false;
    }
    *pressed = !(values.bits & 1);
    return true;
}
