#include "engine/replay/options_json.h"

#include <glib.h>

json_t *options_to_json(const struct game_options *options) {
    json_t *object = json_object();
    for (const struct setting *row = options->game->options; row->key; row++) {
        g_autofree char *value = setting_format(row, options);
        json_object_set_new(object, row->key, json_string(value));
    }
    return object;
}

bool options_from_json(struct game_options *options, json_t *object) {
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        const struct setting *row = setting_find(options->game->options, key);
        if (!row || !json_is_string(value) ||
            !setting_parse(row, json_string_value(value), options, NULL)) {
            return false;
        }
    }
    return json_is_object(object);
}
