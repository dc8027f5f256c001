// Each test shows that a fault of the original browser game is gone.
#include "games/tanks/fixture.h"
#include "games/tanks/rules/placing.h"
#include "games/tanks/rules/powerups.h"

#define CLASSIC "rules=classic"

TEST(no_shell_passes_through_a_wall_at_any_size_speed_or_distance) {
    for (int side = 10; side <= 45; side += 5) {
        for (int trial = 0; trial < 3 * 12; trial++) {
            start_duel(CLASSIC);
            add_wall(trial % 2 ? 'w' : '#', 20, 10, 1, 8);
            set_side(one, side);
            one->shell_grade = trial / 12;
            place_tank(one, 200 - side - trial % 12 * 0.9, 120, CONTROL_RIGHT);
            place_tank(two, 210, 110 + side / 2.0, CONTROL_UP);
            hold(1, HELD_BUTTON1, 0);
            hold(6, 0, 0);
            assert_int_equal(state->shell_count, 0);
            assert_int_equal(two->lives, 3);
        }
    }
}

TEST(shells_that_meet_destroy_each_other_at_any_speed) {
    for (int grades = 0; grades < 9; grades++) {
        for (int gap = 0; gap < 40; gap++) {
            start_duel(CLASSIC);
            set_side(one, 10);
            set_side(two, 10);
            one->shell_grade = grades / 3;
            two->shell_grade = grades % 3;
            place_tank(one, 100, 100, CONTROL_RIGHT);
            place_tank(two, 110 + gap, 102, CONTROL_LEFT);
            hold(1, HELD_BUTTON1, HELD_BUTTON1);
            hold(10, 0, 0);
            assert_int_equal(state->shell_count, 0);
            assert_int_equal(one->lives + two->lives, 6);
        }
    }
}

TEST(shells_that_cross_destroy_each_other) {
    for (int distance = 40; distance < 60; distance++) {
        start_duel(CLASSIC);
        set_side(one, 10);
        set_side(two, 10);
        one->shell_grade = two->shell_grade = 2;
        place_tank(one, 200 - distance, 200, CONTROL_RIGHT);
        place_tank(two, 200, 204 + distance, CONTROL_UP);
        hold(1, HELD_BUTTON1, HELD_BUTTON1);
        hold(10, 0, 0);
        assert_int_equal(state->shell_count, 0);
    }
}

TEST(a_tank_drives_flush_against_a_wall_and_along_it) {
    for (int speed = 125; speed <= 225; speed += 25) {
        start_duel(CLASSIC);
        add_wall('#', 9, 0, 1, 40);
        one->speed = speed;
        hold(60, HELD_RIGHT, 0);
        assert_at(one->box, 70, 0);
        hold(60, HELD_DOWN, 0);
        assert_at(one->box, 70, speed);
    }
}

TEST(tanks_block_each_other) {
    start_duel(CLASSIC);
    place_tank(two, 101, 15, CONTROL_LEFT);
    hold(60, HELD_RIGHT, HELD_LEFT);
    assert_int_equal(one->box.x + 20 * UNIT, two->box.x);
    int x = two->box.x;
    hold(30, HELD_RIGHT, 0);
    assert_int_equal(two->box.x, x);
}

TEST(a_tank_grows_away_from_a_wall_and_from_the_other_tank) {
    start_duel(CLASSIC);
    add_wall('#', 12, 5, 1, 10);
    place_tank(one, 100, 100, CONTROL_UP);
    place_tank(two, 100, 120, CONTROL_UP);
    take_powerup(POWER_GROW);
    assert_int_equal(one->box.width, 25 * UNIT);
    assert_at(one->box, 95, 95);
}

TEST(a_tank_with_no_room_to_grow_waits_until_it_has) {
    start_duel(CLASSIC);
    add_wall('w', 9, 10, 1, 4);
    add_wall('w', 12, 10, 1, 4);
    place_tank(one, 100, 110, CONTROL_DOWN);
    take_powerup(POWER_GROW);
    assert_int_equal(one->box.width, 20 * UNIT);
    hold(20, HELD_DOWN, 0);
    assert_int_equal(one->box.width, 25 * UNIT);
}

TEST(a_tank_does_not_outgrow_the_door_of_an_iron_room) {
    start_duel(CLASSIC);
    add_wall('#', 10, 10, 10, 1);
    add_wall('#', 10, 10, 1, 10);
    add_wall('#', 19, 10, 1, 10);
    add_wall('#', 13, 19, 7, 1);
    place_tank(one, 110, 130, CONTROL_DOWN);
    take_powerup(POWER_GROW);
    assert_int_equal(one->box.width, 20 * UNIT);
    hold(60, HELD_DOWN, 0);
    assert_int_equal(one->box.width, 25 * UNIT);
}

TEST(a_tank_of_any_size_respawns_beside_one_that_stands_on_its_start) {
    for (int side = 10; side <= 45; side += 5) {
        start_duel(CLASSIC);
        set_side(two, side);
        place_tank(two, 200, 200, CONTROL_UP);
        place_tank(one, 495, 485, CONTROL_UP);
        hit(1);
        assert_int_equal(two->lives, 2);
        assert_in_range(box_distance(one->box, two->box), 15 * UNIT, 60 * UNIT);
    }
}

TEST(power_ups_appear_only_where_a_tank_can_drive) {
    start_duel(CLASSIC);
    // These walls make a sealed room, and a room whose door is too narrow.
    add_wall('#', 5, 5, 42, 1);
    add_wall('#', 5, 46, 42, 1);
    add_wall('#', 5, 5, 1, 42);
    add_wall('#', 25, 5, 1, 42);
    add_wall('#', 46, 7, 1, 40);
    for (int i = 0; i < 100; i++) {
        state->powerup_left = 1;
        hold(1, 0, 0);
        assert_true(state->powerup.present);
        assert_false(box_overlaps(state->powerup.box,
                                  (struct box){5 * CELL, 5 * CELL, 42 * CELL, 42 * CELL}));
    }
}

TEST(releasing_one_of_two_directions_returns_to_the_other) {
    start_duel(CLASSIC);
    hold(12, HELD_RIGHT, 0);
    hold(12, HELD_RIGHT | HELD_DOWN, 0);
    hold(12, HELD_RIGHT, 0);
    assert_at(one->box, 50, 25);
}

TEST(the_fourth_hit_really_ends_the_match) {
    start_duel(CLASSIC);
    for (int lives = 2; lives >= 0; lives--) {
        hit(1);
        assert_int_equal(two->lives, lives);
        assert_false(match_status(match).over);
    }
    hit(1);
    struct game_status status = match_status(match);
    assert_true(status.over && status.unranked);
    assert_int_equal(status.winner, 1);
    assert_int_equal(status.scores[0], 4);
    uint64_t hash = match_hash(match);
    hold(400, HELD_DOWN | HELD_BUTTON1, HELD_UP | HELD_BUTTON1);
    assert_int_equal(match_hash(match), hash);
}

TEST(a_double_knock_out_is_a_draw) {
    start_duel(CLASSIC);
    one->lives = two->lives = 0;
    place_tank(one, 100, 100, CONTROL_RIGHT);
    place_tank(two, 300, 108, CONTROL_LEFT);
    hold(60, HELD_BUTTON1, HELD_BUTTON1);
    assert_int_equal(match_status(match).winner, WINNER_DRAW);
}

// Checks, without the help of the rules, that no wall or standing tank lies between where each
// shell was and where it is now.
static void assert_no_shell_jumped(const struct tanks_state *before) {
    for (int i = 0; i < before->shell_count; i++) {
        const struct shell *was = &before->shells[i];
        for (int j = 0; j < state->shell_count; j++) {
            if (state->shells[j].serial == was->serial) {
                int flown = box_lead(was->box, state->shells[j].box, was->heading);
                struct box path = box_swept(was->box, was->heading, flown);
                const struct tank *target = &state->tanks[!was->owner];
                bool stood = box_distance(target->box, before->tanks[!was->owner].box) == 0 &&
                             target->box.width == before->tanks[!was->owner].box.width &&
                             tank_on_field(target);
                assert_false(grid_overlaps(&state->walls, path));
                assert_false(flown > 0 && stood && box_overlaps(path, target->box));
            }
        }
    }
}

static void play_at_random(uint64_t seed, int side, int speed) {
    struct rng rng = rng_seeded(seed, 'f');
    struct controls controls[MAX_PLAYERS] = {0};
    const struct tanks_content *content = match->content;
    struct events events = {0};
    struct step_context context = {state, content, content->tuning, &events};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        state->tanks[player].target_side = MAX(side * UNIT, content->tuning->min_side);
        state->tanks[player].speed = speed;
        state->tanks[player].shell_grade = rng_below(&rng, 3);
        state->tanks[player].reload_ticks = 15;
    }
    tanks_reset_field(&context);
    // The tanks start close together, somewhere among the walls.
    struct cell near = {rng_below(&rng, 420), rng_below(&rng, 420)};
    for (int attempt = 0; attempt < 20; attempt++) {
        struct tank *tank = &state->tanks[attempt % 2];
        struct box was = tank->box;
        place_tank(tank, near.x + rng_below(&rng, 100), near.y + rng_below(&rng, 100),
                   tank->heading);
        tank->box = tanks_check_invariants(state, content) ? was : tank->box;
    }
    for (int tick = 0; tick < 330; tick++) {
        struct tanks_state before = *state;
        matches_random_controls(&rng, &controls[0]);
        matches_random_controls(&rng, &controls[1]);
        if (tick > 200 && tick % 10 == 0) {
            tanks_give_power(&state->tanks[rng_below(&rng, 2)], content->tuning,
                             rng_below(&rng, 2));
        }
        hold(1, controls[0].held, controls[1].held);
        assert_no_shell_jumped(&before);
    }
}

TEST(random_play_keeps_the_invariants_on_every_map_at_every_size_and_speed) {
    uint64_t seed = 0;
    for (int i = 0; i < 2 * library()->count; i++) {
        g_autofree char *options = g_strdup_printf("rules=%s map=%s", matches_rule_sets[i % 2],
                                                   library()->maps[i / 2].name);
        for (int side = 10; side <= 45; side += 5) {
            for (int speed = 125; speed <= 225; speed += 25) {
                start((struct match_setup){.players = 2, .seed = ++seed}, options);
                play_at_random(seed, side, speed);
            }
        }
    }
}

RUN_TESTS(T(no_shell_passes_through_a_wall_at_any_size_speed_or_distance),
          T(shells_that_meet_destroy_each_other_at_any_speed),
          T(shells_that_cross_destroy_each_other),
          T(a_tank_drives_flush_against_a_wall_and_along_it), T(tanks_block_each_other),
          T(a_tank_grows_away_from_a_wall_and_from_the_other_tank),
          T(a_tank_with_no_room_to_grow_waits_until_it_has),
          T(a_tank_does_not_outgrow_the_door_of_an_iron_room),
          T(a_tank_of_any_size_respawns_beside_one_that_stands_on_its_start),
          T(power_ups_appear_only_where_a_tank_can_drive),
          T(releasing_one_of_two_directions_returns_to_the_other),
          T(the_fourth_hit_really_ends_the_match), T(a_double_knock_out_is_a_draw),
          T(random_play_keeps_the_invariants_on_every_map_at_every_size_and_speed))
