// Learns one device's controls by asking for each in turn, then has them tried before it keeps
// them.
#include "cabinet/page.h"
#include "cabinet/service/lamps.h"
#include "cabinet/widgets/hall.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"
#include "input/learner.h"

enum stage {
    STAGE_PICK, // which device
    STAGE_LET_GO,
    STAGE_LEARN,
    STAGE_TRY,
};

enum {
    CALM_TICKS = TICKS_PER_SECOND / 2,
    NEEDED_TICKS = 15 * TICKS_PER_SECOND, // for what no game can do without
    OPTIONAL_TICKS = 5 * TICKS_PER_SECOND,
    TRY_TICKS = 20 * TICKS_PER_SECOND,
    KEEP_TICKS = 2 * TICKS_PER_SECOND,
    LINES = MAX_PLAYERS * CONTROL_COUNT,
};

struct memory {
    enum stage stage;
    int waited;
    bool from_service;
    int device;
    char address[sizeof(((struct input_device *)0)->address)];
    struct learner learner;
    int line; // the player times CONTROL_COUNT, plus the control being asked for
    struct binding learned[LINES];
    bool repeated; // the last input was one that is taken
    char *preset;  // while it is on trial
    int keep_ticks;
};

static void enter(struct memory *memory, enum stage stage) {
    memory->stage = stage;
    memory->waited = 0;
}

static void pick(struct memory *memory, const struct input_device *input_device, int held_key) {
    memory->device = input_device->id;
    g_strlcpy(memory->address, input_device->address, sizeof(memory->address));
    learner_handle(&memory->learner, &input_device->info,
                   &(struct device_event){DEVICE_KEY, .code = held_key, .value = 1});
    enter(memory, STAGE_LET_GO);
}

static void open_wizard(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    memory->from_service = cabinet->page_before == &service_page;
    if (!memory->from_service) {
        pick(memory, mapper_find(cabinet->mapper, cabinet->gestures.device),
             cabinet->gestures.code);
    }
    mixer_play_tune(cabinet->setup.mixer, NULL);
}

// However the page is left, the device has what the store says: the new preset only if it was kept.
static void close_wizard(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    if (memory->preset) {
        mapper_teach(cabinet->mapper, memory->address,
                     store_get(cabinet->store, KIND_MAPPING, memory->address));
    }
    g_free(memory->preset);
}

static void leave(struct cabinet *cabinet, const char *sound) {
    page_sound(cabinet, sound);
    if (((struct memory *)cabinet->memory)->from_service) {
        page_open(cabinet, &service_page);
    } else {
        gestures_leave_service(cabinet);
    }
}

static void hear_wizard(struct cabinet *cabinet, const struct input_device *input_device,
                        const struct device_event *event) {
    struct memory *memory = cabinet->memory;
    if (memory->stage != STAGE_PICK && event->device == memory->device) {
        learner_handle(&memory->learner, &input_device->info, event);
    } else if (memory->stage == STAGE_PICK && event->kind == DEVICE_KEY && event->value == 1 &&
               (input_device->kind == DEVICE_JOYSTICK || input_device->kind == DEVICE_KEYBOARD)) {
        pick(memory, input_device, event->code);
    }
}

static bool is_needed(int line) {
    // Nobody pushing player 2's "up" means that the device has no second player.
    return line % CONTROL_COUNT <= CONTROL_BUTTON1 && line != CONTROL_COUNT;
}

static int patience(const struct memory *memory) {
    bool optional = memory->stage == STAGE_LEARN && !is_needed(memory->line);
    return memory->stage == STAGE_TRY ? TRY_TICKS : optional ? OPTIONAL_TICKS : NEEDED_TICKS;
}

// A keyboard encoder, or a stick with the axes and buttons for it.
static bool may_carry_two(const struct input_device *input_device) {
    int inputs = 0;
    for (int code = 0; code < KEY_CNT; code++) {
        inputs += input_device->info.has_key[code];
    }
    return input_device->kind == DEVICE_KEYBOARD ? input_device->seats == SEAT_BOTH : inputs > 16;
}

static void start_trial(struct cabinet *cabinet, struct memory *memory, int players) {
    memory->preset = preset_format(memory->learned, players, cabinet->settings);
    mapper_teach(cabinet->mapper, memory->address, memory->preset);
    enter(memory, STAGE_TRY);
}

static void learn(struct cabinet *cabinet, struct memory *memory,
                  const struct input_device *input_device, const struct source *source) {
    memory->repeated = false;
    for (int line = 0; source && line < memory->line; line++) {
        memory->repeated |= binding_has(&memory->learned[line], *source);
    }
    if (memory->repeated) {
        page_sound(cabinet, "cabinet/refuse");
        return;
    }
    if (source) {
        binding_add(&memory->learned[memory->line], *source);
    }
    page_sound(cabinet, source ? "cabinet/count" : "cabinet/back");
    bool no_second = memory->line == CONTROL_COUNT && !source;
    memory->line++;
    memory->waited = 0;
    if (no_second || (memory->line == CONTROL_COUNT && !may_carry_two(input_device))) {
        start_trial(cabinet, memory, 1);
    } else if (memory->line == LINES) {
        start_trial(cabinet, memory, MAX_PLAYERS);
    }
}

// By the raw input, so that only the device on trial can confirm itself.
static bool holds_button1(const struct memory *memory) {
    return learner_is_on(&memory->learner, memory->learned[CONTROL_BUTTON1].sources[0]);
}

static void step_wizard(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    const struct input_device *input_device = mapper_find(cabinet->mapper, memory->device);
    struct source source;
    bool pushed = learner_step(&memory->learner, &source);
    bool busy = learner_is_busy(&memory->learner);
    // Time does not run out in the middle of a push.
    bool timed_out = ++memory->waited > patience(memory) && !busy &&
                     (pushed || memory->learner.quiet_ticks > CALM_TICKS);
    memory->keep_ticks =
        memory->stage == STAGE_TRY && holds_button1(memory) ? memory->keep_ticks + 1 : 0;
    choices_describe(&cabinet->choices, memory->stage == STAGE_LEARN
                                            ? control_names[memory->line % CONTROL_COUNT]
                                        : memory->stage == STAGE_TRY ? "try"
                                                                     : "wait");
    bool unplugged = memory->stage != STAGE_PICK && !input_device;
    bool skipped = timed_out && memory->stage == STAGE_LEARN && !is_needed(memory->line);
    if (memory->keep_ticks == KEEP_TICKS) {
        store_set(cabinet->store, KIND_MAPPING, memory->address, memory->preset);
        leave(cabinet, "cabinet/win");
    } else if (!unplugged && memory->stage == STAGE_LEARN && (pushed || skipped)) {
        learn(cabinet, memory, input_device, pushed ? &source : NULL);
    } else if (unplugged || timed_out || memory->waited > 2 * patience(memory)) {
        leave(cabinet, "cabinet/refuse");
    } else if (memory->stage == STAGE_LET_GO && memory->learner.quiet_ticks >= CALM_TICKS) {
        enter(memory, STAGE_LEARN);
    }
}

static void describe_stage(const struct memory *memory, const char **request, const char **note) {
    static const char *const requests[CONTROL_COUNT] = {
        N_("Push up"),        N_("Push down"),      N_("Push left"),      N_("Push right"),
        N_("Press button 1"), N_("Press button 2"), N_("Press button 3"), N_("Press button 4"),
        N_("Press button 5"), N_("Press button 6"), N_("Press start"),    N_("Drop a coin")};
    *note = N_("Wait, and nothing changes.");
    if (memory->stage == STAGE_PICK) {
        *request = N_("Press any button");
        *note = N_("on the controls that you want to set up.");
    } else if (memory->stage == STAGE_LET_GO) {
        *request = N_("Let go");
    } else if (memory->stage == STAGE_TRY) {
        *request = N_("Try it out");
        *note = N_("Hold button 1 to keep this. Otherwise it goes back to how it was.");
    } else {
        *request = requests[memory->line % CONTROL_COUNT];
        *note = memory->repeated ? N_("That one is taken already.")
                : memory->line == CONTROL_COUNT
                    ? N_("For player 2. If there is none on this board, wait.")
                : is_needed(memory->line) ? N_("Then let go.")
                                          : N_("If there is none, wait.");
    }
}

static void draw_wizard(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct memory *memory = cabinet->memory;
    const struct input_device *input_device =
        memory->stage == STAGE_PICK ? NULL : mapper_find(cabinet->mapper, memory->device);
    const char *request;
    const char *note;
    describe_stage(memory, &request, &note);
    hall_draw(canvas, 0);
    struct rect box = page_draw_sheet(canvas, _("Set up controls"), COLOUR_PLAYER1);
    double middle = canvas->width / 2;
    bool narrow = box.width < 600;
    text_draw_wrapped(canvas, input_device ? input_device->info.name : "",
                      (struct rect){box.x, box.y, box.width, 30},
                      (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_MUTED});
    text_draw(canvas, _(request), (struct vec){middle, narrow ? 176 : 214},
              (struct text_style){.size = narrow ? 52 : 84,
                                  .colour = COLOUR_YELLOW,
                                  .max_width = box.width,
                                  .display = true});
    text_draw_wrapped(
        canvas, _(note), (struct rect){box.x, narrow ? 212 : 280, box.width, 90},
        (struct text_style){.size = narrow ? TEXT_SMALL : TEXT_BODY, .colour = COLOUR_TEXT});

    struct panel shown = cabinet->panel;
    unsigned seats = input_device ? input_device->seats : SEAT_NONE;
    if (memory->stage == STAGE_LEARN) {
        int player = memory->line >= CONTROL_COUNT || seats == 1U << 1;
        seats = 1U << player;
        shown.players[player].held =
            memory->waited % 40 < 28 ? 1U << memory->line % CONTROL_COUNT : 0;
    }
    lamps_draw(canvas, (struct rect){box.x, narrow ? 308 : 396, box.width, 0}, &shown, seats);
    if (memory->stage == STAGE_PICK) {
        for (int i = 0; i < 3; i++) {
            double lift = 10 * fmax(ease_wave(memory->waited - 12 * i, 72), 0);
            widget_control(canvas, (struct vec){middle + 104 * (i - 1), 450 - lift}, 96,
                           (enum control)(CONTROL_BUTTON1 + i));
        }
    }
    double left = 1 - (double)memory->waited / patience(memory);
    widget_meter(canvas, rect_around((struct vec){middle, 586}, box.width - 40, 16),
                 memory->keep_ticks ? (double)memory->keep_ticks / KEEP_TICKS : left,
                 memory->keep_ticks ? COLOUR_YELLOW : COLOUR_PLAYER1);
}

const struct page wizard_page = {"wizard",    "wizard",     true,        sizeof(struct memory),
                                 open_wizard, close_wizard, step_wizard, draw_wizard,
                                 hear_wizard};
