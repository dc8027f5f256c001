// A figure is a drawn fighter: bones, the shapes that hang on them, and the poses of each
// animation. docs/fighter-definitions.md describes the files that figures come from.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "games/fighter/content/skeleton.h"
#include "games/fighter/rules/moves.h"

enum {
    PALETTE_COUNT = 2,
    COLOUR_LIMIT = 24,
    PICTURE_LIMIT = 12, // In one animation.
    HEAD_RADIUS = 32,
};

// An anchor is a place where a tail can be fixed.
enum anchor {
    ANCHOR_HEAD,
    ANCHOR_NECK,
    ANCHOR_HIPS,
    ANCHOR_COUNT,
};

// A tail is hair, a scarf or a sash, which the pose's wind lifts.
struct tail {
    double x, y, length, lift;
};

enum shape_kind {
    SHAPE_SOLID, // It is outlined and shaded.
    SHAPE_PLAIN, // It is thinly outlined.
    SHAPE_PATCH, // This and the next two are clipped to the solid or plain shape before them.
    SHAPE_TINT,
    SHAPE_SHADE,
    SHAPE_FLAT,
    SHAPE_LINE, // It is a brush stroke.
};

// A knot is a point that a shape's curve passes through.
struct knot {
    struct vec at;
    bool corner;
};

struct shape {
    enum shape_kind kind;
    int colour; // An index into the palette.
    int tone;   // The colour is this many steps lighter, or darker if this is negative.
    double width;
    int first, count; // The shape's range of the figure's knots.
};

struct picture {
    struct pose pose;
    int striking;     // The limb that is drawn large and with a streak, or -1.
    struct vec swing; // The tip of that limb came from here.
    int number;       // Pictures of a figure that look the same have the same number.
};

// An attack's pictures are spread over its three phases. Any other picture is shown for `ticks`.
struct animation {
    struct picture pictures[PICTURE_LIMIT];
    int count, ticks;
    int strike, recover; // The second and third phases start at these pictures.
    int limb;            // The limb that strikes.
};

struct figure {
    double scale; // One unit of the drawing is this many field units.
    struct bones bones;
    struct tail tails[ANCHOR_COUNT];
    uint32_t palettes[PALETTE_COUNT][COLOUR_LIMIT];
    GHashTable *parts; // This maps the name of each part to a GArray of struct shape.
    GArray *knots;
    struct animation animations[ACTION_COUNT];
    // The bounds of each action's pictures are slow to find, so drawing keeps them here when it
    // first needs them. Only the main thread uses them.
    struct rect (*bounds)[PICTURE_LIMIT];
};

// Returns a figure that has no parts yet.
struct figure *fighter_create_figure(void);
void fighter_destroy_figure(struct figure *figure);
