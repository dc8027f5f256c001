#include "games/fighter/content/names.h"

#include <stddef.h>

const char *const fighter_action_names[ACTION_COUNT + 1] = {
    "idle",    "forward", "back",      "jump",      "attack",    "hit",       "ko",
    "leap",    "crouch",  "dash",      "hop",       "block",     "low_block", "gut_hit",
    "low_hit", "held",    "fall",      "down",      "rise",      "win",       "lose",
    "light",   "heavy",   "low_light", "low_heavy", "air_light", "air_heavy", "uppercut",
    "throw",   "special", NULL};

const char *const fighter_face_names[] = {"calm", "shout", "hurt", "out", "glad", NULL};

const char *const fighter_anchor_names[] = {"head", "neck", "hips", NULL};

const char *const fighter_limb_names[] = {"lead", "rear", "front", "back", NULL};

const char *const fighter_stage_names[] = {"auto", "market", "harbour", "roofs", NULL};
