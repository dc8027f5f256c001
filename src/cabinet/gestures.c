#include <string.h>

#include "cabinet/page.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    CHORD = HELD_START | HELD_BUTTON1,
    CHORD_TICKS = 3 * TICKS_PER_SECOND,
    HOLD_TICKS = 5 * TICKS_PER_SECOND,
    HOLD_SHOWN_FROM = 3 * TICKS_PER_SECOND / 2,
    OFFER_TICKS = 10 * TICKS_PER_SECOND,
};

static bool is_unlocked(const struct cabinet *cabinet, enum permission permission) {
    return permission == PERMIT_WHILE_FREE ? credits_are_free(&cabinet->credits)
                                           : permission == PERMIT_ALWAYS;
}

bool gestures_is_owners_page(const struct cabinet *cabinet) {
    const struct page *page = cabinet->page;
    return strcmp(page->screen, "service") == 0 || page == &wizard_page;
}

void gestures_leave_service(struct cabinet *cabinet) {
    cabinet->idle_ticks = 0;
    page_open(cabinet, page_has_live_match(cabinet) ? &pause_page : &menu_page);
}

static void offer_wizard(struct cabinet *cabinet, const struct input_device *input_device) {
    if (input_device->kind == DEVICE_JOYSTICK && !input_device->shipped && !input_device->learned &&
        !store_get(cabinet->store, KIND_WIZARD_OFFERED, input_device->address)) {
        store_set(cabinet->store, KIND_WIZARD_OFFERED, input_device->address, "yes");
        cabinet->gestures.offer_ticks = OFFER_TICKS;
    }
}

// It goes by the raw button, so that it works however wrong the mapping is.
void gestures_hear(struct cabinet *cabinet, const struct input_device *input_device,
                   const struct device_event *event) {
    struct gestures *gestures = &cabinet->gestures;
    bool is_key = event->kind == DEVICE_KEY && event->value < 2;
    bool pressed = is_key && event->value && event->microseconds >= input_device->info.settles_at;
    bool was_holding = gestures->holding;
    if (pressed ||
        (event->device == gestures->device && (is_key || event->kind == DEVICE_REMOVED))) {
        gestures->holding = false;
    }
    if (!is_unlocked(cabinet, cabinet->settings->cabinet.wizard) || page_has_live_match(cabinet) ||
        gestures_is_owners_page(cabinet)) {
        return;
    }
    if (pressed || input_device->used) {
        offer_wizard(cabinet, input_device);
    }
    bool at_menu = cabinet->page == &menu_page || cabinet->page == &attract_page;
    bool is_panel = input_device->kind == DEVICE_JOYSTICK || input_device->kind == DEVICE_KEYBOARD;
    if (pressed && is_panel && !was_holding &&
        (at_menu || cabinet->page == &title_page || gestures->offer_ticks > 0)) {
        *gestures = (struct gestures){.holding = true,
                                      .device = event->device,
                                      .code = event->code,
                                      .offer_ticks = gestures->offer_ticks};
    }
}

// A key that scrolls the menu is held for that, and not for the wizard.
static bool is_scrolling(const struct cabinet *cabinet) {
    const struct input_device *input_device =
        mapper_find(cabinet->mapper, cabinet->gestures.device);
    int code = cabinet->gestures.code;
    bool steers =
        input_device->kind == DEVICE_KEYBOARD || (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT);
    const struct controls *players = cabinet->panel.players;
    return steers && (players[0].held | players[1].held) & HELD_DIRECTIONS;
}

bool gestures_step(struct cabinet *cabinet, bool pressed_service) {
    struct gestures *gestures = &cabinet->gestures;
    const struct controls *players = cabinet->panel.players;
    bool chord = (players[0].held == CHORD || players[1].held == CHORD) &&
                 !gestures_is_owners_page(cabinet) &&
                 is_unlocked(cabinet, cabinet->settings->cabinet.service_chord);
    gestures->chord_ticks = chord ? gestures->chord_ticks + 1 : 0;
    gestures->offer_ticks = page_has_live_match(cabinet) ? 0 : MAX(gestures->offer_ticks - 1, 0);
    gestures->holding =
        gestures->holding && !is_scrolling(cabinet) && !page_has_live_match(cabinet);
    gestures->hold_ticks += gestures->holding;

    if (pressed_service && cabinet->page == &service_page) {
        gestures_leave_service(cabinet);
    } else if (pressed_service || gestures->chord_ticks == CHORD_TICKS) {
        cabinet->service_row = 0;
        page_open(cabinet, &service_page);
    } else if (gestures->holding && gestures->hold_ticks == HOLD_TICKS) {
        page_open(cabinet, &wizard_page);
    } else {
        return false;
    }
    *gestures = (struct gestures){0};
    return true;
}

void gestures_draw(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct gestures *gestures = &cabinet->gestures;
    bool holding = gestures->holding && gestures->hold_ticks > HOLD_SHOWN_FROM;
    if (!holding && gestures->offer_ticks == 0) {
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
                     (double)gestures->hold_ticks / HOLD_TICKS, COLOUR_PLAYER1);
    }
}
