#include "config/values/binding.h"

#include <glib.h>
#include <libevdev/libevdev.h>
#include <stdint.h>
#include <string.h>

#include "base/common.h"
#include "config/spelling.h"

// libevdev does not look up these older names, which evtest and many guides still print.
static const struct {
    const char *name;
    int code;
} aliases[] = {{"BTN_JOYSTICK", BTN_JOYSTICK}, {"BTN_GAMEPAD", BTN_GAMEPAD}};

// Returns the evdev name that was probably meant, or NULL.
static const char *guess_name(const char *typed) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    static const int types[] = {EV_KEY, EV_ABS};
    for (int t = 0; t < COUNT_OF(types); t++) {
        for (int code = 0; code < libevdev_event_type_get_max(types[t]); code++) {
            const char *name = libevdev_event_code_get_name(types[t], code);
            if (name) {
                g_ptr_array_add(names, (void *)(uintptr_t)name);
            }
        }
    }
    g_ptr_array_add(names, NULL);
    const char *const *list = (const char *const *)names->pdata;
    // There are so many names that any bare word is near one, so it must match but for its prefix.
    static const char *const prefixes[] = {"KEY_", "BTN_", "ABS_"};
    bool has_prefix = strchr(typed, '_');
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        g_autofree char *whole = g_strconcat(prefixes[i], typed, NULL);
        int index = spelling_find(whole, list);
        if (index >= 0) {
            return list[index];
        }
        has_prefix |= strncmp(typed, prefixes[i], 3) == 0;
    }
    return has_prefix ? spelling_guess(typed, list) : NULL;
}

// Other programs number a stick's buttons from 0 or 1, but evdev gives those numbers to keys.
static void warn_of_key_number(const char *typed, const struct source *source,
                               const struct problem_site *site) {
    if (!g_ascii_isdigit(typed[0]) || source->type != EV_KEY || source->code >= BTN_MISC) {
        return;
    }
    const char *name = libevdev_event_code_get_name(EV_KEY, source->code);
    problems_note(PROBLEM_WARNING, site,
                  "%.40s means %s on a keyboard, not a stick's button %.40s; write the name that "
                  "the input test shows",
                  typed, name ? name : "an unnamed key", typed);
}

static bool look_up(const char *name, struct source *source) {
    if (g_ascii_isdigit(name[0])) {
        bool hexadecimal = g_str_has_prefix(name, "0X");
        guint64 code = 0;
        source->type = source->sign ? EV_ABS : EV_KEY;
        bool valid = g_ascii_string_to_unsigned(name + (hexadecimal ? 2 : 0), hexadecimal ? 16 : 10,
                                                !source->sign, source->sign ? ABS_MAX : KEY_MAX,
                                                &code, NULL);
        source->code = (int)code;
        return valid;
    }
    source->type = libevdev_event_type_from_code_name(name);
    source->code = libevdev_event_code_from_code_name(name);
    for (int i = 0; i < COUNT_OF(aliases); i++) {
        if (strcmp(name, aliases[i].name) == 0) {
            source->type = EV_KEY;
            source->code = aliases[i].code;
        }
    }
    return source->code >= 0 && (source->type == EV_KEY || source->type == EV_ABS);
}

static bool parse_source(const char *word, struct source *source, const struct problem_site *site) {
    g_autofree char *upper = g_ascii_strup(word, -1);
    char *name = upper;
    char *last = &name[strlen(name) - 1];
    *source = (struct source){0};
    if (*last == '+' || *last == '-') {
        source->sign = *last == '+' ? 1 : -1;
        *last = '\0';
    } else if (*name == '+' || *name == '-') {
        source->sign = *name++ == '+' ? 1 : -1;
    }

    bool known = look_up(name, source);
    if (!known && g_ascii_isdigit(name[0])) {
        return problems_report(site,
                               "\"%.40s\" is not a key's number (1 to %d) or an axis's "
                               "(0 to %d, with + or -)",
                               word, KEY_MAX, ABS_MAX);
    }
    if (!known) {
        const char *guess = guess_name(name);
        return guess ? problems_report(site,
                                       "\"%.40s\" is not a key, button or axis; did you mean %s?",
                                       word, guess)
                     : problems_report(site,
                                       "\"%.40s\" is not a key, button or axis; the input test "
                                       "shows their names, such as BTN_TRIGGER",
                                       word);
    }
    if (source->type == EV_ABS && !source->sign) {
        return problems_report(site, "the axis %s needs a sign: %s- or %s+", name, name, name);
    }
    if (source->type == EV_KEY && source->sign) {
        return problems_report(site, "%s is not an axis, so it takes no sign", name);
    }
    warn_of_key_number(name, source, site);
    return true;
}

bool binding_parse(const char *text, struct binding *binding, const struct problem_site *site) {
    *binding = (struct binding){0};
    if (g_ascii_strcasecmp(text, "none") == 0) {
        return true;
    }
    g_auto(GStrv) words = g_strsplit_set(text, ", \t\"'", -1);
    for (char **word = words; *word; word++) {
        struct source source;
        if (!**word) {
            continue;
        }
        if (!parse_source(*word, &source, site)) {
            return false;
        }
        if (binding->count == BINDING_LIMIT) {
            return problems_report(site, "a control takes at most %d inputs", BINDING_LIMIT);
        }
        binding_add(binding, source);
    }
    return binding->count > 0 ||
           problems_report(site, "the list is empty; name a key, or write auto or none");
}

char *binding_format(const struct binding *binding) {
    GString *text = g_string_new(binding->count ? "" : "none");
    for (int i = 0; i < binding->count; i++) {
        const struct source *source = &binding->sources[i];
        const char *name = libevdev_event_code_get_name(source->type, source->code);
        g_string_append(text, i > 0 ? ", " : "");
        if (name) {
            g_string_append(text, name);
        } else {
            g_string_append_printf(text, "%d", source->code);
        }
        if (source->sign) {
            g_string_append_c(text, source->sign > 0 ? '+' : '-');
        }
    }
    return g_string_free(text, FALSE);
}

bool binding_has(const struct binding *binding, struct source source) {
    for (int i = 0; i < binding->count; i++) {
        const struct source *other = &binding->sources[i];
        if (other->type == source.type && other->code == source.code &&
            other->sign == source.sign) {
            return true;
        }
    }
    return false;
}

void binding_add(struct binding *binding, struct source source) {
    if (binding->count < BINDING_LIMIT && !binding_has(binding, source)) {
        binding->sources[binding->count++] = source;
    }
}

void binding_add_key(struct binding *binding, int code) {
    if (code) {
        binding_add(binding, (struct source){EV_KEY, code, 0});
    }
}

bool binding_equal(const struct binding *a, const struct binding *b) {
    return a->count == b->count &&
           memcmp(a->sources, b->sources, a->count * sizeof(a->sources[0])) == 0;
}
