#include "input/preset.h"

#include <string.h>

#include "base/assets.h"
#include "config/settings_file.h"
#include "config/text_file.h"

// These are the words in preset files, in the order of enum device_kind.
static const char *const kinds[] = {"none", "stick", "keyboard", "pointer", "touch", NULL};

static const struct setting match_rows[] = {
    {"usb", TEXT_FIELD(struct preset_match, usb), .fallback = "none"},
    {"name", TEXT_FIELD(struct preset_match, name), .fallback = "none"},
    {"has", BINDING_FIELD(struct preset_match, has), .fallback = "none"},
    {"lacks", BINDING_FIELD(struct preset_match, lacks), .fallback = "none"},
    {"shifted", BINDING_FIELD(struct preset_match, shifted), .fallback = "none"},
    {"kind", CHOICE_FIELD(struct preset_match, kind), "none", .choices = kinds},
    {"ignore", CHOICE_FIELD(struct preset_match, ignore), "none", .choices = kinds},
    {0},
};

static struct preset *preset_create(void) {
    static const char *const names[][2] = {{"player1", "file1"}, {"player2", "file2"}};
    struct preset *preset = g_new0(struct preset, 1);
    section_list_add(&preset->sections, "match", match_rows, &preset->match);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        section_list_add(&preset->sections, names[i][0], settings_player_rows, &preset->players[i]);
        section_list_add(&preset->sections, names[i][1], settings_player_rows,
                         &preset->ini_bindings[i]);
    }
    return preset;
}

struct preset *preset_parse(const char *name, const char *text, struct problems *problems) {
    struct preset *preset = preset_create();
    int before = problems->totals[PROBLEM_MISTAKE];
    g_auto(GStrv) lines = text_file_split(text);
    settings_file_parse(&preset->sections, name, lines, problems);
    if (problems->totals[PROBLEM_MISTAKE] > before) {
        g_clear_pointer(&preset, preset_destroy);
    }
    return preset;
}

void preset_destroy(void *preset) {
    if (preset) {
        section_list_finish(&((struct preset *)preset)->sections);
        g_free(preset);
    }
}

static bool is_same_make(const struct preset_match *match, const struct device_info *info) {
    g_autofree char *id = g_strdup_printf("%04x:%04x", info->vendor, info->product);
    g_auto(GStrv) patterns = g_strsplit_set(match->usb, ", ", -1);
    for (char **pattern = patterns; *pattern; pattern++) {
        if (g_pattern_match_simple(*pattern, id)) {
            return true;
        }
    }
    return strcmp(match->name, "none") != 0 && strcmp(match->name, info->name) == 0;
}

static int count_present(const struct binding *binding, const struct device_info *info) {
    int count = 0;
    for (int i = 0; i < binding->count; i++) {
        count += device_has_source(info, binding->sources[i]);
    }
    return count;
}

// Parses only the [match] section, which comes first in the file.
static struct preset_match read_match(const struct asset *asset) {
    struct preset_match match = {0};
    struct section_list sections = {0};
    struct problems problems = {0};
    section_list_add(&sections, "match", match_rows, &match);
    g_autofree char *head = g_strndup(asset->data, strstr(asset->data, "[player1]") - asset->data);
    g_auto(GStrv) lines = text_file_split(head);
    settings_file_parse(&sections, asset->name, lines, &problems);
    section_list_finish(&sections);
    problems_finish(&problems);
    return match;
}

static const struct preset *parse_once(GHashTable *parsed, const struct asset *asset) {
    const char *name = asset->name + strlen("presets/");
    struct preset *preset = g_hash_table_lookup(parsed, name);
    if (!preset) {
        struct problems problems = {0};
        preset = preset_parse(asset->name, asset->data, &problems);
        problems_print(&problems);
        problems_finish(&problems);
        if (preset) {
            preset->name = name;
            g_hash_table_insert(parsed, g_strdup(name), preset);
        }
    }
    return preset;
}

const struct preset *preset_find(GHashTable *parsed, const struct device_info *info,
                                 bool *ignored) {
    enum device_kind kind = device_kind_of(info);
    *ignored = kind == DEVICE_OTHER;
    for (const struct asset *asset = NULL; !*ignored && (asset = assets_next("presets/", asset));) {
        struct preset_match match = read_match(asset);
        if (is_same_make(&match, info)) {
            *ignored = match.ignore == kind;
            if (match.kind == kind && count_present(&match.lacks.binding, info) == 0 &&
                count_present(&match.has.binding, info) == match.has.binding.count) {
                return parse_once(parsed, asset);
            }
        }
    }
    return NULL;
}

int preset_players(const struct preset *preset) {
    return preset->players[1].bindings[CONTROL_UP].is_set ? 2 : 1;
}

char *preset_format(const struct binding learned[MAX_PLAYERS * CONTROL_COUNT], int players,
                    const struct binding *service, const struct settings *settings) {
    struct preset *preset = preset_create();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            preset->players[player].bindings[control] = (struct optional_binding){
                player < players, learned[player * CONTROL_COUNT + control]};
            preset->ini_bindings[player].bindings[control] =
                settings->players[player].bindings[control];
        }
        if (service->count > 0) {
            preset->ini_bindings[player].service = settings->players[player].service;
        }
    }
    preset->players[0].service = (struct optional_binding){service->count > 0, *service};
    char *text = settings_file_format_changes(&preset->sections, NULL);
    preset_destroy(preset);
    return text;
}
