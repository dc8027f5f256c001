#include "games/fighter/deluxe.h"

#include <glib.h>

#include "games/fighter/ai/deluxe/bot.h"
#include "games/fighter/content/deluxe/load.h"
#include "games/fighter/content/versions.h"
#include "games/fighter/deluxe_progress.h"
#include "games/fighter/deluxe_state_line.h"
#include "games/fighter/lobby.h"
#include "games/fighter/medals.h"
#include "games/fighter/options.h"
#include "games/fighter/render/deluxe/renderer.h"
#include "games/fighter/render/menu_art.h"
#include "games/fighter/rules/deluxe/hash.h"
#include "games/fighter/rules/deluxe/rules.h"
#include "games/fighter/rules/deluxe/state.h"

static const struct game_tip tips[] = {
    {N_("Block: hold back. Add down against low blows."), TIP_BLOCK},
    {N_("Press Special alone, or with forward or down."), TIP_RISING},
    {N_("Super: back + Special, once the meter has a stock."), TIP_SUPER},
    {N_("Combo: Light, Heavy, Special."), TIP_COMBO},
    {N_("Roll through shots and out of corners."), TIP_ROLL},
    {N_("Throw a blocker: forward + Heavy, up close."), TIP_GRAB},
    {0},
};

static const struct game_control controls[] = {
    {N_("Move"), CONTROL_UP},       {N_("Light"), CONTROL_BUTTON1},
    {N_("Heavy"), CONTROL_BUTTON2}, {N_("Special"), CONTROL_BUTTON3},
    {N_("Roll"), CONTROL_BUTTON4},  {0},
};

static const struct standard_option standard_options[] = {
    {"lives", {2, 2, 2}},
    {.key = "bout"},
    {.key = "bonus"},
    {0},
};

const struct rule_set fighter_deluxe = {
    .name = "deluxe",
    .version = FIGHTER_DELUXE_VERSION,
    .modes = fighter_modes,
    .tips = tips,
    .controls = controls,
    .counts_itself_in = true,
    .closing_ticks = DELUXE_FINISH_TICKS + DELUXE_CHEER_TICKS + DELUXE_RESULT_TICKS,
    .lowest_target = 5000,
    .highest_target = 500000,
    .load = fighter_deluxe_load,
    .unload = g_free,
    .hash_used_content = fighter_deluxe_hash_used_content,
    .has_owner_content = fighter_deluxe_has_owner_content,
    .continue_options = fighter_deluxe_continue_options,
    .describe = fighter_deluxe_describe,
    .progress = fighter_deluxe_progress,
    .choose_stage = fighter_deluxe_choose_stage,
    .features = fighter_deluxe_features,
    .standard_options = standard_options,
    .medals = fighter_medals,
    .buttons_move = true,
    .rules = &fighter_deluxe_rules,
    .bot = &fighter_deluxe_bot,
    .opponent = &fighter_deluxe_opponent,
    .renderer = &fighter_deluxe_renderer,
    .lobby = &fighter_deluxe_lobby,
};
