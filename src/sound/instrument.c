#include "sound/instrument.h"

#include <glib.h>
#include <stddef.h>
#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"

#define PARAMETER(field, fallback, low, high)                                                      \
    { #field, offsetof(struct instrument, field), fallback, low, high }

static const struct parameter {
    const char *name;
    size_t offset;
    double fallback, low, high;
} parameters[] = {
    PARAMETER(duty, 0.5, 0.05, 0.95),
    PARAMETER(detune, 0, -24, 24),
    PARAMETER(noise, 0, 0, 1),
    PARAMETER(fm, 0, 0, 4),
    PARAMETER(ratio, 1, 0.1, 16),
    PARAMETER(attack, 0.003, 0.001, 4),
    PARAMETER(decay, 0.3, 0.005, 8),
    PARAMETER(sustain, 0, 0, 1),
    PARAMETER(release, 0.06, 0.005, 4),
    PARAMETER(transpose, 0, -72, 48),
    PARAMETER(vibrato, 0, 0, 12),
    PARAMETER(bend, 0, -60, 60),
    PARAMETER(bend_time, 0.1, 0.005, 4),
    PARAMETER(sweep, 0, -400, 400),
    PARAMETER(lowpass, 20000, 40, 20000),
    PARAMETER(pluck, 0, 0, 20000),
    PARAMETER(highpass, 15, 15, 16000),
    PARAMETER(gain, 0.3, 0, 2),
    PARAMETER(pan, 0, -1, 1),
    PARAMETER(echo, 0, 0, 1),
};

static const char *const waves[] = {"sine", "triangle", "saw", "pulse", "noise", NULL};

static void set_parameter(struct instrument *instrument, const struct parameter *parameter,
                          double value) {
    float narrow = (float)value;
    memcpy((char *)instrument + parameter->offset, &narrow, sizeof(narrow));
}

static bool parse_parameter(struct instrument *instrument, const char *word,
                            const struct problem_site *site) {
    g_auto(GStrv) pair = g_strsplit(word, "=", 2);
    for (int i = 0; pair[1] && i < COUNT_OF(parameters); i++) {
        double value;
        if (strcmp(pair[0], parameters[i].name) != 0) {
            continue;
        }
        if (!text_file_number(pair[1], parameters[i].low, parameters[i].high, &value)) {
            return problems_report(site, "%s takes a number from %g to %g", parameters[i].name,
                                   parameters[i].low, parameters[i].high);
        }
        set_parameter(instrument, &parameters[i], value);
        return true;
    }
    return problems_report(site, "\"%.40s\" is not one of an instrument's key=value settings",
                           word);
}

bool instrument_parse(struct instrument *instrument, char *const *words,
                      const struct problem_site *site) {
    for (int i = 0; i < COUNT_OF(parameters); i++) {
        set_parameter(instrument, &parameters[i], parameters[i].fallback);
    }
    int wave = words[0] ? spelling_find(words[0], waves) : -1;
    if (wave < 0) {
        return problems_report(
            site, "an instrument's name is followed by sine, triangle, saw, pulse or noise");
    }
    instrument->wave = (enum wave)wave;
    bool ok = true;
    for (words++; *words && ok; words++) {
        ok = parse_parameter(instrument, *words, site);
    }
    return ok;
}
