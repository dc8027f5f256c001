#include "games/snake/render/deluxe/messages.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/snake/render/deluxe/art/beetle.h"
#include "games/snake/render/deluxe/art/palette.h"
#include "games/snake/render/deluxe/art/props.h"
#include "games/snake/render/deluxe/enemies.h"
#include "games/snake/render/deluxe/runners.h"
#include "games/snake/render/palette.h"
#include "games/snake/rules/deluxe/bonus.h"
#include "games/snake/rules/deluxe/movement.h"
#include "gfx/facing.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

static void draw_tally_icon(const struct canvas *canvas, int bonus, struct vec at) {
    const struct sprite icons[] = {
        snake_beetle(BEETLE_PATROL, BEETLE_POSE_WALKING, CONTROL_DOWN, 0),
        snake_prop(PROP_BERRY, COLOUR_YELLOW),
        snake_prop(PROP_HEAD, COLOUR_PLAYER1),
        snake_prop(PROP_CLOCK, COLOUR_TEXT),
        snake_prop(PROP_STAR, COLOUR_YELLOW),
    };
    static const double scales[] = {1.4, 2.6, 1.1, 1.2, 2.2};
    sprite_draw_resized(canvas, icons[bonus], at, scales[bonus]);
}

struct tally snake_tally(const struct maze_state *state) {
    static const char *const labels[BONUS_KINDS] = {N_("Beetles"), N_("Best chain"), N_("Tail"),
                                                    N_("Seconds left"), N_("No crashes")};
    struct tally tally = {.colour = SNAKE_ACCENT,
                          .players = state->snakes[1].status == STATUS_ABSENT ? 1 : MAX_PLAYERS,
                          .row_count = BONUS_KINDS,
                          .draw_icon = draw_tally_icon};
    for (int player = 0; player < tally.players; player++) {
        for (int bonus = 0; bonus < BONUS_KINDS; bonus++) {
            struct tally_row *row = &tally.rows[bonus];
            row->label = labels[bonus];
            row->icon = bonus;
            row->counts[player] =
                bonus == BONUS_PERFECT ? 0 : maze_bonus_count(state, player, bonus);
            row->points[player] = maze_bonus_points(state, player, bonus);
        }
    }
    return tally;
}

static const char *garden_name(enum look look) {
    return look >= LOOK_TOPIARY ? _("The palace garden")
           : look >= LOOK_MOON  ? _("The night garden")
           : look >= LOOK_BROOK ? _("The water garden")
                                : _("The kitchen garden");
}

// The card shows only while nothing moves, and keeps clear of the snakes at the start.
static void draw_card(const struct maze_picture *picture, const struct maze_layout *layout,
                      int reader) {
    const struct canvas *canvas = picture->canvas;
    const struct maze_state *state = picture->state;
    double width = layout->turned ? canvas->width - 30 : 680;
    double drop = 1 - ease_pop(state->phase_age / 14.0);
    struct rect card = {(canvas->width - width) / 2,
                        round(layout->field.y +
                              (layout->turned                ? -12
                               : picture->stage->boss_phases ? 290
                                                             : 130) -
                              60 * drop),
                        width, layout->turned ? 142 : 176};
    double x = canvas->width / 2;
    double unit = card.height / 176;
    facing_push_copy(canvas, rect_inset(card, -6),
                     rect_around(rect_centre(card), width, 1.6 * card.height), reader);
    widget_panel(canvas, card, snake_look_colours[picture->stage->look].hedge);
    text_draw(canvas, state->duel ? _("First to three rounds") : garden_name(picture->stage->look),
              (struct vec){x, card.y + 26 * unit},
              (struct text_style){TEXT_SMALL, .colour = COLOUR_MUTED});
    text_draw(canvas, _(picture->stage->title), (struct vec){x, card.y + 70 * unit},
              (struct text_style){layout->turned ? 38 : 58, COLOUR_YELLOW, .max_width = width - 30,
                                  .display = true});
    text_draw_wrapped(
        canvas,
        state->duel ? _("Cut your rival off, or be the longer when time is up.")
                    : _(picture->stage->hint),
        (struct rect){card.x + 14, card.y + 96 * unit, width - 28, 78 * unit},
        (struct text_style){layout->turned ? TEXT_SMALL : TEXT_BODY, .colour = COLOUR_TEXT});
    canvas_pop(canvas);
}

static struct vec beside_head(const struct maze_picture *picture, const struct maze_layout *layout,
                              int player, struct vec offset) {
    struct vec head = picture_point(picture, snake_head_point(&picture->state->snakes[player]));
    return vec_add(vec_add((struct vec){layout->field.x, layout->field.y}, offset),
                   vec_scale(head, layout->cell / CELL));
}

static void draw_prompts(const struct maze_picture *picture, const struct maze_layout *layout,
                         int player) {
    const struct maze_state *state = picture->state;
    const struct maze_snake *snake = &state->snakes[player];
    double bob = round(3 * ease_wave(picture->scene->age, 36));
    if (snake->status == STATUS_WAITING) {
        struct vec at = beside_head(picture, layout, player,
                                    layout->turned ? (struct vec){-70, 26} : (struct vec){0, -58});
        if (!state->duel) {
            widget_control(picture->canvas, (struct vec){at.x - 44 + bob, at.y}, 40, CONTROL_UP);
        }
        text_draw_for_player(
            picture->canvas, state->duel ? picture->scene->names[player] : _("PUSH!"),
            (struct vec){at.x + (state->duel ? 0 : 14), at.y},
            (struct text_style){TEXT_BODY, .colour = colour_of_player(player)}, player);
    } else if (snake->alarm > 0 && state->slow > 0 && maze_can_dash(snake)) {
        // The button is shown behind the head, where it hides nothing that matters.
        struct vec behind = vec_scale(heading_vector(picture_heading(picture, snake->heading)),
                                      -1.6 * layout->cell);
        widget_control(picture->canvas, beside_head(picture, layout, player, behind),
                       round(1.2 * layout->cell), CONTROL_BUTTON1);
    }
}

static void draw_verdict(const struct maze_picture *picture, struct vec at) {
    static const char *const verdicts[] = {N_("DRAW"), N_("PLAYER 1 WINS"), N_("PLAYER 2 WINS")};
    int winner = picture->state->round_winner;
    hud_draw_call(picture->canvas, _(verdicts[winner]), at,
                  winner ? colour_of_player(winner - 1) : COLOUR_TEXT,
                  picture->state->phase_age - 20, INT16_MAX);
}

void snake_draw_messages(const struct maze_picture *picture, const struct maze_layout *layout) {
    const struct maze_state *state = picture->state;
    const struct canvas *canvas = picture->canvas;
    struct vec middle = rect_centre(layout->field);
    if (state->phase == PHASE_ENTRANCE) {
        boss_draw_entrance(canvas, snake_boss_card(picture->stage), 510, state->phase_age);
    } else if (state->phase == PHASE_PLAY) {
        if (state->time == 0 && state->time_part == 0) {
            for (int reader = 0; reader < facing_readers(picture->canvas); reader++) {
                draw_card(picture, layout, reader);
            }
        }
        for (int player = 0; player < MAX_PLAYERS; player++) {
            draw_prompts(picture, layout, player);
        }
    } else if (state->phase == PHASE_TALLY) {
        struct tally tally = snake_tally(state);
        tally_draw(picture->scene, canvas, &tally, state->phase_age);
    } else if (state->phase == PHASE_ROUND_OVER) {
        draw_verdict(picture, middle);
    }
}
