#include "cabinet/access/shortcuts.h"

#include "cabinet/access/ways_in.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"
#include "input/device_bindings.h"

enum {
    CHORD = HELD_START | HELD_BUTTON1,
    CHORD_TICKS = 3 * TICKS_PER_SECOND,
    HOLD_TICKS = 5 * TICKS_PER_SECOND,
    HOLD_SHOWN_FROM = 3 * TICKS_PER_SECOND / 2,
    OFFER_TICKS = 10 * TICKS_PER_SECOND,
    // The PIN holds a match up, so a stranger who can reach the service button gets few chances.
    PINS_PER_MATCH = 2,
};

static bool permits_wizard(const struct configuration *configuration) {
    return ways_in_permits(configuration, configuration->settings->cabinet.wizard);
}

static bool is_guessed(const struct input_device *device) {
    return device->kind == DEVICE_JOYSTICK && !device->shipped && !device->learned &&
           !device->pad.origin;
}

// The wizard is offered once for each joystick whose controls are guessed.
static void offer_wizard(struct shortcuts *shortcuts, const struct input_device *device) {
    struct store *store = shortcuts->configuration->store;
    if (is_guessed(device) && !store_get(store, KIND_WIZARD_OFFERED, device->address)) {
        store_set(store, KIND_WIZARD_OFFERED, device->address, "yes");
        shortcuts->offer_ticks = OFFER_TICKS;
    }
}

void shortcuts_handle_event(struct shortcuts *shortcuts, struct shortcut_context context,
                            const struct input_device *device, const struct device_event *event) {
    bool is_key = event->kind == DEVICE_KEY && event->value < 2;
    bool pressed = is_key && event->value && event->microseconds >= device->info.settles_at;
    bool was_holding = shortcuts->is_holding;
    if (pressed ||
        (event->device == shortcuts->device && (is_key || event->kind == DEVICE_REMOVED))) {
        shortcuts->is_holding = false;
    }
    if (context.in_match || context.page->is_for_owner || context.page_id == PAGE_PIN ||
        !(permits_wizard(shortcuts->configuration) ||
          ways_in_is_first_setup(shortcuts->configuration))) {
        return;
    }
    if (pressed || device->used) {
        offer_wizard(shortcuts, device);
    }
    bool is_panel = device->kind == DEVICE_JOYSTICK || device->kind == DEVICE_KEYBOARD;
    if (pressed && is_panel && !was_holding &&
        (context.page->hold_opens_wizard || shortcuts->offer_ticks > 0)) {
        shortcuts->is_holding = true;
        shortcuts->device = event->device;
        shortcuts->code = event->code;
        shortcuts->hold_ticks = shortcuts->chord_ticks = 0;
        // A board with a preset plays as it is, so whoever holds its button may be a customer.
        bool is_quick = permits_wizard(shortcuts->configuration) || is_guessed(device);
        shortcuts->ticks_to_hold = is_quick ? HOLD_TICKS : 2 * HOLD_TICKS;
    }
}

// Returns true if the held button is a direction, which is held to scroll and not for the wizard.
static bool is_scrolling(const struct shortcuts *shortcuts, const struct player_input *input) {
    const struct input_device *device =
        mapper_find(shortcuts->configuration->mapper, shortcuts->device);
    int code = shortcuts->code;
    bool steers = device->kind == DEVICE_KEYBOARD;
    for (enum control control = CONTROL_UP; control <= CONTROL_RIGHT; control++) {
        struct binding binding = device_bindings_of_pad(device, control);
        steers |= binding_has(&binding, (struct source){EV_KEY, code, 0});
    }
    return steers && player_input_held(input) & HELD_DIRECTIONS;
}

// Returns true if start and button 1 are held. A bystander's panel does not count, because the PIN
// page would hold up the players' continue or their initials.
static bool holds_chord(const struct shortcuts *shortcuts, struct shortcut_context context,
                        const struct player_input *input) {
    bool held =
        !context.is_bystander[0] && mapper_holds_shifted_chord(shortcuts->configuration->mapper);
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        held |= !context.is_bystander[panel] && input->panel.players[panel].held == CHORD;
    }
    return held;
}

static void count_ticks(struct shortcuts *shortcuts, struct shortcut_context context,
                        const struct player_input *input) {
    const struct cabinet_settings *settings = &shortcuts->configuration->settings->cabinet;
    bool held = holds_chord(shortcuts, context, input);
    shortcuts->chord_is_void =
        held && (shortcuts->chord_is_void || context.in_match || context.page_id == PAGE_PIN);
    bool chord = held && !shortcuts->chord_is_void && !context.page->is_for_owner &&
                 ways_in_permits(shortcuts->configuration, settings->service_chord);
    shortcuts->chord_ticks = chord ? shortcuts->chord_ticks + 1 : 0;
    if (!context.in_match || context.page_id == PAGE_SERVICE_MENU) {
        shortcuts->pins_in_match = 0;
    }
    shortcuts->offer_ticks = context.in_match ? 0 : MAX(shortcuts->offer_ticks - 1, 0);
    shortcuts->is_holding =
        shortcuts->is_holding && !is_scrolling(shortcuts, input) && !context.in_match;
    shortcuts->hold_ticks += shortcuts->is_holding;
}

// Returns the way to an owner's page, which is through the PIN unless that has been given already.
static struct transition go_to(struct shortcuts *shortcuts, struct shortcut_context context,
                               enum page_id page, struct wizard_args wizard) {
    const struct configuration *configuration = shortcuts->configuration;
    if (!ways_in_has_pin(configuration) || context.page->is_for_owner) {
        return PUSH_PAGE(page, .wizard = wizard);
    }
    if (context.in_match) {
        if (shortcuts->pins_in_match == PINS_PER_MATCH ||
            pin_lock_wait(&configuration->pin_lock) > 0) {
            return STAY_ON_PAGE;
        }
        shortcuts->pins_in_match++;
    }
    wizard.code = -1;
    return PUSH_PAGE(PAGE_PIN, .wizard = wizard, .pin = {page, context.in_match});
}

// Returns true if whoever opens the wizard could open the service menu too. Anyone else must not
// set up a service button, which would let them into that menu.
static bool holder_is_owner(const struct configuration *configuration) {
    return ways_in_has_pin(configuration) || ways_in_is_first_setup(configuration) ||
           ways_in_permits(configuration, configuration->settings->cabinet.service_chord);
}

struct transition shortcuts_step(struct shortcuts *shortcuts, struct shortcut_context context,
                                 const struct player_input *input) {
    struct configuration *configuration = shortcuts->configuration;
    count_ticks(shortcuts, context, input);
    if (input->pressed_service) {
        ways_in_note_service_press(configuration);
    }
    if (context.in_match || context.page_id == PAGE_SERVICE_MENU) {
        ways_in_end_first_setup(configuration);
    }
    bool pressed_service = input->pressed_service && !context.page_is_busy;
    struct transition transition = STAY_ON_PAGE;
    if (pressed_service && (context.page_id == PAGE_SERVICE_MENU || context.page_id == PAGE_PIN)) {
        transition = POP_PAGE;
    } else if (pressed_service || shortcuts->chord_ticks == CHORD_TICKS) {
        transition = go_to(shortcuts, context, PAGE_SERVICE_MENU, (struct wizard_args){0});
    } else if (shortcuts->is_holding && shortcuts->hold_ticks == shortcuts->ticks_to_hold) {
        transition = go_to(shortcuts, context, PAGE_WIZARD,
                           (struct wizard_args){true, shortcuts->device, shortcuts->code,
                                                .by_player = !holder_is_owner(configuration)});
    }
    if (transition.kind != TRANSITION_STAY) {
        *shortcuts = (struct shortcuts){.configuration = configuration,
                                        .pins_in_match = shortcuts->pins_in_match};
    }
    return transition;
}

void shortcuts_draw(const struct shortcuts *shortcuts, const struct canvas *canvas) {
    bool holding = shortcuts->is_holding && shortcuts->hold_ticks > HOLD_SHOWN_FROM;
    if (!holding && shortcuts->offer_ticks == 0) {
        return;
    }
    double width = fmin(canvas_safe_area(canvas->width).width, 760);
    struct rect panel = rect_around((struct vec){canvas->width / 2, 90}, width, 120);
    widget_panel(canvas, panel, COLOUR_PLAYER1);
    text_draw_wrapped(
        canvas,
        holding ? _("Keep holding to set up these controls.")
                : _("New controls! To set them up, hold any one button for 5 seconds."),
        (struct rect){panel.x + 14, panel.y + 6, panel.width - 28, holding ? 80 : 108},
        (struct text_style){.size = TEXT_BODY - 2, .colour = COLOUR_TEXT});
    if (holding) {
        widget_meter(canvas, (struct rect){panel.x + 30, panel.y + 88, panel.width - 60, 18},
                     (double)shortcuts->hold_ticks / shortcuts->ticks_to_hold, COLOUR_PLAYER1);
    }
}
