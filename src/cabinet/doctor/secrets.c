#include "cabinet/doctor/secrets.h"

#include <string.h>

#include "config/text_file.h"
#include "gfx/ui/text.h"

#define HIDDEN "(hidden)"
// What follows one of these may be a secret.
#define SECRET_KEY                                                                                 \
    "pin *=|pin\\W*(?=\\d{3})|(?:\\bpass|(?<!venue\\.)pas+w\\w*|pwd|密码) *[=:]|password "       \
    "+(?=\\S+$)"

enum {
    // A shorter secret would be found inside ordinary words, and the gaps would give it away.
    SHORTEST_FOUND_IN_WORDS = 6,
};

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, 0, 0);
}

static void replace(char **text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
    g_autofree char *before = *text;
    *text = g_regex_replace(regex, before, -1, 0, replacement, 0, NULL);
}

static void hide_value(char **text, const char *secret) {
    if (!secret || !secret[0] || g_ascii_strcasecmp(secret, "none") == 0) {
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(secret, -1);
    g_autofree char *escaped = g_regex_escape_string(valid, -1);
    g_autofree char *word = g_strconcat("(?<![a-z0-9])", escaped, "(?![a-z0-9])", NULL);
    replace(text, strlen(valid) < SHORTEST_FOUND_IN_WORDS ? word : escaped, HIDDEN);
}

static void hide_setting(char **text, const struct store *store, const struct section *section,
                         int row) {
    g_autofree char *name = g_strjoin(".", section->name, section->rows[row].key, NULL);
    g_autofree char *in_effect = section_format(section, row);
    hide_value(text, in_effect);
    hide_value(text, store_get(store, KIND_FILE_SETTING, name));
    hide_value(text, store_get(store, KIND_MENU_SETTING, name));
}

char *secrets_hide(const struct configuration *configuration, const char *text) {
    const struct section_list *sections = &configuration->settings->sections;
    char *safe = g_utf8_make_valid(text, -1);
    for (int i = 0; i < sections->count; i++) {
        for (int row = 0; row < sections->list[i]->count; row++) {
            if (sections->list[i]->rows[row].is_secret) {
                hide_setting(&safe, configuration->store, sections->list[i], row);
            }
        }
    }
    replace(&safe, "(" SECRET_KEY ").+", "\\1 " HIDDEN);
    replace(&safe, "[^ \"/]+:[^ ]+@(?=\\w)", HIDDEN "@");
    return safe;
}

char *secrets_hide_in_value(const struct configuration *configuration, const char *value) {
    char *safe = secrets_hide(configuration, value);
    replace(&safe, "( \\w+ *[=＝]).+", "\\1 " HIDDEN);
    return safe;
}

static void hide_in_setting(const struct configuration *configuration, setting_text value) {
    g_autofree char *safe = secrets_hide_in_value(configuration, value);
    text_copy(value, safe, SETTING_TEXT_SIZE);
}

void secrets_copy_for_survey(const struct configuration *configuration, struct settings *copy) {
    *copy = *configuration->settings;
    hide_in_setting(configuration, copy->audio.device);
    hide_in_setting(configuration, copy->display.connector);
}

static bool is_key(const struct configuration *configuration, const char *word) {
    const struct section_list *sections = &configuration->settings->sections;
    bool found = false;
    for (int i = 0; i < sections->count; i++) {
        found |= section_find(sections->list[i], word) >= 0;
    }
    return found;
}

// A problem's text quotes the owner's file between `before` and `after`. Returns as much of that
// quotation as cannot be a secret.
static char *quotable(const struct configuration *configuration, const char *before,
                      const char *quotation, const char *after) {
    g_autofree char *plain = text_file_plain(quotation);
    g_autofree char *first_word = g_strndup(plain, strcspn(plain, " =:"));
    bool is_value =
        matches("^(\\w+\\.[\\w.]+|\\[\\w+\\]): ", before) && !g_str_has_prefix(before, "venue.");
    bool is_near_a_name = strstr(after, "; did you mean ") && matches("^[\\w.-]+$", plain);
    bool is_unknown_name = matches("no (setting|section) .$", before) &&
                           !g_str_has_prefix(before, "[venue]") && matches("^[a-z_]+$", plain);
    if (is_value && !matches("(?i)=|:.*@|pin|pas+w", plain)) {
        return g_strdup(quotation);
    }
    if (is_key(configuration, plain) ||
        ((is_near_a_name || is_unknown_name) && !matches("\\d\\d", plain))) {
        return g_strdup(quotation);
    }
    return is_key(configuration, first_word) ? g_strconcat(first_word, " …", NULL) : g_strdup("…");
}

char *secrets_hide_in_cause(const struct configuration *configuration, const char *cause) {
    // The quotation may itself have quotes or brackets, so it is taken to reach the last one.
    g_autoptr(GRegex) regex =
        g_regex_new("^(?|(there is no section \\[)(.*)(\\], so .*)|([^\"]*\")(.*)(\"[^\"]*))$",
                    G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, cause, 0, &match)) {
        return secrets_hide(configuration, cause);
    }
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    g_autofree char *shown = quotable(configuration, parts[1], parts[2], parts[3]);
    g_autofree char *safe = secrets_hide(configuration, shown);
    return g_strconcat(parts[1], safe, parts[3], NULL);
}
