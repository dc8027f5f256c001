// Defines the [venue] section.
#pragma once

#include "config/sections/network.h"

struct venue_settings {
    setting_text broker, name, user, password, ca_file;
};

extern const struct setting venue_rows[];

// Returns the broker's host and port. The host is empty if no broker is set.
struct endpoint venue_settings_broker(const struct venue_settings *settings);

// Returns a text that names the broker and the venue, and so changes only with the top tens that
// the cabinet shares. The caller frees it.
char *venue_settings_place(const struct venue_settings *settings);

// Returns the path of the CA file, which is relative to marquee.ini, or NULL if TLS is not used.
// `settings_path` may be NULL. The caller frees the result.
char *venue_settings_ca_path(const struct venue_settings *settings, const char *settings_path);
