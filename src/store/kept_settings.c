#include "store/kept_settings.h"

#include <string.h>

static char *name_of(const struct section *section, int row) {
    return g_strjoin(".", section->name, section->rows[row].key, NULL);
}

static bool sets_anything(const struct settings *settings) {
    for (int i = 0; i < settings->sections.count; i++) {
        for (int row = 0; row < settings->sections.list[i]->count; row++) {
            if (settings->sections.list[i]->origins[row] == ORIGIN_FILE) {
                return true;
            }
        }
    }
    return false;
}

// The store holds only the values that are not defaults.
static const char *last_good(const struct store *store, const struct section *section, int row) {
    g_autofree char *name = name_of(section, row);
    const char *kept = store_fact(store, FACT_FILE, name);
    return kept ? kept : section->rows[row].fallback;
}

static void take(struct section *section, int row, const char *value, enum origin origin) {
    if (value && section_set(section, section->rows[row].key, value, NULL)) {
        section->origins[row] = origin;
    }
}

int kept_settings_apply(struct store *store, struct settings *settings, enum file_state state) {
    // A save that went wrong can leave a file that is empty, and so has no mistake to find.
    state = state == FILE_SOUND && !sets_anything(settings) ? FILE_BROKEN : state;
    int rescued = 0;
    for (int i = 0; i < settings->sections.count; i++) {
        struct section *section = settings->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            g_autofree char *name = name_of(section, row);
            g_autofree char *value = section_format(section, row);
            bool changed = strcmp(value, last_good(store, section, row)) != 0;
            if (changed && state == FILE_BROKEN && section->origins[row] != ORIGIN_FILE) {
                take(section, row, last_good(store, section, row), ORIGIN_LAST_GOOD);
                rescued++;
            } else if (changed && state != FILE_UNUSED) {
                bool is_default = strcmp(value, section->rows[row].fallback) == 0;
                store_set_fact(store, FACT_FILE, name, is_default ? NULL : value);
                store_set_fact(store, FACT_PANEL, name, NULL);
            }
            take(section, row, store_fact(store, FACT_PANEL, name), ORIGIN_PANEL);
        }
    }
    return rescued;
}

bool kept_settings_change(struct store *store, struct section *section, const char *key,
                          const char *value) {
    if (!section_set(section, key, value, NULL)) {
        return false;
    }
    int row = section_find(section, key);
    g_autofree char *name = name_of(section, row);
    section->origins[row] = ORIGIN_PANEL;
    g_autofree char *spelling = section_format(section, row);
    store_set_fact(store, FACT_PANEL, name, spelling);
    return true;
}

void kept_settings_reset(struct store *store, struct settings *settings) {
    store_clear_facts(store, FACT_PANEL);
    for (int i = 0; i < settings->sections.count; i++) {
        struct section *section = settings->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            g_autofree char *name = name_of(section, row);
            if (section->origins[row] == ORIGIN_LAST_GOOD) {
                store_set_fact(store, FACT_FILE, name, NULL);
            }
            if (section->origins[row] != ORIGIN_FILE) {
                take(section, row, last_good(store, section, row),
                     store_fact(store, FACT_FILE, name) ? ORIGIN_FILE : ORIGIN_DEFAULT);
            }
        }
    }
}
