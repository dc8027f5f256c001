// These two tiny games test the cabinet, so that a test depends on no real game's rules.
//
// Their ids are "first" and "second". A player scores a point for each tick in which they hold
// button 1. The rule set "sprint" is in its second version and lasts 4 seconds, and "marathon"
// lasts a minute. The modes are "Alone", which is open to a challenge, and "Together". There is a
// lobby. A match's state line has "players", and its picture is the text "view best N".
#pragma once

#include "engine/game.h"

// The list ends with NULL.
extern const struct game *const small_games[];
