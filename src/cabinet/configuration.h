// The configuration is how the owner has set the cabinet up: marquee.ini, with the store's settings
// and learned controls laid over it. This module changes it, and puts each change into effect.
#pragma once

#include "cabinet/access/pin_lock.h"
#include "cabinet/widgets/hints.h"
#include "engine/collection.h"
#include "input/mapper.h"
#include "store/restore.h"
#include "store/saved_settings.h"

struct configuration {
    struct collection *collection;
    struct settings *settings;
    struct store *store;
    struct mixer *mixer;

    struct file_settings *file_settings;
    int last_good_count; // This many settings use their last good value.
    enum key_layout layout;
    struct mapper *mapper;
    struct key_names keys[MAX_PLAYERS];
    struct pin_lock pin_lock;
    bool default_service_works; // F2 has been pressed since power-on.
};

// The collection's settings must be fresh from the file.
void configuration_init(struct configuration *configuration, struct collection *collection,
                        struct store *store, struct mixer *mixer, bool in_window);
void configuration_finish(struct configuration *configuration);

// Takes the settings and the learned controls from the store again, after it has read the disk.
void configuration_reload(struct configuration *configuration);

// Changes one setting, as the service menu does. Returns false if the value is not valid.
bool configuration_change(struct configuration *configuration, struct section *section,
                          const char *key, const char *value);

// Does the same for the setting whose field is at this address.
void configuration_change_field(struct configuration *configuration, const void *field,
                                const char *value);

// Forgets the learned controls and all that was set in the service menu.
void configuration_reset(struct configuration *configuration);

// Does the same, but keeps what a cabinet needs to go on charging: the prices, the ways in, and the
// controls and outputs, among which are the coin switch, the service button and the meter.
void configuration_reset_but_charge(struct configuration *configuration);

// Restores parts of a backup into the store, and puts its settings and controls into effect.
void configuration_restore(struct configuration *configuration, const struct backup *backup,
                           unsigned parts);

// Returns true if the cabinet charges while a button that anyone can reach may give coins.
bool configuration_has_unsafe_coin(const struct configuration *configuration);
