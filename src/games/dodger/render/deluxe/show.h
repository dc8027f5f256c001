// Runs the show around the play: the music, the announcer, a boss's entrance and the tally.
#pragma once

#include "engine/show/boss.h"
#include "games/dodger/render/deluxe/layout.h"
#include "games/dodger/rules/deluxe/kinds.h"

const struct boss_card *dodger_boss_card(enum boss_kind kind);

// Returns how many of a tune's layers play at this multiplier.
int dodger_layers_for(int multiplier);

// Plays this tick's music, and the sounds of a wave's opening, a tally or the ending.
void dodger_play_show(const struct scene *scene);

// These draw nothing unless a boss is entering, or the wave is being tallied.
void dodger_draw_entrance(const struct scene *scene, const struct canvas *canvas,
                          const struct deluxe_layout *layout);
void dodger_draw_tally(const struct scene *scene, const struct canvas *canvas);
