#include "config/section.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "config/spelling.h"

struct section *section_create(const char *name, const struct setting *rows) {
    struct section *section = g_new0(struct section, 1);
    section->name = name;
    section->rows = rows;
    while (rows[section->count].key) {
        section->count++;
    }
    section->values = g_new0(char *, section->count + 1);
    section->origins = g_new0(enum origin, section->count);
    for (int row = 0; row < section->count; row++) {
        section->values[row] = g_strdup(rows[row].fallback);
    }
    return section;
}

struct section *section_copy(const struct section *section) {
    struct section *copy = g_memdup2(section, sizeof(*section));
    copy->values = g_strdupv(section->values);
    copy->origins = g_memdup2(section->origins, section->count * sizeof(*section->origins));
    return copy;
}

void section_destroy(struct section *section) {
    if (section) {
        g_strfreev(section->values);
        g_free(section->origins);
        g_free(section);
    }
}

int section_find(const struct section *section, const char *typed_key) {
    for (int row = 0; row < section->count; row++) {
        if (spelling_same(typed_key, section->rows[row].key)) {
            return row;
        }
    }
    return -1;
}

static char *explain_unknown_key(const struct section *section, const char *typed_key) {
    g_autofree const char **keys = g_new0(const char *, section->count + 1);
    for (int row = 0; row < section->count; row++) {
        keys[row] = section->rows[row].key;
    }
    return g_strdup_printf("[%s] has no setting \"%.40s\"; did you mean %s?", section->name,
                           typed_key, spelling_nearest(typed_key, keys));
}

bool section_set(struct section *section, const char *typed_key, const char *typed_value,
                 char **why) {
    int row = section_find(section, typed_key);
    if (row < 0) {
        *why = explain_unknown_key(section, typed_key);
        return false;
    }
    g_autofree char *cause = NULL;
    char *value = setting_parse(&section->rows[row], typed_value, &cause);
    if (!value) {
        *why = g_strdup_printf("%s.%s: %s", section->name, section->rows[row].key, cause);
        return false;
    }
    g_free(section->values[row]);
    section->values[row] = value;
    return true;
}

bool section_try(struct section *section, const char *key, const char *value) {
    g_autofree char *why = NULL;
    return section_set(section, key, value, &why);
}

const char *section_text(const struct section *section, const char *key) {
    int row = section_find(section, key);
    g_assert(row >= 0);
    return section->values[row];
}

int section_number(const struct section *section, const char *key) {
    return (int)strtol(section_text(section, key), NULL, 10);
}

bool section_is(const struct section *section, const char *key, const char *word) {
    return strcmp(section_text(section, key), word) == 0;
}
