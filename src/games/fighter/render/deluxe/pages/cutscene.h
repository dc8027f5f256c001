// Plays a story's scenes on the stages, for the endings and for attract mode.
#pragma once

#include "games/fighter/content/story/story.h"
#include "games/fighter/render/actor/actor.h"

struct cutscene {
    const struct story *story;
    int ticks;                           // The scenes share this time, and then the last one stays.
    const struct character *self;        // This is the story's own fighter. It may be NULL.
    const struct character *const *cast; // Actors are found among these, by their ids.
    int cast_count;
};

// Covers the canvas with the picture, and leaves the captions to the caller.
void fighter_draw_cutscene(const struct canvas *canvas, const struct cutscene *cutscene, int age);
