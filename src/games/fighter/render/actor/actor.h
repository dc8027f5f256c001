// Draws a character, whether it is a jointed figure or a pack's GIFs. Nothing in this folder knows
// of a match's state.
#pragma once

#include "games/fighter/content/character.h"
#include "gfx/palette.h"
#include "gfx/sprite/tint.h"

// An actor is a character as it is to be drawn.
struct actor {
    const struct character *character;
    int palette, facing;
    bool moving; // Its next picture is due soon, and is prefetched.
    bool lit;    // It flashes, because a blow has just landed on it.
    struct tint tint;
};

static inline uint32_t actor_colour(const struct actor *actor) {
    return actor->character->colours[actor->palette];
}

static inline struct tint actor_tint(const struct actor *actor) {
    return actor->lit ? (struct tint){COLOUR_TEXT, 0.55, 0} : actor->tint;
}

// Returns the figure whose clips say how the actor moves. For a pack, that is its model's.
static inline const struct fighter_figure *actor_figure(const struct actor *actor) {
    return actor->character->pack ? actor->character->model->figure : actor->character->figure;
}

// Draws the picture for this age of an action, in field units.
void fighter_draw_actor(const struct canvas *canvas, const struct actor *actor, int action, int age,
                        struct vec feet);

// Draws what a pack shows at this age of an action. An attack is timed by `move`.
void fighter_draw_pack(const struct canvas *canvas, const struct actor *actor, int action,
                       const struct move *move, int age, struct vec feet);

// Draws the picture for this age of the clip that has this name, which plays at its own pace. A
// pack shows its nearest GIF.
void fighter_draw_animation(const struct canvas *canvas, const struct actor *actor,
                            const char *name, int age, struct vec feet);

// Prefetches every picture of an action.
void fighter_prefetch_action(const struct canvas *canvas, const struct actor *actor, int action);

// Prefetches one action's pictures for a field that is drawn at `scale`. As `age` goes up, it
// cycles through every action of both actors.
void fighter_prefetch_actors(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                             double scale, int age);

// Draws the shot of the actor's special, flying the way that the actor faces.
void fighter_draw_shot(const struct canvas *canvas, const struct actor *actor, int age,
                       struct vec at);

// Draws a shadow on the floor, with a ring in the player's colour.
void fighter_draw_shadow(const struct canvas *canvas, int player, double x, double width);
