// Reads and draws an owner's logo, which may be a PNG of any shape, size and colours.
#pragma once

#include "config/problems.h"
#include "gfx/canvas.h"

// A logo has lost its empty margins, and is no larger than a screen needs.
struct logo {
    int width, height;
    uint32_t *pixels; // These are premultiplied ARGB.
    // A logo is drawn on a plate if it has a background of its own, or is too dark for the night.
    bool has_plate;
    uint32_t plate_colour;
    uint64_t hash;
};

// Reads logo.png from this folder. Returns NULL if there is none, or with a problem added if it
// cannot be used.
struct logo *logo_read(const char *folder, struct problems *problems);
void logo_destroy(struct logo *logo);

// Returns the box that the logo takes when it is as large as fits in the middle of `room`.
struct rect logo_fit(const struct logo *logo, struct rect room);

// Draws the logo in that box.
void logo_draw(const struct logo *logo, const struct canvas *canvas, struct rect room);
