#include "games/fighter/render/deluxe/pages/props.h"

#include "games/fighter/content/story/story_file.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

enum {
    OUTLINE = 4
};

// The sprite's content is the prop, which its text names.
PLAIN_PAINTER(fighter_story_prop_sprite) {
    const GArray *strokes = sprite->content;
    for (guint i = 0; i < strokes->len; i++) {
        const struct prop_stroke *stroke = &g_array_index(strokes, struct prop_stroke, i);
        if (stroke->kind == STROKE_GLOW) {
            paint_glow(cr, 0, 0, stroke->size, stroke->colour, 0.8);
            continue;
        }
        path_svg(cr, stroke->path);
        if (stroke->kind == STROKE_SOLID) {
            paint_solid(cr, stroke->colour, OUTLINE, 7);
        } else if (stroke->kind == STROKE_LINE) {
            paint_stroke(cr, stroke->colour, 1, stroke->size);
        } else {
            paint_fill(cr, stroke->colour, stroke->kind == STROKE_VEIL ? 0.4 : 1);
        }
    }
}

// Returns a box that holds every point of the prop's paths, which its curves stay within.
static struct rect bounds_of(const GArray *strokes) {
    double low[2] = {0};
    double high[2] = {0};
    for (guint i = 0; i < strokes->len; i++) {
        const struct prop_stroke *stroke = &g_array_index(strokes, struct prop_stroke, i);
        const char *text = stroke->kind == STROKE_GLOW ? "0 0" : stroke->path;
        for (int axis = 0; *(text += strspn(text, " MLQCZ")); axis = !axis) {
            char *end;
            double number = g_ascii_strtod(text, &end);
            low[axis] = fmin(low[axis], number - stroke->size - OUTLINE);
            high[axis] = fmax(high[axis], number + stroke->size + OUTLINE);
            text = end;
        }
    }
    return (struct rect){low[0], low[1], high[0] - low[0], high[1] - low[1]};
}

void fighter_draw_story_prop(const struct canvas *canvas, const char *name, struct vec at,
                             double size) {
    const GArray *strokes = g_hash_table_lookup(fighter_story_book()->props, name);
    if (!strokes) {
        return;
    }
    struct sprite sprite = fighter_story_prop_sprite(bounds_of(strokes));
    sprite.text = name;
    sprite.content = strokes;
    canvas_push_offset(canvas, at, fabs(size));
    sprite_draw_altered(canvas, &sprite, (struct vec){0}, size < 0, 0);
    canvas_pop(canvas);
}
