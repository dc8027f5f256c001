#include <glib.h>

#include "config/spelling.h"
#include "games/tanks/ai/bot.h"
#include "games/tanks/content/maps.h"
#include "games/tanks/render/render.h"

// In the order of enum tanks_mode and enum skill.
static const char *const mode_names[] = {"auto", "duel", "flag", NULL};
static const char *const difficulties[] = {"easy", "normal", "hard", NULL};

static const struct setting options[] = {
    GAME_RULES_OPTION,
    {"difficulty", SETTING_CHOICE, "normal", .choices = difficulties,
     .help = "How well the computer plays: easy, normal or hard."},
    {"map", SETTING_TEXT, "auto",
     .help = "The map that the choice starts on. auto is open in classic, and any in arcade."},
    {"mode", SETTING_CHOICE, "auto", .choices = mode_names,
     .help = "For demos: duel, flag, or auto, which is the campaign for one and a duel for two."},
    {"flags", SETTING_NUMBER, "1", .min = 1, .max = 5,
     .help = "How many flags win a flag match, 1 to 5."},
    {"stage", SETTING_NUMBER, "1", .min = 1, .max = STAGE_COUNT,
     .help = "The stage that the campaign starts at, 1 to 10."},
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player campaign"), 1, .offered = FOR_ARCADE, .option = "mode", .value = "auto",
     .open_to_challenge = true},
    {N_("1 player duel"), 1, .option = "mode", .value = "duel", .open_to_challenge = true},
    {N_("2 player duel"), 2, .option = "mode", .value = "duel"},
    {N_("1 player flag match"), 1, .offered = FOR_ARCADE, .option = "mode", .value = "flag"},
    {N_("2 player flag match"), 2, .offered = FOR_ARCADE, .option = "mode", .value = "flag"},
    {0},
};

static const struct game_tip tips[] = {
    {N_("Shells break wood, not iron."), TIP_WALLS, FOR_BOTH},
    {N_("The fourth hit ends it."), TIP_HIT, FOR_CLASSIC},
    {N_("Flag match: bring theirs home."), TIP_FLAG, FOR_ARCADE},
    {N_("A bigger tank"), POWER_GROW, FOR_CLASSIC},
    {N_("Bigger: rams through wood"), POWER_GROW, FOR_ARCADE},
    {N_("Smaller: harder to hit"), POWER_SHRINK, FOR_BOTH},
    {N_("One more life"), POWER_LIFE, FOR_BOTH},
    {N_("Faster driving"), POWER_SPEED, FOR_BOTH},
    {N_("Faster shells"), POWER_SHELL, FOR_BOTH},
    {N_("Quicker reloading"), POWER_RELOAD, FOR_BOTH},
    {0},
};

static const struct game_control controls[] = {
    {N_("Drive"), CONTROL_UP, FOR_BOTH},
    {N_("Fire"), CONTROL_BUTTON1, FOR_BOTH},
    {0},
};

static void refuse_map(const struct tanks_library *library, const char *typed,
                       struct problems *problems) {
    g_autofree const char **names = g_new0(const char *, library->count + 1);
    for (int i = 0; i < library->count; i++) {
        names[i] = library->maps[i].name;
    }
    problems_add(problems, "map", 0, "there is no map called \"%.40s\"; did you mean %s?", typed,
                 spelling_nearest(typed, names));
}

static void *load(const struct section *chosen, const void *library, struct problems *problems) {
    struct tanks_content content = {
        .rules = section_is(chosen, "rules", "classic") ? &tanks_classic : &tanks_arcade,
        .mode = (enum tanks_mode)spelling_find(section_text(chosen, "mode"), mode_names),
        .difficulty = (enum skill)spelling_find(section_text(chosen, "difficulty"), difficulties),
        .first_stage = section_number(chosen, "stage") - 1,
        .flags_to_win = section_number(chosen, "flags"),
    };
    if (content.mode == MODE_FLAG && !content.rules->has_flags) {
        problems_add(problems, "mode", 0, "a flag match needs the arcade rules");
        return NULL;
    }
    bool any = section_is(chosen, "map", "auto");
    if (any && content.rules->shuffles_maps) {
        for (; content.map_count < STAGE_COUNT; content.map_count++) {
            content.maps[content.map_count] =
                tanks_find_map(library, tanks_stages[content.map_count].map);
        }
    } else {
        const char *name = any ? "open" : section_text(chosen, "map");
        content.maps[content.map_count++] = tanks_find_map(library, name);
        if (!content.maps[0]) {
            refuse_map(library, name, problems);
            return NULL;
        }
    }
    return g_memdup2(&content, sizeof(content));
}

static bool identify(const void *loaded, struct hash *hash) {
    const struct tanks_content *content = loaded;
    bool owners = false;
    for (int i = 0; i < content->map_count; i++) {
        tanks_hash_grid(&content->maps[i]->wood, hash);
        tanks_hash_grid(&content->maps[i]->iron, hash);
        owners |= content->maps[i]->owners;
    }
    return owners;
}

static bool carry_on(const void *memory, const void *content, struct section *chosen) {
    (void)content;
    const struct tanks_state *state = memory;
    g_autofree char *stage = g_strdup_printf("%d", state->stage + 1);
    g_autofree char *why = NULL;
    return state->campaign && state->winner != 1 && section_set(chosen, "stage", stage, &why);
}

// The box's corner, followed by `more`.
static json_t *describe_at(struct box box, json_t *more) {
    json_t *fields = json_pack("{s:f, s:f}", "x", (double)box.x / UNIT, "y", (double)box.y / UNIT);
    json_object_update_new(fields, more);
    return fields;
}

static json_t *describe_tank(const struct tanks_state *state, const struct tanks_rules *rules,
                             int player) {
    const struct tank *tank = &state->tanks[player];
    return describe_at(tank->box,
                       json_pack("{s:i, s:i, s:s, s:i, s:i, s:i, s:i, s:b, s:i}", "size",
                                 tank->box.width / UNIT, "lives", tank->lives, "facing",
                                 control_names[tank->heading], "speed", tank->speed, "shell_speed",
                                 rules->shell_speeds[tank->shell_grade], "reload_ms",
                                 tank->reload_ticks * 1000 / TICKS_PER_SECOND, "shield",
                                 tank->shield_left, "wrecked", !tank_on_field(tank), "score",
                                 tanks_game_rules.status(state).scores[player]));
}

static json_t *describe(const void *memory, const void *loaded) {
    const struct tanks_state *state = memory;
    const struct tanks_content *content = loaded;
    const struct tanks_map *map = tanks_map_of(state, content);
    json_t *players = json_array();
    json_t *shells = json_array();
    json_t *flags = state->flag_mode ? json_array() : json_null();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct flag *flag = &state->flags[player];
        json_array_append_new(players, describe_tank(state, content->rules, player));
        if (state->flag_mode) {
            json_array_append_new(
                flags, describe_at(flag->box, json_pack("{s:b}", "carried", flag->carried)));
        }
    }
    for (int i = 0; i < state->shell_count; i++) {
        const struct shell *shell = &state->shells[i];
        json_array_append_new(
            shells,
            describe_at(shell->box, json_pack("{s:f, s:i}", "size", (double)shell->box.width / UNIT,
                                              "player", shell->owner + 1)));
    }
    json_t *powerup = json_null();
    if (state->powerup.present) {
        powerup = describe_at(state->powerup.box,
                              json_pack("{s:s}", "kind", tanks_power_marks[state->powerup.kind]));
    }
    return json_pack("{s:o, s:o, s:i, s:i, s:o, s:s, s:o, s:o}", "players", players, "shells",
                     shells, "wood", grid_count(&state->wood), "iron", grid_count(&map->iron),
                     "powerup", powerup, "map", map->name, "flags", flags, "stage",
                     state->campaign ? json_integer(state->stage + 1) : json_null());
}

static const struct game_look look = {
    .view_size = sizeof(struct tanks_view),
    .update = tanks_update,
    .draw = tanks_draw,
    .field = tanks_field,
    .paint_backdrop = tanks_paint_desert,
    .paint_hero = tanks_paint_hero,
    .paint_tip_icon = tanks_paint_tip_icon,
};

const struct game tanks_game = {
    .id = "tanks",
    .title = N_("TANKS"),
    .tagline = N_("A duel under the desert moon"),
    .colour = TANKS_COLOUR,
    .title_tune = "tanks/march",
    .options = options,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .default_players = 2,
    .closing_ticks = 130,
    .open_library = tanks_open_library,
    .close_library = tanks_close_library,
    .load = load,
    .unload = g_free,
    .identify = identify,
    .carry_on = carry_on,
    .describe = describe,
    .rules = &tanks_game_rules,
    .bot = &tanks_bot,
    .look = &look,
    .lobby = &tanks_lobby,
};
