#include "cabinet/play/cocktail.h"

#include "cabinet/play/scoring.h"
#include "engine/collection.h"
#include "gfx/facing.h"
#include "gfx/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/small_text.h"

static bool is_table(const struct playthrough *playthrough) {
    return playthrough->setup.collection->settings->display.cocktail;
}

static bool shares_field(const struct playthrough *playthrough) {
    const struct match *match = playthrough->match;
    return !playthrough->is_linked && playthrough_people(playthrough) == 2 && match->turns == 1 &&
           !match->rule_set->renderer->is_side_view;
}

// Returns the panel at which somebody has just pressed, or else `otherwise`. A coin does not count,
// since either slot may be wired to either panel.
static int pressing_panel(const struct player_input *input, int otherwise) {
    bool near = input->navs[0].pressed & ~HELD_COIN;
    bool far = input->navs[1].pressed & ~HELD_COIN;
    return near == far ? otherwise : far;
}

static struct cocktail view_of_playthrough(enum page_id page,
                                           const struct playthrough *playthrough) {
    const struct match *match = playthrough->match;
    int side = playthrough->side;
    bool is_playing = match && (page == PAGE_PLAY || page == PAGE_COUNTDOWN);
    if (playthrough->is_linked) {
        // The other player is at another cabinet.
        return (struct cocktail){COCKTAIL_ONE_END, .panel = side ^ playthrough->local_player};
    }
    if (playthrough_people(playthrough) == 1) {
        return (struct cocktail){COCKTAIL_ONE_END, .panel = side};
    }
    if (page == PAGE_NAME_ENTRY) {
        return (struct cocktail){COCKTAIL_ONE_END,
                                 .panel = side ^ MAX(scoring_unnamed_player(playthrough), 0)};
    }
    if (match && match->turns > 1 && (is_playing || page == PAGE_PAUSE)) {
        return (struct cocktail){COCKTAIL_ONE_END, .panel = side ^ match->progress.turn};
    }
    return (struct cocktail){is_playing && shares_field(playthrough) ? COCKTAIL_SHARED
                                                                     : COCKTAIL_SPLIT,
                             side, playthrough->options->game->art};
}

void cocktail_follow(struct cocktail *cocktail, enum page_id page, bool is_for_owner,
                     const struct playthrough *playthrough, const struct player_input *input) {
    bool is_open_to_all = page == PAGE_MENU || page == PAGE_TITLE || page == PAGE_ATTRACT;
    // The owner's pages stay still, because several of them ask for presses at both panels.
    if (!is_table(playthrough) || is_for_owner) {
        *cocktail = (struct cocktail){0};
    } else if (playthrough->mode && !is_open_to_all) {
        *cocktail = view_of_playthrough(page, playthrough);
    } else {
        *cocktail =
            (struct cocktail){COCKTAIL_ONE_END, .panel = pressing_panel(input, cocktail->panel)};
    }
}

// Returns where a panel's picture is, as the person at that panel sees the screen. The two pictures
// of a split are one above the other, or side by side where that makes them larger.
static struct rect picture_of(const struct cocktail *cocktail, double width) {
    if (cocktail->view != COCKTAIL_SPLIT) {
        return canvas_whole(width);
    }
    double half = CANVAS_HEIGHT / 2.0;
    double beside = fmin(width / 2 * 3 / 4, CANVAS_HEIGHT);
    if (beside > half + 1) {
        return (struct rect){0, CANVAS_HEIGHT - beside, width / 2, beside};
    }
    // No layout is made for a picture that is wider than 16:9 or between 4:3 and upright.
    double across = fmin(width, half * 16 / 9);
    double down = fmin(half, across * 3 / 4);
    return (struct rect){(width - across) / 2, half, across, down};
}

double cocktail_place_touches(const struct cocktail *cocktail, struct panel *panel,
                              double screen_width) {
    struct rect picture = picture_of(cocktail, screen_width);
    bool is_split = cocktail->view == COCKTAIL_SPLIT;
    for (int player = 0; (is_split || cocktail->panel == 1) && player < MAX_PLAYERS; player++) {
        struct controls *controls = &panel->players[player];
        struct vec at = controls_touch_point(controls, screen_width, CANVAS_HEIGHT);
        if (!controls->touching) {
            continue;
        }
        if (!is_split || !rect_contains(picture, at)) {
            at = (struct vec){screen_width - at.x, CANVAS_HEIGHT - at.y};
        }
        controls->touch_x =
            (int)lround(clamp((at.x - picture.x) / picture.width, 0, 1) * TOUCH_FULL);
        controls->touch_y =
            (int)lround(clamp((at.y - picture.y) / picture.height, 0, 1) * TOUCH_FULL);
    }
    return is_split ? picture.width * CANVAS_HEIGHT / picture.height : screen_width;
}

static void draw_border(const struct canvas *canvas, struct rect box, int player) {
    const double thickness = 3;
    const struct rect sides[] = {
        {box.x, box.y, box.width, thickness},
        {box.x, box.y, thickness, box.height},
        {box.x + box.width - thickness, box.y, thickness, box.height},
    };
    for (int i = 0; i < COUNT_OF(sides); i++) {
        canvas_fill(canvas, sides[i], colour_of_player(player), 1);
    }
}

// Each picture of a split is a screen of its own, whose text is sized to be read.
static void draw_part(const struct canvas *screen, struct rect box,
                      void (*draw)(const void *data, const struct canvas *canvas),
                      const void *data) {
    bool is_coarse = small_text_is_in_use();
    struct canvas picture = canvas_push(screen, box, CANVAS_HEIGHT);
    small_text_set_screen(is_coarse ? &picture : NULL);
    draw(data, &picture);
    canvas_pop(screen);
    small_text_set_screen(is_coarse ? screen : NULL);
}

void cocktail_draw(const struct cocktail *cocktail, const struct canvas *screen,
                   void (*draw)(const void *data, const struct canvas *canvas), const void *data) {
    struct rect whole = canvas_whole(screen->width);
    if (cocktail->view == COCKTAIL_SPLIT) {
        cocktail->art->draw_backdrop(screen);
        canvas_fill(screen, whole, COLOUR_INK, 0.7);
    }
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        if (panel != cocktail->panel && cocktail->view != COCKTAIL_SPLIT) {
            continue;
        }
        if (panel == 1) {
            facing_push_turned(screen, rect_centre(whole));
        }
        if (cocktail->view == COCKTAIL_SPLIT) {
            draw_part(screen, picture_of(cocktail, screen->width), draw, data);
            draw_border(screen, picture_of(cocktail, screen->width), panel ^ cocktail->panel);
        } else if (cocktail->view == COCKTAIL_SHARED) {
            facing_push_shared(screen);
            draw(data, screen);
            canvas_pop(screen);
        } else {
            draw(data, screen);
        }
        if (panel == 1) {
            canvas_pop(screen);
        }
    }
}

const char *cocktail_describe(const struct cocktail *cocktail) {
    return cocktail->view != COCKTAIL_ONE_END ? "both" : cocktail->panel ? "player2" : "player1";
}

struct controls cocktail_steer(const struct playthrough *playthrough, int panel,
                               struct controls controls) {
    if (!is_table(playthrough) || panel == playthrough->side || !shares_field(playthrough)) {
        return controls;
    }
    unsigned held = controls.held;
    controls.held = (held & ~HELD_DIRECTIONS) | (held & (HELD_UP | HELD_LEFT)) << 1 |
                    (held & (HELD_DOWN | HELD_RIGHT)) >> 1;
    controls.axis_x = -controls.axis_x;
    controls.axis_y = -controls.axis_y;
    controls.move_x = -controls.move_x;
    controls.move_y = -controls.move_y;
    return controls;
}
