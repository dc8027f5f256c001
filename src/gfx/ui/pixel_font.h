// The family's font, remade for sizes of a few pixels. There its slant and its heavy strokes turn
// to a blur, so each glyph is set upright, made lighter, and fitted to the pixels.
#pragma once

#include "gfx/sprite/painter.h"

enum {
    PIXEL_FONT_TALLEST = 15, // Above this, the font's own outlines read well.
};

struct PACKED pixel_font {
    int height; // In pixels, up to PIXEL_FONT_TALLEST.
    bool is_narrow;
};

// Returns the text's width in pixels, with the gap that follows its last glyph. It may be called on
// any thread.
int pixel_font_width(struct pixel_font font, const char *text);

// Paints the text, centred on the origin as nearly as whole pixels allow. A unit of `cr` must be a
// pixel. The outline is one pixel thick.
void pixel_font_paint(cairo_t *cr, struct pixel_font font, const char *text, uint32_t colour,
                      bool has_outline);
