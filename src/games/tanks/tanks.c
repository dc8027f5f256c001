// Describes tanks to the rest of the program.
#include <glib.h>

#include "games/tanks/ai/bot.h"
#include "games/tanks/ai/opponent.h"
#include "games/tanks/content/library.h"
#include "games/tanks/content/load.h"
#include "games/tanks/deluxe.h"
#include "games/tanks/lobby.h"
#include "games/tanks/options.h"
#include "games/tanks/render/art/menu_art.h"
#include "games/tanks/render/palette.h"
#include "games/tanks/render/renderer.h"
#include "games/tanks/rules/deluxe/content.h"
#include "games/tanks/rules/hash.h"
#include "games/tanks/rules/invariants.h"
#include "games/tanks/rules/rules.h"
#include "games/tanks/rules/state.h"
#include "games/tanks/state_line.h"

// These are in the order of enum tanks_mode.
static const char *const mode_names[] = {"auto", "duel", "flag", NULL};

static const struct setting options[] = {
    DELUXE_RULES_OPTION,
    DIFFICULTY_OPTION("How well the computer plays: easy, normal or hard."),
    {"map", TEXT_FIELD(struct tanks_options, map), "auto",
     .help = "The map that the choice starts on. auto is open in classic, and otherwise any."},
    {"mode", CHOICE_FIELD(struct tanks_options, mode), "auto", .choices = mode_names,
     .help =
         "For sim, and for demos outside deluxe: duel, flag, or auto, which prefers the campaign."},
    {"flags", NUMBER_FIELD(struct tanks_options, flags), "1", .min = 1, .max = 5,
     .help = "How many flags win a flag match, 1 to 5."},
    {"stage", NUMBER_FIELD(struct tanks_options, stage), "1", .min = 1, .max = BATTLE_STAGES,
     .help = "The stage that the campaign starts at, 1 to 12, or to 10 in arcade."},
    LIVES_OPTION(5, "The tanks that a player has in the deluxe campaign, 1 to 5. auto is 3."),
    CONTINUES_OPTION,
    {0},
};

static const struct game_mode arcade_modes[] = {
    {N_("1 player campaign"), 1, .set_options = tanks_choose_campaign, .open_to_challenge = true},
    {N_("1 player duel"), 1, .set_options = tanks_choose_duel, .open_to_challenge = true},
    {N_("2 player duel"), 2, .set_options = tanks_choose_duel},
    {N_("1 player flag match"), 1, .set_options = tanks_choose_flag_match},
    {N_("2 player flag match"), 2, .set_options = tanks_choose_flag_match},
    {0},
};

static const struct game_mode classic_modes[] = {
    {N_("1 player duel"), 1, .set_options = tanks_choose_duel, .open_to_challenge = true},
    {N_("2 player duel"), 2, .set_options = tanks_choose_duel},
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

static const struct game_rules rules = {
    .state_size = sizeof(struct tanks_state),
    .start = tanks_start,
    .step = tanks_step_with_opponent,
    .status = tanks_status,
    .hash = tanks_hash_state,
    .check_invariants = tanks_check_invariants,
};

static const struct rule_set arcade = {
    .name = "arcade",
    .version = TANKS_ARCADE_VERSIONS,
    .modes = arcade_modes,
    .tips = arcade_tips,
    .controls = controls,
    .closing_ticks = 130,
    .lowest_target = 3000,
    .highest_target = 35000,
    .standard_options = (const struct standard_option[]){{.key = "stage"}, {0}},
    .load = tanks_load_arcade,
    .unload = g_free,
    .hash_used_content = tanks_hash_used_content,
    .hash_loaded_content = tanks_hash_loaded_content,
    .has_owner_content = tanks_has_owner_content,
    .continue_options = tanks_continue_options,
    .describe = tanks_describe,
    .rules = &rules,
    .bot = &tanks_bot,
    .renderer = &tanks_renderer,
    .lobby = &tanks_lobby,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = TANKS_CLASSIC_VERSIONS,
    .modes = classic_modes,
    .tips = classic_tips,
    .controls = controls,
    .closing_ticks = 130,
    .lowest_target = 1,
    .highest_target = 10,
    .load = tanks_load_classic,
    .unload = g_free,
    .hash_used_content = tanks_hash_used_content,
    .hash_loaded_content = tanks_hash_loaded_content,
    .has_owner_content = tanks_has_owner_content,
    .continue_options = tanks_continue_options,
    .describe = tanks_describe,
    .rules = &rules,
    .bot = &tanks_bot,
    .renderer = &tanks_renderer,
    .lobby = &tanks_lobby,
};

const struct game tanks_game = {
    .id = "tanks",
    .title = N_("TANKS"),
    .tagline = N_("Steel under the desert moon"),
    .colour = TANKS_COLOUR,
    .title_tune = "tanks/march",
    .art = &tanks_menu_art,
    .default_players = 2,
    .options = options,
    .options_size = sizeof(struct tanks_options),
    .open_library = tanks_open_library,
    .close_library = tanks_close_library,
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, &tanks_deluxe, NULL},
};
