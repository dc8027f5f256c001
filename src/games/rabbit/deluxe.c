#include "games/rabbit/deluxe.h"

#include <glib.h>

#include "games/rabbit/ai/deluxe/bot.h"
#include "games/rabbit/content/deluxe/load.h"
#include "games/rabbit/deluxe_report.h"
#include "games/rabbit/medals.h"
#include "games/rabbit/options.h"
#include "games/rabbit/render/art/menu_art.h"
#include "games/rabbit/render/deluxe/renderer.h"
#include "games/rabbit/rules/deluxe/rules.h"
#include "games/rabbit/rules/deluxe/state.h"

static void choose_together(void *options) {
    ((struct rabbit_options *)options)->mode = RABBIT_TOGETHER;
}

static void choose_duel(void *options) {
    ((struct rabbit_options *)options)->mode = RABBIT_DUEL;
}

static void choose_stage(void *options, int stage) {
    ((struct rabbit_options *)options)->stage = stage;
}

static bool continue_options(const void *memory, const void *content, void *options) {
    const struct rabbit_deluxe_state *state = memory;
    if (state->duel || state->cleared) {
        return false;
    }
    choose_together(options);
    choose_stage(options, rabbit_round(state, content)->stage);
    return true;
}

static void hash_used_content(const void *content, const void *first_state, struct hash *hash) {
    (void)first_state;
    hash_int(hash, (int64_t)((const struct rabbit_deluxe_content *)content)->script.hash);
}

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2, .set_options = choose_together},
    {N_("Hammer duel"), .people = 2, .set_options = choose_duel},
    {0},
};

static const struct game_tip tips[] = {
    {N_("Pop up where no hammer falls."), TIP_HAMMER},
    {N_("Grab a carrot, then get out fast."), TIP_CARROT},
    {N_("Push up to throw it at the tiger."), TIP_TIGER},
    {N_("Dodge late, on the beat, to multiply your score."), TIP_MULTIPLIER},
    {0},
};

static const struct game_control controls[] = {
    {N_("Hop, or up to throw"), CONTROL_LEFT},
    {N_("Left"), CONTROL_BUTTON1},
    {N_("Middle"), CONTROL_BUTTON2},
    {N_("Right"), CONTROL_BUTTON3},
    {0},
};

static const struct standard_option standard_options[] = {
    {"lives", {5, 3, 3}},
    {.key = "stage"},
    {0},
};

const struct rule_set rabbit_deluxe = {
    .name = "deluxe",
    .version = RABBIT_DELUXE_VERSION,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .counts_itself_in = true,
    .can_be_joined = true,
    .closing_ticks = DELUXE_CLOSING_TICKS,
    .lowest_target = 3000,
    .highest_target = 500000,
    .load = rabbit_load_deluxe,
    .unload = g_free,
    .hash_used_content = hash_used_content,
    .continue_options = continue_options,
    .describe = rabbit_deluxe_describe,
    .progress = rabbit_deluxe_progress,
    .choose_stage = choose_stage,
    .features = rabbit_deluxe_features,
    .standard_options = standard_options,
    .medals = rabbit_medals,
    .buttons_move = true,
    .rules = &rabbit_deluxe_rules,
    .bot = &rabbit_deluxe_bot,
    .renderer = &rabbit_deluxe_renderer,
};
