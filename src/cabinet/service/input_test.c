// This page shows what is held, the last raw inputs by their evdev names, and each device with its
// port.
#include <string.h>

#include "cabinet/configuration.h"
#include "cabinet/page.h"
#include "cabinet/service/lamps.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    RECENT_LIMIT = 3,
    LINE_HEIGHT = 30,
    LEAVE_TICKS = 2 * TICKS_PER_SECOND,
    IDLE_LIMIT = 60 * TICKS_PER_SECOND,
};

struct input_test {
    const struct mapper *mapper;
    struct player_input *input;
    char recent[RECENT_LIMIT][128]; // The latest input is first.
    int held_ticks;
};

static struct transition open_input_test(void *memory, const struct page_setup *setup) {
    struct input_test *test = memory;
    *test = (struct input_test){.mapper = setup->configuration->mapper, .input = setup->input};
    return STAY_ON_PAGE;
}

static struct transition note_input(void *memory, const struct input_device *device,
                                    const struct device_event *event) {
    struct input_test *test = memory;
    struct source source = {EV_KEY, event->code, 0};
    if (event->kind == DEVICE_AXIS && event->code >= 0 && event->code < ABS_CNT) {
        int lean = device_lean(&device->info, event->code, event->value);
        source = (struct source){EV_ABS, event->code, controls_push(lean, 0)};
    }
    bool pressed = source.sign || (event->kind == DEVICE_KEY && event->value == 1);
    if (pressed && !device->info.is_sensor) {
        g_autofree char *name = binding_format(&(struct binding){{source}, 1});
        g_autofree char *line = g_strdup_printf("%s   %s", name, device->info.port);
        if (strcmp(line, test->recent[0]) != 0) {
            memmove(test->recent[1], test->recent[0], sizeof(test->recent[0]) * (RECENT_LIMIT - 1));
            text_copy(test->recent[0], line, sizeof(test->recent[0]));
        }
        player_input_reset_idle(test->input);
    }
    return STAY_ON_PAGE;
}

static struct transition step_input_test(void *memory, const struct page_context *context) {
    struct input_test *test = memory;
    const struct player_input *input = context->input;
    test->held_ticks = player_input_held(input) & HELD_BUTTON1 ? test->held_ticks + 1 : 0;
    bool leaves =
        test->held_ticks == LEAVE_TICKS || input->nav.tapped || input->idle_ticks > IDLE_LIMIT;
    return leaves ? POP_PAGE : STAY_ON_PAGE;
}

// If there are more devices than fit in the box, they take turns.
static void draw_devices(const struct mapper *mapper, const struct canvas *canvas, struct rect box,
                         int age) {
    static const char *const seats[] = {"--", "1P", "2P", "1P 2P"};
    bool narrow = box.width < 600;
    int count = 0;
    while (mapper_device(mapper, count)) {
        count++;
    }
    int room = (int)(box.height / LINE_HEIGHT) / (narrow ? 2 : 1);
    int first =
        count > room ? age / (3 * TICKS_PER_SECOND) % ((count + room - 1) / room) * room : 0;
    struct text_style style = {.size = TEXT_SMALL, .align = ALIGN_LEFT};
    for (int i = first; i < MIN(count, first + room); i++) {
        const struct input_device *device = mapper_device(mapper, i);
        g_autofree char *place =
            g_strdup_printf("%s   %s", seats[device->seats], device->info.port);
        struct rect line = {box.x, box.y + (i - first) * LINE_HEIGHT * (narrow ? 2 : 1), box.width,
                            LINE_HEIGHT};
        style.colour = COLOUR_YELLOW;
        text_draw_wrapped(canvas, place, line, style);
        style.colour = COLOUR_TEXT;
        text_draw_wrapped(canvas, device->info.name,
                          narrow
                              ? (struct rect){line.x, line.y + LINE_HEIGHT, line.width, LINE_HEIGHT}
                              : (struct rect){line.x + 220, line.y, line.width - 220, LINE_HEIGHT},
                          style);
    }
}

static void draw_input_test(const void *memory, const struct page_context *context,
                            const struct canvas *canvas) {
    const struct input_test *test = memory;
    skyline_draw(canvas, 0);
    struct rect box = sheet_draw(canvas, _("Input test"), COLOUR_PLAYER1);
    double y = box.y + lamps_draw(canvas, box, &context->input->panel, SEAT_BOTH) + 4;
    for (int i = 0; i < RECENT_LIMIT; i++, y += LINE_HEIGHT) {
        text_draw(canvas, test->recent[i], (struct vec){canvas->width / 2, y + LINE_HEIGHT / 2.0},
                  (struct text_style){.size = i ? TEXT_SMALL : TEXT_BODY,
                                      .colour = i ? COLOUR_MUTED : COLOUR_TEXT,
                                      .max_width = box.width});
    }
    canvas_fill(canvas, (struct rect){box.x, y + 6, box.width, 3}, COLOUR_EDGE, 1);
    draw_devices(test->mapper, canvas,
                 (struct rect){box.x, y + 16, box.width, box.y + box.height - y - 16},
                 context->age);
    page_draw_footer(context, canvas, (struct hint[]){{N_("Hold to leave"), CONTROL_BUTTON1}, {0}});
}

const struct page input_test_page = {
    .screen = "service",
    .name = "input-test",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct input_test),
    .open = open_input_test,
    .step = step_input_test,
    .draw = draw_input_test,
    .on_device_event = note_input,
};
