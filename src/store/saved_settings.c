#include "store/saved_settings.h"

#include <string.h>

struct file_settings {
    enum file_state state;
    GHashTable *values; // These are the values that the file sets, by "SECTION.KEY".
};

static char *name_of(const struct section *section, int row) {
    return g_strjoin(".", section->name, section->rows[row].key, NULL);
}

struct file_settings *file_settings_create(const struct settings *settings, enum file_state state) {
    struct file_settings *file = g_new(struct file_settings, 1);
    file->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int i = 0; i < settings->sections.count; i++) {
        const struct section *section = settings->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            if (section->origins[row] == ORIGIN_FILE) {
                g_hash_table_insert(file->values, name_of(section, row),
                                    section_format(section, row));
            }
        }
    }
    // A save that went wrong can leave a file that is empty, and so has no mistake to find.
    file->state = state == FILE_VALID && g_hash_table_size(file->values) == 0 ? FILE_BROKEN : state;
    return file;
}

void file_settings_destroy(struct file_settings *file) {
    if (file) {
        g_hash_table_unref(file->values);
        g_free(file);
    }
}

// Does nothing if the value is NULL, or is not valid in this release.
static void set_value(struct section *section, int row, const char *value, enum origin origin) {
    if (value && section_set(section, section->rows[row].key, value, NULL)) {
        section->origins[row] = origin;
    }
}

// Returns true if the setting has taken its last good value.
static bool apply_row(struct store *store, struct section *section, int row,
                      const struct file_settings *file) {
    g_autofree char *name = name_of(section, row);
    g_autofree char *in_effect = section_format(section, row);
    // A change that is already in effect is more recent than the file, which was read at power-on.
    bool menu_is_newer = section->origins[row] == ORIGIN_PANEL &&
                         g_strcmp0(in_effect, store_get(store, KIND_MENU_SETTING, name)) == 0;
    const char *fallback = section->rows[row].fallback;
    const char *from_file = g_hash_table_lookup(file->values, name);
    const char *value = from_file ? from_file : fallback;
    set_value(section, row, value, from_file ? ORIGIN_FILE : ORIGIN_DEFAULT);

    // The store leaves out a last good value that is the default, unless the default has changed.
    const struct setting *setting = &section->rows[row];
    const char *last_good = store_get(store, KIND_FILE_SETTING, name);
    bool has_changed =
        last_good ? strcmp(value, last_good) != 0 : !setting_was_ever_default(setting, value);
    bool is_left_out = !setting->former_fallback && strcmp(value, fallback) == 0;
    bool is_rescued = has_changed && file->state == FILE_BROKEN && !from_file;
    if (is_rescued) {
        set_value(section, row, last_good, ORIGIN_LAST_GOOD);
    } else if (has_changed && file->state != FILE_UNUSED) {
        store_set(store, KIND_FILE_SETTING, name, is_left_out ? NULL : value);
        if (!menu_is_newer) {
            store_set(store, KIND_MENU_SETTING, name, NULL);
        }
    } else if (!last_good && !is_left_out && file->state == FILE_VALID) {
        store_set(store, KIND_FILE_SETTING, name, value);
    }
    set_value(section, row, store_get(store, KIND_MENU_SETTING, name), ORIGIN_PANEL);
    return is_rescued;
}

// This is not saved. The owner can still turn free play on in the service menu.
static void charge_if_in_doubt(const struct store *store, struct settings *settings) {
    if (store_is_unread(store) && !store_get(store, KIND_MENU_SETTING, "cabinet.free_play")) {
        settings->cabinet.free_play = false;
    }
}

int saved_settings_apply(struct store *store, struct settings *settings,
                         const struct file_settings *file) {
    int rescued = 0;
    for (int i = 0; i < settings->sections.count; i++) {
        struct section *section = settings->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            rescued += apply_row(store, section, row, file);
        }
    }
    charge_if_in_doubt(store, settings);
    return rescued;
}

bool saved_settings_change(struct store *store, struct section *section, const char *key,
                           const char *value) {
    if (!section_set(section, key, value, NULL)) {
        return false;
    }
    int row = section_find(section, key);
    g_autofree char *name = name_of(section, row);
    g_autofree char *spelling = section_format(section, row);
    section->origins[row] = ORIGIN_PANEL;
    store_set(store, KIND_MENU_SETTING, name, spelling);
    return true;
}

static void reset_row(struct store *store, struct section *section, int row) {
    g_autofree char *name = name_of(section, row);
    if (section->origins[row] == ORIGIN_LAST_GOOD) {
        store_set(store, KIND_FILE_SETTING, name, NULL);
    }
    if (section->origins[row] != ORIGIN_FILE) {
        set_value(section, row, section->rows[row].fallback, ORIGIN_DEFAULT);
        set_value(section, row, store_get(store, KIND_FILE_SETTING, name), ORIGIN_FILE);
    }
}

void saved_settings_reset(struct store *store, struct settings *settings) {
    store_clear(store, KIND_MENU_SETTING);
    for (int i = 0; i < settings->sections.count; i++) {
        struct section *section = settings->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            reset_row(store, section, row);
        }
    }
    charge_if_in_doubt(store, settings);
}
