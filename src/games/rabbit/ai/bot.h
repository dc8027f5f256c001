// This is rabbit's computer player. It has only a joystick, sees the field some ticks late, and
// thinks of one row at a time.
#pragma once

#include "engine/rules.h"
#include "games/rabbit/rules/state.h"
#include "games/rabbit/rules/tuning.h"

// These limits make the bot play like a person. Times are in ticks.
struct rabbit_bot_limits {
    int reaction;              // The bot acts on the state as it was this long ago.
    int hesitation;            // It takes up to this much longer over a row, but seldom all of it.
    int push;                  // This is the time from one push of the joystick to the next.
    int timing_error;          // It may leave this much earlier or later than it means to.
    double mistake_chance;     // This is the chance that it misreads a row.
    double treat_chance;       // This is the chance that it goes for a treat.
    double close_dodge_chance; // This is the chance that it tries a close dodge.
};

extern const struct game_bot rabbit_bot;

// Returns the next controls of a bot with these limits. rabbit_bot passes those of its skill.
struct controls rabbit_bot_play_within(struct bot *bot, const struct rabbit_bot_limits *limits,
                                       const struct rabbit_state *state,
                                       const struct rabbit_tuning *tuning);
