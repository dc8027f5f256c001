#include "games/dodger/dodger.h"

#include <glib.h>

#include "games/dodger/ai/bot.h"
#include "games/dodger/deluxe.h"
#include "games/dodger/load.h"
#include "games/dodger/options.h"
#include "games/dodger/render/art/menu_art.h"
#include "games/dodger/render/palette.h"
#include "games/dodger/render/renderer.h"
#include "games/dodger/rules/deluxe/content.h"
#include "games/dodger/rules/rules.h"
#include "games/dodger/rules/state.h"
#include "games/dodger/state_line.h"

enum {
    CLOSING_TICKS = 90
};

static const struct setting options[] = {
    DELUXE_RULES_OPTION,
    DIFFICULTY_OPTION("easy, normal or hard: how thick and fast the storm is. Classic ignores it."),
    {"pointer_speed", NUMBER_FIELD(struct dodger_options, pointer_speed), "100", .min = 10,
     .max = 500, .help = "How far a trackball or mouse moves the dot, in per cent: 10 to 500."},
    {"wave", NUMBER_FIELD(struct dodger_options, wave), "1", .min = 1, .max = DELUXE_WAVES,
     .help = "The wave at which deluxe starts: 1 to 10."},
    LIVES_OPTION(5, "The lives at the start in deluxe: 1 to 5. auto is 3."),
    CONTINUES_OPTION,
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Dodge the storm. You have three lives."), TIP_DOTS},
    {N_("Skim past dots for up to eight times the points."), TIP_GRAZE},
    {N_("Skimming charges the nova, which clears the sky."), TIP_NOVA},
    {N_("Catch a shield, slow time or shrink."), TIP_PICKUPS},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("One touch of a red dot ends the game. So does the edge."), TIP_DOTS},
    {N_("Time scores, and so does moving."), TIP_MOVE},
    {N_("A green dot is a shield. Ram red dots with it."), TIP_GREEN_DOT},
    {0},
};

static const struct game_control arcade_controls[] = {
    {N_("Move"), CONTROL_UP},
    {N_("Nova"), CONTROL_BUTTON1},
    {0},
};

static const struct game_control classic_controls[] = {
    {N_("Move"), CONTROL_UP},
    {0},
};

static int clock_ticks(const void *memory) {
    return ((const struct dodger_state *)memory)->ticks;
}

static const struct rule_set arcade = {
    .name = "arcade",
    .version = DODGER_ARCADE_VERSION,
    .modes = modes,
    .tips = arcade_tips,
    .controls = arcade_controls,
    .closing_ticks = CLOSING_TICKS,
    .lowest_target = 1000,
    .highest_target = 45000,
    .load = dodger_load_arcade,
    .unload = g_free,
    .describe = dodger_describe,
    .clock_ticks = clock_ticks,
    .rules = &dodger_rules,
    .bot = &dodger_bot,
    .renderer = &dodger_renderer,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = DODGER_CLASSIC_VERSION,
    .modes = modes,
    .tips = classic_tips,
    .controls = classic_controls,
    .takes_turns = true,
    .closing_ticks = CLOSING_TICKS,
    .lowest_target = 300,
    .highest_target = 15000,
    .load = dodger_load_classic,
    .unload = g_free,
    .describe = dodger_describe,
    .clock_ticks = clock_ticks,
    .rules = &dodger_rules,
    .bot = &dodger_bot,
    .renderer = &dodger_renderer,
};

const struct game dodger_game = {
    .id = "dodger",
    .title = N_("DODGER"),
    .tagline = N_("One small spark in a very big storm"),
    .colour = DODGER_COLOUR,
    .title_tune = "dodger/idle",
    .art = &dodger_menu_art,
    .default_players = 1,
    .options = options,
    .options_size = sizeof(struct dodger_options),
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, &dodger_deluxe, NULL},
};
