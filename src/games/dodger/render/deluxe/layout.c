#include "games/dodger/render/deluxe/layout.h"

#include "engine/transpose.h"
#include "games/dodger/rules/field.h"

static void lay_out_landscape(struct deluxe_layout *layout, double width) {
    struct rect safe = canvas_safe_area(width);
    struct gauge_layout *first = &layout->gauges[0];
    bool wide = canvas_shape(width) == SHAPE_WIDE;
    struct rect room = wide ? (struct rect){safe.x + 96, 94, safe.width - 192, 594}
                            : (struct rect){safe.x, 94, safe.width, 540};
    layout->field = rect_fit(room, DODGER_WIDTH, DODGER_HEIGHT);
    first->score = (struct rect){safe.x, 29, safe.width * 0.235, 54};
    layout->wave = (struct rect){safe.x + safe.width * 0.245, 29, safe.width * 0.295, 54};
    layout->time = (struct rect){safe.x + safe.width * 0.55, 29, safe.width * 0.205, 54};
    first->dial_scale = 1;
    if (wide) {
        double x = layout->field.x - 56;
        first->multiplier = (struct rect){x - 42, layout->field.y + 14, 86, 50};
        first->dials = (struct vec){x, layout->field.y + 110};
        first->dial_step = (struct vec){0, 64};
        first->lives = (struct vec){x, layout->field.y + 250};
        first->life_step = (struct vec){0, 36};
    } else {
        first->multiplier = (struct rect){safe.x, 644, 110, 46};
        first->dials = (struct vec){safe.x + 146, 667};
        first->dial_step = (struct vec){50, 0};
        first->dial_scale = 0.82;
        first->lives = (struct vec){safe.x + 246, 667};
        first->life_step = (struct vec){safe.width > 860 ? 30 : 0, 0};
    }
}

static void lay_out_upright(struct deluxe_layout *layout, double width) {
    struct rect safe = canvas_safe_area(width);
    struct gauge_layout *first = &layout->gauges[0];
    layout->field =
        rect_fit((struct rect){safe.x, 121, safe.width, 570}, DODGER_HEIGHT, DODGER_WIDTH);
    first->score = (struct rect){safe.x, 29, safe.width / 2 - 4, 42};
    first->multiplier = (struct rect){safe.x + 2, 75, 58, 30};
    first->dials = (struct vec){safe.x + 84, 90};
    first->dial_scale = 0.52;
    first->lives = (struct vec){safe.x + 113, 90};
    layout->time = (struct rect){width / 2 - 48, 75, 96, 30};
    layout->wave =
        (struct rect){layout->field.x + 14, layout->field.y - 14, layout->field.width - 28, 12};
}

struct deluxe_layout dodger_deluxe_layout(double width, bool preview) {
    struct deluxe_layout layout = {.upright = canvas_shape(width) == SHAPE_TALL};
    double across = layout.upright ? DODGER_HEIGHT : DODGER_WIDTH;
    if (preview) {
        layout.field = rect_fit(rect_inset(canvas_whole(width), 14), across,
                                DODGER_WIDTH + DODGER_HEIGHT - across);
    } else if (layout.upright) {
        lay_out_upright(&layout, width);
    } else {
        lay_out_landscape(&layout, width);
    }
    layout.scale = layout.field.width / across;
    struct gauge_layout first = layout.gauges[0];
    layout.gauges[1] = (struct gauge_layout){
        rect_mirrored(first.score, width),
        rect_mirrored(first.multiplier, width),
        {width - first.lives.x, first.lives.y},
        {-first.life_step.x, first.life_step.y},
        {width - first.dials.x, first.dials.y},
        {-first.dial_step.x, first.dial_step.y},
        first.dial_scale,
    };
    return layout;
}

struct vec dodger_on_canvas(const struct deluxe_layout *layout, struct vec at) {
    struct vec turned = layout->upright ? (struct vec){at.y, at.x} : at;
    return vec_add((struct vec){layout->field.x, layout->field.y},
                   vec_scale(turned, layout->scale));
}

struct rect dodger_deluxe_field(double canvas_width) {
    return dodger_deluxe_layout(canvas_width, false).field;
}

struct controls dodger_turn_controls(struct controls controls, double canvas_width) {
    return canvas_shape(canvas_width) == SHAPE_TALL ? controls_transposed(controls) : controls;
}
