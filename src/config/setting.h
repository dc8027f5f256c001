// One row of the table of settings, and how its value is read.
#pragma once

#include <stdbool.h>

enum setting_kind {
    SETTING_SWITCH,  // yes or no
    SETTING_NUMBER,  // a whole number, or auto where that is the default
    SETTING_CHOICE,  // one of a list of words
    SETTING_TEXT,    // a name of something outside
    SETTING_MODE,    // a screen mode, or auto
    SETTING_BINDING, // evdev names, auto or none
};

struct setting {
    const char *key;
    enum setting_kind kind;
    const char *fallback; // the default, in its one spelling
    const char *help;     // NULL where the row before explains this one too
    int min, max;
    int step;                   // a number is a multiple of this, if it is set
    const char *const *choices; // a choice's words, or a number's units
};

struct screen_mode {
    int width, height; // 0 for auto
    double hertz;      // 0 where any rate will do
};

// Returns the one spelling of a value, or NULL and `*why`. The caller frees either.
char *setting_parse(const struct setting *setting, const char *typed, char **why);

// Reads "1280x720" or "1280x720@60". Returns false, and zeroes, for anything else.
bool setting_parse_mode(const char *text, struct screen_mode *mode);
