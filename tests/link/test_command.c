// Tests `marquee link` as two real processes on the loopback address.
#include <netinet/in.h>
#include <unistd.h>

#include "support/program.h"
#include "support/testing.h"

static int free_port(void) {
    int descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(bind(descriptor, (struct sockaddr *)&address, sizeof(address)), 0);
    getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof(address)});
    close(descriptor);
    return ntohs(address.sin_port);
}

static const struct outcome *link_up(const char *listener, const char *joiner) {
    int port = free_port();
    g_autofree char *first = g_strdup_printf("link %s --listen 127.0.0.1:%d", listener, port);
    g_autofree char *second = g_strdup_printf("link %s --join 127.0.0.1:%d", joiner, port);
    return program_run_two(first, second);
}

static const char *hash_of(const struct outcome *outcome) {
    assert_int_equal(outcome->status, 0);
    return json_string_value(json_object_get(outcome->last_line, "hash"));
}

TEST(both_ends_and_their_replays_have_the_hash_of_sim) {
    testing_file("keys", "0 p1 right\n0 p2 left\n20 p1 up button1\n33 p2 down\n70 p2 button1\n",
                 -1);
    const struct outcome *ends =
        link_up("dodger --rules deluxe --seed 7 --ticks 90 --script @keys --record @host.json",
                "dodger --script @keys --record @guest.json");
    static const char *const others[] = {
        "sim dodger --players 2 --rules deluxe --seed 7 --ticks 90 --script @keys",
        "replay @host.json", "replay @guest.json"};
    for (int i = 0; i < 3; i++) {
        assert_string_equal(hash_of(program_run(others[i])), hash_of(&ends[i % 2]));
    }
    int number = 0;
    assert_int_equal(json_unpack(ends[1].last_line, "{s:{s:i, s:i, s:i, s:i}}", "link", "rollbacks",
                                 &number, "deepest", &number, "stalled_ticks", &number,
                                 "round_trip_ms", &number),
                     0);
}

TEST(another_game_or_group_is_exit_1_at_both_ends_with_its_cause) {
    testing_file("group.ini", "[link]\ngroup = upstairs\n", -1);
    static const char *const cases[][2] = {{"tanks", "same game"},
                                           {"snake --config @group.ini", "different group"}};
    for (int i = 0; i < 2; i++) {
        const struct outcome *ends = link_up("snake", cases[i][0]);
        for (int end = 0; end < 2; end++) {
            assert_int_equal(ends[end].status, 1);
            assert_contains(ends[end].errors, cases[i][1]);
        }
    }
}

TEST(a_wrong_call_is_refused_before_any_port_is_opened) {
    static const char *const cases[][2] = {
        {"link snake", "either --listen or --join"},
        {"link snake --join 127.0.0.1:1 --seed 2", "for the listener"},
        {"link snake --join 127.0.0.1:70000", "1 to 65535"},
        {"link snake --listen 127.0.0.1:1 --delay 11", "--delay"},
    };
    for (int i = 0; i < 4; i++) {
        const struct outcome *outcome = program_run(cases[i][0]);
        assert_int_equal(outcome->status, 2);
        assert_contains(outcome->errors, cases[i][1]);
    }
}

RUN_TESTS(T(both_ends_and_their_replays_have_the_hash_of_sim),
          T(another_game_or_group_is_exit_1_at_both_ends_with_its_cause),
          T(a_wrong_call_is_refused_before_any_port_is_opened))
