// Draws the sparks of hits and blocks, and the dust that feet kick up.
#pragma once

#include "gfx/canvas.h"

enum {
    SPARK_TICKS = 12
};

enum spark_kind {
    SPARK_LIGHT,
    SPARK_HEAVY,
    SPARK_BLOCK,
    SPARK_DUST,
    SPARK_KIND_COUNT,
};

struct spark {
    enum spark_kind kind;
    struct vec at;
    int way; // It points left if this is negative.
    int age, life;
};

void fighter_draw_spark(const struct canvas *field, const struct spark *spark);

// Prefetches one kind of spark. As `age` goes up, it cycles through all of them.
void fighter_prefetch_sparks(const struct canvas *field, int age);
