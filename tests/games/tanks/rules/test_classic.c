// Checks the numbers of the classic rules.
#include "games/tanks/fixture.h"

#define CLASSIC "rules=classic"

TEST(the_state_line_starts_with_both_tanks_in_their_corners_on_the_open_map) {
    start_duel(CLASSIC);
    g_autoptr(json_t) line = match_describe(match);
    double x[2], y[2];
    int size[2], lives[2], wood, iron;
    const char *facing[2];
    assert_int_equal(json_unpack(line,
                                 "{s:[{s:F,s:F,s:i,s:i,s:s},{s:F,s:F,s:i,s:i,s:s}], s:[!], s:i, "
                                 "s:i, s:n, s:n}",
                                 "players", "x", &x[0], "y", &y[0], "size", &size[0], "lives",
                                 &lives[0], "facing", &facing[0], "x", &x[1], "y", &y[1], "size",
                                 &size[1], "lives", &lives[1], "facing", &facing[1], "shells",
                                 "wood", &wood, "iron", &iron, "powerup", "winner"),
                     0);
    assert_true(x[0] == 0 && y[0] == 0 && x[1] == 500 && y[1] == 480);
    assert_true(size[0] == 20 && size[1] == 20 && lives[0] == 3 && lives[1] == 3);
    assert_string_equal(facing[0], "down");
    assert_string_equal(facing[1], "up");
    assert_int_equal(wood + iron, 0);
}

TEST(a_tank_drives_125_a_second_and_stops_at_520) {
    start_duel(CLASSIC);
    hold(60, HELD_RIGHT, HELD_LEFT);
    assert_at(one->box, 125, 0);
    assert_at(two->box, 375, 480);
    hold(230, HELD_RIGHT, HELD_DOWN);
    assert_at(one->box, 500, 0);
    assert_at(two->box, 375, 500);
}

TEST(the_direction_pressed_last_wins) {
    start_duel(CLASSIC);
    hold(12, HELD_RIGHT, 0);
    hold(12, HELD_RIGHT | HELD_DOWN, 0);
    assert_at(one->box, 25, 25);
    hold(12, HELD_RIGHT | HELD_DOWN | HELD_UP, 0);
    assert_at(one->box, 25, 0);
}

TEST(of_two_pressed_together_the_one_across_the_heading_wins) {
    start_duel(CLASSIC);
    hold(12, HELD_RIGHT | HELD_DOWN, 0);
    assert_at(one->box, 25, 0);
    hold(1, 0, 0);
    hold(12, HELD_RIGHT | HELD_DOWN, 0);
    assert_at(one->box, 25, 25);
}

TEST(a_shell_is_a_quarter_of_its_tank_and_flies_333_a_second_from_the_muzzle) {
    start_duel(CLASSIC);
    hold(1, HELD_BUTTON1, 0);
    assert_int_equal(state->shells[0].box.width, 5 * UNIT);
    assert_at(state->shells[0].box, 7.5, 20);
    hold(60, 0, 0);
    assert_at(state->shells[0].box, 7.5, 353);
    hold(30, 0, 0);
    assert_int_equal(state->shell_count, 0);
    set_side(one, 40);
    hold(1, HELD_BUTTON1, 0);
    assert_int_equal(state->shells[0].box.width, 10 * UNIT);
    assert_at(state->shells[0].box, 15, 40);
}

TEST(holding_fire_repeats_every_500_ms_while_driving) {
    start_duel(CLASSIC);
    hold(30, HELD_BUTTON1 | HELD_DOWN, 0);
    assert_int_equal(state->shells_fired, 1);
    hold(1, HELD_BUTTON1 | HELD_DOWN, 0);
    assert_int_equal(state->shells_fired, 2);
    hold(29, HELD_BUTTON1 | HELD_DOWN, 0);
    assert_int_equal(state->shells_fired, 2);
    assert_at(one->box, 0, 125);
}

TEST(your_own_shell_never_harms_you) {
    start_duel(CLASSIC);
    hold(1, HELD_BUTTON1, 0);
    place_tank(one, 0, 100, CONTROL_DOWN);
    hold(40, 0, 0);
    assert_int_equal(one->lives, 3);
    assert_int_equal(state->shell_count, 1);
}

TEST(a_shell_destroys_the_one_cell_of_wood_that_it_overlaps_most) {
    for (int right = 0; right <= 1; right++) {
        start_duel(CLASSIC);
        add_wall('w', 10, 10, 4, 2);
        place_tank(one, right ? 101 : 99, 0, CONTROL_DOWN);
        hold(1, HELD_BUTTON1, 0);
        hold(60, 0, 0);
        assert_int_equal(grid_count(&state->wood), 7);
        assert_false(grid_has(&state->wood, 10 + right, 10));
        assert_int_equal(state->shell_count, 0);
    }
}

TEST(wood_stops_a_tank_and_iron_stops_both_for_good) {
    start_duel(CLASSIC);
    set_side(one, 45);
    add_wall('w', 0, 10, 6, 1);
    add_wall('#', 49, 40, 3, 1);
    hold(200, HELD_DOWN, HELD_UP | HELD_BUTTON1);
    assert_at(one->box, 0, 55);
    assert_at(two->box, 500, 410);
    assert_int_equal(grid_count(&state->walls), 9);
    assert_int_equal(state->shell_count, 0);
}

TEST(a_hit_costs_a_life_and_sends_the_tank_back_with_its_power_ups) {
    start_duel(CLASSIC);
    place_tank(one, 500, 300, CONTROL_LEFT);
    take_powerup(POWER_SPEED);
    take_powerup(POWER_SHRINK);
    hold(1, 0, HELD_BUTTON1);
    hold(28, 0, 0);
    assert_int_equal(one->lives, 3);
    hold(1, 0, 0);
    assert_int_equal(one->lives, 2);
    assert_at(one->box, 0, 0);
    assert_int_equal(one->heading, CONTROL_DOWN);
    assert_int_equal(one->speed, 150);
    assert_int_equal(one->box.width, 15 * UNIT);
}

TEST(a_power_up_of_side_15_replaces_the_last_every_5_seconds) {
    start_duel(CLASSIC);
    hold(299, 0, 0);
    assert_false(state->powerup.present);
    hold(1, 0, 0);
    unsigned kinds = 0;
    for (int serial = 1; serial <= 40; serial++) {
        assert_true(state->powerup.present);
        assert_int_equal(state->powerup.serial, serial);
        assert_int_equal(state->powerup.box.width, 15 * UNIT);
        kinds |= 1U << state->powerup.kind;
        hold(299, 0, 0);
        assert_int_equal(state->powerup.serial, serial);
        hold(1, 0, 0);
    }
    assert_int_equal(kinds, 0x3f);
}

TEST(each_power_up_has_its_step_and_its_limit) {
    static const struct {
        const char *mark, *field;
        int after[6];
    } rows[POWER_KINDS] = {
        {"T+", "size", {25, 30, 35, 40, 45, 45}},
        {"T-", "size", {15, 10, 10, 10, 10, 10}},
        {"H+", "lives", {4, 5, 5, 5, 5, 5}},
        {"V+", "speed", {150, 175, 200, 225, 225, 225}},
        {"S+", "shell_speed", {400, 500, 500, 500, 500, 500}},
        {"S-", "reload_ms", {450, 400, 350, 300, 250, 250}},
    };
    for (int kind = 0; kind < POWER_KINDS; kind++) {
        start_duel(CLASSIC);
        assert_string_equal(tanks_power_marks[kind], rows[kind].mark);
        for (int i = 0; i < 6; i++) {
            take_powerup(kind);
            g_autoptr(json_t) line = match_describe(match);
            json_t *tank = json_array_get(json_object_get(line, "players"), 0);
            assert_int_equal(json_integer_value(json_object_get(tank, rows[kind].field)),
                             rows[kind].after[i]);
        }
    }
}

TEST(a_fully_powered_tank_drives_and_fires_at_the_limits) {
    start_duel(CLASSIC);
    for (int i = 0; i < 15; i++) {
        take_powerup(POWER_SPEED + i % 3);
    }
    hold(1, HELD_BUTTON1, 0);
    hold(48, HELD_BUTTON1 | HELD_DOWN, 0);
    assert_at(one->box, 0, 180);
    assert_at(state->shells[0].box, 7.5, 420);
    assert_int_equal(state->shells_fired, 4);
}

static char cell_of(const char *name, int x, int y) {
    static const int centres[][2] = {{12, 12}, {40, 12}, {26, 26}, {12, 40}, {40, 40}};
    bool crosses = g_str_equal(name, "crosses");
    for (int i = 0; (crosses || g_str_equal(name, "bunkers")) && i < COUNT_OF(centres); i++) {
        int across = abs(x - centres[i][0]);
        int down = abs(y - centres[i][1]);
        if (across * down == 0 && across + down <= 4) {
            return (crosses ? "w#" : "#.")[across + down == 0];
        }
    }
    bool fence = ((x == 11 || x == 31) && y <= 45) || ((x == 21 || x == 41) && y >= 7);
    if (g_str_equal(name, "lanes") && fence) {
        return y == 11 || y == 21 || y == 31 || y == 41 ? '#' : 'w';
    }
    return '.';
}

TEST(the_four_maps_are_right_cell_for_cell) {
    static const struct {
        const char *name;
        int wood, iron;
    } rows[] = {{"open", 0, 0}, {"crosses", 80, 5}, {"bunkers", 0, 80}, {"lanes", 166, 16}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const struct tanks_map *map = tanks_find_map(library(), rows[i].name);
        assert_int_equal(grid_count(&map->wood), rows[i].wood);
        assert_int_equal(grid_count(&map->iron), rows[i].iron);
        for (int y = 0; y < 52; y++) {
            for (int x = 0; x < 52; x++) {
                assert_int_equal(grid_has(&map->wood, x, y), cell_of(map->name, x, y) == 'w');
                assert_int_equal(grid_has(&map->iron, x, y), cell_of(map->name, x, y) == '#');
            }
        }
    }
}

RUN_TESTS(T(the_state_line_starts_with_both_tanks_in_their_corners_on_the_open_map),
          T(a_tank_drives_125_a_second_and_stops_at_520), T(the_direction_pressed_last_wins),
          T(of_two_pressed_together_the_one_across_the_heading_wins),
          T(a_shell_is_a_quarter_of_its_tank_and_flies_333_a_second_from_the_muzzle),
          T(holding_fire_repeats_every_500_ms_while_driving), T(your_own_shell_never_harms_you),
          T(a_shell_destroys_the_one_cell_of_wood_that_it_overlaps_most),
          T(wood_stops_a_tank_and_iron_stops_both_for_good),
          T(a_hit_costs_a_life_and_sends_the_tank_back_with_its_power_ups),
          T(a_power_up_of_side_15_replaces_the_last_every_5_seconds),
          T(each_power_up_has_its_step_and_its_limit),
          T(a_fully_powered_tank_drives_and_fires_at_the_limits),
          T(the_four_maps_are_right_cell_for_cell))
