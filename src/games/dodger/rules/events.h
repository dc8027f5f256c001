// Defines the events that the rules report to the renderer.
#pragma once

enum dodger_event {
    DODGER_BURST,      // The value is the dot's kind.
    DODGER_GRAZED,     // The value is the points.
    DODGER_MULTIPLIED, // The value is the new multiplier.
    DODGER_CHARGED,
    DODGER_FIRED,
    DODGER_MISFIRED,    // The player fired before the nova was ready.
    DODGER_PICKED_UP,   // The value is the power.
    DODGER_POWER_ENDED, // The value is the power.
    DODGER_HIT,
    DODGER_FORMATION_LAUNCHED, // The value is the formation.
    DODGER_METEOR_FELL,
    DODGER_WAVE_SURVIVED, // The value is the points.
    DODGER_WAVE_FLAWLESS, // This replaces the one above if the player was not hit.
    DODGER_WAVE_BEGAN,
};
