#include "gfx/facing.h"

#include "gfx/draw_context.h"

static void push_viewport(const struct canvas *canvas, struct vec offset, double scale,
                          bool is_shared) {
    canvas_push_offset(canvas, offset, scale);
    context_viewport(canvas->context)->is_shared = is_shared;
}

void facing_push_turned(const struct canvas *canvas, struct vec centre) {
    canvas_push_offset(canvas, vec_scale(centre, 2), -1);
}

void facing_push_shared(const struct canvas *canvas) {
    push_viewport(canvas, (struct vec){0}, 1, true);
}

int facing_readers(const struct canvas *canvas) {
    return context_viewport(canvas->context)->is_shared ? 2 : 1;
}

void facing_push_player(const struct canvas *canvas, struct vec centre, int player) {
    bool turns = player == 1 && facing_readers(canvas) == 2;
    push_viewport(canvas, vec_scale(centre, turns ? 2 : 0), turns ? -1 : 1, false);
}

void facing_push_copy(const struct canvas *canvas, struct rect box, struct rect room, int reader) {
    if (facing_readers(canvas) == 1) {
        push_viewport(canvas, (struct vec){0}, 1, false);
        return;
    }
    double way = reader == 0 ? 1 : -1;
    double scale = fmin(room.height / 2 / box.height, 1);
    struct vec middle = rect_centre(room);
    middle.y += way * scale * box.height / 2;
    push_viewport(canvas, vec_sub(middle, vec_scale(rect_centre(box), way * scale)), way * scale,
                  false);
}
