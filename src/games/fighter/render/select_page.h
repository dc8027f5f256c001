// Draws the character select page, whose input lobby.c handles.
#pragma once

#include "engine/lobby.h"
#include "games/fighter/content/library.h"
#include "games/fighter/render/actor/actor.h"

enum {
    CHOICE_TICKS = 20 * TICKS_PER_SECOND, // The players have this long to choose.
    POSING_TICKS = 40,                    // The chosen fighters pose for this long.
};

struct cursor {
    int choice; // An index into the roster.
    bool confirmed;
    int age; // The ticks since the cursor last moved or was confirmed.
};

// This is the lobby's memory.
struct selection {
    struct cursor cursors[MAX_PLAYERS];
    int ready_ticks; // The ticks since every player confirmed.
};

// Returns the roster that the lobby offers, which is the newest of the options' rule set.
const struct roster *fighter_lobby_roster(const struct lobby *lobby);

// Returns where a fighter's tile is. A row of tiles that is longer than the screen scrolls to show
// the cursor that moved last.
struct rect fighter_select_tile_box(const struct lobby *lobby, int index, double width);

// Returns the fighter that a player's cursor is on.
struct actor fighter_select_actor(const struct lobby *lobby, int player);

// These are the parts that deluxe's page has too. The frame is the backdrop, the heading and the
// time that is left.
void fighter_draw_select_frame(const struct lobby *lobby, const struct canvas *canvas);
void fighter_draw_select_tiles(const struct lobby *lobby, const struct canvas *canvas);
struct sprite fighter_spotlight_sprite(struct rect box, struct colour_params params);

// Covers the canvas with the select page, or with the versus page once two players are ready.
void fighter_draw_select_page(const struct lobby *lobby, const struct canvas *canvas);
