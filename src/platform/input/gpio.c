#include "platform/input/gpio.h"

#include <glib.h>
#include <gpiod.h>

#include "base/log.h"
#include "config/pins.h"

enum {
    DEVICE_ID = -3,                  // negative, so that no event node has the same number
    SETTLE_MICROSECONDS = 20 * 1000, // a pull-up that has just come on makes an edge
};

struct gpio {
    int pins[PINS_LINES], keys[PINS_LINES];
    device_listener *listener;
    void *data;
    struct gpiod_chip *chip;
    struct gpiod_line *lines[PINS_LINES];
    int64_t next_try;
    int tries;
};

struct gpio *gpio_create(const struct settings *settings, enum key_layout layout,
                         device_listener *listener, void *data) {
    struct gpio gpio = {.listener = listener, .data = data, .keys[PINS_LINES - 1] = KEY_F2};
    if (!pins_read(settings_find(settings, "gpio"), gpio.pins, NULL, NULL)) {
        return NULL;
    }
    for (int line = 0; line < PINS_LINES - 1; line++) {
        struct binding binding = {0};
        defaults_add_keys(layout, line / CONTROL_COUNT, line % CONTROL_COUNT, &binding);
        gpio.keys[line] = binding.sources[0].code;
    }
    return g_memdup2(&gpio, sizeof(gpio));
}

void gpio_destroy(struct gpio *gpio) {
    if (gpio && gpio->chip) {
        gpiod_chip_close(gpio->chip);
        gpio->listener(gpio->data, &(struct device_event){DEVICE_REMOVED, DEVICE_ID,
                                                          .microseconds = g_get_monotonic_time()});
    }
    g_free(gpio);
}

// The chips' numbers change, and only this one leads to the header.
static struct gpiod_chip *open_header(void) {
    struct gpiod_chip *chip = gpiod_chip_open_by_label("pinctrl-bcm2711");
    return chip ? chip : gpiod_chip_open_by_label("pinctrl-bcm2835");
}

static void request_pins(struct gpio *gpio) {
    struct device_info info = {"GPIO buttons", "gpio", .is_owners_wiring = true};
    for (int i = 0; i < PINS_LINES; i++) {
        if (gpio->pins[i] == PIN_NONE) {
            continue;
        }
        struct gpiod_line *line = gpiod_chip_get_line(gpio->chip, gpio->pins[i]);
        if (!line || gpiod_line_request_both_edges_events_flags(
                         line, "marquee", GPIOD_LINE_REQUEST_FLAG_BIAS_PULL_UP) != 0) {
            log_errno("cannot use GPIO %d", gpio->pins[i]);
            continue;
        }
        gpio->lines[i] = line;
        info.has_key[gpio->keys[i]] = true;
    }
    int64_t now = g_get_monotonic_time();
    info.settles_at = now + SETTLE_MICROSECONDS;
    gpio->listener(gpio->data, &(struct device_event){DEVICE_ADDED, DEVICE_ID, now, .info = &info});
}

void gpio_deliver(struct gpio *gpio) {
    if (gpio && !gpio->chip && g_get_monotonic_time() >= gpio->next_try) {
        gpio->next_try = g_get_monotonic_time() + G_USEC_PER_SEC;
        gpio->chip = open_header();
        if (gpio->chip) {
            request_pins(gpio);
        } else if (++gpio->tries == 5) {
            // By now udev would have handed it over.
            log_line(
                "[gpio] names pins, but there is no Raspberry Pi header that this user may read");
        }
    }
    for (int i = 0; gpio && i < PINS_LINES; i++) {
        struct gpiod_line *line = gpio->lines[i];
        struct gpiod_line_event edge;
        while (line && gpiod_line_event_wait(line, &(struct timespec){0}) > 0 &&
               gpiod_line_event_read(line, &edge) == 0) {
            // A switch pulls its pin down to ground.
            gpio->listener(
                gpio->data,
                &(struct device_event){
                    DEVICE_KEY, DEVICE_ID, edge.ts.tv_sec * G_USEC_PER_SEC + edge.ts.tv_nsec / 1000,
                    gpio->keys[i], .value = edge.event_type == GPIOD_LINE_EVENT_FALLING_EDGE});
        }
    }
}
