#include "games/fighter/render/deluxe/view.h"

#include "games/fighter/rules/deluxe/rounds.h"

bool fighter_deluxe_is_boss(const struct scene *scene, int player) {
    return player == 1 && deluxe_is_boss_bout(scene->state, scene->content);
}

struct actor fighter_deluxe_actor(const struct scene *scene, int player) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    bool is_double = player == 1 && state->fighters[0] == state->fighters[1];
    return (struct actor){
        content->characters[state->fighters[player]],
        .palette = fighter_deluxe_is_boss(scene, player) ? deluxe_is_overloaded(state) : is_double,
        .facing = state->bodies[player].facing < 0 ? -1 : 1};
}

uint32_t fighter_deluxe_colour(const struct scene *scene, int player) {
    struct actor actor = fighter_deluxe_actor(scene, player);
    return actor_colour(&actor);
}

struct boss_card fighter_deluxe_boss_card(const struct scene *scene) {
    struct actor actor = fighter_deluxe_actor(scene, 1);
    return (struct boss_card){actor.character->name, actor.character->role, "fighter/boss",
                              actor_colour(&actor)};
}

double fighter_deluxe_health_share(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    return (double)state->bodies[player].health /
           deluxe_move_list(state, scene->content, player)->body.health;
}
