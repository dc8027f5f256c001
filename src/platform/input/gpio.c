#include "platform/input/gpio.h"

#include <glib.h>
#include <unistd.h>

#include "base/log.h"
#include "config/pins.h"
#include "platform/input/gpio_line.h"

enum {
    DEVICE_ID = -3,                  // negative, so that no event node has the same number
    SETTLE_MICROSECONDS = 20 * 1000, // a pull-up that has just come on makes an edge
};

struct gpio {
    int pins[PINS_LINES], keys[PINS_LINES];
    device_listener *listener;
    void *data;
    bool has_header;
    int lines[PINS_LINES]; // Descriptors, or -1, once it has the header.
    int64_t next_try;
    int tries;
};

struct gpio *gpio_create(const struct settings *settings, enum key_layout layout,
                         device_listener *listener, void *data) {
    struct gpio gpio = {.listener = listener, .data = data, .keys[PINS_LINES - 1] = KEY_F2};
    if (!pins_read(&settings->gpio, gpio.pins, NULL, NULL)) {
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
    if (gpio && gpio->has_header) {
        for (int i = 0; i < PINS_LINES; i++) {
            if (gpio->lines[i] >= 0) {
                close(gpio->lines[i]);
            }
        }
        gpio->listener(gpio->data, &(struct device_event){DEVICE_REMOVED, DEVICE_ID,
                                                          .microseconds = g_get_monotonic_time()});
    }
    g_free(gpio);
}

// Each pin is requested alone, so that one which a driver holds does not cost the others.
static bool request_pins(struct gpio *gpio) {
    int chip = gpio_line_open_chip();
    if (chip < 0) {
        return false;
    }
    struct device_info info = {"GPIO buttons", "gpio", .is_owners_wiring = true};
    for (int i = 0; i < PINS_LINES; i++) {
        gpio->lines[i] = gpio->pins[i] == PIN_NONE ? -1 : gpio_line_request(chip, gpio->pins[i]);
        info.has_key[gpio->keys[i]] |= gpio->lines[i] >= 0;
    }
    close(chip);
    int64_t now = g_get_monotonic_time();
    info.settles_at = now + SETTLE_MICROSECONDS;
    gpio->listener(gpio->data, &(struct device_event){DEVICE_ADDED, DEVICE_ID, now, .info = &info});
    return true;
}

static void read_edges(const struct gpio *gpio, int index) {
    struct device_event event = {DEVICE_KEY, DEVICE_ID, .code = gpio->keys[index]};
    bool pressed;
    while (gpio_line_read_edge(gpio->lines[index], &pressed, &event.microseconds)) {
        event.value = pressed;
        gpio->listener(gpio->data, &event);
    }
    // The kernel can lose or misread an edge of a bouncing switch, so the level has the last word.
    if (event.microseconds && gpio_line_read_level(gpio->lines[index], &pressed) &&
        pressed != event.value) {
        event.value = pressed;
        event.microseconds = MAX(event.microseconds, g_get_monotonic_time());
        gpio->listener(gpio->data, &event);
    }
}

void gpio_deliver(struct gpio *gpio) {
    if (gpio && !gpio->has_header && g_get_monotonic_time() >= gpio->next_try) {
        gpio->next_try = g_get_monotonic_time() + G_USEC_PER_SEC;
        gpio->has_header = request_pins(gpio);
        // By the fifth try, udev would have handed the chip over.
        if (!gpio->has_header && ++gpio->tries == 5) {
            log_line(
                "[gpio] names pins, but there is no Raspberry Pi header that this user may read");
        }
    }
    for (int i = 0; gpio && gpio->has_header && i < PINS_LINES; i++) {
        if (gpio->lines[i] >= 0) {
            read_edges(gpio, i);
        }
    }
}
