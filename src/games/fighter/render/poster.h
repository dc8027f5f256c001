// Draws full-screen pictures of large fighters on a sunburst, for the versus page and for a winner.
// They know nothing of a match's state.
#pragma once

#include "games/fighter/render/actor/actor.h"

struct PACKED versus_params {
    uint32_t left, right; // The colours of the two halves.
};

// These are the backdrops of the versus page and of a winner's page.
struct sprite fighter_versus_sprite(struct rect box, struct versus_params params);
struct sprite fighter_sunburst_sprite(struct rect box, struct colour_params params);

// Paints a sunburst over the whole of `box`.
void fighter_paint_sunburst(cairo_t *cr, struct rect box, struct vec hub, uint32_t colour);

// Covers the canvas with two fighters who slide in to face each other, and their names.
void fighter_draw_versus(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                         int age);

// Covers the canvas with one fighter, and leaves room for a panel. `late` is the share of the way
// in that the fighter has still to slide.
void fighter_draw_poster(const struct canvas *canvas, const struct actor *actor, int action,
                         double late);
