// The ways in for an owner, from any page: the service button, the service chord, and one button
// held for the wizard.
#pragma once

#include "gfx/canvas.h"
#include "input/seating.h"

struct cabinet;

// Starts as {0}.
struct gestures {
    int chord_ticks;
    bool holding; // one button, since the menu
    int device, code, hold_ticks;
    int offer_ticks; // left to show the offer of the wizard
};

void gestures_hear(struct cabinet *cabinet, const struct input_device *input_device,
                   const struct device_event *event);

// Returns whether it has opened another page.
bool gestures_step(struct cabinet *cabinet, bool pressed_service);

void gestures_draw(const struct cabinet *cabinet, const struct canvas *canvas);

bool gestures_is_owners_page(const struct cabinet *cabinet);

// Back to the paused match, if there is one, or else to the menu.
void gestures_leave_service(struct cabinet *cabinet);
