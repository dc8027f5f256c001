// Draws an actor's clips, timed and aimed to fit a move.
#pragma once

#include "games/fighter/render/actor/actor.h"

// A playback is one moment of a clip.
struct playback {
    const struct clip *clip;
    int age;
    int length; // If this is set, the pictures are spread over this many ticks.
    // If there are any hits, the clip's groups are spread over these three phases.
    int hits, startup, active, recovery;
    struct box box; // If this has a width, blows are aimed at it.
    int gif;        // A pack shows the GIF of this action.
};

// Returns a playback of the clip that has this name, or else of the actor's idle clip, at the
// clip's own pace. Its clip is NULL if the figure has neither.
struct playback fighter_playback(const struct actor *actor, const char *name, int age);

// Returns the index in the clip of the picture that shows.
int fighter_playback_index(const struct playback *playback);

// Returns the picture at an index in the clip, as it is drawn.
struct figure_picture fighter_playback_picture(const struct fighter_figure *figure,
                                               const struct playback *playback, int index);

// Draws in field units.
void fighter_draw_playback(const struct canvas *canvas, const struct actor *actor,
                           const struct playback *playback, struct vec feet);

// Prefetches every picture of the clip. The actor must not be a pack.
void fighter_prefetch_playback(const struct canvas *canvas, const struct actor *actor,
                               const struct playback *playback);
