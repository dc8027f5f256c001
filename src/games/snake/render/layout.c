#include "games/snake/render/layout.h"

#include "engine/renderer.h"
#include "games/snake/render/view.h"

struct snake_layout snake_lay_out(double width) {
    struct rect safe = canvas_safe_area(width);
    double right = safe.x + safe.width;
    struct snake_layout layout = {0};
    enum canvas_shape shape = canvas_shape(width);
    if (shape == SHAPE_WIDE) {
        struct rect room = {safe.x + 178, safe.y + 14, safe.width - 356, safe.height - 28};
        layout.field = rect_fit(room, FIELD_WIDTH, FIELD_HEIGHT);
        double side = fmin(layout.field.x - safe.x - 30, 220);
        double xs[] = {layout.field.x - 30 - side, layout.field.x + layout.field.width + 30};
        for (int i = 0; i < MAX_PLAYERS; i++) {
            layout.scores[i] = (struct rect){xs[i], 44, side, 112};
            layout.combos[i] = (struct rect){xs[i], 176, side, 40};
        }
        layout.length = (struct rect){xs[0], 250, side, 100};
        layout.level = (struct rect){xs[1], 250, side, 100};
        return layout;
    }
    if (shape == SHAPE_BOX) {
        struct rect room = {safe.x + 14, 112, safe.width - 28, 568};
        layout.field = rect_fit(room, FIELD_WIDTH, FIELD_HEIGHT);
        double plate = safe.width * 0.22;
        double combo = safe.width * 0.15;
        layout.scores[0] = (struct rect){safe.x, 32, plate, 54};
        layout.scores[1] = (struct rect){right - plate, 32, plate, 54};
        layout.combos[0] = (struct rect){safe.x + plate + 14, 39, combo, 40};
        layout.combos[1] = (struct rect){right - plate - 14 - combo, 39, combo, 40};
        layout.level = rect_around((struct vec){width / 2, 59}, 140, 54);
        return layout;
    }
    layout.field = rect_fit((struct rect){safe.x, 196, safe.width, 380}, FIELD_WIDTH, FIELD_HEIGHT);
    layout.field.y = 196;
    double half = safe.width / 2 - 8;
    double below = layout.field.y + layout.field.height + 24;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        layout.scores[i] = (struct rect){i ? right - half : safe.x, 32, half, 96};
        layout.combos[i] = (struct rect){layout.scores[i].x, 140, half, 40};
    }
    layout.length = (struct rect){safe.x, below, half, 52};
    layout.level = (struct rect){right - half, below, half, 52};
    layout.hero_scale = clamp((CANVAS_HEIGHT - below - 72) / HERO_HEIGHT, 0.05, 1);
    layout.hero = (struct vec){width / 2, (below + 60 + CANVAS_HEIGHT) / 2};
    return layout;
}
