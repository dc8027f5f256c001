#include "games/fighter/deluxe.h"

#include <glib.h>

#include "games/fighter/ai/deluxe/bot.h"
#include "games/fighter/content/deluxe/load.h"
#include "games/fighter/content/versions.h"
#include "games/fighter/deluxe_help.h"
#include "games/fighter/deluxe_progress.h"
#include "games/fighter/deluxe_state_line.h"
#include "games/fighter/lobby.h"
#include "games/fighter/medals.h"
#include "games/fighter/options.h"
#include "games/fighter/render/deluxe/renderer.h"
#include "games/fighter/rules/deluxe/hash.h"
#include "games/fighter/rules/deluxe/rules.h"
#include "games/fighter/rules/deluxe/state.h"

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
    .tips = fighter_deluxe_tips,
    .controls = fighter_deluxe_controls,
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
