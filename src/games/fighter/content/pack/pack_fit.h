// Works out from a pack's pictures what its owner would otherwise have to write in fighter.ini: the
// size, the place on the floor, the pace and the reach.
#pragma once

#include "games/fighter/content/pack/pack_ini.h"

// Sets an animation's scale and offset, in terms of its file's own pixels. A scale from fighter.ini
// stays, and an offset from it moves the figure on from its fitted place. `measures` has an entry
// for each action, and the idle one must show something.
void fighter_fit_place(struct pack *pack, const struct pack_ini *ini,
                       const struct gif_measures *measures, enum action action);

// Sets the attack's box from the picture that reaches furthest. The attack has been placed.
void fighter_fit_attack_box(struct pack *pack, const struct gif_measures *attack);

// Returns how long each picture should show, if `kept` of the file's pictures are kept.
int fighter_fit_ticks(const struct gif_animation *animation, const struct gif_measures *measures,
                      enum action action, int kept);

// Chooses what to keep of a placed animation, within `room` bytes: the part that shows, at no more
// detail than a screen needs, and as many pictures as fit. Returns false if too little would.
bool fighter_fit_selection(struct gif_selection *selection, const struct gif_animation *animation,
                           const struct gif_measures *measures, size_t room);
