// At a cocktail table the two panels are at opposite ends, and each stick is mounted for the person
// who sits behind it. This module decides which way the picture faces.
#pragma once

#include "cabinet/page.h"
#include "cabinet/playthrough.h"

enum cocktail_view {
    COCKTAIL_ONE_END, // One person is looking.
    COCKTAIL_SHARED,  // Two play on one field, and each has their own part of the HUD their way up.
    COCKTAIL_SPLIT,   // Each end has a picture of its own.
};

// It starts as {0}, which is also how it stays in any other kind of cabinet.
struct cocktail {
    enum cocktail_view view;
    int panel;                  // The picture is upright for the person at this panel.
    const struct game_art *art; // Its backdrop lies round the two pictures of a split.
};

// Turns the picture to suit the page that is open after a tick.
void cocktail_follow(struct cocktail *cocktail, enum page_id page, bool is_for_owner,
                     const struct playthrough *playthrough, const struct player_input *input);

// Moves each touch from the screen to the picture that it is in, and returns the width of the
// canvas that the pages have.
double cocktail_place_touches(const struct cocktail *cocktail, struct panel *panel,
                              double screen_width);

// Calls `draw` once for each picture.
void cocktail_draw(const struct cocktail *cocktail, const struct canvas *screen,
                   void (*draw)(const void *data, const struct canvas *canvas), const void *data);

// Returns "player1", "player2" or "both", for the state line.
const char *cocktail_describe(const struct cocktail *cocktail);

// Returns a panel's controls in the field's directions. They are reversed for a player who sees the
// field upside down. That happens before they are recorded, so a replay plays anywhere.
struct controls cocktail_steer(const struct playthrough *playthrough, int panel,
                               struct controls controls);
