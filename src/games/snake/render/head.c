#include "games/snake/render/head.h"

#include "games/snake/render/body.h"
#include "games/snake/render/palette.h"
#include "games/snake/render/view.h"
#include "gfx/sprite/paint.h"

enum {
    HEAD_ANGLES = 32,
    EYE_FORWARD = 3,
    EYE_APART = 7,
};

void snake_paint_tongue(cairo_t *cr, const char *line, double width, double outline) {
    path_svg(cr, line);
    paint_stroke(cr, COLOUR_INK, 1, width + 2 * outline);
    path_svg(cr, line);
    paint_stroke(cr, SNAKE_TONGUE, 1, width);
}

void snake_paint_head(cairo_t *cr, uint32_t colour, bool crested, enum face face) {
    if (face == FACE_TONGUE || face == FACE_DAZED) {
        snake_paint_tongue(cr, "M 14 0 L 25 0 30 -4 M 25 0 L 30 4", 2.4, 1.3);
    }
    if (crested) {
        path_svg(cr,
                 "M -2 -10 L -11 -20 -11 -13 -19 -14 -12 -4 -12 4 -19 14 -11 13 -11 20 -2 10 Z");
        paint_solid(cr, COLOUR_TEXT, 2, 1.5);
    }
    if (face == FACE_GAPE) {
        path_ellipse(cr, 12, 0, 13, 12, 0);
        paint_solid(cr, colour, 2.2, 0);
        path_ellipse(cr, 13, 0, 9.5, 9, 0);
        paint_fill(cr, SNAKE_MOUTH, 1);
        path_svg(cr, "M 13 -8 L 21 -5 13 -3 Z M 13 8 L 21 5 13 3 Z");
        paint_fill(cr, COLOUR_WHITE, 1);
        path_ellipse(cr, 0, 0, 13.5, 13.5, 0);
    } else {
        path_svg(cr, "M -13 0 C -13 -10 -6 -14 1 -13.5 C 11 -13 18 -7 18 0 C 18 7 11 13 1 13.5 "
                     "C -6 14 -13 10 -13 0 Z");
    }
    paint_solid(cr, colour, 2.4, 2.4);
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, face == FACE_GAPE ? 11 : 14, 2.8 * side, 1);
        paint_fill(cr, COLOUR_INK, 1);
        path_circle(cr, 3, 7 * side, 5.8);
        paint_solid(cr, COLOUR_WHITE, 1.4, 0);
        if (face == FACE_DAZED) {
            cairo_save(cr);
            cairo_translate(cr, 3, 7 * side);
            path_svg(cr, "M -2.8 -2.8 L 2.8 2.8 M -2.8 2.8 L 2.8 -2.8");
            paint_stroke(cr, COLOUR_INK, 1, 2);
            cairo_restore(cr);
        }
    }
}

struct PACKED head_params {
    uint32_t colour;
    bool crested;
    enum face face;
    int angle_step;
};

SET_PAINTER(snake_head_sprite, struct head_params, angle_step, HEAD_ANGLES) {
    cairo_rotate(cr, TAU * params->angle_step / HEAD_ANGLES);
    snake_paint_head(cr, params->colour, params->crested, params->face);
}

PLAIN_PAINTER(snake_pupil_sprite) {
    path_circle(cr, 0, 0, 3.3);
    paint_fill(cr, COLOUR_INK, 1);
    path_circle(cr, -1, -1.2, 1.1);
    paint_fill(cr, COLOUR_WHITE, 1);
}

PLAIN_PAINTER(snake_dizzy_star_sprite) {
    path_star(cr, 0, 0, 7, 3.4, 5);
    paint_solid(cr, COLOUR_YELLOW, 1.5, 1.5);
}

void snake_draw_posed_head(const struct canvas *field, struct head_pose pose, struct skin skin,
                           int age) {
    struct vec forward = {cos(pose.angle), sin(pose.angle)};
    bool is_dazed = pose.face == FACE_DAZED;
    int angle_step = (int)(lround(pose.angle / TAU * HEAD_ANGLES) & (HEAD_ANGLES - 1));
    struct sprite head =
        snake_head_sprite((struct rect){-34, -34, 68, 68},
                          (struct head_params){skin.head, skin.spotted, pose.face, angle_step});
    sprite_draw(field, &head, pose.at);

    for (int side = -1; side <= 1 && !is_dazed; side += 2) {
        struct vec eye = {forward.x * EYE_FORWARD - forward.y * EYE_APART * side,
                          forward.y * EYE_FORWARD + forward.x * EYE_APART * side};
        struct sprite pupil = snake_pupil_sprite((struct rect){-4, -4, 8, 8});
        sprite_draw(field, &pupil, vec_add(vec_add(pose.at, eye), vec_scale(pose.gaze, 2.3)));
    }
    for (int star = 0; star < 3 && is_dazed; star++) {
        double orbit = age * 0.12 + star * TAU / 3;
        struct sprite sprite = snake_dizzy_star_sprite((struct rect){-9, -9, 18, 18});
        sprite_draw(field, &sprite,
                    vec_add(pose.at, (struct vec){24 * cos(orbit), 8 * sin(orbit) - 20}));
    }
}

void snake_draw_head(const struct scene *scene, const struct canvas *field, int player) {
    const struct snake_state *state = scene->state;
    const struct snake *snake = &state->snakes[player];
    double angle = ((const struct snake_view *)scene->view)->snakes[player].head_angle;
    struct vec forward = {cos(angle), sin(angle)};
    struct vec at = snake_body_point(scene, player, 0);
    struct vec to_food = vec_sub(cell_position(state->food), at);
    struct vec gaze = vec_unit(to_food);
    bool food_ahead =
        vec_length(to_food) < 4 * CELL && gaze.x * forward.x + gaze.y * forward.y > 0.6;
    enum face face = snake->crashed                         ? FACE_DAZED
                     : food_ahead                           ? FACE_GAPE
                     : (scene->age + 37 * player) % 80 < 16 ? FACE_TONGUE
                                                            : FACE_CALM;

    snake_draw_posed_head(field, (struct head_pose){at, gaze, angle, face},
                          snake_skin(scene, player), scene->age);
}
