// Shows what is held, the last raw inputs by their evdev names, and the devices with their ports.
#include <string.h>

#include "cabinet/service/lamps.h"
#include "cabinet/widgets/hall.h"
#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"

enum {
    RECENT = 3,
    LINE = 30,
    LEAVE_TICKS = 2 * TICKS_PER_SECOND,
    IDLE_LIMIT = 60 * TICKS_PER_SECOND,
};

struct memory {
    char recent[RECENT][128]; // the latest first
    int held_ticks;
};

static void hear_input(struct cabinet *cabinet, const struct input_device *input_device,
                       const struct device_event *event) {
    struct memory *memory = cabinet->memory;
    struct source source = {EV_KEY, event->code, 0};
    if (event->kind == DEVICE_AXIS && event->code >= 0 && event->code < ABS_CNT) {
        int lean = device_lean(&input_device->info, event->code, event->value);
        source = (struct source){EV_ABS, event->code, controls_push(lean, 0)};
    }
    bool pressed = source.sign || (event->kind == DEVICE_KEY && event->value == 1);
    if (pressed && !input_device->info.is_sensor) {
        g_autofree char *name = binding_format(&(struct binding){{source}, 1});
        g_autofree char *line = g_strdup_printf("%s   %s", name, input_device->info.port);
        if (strcmp(line, memory->recent[0]) != 0) {
            memmove(memory->recent[1], memory->recent[0], sizeof(memory->recent[0]) * (RECENT - 1));
            text_copy(memory->recent[0], line, sizeof(memory->recent[0]));
        }
        cabinet->idle_ticks = 0;
    }
}

static void step_input_test(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    const struct controls *players = cabinet->panel.players;
    bool holding = (players[0].held | players[1].held) & HELD_BUTTON1;
    memory->held_ticks = holding ? memory->held_ticks + 1 : 0;
    if (memory->held_ticks == LEAVE_TICKS || cabinet->nav.tapped ||
        cabinet->idle_ticks > IDLE_LIMIT) {
        page_open(cabinet, &service_page);
    }
}

// As many as fit, and the rest in turn.
static void draw_devices(const struct cabinet *cabinet, const struct canvas *canvas,
                         struct rect box) {
    static const char *const seats[] = {"--", "1P", "2P", "1P 2P"};
    bool narrow = box.width < 600;
    int count = 0;
    while (mapper_device(cabinet->mapper, count)) {
        count++;
    }
    int room = (int)(box.height / LINE) / (narrow ? 2 : 1);
    int first = count > room ? cabinet->page_age / (3 * TICKS_PER_SECOND) %
                                   ((count + room - 1) / room) * room
                             : 0;
    struct text_style style = {.size = TEXT_SMALL, .align = ALIGN_LEFT};
    for (int i = first; i < MIN(count, first + room); i++) {
        const struct input_device *input_device = mapper_device(cabinet->mapper, i);
        g_autofree char *place =
            g_strdup_printf("%s   %s", seats[input_device->seats], input_device->info.port);
        struct rect line = {box.x, box.y + (i - first) * LINE * (narrow ? 2 : 1), box.width, LINE};
        style.colour = COLOUR_YELLOW;
        text_draw_wrapped(canvas, place, line, style);
        style.colour = COLOUR_TEXT;
        text_draw_wrapped(canvas, input_device->info.name,
                          narrow ? (struct rect){line.x, line.y + LINE, line.width, LINE}
                                 : (struct rect){line.x + 220, line.y, line.width - 220, LINE},
                          style);
    }
}

static void draw_input_test(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct memory *memory = cabinet->memory;
    hall_draw(canvas, 0);
    struct rect box = page_draw_sheet(canvas, _("Input test"), COLOUR_PLAYER1);
    double y = box.y + lamps_draw(canvas, box, &cabinet->panel, SEAT_BOTH) + 4;
    for (int i = 0; i < RECENT; i++, y += LINE) {
        text_draw(canvas, memory->recent[i], (struct vec){canvas->width / 2, y + LINE / 2.0},
                  (struct text_style){.size = i ? TEXT_SMALL : TEXT_BODY,
                                      .colour = i ? COLOUR_MUTED : COLOUR_TEXT,
                                      .max_width = box.width});
    }
    canvas_fill(canvas, (struct rect){box.x, y + 6, box.width, 3}, COLOUR_EDGE, 1);
    draw_devices(cabinet, canvas,
                 (struct rect){box.x, y + 16, box.width, box.y + box.height - y - 16});
    hints_draw_footer(cabinet, canvas, (struct hint[]){{N_("Hold to leave"), CONTROL_BUTTON1}, {0}},
                      false);
}

const struct page input_test_page = {"service",
                                     "input-test",
                                     true,
                                     sizeof(struct memory),
                                     .step = step_input_test,
                                     .draw = draw_input_test,
                                     .hear = hear_input};
