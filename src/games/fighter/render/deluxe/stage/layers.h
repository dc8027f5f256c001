// A deluxe stage is a stack of layers. Each slides by its own share of the camera's motion.
// Everything is in field units, with x = 0 in the middle of the stage.
//
// Flat colours and vertical gradients cost the sprite cache almost nothing, since a row of one
// colour is one run. So the art has few large glows.
#pragma once

#include "games/fighter/render/deluxe/stage/stage.h"
#include "games/fighter/render/stage/scenery.h"

enum {
    LAYER_LIMIT = 3,
    SOLID_LIMIT = 2,
    SKY_TOP = -1200, // No screen shows anything above this.
    FRONT_EDGE = 860 // The floor ends here. Only an upright screen shows what is below.
};

// The floor is in perspective, and this is how fast its far edge slides.
#define BACK_DEPTH 0.8

struct stage_layer {
    double depth;       // At 0 the layer stands still, and at 1 it moves with the fighters.
    double top, bottom; // It paints nothing outside these.
    // Either may be NULL. The second draws what moves in front of the layer.
    void (*paint)(struct scenery *scenery);
    void (*draw_life)(const struct canvas *field, struct stage_motion motion);
    // The layer is opaque all over these parts, so they are copied and nothing behind them is
    // drawn. One that has no width is not used.
    struct rect solids[SOLID_LIMIT];
};

// This says what a crowd wears.
enum dress {
    DRESS_SHOPPERS,
    DRESS_DOCKERS,
    DRESS_COURIERS,
    DRESS_MONKS,
    DRESS_GUARDS,
    DRESS_FARMERS,
};

struct layered_stage {
    const char *name, *title, *tune;
    uint32_t haze; // It is mixed into the scenery, so that the fighters stand out.
    struct stage_layer sky;
    struct stage_layer layers[LAYER_LIMIT]; // The furthest is first.
    void (*paint_floor)(struct scenery *scenery);
    enum dress dress;
    const int *crowd; // The x of each onlooker. The list ends with 0.
    // This draws what drifts in front of the crowd. It may be NULL.
    void (*draw_air)(const struct canvas *field, struct stage_motion motion);
};

// Stories show the stages in other lights too.
enum stage_light {
    LIGHT_USUAL,
    LIGHT_BLACKOUT,
    LIGHT_DAWN,
};

struct stage_shot {
    struct stage_view view;
    enum stage_light light;
    bool deserted; // There is no crowd.
};

// Covers the screen. `field` is as for fighter_deluxe_draw_stage.
void fighter_draw_layers(const struct canvas *field, const struct layered_stage *stage,
                         struct stage_shot shot);
