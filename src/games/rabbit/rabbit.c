#include "games/rabbit/rabbit.h"

#include <glib.h>

#include "games/rabbit/ai/bot.h"
#include "games/rabbit/deluxe.h"
#include "games/rabbit/load.h"
#include "games/rabbit/options.h"
#include "games/rabbit/render/art/menu_art.h"
#include "games/rabbit/render/palette.h"
#include "games/rabbit/render/renderer.h"
#include "games/rabbit/rules/rules.h"
#include "games/rabbit/rules/state.h"
#include "games/rabbit/state_line.h"

static const struct setting options[] = {
    DELUXE_RULES_OPTION,
    DIFFICULTY_OPTION("easy gives five lives, and normal three. hard has fewer rests in deluxe, "
                      "and starts at stage 5 in arcade."),
    {"mode", CHOICE_FIELD(struct rabbit_options, mode), "together",
     .help = "In deluxe, how two players play if the title page does not ask: together or duel.",
     .choices = (const char *const[]){"together", "duel", NULL}},
    {"stage", NUMBER_FIELD(struct rabbit_options, stage), "1",
     .help = "In deluxe, the stage that a game starts at, from 1 to 8.", .min = 1,
     .max = RABBIT_STAGES},
    LIVES_OPTION(5, "In deluxe, the lives at the start, 1 to 5. auto follows the difficulty."),
    CONTINUES_OPTION,
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Pop up where no hammer falls."), TIP_HAMMER},
    {N_("Grab a carrot, then get out fast."), TIP_CARROT},
    {N_("Carrots and late dodges multiply your score."), TIP_MULTIPLIER},
    {N_("A peach gives a life back."), TIP_PEACH},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("Pop up where no hammer falls."), TIP_HAMMER},
    {N_("Each row that passes is a point."), TIP_GLAD},
    {N_("One hit ends the game."), TIP_DAZED},
    {0},
};

static const struct game_control controls[] = {
    {N_("Hop"), CONTROL_LEFT},
    {N_("Left"), CONTROL_BUTTON1},
    {N_("Middle"), CONTROL_BUTTON2},
    {N_("Right"), CONTROL_BUTTON3},
    {0},
};

static const struct rule_set arcade = {
    .name = "arcade",
    .version = RABBIT_ARCADE_VERSION,
    .modes = modes,
    .tips = arcade_tips,
    .controls = controls,
    .buttons_move = true,
    .closing_ticks = CLOSING_TICKS,
    .lowest_target = 1000,
    .highest_target = 80000,
    .load = rabbit_load_arcade,
    .unload = g_free,
    .describe = rabbit_describe,
    .rules = &rabbit_rules,
    .bot = &rabbit_bot,
    .renderer = &rabbit_renderer,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = RABBIT_CLASSIC_VERSION,
    .modes = modes,
    .tips = classic_tips,
    .controls = controls,
    .takes_turns = true,
    .buttons_move = true,
    .closing_ticks = CLOSING_TICKS,
    .lowest_target = 10,
    .highest_target = 400,
    .load = rabbit_load_classic,
    .unload = g_free,
    .describe = rabbit_describe,
    .rules = &rabbit_rules,
    .bot = &rabbit_bot,
    .renderer = &rabbit_renderer,
};

const struct game rabbit_game = {
    .id = "rabbit",
    .title = N_("RABBIT"),
    .tagline = N_("A clever rabbit has three burrows"),
    .colour = RABBIT_COLOUR,
    .title_tune = "rabbit/lanterns",
    .art = &rabbit_menu_art,
    .default_players = 1,
    .options = options,
    .options_size = sizeof(struct rabbit_options),
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, &rabbit_deluxe, NULL},
};
