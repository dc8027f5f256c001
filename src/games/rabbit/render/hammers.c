#include "games/rabbit/render/hammers.h"

#include <glib.h>

#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/art/props.h"
#include "gfx/ui/ease.h"

// A falling hammer starts to lean back at the first line, and is fully raised at the second.
enum {
    WIND_UP_Y = 380,
    RAISED_Y = 520,
};

struct swing rabbit_swing(int since_hit) {
    static const struct swing keys[] = {{1, 0}, {1.5, TAU / 8}, {0.5, 0}, {1, 0}};
    double along = 3.0 * clamp_int(since_hit, 0, SWING_TICKS) / SWING_TICKS;
    int key = clamp_int((int)along, 0, 2);
    double share = ease_in_out(along - key);
    return (struct swing){lerp(keys[key].scale, keys[key + 1].scale, share),
                          lerp(keys[key].angle, keys[key + 1].angle, share)};
}

// Returns the rabbit on this board that the hammer has hit, or NULL.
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
    const struct rabbit_tuning *tuning = board->scene->content;
    const struct rabbit *victim = victim_of(board, row, lane);
    struct vec at = {lane_centre(lane) + 4, row->y};
    struct transform transform = transform_of(1, 1);
    // The hammer leans back as it nears the burrow, and snaps level to strike.
    double raised = row->y < RAISED_Y ? ease_in_out((row->y - WIND_UP_Y) / (RAISED_Y - WIND_UP_Y))
                                      : clamp((STRIKE_Y - row->y) / (STRIKE_Y - RAISED_Y), 0, 1);
    struct sprite sprite = rabbit_hammer((int)lround(raised * HAMMER_RAISED));
    if (victim && tuning->impact_tick > 0) {
        struct swing swing = rabbit_swing(victim->since_hit);
        transform = (struct transform){swing.scale, swing.scale, swing.angle, 1};
        at.y -= 70 * swing.angle;
    }
    if (victim && state->over) {
        // The last hammer bounces off, so that the dazed rabbit can be seen.
        const struct rabbit_view *view = board->scene->view;
        int age = view->animations[victim - state->rabbits].struck_age;
        at.y -= victim->since_hit >= tuning->impact_tick ? 110 * ease_out((age - 4) / 22.0) : 0;
    } else if (row->y > tuning->harmless_y) {
        transform.alpha = (RABBIT_HEIGHT - row->y) / (RABBIT_HEIGHT - tuning->harmless_y);
    }
    sprite_draw_transformed(board->field, &sprite, at, transform);
}

static void draw_treat(const struct board *board, const struct row *row) {
    double y = row->y + TREAT_LEAD;
    if (row->treat == TREAT_NONE || (row->eaten[board->first] && row->eaten[board->last]) ||
        y >= BURROW_Y + TREAT_REACH) {
        return;
    }
    int tilt = (int)lround(TREAT_UPRIGHT + TREAT_UPRIGHT * ease_wave(row->y, 220));
    struct sprite sprite = row->treat == TREAT_PEACH ? rabbit_peach(tilt) : rabbit_carrot(tilt);
    sprite_draw_transformed(board->field, &sprite, (struct vec){lane_centre(row->treat_lane), y},
                            transform_of(ease_pop(row->y / 50), 1));
}

void rabbit_draw_rows(const struct board *board) {
    const struct rabbit_state *state = board->scene->state;
    struct rect air = {-LANE_WIDTH, 0, RABBIT_WIDTH + 2 * LANE_WIDTH, HOLE_Y + 16};
    canvas_push(board->field, air, air.height);
    canvas_push_offset(board->field, (struct vec){-air.x, 0}, 1);
    // Someone who is out while a rival plays on sees no rows after the one that hit them.
    int last_hit = MAX(state->rabbits[board->first].hit_row, state->rabbits[board->last].hit_row);
    bool all = rabbit_board_in_play(board) || (state->over && last_hit >= state->rows[0].number);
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
