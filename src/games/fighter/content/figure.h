// A figure is a drawn fighter: bones, the shapes that hang on them, and the poses of each
// animation. docs/reference/fighter-definitions.md describes the files that figures come from.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "games/fighter/content/skeleton.h"
#include "games/fighter/rules/moves.h"

enum {
    PALETTE_COUNT = 2,
    COLOUR_LIMIT = 24,
    PICTURE_LIMIT = 12, // In one animation.
    CLIP_LIMIT = 32,    // The pictures in one clip.
    GROUP_LIMIT = 15,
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

// A smear is what a striking limb leaves behind it.
enum smear {
    SMEAR_STREAK, // The pictures of classic and arcade have this.
    SMEAR_WHITE,
    SMEAR_GLOW, // It is larger, and in the fighter's colour.
    SMEAR_NONE,
};

struct figure_picture {
    struct pose pose;
    int striking;     // The limb that is drawn large and with a streak, or -1.
    struct vec swing; // The tip of that limb came from here.
    int number;       // Pictures of a figure that look the same have the same number.
    enum smear smear;
    int source; // A clip's blow is a copy of the picture that has this number.
};

// An attack's pictures are spread over its three phases. Any other picture is shown for `ticks`.
struct animation {
    struct figure_picture pictures[PICTURE_LIMIT];
    int count, ticks;
    int strike, recover; // The second and third phases start at these pictures.
    int limb;            // The limb that strikes.
};

// A burst is a large effect in the fighter's colour.
enum burst {
    BURST_NONE,
    BURST_FIRE,
    BURST_SLASH,
    BURST_WATER,
    BURST_FIREWORK,
    BURST_LIGHTNING,
    BURST_COUNT,
};

// A clip is an animation that has a name. Deluxe draws clips, of which a figure may have any
// number.
struct clip {
    short pictures[CLIP_LIMIT]; // These are indices into the figure's pictures.
    int count, ticks;
    int loop; // It goes back to this picture after its last, or stays on the last if this is -1.
    // An attack's pictures are in groups: the wind-up, then blows with other pictures between them,
    // and last the recovery. Group N is from starts[N] up to starts[N + 1].
    int starts[GROUP_LIMIT + 1], group_count;
    int smear;   // An enum smear.
    int aims;    // The blow is moved into the move's box.
    int ghosts;  // The figure leaves after-images.
    int like;    // A pack shows the GIF of this action.
    int burst;   // The enum burst that each hit or shot leaves.
    int finale;  // The one that the last hit leaves, large and on the floor.
    int carries; // A held victim is drawn in the figure's hands.
    int repeats; // Every hit leaves the finale.
    // These are interned strings, or NULL. They name the cry that starts with the clip, the sounds
    // of its blows and of their hits, the part that its shot is drawn with, and the clip that a
    // held victim shows.
    const char *cry, *sound, *impact, *shot, *victim;
};

struct fighter_figure {
    double scale; // One unit of the drawing is this many field units.
    struct bones bones;
    struct tail tails[ANCHOR_COUNT];
    uint32_t palettes[PALETTE_COUNT][COLOUR_LIMIT];
    int glow;          // This is the index of the colour called glow.
    const char *voice; // The names of its cries start with this. It is interned, or NULL.
    GHashTable *parts; // This maps the name of each part to a GArray of struct shape.
    GArray *knots;
    struct animation animations[ACTION_COUNT];
    // The bounds of each action's pictures are slow to find, so drawing keeps them here when it
    // first needs them. Only the main thread uses them.
    struct rect (*bounds)[PICTURE_LIMIT];
    GPtrArray *clips; // These are the struct clip, in the order in which they were first named.
    GHashTable *clip_names;  // This maps each name to its clip.
    GArray *pictures;        // These are the struct figure_picture that clips show.
    GHashTable *clip_bounds; // Drawing keeps the bounds of those pictures here.
};

// Returns a figure that has no parts yet.
struct fighter_figure *fighter_create_figure(void);
void fighter_destroy_figure(struct fighter_figure *figure);

// Returns the clip that has this name, or NULL.
const struct clip *fighter_find_clip(const struct fighter_figure *figure, const char *name);

// Returns where a limb ends in a pose, in the drawing's units. If the limb holds a prop, that is
// the end of the prop.
struct vec fighter_reach(const struct fighter_figure *figure, const struct pose *pose, int limb);

// Returns a striking picture whose limb ends at the far edge of `box`, or as near as looks natural.
struct figure_picture fighter_aim_picture(const struct fighter_figure *figure,
                                          const struct figure_picture *picture, struct box box);
