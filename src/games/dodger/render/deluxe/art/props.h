// Paints the gates, the shards and the light of blasts. Each is centred on the origin.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    SHARD_TURNS = 6,
    BLAST_FRAMES = 7,
};

// Paints a level gate whose ends are `arm` from its middle.
void dodger_paint_gate(cairo_t *cr, double arm, bool gold);
void dodger_paint_shard(cairo_t *cr, int turn);

// Returns the bar of a gate without its ends, turned to the nearest of a few angles, in radians.
struct sprite dodger_gate_bar(double arm, bool gold, double angle);
struct sprite dodger_gate_end(void);

// Returns the dotted circle that shows how far a gate's blast will reach.
struct sprite dodger_reach_ring(double radius, uint32_t colour);

struct sprite dodger_shard(int turn);

// Returns a thin spark that flies along `speed`. Its size is 0, 1 or 2.
struct sprite dodger_streak(uint32_t colour, struct vec speed, int size);

// Returns a soft disc of light.
struct sprite dodger_light(double radius, uint32_t colour);

// Returns one of BLAST_FRAMES pictures of the star of light at the heart of a blast.
struct sprite dodger_blast_flame(uint32_t colour, int frame);

// Returns one of BLAST_FRAMES pictures of a ring that grows to `reach` and fades.
struct sprite dodger_blast_ring(double reach, uint32_t colour, int frame);

// Returns a dark disc, which keeps a player clear against the brightest blast.
struct sprite dodger_shadow(double radius);

// Returns a small bright star with a glow.
struct sprite dodger_flare(uint32_t colour);
