#include "games/fighter/render/view.h"

#include "games/fighter/content/load.h"
#include "gfx/ui/ease.h"

double fighter_bar_green(const struct health_bar *bar) {
    return lerp(bar->green_from, bar->health, ease_out((double)bar->since / GREEN_TICKS));
}

double fighter_bar_trail(const struct health_bar *bar) {
    return lerp(bar->trail_from, bar->health, ease_in_out((double)bar->since / TRAIL_TICKS));
}

struct actor fighter_scene_actor(const struct scene *scene, int player) {
    const struct loaded_content *content = scene->content;
    const struct fighter_state *state = scene->state;
    bool is_double = player == 1 && state->fighters[0] == state->fighters[1];
    return (struct actor){content->characters[state->fighters[player]], .palette = is_double,
                          .facing = player == 0 ? 1 : -1};
}

struct rect fighter_notice_box(double canvas_width) {
    struct rect safe = canvas_safe_area(canvas_width);
    double meter = canvas_shape(canvas_width) == SHAPE_TALL ? 0 : 280;
    double width = fmax(safe.width - 2 * meter, 200);
    return (struct rect){(canvas_width - width) / 2, safe.y + safe.height - 36, width, 36};
}

struct rect fighter_field_box(double canvas_width) {
    struct rect field = rect_fit(canvas_whole(canvas_width), FIELD_WIDTH, FIELD_HEIGHT);
    // The HUD goes above the field. On an upright screen, the list of moves goes below it.
    field.y *= canvas_shape(canvas_width) == SHAPE_TALL ? 0.86 : 1.7;
    return field;
}
