// The wizard learns one device's controls by asking for each in turn. It keeps them only after the
// owner has tried them and confirmed. It then goes on to the other player's board.
#include "cabinet/access/ways_in.h"
#include "cabinet/configuration.h"
#include "cabinet/page.h"
#include "cabinet/service/lamps.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"
#include "input/learner.h"

enum stage {
    STAGE_PICK, // It waits for a press, to learn which device is meant.
    STAGE_LET_GO,
    STAGE_LEARN,
    STAGE_TRY,  // The service button is asked for at its start, while the rest can be tried.
    STAGE_DONE, // The page closes in the next tick.
};

enum {
    QUIET_TICKS = TICKS_PER_SECOND / 2,
    NEEDED_TICKS = 15 * TICKS_PER_SECOND, // The wait for a control that every game needs.
    OPTIONAL_TICKS = 5 * TICKS_PER_SECOND,
    TRY_TICKS = 20 * TICKS_PER_SECOND,
    KEEP_TICKS = 2 * TICKS_PER_SECOND,
    LINES = MAX_PLAYERS * CONTROL_COUNT,
};

struct wizard {
    struct configuration *configuration;
    struct player_input *input;
    const char *row; // What was asked for in the last tick, for the state line.

    bool by_player;
    bool is_second_board;

    enum stage stage;
    int waited; // The ticks since the stage began, or since the last control was learned.
    int device;
    char address[sizeof(((struct input_device *)0)->address)];
    struct learner learner;
    int line; // The control being asked for, plus CONTROL_COUNT if it is player 2's.
    struct binding learned[LINES];
    struct binding service; // The board keeps its earlier one until another is learned.
    bool asks_service, has_new_service;
    bool repeated;  // The last input has been given to another control already.
    char *preset;   // This is set once the controls are on trial.
    int keep_ticks; // The ticks for which button 1 has been held to keep them.
};

static void enter(struct wizard *wizard, enum stage stage) {
    wizard->stage = stage;
    wizard->waited = 0;
}

static void pick(struct wizard *wizard, const struct input_device *device, int held_key) {
    wizard->device = device->id;
    g_strlcpy(wizard->address, device->address, sizeof(wizard->address));
    wizard->service =
        device->learned ? device->learned->players[0].service.binding : (struct binding){0};
    learner_handle(&wizard->learner, &device->info,
                   &(struct device_event){DEVICE_KEY, .code = held_key, .value = 1});
    enter(wizard, STAGE_LET_GO);
}

static struct transition open_wizard(void *memory, const struct page_setup *setup) {
    struct wizard *wizard = memory;
    const struct wizard_args *args = &setup->args.wizard;
    wizard->configuration = setup->configuration;
    wizard->input = setup->input;
    wizard->by_player = args->by_player;
    // The device may have been unplugged while the PIN was asked for.
    const struct input_device *device = mapper_find(setup->configuration->mapper, args->device);
    if (args->button_is_held && device) {
        pick(wizard, device, args->code);
    }
    mixer_play_tune(setup->mixer, NULL);
    return STAY_ON_PAGE;
}

// However the page is left, the device ends up with the preset that the store has for it. That is
// the new one only if the owner chose to keep it.
static void end_trial(struct wizard *wizard) {
    const struct configuration *configuration = wizard->configuration;
    if (wizard->preset) {
        mapper_set_learned_preset(configuration->mapper, wizard->address,
                                  store_get(configuration->store, KIND_MAPPING, wizard->address));
    }
    g_clear_pointer(&wizard->preset, g_free);
}

static void close_wizard(void *memory) {
    struct wizard *wizard = memory;
    end_trial(wizard);
    player_input_reset_idle(wizard->input);
}

static struct transition watch_device(void *memory, const struct input_device *device,
                                      const struct device_event *event) {
    struct wizard *wizard = memory;
    if (wizard->stage != STAGE_PICK && event->device == wizard->device) {
        learner_handle(&wizard->learner, &device->info, event);
    } else if (wizard->stage == STAGE_PICK && event->kind == DEVICE_KEY && event->value == 1 &&
               (device->kind == DEVICE_JOYSTICK || device->kind == DEVICE_KEYBOARD)) {
        pick(wizard, device, event->code);
    }
    return STAY_ON_PAGE;
}

static bool is_needed(int line) {
    // If nobody pushes player 2's "up", the device has no second player.
    return line % CONTROL_COUNT <= CONTROL_BUTTON1 && line != CONTROL_COUNT;
}

static int time_limit(const struct wizard *wizard) {
    bool optional = wizard->stage == STAGE_LEARN && !is_needed(wizard->line);
    return wizard->stage == STAGE_TRY ? TRY_TICKS : optional ? OPTIONAL_TICKS : NEEDED_TICKS;
}

// Returns true for a keyboard encoder, and for a joystick with enough buttons for two players.
static bool may_carry_two(const struct input_device *device) {
    int inputs = 0;
    for (int code = 0; code < KEY_CNT; code++) {
        inputs += device->info.has_key[code];
    }
    return device->kind == DEVICE_KEYBOARD ? device->seats == SEAT_BOTH : inputs > 16;
}

static void apply_for_trial(struct wizard *wizard) {
    int players = wizard->learned[CONTROL_COUNT].count > 0 ? MAX_PLAYERS : 1;
    g_free(wizard->preset);
    wizard->preset =
        preset_format(wizard->learned, players, &wizard->service, wizard->configuration->settings);
    mapper_set_learned_preset(wizard->configuration->mapper, wizard->address, wizard->preset);
}

static void start_trial(struct wizard *wizard) {
    apply_for_trial(wizard);
    wizard->asks_service = !wizard->by_player;
    enter(wizard, STAGE_TRY);
}

static bool is_taken(const struct wizard *wizard, struct source source) {
    bool taken = wizard->by_player && binding_has(&wizard->service, source);
    for (int line = 0; line < wizard->line; line++) {
        taken |= binding_has(&wizard->learned[line], source);
    }
    return taken;
}

static void learn_service(struct wizard *wizard, struct source source) {
    wizard->repeated = is_taken(wizard, source);
    page_play_sound(wizard->configuration->mixer,
                    wizard->repeated ? "cabinet/refuse" : "cabinet/count");
    if (!wizard->repeated) {
        wizard->service = (struct binding){{source}, 1};
        wizard->asks_service = false;
        wizard->has_new_service = true;
        wizard->waited = 0;
        apply_for_trial(wizard);
    }
}

static void learn(struct wizard *wizard, const struct input_device *device,
                  const struct source *source) {
    wizard->repeated = source && is_taken(wizard, *source);
    if (wizard->repeated) {
        page_play_sound(wizard->configuration->mixer, "cabinet/refuse");
        return;
    }
    if (source) {
        binding_add(&wizard->learned[wizard->line], *source);
        if (binding_has(&wizard->service, *source)) {
            wizard->service.count = 0;
        }
    }
    page_play_sound(wizard->configuration->mixer, source ? "cabinet/count" : "cabinet/back");
    bool no_second = wizard->line == CONTROL_COUNT && !source;
    wizard->line++;
    wizard->waited = 0;
    if (no_second || wizard->line == LINES ||
        (wizard->line == CONTROL_COUNT && !may_carry_two(device))) {
        start_trial(wizard);
    }
}

// Returns the board of the player whom this one does not serve, if it is to be set up next.
static const struct input_device *next_board(const struct wizard *wizard,
                                             const struct input_device *done) {
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(wizard->configuration->mapper, i)); i++) {
        bool is_board = device->kind == DEVICE_JOYSTICK || device->kind == DEVICE_KEYBOARD;
        bool is_others = device->seats != SEAT_BOTH && device->seats != SEAT_NONE &&
                         (device->seats ^ done->seats) == SEAT_BOTH;
        if (is_board && is_others && (device->seats == 1U << 1 || !device->learned)) {
            return device;
        }
    }
    return NULL;
}

// An owner who is left with no way into the service menu is asked for a PIN.
static struct transition finish(struct wizard *wizard) {
    end_trial(wizard);
    const struct configuration *configuration = wizard->configuration;
    bool has_kept = wizard->is_second_board || wizard->keep_ticks == KEEP_TICKS;
    if (!has_kept || wizard->by_player || ways_in_has_any(configuration) ||
        configuration->settings->cabinet.service_chord == PERMIT_NEVER) {
        return POP_PAGE;
    }
    enter(wizard, STAGE_DONE);
    return PUSH_PAGE(PAGE_PIN);
}

static struct transition keep(struct wizard *wizard, const struct input_device *device) {
    store_set(wizard->configuration->store, KIND_MAPPING, wizard->address, wizard->preset);
    ways_in_end_first_setup(wizard->configuration);
    page_play_sound(wizard->configuration->mixer, "cabinet/win");
    const struct input_device *next = wizard->is_second_board ? NULL : next_board(wizard, device);
    if (!next) {
        return finish(wizard);
    }
    g_free(wizard->preset);
    *wizard = (struct wizard){.configuration = wizard->configuration,
                              .input = wizard->input,
                              .row = wizard->row,
                              .by_player = wizard->by_player,
                              .is_second_board = true};
    pick(wizard, next, -1);
    return STAY_ON_PAGE;
}

// The owner gets longer to reach the service button if there is no other way in.
static int service_limit(const struct wizard *wizard) {
    return ways_in_has_any(wizard->configuration) ? OPTIONAL_TICKS : NEEDED_TICKS;
}

// This goes by the raw input, so that only the device on trial can confirm itself.
static bool holds_button1(const struct wizard *wizard) {
    return learner_is_on(&wizard->learner, wizard->learned[CONTROL_BUTTON1].sources[0]);
}

static struct transition step_wizard(void *memory, const struct page_context *context) {
    struct wizard *wizard = memory;
    if (wizard->stage == STAGE_DONE) {
        return POP_PAGE;
    }
    const struct input_device *device = mapper_find(wizard->configuration->mapper, wizard->device);
    struct source source;
    bool pushed = learner_step(&wizard->learner, &source);
    bool busy = learner_is_busy(&wizard->learner);
    // Time does not run out in the middle of a push.
    bool timed_out = ++wizard->waited > time_limit(wizard) && !busy &&
                     (pushed || wizard->learner.quiet_ticks > QUIET_TICKS);
    wizard->keep_ticks =
        wizard->stage == STAGE_TRY && holds_button1(wizard) ? wizard->keep_ticks + 1 : 0;
    if (wizard->asks_service && pushed && device) {
        learn_service(wizard, source);
    }
    if (wizard->asks_service && !busy && wizard->learner.quiet_ticks > QUIET_TICKS &&
        wizard->waited > service_limit(wizard)) {
        wizard->asks_service = false;
        // A long wait for the service button must leave time for the trial.
        wizard->waited -= service_limit(wizard) - OPTIONAL_TICKS;
    }
    wizard->row = wizard->stage == STAGE_LEARN ? control_names[wizard->line % CONTROL_COUNT]
                  : wizard->asks_service       ? "service"
                  : wizard->stage == STAGE_TRY ? "try"
                                               : "wait";
    bool unplugged = wizard->stage != STAGE_PICK && !device;
    bool skipped = timed_out && wizard->stage == STAGE_LEARN && !is_needed(wizard->line);
    if (wizard->keep_ticks == KEEP_TICKS && device) {
        return keep(wizard, device);
    }
    if (!unplugged && wizard->stage == STAGE_LEARN && (pushed || skipped)) {
        learn(wizard, device, pushed ? &source : NULL);
    } else if (unplugged || timed_out || wizard->waited > 2 * time_limit(wizard)) {
        page_play_sound(context->mixer, "cabinet/refuse");
        return finish(wizard);
    } else if (wizard->stage == STAGE_LET_GO && wizard->learner.quiet_ticks >= QUIET_TICKS) {
        enter(wizard, STAGE_LEARN);
    }
    return STAY_ON_PAGE;
}

static void describe_stage(const struct wizard *wizard, const char **request, const char **note) {
    static const char *const requests[CONTROL_COUNT] = {
        N_("Push up"),        N_("Push down"),      N_("Push left"),      N_("Push right"),
        N_("Press button 1"), N_("Press button 2"), N_("Press button 3"), N_("Press button 4"),
        N_("Press button 5"), N_("Press button 6"), N_("Press start"),    N_("Drop a coin")};
    *note = N_("Wait, and nothing changes.");
    if (wizard->stage == STAGE_PICK) {
        *request = N_("Press any button");
        *note = N_("on the controls that you want to set up.");
    } else if (wizard->stage == STAGE_LET_GO || wizard->stage == STAGE_DONE) {
        *request = N_("Let go");
    } else if (wizard->asks_service) {
        *request = N_("Press service");
        *note = wizard->repeated
                    ? N_("That one is taken already.")
                    : N_("A button that players cannot reach. If there is none, wait.");
    } else if (wizard->stage == STAGE_TRY) {
        *request = N_("Try it out");
        *note = N_("Hold button 1 to keep this. Otherwise it goes back to how it was.");
    } else {
        *request = requests[wizard->line % CONTROL_COUNT];
        *note = wizard->repeated ? N_("That one is taken already.")
                : wizard->is_second_board && wizard->line == 0
                    ? N_("Now the other player's board. To leave it as it is, wait.")
                : wizard->line == CONTROL_COUNT
                    ? N_("For player 2. If there is none on this board, wait.")
                : is_needed(wizard->line) ? N_("Then let go.")
                                          : N_("If there is none, wait.");
    }
}

static void draw_wizard(const void *memory, const struct page_context *context,
                        const struct canvas *canvas) {
    const struct wizard *wizard = memory;
    const struct input_device *device =
        wizard->stage == STAGE_PICK ? NULL
                                    : mapper_find(wizard->configuration->mapper, wizard->device);
    const char *request;
    const char *note;
    describe_stage(wizard, &request, &note);
    skyline_draw(canvas, 0);
    struct rect box = sheet_draw(canvas, _("Set up controls"), COLOUR_PLAYER1);
    double middle = canvas->width / 2;
    bool narrow = box.width < 600;
    text_draw_wrapped(canvas, device ? device->info.name : "",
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

    struct panel shown = context->input->panel;
    unsigned seats = device ? device->seats : SEAT_NONE;
    if (wizard->stage == STAGE_LEARN) {
        int player = wizard->line >= CONTROL_COUNT || seats == 1U << 1;
        seats = 1U << player;
        shown.players[player].held =
            wizard->waited % 40 < 28 ? 1U << wizard->line % CONTROL_COUNT : 0;
    }
    lamps_draw(canvas, (struct rect){box.x, narrow ? 308 : 396, box.width, 0}, &shown, seats);
    if (wizard->stage == STAGE_PICK) {
        for (int i = 0; i < 3; i++) {
            double lift = 10 * fmax(ease_wave(wizard->waited - 12 * i, 72), 0);
            widget_control(canvas, (struct vec){middle + 104 * (i - 1), 450 - lift}, 96,
                           (enum control)(CONTROL_BUTTON1 + i));
        }
    }
    int limit = wizard->asks_service ? service_limit(wizard) : time_limit(wizard);
    double left = fmax(1 - (double)wizard->waited / limit, 0);
    widget_meter(canvas, rect_around((struct vec){middle, 586}, box.width - 40, 16),
                 wizard->keep_ticks ? (double)wizard->keep_ticks / KEEP_TICKS : left,
                 wizard->keep_ticks ? COLOUR_YELLOW : COLOUR_PLAYER1);
}

// Returns the players whose coins are ignored for now. A new board's coin switch is only a guess,
// so it may be the button that the wizard is asking for, whose press must not go into the books.
static unsigned coinless_seats(const struct wizard *wizard) {
    const struct input_device *device = mapper_find(wizard->configuration->mapper, wizard->device);
    if (wizard->stage != STAGE_LEARN || wizard->line % CONTROL_COUNT == CONTROL_COIN || !device ||
        device->learned) {
        return SEAT_NONE;
    }
    unsigned seats = device->seats;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (wizard->configuration->settings->players[player].bindings[CONTROL_COIN].is_set) {
            seats &= ~(1U << player);
        }
    }
    return seats;
}

static struct page_status wizard_status(const void *memory) {
    const struct wizard *wizard = memory;
    // The service button does not leave the page while it is being learned or tried.
    return (struct page_status){.row = wizard->row,
                                .is_busy = wizard->asks_service || wizard->has_new_service,
                                .coinless_seats = coinless_seats(wizard)};
}

const struct page wizard_page = {
    .screen = "wizard",
    .name = "wizard",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct wizard),
    .open = open_wizard,
    .close = close_wizard,
    .step = step_wizard,
    .draw = draw_wizard,
    .status = wizard_status,
    .on_device_event = watch_device,
};
