// Character select, and for two people the versus page after it.
#include "games/fighter/options.h"
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    CHOICE_TICKS = 20 * TICKS_PER_SECOND,
    POSING_TICKS = 40,
    LOBBY_VERSUS_TICKS = 110,
    TILE_GAP = 14,
};

struct seat {
    int choice;
    bool sure;
    int age; // of the choice, or of being sure
};

struct selection {
    struct seat seats[MAX_PLAYERS];
    int settled; // ticks since everybody was sure
};

// The row of tiles scrolls to show whoever moved last, if it is longer than the screen.
static struct rect tile_box(const struct lobby *lobby, int index, double width) {
    const struct library *library = lobby->library;
    const struct seat *seats = ((const struct selection *)lobby->memory)->seats;
    double size = canvas_shape(width) == SHAPE_TALL ? 76 : 104;
    double pitch = size + TILE_GAP;
    int shown = MIN(library->count, (int)((canvas_safe_area(width).width + TILE_GAP) / pitch));
    bool second =
        lobby->people == 2 && !seats[1].sure && (seats[0].sure || seats[1].age < seats[0].age);
    int first = clamp_int(seats[second].choice - shown / 2, 0, library->count - shown);
    return rect_around((struct vec){width / 2 + (index - first - (shown - 1) / 2.0) * pitch, 572},
                       size, size);
}

// Returns false if the player wants to leave.
static bool step_seat(struct lobby *lobby, int player, const struct nav *nav, double width) {
    const struct library *library = lobby->library;
    struct seat *seat = &((struct selection *)lobby->memory)->seats[player];
    int choice = (seat->choice + nav_step(nav) + library->count) % library->count;
    bool confirms = nav_confirms(nav) || lobby->age >= CHOICE_TICKS;
    for (int i = 0; nav->tapped && i < library->count; i++) {
        if (rect_contains(tile_box(lobby, i, width), nav->tap)) {
            confirms |= i == seat->choice;
            choice = i;
        }
    }
    seat->age++;
    if (nav_goes_back(nav)) {
        mixer_play_effect(lobby->mixer, "cabinet/back", 0, 0);
        bool was_sure = seat->sure;
        seat->sure = false;
        return was_sure;
    }
    if (!seat->sure && (confirms || choice != seat->choice)) {
        *seat = (struct seat){choice, confirms, 0};
        mixer_play_effect(lobby->mixer, confirms ? "fighter/heavy" : "fighter/swish", player - 0.5,
                          0);
    }
    return true;
}

static enum lobby_result step(struct lobby *lobby, const struct nav navs[MAX_PLAYERS],
                              double canvas_width) {
    const struct library *library = lobby->library;
    struct selection *selection = lobby->memory;
    struct fighter_options *options = lobby->options;
    int people = MIN(lobby->people, MAX_PLAYERS);
    bool all_sure = true;
    for (int player = 0; player < people; player++) {
        struct seat *seat = &selection->seats[player];
        if (lobby->age == 0) {
            int named = fighter_find(library, options->fighters[player]);
            seat->choice = named >= 0 ? named : player % library->count;
        }
        if (!step_seat(lobby, player, &navs[player], canvas_width)) {
            return LOBBY_LEFT;
        }
        all_sure &= seat->sure;
    }
    selection->settled = all_sure ? selection->settled + 1 : 0;
    int versus = selection->settled - POSING_TICKS;
    if (versus == 0 && people == 2) {
        mixer_play_effect(lobby->mixer, "fighter/versus", 0, 0);
    }
    struct nav either = nav_either(navs);
    bool skipping = selection->settled > 1 && (nav_confirms(&either) || either.tapped);
    if (versus < (people == 2 ? LOBBY_VERSUS_TICKS : 0) && !skipping) {
        return LOBBY_OPEN;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        // A lone player's opponents are the ladder's.
        g_strlcpy(options->fighters[player],
                  player < people ? library->characters[selection->seats[player].choice].id
                                  : "auto",
                  SETTING_TEXT_SIZE);
    }
    return LOBBY_READY;
}

static bool is_classic(const struct lobby *lobby) {
    const struct fighter_options *options = lobby->options;
    return options->common.rules == FIGHTER_CLASSIC;
}

static struct actor actor_of(const struct lobby *lobby, int player) {
    const struct library *library = lobby->library;
    const struct seat *seats = ((const struct selection *)lobby->memory)->seats;
    return (struct actor){&library->characters[seats[player].choice], RULES_ARCADE,
                          player == 1 && seats[0].choice == seats[1].choice,
                          .facing = player == 0 ? 1 : -1};
}

static void draw_ratings(const struct canvas *canvas, const struct actor *actor, struct rect box) {
    const struct build *build = &actor->character->builds[RULES_ARCADE];
    const struct box *jab = &build->moves[ACTION_LIGHT].box;
    const char *labels[] = {_("Power"), _("Speed"), _("Reach")};
    double shares[] = {(build->moves[ACTION_HEAVY].damage - 7) / 5.0, (build->walk - 190) / 220.0,
                       (jab->x + jab->width - build->width / 2.0 - 40) / 130};
    for (int row = 0; row < COUNT_OF(labels); row++) {
        double y = box.y + row * 29;
        text_draw(
            canvas, labels[row], (struct vec){box.x, y},
            (struct text_style){
                .size = TEXT_SMALL, .colour = COLOUR_TEXT, .align = ALIGN_LEFT, .max_width = 68});
        widget_meter(canvas, (struct rect){box.x + 74, y - 8, box.width - 74, 16},
                     clamp(shares[row], 0.15, 1), actor->character->colours[actor->palette]);
    }
}

static void paint_spotlight(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, 1, 0.2);
    paint_glow(cr, 0, 0, 170, sprite->colour, 0.9);
    path_circle(cr, 0, 0, 140);
    paint_stroke(cr, sprite->colour, 0.9, 10);
}

static void draw_seat(const struct lobby *lobby, const struct canvas *canvas, int player) {
    const struct seat *seat = &((const struct selection *)lobby->memory)->seats[player];
    struct actor actor = actor_of(lobby, player);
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
    struct sprite light = {
        paint_spotlight, {-170, -34, 340, 68}, .colour = colour_of_player(player)};
    sprite_draw(canvas, &light, (struct vec){0});
    fighter_draw_actor(
        canvas, &actor, seat->sure ? ACTION_WIN : ACTION_IDLE, seat->age,
        (struct vec){seat->sure ? 0 : -inward * 60 * (1 - ease_out(seat->age / 10.0)), 0});
    canvas_pop(canvas);
    widget_panel(canvas, card, colour_of_player(player));
    struct vec at = {rect_centre(card).x, card.y + (tall ? 24 : 38)};
    struct text_style style = {.size = tall ? 36 : 52,
                               .colour = colour_of_player(player),
                               .max_width = card.width - 20,
                               .display = true};
    text_draw(canvas, fighter_name(actor.character), at, style);
    text_draw(canvas, _(actor.character->role), (struct vec){at.x, at.y + (tall ? 33 : 44)},
              (struct text_style){
                  .size = TEXT_SMALL, .colour = COLOUR_MUTED, .max_width = style.max_width});
    if (!is_classic(lobby)) {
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

static void draw_tiles(const struct lobby *lobby, const struct canvas *canvas) {
    const struct library *library = lobby->library;
    const struct seat *seats = ((const struct selection *)lobby->memory)->seats;
    for (int i = 0; i < library->count; i++) {
        struct rect box = tile_box(lobby, i, canvas->width);
        bool first = seats[0].choice == i;
        bool second = lobby->people == 2 && seats[1].choice == i;
        if (box.x + box.width < 0 || box.x > canvas->width) {
            continue;
        }
        widget_panel(canvas, rect_inset(box, -4),
                     first || second ? colour_of_player(!first) : COLOUR_EDGE);
        fighter_draw_portrait(canvas,
                              &(struct actor){&library->characters[i], RULES_ARCADE, .facing = 1},
                              first || second ? FACE_GLAD : FACE_CALM, box);
        for (int player = !first; player <= second; player++) {
            text_draw(canvas, player ? "2P" : "1P",
                      (struct vec){box.x + (player ? box.width - 14 : 14),
                                   box.y + 2 + 3 * ease_wave(lobby->age, 40)},
                      (struct text_style){.size = TEXT_BODY + 2,
                                          .colour = colour_of_player(player),
                                          .display = true});
        }
    }
}

static void draw(const struct lobby *lobby, const struct canvas *canvas) {
    int versus = ((const struct selection *)lobby->memory)->settled - POSING_TICKS;
    if (versus >= 0 && lobby->people == 2) {
        struct actor actors[] = {actor_of(lobby, 0), actor_of(lobby, 1)};
        fighter_draw_versus(canvas, actors, versus);
        actors[0].rules = actors[1].rules = is_classic(lobby) ? RULES_CLASSIC : RULES_ARCADE;
        fighter_prefetch_actors(canvas, actors, versus);
        return;
    }
    double room = canvas_safe_area(canvas->width).width;
    sprite_draw_backdrop(canvas, fighter_paint_backdrop, 0);
    text_draw(
        canvas, _("CHOOSE YOUR FIGHTER"), (struct vec){canvas->width / 2, 58},
        (struct text_style){
            .size = 58, .colour = fighter_game.colour, .max_width = room - 10, .display = true});
    widget_meter(canvas, rect_around((struct vec){canvas->width / 2, 100}, 240, 12),
                 1 - (double)lobby->age / CHOICE_TICKS, COLOUR_YELLOW);
    for (int player = 0; player < MIN(lobby->people, MAX_PLAYERS); player++) {
        draw_seat(lobby, canvas, player);
    }
    draw_tiles(lobby, canvas);
}

const struct game_lobby fighter_lobby = {sizeof(struct selection), step, draw};
