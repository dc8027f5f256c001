#include "games/fighter/render/select_page.h"

#include "engine/game.h"
#include "games/fighter/render/actor/portrait.h"
#include "games/fighter/render/menu_art.h"
#include "games/fighter/render/palette.h"
#include "games/fighter/render/poster.h"
#include "games/fighter/render/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/small_text.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    TILE_GAP = 14
};

const struct roster *fighter_lobby_roster(const struct lobby *lobby) {
    return fighter_newest_roster(lobby->library, game_rule_set(lobby->options)->name);
}

struct rect fighter_select_tile_box(const struct lobby *lobby, int index, double width) {
    const struct roster *roster = fighter_lobby_roster(lobby);
    const struct cursor *cursors = ((const struct selection *)lobby->memory)->cursors;
    double size = canvas_shape(width) == SHAPE_TALL ? 76 : 104;
    double pitch = size + TILE_GAP;
    int shown = MIN(roster->count, (int)((canvas_safe_area(width).width + TILE_GAP) / pitch));
    bool second = lobby->people == 2 && !cursors[1].confirmed &&
                  (cursors[0].confirmed || cursors[1].age < cursors[0].age);
    int first = clamp_int(cursors[second].choice - shown / 2, 0, roster->count - shown);
    return rect_around((struct vec){width / 2 + (index - first - (shown - 1) / 2.0) * pitch, 572},
                       size, size);
}

struct actor fighter_select_actor(const struct lobby *lobby, int player) {
    const struct roster *roster = fighter_lobby_roster(lobby);
    const struct cursor *cursors = ((const struct selection *)lobby->memory)->cursors;
    return (struct actor){&roster->characters[cursors[player].choice],
                          .palette = player == 1 && cursors[0].choice == cursors[1].choice,
                          .facing = player == 0 ? 1 : -1};
}

static void draw_ratings(const struct canvas *canvas, const struct actor *actor, struct rect box) {
    const struct stats *stats = &actor->character->stats;
    const struct box *jab = &stats->moves[ACTION_LIGHT].box;
    const char *labels[] = {_("Power"), _("Speed"), _("Reach")};
    double shares[] = {(stats->moves[ACTION_HEAVY].damage - 7) / 5.0, (stats->walk - 190) / 220.0,
                       (jab->x + jab->width - stats->width / 2.0 - 40) / 130};
    for (int row = 0; row < COUNT_OF(labels); row++) {
        double y = box.y + row * (small_text_is_in_use() ? 34 : 29);
        text_draw(
            canvas, labels[row], (struct vec){box.x, y},
            (struct text_style){
                .size = TEXT_SMALL, .colour = COLOUR_TEXT, .align = ALIGN_LEFT, .max_width = 68});
        widget_meter(canvas, (struct rect){box.x + 74, y - 8, box.width - 74, 16},
                     clamp(shares[row], 0.15, 1), actor_colour(actor));
    }
}

PAINTER(fighter_spotlight_sprite, struct colour_params) {
    cairo_scale(cr, 1, 0.2);
    paint_glow(cr, 0, 0, 170, params->colour, 0.9);
    path_circle(cr, 0, 0, 140);
    paint_stroke(cr, params->colour, 0.9, 10);
}

// Draws the fighter that a player's cursor is on, and a card that describes it.
static void draw_choice(const struct lobby *lobby, const struct canvas *canvas, int player) {
    const struct cursor *cursor = &((const struct selection *)lobby->memory)->cursors[player];
    struct actor actor = fighter_select_actor(lobby, player);
    actor.character = actor.character->showcase;
    double width = canvas->width;
    bool tall = canvas_shape(width) == SHAPE_TALL;
    bool alone = lobby->people == 1;
    double inward = actor.facing;
    double card_width = tall ? (alone ? 260 : 176) : alone ? 320 : fmin(width * 0.19, 230);
    struct vec feet = {width / 2 - inward * (alone ? 190 : width * 0.355), 486};
    struct rect card =
        rect_around((struct vec){width / 2 - inward * (alone ? -190 : card_width / 2 + 12), 300},
                    card_width, 200);
    if (tall) {
        feet = (struct vec){width / 2 - (alone ? 0 : inward * 96), 344};
        card = rect_around((struct vec){feet.x, 432}, card_width, 162);
    }
    canvas_push_offset(canvas, feet, tall ? 0.64 : width < 1140 ? 0.84 : 1.04);
    struct sprite light = fighter_spotlight_sprite(
        (struct rect){-170, -34, 340, 68},
        (struct colour_params){colour_of_player(lobby->first_player + player)});
    sprite_draw(canvas, &light, (struct vec){0});
    fighter_draw_actor(
        canvas, &actor, cursor->confirmed ? ACTION_WIN : ACTION_IDLE, cursor->age,
        (struct vec){cursor->confirmed ? 0 : -inward * 60 * (1 - ease_out(cursor->age / 10.0)), 0});
    canvas_pop(canvas);
    widget_panel(canvas, card, colour_of_player(lobby->first_player + player));
    struct vec at = {rect_centre(card).x, card.y + (tall ? 24 : 38)};
    struct text_style style = {.size = tall ? 36 : 52,
                               .colour = colour_of_player(lobby->first_player + player),
                               .max_width = card.width - 20,
                               .display = true};
    text_draw(canvas, fighter_name(actor.character), at, style);
    text_draw(canvas, _(actor.character->role), (struct vec){at.x, at.y + (tall ? 33 : 44)},
              (struct text_style){
                  .size = TEXT_SMALL, .colour = COLOUR_MUTED, .max_width = style.max_width});
    if (fighter_lobby_roster(lobby)->version->tuning->full_moves) {
        draw_ratings(canvas, &actor,
                     (struct rect){card.x + 14, card.y + card.height - (tall ? 76 : 82),
                                   card.width - 28, 0});
    } else {
        // Classic's fighters are all alike, so there is nothing to rate.
        text_draw_wrapped(canvas, fighter_boast(actor.character),
                          (struct rect){card.x + 8, card.y + card.height - 94, card.width - 16, 88},
                          (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT});
    }
}

void fighter_draw_select_tiles(const struct lobby *lobby, const struct canvas *canvas) {
    const struct roster *roster = fighter_lobby_roster(lobby);
    const struct cursor *cursors = ((const struct selection *)lobby->memory)->cursors;
    for (int i = 0; i < roster->count; i++) {
        struct rect box = fighter_select_tile_box(lobby, i, canvas->width);
        bool first = cursors[0].choice == i;
        bool second = lobby->people == 2 && cursors[1].choice == i;
        if (box.x + box.width < 0 || box.x > canvas->width) {
            continue;
        }
        widget_panel(canvas, rect_inset(box, -4),
                     first || second ? colour_of_player(lobby->first_player + !first)
                                     : COLOUR_EDGE);
        fighter_draw_portrait(canvas, &(struct actor){&roster->characters[i], .facing = 1},
                              first || second ? FACE_GLAD : FACE_CALM, box);
        for (int player = !first; player <= second; player++) {
            text_draw(canvas, lobby->first_player + player ? "2P" : "1P",
                      (struct vec){box.x + (player ? box.width - 14 : 14),
                                   box.y + 2 + 3 * ease_wave(lobby->age, 40)},
                      (struct text_style){.size = TEXT_BODY + 2,
                                          .colour = colour_of_player(lobby->first_player + player),
                                          .display = true});
        }
    }
}

void fighter_draw_select_frame(const struct lobby *lobby, const struct canvas *canvas) {
    double room = canvas_safe_area(canvas->width).width;
    fighter_menu_art.draw_backdrop(canvas);
    text_draw(canvas, _("CHOOSE YOUR FIGHTER"), (struct vec){canvas->width / 2, 58},
              (struct text_style){
                  .size = 58, .colour = FIGHTER_COLOUR, .max_width = room - 10, .display = true});
    widget_meter(canvas, rect_around((struct vec){canvas->width / 2, 100}, 240, 12),
                 1 - (double)lobby->age / CHOICE_TICKS, COLOUR_YELLOW);
}

void fighter_draw_select_page(const struct lobby *lobby, const struct canvas *canvas) {
    int versus = ((const struct selection *)lobby->memory)->ready_ticks - POSING_TICKS;
    if (versus >= 0 && lobby->people == 2) {
        struct actor actors[] = {fighter_select_actor(lobby, 0), fighter_select_actor(lobby, 1)};
        fighter_draw_versus(canvas, actors, versus);
        fighter_prefetch_actors(canvas, actors,
                                fighter_field_box(canvas->width).width / FIELD_WIDTH, versus);
        return;
    }
    fighter_draw_select_frame(lobby, canvas);
    for (int player = 0; player < MIN(lobby->people, MAX_PLAYERS); player++) {
        draw_choice(lobby, canvas, player);
    }
    fighter_draw_select_tiles(lobby, canvas);
}
