#include <glib.h>

#include "config/spelling.h"
#include "games/fighter/render/render.h"

static const char *const difficulties[] = {"easy", "normal", "hard", NULL};

static const struct setting options[] = {
    GAME_RULES_OPTION,
    {"difficulty", SETTING_CHOICE, "normal", .choices = difficulties,
     .help = "How well the computer fights: easy, normal or hard."},
    {"fighter1", SETTING_TEXT, "auto",
     .help = "Where each player's choice starts: koji, mira, oskar, wen or a pack's folder."},
    {"fighter2", SETTING_TEXT, "auto", .help = NULL},
    {"stage", SETTING_CHOICE, "auto", .choices = fighter_stage_names,
     .help = "market, harbour or roofs. auto varies it."},
    {"bout", SETTING_NUMBER, "1", .min = 1, .max = BOUT_COUNT,
     .help = "The bout at which the ladder starts, 1 to 4. A continue sets it."},
    {"practice", SETTING_SWITCH, "no",
     .help = "No clock and no knock-out, with boxes and inputs shown. The title page sets it."},
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1, .option = "practice", .value = "no", .open_to_challenge = true},
    {N_("2 players"), .people = 2, .option = "practice", .value = "no"},
    {N_("Practice"), .people = 1, .option = "practice", .value = "yes", .open_to_challenge = true,
     .practice = true},
    {0},
};

static const struct game_tip tips[] = {
    {N_("Block: hold back. Add down against low blows."), TIP_BLOCK, FOR_ARCADE},
    {N_("Sweep: down + Heavy."), TIP_SWEEP, FOR_ARCADE},
    {N_("Uppercut: down-forward + Heavy."), TIP_UPPERCUT, FOR_ARCADE},
    {N_("Special: its button, or roll down to forward + Light."), TIP_SPECIAL, FOR_ARCADE},
    {N_("Throw, up close: its button, or forward + Heavy."), TIP_THROW, FOR_ARCADE},
    {N_("Combo: Light, Heavy, Special."), TIP_COMBO, FOR_ARCADE},
    {N_("The punch is slow, so start it early. Ten of them win."), TIP_PUNCH, FOR_CLASSIC},
    {N_("Up jumps. A jump cannot be steered."), TIP_JUMP, FOR_CLASSIC},
    {N_("After 60 seconds both fall, and it is a draw."), TIP_CLOCK, FOR_CLASSIC},
    {0},
};

static const struct game_control controls[] = {
    {N_("Move"), CONTROL_UP, FOR_BOTH},
    {N_("Punch"), CONTROL_BUTTON1, FOR_CLASSIC},
    {N_("Light"), CONTROL_BUTTON1, FOR_ARCADE},
    {N_("Heavy"), CONTROL_BUTTON2, FOR_ARCADE},
    {N_("Special"), CONTROL_BUTTON3, FOR_ARCADE},
    {N_("Throw"), CONTROL_BUTTON4, FOR_ARCADE},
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
                   const struct section *chosen, struct problems *problems) {
    const char *key = player == 0 ? "fighter1" : "fighter2";
    const char *typed = section_text(chosen, key);
    int index = fighter_find(library, typed);
    production->content.chosen[player] =
        index < 0 ? -1 : cast(production, &library->characters[index]);
    if (index >= 0 || section_is(chosen, key, "auto")) {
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

static void *load(const struct section *chosen, const void *shelf, struct problems *problems) {
    const struct library *library = shelf;
    bool classic = section_is(chosen, "rules", "classic");
    g_autofree struct production *production = g_new0(struct production, 1);
    struct fighter_content *content = &production->content;
    production->rules = classic ? RULES_CLASSIC : RULES_ARCADE;
    content->rules = classic ? fighter_classic : fighter_arcade;
    content->shipped = library->shipped;
    content->stage = spelling_find(section_text(chosen, "stage"), fighter_stage_names) - 1;
    content->difficulty = spelling_find(section_text(chosen, "difficulty"), difficulties);
    content->first_bout = section_number(chosen, "bout") - 1;
    content->practice = section_is(chosen, "practice", "yes");
    for (int i = 0; i < library->shipped; i++) {
        cast(production, &library->characters[i]);
    }
    bool first = choose(production, library, 0, chosen, problems);
    if (!choose(production, library, 1, chosen, problems) || !first) {
        return NULL;
    }

    return g_steal_pointer(&production);
}

static void unload(void *content) {
    g_free(content);
}

static bool identify(const void *shared, struct hash *hash) {
    const struct fighter_content *content = shared;
    for (int i = 0; i < content->cast_count; i++) {
        fighter_hash_build(&content->cast[i].build, hash);
        hash_int(hash, content->cast[i].stage);
    }
    return content->cast_count > content->shipped;
}

static bool carry_on(const void *memory, const void *shared, struct section *chosen) {
    const struct fighter_state *state = memory;
    const struct fighter_content *content = shared;
    g_autofree char *bout = g_strdup_printf("%d", state->bout + 1);
    g_autofree char *why = NULL;
    return state->scored && state->winner != 1 && section_set(chosen, "bout", bout, &why) &&
           section_set(chosen, "fighter1", content->cast[state->who[0]].character->id, &why);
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

static const struct game_look look = {
    .view_size = sizeof(struct fighter_view),
    .update = fighter_update,
    .draw = fighter_draw,
    .field = fighter_field,
    .paint_backdrop = fighter_paint_backdrop,
    .paint_hero = fighter_paint_hero,
    .paint_tip_icon = fighter_paint_tip_icon,
};

const struct game fighter_game = {
    .id = "fighter",
    .title = N_("FIGHTER"),
    .tagline = N_("One belt, and all night to settle it"),
    .colour = 0xff7a3d,
    .title_tune = "fighter/title",
    .options = options,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .default_players = 2,
    .counts_itself_in = true,
    .closing_ticks = 340,
    .open_library = open_library,
    .close_library = close_library,
    .load = load,
    .unload = unload,
    .identify = identify,
    .carry_on = carry_on,
    .describe = describe,
    .rules = &fighter_game_rules,
    .bot = &fighter_bot,
    .look = &look,
    .lobby = &fighter_lobby,
};
