// Changing any field of the tanks state changes its hash, apart from the fields listed here.
#include "games/state_hash.h"

static const struct unhashed unhashed[] = {
    {"*_bonus", NO_EFFECT_ON_PLAY,
     "These are added to the score at once, and kept only for the tally on the screen."},
    {"computer.route[].*", SOMETIMES_UNUSED, "The cells past the route's length are unused."},
    {"shells[].*", SOMETIMES_UNUSED, "The shells past the count are unused."},
    {"blasts[].*", SOMETIMES_UNUSED, "The blasts past the count are unused."},
    {"pickups[].*", SOMETIMES_UNUSED, "The pickups past the count are unused."},
    {"mines[].*", SOMETIMES_UNUSED, "The mines past the count are unused."},
    {"enemies[*].*", SOMETIMES_UNUSED, "A slot with no enemy in it is unused."},
    {0},
};

TEST(the_hash_covers_the_state) {
    check_state_hash("tanks", unhashed);
}

RUN_TESTS(T(the_hash_covers_the_state))
