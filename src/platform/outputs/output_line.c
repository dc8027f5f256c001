#include "platform/outputs/output_line.h"

#include <fcntl.h>
#include <linux/input.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "platform/input/gpio_line.h"

static void close_descriptor(void *descriptor) {
    close(*(int *)descriptor);
}

// The pin has its level from the moment that it becomes an output, so a meter sees no glitch.
static void open_pin(struct output_line *line) {
    int chip = gpio_line_open_chip();
    if (chip < 0) {
        return;
    }
    int pin =
        gpio_line_request_output(chip, line->wire.number, line->is_on != line->wire.is_inverted);
    close(chip);
    if (pin >= 0) {
        g_array_append_val(line->descriptors, pin);
    }
}

// A grab keeps the console from setting the LEDs, but not another descriptor of the same node.
static void open_led(struct output_line *line, const char *path) {
    int node = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (node < 0) {
        return;
    }
    unsigned long leds = 0;
    if (ioctl(node, EVIOCGBIT(EV_LED, sizeof(leds)), &leds) >= 0 && leds >> line->wire.number & 1) {
        g_array_append_val(line->descriptors, node);
    } else {
        close(node);
    }
}

static bool write_led(int node, int led, bool is_lit) {
    struct input_event events[] = {{.type = EV_LED, .code = (uint16_t)led, .value = is_lit},
                                   {.type = EV_SYN, .code = SYN_REPORT}};
    return write(node, events, sizeof(events)) == sizeof(events);
}

void output_line_connect(struct output_line *line, struct wire wire, char *const *keyboards,
                         bool is_on) {
    if (wire.kind != line->wire.kind || wire.number != line->wire.number) {
        output_line_close(line);
    }
    line->wire = wire;
    line->is_on = is_on;
    if (wire.kind == WIRE_LED || !output_line_is_connected(line)) {
        g_clear_pointer(&line->descriptors, g_array_unref);
        line->descriptors = g_array_new(FALSE, FALSE, sizeof(int));
        g_array_set_clear_func(line->descriptors, close_descriptor);
        for (char *const *path = keyboards; wire.kind == WIRE_LED && *path; path++) {
            open_led(line, *path);
        }
        if (wire.kind == WIRE_GPIO) {
            open_pin(line);
        }
    }
    output_line_set(line, is_on);
}

bool output_line_is_connected(const struct output_line *line) {
    return line->descriptors && line->descriptors->len > 0;
}

bool output_line_set(struct output_line *line, bool is_on) {
    line->is_on = is_on;
    bool level = is_on != line->wire.is_inverted;
    for (guint i = line->descriptors ? line->descriptors->len : 0; i-- > 0;) {
        int descriptor = g_array_index(line->descriptors, int, i);
        if (!(line->wire.kind == WIRE_GPIO ? gpio_line_write(descriptor, level)
                                           : write_led(descriptor, line->wire.number, level))) {
            g_array_remove_index(line->descriptors, i);
        }
    }
    return output_line_is_connected(line);
}

void output_line_close(struct output_line *line) {
    output_line_set(line, false);
    g_clear_pointer(&line->descriptors, g_array_unref);
}
