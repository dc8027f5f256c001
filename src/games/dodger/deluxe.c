#include "games/dodger/deluxe.h"

#include <glib.h>

#include "games/dodger/ai/deluxe/bot.h"
#include "games/dodger/content/deluxe/load.h"
#include "games/dodger/deluxe_progress.h"
#include "games/dodger/medals.h"
#include "games/dodger/options.h"
#include "games/dodger/render/art/menu_art.h"
#include "games/dodger/render/deluxe/renderer.h"
#include "games/dodger/rules/deluxe/rules.h"
#include "games/dodger/rules/deluxe/state.h"

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {0},
};

static const struct game_tip tips[] = {
    {N_("Fly through a gate to blow it up. Its ends kill."), TIP_GATE},
    {N_("Herd the swarm close first. Big blasts pay most."), TIP_SWARM},
    {N_("Each shard adds one to your multiplier."), TIP_SHARDS},
    {N_("Two players: touch, then stretch the beam."), TIP_BEAM},
    {0},
};

static const struct game_control controls[] = {
    {N_("Move"), CONTROL_UP},
    {N_("Nova"), CONTROL_BUTTON1},
    {0},
};

static void choose_stage(void *options, int stage) {
    ((struct dodger_options *)options)->wave = stage;
}

static bool continue_options(const void *memory, const void *content, void *options) {
    (void)content;
    const struct deluxe_state *state = memory;
    choose_stage(options, state->wave);
    return state->over && !state->cleared;
}

static int clock_ticks(const void *memory) {
    return ((const struct deluxe_state *)memory)->ticks;
}

static const struct standard_option standard_options[] = {
    {"lives", {3, 3, 3}},
    {.key = "wave"},
    {0},
};

const struct rule_set dodger_deluxe = {
    .name = "deluxe",
    .version = DODGER_DELUXE_VERSION,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .counts_itself_in = true,
    .can_be_joined = true,
    .closing_ticks = 130,
    .lowest_target = 20000,
    .highest_target = 25000000,
    .load = dodger_deluxe_load,
    .unload = g_free,
    .hash_used_content = dodger_deluxe_hash_content,
    .continue_options = continue_options,
    .describe = dodger_deluxe_describe,
    .clock_ticks = clock_ticks,
    .progress = dodger_deluxe_progress,
    .choose_stage = choose_stage,
    .features = dodger_deluxe_features,
    .standard_options = standard_options,
    .medals = dodger_medals,
    .rules = &dodger_deluxe_rules,
    .bot = &dodger_deluxe_bot,
    .renderer = &dodger_deluxe_renderer,
};
