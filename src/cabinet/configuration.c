#include "cabinet/configuration.h"

#include "base/log.h"
#include "store/saved_mappings.h"

static void append_key_name(const struct configuration *configuration, int player,
                            enum control control, char *name, size_t size) {
    g_autofree char *cap =
        defaults_key_cap(configuration->settings, configuration->layout, player, control);
    g_strlcat(name, cap ? cap : "", size);
}

static struct key_names name_keys(const struct configuration *configuration, int player) {
    static const enum control directions[] = {CONTROL_UP, CONTROL_LEFT, CONTROL_DOWN,
                                              CONTROL_RIGHT};
    struct key_names keys = {0};
    for (enum control control = 0; control < CONTROL_COUNT; control++) {
        char *name = keys.of[control];
        if (control > CONTROL_RIGHT) {
            append_key_name(configuration, player, control, name, sizeof(keys.of[0]));
            continue;
        }
        for (int i = 0; i < COUNT_OF(directions); i++) {
            append_key_name(configuration, player, directions[i], name, sizeof(keys.of[0]));
        }
    }
    return keys;
}

static void put_into_effect(struct configuration *configuration) {
    const struct settings *settings = configuration->settings;
    language_set(language_codes[settings->cabinet.language]);
    mixer_set_volume(configuration->mixer, settings->audio.volume);
    mapper_update_bindings(configuration->mapper);
    for (int player = 0; configuration->layout == LAYOUT_DESKTOP && player < MAX_PLAYERS;
         player++) {
        configuration->keys[player] = name_keys(configuration, player);
    }
}

static void load_saved_settings(struct configuration *configuration) {
    configuration->last_good_count = saved_settings_apply(
        configuration->store, configuration->settings, configuration->file_settings);
    if (configuration->last_good_count > 0) {
        log_line("%s is broken, empty or missing, so %d settings keep their last good values",
                 configuration->collection->path, configuration->last_good_count);
    }
}

static enum file_state file_state_of(const struct collection *collection) {
    return !collection->path ? FILE_UNUSED : collection->file_is_broken ? FILE_BROKEN : FILE_VALID;
}

void configuration_init(struct configuration *configuration, struct collection *collection,
                        struct store *store, struct mixer *mixer, bool in_window) {
    struct settings *settings = collection->settings;
    *configuration = (struct configuration){
        .collection = collection,
        .settings = settings,
        .store = store,
        .mixer = mixer,
        .file_settings = file_settings_create(settings, file_state_of(collection)),
    };
    pin_lock_init(&configuration->pin_lock, store, settings);
    load_saved_settings(configuration);
    configuration->layout = defaults_key_layout(settings, in_window);
    configuration->mapper = mapper_create(settings, configuration->layout);
    mapper_set_pad_list(configuration->mapper, collection->pad_list);
    saved_mappings_apply(store, configuration->mapper);
    put_into_effect(configuration);
    if (configuration_has_unsafe_coin(configuration)) {
        log_line("warning: play is not free, but coin may still be a button on the panel; "
                 "bind coin under [player1] and [player2]");
    }
}

void configuration_finish(struct configuration *configuration) {
    mapper_destroy(configuration->mapper);
    file_settings_destroy(configuration->file_settings);
}

void configuration_reload(struct configuration *configuration) {
    pin_lock_reload(&configuration->pin_lock);
    load_saved_settings(configuration);
    saved_mappings_apply(configuration->store, configuration->mapper);
    put_into_effect(configuration);
}

bool configuration_change(struct configuration *configuration, struct section *section,
                          const char *key, const char *value) {
    bool is_valid = saved_settings_change(configuration->store, section, key, value);
    put_into_effect(configuration);
    return is_valid;
}

void configuration_change_field(struct configuration *configuration, const void *field,
                                const char *value) {
    int row;
    struct section *section =
        section_list_find_field(&configuration->settings->sections, field, &row);
    configuration_change(configuration, section, section->rows[row].key, value);
}

static bool outlasts_reset(const struct settings *settings, const struct section *section,
                           int row) {
    const struct cabinet_settings *prices = &settings->cabinet;
    const void *field = section_field(section, row);
    return restore_part_of(settings, section, row) == PART_CONTROLS ||
           field == &prices->free_play || field == &prices->coins_per_credit ||
           field == &prices->credits_per_coin || field == &prices->price;
}

static void reset_settings(struct configuration *configuration) {
    saved_settings_reset(configuration->store, configuration->settings);
    configuration->last_good_count = 0;
}

void configuration_reset(struct configuration *configuration) {
    saved_mappings_clear(configuration->store, configuration->mapper);
    reset_settings(configuration);
    put_into_effect(configuration);
}

void configuration_reset_but_charge(struct configuration *configuration) {
    const struct section_list *sections = &configuration->settings->sections;
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < sections->count; i++) {
        for (int row = 0; row < sections->list[i]->count; row++) {
            g_ptr_array_add(values, section_format(sections->list[i], row));
        }
    }
    reset_settings(configuration);
    for (int i = 0, next = 0; i < sections->count; i++) {
        struct section *section = sections->list[i];
        for (int row = 0; row < section->count; row++) {
            const char *before = values->pdata[next++];
            g_autofree char *now = section_format(section, row);
            if (outlasts_reset(configuration->settings, section, row) &&
                !g_str_equal(before, now)) {
                saved_settings_change(configuration->store, section, section->rows[row].key,
                                      before);
            }
        }
    }
    put_into_effect(configuration);
}

void configuration_restore(struct configuration *configuration, const struct backup *backup,
                           unsigned parts) {
    struct collection *scratch = collection_create(configuration->collection->games);
    restore_parts(backup, parts, configuration->store, configuration->settings, scratch->settings);
    collection_close(scratch);
    saved_mappings_apply(configuration->store, configuration->mapper);
    put_into_effect(configuration);
}

bool configuration_has_unsafe_coin(const struct configuration *configuration) {
    return !configuration->settings->cabinet.free_play &&
           mapper_has_preset_coin(configuration->mapper);
}
