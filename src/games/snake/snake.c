// Describes snake to the cabinet: its options, modes, tips and rule sets.
#include <glib.h>

#include "games/snake/ai/bot.h"
#include "games/snake/content/deluxe/load.h"
#include "games/snake/deluxe.h"
#include "games/snake/options.h"
#include "games/snake/render/art/menu_art.h"
#include "games/snake/render/palette.h"
#include "games/snake/render/renderer.h"
#include "games/snake/rules/rules.h"
#include "games/snake/state_line.h"
#include "games/snake/versions.h"

static const struct setting options[] = {
    DELUXE_RULES_OPTION,
    {"length", NUMBER_FIELD(struct snake_options, length), "auto", .min = 1, .max = SNAKE_COLUMNS,
     .help = "The length at the start, 1 to 40. auto is 12, or 6 in arcade and 13 in classic."},
    DIFFICULTY_OPTION("Deluxe: easy, normal or hard."),
    {"stage", NUMBER_FIELD(struct snake_options, stage), "1", .min = 1, .max = SNAKE_STAGES,
     .help = "Deluxe: the first stage, 1 to 14."},
    {"mode", CHOICE_FIELD(struct snake_options, mode), "together",
     .choices = (const char *const[]){"together", "duel", NULL},
     .help = "Deluxe, for two players: together or duel. The title page chooses this."},
    LIVES_OPTION(5, "Deluxe: the lives at the start, 1 to 5. auto is 3, or 4 on easy."),
    CONTINUES_OPTION,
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

static void *load(const struct snake_tuning *version, const struct snake_options *chosen) {
    struct snake_tuning *tuning = g_memdup2(version, sizeof(*version));
    tuning->length = chosen->length ? chosen->length : tuning->length;
    return tuning;
}

static void *load_arcade(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return load(&snake_arcade_versions[request->version - 1], request->options);
}

static void *load_classic(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return load(&snake_classic_versions[request->version - 1], request->options);
}

static const struct rule_set arcade = {
    .name = "arcade",
    .version = SNAKE_ARCADE_VERSION,
    .modes = arcade_modes,
    .tips = arcade_tips,
    .controls = arcade_controls,
    .closing_ticks = 90,
    .lowest_target = 300,
    .highest_target = 4000,
    .standard_options = (const struct standard_option[]){{"length", {6, 6, 6}}, {0}},
    .load = load_arcade,
    .unload = g_free,
    .describe = snake_describe,
    .has_one_top_ten = true,
    .rules = &snake_rules,
    .bot = &snake_bot,
    .renderer = &snake_renderer,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = SNAKE_CLASSIC_VERSION,
    .modes = classic_modes,
    .tips = classic_tips,
    .controls = classic_controls,
    .takes_turns = true,
    .closing_ticks = 90,
    .lowest_target = 15,
    .highest_target = 150,
    .standard_options = (const struct standard_option[]){{"length", {13, 13, 13}}, {0}},
    .load = load_classic,
    .unload = g_free,
    .describe = snake_describe,
    .has_one_top_ten = true,
    .rules = &snake_rules,
    .bot = &snake_bot,
    .renderer = &snake_renderer,
};

const struct game snake_game = {
    .id = "snake",
    .title = N_("SNAKE"),
    .tagline = N_("A midnight feast in the garden"),
    .colour = SNAKE_ACCENT,
    .title_tune = "snake/garden",
    .art = &snake_menu_art,
    .default_players = 1,
    .options = options,
    .options_size = sizeof(struct snake_options),
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, &snake_deluxe, NULL},
};
