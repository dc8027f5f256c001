// This bot models a person who plays deluxe. It is also the opponent in a duel or a flag match.
#pragma once

#include "engine/rules.h"

extern const struct game_bot battle_bot;
