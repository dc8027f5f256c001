// Provides seeded random numbers (SplitMix64), which are the same on every processor.
//
// C leaves the order of arguments and initialisers open, so rules draw at most once a statement.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

// Users of one seed name different streams to get unrelated numbers.
struct rng rng_seeded(uint64_t seed, uint64_t stream);

uint64_t rng_next(struct rng *rng);

// Returns a number from 0 to count - 1, each equally likely.
int rng_below(struct rng *rng, int count);

// Returns a number that is at least `low` and less than `high`.
double rng_between(struct rng *rng, double low, double high);

bool rng_chance(struct rng *rng, double probability);
