// Puts tanks on the field, and finds room for a tank that respawns or grows.
#pragma once

#include "games/tanks/rules/state.h"

// Lays out the state's map afresh, with both tanks at their starts and both flags at home.
void tanks_reset_field(const struct step_context *context);

// Puts a tank at its start, or at the nearest place that has room for it.
void tanks_send_to_start(const struct step_context *context, int player);

// Moves a tank's side towards its target, if it has room. It grows by one step at a time.
void tanks_resize_if_room(const struct step_context *context, int player);
