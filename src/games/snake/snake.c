// Describes snake to the cabinet: its options, modes, tips and rule sets.
#include <glib.h>

#include "games/snake/ai/bot.h"
#include "games/snake/options.h"
#include "games/snake/render/art.h"
#include "games/snake/render/palette.h"
#include "games/snake/render/renderer.h"
#include "games/snake/rules/rules.h"

static const struct setting options[] = {
    ARCADE_OR_CLASSIC_OPTION,
    {"length", NUMBER_FIELD(struct snake_options, length), "auto", .min = 1, .max = SNAKE_COLUMNS,
     .help = "The snake's length at the start, 1 to 40. auto is 13 in classic and 6 in arcade."},
    {0},
};

static const struct game_mode arcade_modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {N_("Against the computer"), .people = 1, .against_computer = true},
    {0},
};

static const struct game_mode classic_modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Eat fruit in quick succession for up to five times the points."), TIP_FRUIT},
    {N_("Star fruit is worth up to 200, and soon gone."), TIP_BONUS},
    {N_("Keep off the fence, the stones and every snake."), TIP_STONE},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("Eat to grow. Each bite is a point."), TIP_BERRY},
    {N_("Keep off the fence and your own body."), TIP_CRASH},
    {0},
};

static const struct game_control arcade_controls[] = {
    {N_("Steer"), CONTROL_UP},
    {N_("Dash"), CONTROL_BUTTON1},
    {0},
};

static const struct game_control classic_controls[] = {
    {N_("Steer"), CONTROL_UP},
    {0},
};

static void *load(const struct snake_rules *figures, const struct snake_options *chosen) {
    struct snake_rules *rules = g_memdup2(figures, sizeof(*figures));
    rules->length = chosen->length ? chosen->length : rules->length;
    return rules;
}

static void *load_arcade(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return load(&snake_arcade, request->options);
}

static void *load_classic(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return load(&snake_classic, request->options);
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

static const struct rule_set arcade = {
    .name = "arcade",
    .version = 1,
    .modes = arcade_modes,
    .tips = arcade_tips,
    .controls = arcade_controls,
    .closing_ticks = 90,
    .load = load_arcade,
    .unload = g_free,
    .describe = describe,
    .rules = &snake_game_rules,
    .bot = &snake_bot,
    .renderer = &snake_renderer,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = 1,
    .modes = classic_modes,
    .tips = classic_tips,
    .controls = classic_controls,
    .takes_turns = true,
    .closing_ticks = 90,
    .load = load_classic,
    .unload = g_free,
    .describe = describe,
    .rules = &snake_game_rules,
    .bot = &snake_bot,
    .renderer = &snake_renderer,
};

const struct game snake_game = {
    .id = "snake",
    .title = N_("SNAKE"),
    .tagline = N_("A midnight feast in the garden"),
    .colour = SNAKE_ACCENT,
    .title_tune = "snake/garden",
    .art = &snake_art,
    .default_players = 1,
    .options = options,
    .options_size = sizeof(struct snake_options),
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, NULL},
};
