#include "config/pins.h"

#include <stddef.h>

enum {
    FIRST_LINE_ROW = 1,
};

static const char *const presets[] = {"none", "picade", NULL};

static const char *const units[] = {"gpio", "bcm", NULL};

// GPIO 0 and 1 belong to a HAT's own memory.
#define PIN(name, text)                                                                            \
    { name, SETTING_NUMBER, "auto", .min = 2, .max = 27, .choices = units, .help = (text) }
#define BUTTONS(p)                                                                                 \
    PIN(p ".down", NULL), PIN(p ".left", NULL), PIN(p ".right", NULL), PIN(p ".button1", NULL),    \
        PIN(p ".button2", NULL), PIN(p ".button3", NULL), PIN(p ".button4", NULL),                 \
        PIN(p ".button5", NULL), PIN(p ".button6", NULL), PIN(p ".start", NULL),                   \
        PIN(p ".coin", NULL)

const struct setting pins_rows[] = {
    {"preset", SETTING_CHOICE, "none", .choices = presets,
     .help = "For buttons wired to a Raspberry Pi's pins: none, or picade for the Picade HAT."},
    PIN("p1.up", "Each is a GPIO number from 2 to 27, not a place on the header, for a switch\n"
                 "between that pin and ground. auto is the preset's pin, if it has one."),
    BUTTONS("p1"),
    PIN("p2.up", NULL),
    BUTTONS("p2"),
    PIN("service", NULL),
    {0},
};

// The Picade has one player, and its Escape button is the service button here.
static const int picade[PINS_LINES] = {
    12, 6, 20, 16, 5, 11, 8, 25, 9, 10, 24, 23, [PINS_LINES - 1] = 22};

static int line_with_pin(const int pins[PINS_LINES], int pin) {
    for (int line = 0; line < PINS_LINES; line++) {
        if (pins[line] == pin) {
            return line;
        }
    }
    return -1;
}

bool pins_read(const struct section *section, int pins[PINS_LINES], const char *path,
               struct problems *problems) {
    const struct setting *rows = &pins_rows[FIRST_LINE_ROW];
    bool any = false;
    for (int line = 0; line < PINS_LINES; line++) {
        pins[line] = PIN_NONE;
    }
    for (int line = 0; line < PINS_LINES; line++) {
        int pin = section_number(section, rows[line].key);
        int rival = line_with_pin(pins, pin);
        if (rival >= 0 && problems) {
            problems_add(problems, path, 0, "gpio.%s: pin %d is %s already", rows[line].key, pin,
                         rows[rival].key);
        }
        pins[line] = pin && rival < 0 ? pin : PIN_NONE;
        any |= pin != 0;
    }
    // The preset gets what the owner has left.
    for (int line = 0; section_is(section, "preset", "picade") && line < PINS_LINES; line++) {
        if (picade[line] && pins[line] == PIN_NONE && line_with_pin(pins, picade[line]) < 0) {
            pins[line] = picade[line];
            any = true;
        }
    }
    return any;
}
