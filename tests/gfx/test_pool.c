#include "gfx/ui/pool.h"
#include "support/testing.h"

struct letter {
    char name;
    int age, life;
};

typedef POOL(struct letter, 3) letter_pool;

static void assert_living(const letter_pool *pool, const char *expected) {
    char names[4] = "";
    int count = 0;
    POOL_FOR_EACH (letter, *pool) {
        names[count++] = letter->name;
    }
    assert_string_equal(names, expected);
}

TEST(an_item_appears_after_its_delay_and_expires_after_its_life) {
    static const char *const living[] = {"ac", "abc", "bc", "c", "c"};
    letter_pool pool = {0};
    assert_living(&pool, "");
    POOL_ADD(pool, (struct letter){'a', .life = 2});
    POOL_ADD(pool, (struct letter){'b', .age = -1, .life = 2});
    POOL_ADD(pool, (struct letter){'c', .life = POOL_FOREVER});
    for (int tick = 0; tick < COUNT_OF(living); tick++) {
        assert_living(&pool, living[tick]);
        POOL_STEP(pool);
    }
    assert_int_equal(pool.items[0].age, 2);
}

TEST(a_full_pool_replaces_its_oldest_item) {
    letter_pool pool = {0};
    for (const char *name = "abcde"; *name; name++) {
        POOL_ADD(pool, (struct letter){*name, .life = 1});
    }
    assert_living(&pool, "dec");
}

RUN_TESTS(T(an_item_appears_after_its_delay_and_expires_after_its_life),
          T(a_full_pool_replaces_its_oldest_item))
