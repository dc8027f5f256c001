// Starts the single sounds and effects that feedback is made of. A `way` is 1 for right and -1 for
// left.
#pragma once

#include "games/fighter/render/deluxe/view.h"

enum {
    SOUND_NAME_SIZE = 80
};

static inline struct side_view *deluxe_side(const struct scene *scene, int player) {
    return &((struct deluxe_view *)scene->view)->sides[player];
}

static inline const struct deluxe_body *deluxe_body(const struct scene *scene, int player) {
    return &((const struct deluxe_fighter_state *)scene->state)->bodies[player];
}

// Plays an effect, panned to where the event is on the screen.
void fighter_sound(const struct scene *scene, const char *name, const struct event *event,
                   int semitones);

// Returns the semitones by which a player's sounds are moved. Bigger fighters sound deeper.
int fighter_pitch(const struct scene *scene, int player);

// Has a player's fighter shout. It does nothing if `cry` is NULL, or if the fighter has no voice.
void fighter_cry(const struct scene *scene, int player, const char *cry);
// Does the same, unless the fighter has only just shouted.
void fighter_grunt(const struct scene *scene, int player, const char *cry);

void fighter_add_spark(const struct scene *scene, enum spark_kind kind, struct vec at, int way);
void fighter_add_blast(const struct scene *scene, struct blast blast, struct vec at, int way);
void fighter_add_stars(const struct scene *scene, struct vec at, uint32_t colour, int way,
                       int count);

// Raises the large form of a burst from the floor, in a player's colour, after `delay` ticks.
void fighter_strike_floor(const struct scene *scene, int player, enum burst burst, double x,
                          int delay);

// Tints a fighter for a moment, unless a longer flash is showing.
void fighter_flash(const struct scene *scene, int player, uint32_t colour, int ticks);

// `text` is in English, and must outlive the view.
void fighter_call_out(const struct scene *scene, int player, const char *text, uint32_t colour);

// Has the crowd cheer.
void fighter_excite(const struct scene *scene, int ticks);
