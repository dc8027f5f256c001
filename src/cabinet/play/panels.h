// Says which panel controls which player of a playthrough.
#pragma once

#include "cabinet/playthrough.h"

// Returns the panel that has just confirmed a choice, which is the first unless the second has.
int panels_confirming(const struct player_input *input);

// Keeps the buttons that were pressed in this tick, for a page, from reaching the match.
void panels_ignore_presses(struct playthrough *playthrough, const struct player_input *input);

// Gives the new presses of each player, from whichever panels control that player. At a linked
// cabinet, the one person there comes first.
void panels_route_navs(const struct playthrough *playthrough, const struct player_input *input,
                       struct nav players[MAX_PLAYERS]);

// Returns true if this panel may pause, skip and quit. On a cabinet that charges, that is only for
// the panel of someone who is playing.
bool panels_is_in_play(const struct playthrough *playthrough, int panel);

// Returns the new presses on those panels.
struct nav panels_nav(const struct playthrough *playthrough, const struct player_input *input);

// Returns true if the event unplugs a device that the match cannot go on without.
bool panels_lose_device(const struct playthrough *playthrough, const struct input_device *device,
                        const struct device_event *event);

// Gives the controls of each player, from whichever panels control that player.
void panels_route_controls(struct playthrough *playthrough, const struct player_input *input,
                           struct controls players[MAX_PLAYERS]);
