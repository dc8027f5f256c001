// Litter is what a fight throws up and leaves behind, in any rule set: debris, tread marks and
// scorch marks. Positions are in the field's units.
#pragma once

#include "base/rng.h"
#include "games/tanks/render/art/debris.h"
#include "gfx/canvas.h"
#include "gfx/ui/pool.h"

enum {
    TRACK_LIMIT = 140,
    SCORCH_LIMIT = 10,
    DEBRIS_LIMIT = 160,
};

// Debris is a particle of a kind that only this game has.
struct debris {
    enum debris_kind kind;
    int radius, life, age;
    struct vec at, speed;
};

// A mark is a tread mark or a scorch mark on the ground.
struct mark {
    struct vec at;
    int side, life, age;
    bool vertical;
};

struct litter {
    POOL(struct mark, TRACK_LIMIT) tracks;
    POOL(struct mark, SCORCH_LIMIT) scorches;
    POOL(struct debris, DEBRIS_LIMIT) debris;
};

// Throws copies of `model` in all directions. Each waits up to `delay` ticks before it appears.
void tanks_scatter(struct litter *litter, struct rng *rng, struct debris model, int count,
                   double speed, int delay);

void tanks_step_litter(struct litter *litter);

void tanks_draw_marks(const struct litter *litter, const struct canvas *field);
void tanks_draw_debris(const struct litter *litter, const struct canvas *field);
