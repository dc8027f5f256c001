#include "base/rng.h"

struct rng rng_seeded(uint64_t seed, uint64_t stream) {
    struct rng rng = {seed};
    rng.state = rng_next(&rng) ^ stream;
    rng.state = rng_next(&rng);
    return rng;
}

uint64_t rng_next(struct rng *rng) {
    rng->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

int rng_below(struct rng *rng, int count) {
    return (int)(rng_next(rng) % (uint64_t)count);
}

double rng_between(struct rng *rng, double low, double high) {
    return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}

bool rng_chance(struct rng *rng, double probability) {
    return rng_between(rng, 0, 1) < probability;
}
