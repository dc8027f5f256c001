#include "games/tanks/content/deluxe/versions.h"

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

static const struct battle_tuning first_tuning = {
    .lives = 2,
    .max_lives = 5,
    .base_health = 3,
    .speed = 130,
    .speed_step = 15,
    .shell_speed = 360,
    .shell_speed_step = 50,
    .reload_ticks = 28,
    .reload_step = 4,
    .wreck_ticks = 70,
    .shield_ticks = 150,

    .chain_ticks = 170,
    .max_multiplier = 8,
    .point_blank = 70,
    .first_extra_life = 50000,
    .extra_life_step = 100000,
    .medal_points = 300,
    .power_points = 500,
    .base_points = 500,
    .chain_points = 100,
    .top_gun_points = 2000,

    .medal_ticks = SECONDS(5),
    .power_ticks = SECONDS(12),
    .freeze_ticks = SECONDS(6),
    .fortify_ticks = SECONDS(18),
    .mines = 5,

    .pace = {84, 108, 128},
    .pace_step = 3,
    .pace_for_two = 22,
    .plated_step = 5,
    .plated_for_two = 50,
    .extra_enemies_for_two = 2,
    .boss_percent_for_two = 55,

    // The columns are speed, health, points, shell speed, and aiming, reloading and roaming time.
    .enemies =
        {
            [ENEMY_SCOUT] = {100, 1, 100, 250, 26, 60, SECONDS(11)},
            [ENEMY_GUNNER] = {66, 1, 200, 380, 34, 60, SECONDS(16)},
            [ENEMY_ARMOURED] = {44, 4, 400, 280, 30, 70, SECONDS(3)},
            [ENEMY_SAPPER] = {74, 1, 300, 0, 60, 0, 0},
            [ENEMY_SKIMMER] = {92, 2, 300, 280, 28, 60, SECONDS(4)},
            [ENEMY_MORTAR] = {36, 2, 400, 200, 30, 170, SECONDS(20)},
        },

    // The columns are width, height, top, margin, health, speed, points and phases.
    .bosses =
        {
            [BOSS_CRAWLER] = {120,
                              100,
                              46,
                              42,
                              130,
                              70,
                              5000,
                              2,
                              {{ATTACK_VOLLEY, ATTACK_CHARGE, ATTACK_VOLLEY, ATTACK_FAN},
                               {ATTACK_CHARGE, ATTACK_FAN, ATTACK_BARRAGE, ATTACK_VOLLEY}}},
            [BOSS_SNAPPER] =
                {
                    120,
                    110,
                    70,
                    62,
                    175,
                    64,
                    10000,
                    2,
                    {{ATTACK_FAN, ATTACK_DIVE, ATTACK_BARRAGE, ATTACK_VOLLEY},
                     {ATTACK_DIVE, ATTACK_CARPET, ATTACK_RING, ATTACK_BARRAGE}}},
            [BOSS_COLOSSUS] = {160,
                               120,
                               46,
                               42,
                               315,
                               60,
                               20000,
                               3,
                               {{ATTACK_BEAM, ATTACK_VOLLEY, ATTACK_BARRAGE, ATTACK_FAN},
                                {ATTACK_CROSS, ATTACK_FAN, ATTACK_BEAM, ATTACK_CARPET},
                                {ATTACK_CHARGE, ATTACK_CROSS, ATTACK_RING, ATTACK_BEAM}}},
        },

    .duel_lives = 3,
    .duel_drop_ticks = SECONDS(6),
    .duel_freeze_ticks = SECONDS(2),
    .duel_fortify_ticks = SECONDS(6),
    .duel_raid_ticks = SECONDS(60),
    .carrier_percent = 70,
    .flag_return_ticks = SECONDS(10),
    .ticks_per_respawn_delay = SECONDS(20),
    .max_respawn_delay_seconds = 8,
};

const struct battle_version battle_versions[BATTLE_VERSIONS] = {
    {&first_tuning,
     {"outpost", "powder-keg", "iron-canyon", "the-pit", "two-bridges", "tall-grass", "the-island",
      "black-lagoon", "thin-ice", "night-watch", "the-airfield", "the-forge"},
     .arenas = 4},
};
