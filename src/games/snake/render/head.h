// Draws a snake's head.
#pragma once

#include "games/snake/render/body.h"

enum face {
    FACE_CALM,
    FACE_TONGUE,
    FACE_GAPE,
    FACE_DAZED,
};

// Paints a head from above, facing right. It has no pupils, because they move on their own.
void snake_paint_head(cairo_t *cr, uint32_t colour, bool crested, enum face face);

// Paints a tongue along `line`, which is SVG path data.
void snake_paint_tongue(cairo_t *cr, const char *line, double width, double outline);

struct head_pose {
    struct vec at, gaze;
    double angle;
    enum face face;
};

// Draws a head and its pupils. Stars circle a dazed one, and `age` moves them.
void snake_draw_posed_head(const struct canvas *field, struct head_pose pose, struct skin skin,
                           int age);

// Draws on a canvas that is in the field's units.
void snake_draw_head(const struct scene *scene, const struct canvas *field, int player);
