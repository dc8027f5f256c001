// Changing any field of the fighter state changes its hash, apart from the fields listed here.
#include "games/state_hash.h"

static const struct unhashed unhashed[] = {
    {"ai.*", SOMETIMES_UNUSED, "A match for two players has no computer opponent."},
    {0},
};

TEST(the_hash_covers_the_state) {
    check_state_hash("fighter", unhashed);
}

RUN_TESTS(T(the_hash_covers_the_state))
