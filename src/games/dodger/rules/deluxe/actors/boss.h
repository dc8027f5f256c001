// Runs a boss: its entrance, its attacks in the order that the wave's data gives, and its rays.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

enum {
    BOSS_AIM_TICKS = 56, // Each attack begins with this long a wind-up.
    BOSS_CHARGE_SPEED = 9,
    RAY_WARNING_TICKS = 56,
    RAY_REACH = 9, // A ray hurts within this distance of its line.
    RAY_LENGTH = 1100,
};

// Returns the attack that the boss is making or resting before.
static inline const struct attack *deluxe_boss_attack(const struct boss *boss,
                                                      const struct deluxe_wave *wave) {
    return &wave->phases[boss->phase].attacks[boss->attack];
}

// Returns how far the boss draws a player towards itself in this tick.
static inline double deluxe_boss_pull(const struct boss *boss, const struct deluxe_wave *wave) {
    bool inhales = boss->health > 0 && boss->attack_age > BOSS_AIM_TICKS &&
                   deluxe_boss_attack(boss, wave)->kind == ATTACK_INHALE;
    return inhales ? clamp((boss->attack_age - BOSS_AIM_TICKS) / 30.0, 0, 1.7) : 0;
}

// Puts the wave's boss outside the field, or clears the last one if the wave has none.
void dodger_place_boss(const struct deluxe_tick *tick);

void dodger_move_boss(const struct deluxe_tick *tick);
