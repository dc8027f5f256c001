// Holds what the screen and the announcer call the enemies, power-ups and bosses. The text is in
// English, and is translated when it is drawn.
#pragma once

#include "engine/show/boss.h"
#include "games/tanks/rules/deluxe/content.h"

struct enemy_words {
    const char *name, *introduction;
};

struct pickup_words {
    const char *name, *effect;
    const char *call; // This may be NULL.
};

extern const struct enemy_words battle_enemy_words[ENEMY_KINDS];
extern const struct pickup_words battle_pickup_words[PICKUP_MEDAL];

struct boss_card battle_boss_card(enum boss_kind kind);
