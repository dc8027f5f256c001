// Defines the kinds of dot, power and formation. The art needs these, and nothing else of the
// state.
#pragma once

enum dot_kind {
    DOT_LOOSE,  // This dot drifts with the wind, on its own.
    DOT_FORMED, // This dot is part of a formation.
    DOT_HUNTER,
    DOT_METEOR,
    DOT_KINDS,
};

// Each power comes from a pick-up of its own.
enum power {
    POWER_SHIELD,
    POWER_SLOW,
    POWER_SHRINK,
    POWER_COUNT,
};

enum formation {
    FORMATION_NONE,
    FORMATION_ARROWHEAD,
    FORMATION_GATE,
    FORMATION_HALO,
    FORMATION_SERPENT,
    FORMATION_HUNTERS,
    FORMATION_METEORS,
    FORMATION_PINWHEEL,
    FORMATION_SNARE,
};
