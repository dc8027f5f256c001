// The settings that the store keeps: those changed on the panel, and each one's last valid value in
// marquee.ini.
#pragma once

#include "config/settings.h"
#include "store/store.h"

enum file_state {
    FILE_UNUSED, // none was asked for, which changes nothing that is kept
    FILE_SOUND,
    FILE_BROKEN,
};

// For settings fresh from the file. What a broken file does not set has its last good value, and
// so has everything if the file is empty or gone. A change made on the panel holds until the same
// setting changes in the file. Returns how many last good values differ from their defaults.
int kept_settings_apply(struct store *store, struct settings *settings, enum file_state state);

// A change made on the panel. Returns whether the value is valid.
bool kept_settings_change(struct store *store, struct section *section, const char *key,
                          const char *value);

// Back to what the file says, or else to the defaults.
void kept_settings_reset(struct store *store, struct settings *settings);
