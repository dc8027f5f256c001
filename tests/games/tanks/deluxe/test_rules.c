// Checks each of the deluxe rules on bare ground: driving, ground, enemies, power-ups and scoring.
#include "games/tanks/deluxe/fixture.h"
#include "games/tanks/rules/deluxe/actors/players.h"
#include "games/tanks/rules/deluxe/field/damage.h"
#include "games/tanks/rules/deluxe/field/pickups.h"

// Fires one shell, and waits until it must have landed.
static void shoot(void) {
    hold(1, HELD_BUTTON1, 0);
    hold(70, 0, 0);
}

static struct enemy *add_sitting_duck(enum enemy_kind kind, int x, int y) {
    state->freeze_left = 100000;
    return add_enemy(kind, x, y, CONTROL_UP);
}

static void lay_barrel(int x, int y) {
    grid_add(&stage()->map.barrel_corners, x / 10, y / 10);
    lay(&stage()->map.barrels, x, y, 20, 20);
}

TEST(button_2_holds_the_turret_while_the_tank_drives) {
    start_bare(1, "");
    hold(30, HELD_RIGHT | HELD_BUTTON2 | HELD_BUTTON1, 0);
    assert_int_equal(one->box.x, (100 + 65) * UNIT);
    assert_int_equal(state->shells[0].heading, CONTROL_UP);
    hold(1, HELD_RIGHT, 0);
    assert_int_equal(one->gun_heading, CONTROL_RIGHT);
}

TEST(a_tank_slides_round_a_corner_into_a_gap_of_its_own_width) {
    start_bare(1, "");
    lay(&stage()->map.iron, 0, 260, 100, 20);
    lay(&stage()->map.iron, 140, 260, 100, 20);
    one->box.x += 17 * UNIT;
    hold(60, HELD_UP, 0);
    assert_int_equal(one->box.x, 100 * UNIT);
    assert_true(one->box.y < 220 * UNIT);
}

TEST(a_shell_breaks_wood_and_only_the_largest_gun_breaks_iron) {
    start_bare(1, "");
    lay(&stage()->map.wood, 60, 220, 120, 20);
    lay(&stage()->map.iron, 60, 180, 120, 20);
    int wood = grid_count(&state->wood);
    shoot();
    assert_int_equal(wood - grid_count(&state->wood), 8);
    for (int gun = 0; gun <= GUN_PIERCING; gun++) {
        assert_int_equal(one->gun, gun);
        shoot();
        assert_int_equal(grid_count(&state->iron), gun == GUN_PIERCING ? 20 : 24);
        battle_give(battle(), 0, PICKUP_GUN);
    }
}

TEST(water_stops_tanks_but_not_shells_or_skimmers) {
    start_bare(1, "");
    lay(&stage()->map.water, 0, 220, 520, 40);
    hold(60, HELD_UP, 0);
    assert_int_equal(one->box.y, 260 * UNIT);
    struct enemy *duck = add_sitting_duck(ENEMY_SCOUT, 100, 100);
    shoot();
    assert_false(duck->present);
    state->freeze_left = 0;
    state->truce_left[ENEMY_SKIMMER] = state->truce_left[ENEMY_SAPPER] = 1000;
    struct enemy *skimmer = add_enemy(ENEMY_SKIMMER, 280, 160, CONTROL_DOWN);
    struct enemy *sapper = add_enemy(ENEMY_SAPPER, 400, 160, CONTROL_DOWN);
    skimmer->age = 1000;
    hold(120, 0, 0);
    assert_true(skimmer->box.y >= 260 * UNIT);
    assert_true(sapper->box.y <= 180 * UNIT);
}

TEST(a_tank_slides_on_ice_and_stops_dead_elsewhere) {
    for (int icy = 0; icy < 2; icy++) {
        start_bare(1, "");
        lay(&stage()->map.ice, 0, 0, 520 * icy, 400);
        hold(40, HELD_RIGHT, 0);
        int x = one->box.x;
        hold(60, 0, 0);
        assert_in_range(one->box.x - x, icy * 15 * UNIT, icy * 25 * UNIT);
    }
}

TEST(brush_hides_a_tank_from_a_gunner_until_it_fires) {
    start_bare(1, "");
    lay(&stage()->map.brush, 100, 300, 40, 40);
    // The gunner is in a moat, so that it stays in line.
    lay(&stage()->map.water, 280, 280, 80, 20);
    lay(&stage()->map.water, 280, 340, 80, 20);
    lay(&stage()->map.water, 280, 300, 20, 40);
    lay(&stage()->map.water, 340, 300, 20, 40);
    add_enemy(ENEMY_GUNNER, 300, 300, CONTROL_LEFT);
    hold(200, 0, 0);
    assert_int_equal(counted[BATTLE_ENEMY_AIMED], 0);
    hold(2, HELD_BUTTON1, 0);
    assert_int_equal(counted[BATTLE_ENEMY_AIMED], 1);
}

TEST(barrels_chain_and_hurt_both_sides) {
    start_bare(1, "");
    lay_barrel(110, 250);
    lay_barrel(150, 230);
    lay_barrel(190, 210);
    lay_barrel(400, 210);
    struct enemy *armoured = add_sitting_duck(ENEMY_ARMOURED, 220, 180);
    hold(1, HELD_BUTTON1, 0);
    hold(10, 0, 0);
    assert_int_equal(state->blast_count, 3);
    hold(80, 0, 0);
    assert_false(armoured->present);
    assert_int_equal(one->kills[ENEMY_ARMOURED], 1);
    assert_int_equal(one->lives_lost, 1);
    assert_int_equal(grid_count(&state->barrels), 4);
}

TEST(a_wave_restocks_the_barrels_except_beside_a_tank) {
    start_bare(1, "stage=2");
    lay_barrel(110, 270);
    lay_barrel(400, 270);
    state->barrels = (struct grid){0};
    state->sent = 0;
    hold(5, 0, 0);
    assert_int_equal(grid_count(&state->barrels), 4);
    assert_true(grid_has(&state->walls, 40, 27) && !grid_has(&state->walls, 11, 27));
}

TEST(each_enemy_takes_the_hits_that_its_introduction_says) {
    static const int hits[ENEMY_KINDS] = {1, 1, 4, 1, 2, 2};
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        start_bare(1, "");
        struct enemy *enemy = add_sitting_duck((enum enemy_kind)kind, 100, 100);
        for (int hit = 0; hit < hits[kind]; hit++) {
            assert_true(enemy->present);
            shoot();
        }
        assert_false(enemy->present);
    }
}

TEST(a_sapper_drills_to_the_base_and_blows_itself_up) {
    start_bare(1, "");
    lay(&stage()->map.wood, 160, 400, 200, 20);
    struct enemy *sapper = add_enemy(ENEMY_SAPPER, 240, 340, CONTROL_DOWN);
    hold(500, 0, 0);
    assert_false(sapper->present);
    assert_int_equal(counted[BATTLE_ENEMY_FIRED], 0);
    assert_int_equal(state->base_health, 2);
    assert_int_equal(one->score, 0);
}

TEST(a_mortar_hits_a_tank_that_stays_behind_iron) {
    start_bare(1, "");
    lay(&stage()->map.iron, 0, 260, 520, 20);
    add_enemy(ENEMY_MORTAR, 100, 0, CONTROL_DOWN);
    hold(120, 0, 0);
    assert_int_equal(one->lives_lost, 1);
}

TEST(the_base_wrecks_its_attacker_twice_and_falls_to_the_third) {
    start_bare(1, "");
    for (int health = 2; health >= 0; health--) {
        struct enemy *gunner = add_enemy(ENEMY_GUNNER, 240, 420, CONTROL_DOWN);
        gunner->age = 100000;
        hold(420, 0, 0);
        assert_int_equal(state->base_health, health);
        assert_int_equal(gunner->present, health == 0);
        assert_int_equal(match_status(match).over, health == 0);
    }
}

TEST(players_cannot_hurt_the_base_its_wall_or_each_other) {
    start_bare(2, "");
    int wood = grid_count(&state->wood);
    one->box = square_at(100, 480, 40);
    two->box = square_at(160, 480, 40);
    battle_give(battle(), 1, POWER_GROW);
    hold(200, HELD_RIGHT | HELD_BUTTON1, HELD_RIGHT | HELD_BUTTON1);
    assert_int_equal(grid_count(&state->wood), wood);
    assert_int_equal(state->base_health, 3);
    assert_int_equal(two->build, BUILD_HEAVY);
}

TEST(the_six_old_power_ups_work) {
    start_bare(1, "");
    for (int kind = POWER_SHRINK; kind < POWER_KINDS; kind++) {
        battle_add_pickup(battle(), kind, one->box);
    }
    hold(20, 0, 0);
    assert_int_equal(one->box.width, 30 * UNIT);
    assert_int_equal(one->lives, 3);
    assert_int_equal(battle_player_speed(state, content->tuning, 0), 145);
    assert_int_equal(battle_shell_speed(one, content->tuning), 410);
    assert_int_equal(battle_reload_ticks(one, content->tuning), 24);
    battle_give(battle(), 0, POWER_GROW);
    lay(&stage()->map.wood, 0, 240, 520, 20);
    hold(60, HELD_UP, 0);
    assert_true(one->box.y < 200 * UNIT);
    battle_hit_player(battle(), 0);
    assert_int_equal(one->lives_lost, 0);
    assert_int_equal(one->build, BUILD_NORMAL);
}

TEST(freeze_stops_every_enemy_for_six_seconds_and_a_bomb_wrecks_them) {
    start_bare(1, "");
    struct enemy *scout = add_enemy(ENEMY_SCOUT, 300, 100, CONTROL_DOWN);
    add_enemy(ENEMY_ARMOURED, 400, 100, CONTROL_DOWN);
    battle_give(battle(), 0, PICKUP_FREEZE);
    hold(6 * TICKS_PER_SECOND - 1, 0, 0);
    assert_int_equal(scout->box.y, 100 * UNIT);
    hold(5, 0, 0);
    assert_true(scout->box.y > 100 * UNIT);
    battle_give(battle(), 0, PICKUP_BOMB);
    assert_int_equal(one->kills[ENEMY_SCOUT] + one->kills[ENEMY_ARMOURED], 2);
}

TEST(fortify_mends_the_base_and_walls_it_in_iron_for_a_while) {
    start_bare(1, "");
    int wall = grid_count(&state->wood);
    state->base_health = 1;
    battle_give(battle(), 0, PICKUP_FORTIFY);
    assert_int_equal(grid_count(&state->iron), wall);
    add_enemy(ENEMY_SAPPER, 240, 400, CONTROL_DOWN);
    hold(content->tuning->fortify_ticks + 10, 0, 0);
    assert_int_equal(counted[BATTLE_BLAST], 1);
    assert_int_equal(state->base_health, 2);
    assert_int_equal(grid_count(&state->iron), 0);
    assert_int_equal(grid_count(&state->wood), wall);
}

TEST(mines_drop_with_no_button_and_spare_their_owner) {
    start_bare(1, "");
    battle_give(battle(), 0, PICKUP_MINES);
    hold(170, HELD_RIGHT, 0);
    hold(100, HELD_LEFT, 0);
    assert_int_equal(state->mine_count, 5);
    struct enemy *armoured = add_sitting_duck(ENEMY_ARMOURED, 160, 300);
    hold(10, 0, 0);
    assert_false(armoured->present);
    assert_int_equal(state->mine_count, 4);
    assert_int_equal(one->lives_lost, 0);
}

TEST(close_kills_medals_and_chains_raise_the_score) {
    start_bare(1, "");
    add_sitting_duck(ENEMY_GUNNER, 100, 100);
    shoot();
    assert_int_equal(one->score, 200);
    add_sitting_duck(ENEMY_GUNNER, 100, 240);
    shoot();
    assert_int_equal(one->score, 200 + 2 * 2 * 200);
    hold(30, HELD_UP, 0);
    assert_int_equal(one->score, 1000 + 2 * 300);
    hold(content->tuning->chain_ticks, 0, 0);
    assert_int_equal(one->chain, 0);
    assert_int_equal(one->best_chain, 3);
    one->score = 50000;
    hold(5, 0, 0);
    assert_int_equal(one->lives, 3);
}

TEST(the_fourth_hit_ends_a_duel) {
    start_bare(2, "mode=duel");
    for (int hit = 0; hit < 4; hit++) {
        assert_false(match_status(match).over);
        two->box = square_at(100, 100, 40);
        two->shield_left = 0;
        shoot();
        hold(60, 0, 0);
    }
    assert_int_equal(match_status(match).winner, 1);
    assert_true(match_status(match).unranked);
    assert_null(match_continue_options(match));
}

TEST(the_new_weapons_work_on_a_rival) {
    start_bare(2, "mode=duel");
    state->drop_left = 100000;
    battle_give(battle(), 0, PICKUP_FORTIFY);
    assert_true(one->shield_left > 0);
    battle_give(battle(), 0, PICKUP_FREEZE);
    battle_give(battle(), 0, PICKUP_BOMB);
    hold(70, 0, HELD_LEFT);
    assert_int_equal(two->lives_lost, 1);
    hold(300, 0, 0);
    state->mines[state->mine_count++] = (struct mine){box_resized(two->box, MINE_SIDE), .owner = 0};
    hold(60, 0, 0);
    assert_int_equal(two->lives_lost, 2);
}

TEST(air_raids_end_a_duel_in_which_nobody_moves) {
    start((struct match_setup){.players = 2, .seed = 1}, "mode=duel");
    hold(150 * TICKS_PER_SECOND, 0, 0);
    assert_true(match_status(match).over);
}

TEST(a_flag_is_taken_dropped_returned_and_captured) {
    start_bare(2, "mode=flag");
    state->drop_left = 100000;
    two->box = square_at(300, 100, 40);
    for (int trip = 0; trip < 2; trip++) {
        one->box = square_at(475, 475, 40);
        one->shield_left = 0;
        hold(1, 0, 0);
        assert_true(state->flags[1].carried);
        assert_int_equal(battle_player_speed(state, content->tuning, 0), 91);
        if (trip == 0) {
            battle_hit_player(battle(), 0);
            hold(content->tuning->flag_return_ticks + 20, 0, 0);
            assert_int_equal(counted[BATTLE_FLAG_DROPPED] + counted[BATTLE_FLAG_RETURNED], 2);
        }
    }
    one->box = square_at(5, 5, 40);
    hold(1, 0, 0);
    assert_int_equal(match_status(match).winner, 1);
}

RUN_TESTS(T(button_2_holds_the_turret_while_the_tank_drives),
          T(a_tank_slides_round_a_corner_into_a_gap_of_its_own_width),
          T(a_shell_breaks_wood_and_only_the_largest_gun_breaks_iron),
          T(water_stops_tanks_but_not_shells_or_skimmers),
          T(a_tank_slides_on_ice_and_stops_dead_elsewhere),
          T(brush_hides_a_tank_from_a_gunner_until_it_fires), T(barrels_chain_and_hurt_both_sides),
          T(a_wave_restocks_the_barrels_except_beside_a_tank),
          T(each_enemy_takes_the_hits_that_its_introduction_says),
          T(a_sapper_drills_to_the_base_and_blows_itself_up),
          T(a_mortar_hits_a_tank_that_stays_behind_iron),
          T(the_base_wrecks_its_attacker_twice_and_falls_to_the_third),
          T(players_cannot_hurt_the_base_its_wall_or_each_other), T(the_six_old_power_ups_work),
          T(freeze_stops_every_enemy_for_six_seconds_and_a_bomb_wrecks_them),
          T(fortify_mends_the_base_and_walls_it_in_iron_for_a_while),
          T(mines_drop_with_no_button_and_spare_their_owner),
          T(close_kills_medals_and_chains_raise_the_score), T(the_fourth_hit_ends_a_duel),
          T(the_new_weapons_work_on_a_rival), T(air_raids_end_a_duel_in_which_nobody_moves),
          T(a_flag_is_taken_dropped_returned_and_captured))
