#include <glib.h>

#include "config/spelling.h"
#include "games/tanks/ai/bot.h"
#include "games/tanks/content/maps.h"
#include "games/tanks/options.h"
#include "games/tanks/render/render.h"

// In the order of enum tanks_mode.
static const char *const mode_names[] = {"auto", "duel", "flag", NULL};

static const struct setting options[] = {
    ARCADE_OR_CLASSIC_OPTION,
    DIFFICULTY_OPTION("How well the computer plays: easy, normal or hard."),
    {"map", TEXT_FIELD(struct tanks_options, map), "auto",
     .help = "The map that the choice starts on. auto is open in classic, and any in arcade."},
    {"mode", CHOICE_FIELD(struct tanks_options, mode), "auto", .choices = mode_names,
     .help = "For demos: duel, flag, or auto, which is the campaign for one and a duel for two."},
    {"flags", NUMBER_FIELD(struct tanks_options, flags), "1", .min = 1, .max = 5,
     .help = "How many flags win a flag match, 1 to 5."},
    {"stage", NUMBER_FIELD(struct tanks_options, stage), "1", .min = 1, .max = STAGE_COUNT,
     .help = "The stage that the campaign starts at, 1 to 10."},
    {0},
};

static void choose_campaign(void *chosen) {
    ((struct tanks_options *)chosen)->mode = MODE_AUTO;
}

static void choose_duel(void *chosen) {
    ((struct tanks_options *)chosen)->mode = MODE_DUEL;
}

static void choose_flag_match(void *chosen) {
    ((struct tanks_options *)chosen)->mode = MODE_FLAG;
}

static const struct game_mode arcade_modes[] = {
    {N_("1 player campaign"), 1, .set_options = choose_campaign, .open_to_challenge = true},
    {N_("1 player duel"), 1, .set_options = choose_duel, .open_to_challenge = true},
    {N_("2 player duel"), 2, .set_options = choose_duel},
    {N_("1 player flag match"), 1, .set_options = choose_flag_match},
    {N_("2 player flag match"), 2, .set_options = choose_flag_match},
    {0},
};

static const struct game_mode classic_modes[] = {
    {N_("1 player duel"), 1, .set_options = choose_duel, .open_to_challenge = true},
    {N_("2 player duel"), 2, .set_options = choose_duel},
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Shells break wood, not iron."), TIP_WALLS},
    {N_("Flag match: bring theirs home."), TIP_FLAG},
    {N_("Bigger: rams through wood"), POWER_GROW},
    {N_("Smaller: harder to hit"), POWER_SHRINK},
    {N_("One more life"), POWER_LIFE},
    {N_("Faster driving"), POWER_SPEED},
    {N_("Faster shells"), POWER_SHELL},
    {N_("Quicker reloading"), POWER_RELOAD},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("Shells break wood, not iron."), TIP_WALLS},
    {N_("The fourth hit ends it."), TIP_HIT},
    {N_("A bigger tank"), POWER_GROW},
    {N_("Smaller: harder to hit"), POWER_SHRINK},
    {N_("One more life"), POWER_LIFE},
    {N_("Faster driving"), POWER_SPEED},
    {N_("Faster shells"), POWER_SHELL},
    {N_("Quicker reloading"), POWER_RELOAD},
    {0},
};

static const struct game_control controls[] = {
    {N_("Drive"), CONTROL_UP},
    {N_("Fire"), CONTROL_BUTTON1},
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

static void *load(const struct tanks_rules *rules, const struct load_request *request,
                  struct problems *problems) {
    const struct tanks_options *chosen = request->options;
    const struct tanks_library *library = request->library;
    struct tanks_content content = {
        .rules = rules,
        .mode = chosen->mode,
        .difficulty = (enum skill)chosen->common.difficulty,
        .first_stage = chosen->stage - 1,
        .flags_to_win = chosen->flags,
    };
    if (content.mode == MODE_FLAG && !content.rules->has_flags) {
        problems_add(problems, "mode", 0, "a flag match needs the arcade rules");
        return NULL;
    }
    bool any = setting_is_auto(chosen->map);
    if (any && content.rules->shuffles_maps) {
        for (; content.map_count < STAGE_COUNT; content.map_count++) {
            content.maps[content.map_count] =
                tanks_find_map(library, tanks_stages[content.map_count].map);
        }
    } else {
        const char *name = any ? "open" : chosen->map;
        content.maps[content.map_count++] = tanks_find_map(library, name);
        if (!content.maps[0]) {
            refuse_map(library, name, problems);
            return NULL;
        }
    }
    return g_memdup2(&content, sizeof(content));
}

static void *load_arcade(const struct load_request *request, struct problems *problems) {
    return load(&tanks_arcade, request, problems);
}

static void *load_classic(const struct load_request *request, struct problems *problems) {
    return load(&tanks_classic, request, problems);
}

static void hash_loaded_content(const void *loaded, struct hash *hash) {
    const struct tanks_content *content = loaded;
    for (int i = 0; i < content->map_count; i++) {
        tanks_hash_grid(&content->maps[i]->wood, hash);
        tanks_hash_grid(&content->maps[i]->iron, hash);
    }
}

static void hash_used_content(const void *content, const void *first_state, struct hash *hash) {
    (void)first_state;
    hash_loaded_content(content, hash);
}

static bool has_owner_content(const void *loaded) {
    const struct tanks_content *content = loaded;
    // An owner's map is only ever played by itself.
    return content->maps[0]->owners;
}

static bool continue_options(const void *memory, const void *content, void *chosen) {
    (void)content;
    const struct tanks_state *state = memory;
    if (!state->campaign || state->winner == 1) {
        return false;
    }
    ((struct tanks_options *)chosen)->stage = state->stage + 1;
    return true;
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

static const struct game_renderer renderer = {
    .view_size = sizeof(struct tanks_view),
    .update = tanks_update,
    .draw = tanks_draw,
    .field = tanks_field,
};

static void draw_backdrop(const struct canvas *canvas) {
    sprite_draw_backdrop(canvas, tanks_paint_desert, 0);
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = {tanks_paint_hero,
                          .box = rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT)};
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct sprite picture = {tanks_paint_tip_icon,
                             rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE),
                             .variant = icon};
    sprite_draw(canvas, &picture, (struct vec){0});
}

static const struct game_art art = {
    .draw_backdrop = draw_backdrop,
    .draw_hero = draw_hero,
    .draw_tip_icon = draw_tip_icon,
};

static const struct rule_set arcade = {
    .name = "arcade",
    .version = 1,
    .modes = arcade_modes,
    .tips = arcade_tips,
    .controls = controls,
    .closing_ticks = 130,
    .load = load_arcade,
    .unload = g_free,
    .hash_used_content = hash_used_content,
    .hash_loaded_content = hash_loaded_content,
    .has_owner_content = has_owner_content,
    .continue_options = continue_options,
    .describe = describe,
    .rules = &tanks_game_rules,
    .bot = &tanks_bot,
    .renderer = &renderer,
    .lobby = &tanks_lobby,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = 1,
    .modes = classic_modes,
    .tips = classic_tips,
    .controls = controls,
    .closing_ticks = 130,
    .load = load_classic,
    .unload = g_free,
    .hash_used_content = hash_used_content,
    .hash_loaded_content = hash_loaded_content,
    .has_owner_content = has_owner_content,
    .continue_options = continue_options,
    .describe = describe,
    .rules = &tanks_game_rules,
    .bot = &tanks_bot,
    .renderer = &renderer,
    .lobby = &tanks_lobby,
};

const struct game tanks_game = {
    .id = "tanks",
    .title = N_("TANKS"),
    .tagline = N_("A duel under the desert moon"),
    .colour = TANKS_COLOUR,
    .title_tune = "tanks/march",
    .art = &art,
    .default_players = 2,
    .options = options,
    .options_size = sizeof(struct tanks_options),
    .open_library = tanks_open_library,
    .close_library = tanks_close_library,
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, NULL},
};
