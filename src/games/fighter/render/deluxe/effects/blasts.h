// Draws the large effects of a bout, each of which is a short film of cached pictures.
#pragma once

#include "games/fighter/content/figure.h"
#include "gfx/canvas.h"

// The kinds before these are the bursts of enum burst.
enum {
    BLAST_IMPACT = BURST_COUNT,
    BLAST_SHATTER,
    BLAST_RAYS,
    BLAST_MELON,
};

struct blast {
    int kind;
    uint32_t colour;
    struct vec at;
    bool towers; // It is the large form of a burst, which stands on the floor.
    bool behind; // It is behind the fighters.
    bool mirrored;
    int age, life;
};

// These return a blast at the origin. That of BURST_NONE has no life.
struct blast fighter_blast(int kind, uint32_t colour);
struct blast fighter_burst_blast(int burst, bool towers, uint32_t colour);

void fighter_draw_blast(const struct canvas *field, const struct blast *blast);
void fighter_prefetch_blast(const struct canvas *field, struct blast blast);
