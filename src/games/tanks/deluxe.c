#include "games/tanks/deluxe.h"

#include <glib.h>

#include "games/tanks/ai/deluxe/bot.h"
#include "games/tanks/content/deluxe/load.h"
#include "games/tanks/content/deluxe/versions.h"
#include "games/tanks/deluxe_report.h"
#include "games/tanks/lobby.h"
#include "games/tanks/medals.h"
#include "games/tanks/options.h"
#include "games/tanks/render/art/menu_art.h"
#include "games/tanks/render/deluxe/renderer.h"
#include "games/tanks/rules/deluxe/rules.h"

// A named map would turn the campaign into a duel.
static void choose_campaign(void *memory) {
    struct tanks_options *options = memory;
    options->mode = MODE_AUTO;
    g_strlcpy(options->map, "auto", sizeof(options->map));
}

static void choose_stage(void *options, int stage) {
    choose_campaign(options);
    ((struct tanks_options *)options)->stage = stage;
}

static bool continue_options(const void *memory, const void *content, void *options) {
    (void)content;
    const struct battle_state *state = memory;
    if (state->mode != BATTLE_CAMPAIGN || state->cleared) {
        return false;
    }
    choose_stage(options, state->stage + 1);
    return true;
}

static const struct game_mode modes[] = {
    {N_("1 player campaign"), 1, .set_options = choose_campaign},
    {N_("2 player campaign"), 2, .set_options = choose_campaign},
    {N_("1 player duel"), 1, .set_options = tanks_choose_duel, .open_to_challenge = true},
    {N_("2 player duel"), 2, .set_options = tanks_choose_duel},
    {N_("1 player flag match"), 1, .set_options = tanks_choose_flag_match,
     .open_to_challenge = true},
    {N_("2 player flag match"), 2, .set_options = tanks_choose_flag_match},
    {0},
};

static const struct game_tip tips[] = {
    {N_("Defend the beacon."), TIP_BEACON},
    {N_("A red line means a shot."), TIP_AIM},
    {N_("Close kills score double."), TIP_MEDAL},
    {N_("Glowing tanks carry power-ups."), TIP_GUN},
    {N_("Shells break wood, not iron."), TIP_WALLS},
    {N_("Flag match: bring theirs home."), TIP_FLAG},
    {0},
};

static const struct game_control controls[] = {
    {N_("Drive"), CONTROL_UP},
    {N_("Fire"), CONTROL_BUTTON1},
    {N_("Hold turret"), CONTROL_BUTTON2},
    {0},
};

static const struct standard_option standard_options[] = {
    {"lives", {3, 3, 3}},
    {.key = "stage"},
    {0},
};

const struct rule_set tanks_deluxe = {
    .name = "deluxe",
    .version = BATTLE_VERSIONS,
    .modes = modes,
    .tips = tips,
    .controls = controls,
    .counts_itself_in = true,
    .can_be_joined = true,
    .closing_ticks = 160,
    .lowest_target = 10000,
    .highest_target = 350000,
    .load = battle_load,
    .unload = g_free,
    .hash_used_content = battle_hash_used_content,
    .has_owner_content = battle_has_owner_content,
    .continue_options = continue_options,
    .describe = battle_describe,
    .progress = battle_progress,
    .choose_stage = choose_stage,
    .features = battle_features,
    .standard_options = standard_options,
    .medals = tanks_medals,
    .rules = &battle_rules,
    .bot = &battle_bot,
    .opponent = &battle_bot,
    .renderer = &battle_renderer,
    .lobby = &tanks_lobby,
};
