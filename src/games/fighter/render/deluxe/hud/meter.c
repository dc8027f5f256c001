#include "games/fighter/render/deluxe/hud/meter.h"

#include "base/language.h"
#include "games/fighter/render/deluxe/palette.h"
#include "games/fighter/render/deluxe/view.h"
#include "games/fighter/render/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    STOCK_COUNT = METER_FULL / METER_STOCK,
    ICON_SIZE = 28,
    ROW_HEIGHT = 29,
    LIST_INDENT = 44, // Two people's moves are named this far from the middle of the screen.
};

struct PACKED gauge_frame_params {
    uint32_t colour;
    int corner; // The radius of the corners.
};

PAINTER(fighter_gauge_frame_sprite, struct gauge_frame_params) {
    path_rounded(cr, sprite->box, params->corner + 3);
    paint_fill(cr, COLOUR_INK, 1);
    path_rounded(cr, rect_inset(sprite->box, 4), params->corner);
    paint_stroke(cr, params->colour, 1, 3);
}

void fighter_draw_gauge_frame(const struct canvas *canvas, struct rect rect, uint32_t colour,
                              int corner) {
    struct sprite frame =
        fighter_gauge_frame_sprite(rect_inset((struct rect){0, 0, rect.width, rect.height}, -7),
                                   (struct gauge_frame_params){colour, corner});
    sprite_draw(canvas, &frame, (struct vec){rect.x, rect.y});
}

void fighter_fill_gauge(const struct canvas *canvas, struct rect rect, uint32_t colour) {
    canvas_fill(canvas, rect, colour_shade(colour), 1);
    canvas_fill(canvas, (struct rect){rect.x, rect.y, rect.width, rect.height * 0.72}, colour, 1);
    canvas_fill(canvas,
                (struct rect){rect.x, rect.y + rect.height * 0.1, rect.width, rect.height * 0.16},
                colour_light(colour), 1);
}

struct PACKED arrow_params {
    int quarter_turns; // These go clockwise from pointing right.
};

PAINTER(fighter_shortcut_arrow_sprite, struct arrow_params) {
    cairo_rotate(cr, TAU / 4 * params->quarter_turns);
    path_svg(cr, "M 12 0 L 0 11 L 0 4.5 L -11 4.5 L -11 -4.5 L 0 -4.5 L 0 -11 Z");
    paint_solid(cr, COLOUR_TEXT, 2.5, 2);
}

// Draws a direction at `at`, and the Special button to its right.
static void draw_arrow(const struct canvas *canvas, struct vec at, int shortcut, int facing) {
    if (shortcut != SHORTCUT_NEUTRAL) {
        bool points_right = (shortcut == SHORTCUT_FORWARD) == (facing > 0);
        struct sprite arrow =
            fighter_shortcut_arrow_sprite(rect_around((struct vec){0}, 32, 32),
                                          (struct arrow_params){shortcut == SHORTCUT_DOWN ? 1
                                                                : points_right            ? 0
                                                                                          : 2});
        sprite_draw(canvas, &arrow, at);
    }
}

void fighter_draw_meter(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                        int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_body *body = &state->bodies[player];
    const struct side_view *side = &((const struct deluxe_view *)scene->view)->sides[player];
    uint32_t colour = fighter_deluxe_colour(scene, player);
    int stocks = body->meter / METER_STOCK;
    int way = player == 0 ? 1 : -1;
    double middle = rect_centre(rect).y;
    struct rect cells = {rect.x + (player == 0 ? 42 : 7), rect.y + 7, rect.width - 49,
                         rect.height - 14};
    fighter_draw_gauge_frame(canvas, cells, stocks > 0 ? COLOUR_TEXT : COLOUR_EDGE, 4);
    double pitch = (cells.width + 4) / STOCK_COUNT;
    for (int i = 0; i < STOCK_COUNT; i++) {
        struct rect cell = {cells.x + pitch * (player == 0 ? i : STOCK_COUNT - 1 - i), cells.y,
                            pitch - 4, cells.height};
        canvas_fill(canvas, cell, GAUGE_EMPTY, 1);
        double length = cell.width * clamp(side->meter - i, 0, 1);
        bool shines = (i == stocks - 1 && side->stock_ticks > 0) || scene->age / 6 % 12 == i;
        fighter_fill_gauge(canvas,
                           (struct rect){player == 0 ? cell.x : cell.x + cell.width - length,
                                         cell.y, length, cell.height},
                           i >= stocks ? GAUGE_CHARGING
                           : shines    ? colour_light(colour)
                                       : colour);
    }
    double outer = player == 0 ? rect.x : rect.x + rect.width;
    text_draw_number(
        canvas, stocks, (struct vec){outer + way * 16, middle - side->stock_ticks / 2.0},
        (struct text_style){TEXT_LARGE - 2, stocks > 0 ? colour : COLOUR_MUTED, .display = true});
    if (stocks > 0 && player < state->players && state->phase <= DELUXE_FIGHT &&
        canvas_shape(canvas->width) != SHAPE_TALL) {
        double left = outer + way * (rect.width + 8) - (player == 0 ? 0 : 156);
        text_draw(canvas, _("SUPER"), (struct vec){left + 46, middle},
                  (struct text_style){TEXT_SMALL, COLOUR_YELLOW, .max_width = 92});
        draw_arrow(canvas, (struct vec){left + 110, middle}, SHORTCUT_BACK, body->facing);
        widget_control(canvas, (struct vec){left + 140, middle}, ICON_SIZE, CONTROL_BUTTON3);
    }
}

static struct rect shortcuts_panel(double canvas_width) {
    struct rect safe = canvas_safe_area(canvas_width);
    return (struct rect){safe.x, 562, safe.width, 4 * ROW_HEIGHT + 14};
}

// Two people's lists lie on either side of one column of buttons.
static void draw_shortcut_list(const struct scene *scene, const struct canvas *canvas, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_body *body = &state->bodies[player];
    const struct move_list *list = deluxe_move_list(state, scene->content, player);
    struct rect panel = shortcuts_panel(canvas->width);
    bool is_alone = state->players == 1;
    double button = is_alone ? panel.x + 56 : canvas->width / 2;
    int way = player == 0 ? -1 : 1;
    for (int i = 0; i < list->move_count; i++) {
        const struct deluxe_move *move = &list->moves[i];
        if (move->shortcut == SHORTCUT_NONE || move->stance == STANCE_AIR) {
            continue;
        }
        double y = panel.y + 7 + ROW_HEIGHT * (move->shortcut - SHORTCUT_NEUTRAL + 0.5);
        uint32_t colour = move->kind != MOVE_SUPER     ? COLOUR_TEXT
                          : body->meter >= METER_STOCK ? COLOUR_YELLOW
                                                       : COLOUR_MUTED;
        draw_arrow(canvas, (struct vec){button + way * ICON_SIZE, y}, move->shortcut, body->facing);
        widget_control(canvas, (struct vec){button, y}, ICON_SIZE, CONTROL_BUTTON3);
        double x = button + (is_alone ? 24 : way * LIST_INDENT);
        text_draw(canvas, _(move->title), (struct vec){x, y},
                  (struct text_style){
                      TEXT_SMALL, colour, is_alone || player == 1 ? ALIGN_LEFT : ALIGN_RIGHT,
                      .max_width = panel.width / 2 - LIST_INDENT + (is_alone ? 8 : -8)});
    }
}

void fighter_draw_shortcuts(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    widget_panel(canvas, shortcuts_panel(canvas->width), COLOUR_EDGE);
    for (int player = 0; player < state->players; player++) {
        draw_shortcut_list(scene, canvas, player);
    }
}

struct rect fighter_deluxe_notice_box(double canvas_width) {
    if (canvas_shape(canvas_width) != SHAPE_TALL) {
        return fighter_notice_box(canvas_width);
    }
    struct rect inside = rect_inset(shortcuts_panel(canvas_width), 8);
    double left = canvas_width / 2 + LIST_INDENT;
    return (struct rect){left, inside.y, inside.x + inside.width - left, inside.height};
}
