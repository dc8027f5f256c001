#include "cabinet/doctor/report.h"

#include <string.h>

#include "base/language.h"
#include "cabinet/doctor/facts.h"
#include "cabinet/doctor/problem_list.h"
#include "cabinet/doctor/secrets.h"
#include "cabinet/machine/clock.h"
#include "input/explanation.h"
#include "input/files/recording.h"
#include "store/log_history.h"

// Returns a setting's text with any secret hidden, or null if it is empty.
static json_t *owners_text(const struct configuration *configuration, const char *value) {
    g_autofree char *safe = secrets_hide_in_value(configuration, value);
    return facts_text(value[0] ? safe : NULL);
}

static json_t *describe_device(const struct device_info *info, enum device_kind kind,
                               unsigned seats, const char *reason) {
    json_t *players = json_array();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (seats & 1U << player) {
            json_array_append_new(players, json_integer(player + 1));
        }
    }
    g_autofree char *evemu = recording_describe(info);
    return json_pack("{s:o, s:o, s:o, s:o, s:s, s:o, s:o, s:o}", "name", facts_text(info->name),
                     "id", json_sprintf("%04x:%04x", info->vendor, info->product), "port",
                     facts_text(info->port), "node", facts_text(info->node[0] ? info->node : NULL),
                     "kind", device_kind_name(kind), "players", players, "reason",
                     facts_text(reason), "evemu", facts_text(evemu));
}

static bool is_in_use(const struct mapper *mapper, const struct device_info *info) {
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(mapper, i)); i++) {
        if (strcmp(device->info.node, info->node) == 0) {
            return true;
        }
    }
    return false;
}

// The devices that the cabinet does not use are listed too, as most bug reports are about those.
static json_t *describe_controls(const struct configuration *configuration, const GArray *nodes) {
    json_t *devices = json_array();
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(configuration->mapper, i)); i++) {
        g_autofree char *reason = explanation_of_device(device, configuration->settings);
        json_array_append_new(devices,
                              describe_device(&device->info, device->kind, device->seats, reason));
    }
    for (guint i = 0; nodes && i < nodes->len; i++) {
        const struct device_info *info = &g_array_index(nodes, struct device_info, i);
        enum device_kind kind = device_kind_of(info);
        const char *reason = kind == DEVICE_OTHER
                                 ? _("It controls no player, because it has nothing to play with.")
                                 : _("The cabinet has not opened it. In a window, the desktop "
                                     "passes keys and mice on. Otherwise, see the log.");
        if (!is_in_use(configuration->mapper, info)) {
            json_array_append_new(devices, describe_device(info, kind, SEAT_NONE, reason));
        }
    }
    return json_pack("{s:s, s:o}", "key_layout",
                     configuration->layout == LAYOUT_MAME ? "mame" : "desktop", "devices", devices);
}

static json_t *describe_outputs(const struct settings *settings, const struct health *health) {
    struct wire wires[OUTPUT_COUNT];
    wiring_read(&settings->outputs, &settings->gpio, wires, NULL, NULL);
    json_t *list = json_array();
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        g_autofree char *wire = wire_format(&wires[output]);
        if (wires[output].kind != WIRE_NONE) {
            json_array_append_new(
                list, json_pack("{s:s, s:s, s:o?}", "name", wiring_rows[output].key, "wire", wire,
                                "is_found",
                                health ? json_boolean(!health->outputs.is_missing[output]) : NULL));
        }
    }
    return json_pack("{s:b, s:o}", "rumble", settings->outputs.rumble, "wires", list);
}

static json_t *describe_clock(const struct notices *notices) {
    int64_t seconds = notices->host->now();
    g_autoptr(GDateTime) now = seconds ? g_date_time_new_from_unix_local(seconds) : NULL;
    g_autofree char *time = now ? g_date_time_format(now, "%F %T %z") : NULL;
    return json_pack("{s:s?, s:b}", "time", time, "is_trusted",
                     clock_today(notices->host, notices->configuration->store) != NO_DAY);
}

static json_t *describe_store(const struct store *store) {
    const char *trouble = store_status_text(store_status(store));
    g_auto(GStrv) mappings = store_keys(store, KIND_MAPPING);
    return json_pack("{s:s, s:i, s:o}", "state", trouble ? _(trouble) : _("Nothing is wrong."),
                     "scores", (int)store_scores(store)->len, "learned_controls",
                     facts_texts(mappings));
}

static json_t *describe_network(const struct settings *settings, const struct health *health) {
    json_t *interfaces = json_array();
    bool is_known = settings->network.enabled && health;
    for (int i = 0; is_known && i < health->network.count; i++) {
        const struct network_interface *interface = &health->network.interfaces[i];
        json_array_append_new(interfaces,
                              json_pack("{s:o, s:b, s:s?}", "name", facts_text(interface->name),
                                        "has_cable", interface->has_cable, "address",
                                        interface->address[0] ? interface->address : NULL));
    }
    const char *state = is_known ? _(network_status_text(&health->network, &settings->network))
                        : settings->network.enabled
                            ? NULL
                            : _("The network is off, so nothing listens or sends.");
    return json_pack("{s:b, s:s?, s:o}", "enabled", settings->network.enabled, "state", state,
                     "interfaces", interfaces);
}

static json_t *describe_venue(const struct configuration *configuration,
                              const struct health *health) {
    const struct venue_settings *venue = &configuration->settings->venue;
    const char *state = health || !venue->broker[0]
                            ? _(venue_state_text(health ? health->venue.state : VENUE_OFF))
                            : NULL;
    return json_pack("{s:o, s:o, s:b, s:s?}", "broker", owners_text(configuration, venue->broker),
                     "name", owners_text(configuration, venue->name), "uses_tls",
                     venue->ca_file[0] != '\0', "state", state);
}

static json_t *describe_settings(const struct configuration *configuration) {
    static const char *const origins[] = {[ORIGIN_DEFAULT] = N_("the cabinet"),
                                          [ORIGIN_FILE] = "marquee.ini",
                                          [ORIGIN_LAST_GOOD] = N_("last good value"),
                                          [ORIGIN_PANEL] = N_("service menu")};
    const struct section_list *sections = &configuration->settings->sections;
    json_t *changed = json_array();
    for (int i = 0; i < sections->count; i++) {
        const struct section *section = sections->list[i];
        for (int row = 0; row < section->count; row++) {
            const struct setting *setting = &section->rows[row];
            g_autofree char *value = setting_describe(setting, section->fields);
            if (strcmp(value, setting->fallback) != 0) {
                json_array_append_new(
                    changed, json_pack("{s:o, s:o, s:s}", "name",
                                       json_sprintf("%s.%s", section->name, setting->key), "value",
                                       setting->kind == SETTING_TEXT && value[0]
                                           ? owners_text(configuration, value)
                                           : facts_text(value),
                                       "origin", _(origins[section->origins[row]])));
            }
        }
    }
    const struct collection *collection = configuration->collection;
    return json_pack("{s:o, s:b, s:o}", "path", facts_text(collection->path), "is_found",
                     collection->found_file, "changed", changed);
}

static json_t *describe_log(const struct configuration *configuration) {
    json_t *list = json_array();
    g_auto(GStrv) lines = log_history_lines(configuration->store);
    for (char **line = lines; *line; line++) {
        const char *tab = strchr(*line, '\t');
        g_autofree char *stamp = g_strndup(*line, tab ? tab - *line : 0);
        g_autofree char *text = secrets_hide(configuration, tab ? tab + 1 : *line);
        json_array_append_new(
            list, json_pack("{s:o, s:o}", "time", facts_text(stamp), "text", facts_text(text)));
    }
    return list;
}

json_t *report_make(const struct notices *notices, const struct survey *survey,
                    const struct self_test *test) {
    const struct configuration *configuration = notices->configuration;
    const struct settings *settings = configuration->settings;
    json_t *report = json_object();
    json_object_set_new(report, "problems", problem_list_make(notices, survey));
    json_object_set_new(report, "program",
                        json_pack("{s:s, s:o}", "version", MARQUEE_VERSION, "cabinet",
                                  owners_text(configuration, settings->cabinet.name)));
    const char *last_update = store_get(configuration->store, KIND_CABINET, CABINET_LAST_UPDATE);
    if (last_update) {
        json_object_set_new(json_object_get(report, "program"), "last_update",
                            facts_text(last_update));
    }
    json_object_set_new(report, "machine", json_object());
    json_object_set_new(report, "screen", json_object());
    json_object_set_new(report, "controls", describe_controls(configuration, survey->devices));
    json_object_set_new(report, "sound", json_object());
    json_object_set_new(report, "outputs", describe_outputs(settings, notices->health));
    json_object_set_new(report, "clock", describe_clock(notices));
    json_object_set_new(report, "store", describe_store(configuration->store));
    json_object_set_new(report, "network", describe_network(settings, notices->health));
    json_object_set_new(report, "venue", describe_venue(configuration, notices->health));
    json_object_set_new(report, "self_test", self_test_describe(test));
    json_object_set_new(report, "settings", describe_settings(configuration));
    json_object_set_new(report, "log", describe_log(configuration));
    json_object_update_recursive(report, survey->facts);
    self_test_add_problems(test, json_object_get(report, "problems"));

    json_t *copy = json_deep_copy(report);
    json_decref(report);
    return copy;
}
