// Says how the owner can reach the service menu: by a service button, or by the chord, which is
// start and button 1 held together. Other modules ask here so as never to lock the owner out.
#pragma once

#include "cabinet/configuration.h"

bool ways_in_has_pin(const struct configuration *configuration);

// Returns true if a shortcut with this setting works. It may still lead to the PIN.
bool ways_in_permits(const struct configuration *configuration, enum permission permission);

// Call this when the service button is pressed, which proves that it is wired.
void ways_in_note_service_press(struct configuration *configuration);

// Returns true if that button or the chord leads to the service menu.
bool ways_in_has_any(const struct configuration *configuration);

// Returns the same for settings that are not in effect yet.
bool ways_in_has_any_with(const struct configuration *configuration,
                          const struct cabinet_settings *settings);

// Returns true if there are controls, but nothing on them can lead to the service menu.
bool ways_in_are_all_shut(const struct configuration *configuration);

// Returns true while a cabinet that has charged from its first boot has no way in. Whoever is at it
// then is taken for its owner. That ends for good with ways_in_end_first_setup().
bool ways_in_is_first_setup(const struct configuration *configuration);
void ways_in_end_first_setup(struct configuration *configuration);

// Returns an array of struct service_clash, for the devices and the settings. The caller releases
// it.
GArray *ways_in_clashes(const struct configuration *configuration);
