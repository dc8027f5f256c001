// Blows the wind, which brings dots and pick-ups into the field, across it and out again.
#pragma once

#include "engine/rules.h"
#include "games/dodger/rules/state.h"

// Returns how far the wind blows in this tick.
struct vec dodger_wind(const struct dodger_state *state);

// Adds a dot, unless there are already DODGER_DOT_LIMIT.
void dodger_add_dot(struct dodger_state *state, struct dot dot);

// Moves the dots and pick-ups by one tick, and may add new ones.
void dodger_step_storm(struct dodger_state *state, const struct dodger_tuning *tuning,
                       struct events *events);

// Removes the dots that have burst, and the dots and pick-ups that have left the field.
void dodger_remove_dots(struct dodger_state *state, const struct dodger_tuning *tuning);
