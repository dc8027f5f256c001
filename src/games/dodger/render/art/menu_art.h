// Paints the pictures that the cabinet's own pages show: the menu card, the title and the tips.
#pragma once

#include "engine/renderer.h"

enum tip_icon {
    TIP_DOTS,
    TIP_MOVE,
    TIP_GREEN_DOT,
    TIP_GRAZE,
    TIP_NOVA,
    TIP_PICKUPS,
    TIP_GATE,
    TIP_SWARM,
    TIP_SHARDS,
    TIP_BEAM,
};

extern const struct game_art dodger_menu_art;

// Returns the two sparks in flight, within HERO_WIDTH x HERO_HEIGHT around the origin.
struct sprite dodger_hero(void);
