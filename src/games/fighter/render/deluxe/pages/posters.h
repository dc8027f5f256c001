// Draws the full-screen pictures of large fighters: two who are about to meet, or one who has won.
// They know nothing of a match's state.
#pragma once

#include "games/fighter/content/story/story.h"
#include "games/fighter/render/actor/actor.h"

enum {
    FACE_OFF_SLAM_AGE = 16 // The two fighters meet at this age.
};

// Returns the character's own story, or the guest's for a pack.
const struct story *fighter_story_of(const struct character *character);

// Covers the canvas. The second fighter's taunt is shown if `taunting`.
void fighter_draw_face_off(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                           bool taunting, int age);

// Covers the canvas with one fighter, on the left or at the top, who slides in as `age` goes up.
// `aside` puts the fighter further out, to leave the middle free.
void fighter_draw_winner(const struct canvas *canvas, const struct actor *actor,
                         const char *animation, bool aside, int age);

// Draws words in a balloon, whose tail points to the left (-1), up (0) or to the right (1).
void fighter_draw_balloon(const struct canvas *canvas, const char *text, struct rect box, int tail,
                          double size);
