#include "games/fighter/deluxe.h"

#include "games/fighter/ai/deluxe/bot.h"
#include "games/fighter/content/deluxe/load.h"
#include "games/fighter/content/versions.h"
#include "games/fighter/deluxe_progress.h"
#include "games/fighter/deluxe_state_line.h"
#include "games/fighter/lobby.h"
#include "games/fighter/options.h"
#include "games/fighter/rules/deluxe/hash.h"
#include "games/fighter/rules/deluxe/rules.h"
#include "games/fighter/rules/deluxe/state.h"

static void update_nothing(const struct scene *scene, const struct events *events) {
    (void)scene;
    (void)events;
}

static void draw_nothing(const struct scene *scene, const struct canvas *canvas) {
    (void)scene;
    (void)canvas;
}

static struct rect whole_field(double width) {
    return (struct rect){0, 0, width, FIELD_HEIGHT};
}

static const struct game_renderer blank = {1, update_nothing, draw_nothing, .field = whole_field};

const struct rule_set fighter_deluxe = {
    .name = "deluxe",
    .version = FIGHTER_DELUXE_VERSION,
    .modes = fighter_modes,
    .tips = (const struct game_tip[]){{0}},
    .controls = (const struct game_control[]){{0}},
    .counts_itself_in = true,
    .closing_ticks = DELUXE_FINISH_TICKS + DELUXE_CHEER_TICKS + DELUXE_RESULT_TICKS,
    .load = fighter_deluxe_load,
    .unload = g_free,
    .hash_used_content = fighter_deluxe_hash_used_content,
    .has_owner_content = fighter_deluxe_has_owner_content,
    .continue_options = fighter_deluxe_continue_options,
    .describe = fighter_deluxe_describe,
    .progress = fighter_deluxe_progress,
    .choose_stage = fighter_deluxe_choose_stage,
    .features = fighter_deluxe_features,
    .rules = &fighter_deluxe_rules,
    .bot = &fighter_deluxe_bot,
    .opponent = &fighter_deluxe_opponent,
    .renderer = &blank,
    .lobby = &fighter_lobby,
};
