// This page holds a match still, until the players resume it or quit.
#include "cabinet/page.h"
#include "cabinet/play/panels.h"
#include "cabinet/playthrough.h"
#include "cabinet/widgets/control_guide.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    IDLE_LIMIT = 10 * 60 * TICKS_PER_SECOND,
    // A paid pause is short, because others may be waiting for the cabinet.
    PAID_LIMIT = 60 * TICKS_PER_SECOND,
};

enum {
    ROW_RESUME,
    ROW_QUIT,
};

struct pause {
    const struct playthrough *playthrough;
    unsigned unplugged_seats;
    struct choices choices;
};

static struct rect list_box(double width) {
    return rect_around((struct vec){width / 2, 370}, fmin(380, width * 0.8), 128);
}

static struct transition open_pause(void *memory, const struct page_setup *setup) {
    struct pause *paused = memory;
    *paused = (struct pause){.playthrough = setup->playthrough,
                             .unplugged_seats = setup->args.pause.unplugged_seats};
    choices_add(&paused->choices, N_("Resume"));
    choices_add(&paused->choices,
                setup->collection->menu.single_game ? N_("Quit") : N_("Quit to the menu"));
    page_play_sound(setup->mixer, "cabinet/back");
    return STAY_ON_PAGE;
}

static struct transition resume_pause(void *memory, enum page_id popped) {
    (void)memory, (void)popped;
    return REPLACE_PAGE(PAGE_PAUSE);
}

static struct transition continue_match(void) {
    return REPLACE_PAGE(PAGE_COUNTDOWN, .countdown = {COUNTDOWN_AFTER_PAUSE});
}

static struct transition continue_if_plugged_in(void *memory, const struct input_device *device,
                                                const struct device_event *event) {
    const struct pause *paused = memory;
    bool is_back = event->kind == DEVICE_ADDED && device->seats & paused->unplugged_seats;
    return is_back ? continue_match() : STAY_ON_PAGE;
}

static struct transition step_pause(void *memory, const struct page_context *context) {
    struct pause *paused = memory;
    const struct player_input *input = context->input;
    struct nav nav = panels_nav(paused->playthrough, input);
    int row = choices_step(&paused->choices, &nav, list_box(input->canvas_width), context->mixer);
    bool time_is_up = !credits_are_free(context->credits) && context->age >= PAID_LIMIT;
    if (row == ROW_RESUME || nav_goes_back(&nav) || time_is_up) {
        return continue_match();
    }
    if (paused->choices.idle_ticks > IDLE_LIMIT) {
        return REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = {.leave_for = PAGE_ATTRACT});
    }
    if (row == ROW_QUIT) {
        page_play_sound(context->mixer, "cabinet/back");
        return REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = {.leave_for = PAGE_MENU});
    }
    return STAY_ON_PAGE;
}

static void draw_controls(const struct playthrough *playthrough, const struct page_context *context,
                          const struct canvas *canvas, double top) {
    double width = fmin(canvas_safe_area(canvas->width).width - 20, 860);
    // Only a keyboard has different keys for each player, and an upright screen has room for one.
    bool shows_each = context->input->on_desktop && canvas_shape(canvas->width) != SHAPE_TALL;
    struct control_guide guide =
        control_guide_measure(game_rule_set(playthrough->options), context->keys,
                              shows_each ? playthrough_people(playthrough) : 1, true, width);
    struct rect box = {(canvas->width - width) / 2, top, width, guide.height};
    widget_panel(canvas, rect_inset(box, -6), COLOUR_EDGE);
    control_guide_draw(&guide, canvas, (struct vec){box.x, box.y});
}

static void draw_pause(const void *memory, const struct page_context *context,
                       const struct canvas *canvas) {
    const struct pause *paused = memory;
    struct rect list = list_box(canvas->width);
    struct rect panel = {list.x - 18, list.y - 62, list.width + 36, list.height + 82};
    match_view_draw(paused->playthrough->view, canvas);
    page_darken(canvas, 0.55);
    widget_panel(canvas, panel, COLOUR_YELLOW);
    text_draw(canvas, _("PAUSED"), (struct vec){canvas->width / 2, panel.y},
              (struct text_style){.size = 84, .colour = COLOUR_YELLOW, .display = true});
    choices_draw(&paused->choices, canvas, list);
    struct vec below = {canvas->width / 2, panel.y + panel.height + 26};
    if (!credits_are_free(context->credits)) {
        widget_meter(canvas, rect_around(below, list.width, 14),
                     1 - (double)context->age / PAID_LIMIT, COLOUR_YELLOW);
    }
    if (paused->unplugged_seats) {
        text_draw(
            canvas, _("Plug the controls back in"), (struct vec){below.x, below.y + 38},
            (struct text_style){.size = 34, .colour = COLOUR_WARNING, .max_width = panel.width});
    } else {
        draw_controls(paused->playthrough, context, canvas, below.y + 18);
    }
    page_draw_footer(context, canvas, footer_list_hints);
}

static struct page_status pause_status(const void *memory) {
    const struct pause *paused = memory;
    return page_status_of_choices(&paused->choices);
}

const struct page pause_page = {
    .screen = "game",
    .name = "pause",
    .memory_size = sizeof(struct pause),
    .open = open_pause,
    .resume = resume_pause,
    .step = step_pause,
    .draw = draw_pause,
    .status = pause_status,
    .on_device_event = continue_if_plugged_in,
};
