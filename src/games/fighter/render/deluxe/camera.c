#include "games/fighter/render/deluxe/camera.h"

#include "games/fighter/render/deluxe/view.h"
#include "gfx/ui/ease.h"

enum {
    SLACK = 36,          // The fighters' midpoint may stray this far before the camera moves.
    LYING_SHIFT = 90,    // It moves this far towards the head of someone who is lying down.
    LEAST_WIDTH = 1140,  // This shows both fighters whole, however far apart they are.
    UPRIGHT_WIDTH = 990, // This crops a little at the widest gap, to keep the fighters large.
    UPRIGHT_FLOOR = 490, // In the canvas's units.
};

void fighter_follow_fighters(const struct scene *scene, bool cut) {
    const struct deluxe_fighter_state *state = scene->state;
    struct deluxe_view *view = scene->view;
    int first = deluxe_floor_x(&state->bodies[0]);
    // In the bonus round, the middle of the arena takes the place of an opponent.
    int last = state->bonus.playing ? 0 : deluxe_floor_x(&state->bodies[1]);
    double middle = (first + last) / 2.0;
    // The slack runs out as the fighters part, so that neither leaves the screen.
    double room = (WIDEST_GAP - abs(first - last)) / 2.0;
    double slack = clamp(room, 0, SLACK);
    double aim = middle;
    for (int player = 0; player < deluxe_body_count(state); player++) {
        const struct deluxe_body *body = &state->bodies[player];
        aim -=
            body->action == BODY_FALL || body->action == BODY_DOWN ? body->facing * LYING_SHIFT : 0;
    }
    double wanted = clamp(view->camera, aim - slack, aim + slack);
    double reach = fmax(room, 0) + 10;
    view->camera = cut ? middle : ease_towards(view->camera, wanted, 0.16);
    view->camera = clamp(view->camera, middle - reach, middle + reach);
}

struct camera fighter_camera(const struct scene *scene, double canvas_width) {
    const struct deluxe_view *view = scene->view;
    bool upright = canvas_shape(canvas_width) == SHAPE_TALL;
    double scale = upright ? canvas_width / UPRIGHT_WIDTH : fmin(canvas_width / LEAST_WIDTH, 1);
    double width = canvas_width / scale;
    double travel = fmax(ARENA_WIDTH - width, 0) / 2;
    double floor_line = upright ? UPRIGHT_FLOOR : FLOOR;
    // Whole units keep the layers of a still stage from shimmering.
    double x = round(clamp(view->camera, -travel, travel) * scale) / scale - width / 2;
    return (struct camera){{x, FLOOR - floor_line / scale, width, CANVAS_HEIGHT / scale}, scale};
}
