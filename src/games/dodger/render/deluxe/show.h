// Runs the show around the play: the music, the announcer, a boss's entrance and the tally.
#pragma once

#include "engine/show/boss.h"
#include "games/dodger/render/deluxe/layout.h"
#include "games/dodger/rules/deluxe/kinds.h"

const struct boss_card *dodger_boss_card(enum boss_kind kind);

// Returns how many of a tune's layers play at this multiplier.
int dodger_layers_for(int multiplier);

// Plays one tick of it.
void dodger_play_show(const struct scene *scene);

// Each of these draws only if it is the time for it.
void dodger_draw_entrance(const struct scene *scene, const struct canvas *canvas,
                          const struct deluxe_layout *layout);
void dodger_draw_tally(const struct scene *scene, const struct canvas *canvas);
