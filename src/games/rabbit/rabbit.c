#include <glib.h>

#include "games/rabbit/ai/bot.h"
#include "games/rabbit/render/render.h"

enum {
    EASY_LIVES = 5,
    HARD_FIRST_STAGE = 5,
};

static const char *const difficulties[] = {"easy", "normal", "hard", NULL};

static const struct setting options[] = {
    GAME_RULES_OPTION,
    {"difficulty", SETTING_CHOICE, "normal", .choices = difficulties,
     .help = "In arcade: easy gives five lives, normal three, and hard starts at stage 5."},
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1}, {N_("2 players"), .people = 2}, {0}};

static const struct game_tip tips[] = {
    {N_("Pop up where no hammer falls."), TIP_HAMMER, FOR_BOTH},
    {N_("Each row that passes is a point."), TIP_GLAD, FOR_CLASSIC},
    {N_("One hit ends the game."), TIP_DAZED, FOR_CLASSIC},
    {N_("Grab a carrot, then get out fast."), TIP_CARROT, FOR_ARCADE},
    {N_("Carrots and late dodges multiply your score."), TIP_MULTIPLIER, FOR_ARCADE},
    {N_("A peach gives a life back."), TIP_PEACH, FOR_ARCADE},
    {0},
};

static const struct game_control controls[] = {
    {N_("Hop"), CONTROL_LEFT, FOR_BOTH},
    {N_("Left"), CONTROL_BUTTON1, FOR_BOTH},
    {N_("Middle"), CONTROL_BUTTON2, FOR_BOTH},
    {N_("Right"), CONTROL_BUTTON3, FOR_BOTH},
    {0},
};

static void *load(const struct section *chosen, const void *library G_GNUC_UNUSED,
                  struct problems *problems G_GNUC_UNUSED) {
    if (section_is(chosen, "rules", "classic")) {
        return g_memdup2(&rabbit_classic, sizeof(rabbit_classic));
    }
    struct rabbit_rules *rules = g_memdup2(&rabbit_arcade, sizeof(rabbit_arcade));
    if (section_is(chosen, "difficulty", "easy")) {
        rules->lives = EASY_LIVES;
    } else if (section_is(chosen, "difficulty", "hard")) {
        rules->first_stage = HARD_FIRST_STAGE;
    }
    return rules;
}

static json_t *describe_row(const struct row *row) {
    json_t *line = json_pack("{s:f, s:i}", "y", row->y, "pattern", row->pattern);
    if (row->treat != TREAT_NONE) {
        json_object_set_new(line, row->treat == TREAT_PEACH ? "peach" : "carrot",
                            json_integer(row->treat_lane));
    }
    return line;
}

static json_t *describe(const void *memory, const void *content G_GNUC_UNUSED) {
    const struct rabbit_state *state = memory;
    json_t *players = json_array();
    json_t *rows = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        json_array_append_new(players, json_pack("{s:i, s:i, s:i, s:i}", "lane", rabbit->lane,
                                                 "score", rabbit->score, "lives", rabbit->lives,
                                                 "multiplier", rabbit_multiplier(rabbit)));
    }
    for (int i = 0; i < state->row_count; i++) {
        json_array_append_new(rows, describe_row(&state->rows[i]));
    }
    return json_pack("{s:o, s:o, s:i}", "players", players, "rows", rows, "stage", state->stage);
}

static const struct game_look look = {
    .view_size = sizeof(struct rabbit_view),
    .update = rabbit_update,
    .draw = rabbit_draw,
    .field = rabbit_field,
    .field_of_player = rabbit_field_of_player,
    .paint_backdrop = rabbit_paint_backdrop,
    .paint_hero = rabbit_paint_hero,
    .paint_logo = rabbit_paint_logo,
    .paint_tip_icon = rabbit_paint_tip_icon,
};

const struct game rabbit_game = {
    .id = "rabbit",
    .title = N_("RABBIT"),
    .tagline = N_("A clever rabbit has three burrows"),
    .colour = 0xff6b4a,
    .title_tune = "rabbit/lanterns",
    .options = options,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .default_players = 1,
    .classic_takes_turns = true,
    .closing_ticks = CLOSING_TICKS,
    .load = load,
    .unload = g_free,
    .describe = describe,
    .rules = &rabbit_game_rules,
    .bot = &rabbit_bot,
    .look = &look,
};
