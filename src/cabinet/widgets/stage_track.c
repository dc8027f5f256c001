#include "cabinet/widgets/stage_track.h"

#include <glib.h>

#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

enum {
    TICKS_EACH = 3,
};

struct PACKED lamp_params {
    uint32_t colour;
    int radius;
    bool is_star;
};

PAINTER(cabinet_stage_lamp_sprite, struct lamp_params) {
    if (params->is_star) {
        path_star(cr, 0, 0, params->radius * 1.6, params->radius * 0.8, 5);
    } else {
        path_circle(cr, 0, 0, params->radius);
    }
    paint_solid(cr, params->colour, 2.5, params->radius * 0.35);
}

void stage_track_draw(const struct canvas *canvas, struct game_progress progress, struct rect box,
                      int age) {
    double pitch = fmin(box.width / progress.stages, 2 * box.height);
    int radius = (int)fmin(pitch * 0.34, box.height * 0.36);
    struct vec first = rect_centre(box);
    first.x -= pitch * (progress.stages - 1) / 2;
    int reached = MIN(progress.stage, age / TICKS_EACH + 1);
    struct rect rail = {first.x, first.y - 3, pitch * (progress.stages - 1), 6};
    canvas_fill(canvas, rail, COLOUR_EDGE, 1);
    rail.width = pitch * (reached - 1);
    canvas_fill(canvas, rail, COLOUR_YELLOW, 1);
    for (int stage = 1; stage <= progress.stages; stage++) {
        bool is_current = stage == reached && stage == progress.stage && !progress.cleared;
        uint32_t lit = is_current ? COLOUR_PLAYER1 : COLOUR_YELLOW;
        struct sprite lamp =
            cabinet_stage_lamp_sprite(rect_around((struct vec){0}, 4 * radius + 6, 4 * radius + 6),
                                      (struct lamp_params){stage <= reached ? lit : COLOUR_EDGE,
                                                           radius, stage == progress.stages});
        sprite_draw_transformed(canvas, &lamp, (struct vec){first.x + pitch * (stage - 1), first.y},
                                transform_of(is_current ? 1.25 + 0.15 * ease_wave(age, 50) : 1, 1));
    }
}
