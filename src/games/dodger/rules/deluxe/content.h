// Defines what a deluxe match is played by: the figures of its version, and its waves. Lengths are
// in the field's units, speeds in units a tick, and times in ticks.
#pragma once

#include "base/geometry.h"
#include "games/dodger/rules/deluxe/kinds.h"

enum {
    DELUXE_WAVES = 10,
    SEND_LIMIT = 8,
    PHASE_LIMIT = 3,
    ATTACK_LIMIT = 8,
    WAVE_TEXT_SIZE = 96,
};

struct enemy_tuning {
    double radius, speed;
    int points, shards;
};

struct deluxe_tuning {
    int lives;
    double radius, speed;
    // A trackball or finger may outrun `speed`, up to `flick_speed`, by this distance in all. Going
    // slower earns the distance back, so no device is faster than another for long.
    double flick_speed, flick_distance;
    int invulnerable_ticks;

    struct enemy_tuning enemies[ENEMY_KINDS];

    double gate_width, gold_width, gate_end_radius;
    double blast_reach, gold_reach, nova_reach, hit_reach;
    double close_reach; // A gate that is flown with an enemy this near is a close call.
    int herd_step;      // A blast's points per enemy go up each time it has burst this many.
    int pickup_herd;    // A blast that bursts this many leaves a pick-up.
    int shield_ticks, slow_ticks;

    int shard_ticks;
    double magnet_reach;
    int nova_shards; // This many shards charge the nova.

    double beam_join;  // The beam lights when the players come this near each other.
    double beam_reach; // It snaps when they are further apart than this.
    int beam_ticks, beam_rest_ticks;
    double crowd_for_two, pace_for_two; // Two players meet more enemies, and faster ones.

    // A blast that reaches a boss takes this much health, and each burst enemy takes 1.
    int blast_damage;
};

// A send is a group of enemies that comes again and again, and grows evenly.
struct send {
    enum enemy_kind kind;
    enum pattern pattern;
    int from, until, every;
    int first_count, last_count;
};

struct attack {
    enum attack_kind kind;
    int count; // This is the number of bolts, rings, arms, enemies or seconds.
    int rest;  // The boss waits this long afterwards.
};

struct boss_phase {
    struct attack attacks[ATTACK_LIMIT];
    int attack_count;
};

struct deluxe_wave {
    char title[WAVE_TEXT_SIZE], hint[WAVE_TEXT_SIZE];
    enum enemy_kind enemy; // This is the wave's own enemy, which also gives it its colour.
    int ticks;             // In a boss's wave, this is the time for which enemies score.
    struct vec wind;
    int gates;
    double pace; // This multiplies the enemies' speeds.
    bool gives_life;
    struct send sends[SEND_LIMIT];
    int send_count;

    enum twist twist;
    int twist_at; // This is 0 in a wave with no twist.
    char twist_hint[WAVE_TEXT_SIZE];

    enum boss_kind boss;
    int boss_health; // This is 0 in a wave with no boss.
    struct boss_phase phases[PHASE_LIMIT];
    int phase_count;
};

struct deluxe_content {
    struct deluxe_tuning tuning;
    struct deluxe_wave waves[DELUXE_WAVES];
    // The options set these.
    int first_wave;
    double pointer_speed;
    double crowd, pace; // They multiply the number of enemies and their speed.
};
