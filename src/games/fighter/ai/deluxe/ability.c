#include "games/fighter/ai/deluxe/ability.h"

#include "base/common.h"

// Other levels are interpolated between these. The beginner, the good player and the best react in
// 400, 250 and 170 ms.
static const struct {
    int level;
    struct ability ability;
} marks[] = {
    {0, {30, 44, 12, 8, 8, 15, 0, 0, 130}},
    {BEGINNER_LEVEL, {24, 26, 30, 18, 20, 30, 5, 10, 110}},
    {GOOD_LEVEL, {15, 10, 75, 60, 70, 82, 45, 75, 28}},
    {BEST_LEVEL, {10, 4, 96, 90, 96, 97, 75, 100, 6}},
    {EXPECTANT_LEVEL, {6, 4, 100, 100, 100, 100, 90, 100, 0}},
};

struct ability fighter_deluxe_ability(int level) {
    int upper = 1;
    while (upper < COUNT_OF(marks) - 1 && marks[upper].level < level) {
        upper++;
    }
    const struct ability *low = &marks[upper - 1].ability;
    const struct ability *high = &marks[upper].ability;
    int part = level - marks[upper - 1].level;
    int whole = marks[upper].level - marks[upper - 1].level;
#define BETWEEN(field) (low->field + (high->field - low->field) * part / whole)
    return (struct ability){BETWEEN(reaction), BETWEEN(pause),   BETWEEN(guard),
                            BETWEEN(answer),   BETWEEN(punish),  BETWEEN(follow),
                            BETWEEN(reflexes), BETWEEN(motions), BETWEEN(aim)};
#undef BETWEEN
}
