// Tells a story in captions, over a scene that the game draws. Endings and the story scenes of
// attract mode both use it.
#pragma once

#include "engine/renderer.h"

enum {
    CAPTION_TOP = 500, // Captions cover the canvas from this line to FOOTER_TOP.
    // An ending's captions share this time, and "THE END" has the rest of ENDING_TICKS.
    ENDING_STORY_TICKS = 18 * TICKS_PER_SECOND,
};

// Captions are in English, and are translated when they are drawn. Their list ends with NULL.

// Returns which of the captions is showing, if they share `ticks` equally. It stays on the last.
int caption_index(const char *const *captions, int age, int ticks);

// Draws that caption.
void caption_draw(const struct canvas *canvas, const char *const *captions, int age, int ticks);

// Plays the ending's tune and the announcer's calls. Call it in each tick of a cleared game.
void ending_play(const struct scene *scene, const char *tune);

// Draws the captions and then "THE END" with the scores, as `scene->closing` goes up to
// ENDING_TICKS.
void ending_draw(const struct scene *scene, const struct canvas *canvas,
                 const char *const *captions);
