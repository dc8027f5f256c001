#include "input/preset.h"

#include <string.h>

#include "base/assets.h"
#include "config/settings_file.h"
#include "config/text_file.h"

// In the order of enum device_kind.
static const char *const kinds[] = {"none", "stick", "keyboard", "pointer", "touch", NULL};

static const struct setting match_rows[] = {
    {.key = "usb", .kind = SETTING_TEXT, .fallback = "none"},
    {.key = "name", .kind = SETTING_TEXT, .fallback = "none"},
    {.key = "has", .kind = SETTING_BINDING, .fallback = "none"},
    {"kind", SETTING_CHOICE, "none", .choices = kinds},
    {"ignore", SETTING_CHOICE, "none", .choices = kinds},
    {0},
};

static struct preset *preset_create(void) {
    static const char *const names[][2] = {{"player1", "file1"}, {"player2", "file2"}};
    struct preset *preset = g_new0(struct preset, 1);
    preset->match = settings_add(&preset->all, "match", match_rows);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        preset->halves[i] = settings_add(&preset->all, names[i][0], settings_player_rows);
        preset->files[i] = settings_add(&preset->all, names[i][1], settings_player_rows);
    }
    return preset;
}

struct preset *preset_parse(const char *name, const char *text, struct problems *problems) {
    struct preset *preset = preset_create();
    int before = problems->count;
    g_auto(GStrv) lines = text_file_split(text);
    settings_file_parse(&preset->all, name, lines, problems);
    if (problems->count > before) {
        g_clear_pointer(&preset, preset_destroy);
    }
    return preset;
}

void preset_destroy(void *preset) {
    if (preset) {
        settings_finish(&((struct preset *)preset)->all);
        g_free(preset);
    }
}

GPtrArray *preset_read_shipped(struct problems *problems) {
    GPtrArray *presets = g_ptr_array_new_with_free_func(preset_destroy);
    for (const struct asset *asset = NULL; (asset = assets_next("presets/", asset));) {
        struct preset *preset = preset_parse(asset->name, asset->data, problems);
        if (preset) {
            g_ptr_array_add(presets, preset);
        }
    }
    return presets;
}

static bool is_same_make(const struct section *match, const struct device_info *info) {
    g_autofree char *id = g_strdup_printf("%04x:%04x", info->vendor, info->product);
    g_auto(GStrv) patterns = g_strsplit_set(section_text(match, "usb"), ", ", -1);
    for (char **pattern = patterns; *pattern; pattern++) {
        if (g_pattern_match_simple(*pattern, id)) {
            return true;
        }
    }
    return !section_is(match, "name", "none") && section_is(match, "name", info->name);
}

static bool has_all(const struct section *match, const struct device_info *info) {
    struct binding wanted;
    g_autofree char *why = NULL;
    binding_parse(section_text(match, "has"), &wanted, &why);
    for (int i = 0; i < wanted.count; i++) {
        int code = wanted.sources[i].code;
        if (wanted.sources[i].type == EV_KEY ? !info->has_key[code]
                                             : info->axes[code].max == info->axes[code].min) {
            return false;
        }
    }
    return true;
}

const struct preset *preset_find(const GPtrArray *presets, const struct device_info *info,
                                 bool *ignored) {
    const char *kind = kinds[device_kind_of(info)];
    *ignored = device_kind_of(info) == DEVICE_OTHER;
    for (guint i = 0; i < presets->len && !*ignored; i++) {
        const struct preset *preset = presets->pdata[i];
        if (is_same_make(preset->match, info)) {
            *ignored = section_is(preset->match, "ignore", kind);
            if (section_is(preset->match, "kind", kind) && has_all(preset->match, info)) {
                return preset;
            }
        }
    }
    return NULL;
}

int preset_players(const struct preset *preset) {
    return section_is(preset->halves[1], "up", "auto") ? 1 : 2;
}

char *preset_format(const struct binding learned[MAX_PLAYERS * CONTROL_COUNT], int players,
                    const struct settings *settings) {
    struct preset *preset = preset_create();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            const char *key = control_names[control];
            g_autofree char *binding = binding_format(&learned[player * CONTROL_COUNT + control]);
            section_try(preset->halves[player], key, player < players ? binding : "auto");
            section_try(preset->files[player], key, section_text(settings->players[player], key));
        }
    }
    char *text = settings_file_format_changes(&preset->all);
    preset_destroy(preset);
    return text;
}
