// Defines the kinds of power-up, for any rule set.
#pragma once

enum power {
    POWER_GROW,
    POWER_SHRINK,
    POWER_LIFE,
    POWER_SPEED,
    POWER_SHELL,
    POWER_RELOAD,
    POWER_KINDS,
};

// These are the labels on the power-ups and in state lines: "T+", "T-" and so on.
extern const char *const tanks_power_marks[POWER_KINDS];
