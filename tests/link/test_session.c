// Tests the link on a simulated network.
#include "support/linked_match.h"
#include "support/matches.h"
#include "support/testing.h"

static struct linked_match linked;
static struct session *const host = &linked.ends[0].session;
static struct session *const guest = &linked.ends[1].session;

static void start(const char *game, const char *text, struct link_terms terms) {
    g_autofree struct game_options *options = matches_options(game_find(games, game), text);
    linked_match_start(&linked, options, terms);
}

static void start_long_bout(void) {
    start("fighter", "rules=deluxe", (struct link_terms){1, 0, LINK_TICK_LIMIT});
}

static void play_to_end(void) {
    while (linked_match_step(&linked)) {
        assert_true(linked.network.now_ms < 120 * 1000);
    }
}

static void play_to_tick(int tick) {
    while (!guest->rollback || guest->rollback->shown->progress.tick < tick) {
        assert_true(linked_match_step(&linked));
    }
}

static void expect_failures(enum link_failure of_host, enum link_failure of_guest) {
    play_to_end();
    assert_int_equal(host->failure, of_host);
    assert_int_equal(guest->failure, of_guest);
    linked_match_finish(&linked);
}

static int ticks_played, ticks_stalled;

static void play_mode(struct match_setup setup) {
    static int seed;
    if (setup.players == MAX_PLAYERS) {
        seed++;
        linked_match_start(&linked, setup.options, (struct link_terms){seed, seed % 3, 240});
        play_to_end();
        assert_true(linked_match_agrees(&linked));
        assert_true(host->rollback->rollbacks > 0 && guest->rollback->rollbacks > 0);
        assert_in_range(pacing_round_trip_ms(&host->pacing), 70, 130);
        ticks_played += 2 * host->rollback->confirmed->progress.tick;
        ticks_stalled += host->stalled_ticks + guest->stalled_ticks;
        linked_match_finish(&linked);
    }
}

TEST(every_mode_for_two_ends_the_same_at_both_ends_and_in_the_replay) {
    matches_for_each_mode(NULL, play_mode);
    assert_true(ticks_played > 5000);
    assert_true(ticks_stalled * 100 < ticks_played);
}

TEST(a_game_of_turns_is_played_to_its_end) {
    start("snake", "rules=classic", (struct link_terms){2, 0, LINK_TICK_LIMIT});
    play_to_end();
    assert_true(linked_match_agrees(&linked));
    assert_true(match_status(host->rollback->confirmed).over);
    assert_int_equal(host->rollback->confirmed->progress.turn, 1);
    linked_match_finish(&linked);
}

TEST(a_press_shows_in_the_next_frame_unless_there_is_a_delay) {
    for (int delay = 0; delay <= 3; delay += 3) {
        g_autofree struct game_options *options = matches_options(game_find(games, "tanks"), "");
        struct rollback_setup setup = {
            {options, collection_library(matches_collection(), options->game), MAX_PLAYERS, 1},
            .player = 1,
            .delay = delay,
            .tick_limit = 100};
        struct rollback *pressed = rollback_create(&setup, NULL);
        struct rollback *idle = rollback_create(&setup, NULL);
        for (int tick = 0; tick <= delay; tick++) {
            rollback_step(pressed, (struct controls){HELD_BUTTON1 | HELD_LEFT});
            rollback_step(idle, (struct controls){0});
            assert_int_equal(match_hash(pressed->shown) != match_hash(idle->shown), tick == delay);
        }
        rollback_destroy(pressed);
        rollback_destroy(idle);
    }
}

static int heard[64];

static void count_events(const struct scene *scene G_GNUC_UNUSED, const struct events *events) {
    for (int i = 0; i < events->count; i++) {
        heard[events->list[i].kind]++;
    }
}

// Player 2 works only a button that the game ignores, so each rollback repeats the same events.
TEST(a_rollback_repeats_no_sound_and_loses_none) {
    g_autofree struct game_options *options =
        matches_options(game_find(games, "fighter"), "rules=deluxe");
    struct match_setup setup = {options, collection_library(matches_collection(), options->game),
                                MAX_PLAYERS, 1};
    struct rollback *rollback =
        rollback_create(&(struct rollback_setup){setup, .tick_limit = 900}, NULL);
    struct match *plain = matches_create(setup);
    struct rule_set counting = *plain->rule_set;
    counting.renderer = &(struct game_renderer){.update = count_events};
    rollback->shown->rule_set = &counting;
    rollback->view = match_view_create(rollback->shown, (struct match_view_setup){0});
    int expected[COUNT_OF(heard)] = {0}, total = 0;
    struct rng rng = rng_seeded(1, 0);
    struct controls controls[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < 900; tick++) {
        if (tick >= 6) {
            rollback_receive(rollback,
                             &(struct controls_packet){.acknowledged = tick,
                                                       .first_tick = tick - 6,
                                                       .count = 1,
                                                       .controls = {{tick % 2 ? HELD_COIN : 0}}});
        }
        rollback_correct(rollback);
        matches_random_controls(&rng, &controls[0]);
        rollback_step(rollback, controls[0]);
        struct events events;
        match_step(plain, controls, &events);
        for (int i = 0; i < events.count; i++, total++) {
            expected[events.list[i].kind]++;
        }
    }
    assert_true(total > 15 && rollback->rollbacks > 800);
    assert_memory_equal(heard, expected, sizeof(heard));
    match_view_destroy(rollback->view);
    rollback_destroy(rollback);
    match_destroy(plain);
}

TEST(the_faster_clock_waits_for_the_slower) {
    start_long_bout();
    linked.ends[1].frame_ms *= 1.03;
    play_to_tick(1200);
    assert_in_range(host->rollback->shown->progress.tick, 1200 - 3, 1200 + 3);
    assert_in_range(host->stalled_ticks, 25, 50);
    assert_in_range(guest->stalled_ticks, 0, 2);
    linked_match_finish(&linked);
}

TEST(a_short_break_is_played_through_and_a_pulled_cable_is_not) {
    start("fighter", "rules=deluxe", (struct link_terms){1, 0, 400});
    play_to_tick(100);
    linked.network.loss = 1;
    for (double end = linked.network.now_ms + 3000; linked.network.now_ms < end;) {
        linked_match_step(&linked);
    }
    assert_true(guest->rollback->shown->progress.tick <= 100 + PREDICTION_LIMIT);
    linked.network.loss = 0.05;
    play_to_end();
    assert_true(linked_match_agrees(&linked));
    linked_match_finish(&linked);

    start_long_bout();
    play_to_tick(100);
    linked.network.loss = 1;
    double pulled = linked.network.now_ms;
    play_to_end();
    assert_in_range(linked.network.now_ms - pulled, 4000, 6000);
    expect_failures(LINK_LOST, LINK_LOST);
}

TEST(an_end_that_only_limps_along_is_given_up) {
    start_long_bout();
    play_to_tick(10);
    linked.ends[1].frame_ms = 500;
    expect_failures(LINK_LOST, LINK_LOST);
}

TEST(a_desync_is_found_within_a_second_even_at_the_last_tick) {
    for (int limit = 110; limit <= 1100; limit *= 10) {
        start("dodger", "rules=deluxe", (struct link_terms){1, 0, limit});
        play_to_tick(105);
        struct match *match = guest->rollback->confirmed;
        match->rule_set->rules->step(match->states[0], match->content,
                                     (struct controls[MAX_PLAYERS]){0}, &(struct events){0});
        play_to_end();
        assert_true(host->rollback->confirmed->progress.tick < 105 + TICKS_PER_SECOND);
        expect_failures(LINK_DESYNC, LINK_DESYNC);
    }
}

TEST(a_map_that_the_guest_lacks_or_has_otherwise_ends_the_link) {
    g_autofree char *row = g_strnfill(52, '.');
    g_autoptr(GString) map = g_string_new(NULL);
    for (int i = 0; i < 52; i++) {
        g_string_append_printf(map, "%s\n", row);
    }
    testing_file("host/maps/yard.txt", map->str, -1);
    map->str[20] = '#';
    testing_file("guest/maps/yard.txt", map->str, -1);
    struct collection *of_host = collection_open(games, testing_path("host/marquee.ini"));
    struct collection *of_guest = collection_open(games, testing_path("guest/marquee.ini"));
    g_autofree char *causes = testing_take_problems(&of_host->problems);
    assert_string_equal(causes, "");
    const struct collection *guests[] = {matches_collection(), of_guest, of_host};
    for (int i = 0; i < COUNT_OF(guests); i++) {
        start("tanks", "mode=duel map=yard", (struct link_terms){1, 0, 30});
        host->collection = of_host;
        guest->collection = guests[i];
        enum link_failure failure = guests[i] == of_host ? LINK_NO_FAILURE : LINK_OTHER_CONTENT;
        expect_failures(failure, failure);
    }
    collection_close(of_host);
    collection_close(of_guest);
}

static void send_as_host(const char *text) {
    struct link_bytes bytes = {strlen(text)};
    memcpy(bytes.data, text, bytes.size);
    host->transport->send(host->transport, &bytes, true);
}

#define SAME_VERSION "\"protocol\":1,\"version\":\"" MARQUEE_VERSION "\""

TEST(another_version_or_a_message_out_of_place_ends_the_link) {
    static const struct {
        const char *text;
        enum link_failure failure;
    } cases[] = {
        {"{\"kind\":\"wait\",\"protocol\":1,\"version\":\"9.9\"}", LINK_OTHER_VERSION},
        {"{\"kind\":\"wait\",\"protocol\":2,\"version\":\"" MARQUEE_VERSION "\"}",
         LINK_OTHER_VERSION},
        {"{\"kind\":\"invite\"," SAME_VERSION "}", LINK_GARBLED},
        {"{\"kind\":\"start\"," SAME_VERSION "}", LINK_GARBLED},
        {"{\"kind\":\"credit\"," SAME_VERSION "}", LINK_GARBLED},
        {"{\"kind\":\"leave\",\"failure\":99," SAME_VERSION "}", LINK_GARBLED},
        {"\x0c\x0c\x0c\x0c cut short", LINK_GARBLED},
        {"", LINK_GARBLED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start("snake", "", (struct link_terms){1, 0, 1000});
        play_to_tick(5);
        send_as_host(cases[i].text);
        expect_failures(cases[i].failure, cases[i].failure);
    }
}

TEST(controls_outside_their_range_are_refused) {
    struct controls_packet sent = {5, -2, 7, {30, 0xFEDCBA9876543210, true}, 9, 1, {{3, -4, 5}}};
    struct controls_packet read;
    struct link_bytes bytes;
    controls_packet_write(&sent, &bytes);
    assert_true(controls_packet_read(&read, &bytes));
    assert_true(read.checkpoint.hash == sent.checkpoint.hash && read.lead == -2);
    assert_true(controls_equal(&read.controls[0], &sent.controls[0]));
    sent.controls[0].axis_x = AXIS_FULL + 1;
    controls_packet_write(&sent, &bytes);
    assert_false(controls_packet_read(&read, &bytes));
}

TEST(a_name_arrives_as_one_line_of_limited_length) {
    struct message message = {MESSAGE_ANNOUNCE};
    message_set_text(message.name, "%s\n\"龍\"");
    struct link_bytes bytes;
    assert_true(message_write(&message, &bytes) && message_read(&message, &bytes));
    assert_string_equal(message.name, "%s \"龍\"");
    g_autofree char *long_name = g_strnfill(500, 'x');
    message_set_text(message.name, long_name);
    assert_int_equal(strlen(message.name), LINK_NAME_CHARACTERS);
}

TEST(addresses_are_read_as_people_type_them) {
    static const char *const good[] = {"10.0.0.8:99", " 10.0.0.008 : 99", "１０。０．0.8：99"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        struct endpoint endpoint = {0};
        assert_true(endpoint_parse(good[i], &endpoint, NULL));
        assert_string_equal(endpoint.host, "10.0.0.8");
        assert_int_equal(endpoint.port, 99);
    }
    static const char *const bad[][2] = {
        {"udp://a:1", "URL"},  {"fe80::1", "IPv6"},  {"10.0.0.256", "not a host"},
        {"a:0", "1 to 65535"}, {":1", "not a host"}, {"a b", "not a host"},
    };
    for (int i = 0; i < COUNT_OF(bad); i++) {
        struct problems problems = {0};
        assert_false(
            endpoint_parse(bad[i][0], &(struct endpoint){0}, &(struct problem_site){&problems}));
        g_autofree char *causes = testing_take_problems(&problems);
        assert_contains(causes, bad[i][1]);
    }
}

RUN_TESTS(T(every_mode_for_two_ends_the_same_at_both_ends_and_in_the_replay),
          T(a_game_of_turns_is_played_to_its_end),
          T(a_press_shows_in_the_next_frame_unless_there_is_a_delay),
          T(a_rollback_repeats_no_sound_and_loses_none), T(the_faster_clock_waits_for_the_slower),
          T(a_short_break_is_played_through_and_a_pulled_cable_is_not),
          T(an_end_that_only_limps_along_is_given_up),
          T(a_desync_is_found_within_a_second_even_at_the_last_tick),
          T(a_map_that_the_guest_lacks_or_has_otherwise_ends_the_link),
          T(another_version_or_a_message_out_of_place_ends_the_link),
          T(controls_outside_their_range_are_refused),
          T(a_name_arrives_as_one_line_of_limited_length),
          T(addresses_are_read_as_people_type_them))
