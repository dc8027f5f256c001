// Applies the settings that the store keeps: those changed in the service menu, and each setting's
// last valid value in marquee.ini.
#pragma once

#include "config/settings.h"
#include "store/store.h"

enum file_state {
    FILE_UNUSED, // No file was asked for, so the last valid values are left as they are.
    FILE_VALID,
    FILE_BROKEN,
};

// This remembers what marquee.ini said, so that the store's settings can be laid over it again.
struct file_settings;

// Takes settings that are fresh from the file.
struct file_settings *file_settings_create(const struct settings *settings, enum file_state state);
void file_settings_destroy(struct file_settings *file);

// Sets every setting from the file and the store. Call it at power-on, and again whenever
// store_poll returns true. Returns how many settings have a last good value in place of their
// default.
// - What a broken, empty or missing file does not set has its last good value.
// - A change made in the service menu holds until the same setting changes in the file.
// - Play is not free while the store is unread, because the owner may have turned free play off.
int saved_settings_apply(struct store *store, struct settings *settings,
                         const struct file_settings *file);

// Makes and saves a change from the service menu. Returns false if the value is not valid.
bool saved_settings_change(struct store *store, struct section *section, const char *key,
                           const char *value);

// Returns every setting to what the file says, or else to its default.
void saved_settings_reset(struct store *store, struct settings *settings);
