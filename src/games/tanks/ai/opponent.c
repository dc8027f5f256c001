#include "games/tanks/ai/opponent.h"

#include "games/tanks/ai/bot.h"
#include "games/tanks/rules/rules.h"
#include "games/tanks/rules/state.h"

void tanks_step_with_opponent(void *memory, const void *content,
                              const struct controls controls[MAX_PLAYERS], struct events *events) {
    struct tanks_state *state = memory;
    struct controls both[MAX_PLAYERS] = {controls[0], controls[1]};
    if (state->players == 1 && state->winner == WINNER_NONE) {
        struct bot opponent = {1, state->skill, state->computer_rng, .memory = &state->computer};
        both[1] = tanks_bot.play(&opponent, state, content);
        state->computer_rng = opponent.rng;
    }
    tanks_step(state, content, both, events);
}
