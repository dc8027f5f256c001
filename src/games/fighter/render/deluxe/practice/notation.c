#include "games/fighter/render/deluxe/practice/notation.h"

#include "games/fighter/render/move_list.h"
#include "games/fighter/rules/deluxe/combat/commands.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    FORWARD = HELD_RIGHT,
    BACK = HELD_LEFT,
    DOWN = HELD_DOWN,
    PATH_ICON = 34,
    PATH_STEPS = 3, // One picture of the joystick shows this many steps.
    SLASH_WIDTH = 8,
    ARROW_PITCH = 24,
    ROOMY_ROW = 520, // A narrower row of a move list is compact.
};

struct notation fighter_motion_of(const struct deluxe_move *move) {
    static const struct notation motions[] = {
        [MOTION_FORWARD] = {.steps = {FORWARD}},
        [MOTION_DOWN_FORWARD] = {.steps = {DOWN | FORWARD}},
        [MOTION_QUARTER_FORWARD] = {.steps = {DOWN, DOWN | FORWARD, FORWARD}},
        [MOTION_QUARTER_BACK] = {.steps = {DOWN, DOWN | BACK, BACK}},
        [MOTION_ZIGZAG] = {.steps = {FORWARD, DOWN, DOWN | FORWARD}},
        [MOTION_HALF_BACK] = {.steps = {FORWARD, DOWN, BACK}},
        [MOTION_DOUBLE_QUARTER] = {.steps = {DOWN, DOWN | FORWARD, FORWARD, DOWN, DOWN | FORWARD,
                                             FORWARD}},
    };
    struct notation notation = motions[move->motion];
    if (move->motion == MOTION_NONE && move->stance != STANCE_STANDING) {
        notation.steps[0] = move->stance == STANCE_AIR ? HELD_UP : DOWN;
    }
    notation.either = move->kind >= MOVE_SPECIAL || move->button == PRESS_EITHER;
    notation.buttons = notation.either               ? LIGHT_BUTTON | HEAVY_BUTTON
                       : move->button == PRESS_HEAVY ? HEAVY_BUTTON
                                                     : LIGHT_BUTTON;
    return notation;
}

struct notation fighter_shortcut_of(const struct move_list *list, const struct deluxe_move *move) {
    static const unsigned directions[] = {
        [SHORTCUT_FORWARD] = FORWARD, [SHORTCUT_DOWN] = DOWN, [SHORTCUT_BACK] = BACK};
    int shortcut = fighter_deluxe_family_shortcut(list, move);
    return (struct notation){{directions[shortcut]},
                             .buttons = shortcut == SHORTCUT_NONE ? 0 : SPECIAL_BUTTON};
}

int fighter_list_specials(const struct move_list *list,
                          const struct deluxe_move *specials[SPECIAL_COUNT]) {
    int count = 0;
    for (int shortcut = SHORTCUT_NEUTRAL; shortcut <= SHORTCUT_BACK; shortcut++) {
        for (int i = 0; i < list->move_count; i++) {
            if (list->moves[i].shortcut == shortcut && list->moves[i].stance != STANCE_AIR) {
                specials[count++] = &list->moves[i];
                break;
            }
        }
    }
    return count;
}

struct notation fighter_mirror_notation(struct notation notation) {
    for (unsigned *step = notation.steps; *step; step++) {
        *step ^= *step & (FORWARD | BACK) ? FORWARD | BACK : 0;
    }
    return notation;
}

static double angle_of(unsigned held) {
    return atan2(!!(held & DOWN) - !!(held & HELD_UP), !!(held & FORWARD) - !!(held & BACK));
}

struct PACKED stick_path_params {
    unsigned first, middle, last;
};

PAINTER(fighter_stick_path_sprite, struct stick_path_params) {
    const double reach = 10;
    double angles[] = {angle_of(params->first), angle_of(params->middle), angle_of(params->last)};
    double turn = angles[2] > angles[1] ? 1 : -1;
    bool is_round = (angles[1] - angles[0]) * turn > 0;
    path_circle(cr, 0, 0, 15);
    paint_solid(cr, COLOUR_EDGE, 1.5, 0);
    struct vec tip = {reach * cos(angles[2]), reach * sin(angles[2])};
    double heading = angles[2] + turn * TAU / 4;
    if (is_round) {
        cairo_move_to(cr, 0, 0);
        (turn > 0 ? cairo_arc : cairo_arc_negative)(cr, 0, 0, reach, angles[0], angles[2]);
    } else {
        // This motion doubles back, so it is a zigzag.
        double side = params->first & FORWARD ? 1 : -1;
        tip = (struct vec){5 * side, 7};
        heading = side > 0 ? 0 : TAU / 2;
        cairo_move_to(cr, -7 * side, -7);
        cairo_line_to(cr, 7 * side, -7);
        cairo_line_to(cr, -7 * side, 7);
        cairo_line_to(cr, tip.x, tip.y);
    }
    paint_stroke(cr, COLOUR_TEXT, 1, 3.5);
    cairo_translate(cr, tip.x, tip.y);
    cairo_rotate(cr, heading);
    path_svg(cr, "M -1 -6.5 L 9 0 -1 6.5 Z");
    paint_fill(cr, COLOUR_YELLOW, 1);
}

// Draws the notation unless `canvas` is NULL. Returns its width.
static double lay_out(const struct canvas *canvas, const struct notation *notation, bool compact,
                      struct vec at) {
    double x = at.x;
    for (const unsigned *step = notation->steps; *step;) {
        bool as_path = compact && step[1] && step[2];
        double pitch = as_path ? PATH_ICON : ARROW_PITCH;
        struct rect box = rect_around((struct vec){0}, pitch + 6, pitch + 6);
        struct sprite icon = as_path
                                 ? fighter_stick_path_sprite(
                                       box, (struct stick_path_params){step[0], step[1], step[2]})
                                 : fighter_arrow_sprite(box, (struct arrow_params){*step});
        if (canvas) {
            sprite_draw(canvas, &icon, (struct vec){x + pitch / 2, at.y});
        }
        x += pitch;
        step += as_path ? PATH_STEPS : 1;
    }
    for (int control = CONTROL_BUTTON1; control <= CONTROL_BUTTON4; control++) {
        if (!(notation->buttons & 1U << control)) {
            continue;
        }
        bool has_more = notation->buttons >> (control + 1);
        if (canvas) {
            widget_control(canvas, (struct vec){x + NOTATION_ICON / 2.0, at.y}, NOTATION_ICON + 2,
                           (enum control)control);
        }
        x += NOTATION_ICON;
        if (canvas && has_more) {
            text_draw(canvas, notation->either ? "/" : "+",
                      (struct vec){x + SLASH_WIDTH / 2.0, at.y},
                      (struct text_style){TEXT_SMALL, .colour = COLOUR_TEXT});
        }
        x += has_more ? SLASH_WIDTH : 0;
    }
    return x - at.x;
}

double fighter_notation_width(const struct notation *notation, bool compact) {
    return lay_out(NULL, notation, compact, (struct vec){0});
}

void fighter_draw_notation(const struct canvas *canvas, const struct notation *notation,
                           bool compact, struct vec at) {
    lay_out(canvas, notation, compact, at);
}

void fighter_draw_move_row(const struct canvas *canvas, struct rect row, const char *title,
                           uint32_t colour, const struct notation forms[2]) {
    bool compact = row.width < ROOMY_ROW;
    double y = rect_centre(row).y;
    double right = row.x + row.width;
    double divide = right - ARROW_PITCH - NOTATION_ICON - (compact ? 6 : 26);
    double left = divide - (compact ? 6 : 20) - fighter_notation_width(&forms[0], compact);
    text_draw(canvas, title, (struct vec){row.x, y},
              (struct text_style){compact ? TEXT_SMALL : TEXT_SMALL + 4, colour, ALIGN_LEFT,
                                  .max_width = left - row.x - 4});
    fighter_draw_notation(canvas, &forms[0], compact, (struct vec){left, y});
    canvas_fill(canvas, (struct rect){divide - 1, row.y, 2, row.height}, COLOUR_EDGE, 1);
    fighter_draw_notation(canvas, &forms[1], compact,
                          (struct vec){right - fighter_notation_width(&forms[1], compact), y});
}
