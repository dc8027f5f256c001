// Draws the two bosses: Thunderhead, who is a cloud, and the Tempest, who is an eye in a hurricane.
#pragma once

#include "games/dodger/rules/deluxe/kinds.h"
#include "gfx/sprite/sprite.h"

enum boss_mood {
    BOSS_GLOWERS,
    BOSS_WINDS_UP,
    BOSS_ROARS,
    BOSS_WINCES,
    BOSS_SMILES, // The storm is over.
    BOSS_MOODS,
};

struct boss_look {
    enum boss_kind kind;
    int phase;
    enum boss_mood mood;
    struct vec gaze; // Its length is at most 1.
    int age;
    double alpha;
};

void dodger_draw_boss_figure(const struct canvas *canvas, struct vec at, struct boss_look look);
