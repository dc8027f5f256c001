#include "games/fighter/render/stage/stage.h"

#include "games/fighter/render/stage/harbour.h"
#include "games/fighter/render/stage/market.h"
#include "games/fighter/render/stage/palette.h"
#include "games/fighter/render/stage/roofs.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

enum {
    SHAKE_ROOM = 18 // A stage reaches this many canvas units past the screen, which may shake.
};

static const struct stage_art *const stages[STAGE_COUNT] = {
    [STAGE_MARKET] = &fighter_market,
    [STAGE_HARBOUR] = &fighter_harbour,
    [STAGE_ROOFS] = &fighter_roofs,
};

void fighter_paint_stage(cairo_t *cr, enum stage stage, struct rect seen) {
    struct scenery scenery = {cr, seen, rng_seeded(stage, 's')};
    stages[stage]->paint_still(&scenery);
    // The haze makes the fighters stand out from the stage.
    cairo_rectangle(cr, seen.x, seen.y, seen.width, seen.height);
    paint_fill(cr, SCENERY_HAZE, 0.14);
}

struct PACKED stage_params {
    enum stage stage;
};

PAINTER(fighter_stage_sprite, struct stage_params) {
    fighter_paint_stage(cr, params->stage, rect_inset(sprite->box, -4));
}

void fighter_draw_stage(const struct canvas *field, enum stage stage, struct rect seen,
                        struct stage_motion motion) {
    struct rect box = rect_inset(seen, -SHAKE_ROOM * seen.height / CANVAS_HEIGHT);
    sprite_draw_opaque(field, fighter_stage_sprite(box, (struct stage_params){stage}));
    stages[stage]->draw_moving(field, motion);
}

const char *fighter_stage_tune(enum stage stage) {
    return stages[stage]->tune;
}
