// A drawn fighter: bones, the shapes that hang on them, and the postures of each animation.
// docs/fighter-definitions.md describes the files that these come from.
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

#include "base/geometry.h"
#include "games/fighter/rules/moves.h"

enum {
    PALETTES = 2,
    COLOUR_LIMIT = 24,
    PICTURE_LIMIT = 12, // in one animation
    ANKLE_HEIGHT = 14,
    HEAD_RADIUS = 32,
};

// The lead arm and the front leg are the ones nearer the opponent, and further from the viewer.
enum limb {
    LIMB_LEAD,
    LIMB_REAR,
    LIMB_FRONT,
    LIMB_BACK,
    LIMB_COUNT,
};

enum face {
    FACE_CALM,
    FACE_SHOUT,
    FACE_HURT,
    FACE_OUT,
    FACE_GLAD,
};

enum anchor {
    ANCHOR_HEAD,
    ANCHOR_NECK,
    ANCHOR_HIPS,
    ANCHOR_COUNT,
};

// Each list ends with NULL.
extern const char *const fighter_face_names[], *const fighter_anchor_names[];

struct reach {
    double x, y, angle;
};

// Heights run upward, and angles are degrees clockwise.
struct posture {
    struct reach hips;              // its angle turns the whole body
    struct reach limbs[LIMB_COUNT]; // a wrist from its shoulder, an ankle from the origin
    double lean, curl, twist, head, wind, flutter;
    int face;
    unsigned open, flipped; // a bit for each limb: an open hand, a joint that bends the other way
    int over;               // the lead arm is drawn over the body
};

struct bones {
    double spine, arm, leg, shoulders, hips, hand, foot, head;
};

// Hair, a scarf or a sash, which the posture's wind lifts.
struct tail {
    double x, y, length, lift;
};

// Two bones.
struct chain {
    struct vec root, joint, end;
};

// A posture worked out for one set of bones. Here y runs down from the floor.
struct skeleton {
    struct chain spine; // from the neck to the hips
    struct chain limbs[LIMB_COUNT];
    struct vec tips[LIMB_COUNT]; // knuckles and toes
    struct vec head;
};

enum shape_kind {
    SHAPE_SOLID, // outlined and shaded
    SHAPE_PLAIN, // thinly outlined
    SHAPE_PATCH, // these three are cut to the solid or plain shape before them
    SHAPE_TINT,
    SHAPE_SHADE,
    SHAPE_FLAT,
    SHAPE_LINE, // a brush stroke
};

struct knot {
    struct vec at;
    bool corner;
};

struct shape {
    enum shape_kind kind;
    int colour, tone; // an index into the palette, and how much lighter (+) or darker (-)
    double width;
    int first, count; // among the figure's knots
};

struct picture {
    struct posture posture;
    int striking;     // the limb that is drawn large and with a streak, or -1
    struct vec swing; // where that limb's tip came from
    int number;       // the same for pictures that look the same
};

// An attack's pictures are spread over its three phases; any other's are shown `ticks` each.
struct animation {
    struct picture pictures[PICTURE_LIMIT];
    int count, ticks;
    int strike, recover; // where the second and third phases start
    int limb;            // that strikes
};

struct figure {
    double scale; // field units to one of the drawing's
    struct bones bones;
    struct tail tails[ANCHOR_COUNT];
    uint32_t palettes[PALETTES][COLOUR_LIMIT];
    GHashTable *parts; // a GArray of struct shape for each name
    GArray *knots;
    struct animation animations[ACTION_COUNT];
};

// skeleton.c. Attack boxes come from it, so it is exact on every processor.
struct skeleton fighter_solve(const struct bones *bones, const struct posture *posture);
struct vec fighter_turn(struct vec v, double degrees);
struct posture fighter_blend(const struct posture *from, const struct posture *to, double share);

// art_figure.c. All are in field units; a figure faces right and stands on the origin.
void fighter_paint_figure(cairo_t *cr, const struct figure *figure, const struct picture *picture,
                          int palette);
struct rect fighter_figure_bounds(const struct figure *figure, const struct picture *picture);
// Around the origin, in the drawing's units.
void fighter_paint_part(cairo_t *cr, const struct figure *figure, const char *name, int palette);
