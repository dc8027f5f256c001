#include "games/rabbit/render/deluxe/bursts.h"

#include <glib.h>

#include "base/language.h"
#include "games/rabbit/render/art/props.h"
#include "games/rabbit/render/deluxe/art/hazards.h"
#include "games/rabbit/render/deluxe/art/tokens.h"
#include "games/rabbit/render/deluxe/falling.h"
#include "games/rabbit/render/deluxe/palette.h"
#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/events.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

// This says where the bursts of one event go.
struct spot {
    struct deluxe_view *view;
    int board;
    struct vec at;
};

static void add(struct spot spot, enum burst_kind kind, uint32_t colour, int size) {
    static const int lives[] = {[BURST_SCRAPS] = 26, [BURST_RING] = 14,   [BURST_BANG] = 12,
                                [BURST_SPENT] = 8,   [BURST_GEYSER] = 14, [BURST_VOLLEY] = 26};
    POOL_ADD(spot.view->bursts,
             ((struct burst){kind, spot.board, spot.at, colour, size, .life = lives[kind]}));
}

// A new text replaces any that is still in its place.
static void add_text(struct spot spot, const char *text, uint32_t colour) {
    struct burst burst = {BURST_TEXT, spot.board, spot.at, colour, .life = 40};
    POOL_FOR_EACH (old, spot.view->bursts) {
        if (old->kind == BURST_TEXT && old->board == spot.board &&
            fabs(old->at.x - spot.at.x) < 0.5 && fabs(old->at.y - spot.at.y) < 0.12) {
            old->age = old->life;
        }
    }
    text_copy(burst.text, text, sizeof(burst.text));
    POOL_ADD(spot.view->bursts, burst);
}

static void add_points(struct spot spot, int points, uint32_t colour) {
    if (points > 0) {
        g_autofree char *text = g_strdup_printf("+%d", points);
        add_text(spot, text, colour);
    }
}

static struct spot raised(struct spot spot, double by) {
    spot.at.y += by;
    return spot;
}

// Returns true if this was the hazard's last strike. For a mallet, it moves `place` to its middle.
static bool find_spent(const struct scene *scene, const struct event *event, struct vec *place) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_board *board = &state->boards[event->player];
    int beat = rabbit_round(state, scene->content)->beat;
    for (int i = 0; i < board->drop_count; i++) {
        const struct rabbit_drop *drop = &board->drops[i];
        if ((int)drop->kind == event->value && !drop->sent &&
            rabbit_drop_end(drop, beat) == state->clock + STRIKE_TICKS) {
            place->x = drop->kind == DROP_MALLET ? drop->lane + drop->step / 2.0 : place->x;
            return true;
        }
    }
    return false;
}

static void show_strike(const struct scene *scene, const struct event *event, struct spot spot) {
    enum drop_kind kind = (enum drop_kind)event->value;
    spot.view->tigers[spot.board].strikes[(int)spot.at.x] = 0;
    if (kind == DROP_FLOOD || kind == DROP_SPLASH) {
        add(spot, BURST_GEYSER, 0, 0);
        add(spot, BURST_SCRAPS, WATER_LIGHT, 5);
    } else if (kind == DROP_FIRECRACKER || kind == DROP_PINWHEEL) {
        add(spot, BURST_BANG, 0, 0);
        add(spot, BURST_SCRAPS, PAPER_RED, 10);
        effects_shake(scene->effects, 5);
    } else {
        add(raised(spot, -0.1), BURST_SCRAPS, PAPER_CREAM, 5);
        effects_shake(scene->effects, kind == DROP_MALLET ? 6 : 0);
        if (find_spent(scene, event, &spot.at)) {
            add(spot, BURST_SPENT, 0, (int)kind);
        }
    }
}

static void show_treat(const struct event *event, struct spot spot) {
    spot.view->rabbits[event->player].glad = 0;
    add(spot, BURST_RING, HERO_DISC_TOP, 0);
    add(spot, BURST_SCRAPS, event->kind == ON_CARROT ? PAPER_CARROT : PAPER_GOLD, 7);
    if (event->kind == ON_EXTRA_LIFE) {
        add_text(raised(spot, 0.24), _("EXTRA LIFE"), PAPER_PINK);
    }
    add_points(raised(spot, 0.24), event->value, COLOUR_YELLOW);
}

static void show_rabbit_event(const struct scene *scene, const struct event *event,
                              struct spot spot) {
    struct rabbit_ages *ages = &spot.view->rabbits[event->player];
    switch (event->kind) {
    case ON_HOP:
        ages->previous_lane = event->value;
        ages->hop = 0;
        ages->crouch = 0;
        add(raised(spot, -0.14), BURST_SCRAPS, PAPER_GOLD, 3);
        break;
    case ON_CLOSE_DODGE:
        ages->glad = 0;
        add(spot, BURST_RING, COLOUR_PLAYER1, 0);
        add_text(raised(spot, 0.24), _("CLOSE!"), COLOUR_PLAYER1);
        effects_shake(scene->effects, 2);
        break;
    case ON_MULTIPLIER: {
        g_autofree char *times = g_strdup_printf("×%d", event->value);
        ages->multiplier = 0;
        add_text(raised(spot, 0.37), times, COLOUR_YELLOW);
        add(spot, BURST_SCRAPS, COLOUR_YELLOW, 14);
        break;
    }
    case ON_SHIELD:
        ages->shield = 0;
        add(spot, BURST_SCRAPS, WATER_LIGHT, 10);
        add_text(raised(spot, 0.3), _("LOOK OUT!"), WATER_LIGHT);
        break;
    case ON_HURT:
        ages->hurt = 0;
        add(spot, BURST_BANG, 0, 0);
        add(spot, BURST_SCRAPS, PAPER_GOLD, 18);
        effects_shake(scene->effects, 13);
        effects_flash(scene->effects, PAPER_CREAM);
        break;
    case ON_THROW:
        ages->glad = 8;
        add(raised(spot, 0.1), BURST_SCRAPS, PAPER_JADE, 5);
        break;
    case ON_EMPTY:
        add(raised(spot, 0.15), BURST_SCRAPS, COLOUR_MUTED, 3);
        break;
    case ON_VOLLEY:
        add(spot, BURST_VOLLEY, colour_of_player(event->player), 0);
        break;
    case ON_JOIN:
        ages->join = ages->hop = ages->glad = 0;
        ages->previous_lane = (int)spot.at.x;
        add(spot, BURST_SCRAPS, colour_of_player(event->player), 18);
        break;
    default:
        break;
    }
}

void rabbit_show_event(const struct scene *scene, const struct event *event) {
    struct spot spot = {scene->view, rabbit_board_of(scene->state, event->player), event->at};
    struct tiger_ages *tiger = &spot.view->tigers[spot.board];
    switch (event->kind) {
    case ON_DROP:
        tiger->throw = 0;
        break;
    case ON_TIGER_HOP:
        tiger->hop = 0;
        tiger->previous_lane = event->value;
        break;
    case ON_STRIKE:
        show_strike(scene, event, spot);
        break;
    case ON_CARROT:
    case ON_PEACH:
    case ON_EXTRA_LIFE:
    case ON_COIN:
    case ON_ENVELOPE:
    case ON_INGOT:
        show_treat(event, spot);
        break;
    case ON_SMASH:
        add(spot, BURST_RING, PAPER_CREAM, 0);
        add(spot, BURST_SCRAPS, PAPER_RED, 9);
        add(spot, BURST_SCRAPS, PAPER_GOLD, 6);
        add_points(spot, event->value, COLOUR_TEXT);
        break;
    case ON_TIGER_HIT:
        tiger->hit = 0;
        add(raised(spot, 0.04), BURST_RING, COLOUR_WHITE, 0);
        add(raised(spot, 0.1), BURST_SCRAPS, PAPER_CARROT, 16);
        add_points(raised(spot, -0.16), event->value, COLOUR_YELLOW);
        effects_shake(scene->effects, tiger->mood == TIGER_TIRED ? 8 : 4);
        break;
    case ON_GUARD:
        add(spot, BURST_RING, PAPER_GOLD, 0);
        break;
    case ON_BOSS_PHASE:
    case ON_BOSS_DEFEAT:
        add(spot, BURST_BANG, 0, 0);
        add(spot, BURST_SCRAPS, PAPER_GOLD, 24);
        effects_shake(scene->effects, 16);
        effects_flash(scene->effects, PAPER_CREAM);
        break;
    default:
        show_rabbit_event(scene, event, spot);
        break;
    }
}

void rabbit_show_defeat(const struct scene *scene) {
    static const uint32_t colours[] = {PAPER_GOLD, PAPER_RED, PAPER_CREAM, PAPER_JADE};
    const struct rabbit_deluxe_state *state = scene->state;
    struct spot spot = {scene->view, 0, {state->boards[0].tiger.lane, 1.1}};
    if (state->step == STEP_DEFEAT && spot.view->clock_runs && state->clock < 130 &&
        state->clock % 12 == 0) {
        spot.at.x += rng_between(&scene->effects->rng, -0.5, 0.5);
        spot.at.y += rng_between(&scene->effects->rng, -0.15, 0.12);
        add(spot, state->clock % 24 ? BURST_RING : BURST_BANG, PAPER_CREAM, 0);
        add(spot, BURST_SCRAPS, colours[state->clock / 12 % COUNT_OF(colours)], 20);
        effects_shake(scene->effects, 6);
    }
}

// The scraps spread by the golden angle, so that they need no memory of their own.
static void draw_scraps(const struct board_scene *board, const struct burst *burst, struct vec at) {
    double spent = (double)burst->age / burst->life;
    double reach = (60 + 5 * burst->size) * ease_out(spent);
    canvas_push_offset(board->canvas, at, board->layout->scale);
    for (int i = 0; i < burst->size; i++) {
        double angle = 2.4 * i + burst->size + 5 * burst->at.x;
        double share = 0.45 + 0.55 * (i * 7 % 10) / 9;
        if (spent < 0.5 + 0.5 * share) {
            struct sprite scrap = rabbit_scrap(burst->colour, (i + burst->age / 3) % SCRAP_ANGLES);
            sprite_draw(board->canvas, &scrap,
                        (struct vec){reach * share * cos(angle),
                                     reach * (share * sin(angle) - 0.4) + 70 * spent * spent});
        }
    }
    canvas_pop(board->canvas);
}

static void draw_text(const struct board_scene *board, const struct burst *burst, struct vec at) {
    double size = board->layout->scale < 0.9 ? TEXT_SMALL : TEXT_BODY;
    double half = text_width(burst->text, size) / 2 + 6;
    struct rect field = board->whole->field;
    at.x = clamp(at.x, field.x + half, field.x + field.width - half);
    at.y -= 20 * ease_out((double)burst->age / burst->life);
    // A text has no size in its first frame, which has it painted in the background.
    struct canvas when_ready = canvas_when_ready(board->canvas);
    text_draw_transformed(&when_ready, burst->text, at,
                          (struct text_style){size, burst->colour, .display = true},
                          transform_of(burst->age < 1 ? 0 : ease_pop((burst->age + 2) / 8.0),
                                       fmin((burst->life - burst->age) / 8.0, 1)));
}

static void draw_volley(const struct board_scene *board, const struct burst *burst, struct vec at) {
    const struct board_layout *rival = &board->whole->boards[1 - board->index];
    struct vec target = rabbit_board_point(rival, (struct vec){1, 1.15});
    for (int i = 0; i < 3; i++) {
        double share = clamp((burst->age - 3 * i) / (burst->life - 6.0), 0, 1);
        struct vec point = {lerp(at.x, target.x, share * share),
                            lerp(at.y, target.y, ease_out(share))};
        rabbit_draw_on_board(
            board, rabbit_hazard((struct hazard_look){DROP_HAMMER, .sender = burst->colour}), point,
            (struct transform){0.5, 0.5, 9 * share, share > 0 && share < 1});
    }
}

void rabbit_draw_bursts(const struct board_scene *board) {
    POOL_FOR_EACH (burst, board->view->bursts) {
        struct vec at = rabbit_board_point(board->layout, burst->at);
        double spent = (double)burst->age / burst->life;
        if (burst->board != board->index) {
            continue;
        }
        switch (burst->kind) {
        case BURST_SCRAPS:
            draw_scraps(board, burst, at);
            break;
        case BURST_RING:
            rabbit_draw_on_board(board, rabbit_ring(burst->colour), at,
                                 transform_of(0.5 + ease_out(spent), 1 - spent));
            break;
        case BURST_BANG:
            rabbit_draw_on_board(
                board, rabbit_impact(), at,
                transform_of(0.5 + 0.6 * ease_pop(0.3 + 2 * spent), fmin(3 - 3 * spent, 1)));
            break;
        case BURST_SPENT:
            // It takes over from the hazard itself, and sinks into the burrow.
            at.y += 30 * spent * board->layout->scale;
            rabbit_draw_hazard(board, (enum drop_kind)burst->size, at,
                               (struct transform){1 + 0.2 * spent, 1 - 0.7 * spent, 0,
                                                  burst->age < STRIKE_TICKS - 1 ? 0 : 1 - spent});
            break;
        case BURST_GEYSER:
            rabbit_draw_on_board(
                board, rabbit_geyser(), rabbit_hole_point(board->layout, burst->at.x),
                (struct transform){1, 1.1 - 0.7 * spent * spent, 0, 1 - spent * spent});
            break;
        case BURST_TEXT:
            draw_text(board, burst, at);
            break;
        case BURST_VOLLEY:
            draw_volley(board, burst, at);
            break;
        }
    }
}
