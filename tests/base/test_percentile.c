#include "base/percentile.h"
#include "support/testing.h"

TEST(each_percentile_of_1_to_100_is_its_own_number) {
    double values[100];
    for (int per_cent = 1; per_cent <= 100; per_cent++) {
        for (int i = 0; i < 100; i++) {
            values[i] = 1 + i * 37 % 100;
        }
        assert_int_equal(percentile(values, 100, per_cent / 100.0), per_cent);
    }
}

TEST(a_short_list_gives_the_nearest_rank_and_an_empty_one_gives_0) {
    double values[] = {30, -10, 20};
    assert_true(percentile(values, 3, 0) == -10);
    assert_true(percentile(values, 3, 0.5) == 20);
    assert_true(percentile(values, 3, 0.99) == 30);
    assert_true(percentile(NULL, 0, 0.5) == 0);
}

RUN_TESTS(T(each_percentile_of_1_to_100_is_its_own_number),
          T(a_short_list_gives_the_nearest_rank_and_an_empty_one_gives_0))
