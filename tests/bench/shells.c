#include "bench/crowds.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/rules/state.h"

static void scatter_sparks(struct viewed_match *viewed, int count, struct rng *rng, int frame) {
    for (int i = 0; i < count; i++) {
        viewed->view->effects.particles.items[i] =
            (struct particle){PARTICLE_GLOW,
                              0xffc040,
                              12,
                              40,
                              (frame + i) % 30,
                              .at = somewhere(rng, frame, FIELD_SIDE, FIELD_SIDE)};
    }
}

static void scatter_shells(struct viewed_match *viewed, int count, struct rng *rng, int frame) {
    struct tanks_state *state = matches_state(viewed->match);
    state->shell_count = count;
    for (int i = 0; i < count; i++) {
        int x = 100 + (int)somewhere(rng, frame, FIELD_SIDE - 200, 1).x;
        state->shells[i] = (struct shell){{x * UNIT, (30 + 12 * i) * UNIT, 4 * UNIT, 4 * UNIT},
                                          .heading = 1,
                                          .speed = UNIT,
                                          .serial = i};
    }
}

int main(void) {
    compare("sparks", game_find(games, "tanks"), "map=open", scatter_sparks, PARTICLE_LIMIT / 10);
    compare("shells", game_find(games, "tanks"), "map=open", scatter_shells, SHELL_LIMIT / 10);
}
