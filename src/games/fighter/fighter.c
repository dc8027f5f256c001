// Describes the fighter to the rest of the program.
#include <glib.h>

#include "games/fighter/ai/bot.h"
#include "games/fighter/content/library.h"
#include "games/fighter/content/load.h"
#include "games/fighter/deluxe.h"
#include "games/fighter/lobby.h"
#include "games/fighter/options.h"
#include "games/fighter/render/menu_art.h"
#include "games/fighter/render/palette.h"
#include "games/fighter/render/renderer.h"
#include "games/fighter/rules/deluxe/content.h"
#include "games/fighter/rules/hash.h"
#include "games/fighter/rules/rules.h"
#include "games/fighter/state_line.h"

static const struct setting options[] = {
    DELUXE_RULES_OPTION,
    DIFFICULTY_OPTION("How well the computer fights: easy, normal or hard."),
    {"fighter1", TEXT_FIELD(struct fighter_options, fighters[0]), "auto",
     .help = "Where each player's choice starts: koji, mira, oskar, wen or a pack's folder."},
    {"fighter2", TEXT_FIELD(struct fighter_options, fighters[1]), "auto", .help = NULL},
    {"stage", CHOICE_FIELD(struct fighter_options, stage), "auto",
     .choices =
         (const char *const[]){"auto", "market", "harbour", "roofs", "temple", "tower", NULL},
     .help = "market, harbour or roofs, or in deluxe temple or tower. auto varies it."},
    {"bout", NUMBER_FIELD(struct fighter_options, bout), "1", .min = 1, .max = DELUXE_BOUT_COUNT,
     .help = "The bout at which the ladder starts, 1 to 4, or 5 in deluxe. A continue sets it."},
    {"bonus", SWITCH_FIELD(struct fighter_options, bonus), "no",
     .help = "The deluxe ladder starts at its bonus round."},
    {"practice", SWITCH_FIELD(struct fighter_options, practice), "no",
     .help = "No clock and no knock-out, with boxes and inputs shown. The title page sets it."},
    LIVES_OPTION(3,
                 "Deluxe: the lost rounds that lose a bout, for either side, 1 to 3. auto is 2."),
    CONTINUES_OPTION,
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Block: hold back. Add down against low blows."), TIP_BLOCK},
    {N_("Sweep: down + Heavy."), TIP_SWEEP},
    {N_("Uppercut: down-forward + Heavy."), TIP_UPPERCUT},
    {N_("Special: its button, or roll down to forward + Light."), TIP_SPECIAL},
    {N_("Throw, up close: its button, or forward + Heavy."), TIP_THROW},
    {N_("Combo: Light, Heavy, Special."), TIP_COMBO},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("The punch is slow, so start it early. Ten of them win."), TIP_PUNCH},
    {N_("Up jumps. A jump cannot be steered."), TIP_JUMP},
    {N_("After 60 seconds both fall, and it is a draw."), TIP_CLOCK},
    {0},
};

static const struct game_control arcade_controls[] = {
    {N_("Move"), CONTROL_UP},       {N_("Light"), CONTROL_BUTTON1},
    {N_("Heavy"), CONTROL_BUTTON2}, {N_("Special"), CONTROL_BUTTON3},
    {N_("Throw"), CONTROL_BUTTON4}, {0},
};

static const struct game_control classic_controls[] = {
    {N_("Move"), CONTROL_UP},
    {N_("Punch"), CONTROL_BUTTON1},
    {0},
};

static const struct rule_set arcade = {
    .name = "arcade",
    .version = FIGHTER_ARCADE_VERSION,
    .modes = fighter_modes,
    .tips = arcade_tips,
    .controls = arcade_controls,
    .counts_itself_in = true,
    .closing_ticks = 340,
    .lowest_target = 2000,
    .highest_target = 40000,
    .buttons_move = true,
    .standard_options = (const struct standard_option[]){{.key = "bout"}, {0}},
    .load = fighter_load,
    .unload = g_free,
    .hash_used_content = fighter_hash_used_content,
    .hash_loaded_content = fighter_hash_loaded_content,
    .has_owner_content = fighter_has_owner_content,
    .continue_options = fighter_continue_options,
    .describe = fighter_describe,
    .rules = &fighter_game_rules,
    .bot = &fighter_bot,
    .renderer = &fighter_renderer,
    .lobby = &fighter_lobby,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = FIGHTER_CLASSIC_VERSION,
    .modes = fighter_modes,
    .tips = classic_tips,
    .controls = classic_controls,
    .counts_itself_in = true,
    .closing_ticks = 340,
    .buttons_move = true,
    .standard_options = (const struct standard_option[]){{.key = "bout"}, {0}},
    .load = fighter_load,
    .unload = g_free,
    .hash_used_content = fighter_hash_used_content,
    .hash_loaded_content = fighter_hash_loaded_content,
    .has_owner_content = fighter_has_owner_content,
    .continue_options = fighter_continue_options,
    .describe = fighter_describe,
    .rules = &fighter_game_rules,
    .bot = &fighter_bot,
    .renderer = &fighter_renderer,
    .lobby = &fighter_lobby,
};

const struct game fighter_game = {
    .id = "fighter",
    .title = N_("FIGHTER"),
    .tagline = N_("One belt, and all night to settle it"),
    .colour = FIGHTER_COLOUR,
    .title_tune = "fighter/title",
    .art = &fighter_menu_art,
    .default_players = 2,
    .options = options,
    .options_size = sizeof(struct fighter_options),
    .open_library = fighter_open_library,
    .close_library = fighter_close_library,
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, &fighter_deluxe, NULL},
};
