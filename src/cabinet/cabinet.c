#include "cabinet/page.h"

#include <glib.h>

#include "gfx/paint.h"

enum {
    FADE_TICKS = 8,
};

struct cabinet *cabinet_create(struct cabinet_setup setup) {
    struct cabinet *cabinet = g_new0(struct cabinet, 1);
    cabinet->setup = setup;
    cabinet->rng = rng_seeded(setup.seed, 'c');
    cabinet->slots = g_new0(struct slot, game_count);
    credits_init(&cabinet->credits, setup.collection->settings);
    for (int i = 0; i < game_count; i++) {
        cabinet->chosen = games[i] == setup.demo ? i : cabinet->chosen;
    }
    page_open(cabinet, setup.demo ? &demo_page : &menu_page);
    return cabinet;
}

void cabinet_destroy(struct cabinet *cabinet) {
    if (cabinet) {
        visit_finish(&cabinet->visit);
        show_destroy(cabinet->demo);
        g_free(cabinet->slots);
        g_free(cabinet);
    }
}

void cabinet_step(struct cabinet *cabinet, const struct panel *panel, double canvas_width) {
    cabinet->tick++;
    cabinet->page_age++;
    cabinet->width = canvas_width;
    cabinet->panel = *panel;
    credits_step(&cabinet->credits);
    for (int fault = 0; fault < FAULT_COUNT; fault++) {
        cabinet->fault_ticks[fault] += cabinet->fault_ticks[fault] > 0;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct controls controls = panel->players[player];
        if (cabinet->setup.layout == LAYOUT_DESKTOP) {
            // A desktop's mouse points and clicks, so it must not roll through the lists too.
            controls.move_x = controls.move_y = 0;
        }
        nav_read(&cabinet->navs[player], &controls, canvas_width, CANVAS_HEIGHT);
        if (cabinet->navs[player].pressed & HELD_COIN) {
            credits_add_coin(&cabinet->credits);
            page_sound(cabinet, "cabinet/coin");
        }
    }
    cabinet->nav = nav_either(cabinet->navs);
    cabinet->page->step(cabinet);
}

void cabinet_draw(const struct cabinet *cabinet, const struct canvas *canvas) {
    cabinet->page->draw(cabinet, canvas);
    if (cabinet->page->fades_in && cabinet->page_before) {
        canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND,
                    0.7 * (FADE_TICKS - cabinet->page_age) / FADE_TICKS);
    }
}

void cabinet_set_fault(struct cabinet *cabinet, enum fault fault, bool present) {
    cabinet->fault_ticks[fault] = present ? MAX(cabinet->fault_ticks[fault], 1) : 0;
}

static uint64_t hash_of(const struct cabinet *cabinet) {
    struct hash hash = hash_start();
    for (const char *letter = cabinet->page->name; *letter; letter++) {
        hash_int(&hash, *letter);
    }
    hash_int(&hash, cabinet->chosen);
    hash_int(&hash, cabinet->choices.selected);
    hash_int(&hash, cabinet->credits.count);
    hash_int(&hash, cabinet->credits.odd_coins);
    if (cabinet->visit.show) {
        hash_int(&hash, (int64_t)match_hash(cabinet->visit.show->match));
    }
    return hash.value;
}

json_t *cabinet_describe(const struct cabinet *cabinet) {
    const char *id = games[cabinet->chosen]->id;
    const struct show *show = cabinet->visit.show;
    json_t *line = match_state_line(cabinet->tick, false, hash_of(cabinet));
    json_object_update_new(
        line, json_pack("{s:s, s:s?, s:i, s:s, s:s, s:o?}", "screen", cabinet->page->screen, "game",
                        cabinet->page == &menu_page ? NULL : id, "credits", cabinet->credits.count,
                        "page", cabinet->page->name, "selected", id, "match",
                        show ? match_describe(show->match) : NULL));
    return line;
}
