// Looks at each text that is drawn, for a missing glyph, English among the Chinese, or a bad fit.
#pragma once

#include <stdbool.h>

#include "gfx/canvas.h"

// Returns what is wrong with a text as a text_watcher is given it, or NULL. `frame_width` is in
// pixels. The result is TEXT_FAULT_OFF_SCREEN itself for text that crosses a side of the screen.
const char *text_fault(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut, int frame_width, bool in_chinese);

extern const char TEXT_FAULT_OFF_SCREEN[];
