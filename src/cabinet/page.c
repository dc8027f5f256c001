#include "cabinet/page.h"

#include "cabinet/ranking.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

void page_open(struct cabinet *cabinet, const struct page *page) {
    if (cabinet->page && cabinet->page->close) {
        cabinet->page->close(cabinet);
    }
    cabinet->page_before = cabinet->page;
    cabinet->page = page;
    cabinet->page_age = 0;
    cabinet->choices = (struct choices){0};
    // The stick is mostly held as a game ends, and must not run through the next page's list.
    for (int player = 0; player < MAX_PLAYERS; player++) {
        nav_stop_repeating(&cabinet->navs[player]);
    }
    g_free(cabinet->memory);
    cabinet->memory = page ? g_malloc0(page->memory_size) : NULL;
    if (page && page->open) {
        page->open(cabinet);
    }
}

void page_sound(const struct cabinet *cabinet, const char *effect) {
    mixer_play_effect(cabinet->setup.mixer, effect, 0, 0);
}

void page_apply_settings(struct cabinet *cabinet) {
    language_set(language_codes[cabinet->settings->cabinet.language]);
    mixer_set_volume(cabinet->setup.mixer, cabinet->settings->audio.volume);
    if (cabinet->mapper) {
        mapper_rewire(cabinet->mapper);
    }
    const struct menu_settings *menu = &cabinet->setup.collection->menu;
    bool any = false;
    for (int i = 0; i < game_count; i++) {
        any |= menu->shown[i];
    }
    // A menu with nothing on it would be no use to anyone.
    for (int i = 0; i < game_count; i++) {
        cabinet->slots[i].shown = !any || menu->shown[i];
    }
}

int page_game_after(const struct cabinet *cabinet, int step) {
    int index = (cabinet->chosen + step + game_count) % game_count;
    while (!cabinet->slots[index].shown) {
        index = (index + (step < 0 ? game_count - 1 : 1)) % game_count;
    }
    return index;
}

const struct game_options *page_options(const struct cabinet *cabinet) {
    return collection_options(cabinet->setup.collection, games[cabinet->chosen]);
}

bool page_can_pay(struct cabinet *cabinet, int people) {
    bool enough = credits_ask(&cabinet->credits, people);
    if (!enough) {
        page_sound(cabinet, "cabinet/refuse");
    }
    return enough;
}

bool page_has_live_match(const struct cabinet *cabinet) {
    return cabinet->visit.show && cabinet->visit.replay;
}

void page_draw_scenery(const struct cabinet *cabinet, const struct canvas *canvas) {
    games[cabinet->chosen]->art->draw_backdrop(canvas);
}

// It stops at the footer, to leave the hints clear.
void page_draw_confetti(const struct cabinet *cabinet, const struct canvas *canvas) {
    struct canvas above =
        canvas_push(canvas, (struct rect){0, 0, canvas->width, FOOTER_TOP}, FOOTER_TOP);
    widget_confetti(&above, cabinet->page_age);
    canvas_pop(canvas);
}

void page_draw_hero(const struct game *game, const struct canvas *canvas, struct vec at,
                    double scale) {
    canvas_push_offset(canvas, at, scale);
    game->art->draw_hero(canvas);
    canvas_pop(canvas);
}

static struct rect sheet_box(double canvas_width) {
    double width = fmin(canvas_safe_area(canvas_width).width - 4, 1000);
    return (struct rect){(canvas_width - width) / 2, 70, width, 548};
}

struct rect page_sheet_inside(double canvas_width) {
    struct rect sheet = sheet_box(canvas_width);
    double padding = canvas_shape(canvas_width) == SHAPE_TALL ? 10 : 34;
    return (struct rect){sheet.x + padding, 110, sheet.width - 2 * padding, 496};
}

struct rect page_draw_sheet(const struct canvas *canvas, const char *headline, uint32_t colour) {
    struct rect sheet = sheet_box(canvas->width);
    widget_panel(canvas, sheet, colour);
    text_draw(canvas, headline, (struct vec){canvas->width / 2, sheet.y - 4},
              (struct text_style){.size = canvas_shape(canvas->width) == SHAPE_TALL ? 56 : 68,
                                  .colour = colour,
                                  .max_width = sheet.width - 40,
                                  .display = true});
    return page_sheet_inside(canvas->width);
}

void page_draw_match(const struct cabinet *cabinet, const struct canvas *canvas, double veil) {
    match_view_draw(cabinet->visit.show->view, canvas);
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, veil);
}

struct show *page_make_show(const struct cabinet *cabinet, struct match *match, bool silent,
                            bool preview) {
    return show_create(match, (struct match_view_setup){
                                  .mixer = silent ? NULL : cabinet->setup.mixer,
                                  .calm = !cabinet->settings->display.flashes,
                                  .preview = preview,
                                  .best = ranking_best(cabinet->store, page_options(cabinet)),
                              });
}

struct show *page_make_demo(struct cabinet *cabinet, const struct game *game, bool silent,
                            bool preview) {
    struct match_setup match = {
        .options = collection_options(cabinet->setup.collection, game),
        .library = collection_library(cabinet->setup.collection, game),
        .players = cabinet->setup.demo_is_for_two && !preview ? 2 : game->default_players,
        .seed = rng_next(&cabinet->rng),
        .computer = {true, true},
        .skill = SKILL_BEST,
    };
    return page_make_show(cabinet, match_create_or_default(&match), silent, preview);
}

void page_step_demo(struct cabinet *cabinet, struct show **demo) {
    struct show *show = *demo;
    show_step(show, (struct controls[MAX_PLAYERS]){0});
    if (match_finished(show->match)) {
        *demo = page_make_demo(cabinet, show->match->game, !show->view->scene.mixer,
                               show->view->scene.preview);
        show_destroy(show);
    }
}
