// A game's front page, where people choose how to play it.
#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    IDLE_LIMIT = 30 * TICKS_PER_SECOND,
    ROWS_AFTER_MODES = 2,
};

struct layout {
    struct vec title, tagline, hero;
    double title_size, hero_scale;
    struct rect list;
};

static struct layout lay_out(double width, int rows) {
    struct rect safe = canvas_safe_area(width);
    if (canvas_shape(width) == SHAPE_TALL) {
        double height = fmin(52.0 * rows, 252);
        struct rect list = {safe.x + 16, 584 - height, safe.width - 32, height};
        double room = list.y - 20 - 170;
        return (struct layout){{width / 2, 82},
                               {width / 2, 150},
                               {width / 2, 170 + room / 2},
                               96,
                               fmin(room / HERO_HEIGHT, safe.width / HERO_WIDTH),
                               list};
    }
    double list_width = fmin(420, safe.width * 0.42);
    double hero_scale = fmin(1.3, safe.width * 0.5 / HERO_WIDTH);
    double hero_width = hero_scale * HERO_WIDTH;
    double left = (width - hero_width - list_width - 50) / 2;
    struct vec list_centre = {left + hero_width + 40 + list_width / 2, 430};
    return (struct layout){{width / 2, 106},
                           {width / 2, 204},
                           {left + hero_width / 2, 430},
                           144,
                           hero_scale,
                           rect_around(list_centre, list_width, fmin(64.0 * rows, 348))};
}

// Returns NULL for the rows after the last mode.
static const struct game_mode *mode_of_row(const struct cabinet *cabinet, int row) {
    for (const struct game_mode *mode = game_rule_set(page_options(cabinet))->modes; mode->label;
         mode++) {
        if (row-- == 0) {
            return mode;
        }
    }
    return NULL;
}

static void open_title(struct cabinet *cabinet) {
    visit_finish(&cabinet->visit);
    for (int row = 0; mode_of_row(cabinet, row); row++) {
        choices_add(&cabinet->choices, mode_of_row(cabinet, row)->label);
    }
    choices_add(&cabinet->choices, N_("High scores"));
    choices_add(&cabinet->choices, N_("Back to the menu"));
    mixer_play_tune(cabinet->setup.mixer, games[cabinet->chosen]->title_tune);
}

void page_begin_visit(struct cabinet *cabinet, const struct game_mode *mode) {
    // At a cabinet, a lone player keeps the side that they chose from and a bystander cannot
    // meddle. On one keyboard, both sets of keys are theirs.
    int side = nav_confirms(&cabinet->navs[1]);
    visit_begin(&cabinet->visit, mode, page_options(cabinet));
    cabinet->visit.side = side;
    cabinet->visit.both_sides = cabinet->layout == LAYOUT_DESKTOP;
    page_sound(cabinet, "cabinet/choose");
    page_open(cabinet, game_rule_set(cabinet->visit.options)->lobby ? &lobby_page : &help_page);
}

// As on any cabinet, the second start button means two players.
static const struct game_mode *mode_meant(const struct cabinet *cabinet,
                                          const struct game_mode *selected) {
    const struct game_mode *for_two = rule_set_mode_for_two(game_rule_set(page_options(cabinet)));
    return for_two && selected->people == 1 && cabinet->navs[1].pressed & HELD_START ? for_two
                                                                                     : selected;
}

static void step_title(struct cabinet *cabinet) {
    struct choices *choices = &cabinet->choices;
    int row = choices_step(choices, &cabinet->nav, lay_out(cabinet->width, choices->count).list,
                           cabinet->setup.mixer);
    const struct game_mode *mode = row == CHOICE_NONE ? NULL : mode_of_row(cabinet, row);
    if (mode) {
        mode = mode_meant(cabinet, mode);
        if (page_can_pay(cabinet, mode->people)) {
            page_begin_visit(cabinet, mode);
        }
    } else if (row == choices->count - ROWS_AFTER_MODES) {
        cabinet->marked_score = 0;
        page_sound(cabinet, "cabinet/choose");
        page_open(cabinet, &scores_page);
    } else if (row != CHOICE_NONE || nav_goes_back(&cabinet->nav) ||
               choices->idle_ticks > IDLE_LIMIT) {
        page_sound(cabinet, "cabinet/back");
        page_open(cabinet, &menu_page);
    }
}

static void draw_front(const struct cabinet *cabinet, const struct canvas *canvas,
                       struct layout layout, int age) {
    const struct game *game = games[cabinet->chosen];
    double room = canvas_safe_area(canvas->width).width;
    page_draw_scenery(cabinet, canvas);
    layout.hero.y += 5 * ease_wave(age, 140);
    layout.hero.x -= 120 * (1 - ease_out(age / 20.0));
    page_draw_hero(game, canvas, layout.hero, layout.hero_scale);

    struct text_style headline = {
        .size = layout.title_size, .colour = game->colour, .max_width = room - 20, .display = true};
    struct transform transform = transform_of(ease_pop(0.3 + age / 20.0), 1);
    if (game->art->draw_logo) {
        canvas_push_offset(canvas, layout.title, fmin(room / LOGO_WIDTH, 1));
        game->art->draw_logo(canvas, transform);
        canvas_pop(canvas);
    } else {
        text_draw_transformed(canvas, _(game->title), layout.title, headline, transform);
    }
    text_draw(canvas, _(game->tagline), layout.tagline,
              (struct text_style){.size = TEXT_BODY + 2, .colour = COLOUR_TEXT, .max_width = room});
    widget_panel(canvas, rect_inset(layout.list, -12), game->colour);
}

void page_prefetch_title(const struct cabinet *cabinet, const struct canvas *canvas) {
    struct canvas ahead = canvas_prefetch(canvas);
    int modes = 0;
    while (mode_of_row(cabinet, modes)) {
        modes++;
    }
    draw_front(cabinet, &ahead, lay_out(canvas->width, modes + ROWS_AFTER_MODES), 0);
}

static void draw_title(const struct cabinet *cabinet, const struct canvas *canvas) {
    struct layout layout = lay_out(canvas->width, cabinet->choices.count);
    draw_front(cabinet, canvas, layout, cabinet->page_age);
    choices_draw(&cabinet->choices, canvas, layout.list);
    hints_draw_footer(cabinet, canvas, hints_for_lists, true);
}

const struct page title_page = {
    "game", "title", true, .open = open_title, .step = step_title, .draw = draw_title};
