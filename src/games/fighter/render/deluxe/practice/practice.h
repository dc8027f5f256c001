// Draws what practice adds to a bout: the boxes, the inputs, the frame advantage, the combo trials,
// and the menu with the move list.
#pragma once

#include "engine/renderer.h"

enum {
    PRACTICE_INPUT_LIMIT = 8
};

// This lives in the renderer's view, and starts as {0}.
struct practice_view {
    struct {
        unsigned held;
        int ticks;
    } inputs[PRACTICE_INPUT_LIMIT]; // The latest is first.
    int trial_step, since_step; // The trial's steps that are done, and the ticks since the last.
    int trial;
    int startup;    // This is the start-up of the last move that the player began.
    int pass_ticks; // A trial that was passed is announced for this much longer.
};

// Call this in each tick of practice. It plays the sounds of the menu and the trials.
void fighter_practice_update(const struct scene *scene, struct practice_view *view,
                             const struct events *events);

// Draws the hurt boxes and attack boxes, if they are turned on. `field` is in the arena's
// coordinates.
void fighter_practice_draw_boxes(const struct scene *scene, const struct canvas *field);

// Draws the rest over the HUD. It keeps between `top` and `bottom`, apart from the menu.
void fighter_practice_draw(const struct scene *scene, const struct practice_view *view,
                           const struct canvas *canvas, double top, double bottom);
