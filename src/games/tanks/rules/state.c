#include "games/tanks/rules/state.h"

struct tank tanks_new_tank(const struct tanks_tuning *tuning) {
    return (struct tank){.box = {0, 0, tuning->side, tuning->side},
                         .target_side = tuning->side,
                         .speed = tuning->speed,
                         .reload_ticks = tuning->reload_ticks,
                         .lives = tuning->lives};
}
