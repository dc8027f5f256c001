#include "games/fighter/render/deluxe/pages/select.h"

#include "base/language.h"
#include "games/fighter/render/actor/clip.h"
#include "games/fighter/render/deluxe/pages/posters.h"
#include "games/fighter/render/deluxe/practice/notation.h"
#include "games/fighter/render/palette.h"
#include "games/fighter/render/select_page.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    SHOW_TICKS = 110, // Each special is shown in turn for this long, after a pause.
    PAUSE_TICKS = 36,
    CARD_TOP = 118,
    CARD_BOTTOM = 504,
};

// This is what one player is looking at.
struct choice {
    struct actor actor;
    const struct cursor *cursor;
    uint32_t colour;
    const struct deluxe_move *specials[SPECIAL_COUNT];
    int count, shown;
};

static struct choice choice_of(const struct lobby *lobby, int player) {
    struct choice choice = {.actor = fighter_select_actor(lobby, player),
                            .cursor = &((const struct selection *)lobby->memory)->cursors[player],
                            .colour = colour_of_player(lobby->first_player + player)};
    choice.count = fighter_list_specials(choice.actor.character->moves, choice.specials);
    choice.shown = choice.cursor->confirmed || choice.count == 0
                       ? -1
                       : choice.cursor->age / SHOW_TICKS % choice.count;
    return choice;
}

static void draw_fighter(const struct canvas *canvas, const struct choice *choice, struct vec feet,
                         double scale) {
    struct actor actor = choice->actor;
    int age = choice->cursor->age;
    actor.moving = true;
    canvas_push_offset(canvas, feet, scale);
    struct sprite light = fighter_spotlight_sprite((struct rect){-170, -34, 340, 68},
                                                   (struct colour_params){choice->colour});
    sprite_draw(canvas, &light, (struct vec){0});
    struct playback playback = fighter_playback(&actor, choice->shown < 0 ? "win" : "idle", age);
    struct vec at = {choice->shown < 0 ? 0 : -actor.facing * 60 * (1 - ease_out(age / 10.0)), 0};
    const struct deluxe_move *move = choice->shown < 0 ? NULL : choice->specials[choice->shown];
    // The move is shown at two thirds of its speed, so that it can be read.
    int moment = (age % SHOW_TICKS - PAUSE_TICKS) * 2 / 3;
    if (move && moment > 0 && moment < deluxe_move_length(move)) {
        playback = fighter_playback(&actor, move->family, moment);
        playback.hits = 1;
        playback.startup = move->startup;
        playback.active = move->active;
        playback.recovery = move->recovery;
        playback.gif = move->gif;
        double out = ease_wave(fmin(moment, move->startup + move->active),
                               2.0 * (move->startup + move->active));
        at = (struct vec){actor.facing * fmin(move->travel.x / 14.0, 60) * out,
                          -fmin(move->travel.y / 20.0, 50) * out};
        if (move->traits & TRAIT_SHOOTS && !(move->traits & TRAIT_TRAP) &&
            moment >= move->startup && moment < move->startup + 14) {
            fighter_draw_shot(
                canvas, &actor, moment,
                (struct vec){actor.facing * (move->box.x + 40 + 7 * (moment - move->startup)),
                             move->box.y + move->box.height / 2.0});
        }
    }
    fighter_draw_playback(canvas, &actor, &playback, at);
    canvas_pop(canvas);
}

static void draw_specials(const struct canvas *canvas, const struct choice *choice,
                          struct rect box) {
    double pitch = floor(box.height / SPECIAL_COUNT);
    for (int i = 0; i < choice->count; i++) {
        const struct deluxe_move *move = choice->specials[i];
        struct rect row = {box.x, box.y + i * pitch, box.width, pitch};
        canvas_fill(canvas, (struct rect){row.x - 6, row.y, row.width + 12, pitch}, choice->colour,
                    i == choice->shown ? 0.25 : 0);
        fighter_draw_move_row(
            canvas, row, _(move->title), move->kind == MOVE_SUPER ? FIGHTER_COLOUR : COLOUR_TEXT,
            (struct notation[]){fighter_motion_of(move),
                                fighter_shortcut_of(choice->actor.character->moves, move)});
    }
}

// Draws the name at the left of the row that starts at `at`, and the style at its right.
static void draw_heading(const struct canvas *canvas, const struct choice *choice, struct vec at,
                         double width, double size) {
    const char *style = fighter_story_of(choice->actor.character)->style;
    text_draw(canvas, fighter_name(choice->actor.character), at,
              (struct text_style){size, choice->colour, ALIGN_LEFT, width * 0.52, .display = true});
    text_draw(canvas, style ? _(style) : "", (struct vec){at.x + width, at.y},
              (struct text_style){fmax(size * 0.55, TEXT_SMALL), COLOUR_YELLOW, ALIGN_RIGHT,
                                  .max_width = width * 0.46});
}

static void draw_plan(const struct canvas *canvas, const struct choice *choice, struct rect box,
                      double size) {
    const char *plan = fighter_story_of(choice->actor.character)->plan;
    text_draw_wrapped(canvas, plan ? _(plan) : "", box,
                      (struct text_style){size, COLOUR_TEXT, .align = ALIGN_LEFT});
}

// Draws a large fighter beside a card, for a player who has the whole page.
static void draw_spread(const struct canvas *canvas, const struct choice *choice) {
    double width = canvas->width < 1140 ? 560 : 600;
    double left = fmin(canvas->width / 2 - 60, canvas->width * 0.96 - width);
    struct rect card = {left, CARD_TOP + 8, width, CARD_BOTTOM - CARD_TOP - 12};
    struct rect inside = rect_inset(card, 20);
    draw_fighter(canvas, choice, (struct vec){left * 0.5 - 10, CARD_BOTTOM - 16},
                 canvas->width < 1140 ? 0.9 : 1.04);
    widget_panel(canvas, card, choice->colour);
    draw_heading(canvas, choice, (struct vec){inside.x, inside.y + 26}, inside.width, 60);
    draw_plan(canvas, choice, (struct rect){inside.x, inside.y + 62, inside.width, 76},
              TEXT_SMALL + 4);
    const char *columns[] = {_("Motion"), _("One button")};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        text_draw(
            canvas, columns[i],
            (struct vec){inside.x + inside.width - (i ? -8 : 110), inside.y + 152},
            (struct text_style){TEXT_SMALL, COLOUR_MUTED, ALIGN_RIGHT, .max_width = i ? 112 : 104});
    }
    draw_specials(canvas, choice, (struct rect){inside.x, inside.y + 170, inside.width, 172});
}

// Draws the words on a card, which may have a small fighter too. A low card has no room for the
// plan.
static void draw_card(const struct canvas *canvas, const struct choice *choice, struct rect card,
                      bool has_fighter) {
    struct rect inside = rect_inset(card, 12);
    bool low = card.height < 300;
    double list = low ? 136 : 152;
    widget_panel(canvas, card, choice->colour);
    draw_heading(canvas, choice, (struct vec){inside.x + 4, inside.y + (low ? 14 : 20)},
                 inside.width - 8, low ? 34 : 44);
    draw_specials(canvas, choice,
                  (struct rect){inside.x, inside.y + inside.height - list + 4, inside.width, list});
    if (!has_fighter && !low) {
        draw_plan(canvas, choice, (struct rect){inside.x + 4, inside.y + 50, inside.width - 8, 150},
                  TEXT_BODY);
    } else if (!low) {
        double room = floor(fmin(inside.width * 0.45, 230));
        bool on_left = choice->actor.facing > 0;
        draw_fighter(canvas, choice,
                     (struct vec){inside.x + (on_left ? room * 0.44 : inside.width - room * 0.44),
                                  inside.y + 204},
                     0.47);
        draw_plan(canvas, choice,
                  (struct rect){inside.x + (on_left ? room : 4), inside.y + 44,
                                inside.width - room - 4, 166},
                  TEXT_SMALL);
    }
}

void fighter_deluxe_draw_select_page(const struct lobby *lobby, const struct canvas *canvas) {
    int versus = ((const struct selection *)lobby->memory)->ready_ticks - POSING_TICKS;
    if (versus >= 0 && lobby->people == 2) {
        fighter_draw_face_off(
            canvas,
            (struct actor[]){fighter_select_actor(lobby, 0), fighter_select_actor(lobby, 1)}, true,
            versus);
        return;
    }
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    bool wide = canvas_shape(canvas->width) == SHAPE_WIDE;
    int people = MIN(lobby->people, MAX_PLAYERS);
    fighter_draw_select_frame(lobby, canvas);
    for (int player = 0; player < people; player++) {
        struct choice choice = choice_of(lobby, player);
        struct rect card = {safe.x, CARD_TOP, safe.width, CARD_BOTTOM - CARD_TOP};
        if (people == 1 && !tall) {
            draw_spread(canvas, &choice);
            continue;
        }
        if (people == 2 && tall) {
            card = (struct rect){card.x, card.y - 4 + player * 200, card.width, 194};
        } else if (people == 2) {
            card.width = wide ? 372 : floor(safe.width / 2 - 8);
            card.x = canvas->width / 2 + (player ? 8 : -8 - card.width);
        }
        if (wide) {
            draw_fighter(
                canvas, &choice,
                (struct vec){canvas->width / 2 - choice.actor.facing * 510, CARD_BOTTOM - 8}, 0.8);
        }
        draw_card(canvas, &choice, card, !wide);
    }
    fighter_draw_select_tiles(lobby, canvas);
}
