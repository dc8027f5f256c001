// `marquee sim --bot` still plays each recorded match as the released program did.
#include "support/releases.h"

static void check_skill(const char *skill) {
    g_autoptr(json_t) matches = releases_read_matches();
    int played = 0;
    int failures = 0;
    size_t index;
    json_t *match;
    json_array_foreach (matches, index, match) {
        if (!g_str_equal(releases_text(match, "skill"), skill)) {
            continue;
        }
        bool owners = json_is_true(json_object_get(match, "owners"));
        g_autofree char *arguments = g_strconcat(
            releases_text(match, "arguments"), owners ? " --config @owner/marquee.ini" : "", NULL);
        failures += !releases_same_values(json_object_get(match, "state"),
                                          program_run(arguments)->last_line, arguments);
        played++;
    }
    assert_true(played > 0);
    assert_int_equal(failures, 0);
}

static void check_skills(void) {
    check_skill("beginner");
    check_skill("good");
    check_skill("best");
}

TEST(the_computer_reaches_the_recorded_state_at_each_skill) {
    releases_for_each(check_skills);
}

RUN_TESTS(T(the_computer_reaches_the_recorded_state_at_each_skill))
