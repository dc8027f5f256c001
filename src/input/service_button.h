// Works out which inputs of a device are the service button, and whether players use them too.
#pragma once

#include "input/defaults.h"
#include "input/seating.h"

// Returns what `[cabinet] service` binds on every device, with what is bound on this one alone.
struct binding service_button_binding(const struct input_device *device,
                                      const struct settings *settings);

// Returns the inputs of that binding that the device really has.
struct binding service_button_inputs(const struct input_device *device,
                                     const struct settings *settings);

// Returns true if the device has a service button that the owner chose. The default does not
// count, since an encoder lists F2 whether or not a switch is wired to it.
bool service_button_is_chosen(const struct input_device *device, const struct settings *settings);

// A clash is an input that is both the service button and a player's control.
struct service_clash {
    struct source source;
    int player;
    enum control control;
};

// Appends a device's clashes to an array of struct service_clash, unless they are there already.
void service_button_add_clashes(GArray *clashes, const struct input_device *device,
                                const struct settings *settings, enum key_layout layout);

// Does the same for the clashes that the settings make on any device that has the input.
void service_button_add_clashes_of_settings(GArray *clashes, const struct settings *settings,
                                            enum key_layout layout);

// Adds a warning about `path` for each of those, and for a joystick's button under [cabinet].
void service_button_check_settings(const struct settings *settings, const char *path,
                                   struct problems *problems);

// Returns a translated sentence that names a clash and its remedy. The caller frees it.
char *service_button_describe_clash(const struct service_clash *clash);
