#include "games/dodger/render/background.h"

#include <glib.h>

#include "games/dodger/render/art/dots.h"
#include "games/dodger/render/art/sky.h"
#include "games/dodger/render/layout.h"
#include "games/dodger/render/palette.h"
#include "games/dodger/render/view.h"
#include "gfx/sprite/paint.h"

enum {
    STARS_PER_LAYER = 22
};

struct PACKED backdrop_params {
    uint32_t edge_colour;
    bool preview;
};

// The sky and the field's frame are one sprite, so drawing starts with one plain copy.
PAINTER(dodger_backdrop_sprite, struct backdrop_params) {
    double width = sprite->box.width;
    dodger_paint_sky(cr, width);
    dodger_paint_frame(cr, dodger_layout(width, params->preview).field, params->edge_colour);
}

// Each wave tints the field in its own colour, and slow time turns it blue.
static void draw_tint(const struct dodger_state *state, const struct canvas *canvas,
                      struct rect field) {
    uint32_t tint = colour_mix(dodger_wave_tint(MAX(state->wave - 1, 1)),
                               dodger_wave_tint(state->wave), state->wave_age / 60.0);
    canvas_fill(canvas, field, colour_mix(tint, FIELD_SLOW_TINT, 2 * (1 - state->time_scale)),
                0.24);
}

void dodger_draw_backdrop(const struct scene *scene, const struct canvas *canvas,
                          struct rect field) {
    const struct dodger_state *state = scene->state;
    const struct dodger_tuning *tuning = scene->content;
    struct backdrop_params params = {tuning->walled ? DODGER_COLOUR : FIELD_DEADLY_EDGE,
                                     scene->preview};
    sprite_draw_opaque(canvas, dodger_backdrop_sprite(canvas_whole(canvas->width), params));
    if (state->wave > 0) {
        draw_tint(state, canvas, field);
    }
}

static double wrapped(double value, double size) {
    return value - size * floor(value / size);
}

void dodger_draw_stars(const struct scene *scene, const struct canvas *field) {
    const struct dodger_state *state = scene->state;
    const struct dodger_view *view = scene->view;
    struct rng rng = rng_seeded(3, 's');
    for (int layer = 0; layer < STAR_LAYERS; layer++) {
        struct sprite star = dodger_drifting_star(layer, state->wind);
        // Nearer layers drift faster.
        struct vec shift = vec_scale(view->star_drift, 0.1 + 0.16 * layer * layer);
        for (int i = 0; i < STARS_PER_LAYER; i++) {
            double x = wrapped(rng_between(&rng, 0, 2000) + shift.x, DODGER_WIDTH + 80);
            double y = wrapped(rng_between(&rng, 0, 2000) + shift.y, DODGER_HEIGHT + 80);
            sprite_draw(field, &star, (struct vec){x - 40, y - 40});
        }
    }
}
