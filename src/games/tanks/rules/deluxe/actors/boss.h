// Scripts the bosses. A boss patrols, warns, attacks and then vents, and goes through the attacks
// of its phase in a fixed order that can be learnt.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

enum {
    BOSS_WARNING_TICKS = 48,
    BOSS_LANE_WARNING_TICKS = 76, // A lane is wide, and takes longer to get out of.
    BOSS_BURST_TICKS = 14,        // The time between the bursts of one attack.
    BOSS_SHOT_LIMIT = 12,
    BOSS_DIVE_TICKS = 130,
};

// Puts the stage's boss just above the field.
void battle_summon_boss(const struct battle *battle);

// Moves the boss down to its place, as `ticks` goes up to BOSS_ENTRANCE_TICKS.
void battle_bring_boss_in(const struct battle *battle, int ticks);

// Lists the shells that the boss's present attack will fire, and returns how many there are. Their
// lines are shown while it warns.
int battle_boss_shots(const struct boss *boss, struct battle_shell shots[BOSS_SHOT_LIMIT]);

// Returns how long the boss has yet to aim, or 0.
int battle_boss_aim_left(const struct boss *boss);

// Returns true while the shots are shown.
bool battle_boss_is_aiming(const struct boss *boss);

void battle_update_boss(const struct battle *battle);
