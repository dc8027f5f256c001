#include "games/rabbit/render/deluxe/falling.h"

#include "games/rabbit/render/deluxe/art/hazards.h"
#include "games/rabbit/render/deluxe/art/tokens.h"
#include "games/rabbit/render/deluxe/palette.h"
#include "games/rabbit/render/deluxe/scenery.h"
#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/shots.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    TOSS_TICKS = 10, // A drop flies from the tiger to its own lane in this time.
};

// A feint and a pinwheel stop at this height, just over a rabbit's ears.
static const double hover_height = 0.25;

// A firecracker hops up onto the burrows, where it is not lost among them.
static const double firecracker_height = 0.07;

static bool is_water(const struct rabbit_drop *drop) {
    return drop->kind == DROP_FLOOD || drop->kind == DROP_SPLASH;
}

static struct hazard_look look_of(const struct board_scene *board, enum drop_kind kind, int step) {
    double lane_width = board->layout->lane_width / board->layout->scale;
    bool points = kind >= DROP_SWERVER && kind <= DROP_DOUBLE_BOUNCER;
    return (struct hazard_look){.kind = kind,
                                .step = points ? step : 0,
                                .lane_width = kind == DROP_MALLET ? (int)lane_width : 0};
}

void rabbit_draw_hazard(const struct board_scene *board, enum drop_kind kind, struct vec at,
                        struct transform transform) {
    rabbit_draw_on_board(board, rabbit_hazard(look_of(board, kind, 0)), at, transform);
}

// Returns false once a hazard is on its way to its last lane, so that it loses its arrow.
static bool will_move_on(const struct rabbit_drop *drop, int beat, int clock) {
    int beats = rabbit_drop_traits[drop->kind].strike_beats;
    return clock < drop->lands + (beats == 1 ? -beat : (beats - 1) * beat - beat / 2);
}

// Returns the lane and height of a hazard that has landed, `beats` after it did.
static struct vec place_after_landing(const struct rabbit_drop *drop, double across, double beats) {
    int last = rabbit_drop_traits[drop->kind].strike_beats - 1;
    double part = beats - floor(beats);
    switch (drop->kind) {
    case DROP_BOUNCER:
    case DROP_DOUBLE_BOUNCER:
        return (struct vec){across + drop->step * fmin(beats, last),
                            beats < last ? 1.3 * part * (1 - part) : 0};
    case DROP_FEINT:
        // The rope jerks it up, and lets go at the last moment.
        return (struct vec){across, (hover_height + 0.06 * ease_out(beats / 0.4)) *
                                        (1 - pow(clamp((beats - 0.6) / 0.4, 0, 1), 2))};
    case DROP_PINWHEEL:
        return (struct vec){across, hover_height};
    case DROP_FIRECRACKER:
        return (struct vec){across, firecracker_height * fmin(4 * beats, 1)};
    default:
        return (struct vec){across, 0};
    }
}

// Returns the drop's lane and height.
static struct vec place_of(const struct board_scene *board, const struct rabbit_drop *drop) {
    int clock = board->state->clock;
    int beat = board->round->beat;
    int lead = drop->tied ? TIED_CARROT_LEAD : 0;
    double across = rabbit_drop_is_seeking(drop, beat, clock)
                        ? board->view->rabbits[drop->target].seeker_at
                        : rabbit_drop_across(drop, beat, clock);
    if (clock >= drop->lands && rabbit_is_hazard(drop->kind)) {
        return place_after_landing(drop, across, (double)(clock - drop->lands) / beat);
    }
    double height = rabbit_drop_height(drop, board->round, clock - lead);
    if (drop->kind == DROP_FEINT || drop->kind == DROP_PINWHEEL) {
        height += hover_height * pow(1 - height, 4);
    }
    double age = clock - (drop->lands + lead - board->round->fall_beats * beat);
    return (struct vec){lerp(drop->thrown_from, across, ease_out((age + 1) / TOSS_TICKS)), height};
}

// Returns the drop's size, which grows as it leaves the tiger's paw.
static double size_at(double height) {
    return lerp(0.5, 1, ease_out((1 - height) / 0.1));
}

static void draw_treat(const struct board_scene *board, const struct rabbit_drop *drop) {
    struct vec place = place_of(board, drop);
    struct vec at = rabbit_board_point(board->layout, place);
    double size = size_at(place.y);
    if (drop->tied) {
        double drop_length = 66 * size * board->layout->scale;
        at.y += drop_length;
    }
    at.y = fmin(at.y, board->layout->hole_y - 10);
    rabbit_draw_on_board(board, rabbit_treat(drop->kind), at, transform_of(size, 1));
}

// Counts the beats until a firework goes off.
static void draw_fuse(const struct board_scene *board, const struct rabbit_drop *drop,
                      struct vec at) {
    int since = board->state->clock - drop->lands;
    int left = rabbit_drop_traits[drop->kind].wait_beats - since / board->round->beat;
    if (since >= 0 && left > 0) {
        double scale = board->layout->scale;
        text_draw_number(
            board->canvas, left, (struct vec){at.x, at.y - 62 * scale},
            (struct text_style){fmax(round(46 * scale), 30), COLOUR_YELLOW, .display = true});
    }
}

static void draw_hazard(const struct board_scene *board, const struct rabbit_drop *drop) {
    const struct rabbit_deluxe_state *state = board->state;
    struct vec place = place_of(board, drop);
    struct vec at = rabbit_board_point(board->layout, place);
    bool moves = will_move_on(drop, board->round->beat, state->clock);
    struct hazard_look look = look_of(board, drop->kind, moves ? drop->step : 0);
    look.sender = drop->sent ? colour_of_player(1 - board->index) : 0;
    struct transform transform = transform_of(size_at(place.y), 1);
    if (drop->kind == DROP_FEINT) {
        double top = board->layout->beam_y + 16;
        double length = fmax(at.y - 46 * board->layout->scale - top, 0);
        canvas_fill(board->canvas, (struct rect){at.x - 2, top, 4, length}, HAMMER_HANDLE, 1);
    } else if (drop->kind == DROP_SEEKER && place.y < 0.75) {
        bool seeking = rabbit_drop_is_seeking(drop, board->round->beat, state->clock);
        rabbit_draw_on_board(board, rabbit_reticle(!seeking),
                             rabbit_board_point(board->layout, (struct vec){place.x, -0.03}),
                             transform_of(1, 1));
    } else if (drop->kind == DROP_FIRECRACKER || drop->kind == DROP_PINWHEEL) {
        at.x += state->clock >= drop->lands ? 2 * ease_wave(state->clock, 5) : 0;
    }
    if (state->over) {
        // What is left drifts up and fades, so that the dazed rabbit can be seen.
        at.y -= 70 * ease_out((board->scene->closing - 8) / 30.0);
        transform.alpha = clamp((70 - board->scene->closing) / 30.0, 0, 1);
    }
    double light = rabbit_light_at(board->view, place.y);
    if (light < 1) {
        look.dark = true;
        rabbit_draw_on_board(board, rabbit_hazard(look), at, transform);
        look.dark = false;
    }
    transform.alpha *= light;
    rabbit_draw_on_board(board, rabbit_hazard(look), at, transform);
    if ((drop->kind == DROP_FIRECRACKER || drop->kind == DROP_PINWHEEL) && !state->over) {
        draw_fuse(board, drop, at);
    }
}

void rabbit_draw_floods(const struct board_scene *board) {
    const struct rabbit_board *play = &board->state->boards[board->index];
    int clock = board->state->clock;
    for (int i = 0; i < play->drop_count; i++) {
        const struct rabbit_drop *drop = &play->drops[i];
        if (is_water(drop) && clock >= drop->lands) {
            // The water sinks as the flood nears its end, to show how long it has left.
            int end = rabbit_drop_end(drop, board->round->beat);
            double level =
                lerp(0.62, 1.05, clamp((end - clock) / (4.0 * board->round->beat), 0, 1));
            rabbit_draw_on_board(
                board, rabbit_flood_water(), rabbit_hole_point(board->layout, drop->lane),
                (struct transform){1, level + 0.1 * rabbit_beat_pulse(board->scene), 0, 1});
        }
    }
}

void rabbit_draw_drops(const struct board_scene *board) {
    const struct rabbit_board *play = &board->state->boards[board->index];
    // The hazard that strikes first is drawn on top.
    for (int i = play->drop_count - 1; i >= 0; i--) {
        const struct rabbit_drop *drop = &play->drops[i];
        if (rabbit_is_hazard(drop->kind) &&
            !(is_water(drop) && board->state->clock >= drop->lands)) {
            draw_hazard(board, drop);
        }
    }
    for (int i = 0; i < play->drop_count && !board->state->over; i++) {
        if (!rabbit_is_hazard(play->drops[i].kind)) {
            draw_treat(board, &play->drops[i]);
        }
    }
    for (int i = 0; i < SHOT_LIMIT && !board->state->over; i++) {
        const struct rabbit_shot *shot = &play->shots[i];
        if (shot->ticks_left > 0) {
            struct vec place = {shot->lane, 0.06 + 1.06 * rabbit_shot_height(shot)};
            rabbit_draw_on_board(board, rabbit_flying_carrot(),
                                 rabbit_board_point(board->layout, place), transform_of(1, 1));
        }
    }
}
