#include "games/rabbit/render/players.h"

#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/art/character.h"
#include "games/rabbit/render/art/props.h"
#include "gfx/ui/ease.h"

enum {
    DIVE_TICKS = 5,
    IMPACT_TICKS = 12,
    DAZED_TICKS = 70,
};

static bool shows_both(const struct board *board) {
    return board->first != board->last;
}

// Returns where a player's rabbit stands in a lane. On a shared board, each keeps to its own side.
static struct vec rabbit_position(const struct board *board, int player, int lane) {
    return (struct vec){lane_centre(lane) + (shows_both(board) ? 50 * player - 25 : 0), HOLE_Y};
}

static enum mood mood_of(const struct scene *scene, int player) {
    const struct rabbit *rabbit = &((const struct rabbit_state *)scene->state)->rabbits[player];
    const struct rabbit_view *view = scene->view;
    const struct rabbit_animation *animation = &view->animations[player];
    bool struck = rabbit->since_hit >= ((const struct rabbit_tuning *)scene->content)->impact_tick;
    if (animation->struck_age < DAZED_TICKS || (rabbit->lives == 0 && struck)) {
        return MOOD_DAZED;
    }
    if (animation->crouch > 0.5) {
        return MOOD_DUCKED;
    }
    if (animation->glad_age < 22) {
        return MOOD_GLAD;
    }
    if (rabbit_ticks_to_strike(scene, rabbit->lane) < SHADOW_TICKS) {
        return MOOD_WARY;
    }
    return (view->age + 70 * player) % 170 < 162 ? MOOD_CALM : MOOD_BLINK;
}

// Draws the part above the ground of a rabbit that has sunk this far into its hole.
static void draw_in_hole(const struct board *board, const struct sprite *sprite, struct vec at,
                         double sunk, struct transform transform) {
    struct rect air = {at.x - 100, at.y - 190, 200, 206};
    double scale = shows_both(board) ? 0.74 : 1;
    canvas_push(board->field, air, air.height);
    canvas_push_offset(board->field, (struct vec){100, 192 + sunk * scale}, scale);
    sprite_draw_transformed(board->field, sprite, (struct vec){0}, transform);
    canvas_pop(board->field);
    canvas_pop(board->field);
}

static void draw_rabbit(const struct board *board, int player) {
    const struct scene *scene = board->scene;
    const struct rabbit *rabbit = &((const struct rabbit_state *)scene->state)->rabbits[player];
    const struct rabbit_view *view = scene->view;
    const struct rabbit_animation *animation = &view->animations[player];
    if (animation->hop_age < DIVE_TICKS) {
        struct sprite diving = rabbit_character(scene->turn + player, MOOD_BLINK);
        draw_in_hole(board, &diving, rabbit_position(board, player, animation->previous_lane),
                     70 + 14 * animation->hop_age, transform_of(1, 1));
    }

    enum mood mood = mood_of(scene, player);
    struct sprite sprite = rabbit_character(scene->turn + player, mood);
    struct vec at = rabbit_position(board, player, rabbit->lane);
    // Most of the rabbit is out on the very first frame, so that a press shows at once.
    double sunk =
        60 * (1 - ease_pop(0.3 + animation->hop_age / 10.0)) + 1.5 * ease_wave(view->age, 54);
    double stretch = 0.2 * (1 - ease_out(animation->hop_age / 8.0));
    if (mood == MOOD_DAZED) {
        double spring = fmax(animation->struck_age - 8, 0);
        stretch = spring < 30 ? -0.55 * cos(spring * 0.42) * pow(1 - spring / 30, 2) : 0;
        at.x += 3 * ease_wave(view->age, 40);
    } else {
        sunk += 34 * animation->crouch;
    }
    double alpha = rabbit->lives > 0 && rabbit->invulnerable_left % 20 >= 10 ? 0.55 : 1;
    draw_in_hole(board, &sprite, at, sunk,
                 (struct transform){1 - 0.7 * stretch, 1 + stretch, 0, alpha});

    for (int i = 0; mood == MOOD_DAZED && i < 3; i++) {
        double turn = view->age * 0.13 + TAU * i / 3;
        struct sprite star = rabbit_dazed_star();
        sprite_draw(board->field, &star,
                    (struct vec){at.x + 38 * cos(turn), at.y - 88 + 10 * sin(turn)});
    }
}

static void draw_impact(const struct board *board, int player) {
    const struct rabbit_state *state = board->scene->state;
    int age = ((const struct rabbit_view *)board->scene->view)->animations[player].struck_age;
    if (age < IMPACT_TICKS) {
        struct vec at = rabbit_position(board, player, state->rabbits[player].lane);
        struct sprite impact = rabbit_impact();
        sprite_draw_transformed(board->field, &impact, (struct vec){at.x, at.y - 40},
                                transform_of(0.5 + 0.7 * ease_pop(0.3 + age / 6.0), 1));
    }
}

void rabbit_draw_players(const struct board *board) {
    for (int player = board->first; player <= board->last; player++) {
        draw_impact(board, player);
        draw_rabbit(board, player);
    }
}
