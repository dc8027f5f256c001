// The game menu: a row of cards, of which the chosen one opens up and plays.
#include <glib.h>

#include "cabinet/notices.h"
#include "cabinet/ranking.h"
#include "cabinet/widgets/card.h"
#include "cabinet/widgets/hall.h"
#include "cabinet/widgets/hints.h"
#include "gfx/ui/ease.h"

enum {
    // The dull start of a demo is played while its card is closed.
    WARM_UP_TICKS = 480,
    WARM_UP_PACE = 4,
    IDLE_LIMIT = 30 * TICKS_PER_SECOND,
};

struct layout {
    struct rect sign, row;
    bool downwards;
    double gap, closed, open; // lengths along the row
};

static struct layout lay_out(const struct cabinet *cabinet, double width) {
    struct rect safe = canvas_safe_area(width);
    int others = -1;
    for (int i = 0; i < game_count; i++) {
        others += cabinet->slots[i].shown;
    }
    if (canvas_shape(width) == SHAPE_TALL) {
        struct rect row = {safe.x, 122, safe.width, 478};
        double open = fmin(row.height - others * 51, 420);
        return (struct layout){{safe.x + 6, 30, safe.width - 12, 84}, row, true, 5, 46, open};
    }
    double gap = canvas_shape(width) == SHAPE_WIDE ? 14 : 8;
    double closed = fmin(floor(safe.width * 0.52 / MAX(others, 1) - gap), 200);
    double open = fmin(safe.width - others * (closed + gap), 600);
    return (struct layout){rect_around((struct vec){width / 2, 86}, 520, 108),
                           {safe.x, 166, safe.width, 452},
                           false,
                           gap,
                           closed,
                           open};
}

static struct card card_of(const struct cabinet *cabinet, const struct layout *layout, int index) {
    double start = 0;
    double total = -layout->gap;
    for (int i = 0; i < game_count; i++) {
        double step = lerp(layout->closed, layout->open, cabinet->slots[i].openness) + layout->gap;
        step *= cabinet->slots[i].shown;
        start += i < index ? step : 0;
        total += step;
    }
    struct rect row = layout->row;
    double openness = cabinet->slots[index].openness;
    double length = lerp(layout->closed, layout->open, openness);
    struct card card = {
        .game = games[index],
        .options = collection_options(cabinet->setup.collection, games[index]),
        .best = ranking_best(cabinet->store,
                             collection_options(cabinet->setup.collection, games[index])),
        .demo = index == cabinet->chosen && openness > 0.6 ? cabinet->slots[index].demo : NULL,
        .lying = layout->downwards,
    };
    if (layout->downwards) {
        card.rect =
            (struct rect){row.x, row.y + (row.height - total) / 2 + start, row.width, length};
        card.open_size = (struct vec){row.width, layout->open};
        card.closed_size = (struct vec){row.width, layout->closed};
    } else {
        card.open_size = (struct vec){layout->open, row.height};
        card.closed_size = (struct vec){layout->closed, row.height - 64};
        double x = row.x + (row.width - total) / 2 + start;
        card.rect = rect_around((struct vec){x + length / 2, rect_centre(row).y}, length,
                                lerp(card.closed_size.y, row.height, openness));
    }
    return card;
}

static void play_demo(struct cabinet *cabinet, int index, int ticks) {
    struct slot *slot = &cabinet->slots[index];
    if (!slot->demo) {
        slot->demo = page_make_demo(cabinet, games[index], true, true);
    }
    for (int tick = 0; tick < ticks; tick++) {
        page_step_demo(cabinet, &slot->demo);
    }
}

// One at a time, the next in the row first.
static void warm_up_demos(struct cabinet *cabinet) {
    for (int i = 1; i < game_count; i++) {
        int index = (cabinet->chosen + i) % game_count;
        const struct slot *slot = &cabinet->slots[index];
        if (slot->shown && (!slot->demo || slot->demo->view->scene.age < WARM_UP_TICKS)) {
            play_demo(cabinet, index, WARM_UP_PACE);
            return;
        }
    }
}

static void close_menu(struct cabinet *cabinet) {
    for (int i = 0; i < game_count; i++) {
        g_clear_pointer(&cabinet->slots[i].demo, show_destroy);
    }
}

static void open_menu(struct cabinet *cabinet) {
    visit_finish(&cabinet->visit);
    cabinet->chosen = page_game_after(cabinet, 0);
    for (int i = 0; i < game_count; i++) {
        cabinet->slots[i].openness = i == cabinet->chosen;
    }
    play_demo(cabinet, cabinet->chosen, 0);
    mixer_play_tune(cabinet->setup.mixer, "cabinet/menu");
}

static int tapped_card(const struct cabinet *cabinet) {
    struct layout layout = lay_out(cabinet, cabinet->width);
    for (int i = 0; cabinet->nav.tapped && i < game_count; i++) {
        if (cabinet->slots[i].shown &&
            rect_contains(card_of(cabinet, &layout, i).rect, cabinet->nav.tap)) {
            return i;
        }
    }
    return -1;
}

static void step_menu(struct cabinet *cabinet) {
    int tapped = tapped_card(cabinet);
    if (nav_confirms(&cabinet->nav) || tapped == cabinet->chosen) {
        page_sound(cabinet, "cabinet/choose");
        page_open(cabinet, &title_page);
        return;
    }
    if (MIN(cabinet->idle_ticks, cabinet->page_age) > IDLE_LIMIT) {
        page_open(cabinet, &attract_page);
        return;
    }
    int step = nav_step(&cabinet->nav);
    int wanted = tapped >= 0 ? tapped : page_game_after(cabinet, step);
    if (step || tapped >= 0) {
        page_sound(cabinet, "cabinet/move");
    }
    cabinet->chosen = wanted;
    for (int i = 0; i < game_count; i++) {
        struct slot *slot = &cabinet->slots[i];
        slot->openness = ease_towards(slot->openness, i == cabinet->chosen, 0.25);
    }
    play_demo(cabinet, cabinet->chosen, 1);
    warm_up_demos(cabinet);
}

// Whatever the next press can bring: a title page, or this card closed and its neighbour open.
static void rehearse(const struct cabinet *cabinet, const struct canvas *canvas,
                     const struct layout *layout) {
    struct canvas ahead = canvas_prefetch(canvas);
    int step = cabinet->page_age % 3 - 1;
    int index = page_game_after(cabinet, step);
    if (step == 0) {
        page_prefetch_title(cabinet, canvas);
    }
    struct card card = card_of(cabinet, layout, index);
    card.demo = step ? cabinet->slots[index].demo : NULL;
    card_draw(&card, &ahead);
}

static void draw_menu(const struct cabinet *cabinet, const struct canvas *canvas) {
    struct layout layout = lay_out(cabinet, canvas->width);
    hall_draw(canvas, cabinet->tick);
    hall_draw_sign(canvas, layout.sign, cabinet->tick);
    for (int i = 0; i < game_count; i++) {
        if (cabinet->slots[i].shown) {
            struct card card = card_of(cabinet, &layout, i);
            card_draw(&card, canvas);
        }
    }
    hints_draw_footer(
        cabinet, canvas,
        (struct hint[]){{N_("Choose"), CONTROL_UP}, {N_("Play"), CONTROL_BUTTON1}, {0}}, true);
    notices_draw(cabinet, canvas);
    // The open card has the painters to itself at first.
    if (cabinet->page_age > TICKS_PER_SECOND / 2) {
        rehearse(cabinet, canvas, &layout);
    }
}

const struct page menu_page = {
    "menu",           "menu", true, .open = open_menu, .close = close_menu, .step = step_menu,
    .draw = draw_menu};
