// Rabbit's computer player. It has only a stick, sees the field some ticks late, and thinks of one
// row at a time.
#pragma once

#include "games/rabbit/rules/rules.h"

// Times are in ticks.
struct rabbit_limits {
    int reaction;         // how old the picture that it acts on is
    int dither;           // it takes up to this much longer over a row, but seldom all of it
    int push;             // from one push of the stick to the next
    int timing_error;     // either way, when it means to leave at the last moment
    double slip;          // the chance that it misreads a row
    double greed, vanity; // the chances that it goes for a treat, and for a close dodge
};

extern const struct game_bot rabbit_bot;

// Plays within any limits, where rabbit_bot takes those of its skill.
struct controls rabbit_play_within(struct bot *bot, const struct rabbit_limits *limits,
                                   const struct rabbit_state *state,
                                   const struct rabbit_rules *rules);
