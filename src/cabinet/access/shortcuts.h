// The shortcuts lead from any page to the owner's pages. They are the service button, start and
// button 1 held together, and any one button held for the wizard. If there is a PIN, each asks for
// it first.
#pragma once

#include "cabinet/configuration.h"
#include "cabinet/page.h"

// It starts as {0}, apart from `configuration`.
struct shortcuts {
    struct configuration *configuration;
    int chord_ticks;    // The ticks for which start and button 1 have been held.
    bool chord_is_void; // They were held during a match, and count only after being let go.
    int pins_in_match;  // The times that the PIN has been asked for during this match.
    bool is_holding;    // The button `code` of `device` has been held for `hold_ticks`.
    int device, code, hold_ticks;
    int ticks_to_hold; // The wizard opens when `hold_ticks` reaches this.
    int offer_ticks;   // The ticks for which the offer of the wizard is still shown.
};

// Says what the cabinet is doing, which decides the shortcuts that work.
struct shortcut_context {
    enum page_id page_id;
    const struct page *page;
    bool page_is_busy;
    bool in_match;
    bool is_bystander[MAX_PLAYERS]; // This panel has no part in the paid game that is going on.
};

// Watches the raw buttons, so that the wizard can be reached however wrong the mapping is.
void shortcuts_handle_event(struct shortcuts *shortcuts, struct shortcut_context context,
                            const struct input_device *device, const struct device_event *event);

// Plays one tick, and returns the transition of a shortcut that has been completed in it.
struct transition shortcuts_step(struct shortcuts *shortcuts, struct shortcut_context context,
                                 const struct player_input *input);

// Draws the offer of the wizard, or the progress of a held button, over the page.
void shortcuts_draw(const struct shortcuts *shortcuts, const struct canvas *canvas);
