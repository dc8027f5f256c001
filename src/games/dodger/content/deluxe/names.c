#include "games/dodger/content/deluxe/names.h"

#include "games/dodger/rules/deluxe/kinds.h"

const char *const dodger_enemy_names[WAVE_ENEMY_KINDS + 1] = {
    "mite", "drop", "dart", "serpent", "hail", "pod", "meteor", "vortex", "pinwheel", "hunter",
};

const char *const dodger_pattern_names[PATTERN_KINDS + 1] = {
    "corner", "pincer", "scatter", "upwind", "ring", "wall",
};

const char *const dodger_twist_names[TWIST_KINDS + 1] = {
    "gold", "shield", "slow", "ambush", "spin", "gale", "front", "relay",
};

const char *const dodger_boss_names[BOSS_KINDS + 1] = {"thunderhead", "eye"};

const char *const dodger_attack_names[ATTACK_KINDS + 1] = {
    "lightning", "charge", "rings", "spiral", "sweep", "inhale", "hail", "hunters", "meteors",
};
