#include "games/snake/deluxe.h"

#include <glib.h>

#include "games/snake/ai/deluxe/bot.h"
#include "games/snake/content/deluxe/load.h"
#include "games/snake/medals.h"
#include "games/snake/options.h"
#include "games/snake/progress.h"
#include "games/snake/render/art/menu_art.h"
#include "games/snake/render/deluxe/renderer.h"
#include "games/snake/rules/deluxe/rules.h"
#include "games/snake/rules/deluxe/state.h"
#include "games/snake/state_line.h"

static void choose_together(void *options) {
    ((struct snake_options *)options)->mode = SNAKE_MODE_TOGETHER;
}

static void choose_duel(void *options) {
    ((struct snake_options *)options)->mode = SNAKE_MODE_DUEL;
}

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1, .set_options = choose_together},
    {N_("2 players"), .people = 2, .set_options = choose_together},
    {N_("2 player duel"), .people = 2, .set_options = choose_duel},
    {N_("1 player duel"), .people = 1, .against_computer = true, .set_options = choose_duel},
    {0},
};

static const struct game_tip tips[] = {
    {N_("Clear the berries from one half, and a fruit regrows it."), TIP_TRAIL},
    {N_("Close a loop round beetles. Each is worth twice the last."), TIP_LOOP},
    {N_("About to crash? Dash through, at the cost of some tail."), TIP_DASH},
    {0},
};

static const struct game_control controls[] = {
    {N_("Steer"), CONTROL_UP},
    {N_("Dash"), CONTROL_BUTTON1},
    {0},
};

static void choose_stage(void *options, int stage) {
    ((struct snake_options *)options)->stage = CLAMP(stage, 1, SNAKE_STAGES);
    choose_together(options);
}

static bool continue_options(const void *memory, const void *content, void *options) {
    (void)content;
    const struct maze_state *state = memory;
    if (state->duel || state->phase != PHASE_OVER) {
        return false;
    }
    choose_stage(options, state->stage + 1);
    return true;
}

static const struct standard_option standard_options[] = {
    {"lives", {4, 3, 3}},
    {"length", {12, 12, 12}},
    {.key = "stage"},
    {0},
};

const struct rule_set snake_deluxe = {
    .name = "deluxe",
    .version = SNAKE_DELUXE_VERSION,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .counts_itself_in = true,
    .can_be_joined = true,
    .closing_ticks = 120,
    .lowest_target = 10000,
    .highest_target = 1000000,
    .load = snake_load_deluxe,
    .unload = g_free,
    .hash_used_content = snake_hash_stages,
    .continue_options = continue_options,
    .describe = snake_describe_deluxe,
    .progress = snake_progress,
    .choose_stage = choose_stage,
    .features = snake_features,
    .standard_options = standard_options,
    .medals = snake_medals,
    .rules = &snake_deluxe_rules,
    .bot = &snake_deluxe_bot,
    .renderer = &snake_deluxe_renderer,
};
