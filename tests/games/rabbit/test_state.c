// Changing any field of the rabbit state changes its hash, apart from the fields listed here.
#include "games/state_hash.h"

static const struct unhashed unhashed[] = {
    {"rabbits[1].*", SOMETIMES_UNUSED, "A match for one player has no second rabbit."},
    {"rows[].*", SOMETIMES_UNUSED, "The rows past the count are unused."},
    {"boards[*].drops[].*", SOMETIMES_UNUSED, "The drops past the count are unused."},
    {0},
};

TEST(the_hash_covers_the_state) {
    check_state_hash("rabbit", unhashed);
}

RUN_TESTS(T(the_hash_covers_the_state))
