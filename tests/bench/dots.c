#include "bench/crowds.h"
#include "games/dodger/rules/state.h"

static void scatter_dots(struct viewed_match *viewed, int count, struct rng *rng, int frame) {
    struct dodger_state *state = matches_state(viewed->match);
    state->dodgers[0].invulnerable_left = 2;
    state->dot_count = count;
    for (int i = 0; i < count; i++) {
        state->dots[i] = (struct dot){.at = somewhere(rng, frame, DODGER_WIDTH, DODGER_HEIGHT),
                                      .own_speed = {2, 0},
                                      .radius = 4 + i % 3};
    }
}

int main(void) {
    compare("dots", game_find(games, "dodger"), "", scatter_dots, DODGER_DOT_LIMIT / 10);
}
