// Drives the players' tanks and fires their guns.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

// These return a tank's speeds and reloading time, with its power-ups.
int battle_player_speed(const struct battle_state *state, const struct battle_tuning *tuning,
                        int player);
int battle_shell_speed(const struct player *player, const struct battle_tuning *tuning);
int battle_reload_ticks(const struct player *player, const struct battle_tuning *tuning);

// Brings a player into the battle with full lives, no score, and a kit that suits the stage.
void battle_enlist(const struct battle *battle, int player);

// Puts a player's tank on its start, with a shield.
void battle_deploy(const struct battle *battle, int player);

void battle_update_player(const struct battle *battle, int player, unsigned held);
