#include "config/sections/venue.h"

#include <glib.h>
#include <string.h>

enum {
    NAME_CHARACTERS = 40,
    PLAIN_PORT = 1883,
    TLS_PORT = 8883,
};

static bool check_broker(const char *typed, const struct problem_site *site) {
    return !typed[0] || endpoint_parse(typed, &(struct endpoint){0}, site);
}

// The user is one level of every topic, where the broker's ACL compares it letter for letter.
static bool check_user(const char *typed, const struct problem_site *site) {
    return !strpbrk(typed, "/+#") || problems_report(site, "a user's name cannot have /, + or #");
}

const struct setting venue_rows[] = {
    {"broker", TEXT_FIELD(struct venue_settings, broker), "", .check = check_broker,
     .help = "An MQTT broker, such as 192.168.1.5:1883, through which cabinets share their top\n"
             "tens and report their takings. It needs [network] enabled = yes."},
    {"name", TEXT_FIELD(struct venue_settings, name), "default", .max = NAME_CHARACTERS,
     .as_typed = true, .help = "Cabinets that have the same broker and name share their tables."},
    {"user", TEXT_FIELD(struct venue_settings, user), "", .max = NAME_CHARACTERS, .as_typed = true,
     .check = check_user, .help = "The user and the password, if the broker asks for them."},
    {"password", TEXT_FIELD(struct venue_settings, password), "", .as_typed = true,
     .is_secret = true},
    {"ca_file", TEXT_FIELD(struct venue_settings, ca_file), "", .as_typed = true,
     .help = "The certificate of the CA that signed the broker's, such as ca.crt beside this\n"
             "file. It turns TLS on, and makes 8883 the usual port."},
    {0},
};

struct endpoint venue_settings_broker(const struct venue_settings *settings) {
    struct endpoint broker = {.port = settings->ca_file[0] ? TLS_PORT : PLAIN_PORT};
    if (settings->broker[0]) {
        endpoint_parse(settings->broker, &broker, NULL);
    }
    return broker;
}

char *venue_settings_place(const struct venue_settings *settings) {
    struct endpoint broker = venue_settings_broker(settings);
    return g_strdup_printf("%s:%d %s", broker.host, broker.port, settings->name);
}

char *venue_settings_ca_path(const struct venue_settings *settings, const char *settings_path) {
    if (!settings->ca_file[0]) {
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(settings_path ? settings_path : ".");
    return g_path_is_absolute(settings->ca_file)
               ? g_strdup(settings->ca_file)
               : g_build_filename(folder, settings->ca_file, NULL);
}
