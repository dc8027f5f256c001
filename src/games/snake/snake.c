#include <glib.h>

#include "games/snake/render/render.h"

static const struct setting options[] = {
    GAME_RULES_OPTION,
    {"length", SETTING_NUMBER, "auto", .min = 1, .max = SNAKE_COLUMNS,
     .help = "The snake's length at the start, 1 to 40. auto is 13 in classic and 6 in arcade."},
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {N_("Against the computer"), .people = 1, .against_computer = true, .offered = FOR_ARCADE},
    {0},
};

static const struct game_tip tips[] = {
    {N_("Eat to grow. Each bite is a point."), TIP_BERRY, FOR_CLASSIC},
    {N_("Eat fruit in quick succession for up to five times the points."), TIP_FRUIT, FOR_ARCADE},
    {N_("Star fruit is worth up to 200, and soon gone."), TIP_BONUS, FOR_ARCADE},
    {N_("Keep off the fence, the stones and every snake."), TIP_STONE, FOR_ARCADE},
    {N_("Keep off the fence and your own body."), TIP_CRASH, FOR_CLASSIC},
    {0},
};

static const struct game_control controls[] = {
    {N_("Steer"), CONTROL_UP, FOR_BOTH},
    {N_("Dash"), CONTROL_BUTTON1, FOR_ARCADE},
    {0},
};

static void *load(const struct section *chosen, const void *library, struct problems *problems) {
    (void)library;
    (void)problems;
    bool classic = section_is(chosen, "rules", "classic");
    struct snake_rules *rules = g_memdup2(classic ? &snake_classic : &snake_arcade, sizeof(*rules));
    if (!section_is(chosen, "length", "auto")) {
        rules->length = section_number(chosen, "length");
    }
    return rules;
}

static json_t *describe_cell(struct cell cell) {
    return json_pack("[i, i]", cell.x, cell.y);
}

static json_t *describe(const void *memory, const void *content) {
    (void)content;
    const struct snake_state *state = memory;
    json_t *players = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct snake *snake = &state->snakes[player];
        json_t *body = json_array();
        for (int i = 0; i < snake->length; i++) {
            json_array_append_new(body, describe_cell(snake->body[i]));
        }
        json_array_append_new(players,
                              json_pack("{s:o, s:i}", "body", body, "score", snake->score));
    }
    return json_pack("{s:o, s:o, s:o, s:i}", "players", players, "food", describe_cell(state->food),
                     "bonus", state->bonus_left > 0 ? describe_cell(state->bonus) : json_null(),
                     "level", state->level);
}

static const struct game_look look = {
    .view_size = sizeof(struct snake_view),
    .update = snake_update,
    .draw = snake_draw,
    .field = snake_field,
    .paint_backdrop = snake_paint_garden,
    .paint_hero = snake_paint_hero,
    .paint_tip_icon = snake_paint_tip_icon,
};

const struct game snake_game = {
    .id = "snake",
    .title = N_("SNAKE"),
    .tagline = N_("A midnight feast in the garden"),
    .colour = 0x7be65c,
    .title_tune = "snake/garden",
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
    .rules = &snake_game_rules,
    .bot = &snake_bot,
    .look = &look,
};
