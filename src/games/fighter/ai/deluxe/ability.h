// Says how well a computer player fights, from a beginner's level to a master's.
#pragma once

// The times are in ticks, and the rest are percentages.
struct ability {
    int reaction;
    int pause;    // It waits up to twice this long between two lines of its plan.
    int guard;    // It blocks a blow that it sees, and guards while it waits.
    int answer;   // It meets a jump, a shot or a wake-up with a line of its plan.
    int punish;   // It hits someone who cannot block.
    int follow;   // It gets each further move of a route right.
    int reflexes; // It escapes a throw and rises quickly.
    int motions;  // It uses a motion rather than the Special button.
    int aim;      // It misjudges distance by up to this many units.
};

enum {
    BEGINNER_LEVEL = 10,
    GOOD_LEVEL = 60,
    BEST_LEVEL = 100,
    EXPECTANT_LEVEL = 130, // This is someone who knows what is coming, and so is ready sooner.
};

// The level runs from 0 to EXPECTANT_LEVEL.
struct ability fighter_deluxe_ability(int level);
