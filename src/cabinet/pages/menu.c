// The game menu is a row of cards. The selected card opens up and plays a demo of its game.
#include "cabinet/demo.h"
#include "cabinet/game_selection.h"
#include "cabinet/high_scores.h"
#include "cabinet/notices.h"
#include "cabinet/page.h"
#include "cabinet/playthrough.h"
#include "cabinet/show/card.h"
#include "cabinet/show/sign.h"
#include "cabinet/widgets/skyline.h"
#include "cabinet/widgets/title_art.h"
#include "gfx/ui/ease.h"

enum {
    // The dull start of a demo is played, this many times as fast, while its card is closed.
    WARM_UP_TICKS = 480,
    WARM_UP_SPEED = 4,
    SKIP_SPEED = 8, // The opening of a stage goes by this many times as fast again, open or closed.
    IDLE_LIMIT = 30 * TICKS_PER_SECOND,
};

struct menu {
    const struct collection *collection;
    const struct store *store;
    const struct notices *notices;
    const struct demo_setup *demo_setup;
    struct game_selection *selection;
    struct player_input *input;

    // These are in the order of the games.
    double openness[GAME_LIMIT];    // A card is closed at 0 and open at 1.
    struct demo *demos[GAME_LIMIT]; // Each is NULL until it is needed.
};

struct layout {
    struct rect heading, row;
    bool downwards;
    double gap, closed, open; // These are lengths along the row.
};

static struct layout lay_out(const struct menu *menu, double width) {
    struct rect safe = canvas_safe_area(width);
    int others = -1;
    for (int i = 0; i < menu->collection->game_count; i++) {
        others += game_selection_is_shown(menu->selection, i);
    }
    if (canvas_shape(width) == SHAPE_TALL) {
        struct rect row = {safe.x, 122, safe.width, 478};
        double open = fmin(row.height - others * 51, 420);
        return (struct layout){{safe.x + 6, 30, safe.width - 12, 84}, row, true, 5, 46, open};
    }
    double gap = canvas_shape(width) == SHAPE_WIDE ? 14 : 8;
    double closed = fmin(floor(safe.width * 0.52 / MAX(others, 1) - gap), 200);
    double open = fmin(safe.width - others * (closed + gap), 600);
    return (struct layout){
        {safe.x, 32, safe.width, 108}, {safe.x, 166, safe.width, 452}, false, gap, closed, open};
}

static const struct match_view *demo_view(const struct menu *menu, int index) {
    return menu->demos[index] ? menu->demos[index]->view : NULL;
}

static struct card card_of(const struct menu *menu, const struct layout *layout, int index) {
    double start = 0;
    double total = -layout->gap;
    for (int i = 0; i < menu->collection->game_count; i++) {
        double step = lerp(layout->closed, layout->open, menu->openness[i]) + layout->gap;
        step *= game_selection_is_shown(menu->selection, i);
        start += i < index ? step : 0;
        total += step;
    }
    struct rect row = layout->row;
    double openness = menu->openness[index];
    double length = lerp(layout->closed, layout->open, openness);
    const struct game_options *options = menu->collection->options[index];
    struct card card = {
        .options = options,
        .best = high_scores_best(menu->store, high_scores_table_of_options(options)),
        .demo = index == menu->selection->index && openness > 0.6 ? demo_view(menu, index) : NULL,
        .is_strip = layout->downwards,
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

static void play_demo(struct menu *menu, int index, int ticks) {
    if (!menu->demos[index]) {
        menu->demos[index] = demo_create(menu->demo_setup, menu->collection->games[index],
                                         DEMO_ON_CARD, DEMO_FROM_LATE_STAGE);
    }
    demo_skip_ahead(menu->demos[index], ticks * SKIP_SPEED);
    for (int tick = 0; tick < ticks; tick++) {
        demo_step(menu->demos[index]);
    }
}

// Only one demo is warmed up in a tick, and the next one in the row comes first.
static void warm_up_demos(struct menu *menu) {
    int count = menu->collection->game_count;
    for (int i = 1; i < count; i++) {
        int index = (menu->selection->index + i) % count;
        const struct demo *demo = menu->demos[index];
        if (game_selection_is_shown(menu->selection, index) &&
            (!demo || demo->view->scene.age < WARM_UP_TICKS)) {
            play_demo(menu, index, WARM_UP_SPEED);
            return;
        }
    }
}

static struct transition open_menu(void *memory, const struct page_setup *setup) {
    struct menu *menu = memory;
    *menu = (struct menu){
        .collection = setup->collection,
        .store = setup->store,
        .notices = setup->notices,
        .demo_setup = setup->demos,
        .selection = setup->selection,
        .input = setup->input,
    };
    if (setup->collection->menu.single_game) {
        return REPLACE_PAGE(PAGE_TITLE);
    }
    playthrough_end(setup->playthrough);
    menu->selection->index = game_selection_neighbour(menu->selection, 0);
    menu->openness[menu->selection->index] = 1;
    play_demo(menu, menu->selection->index, 0);
    // This takes less time than painting the opening that it skips.
    demo_skip_ahead(menu->demos[menu->selection->index], WARM_UP_TICKS);
    mixer_play_tune(setup->mixer, "cabinet/menu");
    return STAY_ON_PAGE;
}

static void close_menu(void *memory) {
    struct menu *menu = memory;
    for (int i = 0; i < menu->collection->game_count; i++) {
        demo_destroy(menu->demos[i]);
    }
}

// At power-on the menu is there before the controls, so its wait starts again when they come.
static struct transition wait_for_new_device(void *memory, const struct input_device *device,
                                             const struct device_event *event) {
    (void)device;
    struct menu *menu = memory;
    if (event->kind == DEVICE_ADDED) {
        player_input_reset_idle(menu->input);
    }
    return STAY_ON_PAGE;
}

// Returns the index of the game whose card was tapped in this tick, or -1.
static int tapped_card(const struct menu *menu, const struct player_input *input) {
    struct layout layout = lay_out(menu, input->canvas_width);
    for (int i = 0; input->nav.tapped && i < menu->collection->game_count; i++) {
        if (game_selection_is_shown(menu->selection, i) &&
            rect_contains(card_of(menu, &layout, i).rect, input->nav.tap)) {
            return i;
        }
    }
    return -1;
}

static struct transition step_menu(void *memory, const struct page_context *context) {
    struct menu *menu = memory;
    struct game_selection *selection = menu->selection;
    int tapped = tapped_card(menu, context->input);
    if (nav_confirms(&context->input->nav) || tapped == selection->index) {
        page_play_sound(context->mixer, "cabinet/choose");
        return REPLACE_PAGE(PAGE_TITLE, .title = {.from_menu = true});
    }
    if (page_idle_ticks(context) > IDLE_LIMIT) {
        return REPLACE_PAGE(PAGE_ATTRACT);
    }
    int step = nav_step(&context->input->nav);
    if (step || tapped >= 0) {
        page_play_sound(context->mixer, "cabinet/move");
    }
    selection->index = tapped >= 0 ? tapped : game_selection_neighbour(selection, step);
    for (int i = 0; i < menu->collection->game_count; i++) {
        menu->openness[i] = ease_towards(menu->openness[i], i == selection->index, 0.25);
    }
    play_demo(menu, selection->index, 1);
    warm_up_demos(menu);
    return STAY_ON_PAGE;
}

// Prefetches what the next press can bring: the title page, or this card closed and a neighbour
// open. The three cases take turns, one in each tick.
static void prefetch(const struct menu *menu, const struct canvas *canvas,
                     const struct layout *layout, int age) {
    struct canvas unseen = canvas_prefetch(canvas);
    int step = age % 3 - 1;
    int index = game_selection_neighbour(menu->selection, step);
    if (step == 0) {
        title_art_prefetch(&unseen, game_selection_options(menu->selection));
    }
    struct card card = card_of(menu, layout, index);
    card.demo = step ? demo_view(menu, index) : NULL;
    card_draw(&card, &unseen);
}

// The selected card is about to open, or will close at the next press. Neither frame has the time
// to decompress its other form.
static void prefetch_other_form(const struct menu *menu, const struct canvas *canvas,
                                const struct layout *layout) {
    struct canvas soon = canvas_prefetch_soon(canvas);
    struct card card = card_of(menu, layout, menu->selection->index);
    card.demo = card.demo ? NULL : demo_view(menu, menu->selection->index);
    card_draw(&card, &soon);
}

static void draw_menu(const void *memory, const struct page_context *context,
                      const struct canvas *canvas) {
    const struct menu *menu = memory;
    struct layout layout = lay_out(menu, canvas->width);
    skyline_draw(canvas, context->tick);
    sign_draw_heading(menu->collection, canvas, layout.heading, context->tick);
    for (int i = 0; i < menu->collection->game_count; i++) {
        if (game_selection_is_shown(menu->selection, i)) {
            struct card card = card_of(menu, &layout, i);
            card_draw(&card, canvas);
        }
    }
    page_draw_footer_with_credits(
        context, canvas,
        (struct hint[]){{N_("Choose"), CONTROL_UP}, {N_("Play"), CONTROL_BUTTON1}, {0}});
    struct vec under_sign = {canvas->width / 2, layout.downwards ? 120 : 154};
    notices_draw(menu->notices, canvas, context->age, (struct notice_place){118, under_sign});
    // At first the painter threads are left to the open card.
    if (context->age > TICKS_PER_SECOND / 2) {
        prefetch(menu, canvas, &layout, context->age);
        prefetch_other_form(menu, canvas, &layout);
    }
}

const struct page menu_page = {
    .screen = "menu",
    .name = "menu",
    .fades_in = true,
    .hold_opens_wizard = true,
    .memory_size = sizeof(struct menu),
    .open = open_menu,
    .close = close_menu,
    .step = step_menu,
    .draw = draw_menu,
    .on_device_event = wait_for_new_device,
};
