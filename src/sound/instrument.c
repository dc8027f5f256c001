#include "sound/instrument.h"

#include <glib.h>
#include <stddef.h>
#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"

#define KNOB(field, start, low, high)                                                              \
    { #field, offsetof(struct instrument, field), start, low, high }

static const struct knob {
    const char *name;
    size_t offset;
    double start, low, high;
} knobs[] = {
    KNOB(duty, 0.5, 0.05, 0.95),
    KNOB(detune, 0, -24, 24),
    KNOB(noise, 0, 0, 1),
    KNOB(fm, 0, 0, 4),
    KNOB(ratio, 1, 0.1, 16),
    KNOB(attack, 0.003, 0.001, 4),
    KNOB(decay, 0.3, 0.005, 8),
    KNOB(sustain, 0, 0, 1),
    KNOB(release, 0.06, 0.005, 4),
    KNOB(transpose, 0, -72, 48),
    KNOB(vibrato, 0, 0, 12),
    KNOB(bend, 0, -60, 60),
    KNOB(bend_time, 0.1, 0.005, 4),
    KNOB(sweep, 0, -400, 400),
    KNOB(lowpass, 20000, 40, 20000),
    KNOB(pluck, 0, 0, 20000),
    KNOB(highpass, 15, 15, 16000),
    KNOB(gain, 0.3, 0, 2),
    KNOB(pan, 0, -1, 1),
    KNOB(echo, 0, 0, 1),
};

static const char *const waves[] = {"sine", "triangle", "saw", "pulse", "noise", NULL};

static void set_knob(struct instrument *instrument, const struct knob *knob, double value) {
    float narrow = (float)value;
    memcpy((char *)instrument + knob->offset, &narrow, sizeof(narrow));
}

static char *parse_knob(struct instrument *instrument, const char *word) {
    g_auto(GStrv) pair = g_strsplit(word, "=", 2);
    for (int i = 0; pair[1] && i < COUNT_OF(knobs); i++) {
        double value;
        if (strcmp(pair[0], knobs[i].name) != 0) {
            continue;
        }
        if (!text_file_number(pair[1], knobs[i].low, knobs[i].high, &value)) {
            return g_strdup_printf("%s takes a number from %g to %g", knobs[i].name, knobs[i].low,
                                   knobs[i].high);
        }
        set_knob(instrument, &knobs[i], value);
        return NULL;
    }
    return g_strdup_printf("\"%.40s\" is not one of an instrument's key=value settings", word);
}

char *instrument_parse(struct instrument *instrument, char *const *words) {
    for (int i = 0; i < COUNT_OF(knobs); i++) {
        set_knob(instrument, &knobs[i], knobs[i].start);
    }
    int wave = words[0] ? spelling_find(words[0], waves) : -1;
    if (wave < 0) {
        return g_strdup("an instrument's name is followed by sine, triangle, saw, pulse or noise");
    }
    instrument->wave = (enum wave)wave;
    char *why = NULL;
    for (words++; *words && !why; words++) {
        why = parse_knob(instrument, *words);
    }
    return why;
}
