// Checks a screen's text at an arcade monitor's 320x240, lying and upright, without painting it.
#pragma once

#include <glib.h>

#include "gfx/canvas.h"

// Draws the screen, and adds a sentence that starts with `place` to the set `complaints` for each
// text that is too small there, and if it `minds_overlaps`, for each that runs into another only
// because it was enlarged. It leaves no text watcher set.
void legibility_check(void (*draw)(const struct canvas *canvas), const char *place,
                      bool minds_overlaps, GHashTable *complaints);
