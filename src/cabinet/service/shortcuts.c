#include "cabinet/service/shortcuts.h"

#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    CHORD = HELD_START | HELD_BUTTON1,
    CHORD_TICKS = 3 * TICKS_PER_SECOND,
    HOLD_TICKS = 5 * TICKS_PER_SECOND,
    HOLD_SHOWN_FROM = 3 * TICKS_PER_SECOND / 2,
    OFFER_TICKS = 10 * TICKS_PER_SECOND,
};

static bool is_permitted(const struct cabinet_settings *settings, enum permission permission) {
    return permission == PERMIT_WHILE_FREE ? settings->free_play : permission == PERMIT_ALWAYS;
}

// The wizard is offered once for each joystick that has no preset.
static void offer_wizard(struct shortcuts *shortcuts, const struct input_device *device) {
    struct store *store = shortcuts->configuration->store;
    if (device->kind == DEVICE_JOYSTICK && !device->shipped && !device->learned &&
        !store_get(store, KIND_WIZARD_OFFERED, device->address)) {
        store_set(store, KIND_WIZARD_OFFERED, device->address, "yes");
        shortcuts->offer_ticks = OFFER_TICKS;
    }
}

void shortcuts_handle_event(struct shortcuts *shortcuts, struct shortcut_context context,
                            const struct input_device *device, const struct device_event *event) {
    const struct cabinet_settings *settings = &shortcuts->configuration->settings->cabinet;
    bool is_key = event->kind == DEVICE_KEY && event->value < 2;
    bool pressed = is_key && event->value && event->microseconds >= device->info.settles_at;
    bool was_holding = shortcuts->is_holding;
    if (pressed ||
        (event->device == shortcuts->device && (is_key || event->kind == DEVICE_REMOVED))) {
        shortcuts->is_holding = false;
    }
    if (!is_permitted(settings, settings->wizard) || context.in_match ||
        context.page->is_for_owner) {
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
    }
}

// Returns true if the held button is a direction, which is held to scroll and not for the wizard.
static bool is_scrolling(const struct shortcuts *shortcuts, const struct player_input *input) {
    const struct input_device *device =
        mapper_find(shortcuts->configuration->mapper, shortcuts->device);
    int code = shortcuts->code;
    bool steers =
        device->kind == DEVICE_KEYBOARD || (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT);
    return steers && player_input_held(input) & HELD_DIRECTIONS;
}

static void count_ticks(struct shortcuts *shortcuts, struct shortcut_context context,
                        const struct player_input *input) {
    const struct cabinet_settings *settings = &shortcuts->configuration->settings->cabinet;
    const struct controls *players = input->panel.players;
    bool chord = (players[0].held == CHORD || players[1].held == CHORD) &&
                 !context.page->is_for_owner && is_permitted(settings, settings->service_chord);
    shortcuts->chord_ticks = chord ? shortcuts->chord_ticks + 1 : 0;
    shortcuts->offer_ticks = context.in_match ? 0 : MAX(shortcuts->offer_ticks - 1, 0);
    shortcuts->is_holding =
        shortcuts->is_holding && !is_scrolling(shortcuts, input) && !context.in_match;
    shortcuts->hold_ticks += shortcuts->is_holding;
}

struct transition shortcuts_step(struct shortcuts *shortcuts, struct shortcut_context context,
                                 const struct player_input *input) {
    count_ticks(shortcuts, context, input);
    bool pressed_service = input->pressed_service && !context.page_is_busy;
    struct transition transition = STAY_ON_PAGE;
    if (pressed_service && context.page_id == PAGE_SERVICE_MENU) {
        transition = POP_PAGE;
    } else if (pressed_service || shortcuts->chord_ticks == CHORD_TICKS) {
        transition = PUSH_PAGE(PAGE_SERVICE_MENU);
    } else if (shortcuts->is_holding && shortcuts->hold_ticks == HOLD_TICKS) {
        transition = PUSH_PAGE(PAGE_WIZARD, .wizard = {true, shortcuts->device, shortcuts->code});
    }
    if (transition.kind != TRANSITION_STAY) {
        *shortcuts = (struct shortcuts){.configuration = shortcuts->configuration};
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
                     (double)shortcuts->hold_ticks / HOLD_TICKS, COLOUR_PLAYER1);
    }
}
