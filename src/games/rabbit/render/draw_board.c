// What moves in the field: hammers, treats, shadows and rabbits.
#include <glib.h>

#include "games/rabbit/render/render.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/widgets.h"

enum {
    TILTS = 6,        // pictures of a hammer between level and raised
    SHADOW_STEPS = 8, // and of a shadow as it grows
    SHADOW_TICKS = 48,
    DIVE_TICKS = 5,
    IMPACT_TICKS = 12,
    DAZED_TICKS = 70,
    WIND_UP_Y = 380,
    RAISED_Y = 520,
};

static const double tilt_step = 0.07;

// The burrows and players that one board shows.
struct board {
    const struct scene *scene;
    const struct canvas *field;
    int first, last;
};

struct swing rabbit_swing(int since_hit) {
    static const struct swing keys[] = {{1, 0}, {1.5, TAU / 8}, {0.5, 0}, {1, 0}};
    double along = 3.0 * clamp_int(since_hit, 0, SWING_TICKS) / SWING_TICKS;
    int key = clamp_int((int)along, 0, 2);
    double share = ease_in_out(along - key);
    return (struct swing){lerp(keys[key].scale, keys[key + 1].scale, share),
                          lerp(keys[key].angle, keys[key + 1].angle, share)};
}

static void paint_rabbit(cairo_t *cr, const struct sprite *sprite) {
    rabbit_paint_rabbit(cr, sprite->variant / MOOD_COUNT,
                        (enum mood)(sprite->variant % MOOD_COUNT));
}

struct sprite rabbit_sprite(int player, enum mood mood) {
    return (struct sprite){paint_rabbit,
                           {-68, -130, 136, 156},
                           .variant = player * MOOD_COUNT + (int)mood,
                           .set_size = MOOD_COUNT};
}

static void paint_hammer(cairo_t *cr, const struct sprite *sprite) {
    cairo_rotate(cr, sprite->variant * tilt_step);
    rabbit_paint_hammer(cr);
}

static struct sprite hammer_sprite(int tilt) {
    return (struct sprite){paint_hammer, {-56, -54, 120, 114}, .variant = tilt};
}

static void paint_treat(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, 50, 0xfff0a0, 0.8);
    cairo_rotate(cr, 0.1 * (sprite->variant % TILTS - 2));
    if (sprite->variant / TILTS == TREAT_PEACH) {
        rabbit_paint_peach(cr);
    } else {
        cairo_rotate(cr, 0.6);
        rabbit_paint_carrot(cr);
    }
}

static void paint_burrow(cairo_t *cr, const struct sprite *sprite) {
    if (sprite->variant) {
        rabbit_paint_lip(cr);
    } else {
        rabbit_paint_hole(cr);
    }
}

// The mound goes dark and gains a red rim, and the shadow spreads from its top.
static void paint_shadow(cairo_t *cr, const struct sprite *sprite) {
    double share = (double)sprite->variant / SHADOW_STEPS;
    cairo_save(cr);
    rabbit_path_mound(cr);
    cairo_clip(cr);
    paint_source(cr, PAPER_WINE, 0.45);
    cairo_paint(cr);
    path_ellipse(cr, 0, -58, lerp(28, 76, share), lerp(16, 72, share), 0);
    paint_fill(cr, COLOUR_INK, 0.6);
    cairo_restore(cr);
    rabbit_path_mound(cr);
    paint_stroke(cr, 0xff3b3b, 1, 3 + 2 * share);
    path_svg(cr, "M -6 -34 L 6 -34 3.5 -14 -3.5 -14 Z");
    path_circle(cr, 0, -6, 4);
    paint_solid(cr, 0xff5a4a, 1.5, 0);
}

static void paint_impact(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    rabbit_paint_impact(cr);
}

static void paint_star(cairo_t *cr, const struct sprite *sprite) {
    path_star(cr, 0, 0, 8, 4, 5);
    paint_solid(cr, sprite->colour, 1.8, 0);
}

static bool shows_both(const struct board *board) {
    return board->first != board->last;
}

static bool in_play(const struct board *board) {
    const struct rabbit_state *state = board->scene->state;
    return state->rabbits[board->first].lives > 0 || state->rabbits[board->last].lives > 0;
}

// Two rabbits on one board are smaller, and each keeps to its own side of a burrow.
static struct vec seat(const struct board *board, int player, int lane) {
    return (struct vec){lane_centre(lane) + (shows_both(board) ? 50 * player - 25 : 0), HOLE_Y};
}

static enum mood mood_of(const struct scene *scene, int player) {
    const struct rabbit *rabbit = &((const struct rabbit_state *)scene->state)->rabbits[player];
    const struct rabbit_view *view = scene->view;
    const struct rabbit_figure *figure = &view->figures[player];
    bool struck = rabbit->since_hit >= ((const struct rabbit_rules *)scene->content)->impact_tick;
    if (figure->struck_age < DAZED_TICKS || (rabbit->lives == 0 && struck)) {
        return MOOD_DAZED;
    }
    if (figure->crouch > 0.5) {
        return MOOD_DUCKED;
    }
    if (figure->glad_age < 22) {
        return MOOD_GLAD;
    }
    if (rabbit_ticks_to_strike(scene, rabbit->lane) < SHADOW_TICKS) {
        return MOOD_WARY;
    }
    return (view->age + 70 * player) % 170 < 162 ? MOOD_CALM : MOOD_BLINK;
}

// Draws what is above the ground of a rabbit that has sunk this far.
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
    const struct rabbit_figure *figure = &view->figures[player];
    if (figure->hop_age < DIVE_TICKS) {
        struct sprite diving = rabbit_sprite(scene->turn + player, MOOD_BLINK);
        draw_in_hole(board, &diving, seat(board, player, figure->left_lane),
                     70 + 14 * figure->hop_age, transform_of(1, 1));
    }

    enum mood mood = mood_of(scene, player);
    struct sprite sprite = rabbit_sprite(scene->turn + player, mood);
    struct vec at = seat(board, player, rabbit->lane);
    // Most of it is out on the very first frame, so that a press shows at once.
    double sunk =
        60 * (1 - ease_pop(0.3 + figure->hop_age / 10.0)) + 1.5 * ease_wave(view->age, 54);
    double stretch = 0.2 * (1 - ease_out(figure->hop_age / 8.0));
    if (mood == MOOD_DAZED) {
        double spring = fmax(figure->struck_age - 8, 0);
        stretch = spring < 30 ? -0.55 * cos(spring * 0.42) * pow(1 - spring / 30, 2) : 0;
        at.x += 3 * ease_wave(view->age, 40);
    } else {
        sunk += 34 * figure->crouch;
    }
    double alpha = rabbit->lives > 0 && rabbit->safe_left % 20 >= 10 ? 0.55 : 1;
    draw_in_hole(board, &sprite, at, sunk,
                 (struct transform){1 - 0.7 * stretch, 1 + stretch, 0, alpha});

    for (int i = 0; mood == MOOD_DAZED && i < 3; i++) {
        double turn = view->age * 0.13 + TAU * i / 3;
        sprite_draw(board->field,
                    &(struct sprite){paint_star, {-11, -11, 22, 22}, .colour = PAPER_GOLD},
                    (struct vec){at.x + 38 * cos(turn), at.y - 88 + 10 * sin(turn)});
    }
}

static void draw_burrows(const struct board *board, bool fronts) {
    const struct rabbit_view *view = board->scene->view;
    struct sprite sprite = {paint_burrow, {-65, -76, 130, 95}, .variant = fronts};
    sprite.box = fronts ? (struct rect){-65, -8, 130, 46} : sprite.box;
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        double jolt = 6 * (1 - ease_out(view->landing_ages[lane] / 12.0));
        struct vec at = {lane_centre(lane), HOLE_Y + jolt};
        sprite_draw(board->field, &sprite, at);
        if (fronts) {
            widget_control(board->field, (struct vec){at.x, at.y + 25}, 32,
                           (enum control)(CONTROL_BUTTON1 + lane));
        }
    }
}

static void draw_shadows(const struct board *board) {
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        double ticks = rabbit_ticks_to_strike(board->scene, lane);
        if (ticks < LONG_AGO) {
            int size = (int)lround(SHADOW_STEPS * clamp(1 - ticks / SHADOW_TICKS, 0, 1));
            sprite_draw(board->field,
                        &(struct sprite){paint_shadow, {-65, -76, 130, 96}, .variant = size},
                        (struct vec){lane_centre(lane), HOLE_Y});
        }
    }
}

// The rabbit on this board that the hammer has hit, or NULL.
static const struct rabbit *victim_of(const struct board *board, const struct row *row, int lane) {
    const struct rabbit_state *state = board->scene->state;
    for (int player = board->first; player <= board->last; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        if (rabbit->hit_row == row->number && rabbit->lane == lane) {
            return rabbit;
        }
    }
    return NULL;
}

static void draw_hammer(const struct board *board, const struct row *row, int lane) {
    const struct rabbit_state *state = board->scene->state;
    const struct rabbit_rules *rules = board->scene->content;
    const struct rabbit *victim = victim_of(board, row, lane);
    struct vec at = {lane_centre(lane) + 4, row->y};
    struct transform transform = transform_of(1, 1);
    // It leans back as it nears the burrow, and snaps level to strike.
    double raised = row->y < RAISED_Y ? ease_in_out((row->y - WIND_UP_Y) / (RAISED_Y - WIND_UP_Y))
                                      : clamp((STRIKE_Y - row->y) / (STRIKE_Y - RAISED_Y), 0, 1);
    struct sprite sprite = hammer_sprite((int)lround(raised * TILTS));
    if (victim && rules->impact_tick > 0) {
        struct swing swing = rabbit_swing(victim->since_hit);
        transform = (struct transform){swing.scale, swing.scale, swing.angle, 1};
        at.y -= 70 * swing.angle;
    }
    if (victim && state->over) {
        // It bounces off, to show what it has done.
        const struct rabbit_view *view = board->scene->view;
        int age = view->figures[victim - state->rabbits].struck_age;
        at.y -= victim->since_hit >= rules->impact_tick ? 110 * ease_out((age - 4) / 22.0) : 0;
    } else if (row->y > rules->spent_y) {
        transform.alpha = (RABBIT_HEIGHT - row->y) / (RABBIT_HEIGHT - rules->spent_y);
    }
    sprite_draw_transformed(board->field, &sprite, at, transform);
}

static void draw_treat(const struct board *board, const struct row *row) {
    double y = row->y + TREAT_LEAD;
    if (row->treat == TREAT_NONE || (row->eaten[board->first] && row->eaten[board->last]) ||
        y >= BURROW_Y + TREAT_REACH) {
        return;
    }
    int tilt = (int)lround(2 + 2 * ease_wave(row->y, 220));
    struct sprite sprite = {paint_treat,
                            {-50, -50, 100, 100},
                            .variant = (int)row->treat * TILTS + tilt,
                            .set_size = TILTS};
    sprite_draw_transformed(board->field, &sprite, (struct vec){lane_centre(row->treat_lane), y},
                            transform_of(ease_pop(row->y / 50), 1));
}

// Cut off at the ground, into which the hammers sink.
static void draw_rows(const struct board *board) {
    const struct rabbit_state *state = board->scene->state;
    struct rect air = {-LANE_WIDTH, 0, RABBIT_WIDTH + 2 * LANE_WIDTH, HOLE_Y + 16};
    canvas_push(board->field, air, air.height);
    canvas_push_offset(board->field, (struct vec){-air.x, 0}, 1);
    // Someone who is out while a rival plays on sees no rows after the one that hit them.
    int last_hit = MAX(state->rabbits[board->first].hit_row, state->rabbits[board->last].hit_row);
    bool all = in_play(board) || (state->over && last_hit >= state->rows[0].number);
    for (int i = 0; i < state->row_count && (all || state->rows[i].number <= last_hit); i++) {
        draw_treat(board, &state->rows[i]);
        for (int lane = 0; lane < RABBIT_LANES; lane++) {
            if (pattern_has(state->rows[i].pattern, lane)) {
                draw_hammer(board, &state->rows[i], lane);
            }
        }
    }
    canvas_pop(board->field);
    canvas_pop(board->field);
}

static void draw_impact(const struct board *board, int player) {
    const struct rabbit_state *state = board->scene->state;
    int age = ((const struct rabbit_view *)board->scene->view)->figures[player].struck_age;
    if (age < IMPACT_TICKS) {
        struct vec at = seat(board, player, state->rabbits[player].lane);
        sprite_draw_transformed(
            board->field, &(struct sprite){.paint = paint_impact, .box = {-84, -68, 168, 136}},
            (struct vec){at.x, at.y - 40}, transform_of(0.5 + 0.7 * ease_pop(0.3 + age / 6.0), 1));
    }
}

void rabbit_draw_board(const struct scene *scene, const struct canvas *field, int first, int last) {
    const struct rabbit_rules *rules = scene->content;
    const struct rabbit_view *view = scene->view;
    const struct board board = {scene, field, first, last};
    draw_burrows(&board, false);
    if (rules->shadows && in_play(&board)) {
        draw_shadows(&board);
    }
    for (int player = first; player <= last; player++) {
        draw_impact(&board, player);
        draw_rabbit(&board, player);
    }
    draw_rows(&board);
    draw_burrows(&board, true);
    effects_draw_particles(scene->effects, field);
    for (int player = first; player <= last; player++) {
        effects_draw_particles(&view->own_effects[player], field);
    }
}
