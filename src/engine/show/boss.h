// Shows a boss's entrance and health bar, in the same way in every game.
#pragma once

#include "engine/renderer.h"

enum {
    BOSS_BAND_HEIGHT = 170,
    BOSS_BAR_HEIGHT = 52,
};

// The text is in English, and is translated when it is drawn.
struct boss_card {
    const char *name, *title; // The title is a few words under the name.
    const char *call;         // The announcer's call of the name.
    uint32_t colour;
};

// A boss bar lives in a renderer's view, and starts as {0}.
struct boss_bar {
    double share; // It fills up as the boss enters.
    double trail; // This follows `share` down, to show the damage that was just done.
    int since_hit;
};

// Plays the siren and the announcer's calls. Call it in each tick of the entrance, with `age` from
// 1 to BOSS_ENTRANCE_TICKS.
void boss_play_entrance(const struct scene *scene, const struct boss_card *boss, int age);

// Draws a band across the canvas, centred on `y`, with a warning and then the boss's name. Choose a
// `y` that leaves the boss itself in view.
void boss_draw_entrance(const struct canvas *canvas, const struct boss_card *boss, double y,
                        int age);

// Lets one tick pass for the bar. `share` is the boss's health, from 0 to 1.
void boss_bar_update(struct boss_bar *bar, double share);

// Draws the boss's name above its bar, with a notch between phases. `rect` is BOSS_BAR_HEIGHT high.
void boss_bar_draw(const struct canvas *canvas, const struct boss_bar *bar,
                   const struct boss_card *boss, struct rect rect, int phases);
