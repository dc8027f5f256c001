// Says which panel controls which player of a playthrough.
#pragma once

#include "cabinet/playthrough.h"

// Keeps the buttons that were pressed in this tick, for a page, from reaching the match.
void panels_ignore_presses(struct playthrough *playthrough, const struct player_input *input);

// Gives the new presses of each player, from whichever panels control that player.
void panels_route_navs(const struct playthrough *playthrough, const struct player_input *input,
                       struct nav players[MAX_PLAYERS]);

// Returns true if the event unplugs a device that the match cannot go on without.
bool panels_lose_device(const struct playthrough *playthrough, const struct input_device *device,
                        const struct device_event *event);

// Gives the controls of each player, from whichever panels control that player.
void panels_route_controls(struct playthrough *playthrough, const struct player_input *input,
                           struct controls players[MAX_PLAYERS]);
