// The view is what the deluxe renderer remembers between ticks. update.h changes it, and drawing
// reads it.
#pragma once

#include "engine/show/boss.h"
#include "games/fighter/render/actor/clip.h"
#include "games/fighter/render/deluxe/effects/blasts.h"
#include "games/fighter/render/deluxe/practice/practice.h"
#include "games/fighter/render/sparks.h"
#include "games/fighter/rules/deluxe/state.h"

enum {
    CALLOUT_TICKS = 64,
    COMBO_TICKS = 80,
    GHOST_TICKS = 9,
    IMPACT_TICKS = 22, // A knock-out shows as silhouettes for this long.
    OVERLOAD_AGE = 70, // The boss changes at this age of DELUXE_RAGE.
};

// A ghost is an after-image of a fighter.
struct ghost {
    struct actor actor;
    struct playback playback;
    struct vec feet;
    int age, life;
};

// A callout is a few words that slide in at a player's side of the screen.
struct callout {
    const char *text; // It is in English, and is translated when it is drawn.
    uint32_t colour;
    int age, life;
};

struct side_view {
    double health, trail; // These are the shares that the health bar shows.
    double meter;         // This is in stocks.
    int stock_ticks;      // A stock that has just filled glows for this much longer.
    // These are of the last combo that the player dealt.
    int combo, combo_damage, combo_ticks;
    POOL(struct callout, 2) callouts;
    POOL(struct ghost, 3) ghosts;
    uint32_t flash_colour;
    int flash_ticks;
    int silent_ticks; // The fighter will not grunt again for this long.
};

struct deluxe_view {
    struct side_view sides[MAX_PLAYERS];
    POOL(struct spark, 10) sparks;
    POOL(struct blast, 10) blasts;
    struct boss_bar boss_bar;
    struct practice_view practice;
    double camera;        // This is the x of the arena that the camera wants in the middle.
    double darkness;      // At 1, the backdrop of a super has replaced the stage.
    int darkener;         // That backdrop has this player's colour.
    int impact_ticks;     // The silhouettes of a knock-out show for this much longer.
    int clock;            // This counts ticks, but stands still whenever play does.
    int excitement;       // The crowd cheers for this many more ticks.
    int phase, phase_age; // These are the state's at the last update.
};

// Returns the number of bodies on the stage.
static inline int deluxe_body_count(const struct deluxe_fighter_state *state) {
    return state->bonus.playing ? 1 : MAX_PLAYERS;
}

// Returns true once the boss and his tower have the look of his second phase.
static inline bool deluxe_is_overloaded(const struct deluxe_fighter_state *state) {
    return state->enraged && (state->phase != DELUXE_RAGE || state->phase_age >= OVERLOAD_AGE);
}

static inline int deluxe_floor_x(const struct deluxe_body *body) {
    return body->x / SUBUNITS;
}

// Returns a player's actor, facing the way that the body does.
struct actor fighter_deluxe_actor(const struct scene *scene, int player);

// Returns the colour of a player's specials.
uint32_t fighter_deluxe_colour(const struct scene *scene, int player);

// Returns true for the boss at the top of a ladder. Anywhere else, he is a fighter like the rest.
bool fighter_deluxe_is_boss(const struct scene *scene, int player);

// Returns the card of the boss, who must be player 2.
struct boss_card fighter_deluxe_boss_card(const struct scene *scene);

// Returns the share of their health that a player has left.
double fighter_deluxe_health_share(const struct scene *scene, int player);
