// Plays the sounds of events, and chooses the tune.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/rules/state.h"

// Plays a sound from where the event happened, raised by `notes` notes of the tunes' scale.
void dodger_play_sound(const struct scene *scene, const struct event *event, const char *sound,
                       int notes);

// Returns the name of the tune that suits this state.
const char *dodger_tune(const struct dodger_state *state);
