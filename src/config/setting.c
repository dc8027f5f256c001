#include "config/setting.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "config/binding.h"
#include "config/spelling.h"

enum {
    TEXT_LIMIT = 200,
    MODE_SMALLEST = 200,
    MODE_LARGEST = 4096,
};

static char *parse_switch(const char *typed, char **why) {
    static const char *const yes[] = {"yes", "true", "on", "y", "enabled", NULL};
    static const char *const no[] = {"no", "false", "off", "n", "disabled", NULL};
    if (spelling_find(typed, yes) >= 0 || strcmp(typed, "1") == 0) {
        return g_strdup("yes");
    }
    if (spelling_find(typed, no) >= 0 || strcmp(typed, "0") == 0) {
        return g_strdup("no");
    }
    *why = g_strdup_printf("\"%.40s\" is not yes or no", typed);
    return NULL;
}

static char *parse_number(const struct setting *setting, const char *typed, char **why) {
    // Pin-out charts put the unit first, as in GPIO 17.
    size_t letters = strcspn(typed, "0123456789");
    g_autofree char *before = g_strndup(typed, letters);
    bool unit_first = setting->choices && typed[letters] && !strchr(before, '-') &&
                      spelling_find(before, setting->choices) >= 0;
    char *unit;
    double number = g_ascii_strtod(typed + (unit_first ? letters : 0), &unit);
    int step = MAX(setting->step, 1);
    bool known_unit = !*unit || (setting->choices && spelling_find(unit, setting->choices) >= 0);
    if (unit != typed && known_unit && number >= setting->min && number <= setting->max &&
        fmod(number, step) == 0) {
        return g_strdup_printf("%d", (int)number);
    }
    GString *cause = g_string_new(NULL);
    if (step == 1) {
        g_string_printf(cause, "\"%.40s\" is not a whole number from %d to %d", typed, setting->min,
                        setting->max);
    } else {
        g_string_printf(cause, "\"%.40s\" is not one of %d", typed, setting->min);
        for (int value = setting->min + step; value <= setting->max; value += step) {
            g_string_append_printf(cause, ", %d", value);
        }
    }
    *why = g_string_free(cause, FALSE);
    return NULL;
}

static char *parse_choice(const struct setting *setting, const char *typed, char **why) {
    // A choice that has yes and no takes them in every spelling that a switch does.
    g_autofree char *not_a_switch = NULL;
    g_autofree char *answer = parse_switch(typed, &not_a_switch);
    int index = spelling_find(typed, setting->choices);
    index = index < 0 && answer ? spelling_find(answer, setting->choices) : index;
    if (index >= 0) {
        return g_strdup(setting->choices[index]);
    }
    GString *cause = g_string_new(NULL);
    g_string_printf(cause, "\"%.40s\" is not one of ", typed);
    for (int i = 0; setting->choices[i]; i++) {
        g_string_append_printf(cause, "%s%s", i > 0 ? ", " : "", setting->choices[i]);
    }
    g_string_append_printf(cause, "; did you mean %s?", spelling_nearest(typed, setting->choices));
    *why = g_string_free(cause, FALSE);
    return NULL;
}

static char *parse_text(const char *typed, char **why) {
    if (strlen(typed) > TEXT_LIMIT) {
        *why = g_strdup_printf("the name is longer than %d bytes", TEXT_LIMIT);
    } else if (strstr(typed, "\xef\xbf\xbd")) {
        *why = g_strdup("the name has characters that are not UTF-8; save the file as UTF-8");
    } else if ((typed[0] == '"' || typed[0] == '\'') && !strchr(typed + 1, typed[0])) {
        *why = g_strdup("the closing quote is missing");
    } else {
        return g_strdup(typed);
    }
    return NULL;
}

bool setting_parse_mode(const char *text, struct screen_mode *mode) {
    g_autoptr(GRegex) pattern = g_regex_new(
        "^([0-9]{1,5}) *[x×*] *([0-9]{1,5})(?: *@ *([0-9]{1,3}(?:\\.[0-9]+)?) *(?:hz)?)?$",
        G_REGEX_CASELESS, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GMatchInfo) match = NULL;
    *mode = (struct screen_mode){0};
    if (!g_regex_match(pattern, valid, 0, &match)) {
        return false;
    }
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    struct screen_mode found = {(int)strtol(parts[1], NULL, 10), (int)strtol(parts[2], NULL, 10),
                                parts[3] ? g_ascii_strtod(parts[3], NULL) : 0};
    if (MIN(found.width, found.height) < MODE_SMALLEST ||
        MAX(found.width, found.height) > MODE_LARGEST ||
        (parts[3] && (found.hertz < 20 || found.hertz > 360))) {
        return false;
    }
    *mode = found;
    return true;
}

static char *parse_mode(const char *typed, char **why) {
    struct screen_mode mode;
    if (!setting_parse_mode(typed, &mode)) {
        *why = g_strdup_printf("\"%.40s\" is not auto or a mode such as 1024x768 or 1280x720@60 "
                               "(sides of %d to %d, 20 to 360 Hz)",
                               typed, MODE_SMALLEST, MODE_LARGEST);
        return NULL;
    }
    char rate[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(rate, sizeof(rate), "%g", mode.hertz);
    return mode.hertz > 0 ? g_strdup_printf("%dx%d@%s", mode.width, mode.height, rate)
                          : g_strdup_printf("%dx%d", mode.width, mode.height);
}

char *setting_parse(const struct setting *setting, const char *typed, char **why) {
    struct binding binding;
    if (!typed[0]) {
        *why = g_strdup_printf("the value is missing; the default is %s", setting->fallback);
        return NULL;
    }
    if (g_ascii_strcasecmp(typed, setting->fallback) == 0) {
        return g_strdup(setting->fallback);
    }
    switch (setting->kind) {
    case SETTING_SWITCH:
        return parse_switch(typed, why);
    case SETTING_NUMBER:
        return parse_number(setting, typed, why);
    case SETTING_CHOICE:
        return parse_choice(setting, typed, why);
    case SETTING_TEXT:
        return parse_text(typed, why);
    case SETTING_MODE:
        return parse_mode(typed, why);
    case SETTING_BINDING:
        return binding_parse(typed, &binding, why) ? binding_format(&binding) : NULL;
    }
    return NULL;
}
