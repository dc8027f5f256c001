#include <glib.h>

#include "config/spelling.h"
#include "games/fighter/options.h"
#include "games/fighter/render/render.h"

static const struct setting options[] = {
    ARCADE_OR_CLASSIC_OPTION,
    DIFFICULTY_OPTION("How well the computer fights: easy, normal or hard."),
    {"fighter1", TEXT_FIELD(struct fighter_options, fighters[0]), "auto",
     .help = "Where each player's choice starts: koji, mira, oskar, wen or a pack's folder."},
    {"fighter2", TEXT_FIELD(struct fighter_options, fighters[1]), "auto", .help = NULL},
    {"stage", CHOICE_FIELD(struct fighter_options, stage), "auto", .choices = fighter_stage_names,
     .help = "market, harbour or roofs. auto varies it."},
    {"bout", NUMBER_FIELD(struct fighter_options, bout), "1", .min = 1, .max = BOUT_COUNT,
     .help = "The bout at which the ladder starts, 1 to 4. A continue sets it."},
    {"practice", SWITCH_FIELD(struct fighter_options, practice), "no",
     .help = "No clock and no knock-out, with boxes and inputs shown. The title page sets it."},
    {0},
};

static void choose_bout(void *chosen) {
    ((struct fighter_options *)chosen)->practice = false;
}

static void choose_practice(void *chosen) {
    ((struct fighter_options *)chosen)->practice = true;
}

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1, .set_options = choose_bout, .open_to_challenge = true},
    {N_("2 players"), .people = 2, .set_options = choose_bout},
    {N_("Practice"), .people = 1, .set_options = choose_practice, .open_to_challenge = true,
     .practice = true},
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Block: hold back. Add down against low blows."), TIP_BLOCK},
    {N_("Sweep: down + Heavy."), TIP_SWEEP},
    {N_("Uppercut: down-forward + Heavy."), TIP_UPPERCUT},
    {N_("Special: its button, or roll down to forward + Light."), TIP_SPECIAL},
    {N_("Throw, up close: its button, or forward + Heavy."), TIP_THROW},
    {N_("Combo: Light, Heavy, Special."), TIP_COMBO},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("The punch is slow, so start it early. Ten of them win."), TIP_PUNCH},
    {N_("Up jumps. A jump cannot be steered."), TIP_JUMP},
    {N_("After 60 seconds both fall, and it is a draw."), TIP_CLOCK},
    {0},
};

static const struct game_control arcade_controls[] = {
    {N_("Move"), CONTROL_UP},       {N_("Light"), CONTROL_BUTTON1},
    {N_("Heavy"), CONTROL_BUTTON2}, {N_("Special"), CONTROL_BUTTON3},
    {N_("Throw"), CONTROL_BUTTON4}, {0},
};

static const struct game_control classic_controls[] = {
    {N_("Move"), CONTROL_UP},
    {N_("Punch"), CONTROL_BUTTON1},
    {0},
};

static void *open_library(const char *folder, struct problems *problems) {
    return fighter_open_library(folder, problems);
}

static void close_library(void *library) {
    fighter_close_library(library);
}

static int cast(struct production *production, const struct character *character) {
    struct fighter_content *content = &production->content;
    for (int i = 0; i < content->cast_count; i++) {
        if (content->cast[i].character == character) {
            return i;
        }
    }
    content->cast[content->cast_count] =
        (struct cast_member){character->builds[production->rules], character->stage, character};
    return content->cast_count++;
}

static bool choose(struct production *production, const struct library *library, int player,
                   const struct fighter_options *chosen, struct problems *problems) {
    const char *key = player == 0 ? "fighter1" : "fighter2";
    const char *typed = chosen->fighters[player];
    int index = fighter_find(library, typed);
    production->content.chosen[player] =
        index < 0 ? -1 : cast(production, &library->characters[index]);
    if (index >= 0 || setting_is_auto(typed)) {
        return true;
    }
    const char *ids[ROSTER_LIMIT + 1] = {0};
    for (int i = 0; i < library->count; i++) {
        ids[i] = library->characters[i].id;
    }
    problems_add(problems, "fighter", 0, "%s: there is no fighter \"%.40s\"; did you mean %s?", key,
                 typed, spelling_nearest(typed, ids));
    return false;
}

static void *load(bool classic, const struct load_request *request, struct problems *problems) {
    const struct fighter_options *chosen = request->options;
    const struct library *library = request->library;
    g_autofree struct production *production = g_new0(struct production, 1);
    struct fighter_content *content = &production->content;
    production->rules = classic ? RULES_CLASSIC : RULES_ARCADE;
    content->rules = classic ? fighter_classic : fighter_arcade;
    content->shipped = library->shipped;
    content->stage = (int)chosen->stage - 1;
    content->difficulty = (int)chosen->common.difficulty;
    content->first_bout = chosen->bout - 1;
    content->practice = chosen->practice;
    for (int i = 0; i < library->shipped; i++) {
        cast(production, &library->characters[i]);
    }
    bool first = choose(production, library, 0, chosen, problems);
    if (!choose(production, library, 1, chosen, problems) || !first) {
        return NULL;
    }

    return g_steal_pointer(&production);
}

static void *load_arcade(const struct load_request *request, struct problems *problems) {
    return load(false, request, problems);
}

static void *load_classic(const struct load_request *request, struct problems *problems) {
    return load(true, request, problems);
}

static void hash_loaded_content(const void *shared, struct hash *hash) {
    const struct fighter_content *content = shared;
    for (int i = 0; i < content->cast_count; i++) {
        fighter_hash_build(&content->cast[i].build, hash);
        hash_int(hash, content->cast[i].stage);
    }
}

static void hash_used_content(const void *content, const void *first_state, struct hash *hash) {
    (void)first_state;
    hash_loaded_content(content, hash);
}

static bool has_owner_content(const void *shared) {
    const struct fighter_content *content = shared;
    return content->cast_count > content->shipped;
}

static bool continue_options(const void *memory, const void *shared, void *restart) {
    const struct fighter_state *state = memory;
    const struct fighter_content *content = shared;
    struct fighter_options *chosen = restart;
    if (!state->scored || state->winner == 1) {
        return false;
    }
    chosen->bout = state->bout + 1;
    g_strlcpy(chosen->fighters[0], content->cast[state->who[0]].character->id, SETTING_TEXT_SIZE);
    return true;
}

// Classic's seven, and arcade's nearest words for the rest.
static const char *state_name(const struct body *body) {
    int action = body->health == 0              ? ACTION_KO
                 : action_attacks(body->action) ? ACTION_ATTACK
                 : action_reels(body->action)   ? ACTION_HIT
                 : action_blocks(body->action)  ? ACTION_BLOCK
                 : action_jumps(body->action)   ? ACTION_JUMP
                                                : body->action;
    return fighter_action_names[action];
}

static json_t *describe_player(const struct fighter_state *state,
                               const struct fighter_content *content, int player) {
    const struct body *body = &state->bodies[player];
    const struct build *build = fighter_build(state, content, player);
    json_t *shot = body->shot.live ? json_pack("{s:f, s:f}", "x", (double)body->shot.x / FINE, "y",
                                               FLOOR + (double)body->shot.y / FINE)
                                   : json_null();
    return json_pack("{s:f, s:f, s:s, s:i, s:i, s:s, s:s?, s:i, s:i, s:i, s:o}", "x",
                     (body->x - build->width * FINE / 2.0) / FINE, "y",
                     (double)(body->y + (FLOOR - build->height) * FINE) / FINE, "state",
                     state_name(body), "health", body->health, "facing", body->facing, "fighter",
                     content->cast[state->who[player]].character->id, "move",
                     action_attacks(body->action) ? fighter_action_names[body->action] : NULL,
                     "rounds", state->records[player].rounds, "combo", state->bodies[!player].combo,
                     "cool_down", body->cool_down, "shot", shot);
}

static json_t *describe(const void *memory, const void *content) {
    static const char *const phases[] = {"versus", "call",   "fight", "finish",
                                         "cheer",  "result", "ending"};
    const struct fighter_state *state = memory;
    return json_pack("{s:[o, o], s:f, s:s, s:i, s:i, s:s, s:i}", "players",
                     describe_player(state, content, 0), describe_player(state, content, 1),
                     "time_left", (double)state->time_left / TICKS_PER_SECOND, "phase",
                     phases[state->phase], "round", state->round, "bout", state->bout + 1, "stage",
                     fighter_stage_names[state->stage + 1], "score", state->score);
}

static const struct game_renderer renderer = {
    .view_size = sizeof(struct fighter_view),
    .update = fighter_update,
    .draw = fighter_draw,
    .field = fighter_field,
};

static void draw_backdrop(const struct canvas *canvas) {
    sprite_draw_backdrop(canvas, fighter_paint_backdrop, 0);
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = {fighter_paint_hero,
                          .box = rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT)};
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct sprite picture = {fighter_paint_tip_icon,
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
    .modes = modes,
    .tips = arcade_tips,
    .controls = arcade_controls,
    .counts_itself_in = true,
    .closing_ticks = 340,
    .load = load_arcade,
    .unload = g_free,
    .hash_used_content = hash_used_content,
    .hash_loaded_content = hash_loaded_content,
    .has_owner_content = has_owner_content,
    .continue_options = continue_options,
    .describe = describe,
    .rules = &fighter_game_rules,
    .bot = &fighter_bot,
    .renderer = &renderer,
    .lobby = &fighter_lobby,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = 1,
    .modes = modes,
    .tips = classic_tips,
    .controls = classic_controls,
    .counts_itself_in = true,
    .closing_ticks = 340,
    .load = load_classic,
    .unload = g_free,
    .hash_used_content = hash_used_content,
    .hash_loaded_content = hash_loaded_content,
    .has_owner_content = has_owner_content,
    .continue_options = continue_options,
    .describe = describe,
    .rules = &fighter_game_rules,
    .bot = &fighter_bot,
    .renderer = &renderer,
    .lobby = &fighter_lobby,
};

const struct game fighter_game = {
    .id = "fighter",
    .title = N_("FIGHTER"),
    .tagline = N_("One belt, and all night to settle it"),
    .colour = 0xff7a3d,
    .title_tune = "fighter/title",
    .art = &art,
    .default_players = 2,
    .options = options,
    .options_size = sizeof(struct fighter_options),
    .open_library = open_library,
    .close_library = close_library,
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, NULL},
};
