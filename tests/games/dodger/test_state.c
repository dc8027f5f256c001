// Changing any field of the dodger state changes its hash, apart from the fields listed here.
#include "games/state_hash.h"

static const struct unhashed unhashed[] = {
    {"d*.moved.?", NO_EFFECT_ON_PLAY,
     "Each tick sets it before the rules read it. It is kept for the picture and the bot."},
    {"pickups[?].moved.?", NO_EFFECT_ON_PLAY,
     "Each tick sets it before the rules read it. It is kept for the picture and the bot."},
    {"dodgers[1].lives", AFFECTS_PLAY,
     "The rules read it even in a match for one player, where it is always 0."},
    {"dodgers[1].powers[?]", AFFECTS_PLAY,
     "The rules read them even in a match for one player, where they are always 0."},
    {"dodgers[1].*", SOMETIMES_UNUSED, "A match for one player has no second dodger."},
    {"dots[].*", SOMETIMES_UNUSED, "The dots past the count are unused."},
    {"enemies[*].*", SOMETIMES_UNUSED, "The enemies past the count are unused."},
    {"shards[*].*", SOMETIMES_UNUSED, "The shards past the count are unused."},
    {"gates[*].*", SOMETIMES_UNUSED, "The gates past the count are unused."},
    {"blasts[*].*", SOMETIMES_UNUSED, "The blasts past the count are unused."},
    {0},
};

TEST(the_hash_covers_the_state) {
    check_state_hash("dodger", unhashed);
}

RUN_TESTS(T(the_hash_covers_the_state))
