// Changing any field of the snake state changes its hash, apart from the fields listed here.
#include "games/state_hash.h"

static const struct unhashed unhashed[] = {
    {"snakes[?].body[].*", SOMETIMES_UNUSED, "The cells past the snake's length are unused."},
    {"snakes[?].turns[?]", SOMETIMES_UNUSED, "The places past the queue's length are unused."},
    {"snakes[1].*", SOMETIMES_UNUSED, "A match for one player has no second snake."},
    {0},
};

TEST(the_hash_covers_the_state) {
    check_state_hash("snake", unhashed);
}

RUN_TESTS(T(the_hash_covers_the_state))
