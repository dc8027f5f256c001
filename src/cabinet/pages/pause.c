#include "cabinet/widgets/hints.h"
#include "cabinet/widgets/legend.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    ROW_RESUME,
    ROW_QUIT,
    IDLE_LIMIT = 10 * 60 * TICKS_PER_SECOND,
    // Others may be waiting for a cabinet that charges.
    PAID_LIMIT = 60 * TICKS_PER_SECOND,
};

static struct rect list_box(double width) {
    return rect_around((struct vec){width / 2, 370}, fmin(380, width * 0.8), 128);
}

static void open_pause(struct cabinet *cabinet) {
    choices_add(&cabinet->choices, N_("Resume"));
    choices_add(&cabinet->choices, N_("Quit to the menu"));
    page_sound(cabinet, "cabinet/back");
}

static void close_pause(struct cabinet *cabinet) {
    cabinet->visit.unplugged = SEAT_NONE;
}

static void step_pause(struct cabinet *cabinet) {
    int row = choices_step(&cabinet->choices, &cabinet->nav, list_box(cabinet->width),
                           cabinet->setup.mixer);
    bool time_is_up = !credits_are_free(&cabinet->credits) && cabinet->page_age >= PAID_LIMIT;
    if (row == ROW_RESUME || nav_goes_back(&cabinet->nav) || time_is_up) {
        page_open(cabinet, &countdown_page);
    } else if (cabinet->choices.idle_ticks > IDLE_LIMIT) {
        page_open(cabinet, &attract_page);
    } else if (row == ROW_QUIT) {
        page_sound(cabinet, "cabinet/back");
        page_open(cabinet, &menu_page);
    }
}

static void draw_reminder(const struct cabinet *cabinet, const struct canvas *canvas, double top) {
    const struct game_options *options = cabinet->visit.options;
    double width = fmin(canvas_safe_area(canvas->width).width - 20, 860);
    // An upright screen has room for one player's keys.
    int people = canvas_shape(canvas->width) == SHAPE_TALL ? 1 : cabinet->visit.mode->people;
    struct rect box = {(canvas->width - width) / 2, top, width, 0};
    box.height = legend_draw(cabinet, NULL, options, people, box);
    widget_panel(canvas, rect_inset(box, -6), COLOUR_EDGE);
    legend_draw(cabinet, canvas, options, people, box);
}

static void draw_pause(const struct cabinet *cabinet, const struct canvas *canvas) {
    struct rect list = list_box(canvas->width);
    struct rect panel = {list.x - 18, list.y - 62, list.width + 36, list.height + 82};
    page_draw_match(cabinet, canvas, 0.55);
    widget_panel(canvas, panel, COLOUR_YELLOW);
    text_draw(canvas, _("PAUSED"), (struct vec){canvas->width / 2, panel.y},
              (struct text_style){.size = 84, .colour = COLOUR_YELLOW, .display = true});
    choices_draw(&cabinet->choices, canvas, list);
    struct vec below = {canvas->width / 2, panel.y + panel.height + 26};
    if (!credits_are_free(&cabinet->credits)) {
        widget_meter(canvas, rect_around(below, list.width, 14),
                     1 - (double)cabinet->page_age / PAID_LIMIT, COLOUR_YELLOW);
    }
    if (cabinet->visit.unplugged) {
        text_draw(
            canvas, _("Plug the controls back in"), (struct vec){below.x, below.y + 38},
            (struct text_style){.size = 34, .colour = COLOUR_WARNING, .max_width = panel.width});
    } else {
        draw_reminder(cabinet, canvas, below.y + 18);
    }
    hints_draw_footer(cabinet, canvas, hints_for_lists, false);
}

const struct page pause_page = {"game",
                                "pause",
                                false,
                                .open = open_pause,
                                .close = close_pause,
                                .step = step_pause,
                                .draw = draw_pause};
