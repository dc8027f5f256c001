#include "cabinet/page.h"

#include "gfx/paint.h"

void page_open(struct cabinet *cabinet, const struct page *page) {
    cabinet->page_before = cabinet->page;
    cabinet->page = page;
    cabinet->page_age = 0;
    cabinet->choices = (struct choices){0};
    if (page->open) {
        page->open(cabinet);
    }
}

void page_sound(const struct cabinet *cabinet, const char *effect) {
    mixer_play_effect(cabinet->setup.mixer, effect, 0, 0);
}

bool page_can_pay(struct cabinet *cabinet, int people) {
    bool enough = credits_ask(&cabinet->credits, people);
    if (!enough) {
        page_sound(cabinet, "cabinet/refuse");
    }
    return enough;
}

bool page_charge(struct cabinet *cabinet, int people) {
    if (!page_can_pay(cabinet, people)) {
        return false;
    }
    credits_spend(&cabinet->credits, people);
    return true;
}

void page_draw_scenery(const struct cabinet *cabinet, const struct canvas *canvas) {
    sprite_draw_backdrop(canvas, games[cabinet->chosen]->look->paint_backdrop, 0);
}

void page_draw_hero(const struct game *game, const struct canvas *canvas, struct vec at,
                    double scale) {
    struct sprite hero = {.paint = game->look->paint_hero,
                          .box = rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT)};
    canvas_push_offset(canvas, at, scale);
    sprite_draw(canvas, &hero, (struct vec){0});
    canvas_pop(canvas);
}

void page_draw_match(const struct cabinet *cabinet, const struct canvas *canvas, double veil) {
    show_draw(cabinet->visit.show, canvas);
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, veil);
}

void page_start_demo(struct cabinet *cabinet, bool preview) {
    const struct collection *collection = cabinet->setup.collection;
    const struct game *game = games[cabinet->chosen];
    struct match_setup match = {
        .game = game,
        .options = collection_options(collection, game),
        .library = collection_library(collection, game),
        .players = game->default_players,
        .seed = rng_next(&cabinet->rng),
        .computer = {true, true},
        .skill = SKILL_BEST,
    };
    struct show_setup show = {
        .mixer = preview ? NULL : cabinet->setup.mixer,
        .calm = section_is(collection->settings->display, "flashes", "no"),
        .preview = preview,
        .best = cabinet->slots[cabinet->chosen].best,
    };
    show_destroy(cabinet->demo);
    cabinet->demo = show_create(match_create_or_default(&match), show);
}

void page_step_demo(struct cabinet *cabinet) {
    show_step(cabinet->demo, (struct controls[MAX_PLAYERS]){0});
    if (match_finished(cabinet->demo->match)) {
        page_start_demo(cabinet, cabinet->demo->scene.preview);
    }
}
