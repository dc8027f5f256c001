// Bursts enemies, by blast and by touch, and scores them.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

enum {
    BLAST_SPEED = 20
};

struct blast *dodger_add_blast(const struct deluxe_tick *tick, enum blast_kind kind, int player,
                               struct vec at);

// Grows each blast, and bursts what it has reached.
void dodger_spread_blasts(const struct deluxe_tick *tick);

// Bursts the enemies within `reach` of a line, apart from meteors, for a player's score.
void dodger_burst_along(const struct deluxe_tick *tick, struct vec from, struct vec to,
                        double reach, int player);

// Returns these points times the player's multiplier, or SCORE_LIMIT if that is less.
int dodger_multiplied(const struct spark *spark, int points);

// Adds points, up to SCORE_LIMIT.
int dodger_add_points(int score, int points);
