// Describes a round's boss and its tally, for the engine to show.
#pragma once

#include "engine/show/boss.h"
#include "engine/show/tally.h"
#include "games/rabbit/rules/deluxe/content.h"

struct boss_card rabbit_boss_card(const struct rabbit_round *round);
struct tally rabbit_tally(const struct scene *scene);
