#include "games/rabbit/render/deluxe/actors.h"

#include "engine/hud.h"
#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/art/character.h"
#include "games/rabbit/render/art/props.h"
#include "games/rabbit/render/deluxe/art/hazards.h"
#include "games/rabbit/render/deluxe/art/tiger.h"
#include "games/rabbit/render/deluxe/art/tokens.h"
#include "games/rabbit/rules/deluxe/drops.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/widgets.h"

enum {
    TIGER_HOP_TICKS = 8,
    DIVE_TICKS = 5,
    DAZED_TICKS = 50,
};

static const struct transform plain = {1, 1, 0, 1};

static enum tiger_pose tiger_pose(const struct board_scene *board) {
    const struct rabbit_deluxe_state *state = board->state;
    const struct tiger_ages *ages = &board->view->tigers[board->index];
    if (state->over) {
        return state->duel && state->rabbits[board->index].lives > 0 ? POSE_TIRED : POSE_GLOATING;
    }
    if (state->step == STEP_ENTRANCE) {
        return state->clock < 70 ? POSE_SLY : POSE_RAGE_THROWING;
    }
    if (state->step == STEP_DEFEAT || ages->hit < 14) {
        return POSE_HURT;
    }
    if (state->step == STEP_TALLY || board->round->kind == ROUND_BONUS) {
        return POSE_TIRED;
    }
    if (rabbit_tiger_guards(state, board->scene->content)) {
        return POSE_GUARDING;
    }
    static const enum tiger_pose poses[][2] = {
        [TIGER_SLY] = {POSE_SLY, POSE_THROWING},
        [TIGER_GLOATING] = {POSE_GLOATING, POSE_GLOATING},
        [TIGER_TIRED] = {POSE_TIRED, POSE_TIRED},
        [TIGER_RAGING] = {POSE_RAGING, POSE_RAGE_THROWING},
    };
    return poses[ages->mood][ages->throw < 11];
}

// Returns how far the tiger has sunk behind the beam, as he enters or falls.
static double tiger_sunk(const struct board_scene *board) {
    const struct rabbit_deluxe_state *state = board->state;
    if (state->step == STEP_ENTRANCE) {
        return 220 * (1 - ease_pop((state->clock - 10) / 60.0));
    }
    if (state->step == STEP_DEFEAT) {
        return 230 * ease_in_out((state->clock - 110) / 50.0);
    }
    if (state->step == STEP_TALLY) {
        return board->round->kind == ROUND_BOSS ? 230 : 0;
    }
    return board->round->kind == ROUND_BOSS ? 0 : 170 * (1 - ease_pop(state->clock / 30.0));
}

static void draw_anger(const struct board_scene *board, struct vec at, double scale) {
    int anger = board->state->boards[board->index].tiger.anger;
    double side = at.x > board->canvas->width / 2 ? -1 : 1;
    for (int i = 0; i < anger; i++) {
        rabbit_draw_on_board(board, rabbit_anger_flame(),
                             (struct vec){at.x + side * (104 + 32 * i) * scale, at.y - 14 * scale},
                             plain);
    }
}

void rabbit_draw_tiger(const struct board_scene *board) {
    const struct canvas *canvas = board->canvas;
    const struct tiger_ages *ages = &board->view->tigers[board->index];
    enum tiger_pose pose = tiger_pose(board);
    bool boss = board->round->kind == ROUND_BOSS;
    double scale = board->layout->scale * (boss ? 1.14 : 0.82);
    double hop = fmin((ages->hop + 1.0) / TIGER_HOP_TICKS, 1);
    double lane =
        lerp(ages->previous_lane, board->state->boards[board->index].tiger.lane, ease_out(hop));
    // A boss leans further over the beam, to leave room for his headdress.
    struct vec at = {rabbit_hole_point(board->layout, lane).x,
                     board->layout->beam_y + (boss ? 34 * scale : 0)};
    struct vec moved = {0, 5 * rabbit_beat_pulse(board->scene) - 14 * sin(hop * TAU / 2)};
    if (pose == POSE_GLOATING) {
        moved.y = -9 * fabs(ease_wave(board->scene->age, 20));
    } else if (pose == POSE_HURT) {
        moved.x = 6 * ease_wave(board->scene->age, 6);
    } else if (pose == POSE_TIRED) {
        moved.y = 3 * ease_wave(board->scene->age, 22);
    }
    double sunk = tiger_sunk(board);
    struct rect sky = {0, 0, canvas->width, at.y + (sunk > 4 ? 0 : 60 * scale)};
    struct sprite tiger = rabbit_tiger(pose, board->round->costume);
    struct sprite tail = rabbit_tiger_tail();
    canvas_push(canvas, sky, sky.height);
    canvas_push_offset(canvas, at, scale);
    moved.y += sunk;
    if (!boss && pose != POSE_TIRED) {
        bool left = board->state->clock / (4 * board->round->beat) % 2;
        sprite_draw_altered(canvas, &tail, (struct vec){left ? -62 : 62, sunk - 4}, left, 0);
    }
    sprite_draw_altered(canvas, &tiger, moved, false,
                        ages->hit < 4 && !board->scene->effects->calm ? 0.5 : 0);
    canvas_pop(canvas);
    canvas_pop(canvas);
    if (!boss && board->state->step == STEP_PLAY) {
        draw_anger(board, at, scale);
    }
}

// Returns where a burrow is drawn. It sinks for a moment when it is struck.
static struct vec burrow_point(const struct board_scene *board, int lane) {
    struct vec hole = rabbit_hole_point(board->layout, lane);
    hole.y += 7 * (1 - ease_out(board->view->tigers[board->index].strikes[lane] / 12.0));
    return hole;
}

static struct strike warned_strike(const struct board_scene *board) {
    return board->state->over ? (struct strike){0}
                              : rabbit_warned_strike(&board->state->boards[board->index],
                                                     board->round->beat, board->state->clock);
}

void rabbit_draw_burrows(const struct board_scene *board) {
    struct strike strike = warned_strike(board);
    double nearness =
        clamp(1 - (strike.time - board->state->clock) / (1.5 * board->round->beat), 0, 1);
    double width = board->layout->lane_width / board->layout->scale - 8;
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        struct vec at = burrow_point(board, lane);
        bool warned = strike.lanes & 1 << lane;
        rabbit_draw_on_board(board, rabbit_warning_glow(round(width)),
                             rabbit_hole_point(board->layout, lane), transform_of(1, warned));
        rabbit_draw_on_board(board, rabbit_burrow_back(), at, plain);
        if (warned) {
            rabbit_draw_on_board(board, rabbit_burrow_shadow((int)lround(SHADOW_STEPS * nearness)),
                                 at, plain);
            at.y -= 22 * board->layout->scale;
            rabbit_draw_on_board(board, rabbit_warning_sign(), at, plain);
        }
    }
}

static bool is_shown(const struct board_scene *board, int player) {
    const struct rabbit_deluxe_state *state = board->state;
    int hurt = board->view->rabbits[player].hurt;
    return player < state->players && rabbit_board_of(state, player) == board->index &&
           (state->rabbits[player].lives > 0 || hurt < DAZED_TICKS ||
            (state->over && hurt <= board->scene->closing + DAZED_TICKS) ||
            (state->over && state->players == 1));
}

static enum mood rabbit_mood(const struct board_scene *board, int player) {
    const struct rabbit_player *rabbit = &board->state->rabbits[player];
    const struct rabbit_ages *ages = &board->view->rabbits[player];
    if (ages->hurt < DAZED_TICKS || rabbit->lives == 0) {
        return MOOD_DAZED;
    }
    if (ages->crouch > 0.5 && !board->state->over) {
        return MOOD_DUCKED;
    }
    if (warned_strike(board).lanes & 1 << rabbit->lane) {
        return MOOD_WARY;
    }
    if (ages->glad < 22 || board->state->step >= STEP_DEFEAT || board->state->over) {
        return MOOD_GLAD;
    }
    return (board->scene->age + 70 * player) % 170 < 162 ? MOOD_CALM : MOOD_BLINK;
}

// Two friends share each burrow, so each is smaller and keeps to its own side.
static double rabbit_size(const struct board_scene *board) {
    return is_shown(board, 0) && is_shown(board, 1) ? 0.8 : 1;
}

static struct vec rabbit_point(const struct board_scene *board, int player, int lane) {
    struct vec at = rabbit_hole_point(board->layout, lane);
    at.x += rabbit_size(board) < 1 ? (56 * player - 28) * board->layout->scale : 0;
    return at;
}

// Draws the part above the ground of a rabbit that has sunk this far into its hole.
static void draw_in_hole(const struct board_scene *board, struct sprite sprite, struct vec at,
                         double sunk, struct transform transform) {
    double scale = board->layout->scale * rabbit_size(board);
    struct rect air = {0, 0, board->canvas->width, at.y + 16 * board->layout->scale};
    canvas_push(board->canvas, air, air.height);
    canvas_push_offset(board->canvas, (struct vec){at.x, at.y + (2 + sunk) * scale}, scale);
    sprite_draw_transformed(board->canvas, &sprite, (struct vec){0}, transform);
    canvas_pop(board->canvas);
    canvas_pop(board->canvas);
}

// Returns true if now is a good time to throw, which an arrow over the rabbit then says.
static bool should_throw(const struct board_scene *board, int player) {
    const struct rabbit_deluxe_state *state = board->state;
    const struct rabbit_player *rabbit = &state->rabbits[player];
    return state->step == STEP_PLAY && !state->over && board->round->kind != ROUND_BONUS &&
           rabbit->carrots > 0 && rabbit->lane == state->boards[board->index].tiger.lane &&
           !rabbit_tiger_guards(state, board->scene->content) &&
           (board->view->tigers[board->index].mood == TIGER_TIRED || rabbit->throws == 0);
}

static void draw_rabbit(const struct board_scene *board, int player) {
    const struct rabbit_player *rabbit = &board->state->rabbits[player];
    const struct rabbit_ages *ages = &board->view->rabbits[player];
    double scale = board->layout->scale * rabbit_size(board);
    if (ages->hop < DIVE_TICKS) {
        draw_in_hole(board, rabbit_character(player, MOOD_BLINK),
                     rabbit_point(board, player, ages->previous_lane), 70 + 14 * ages->hop, plain);
    }
    enum mood mood = rabbit_mood(board, player);
    struct vec at = rabbit_point(board, player, rabbit->lane);
    // Most of the rabbit is out on the very first frame, so that a press shows at once.
    double sunk = 60 * (1 - ease_pop(0.3 + ages->hop / 10.0)) + 4 * rabbit_beat_pulse(board->scene);
    double stretch = 0.2 * (1 - ease_out(ages->hop / 8.0));
    if (mood == MOOD_DAZED) {
        double spring = fmax(ages->hurt - 8, 0);
        stretch = spring < 30 ? -0.55 * cos(spring * 0.42) * pow(1 - spring / 30, 2) : 0;
    } else if (!board->state->over) {
        sunk += 30 * ages->crouch;
    }
    double alpha = mood != MOOD_DAZED && rabbit->invulnerable_left % 24 >= 12 ? 0.6 : 1;
    draw_in_hole(board, rabbit_character(player, mood), at, sunk,
                 (struct transform){1 - 0.7 * stretch, 1 + stretch, 0, alpha});
    for (int i = 0; mood == MOOD_DAZED && i < 3; i++) {
        double turn = board->scene->age * 0.13 + TAU * i / 3;
        struct vec offset = {38 * cos(turn), 10 * sin(turn) - 88};
        rabbit_draw_on_board(board, rabbit_dazed_star(), vec_add(at, vec_scale(offset, scale)),
                             plain);
    }
    if (rabbit_is_shielded(board->state) && board->round->kind != ROUND_BONUS) {
        double left = (board->state->shielded_until - board->state->clock) / 20.0;
        rabbit_draw_on_board(
            board, rabbit_shield(), (struct vec){at.x, at.y - 56 * scale},
            transform_of(rabbit_size(board) * (1.2 - 0.2 * ease_out(ages->shield / 12.0)),
                         fmin(left, 1)));
    }
    if (should_throw(board, player)) {
        double bob = 150 + 6 * ease_wave(board->scene->age, 24);
        rabbit_draw_on_board(board, rabbit_up_arrow(), (struct vec){at.x, at.y - bob * scale},
                             plain);
    }
    if (ages->join < 150) {
        hud_draw_name_tag(board->scene, board->canvas, (struct vec){at.x, at.y - 110 * scale},
                          player);
    }
}

void rabbit_draw_rabbits(const struct board_scene *board) {
    double scale = board->layout->scale;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (is_shown(board, player)) {
            draw_rabbit(board, player);
        }
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        struct vec at = burrow_point(board, lane);
        rabbit_draw_on_board(board, rabbit_burrow_front(), at, plain);
        widget_control(board->canvas, (struct vec){at.x, at.y + 21 * scale}, fmax(28 * scale, 24),
                       (enum control)(CONTROL_BUTTON1 + lane));
    }
}
