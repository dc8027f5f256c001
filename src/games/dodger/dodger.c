#include <glib.h>

#include "games/dodger/render/render.h"

static const char *const difficulties[] = {"easy", "normal", "hard", NULL};

static const struct setting options[] = {
    GAME_RULES_OPTION,
    {"difficulty", SETTING_CHOICE, "normal", .choices = difficulties,
     .help = "easy, normal or hard: how thick the arcade storm is, and how fast it grows."},
    {"pointer_speed", SETTING_NUMBER, "100", .min = 10, .max = 500,
     .help = "How far a trackball or mouse moves the dot, in per cent: 10 to 500."},
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {0},
};

static const struct game_tip tips[] = {
    {N_("One touch of a red dot ends the game. So does the edge."), TIP_DOTS, FOR_CLASSIC},
    {N_("Time scores, and so does moving."), TIP_MOVE, FOR_CLASSIC},
    {N_("A green dot is a shield. Ram red dots with it."), TIP_GREEN_DOT, FOR_CLASSIC},
    {N_("Dodge the storm. You have three lives."), TIP_DOTS, FOR_ARCADE},
    {N_("Skim past dots for up to eight times the points."), TIP_GRAZE, FOR_ARCADE},
    {N_("Skimming charges the nova, which clears the sky."), TIP_NOVA, FOR_ARCADE},
    {N_("Catch a shield, slow time or shrink."), TIP_PICKUPS, FOR_ARCADE},
    {0},
};

static const struct game_control controls[] = {
    {N_("Move"), CONTROL_UP, FOR_BOTH},
    {N_("Nova"), CONTROL_BUTTON1, FOR_ARCADE},
    {0},
};

static void *load(const struct section *chosen, const void *library, struct problems *problems) {
    (void)library;
    (void)problems;
    bool classic = section_is(chosen, "rules", "classic");
    struct dodger_rules *rules =
        g_memdup2(classic ? &dodger_classic : &dodger_arcade, sizeof(*rules));
    rules->pointer_speed = section_number(chosen, "pointer_speed") / 100.0;
    if (!classic && !section_is(chosen, "difficulty", "normal")) {
        double severity = section_is(chosen, "difficulty", "easy") ? 0.7 : 1.35;
        rules->growth *= severity;
        rules->density *= severity;
        rules->entry_chance *= severity;
    }
    return rules;
}

static json_t *describe(const void *memory, const void *content) {
    const struct dodger_state *state = memory;
    struct game_status status = dodger_game_rules.status(state);
    json_t *players = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct dodger *dodger = &state->dodgers[player];
        json_array_append_new(
            players,
            json_pack("{s:f, s:f, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "x", dodger->at.x, "y",
                      dodger->at.y, "shield", dodger->powers[POWER_SHIELD], "score",
                      status.scores[player], "lives", dodger->lives, "slow",
                      dodger->powers[POWER_SLOW], "shrink", dodger->powers[POWER_SHRINK],
                      "multiplier", dodger_multiplier(dodger, content), "charge", dodger->charge));
    }
    return json_pack("{s:o, s:i, s:f, s:i}", "players", players, "dots", state->dot_count,
                     "difficulty", state->difficulty, "wave", state->wave);
}

static const struct game_look look = {
    .view_size = sizeof(struct dodger_view),
    .update = dodger_update,
    .draw = dodger_draw,
    .field = dodger_field,
    .paint_backdrop = dodger_paint_sky,
    .paint_hero = dodger_paint_hero,
    .paint_tip_icon = dodger_paint_tip_icon,
};

const struct game dodger_game = {
    .id = "dodger",
    .title = N_("DODGER"),
    .tagline = N_("One small spark in a very big storm"),
    .colour = 0x7fb4ff,
    .title_tune = "dodger/idle",
    .options = options,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .default_players = 1,
    .classic_takes_turns = true,
    .closing_ticks = 90,
    .load = load,
    .unload = g_free,
    .describe = describe,
    .rules = &dodger_game_rules,
    .bot = &dodger_bot,
    .look = &look,
};
