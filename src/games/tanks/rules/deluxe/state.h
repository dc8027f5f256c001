// Defines the state of a battle, the events that it gives, and how things are added to it.
#pragma once

#include "games/tanks/rules/deluxe/content.h"

enum {
    ENEMY_LIMIT = 8,
    BATTLE_SHELL_LIMIT = 56,
    BLAST_LIMIT = 40,
    PICKUP_LIMIT = 12,
    MINE_LIMIT = 12,
    BOSS_LANES = 2,
    SHELL_SIDE = 8 * UNIT,
    PICKUP_SIDE = 32 * UNIT,
    MINE_SIDE = 16 * UNIT,
    GRADE_LIMIT = 3, // Speed, shells, reloading and the gun can each be raised this many times.
    INTRO_TICKS = 170,
    INTRO_GO_TICKS = 136, // The stage's title gives way to "GO!" here, or sooner at a press.
    ARRIVAL_TICKS = 50,   // A gate flashes for this long before an enemy comes out.
    TRUCE_TICKS = 180,    // A kind of enemy holds its fire for this long when it is first met.
    MINE_ARM_TICKS = 30,  // A new mine is harmless for this long.
    BOSS_DEATH_TICKS = 150,
    FLARE_REACH = 100, // When the base is hit, it wrecks every enemy this near its middle.
};

// An owner is a player or one of these.
enum {
    OWNER_ENEMY = MAX_PLAYERS,
    OWNER_BOSS, // A boss's attacks are meant for the players, and spare the base.
};

// These are the grades of a gun. Each keeps what the one before it does.
enum {
    GUN_TWIN = 1, // Its shells are wider.
    GUN_HEAVY,    // They do double damage.
    GUN_PIERCING, // They break iron.
};

enum battle_phase {
    PHASE_INTRO,
    PHASE_PLAY,
    PHASE_BOSS_ENTRANCE,
    PHASE_CLEARED, // The players have a moment to pick up what is left.
    PHASE_TALLY,
    PHASE_OVER,
};

enum build {
    BUILD_SMALL = -1, // It is harder to hit, and fits narrow gaps.
    BUILD_NORMAL,
    BUILD_HEAVY, // It rams through wood, and survives one hit.
};

struct player {
    struct box box;
    struct cell velocity; // It follows the joystick at once, except on ice.
    int heading, gun_heading;
    unsigned held; // The controls of the last tick.
    bool joined, playing;
    int lives; // The spare ones.
    int wreck_left, shield_left, frozen_left, reload_left, trigger_left;
    int exposed_left; // Brush does not hide a tank that has just fired.
    enum build build;
    int speed_grade, shell_grade, reload_grade, gun;
    int mines, since_mine; // The mines left to lay, and the distance driven since the last.
    int score, next_life_at, chain, chain_left, best_chain, lives_lost, captures;
    // These are for the tally of the stage.
    int kills[ENEMY_KINDS], kill_points[ENEMY_KINDS], stage_chain, base_points, extra_points;
    bool came_late; // The player joined once the stage was won, and so has earned nothing in it.
};

struct enemy {
    bool present;
    enum enemy_kind kind;
    struct box box;
    int heading, health, cargo;

    int age; // It is negative while its gate flashes.
    int aim_left, reload_left, exposed_left;
    int stuck_ticks, detour_left;
    int moved; // How far it drove in the last tick.
};

struct battle_shell {
    struct box box;
    struct cell velocity;
    int heading; // It is NO_HEADING for a shell that flies at a slant.
    int owner, gun;
    int flown; // The distance so far.
};

enum blast_kind {
    BLAST_BARREL,
    BLAST_MORTAR,
    BLAST_BOMB,
    BLAST_SAPPER,
    BLAST_MINE,
};

// A blast is an explosion that is marked on the ground until its fuse has burnt down.
struct blast {
    enum blast_kind kind;
    struct box box; // It reaches the circle that fits in this.
    int fuse_left, age, owner;
};

struct pickup {
    int kind;
    struct box box;
    int ticks_left, age;
};

struct mine {
    struct box box;
    int owner, age;
};

enum boss_action {
    BOSS_PATROLLING,
    BOSS_WARNING,
    BOSS_ATTACKING,
    BOSS_VENTING, // Its core is open, and takes triple damage.
    BOSS_DYING,
};

struct boss {
    enum boss_kind kind; // It is BOSS_NONE unless the boss is on the field.
    struct box box;
    int health; // In hundredths of a shell's damage.
    int phase, attacks_made;
    enum boss_action action;
    int action_ticks;
    enum boss_attack attack;
    int heading;                  // Which way it patrols.
    struct cell aim;              // The direction of its shells, UNIT long.
    struct box lanes[BOSS_LANES]; // Where a charge or a beam will hurt. An unused one is empty.
};

struct battle_flag {
    struct box box;
    bool carried;
    int return_left;
};

struct battle_state {
    struct rng rng;
    enum battle_mode mode;
    enum battle_phase phase;
    int phase_ticks, stage, stage_ticks, hit_stop_left;
    int winner;
    bool cleared;

    struct grid wood, iron, barrels;
    struct grid walls; // All that stops a tank: those three, water and the base.
    int base_health, base_grace_left, fortify_left;

    struct player players[MAX_PLAYERS];
    struct battle_flag flags[MAX_PLAYERS];
    int drop_left; // The time to the next power-up of a duel or a flag match.

    struct enemy enemies[ENEMY_LIMIT];
    int sent, wave_left, gate, freeze_left, raids;
    unsigned met; // This has a bit for each kind of enemy that has arrived so far.
    int truce_left[ENEMY_KINDS];
    struct boss boss;
    bool boss_beaten;
    bool is_for_two; // Player 2 had joined by the time that the stage was won.

    struct battle_shell shells[BATTLE_SHELL_LIMIT];
    struct blast blasts[BLAST_LIMIT];
    struct pickup pickups[PICKUP_LIMIT];
    struct mine mines[MINE_LIMIT];
    int shell_count, blast_count, pickup_count, mine_count;
};

// The comments give an event's `value`, and its `player` where that is not simply a player.
enum battle_event {
    BATTLE_STAGE_BEGAN,
    BATTLE_JOINED,
    BATTLE_FIRED, // The grade of the gun.
    BATTLE_WOOD_BROKE,
    BATTLE_IRON_BROKE,
    BATTLE_SHELL_STOPPED,
    BATTLE_SHELLS_COLLIDED,
    BATTLE_SHIELD_HIT,
    BATTLE_ARMOUR_LOST,
    BATTLE_PLAYER_DESTROYED,
    BATTLE_RESPAWNED,
    BATTLE_GATE_OPENED,
    BATTLE_ENEMY_MET,       // Its kind.
    BATTLE_ENEMY_AIMED,     // Its slot.
    BATTLE_ENEMY_FIRED,     // Its slot.
    BATTLE_ENEMY_HIT,       // Its slot.
    BATTLE_ENEMY_DESTROYED, // Its kind. The player is an owner.
    BATTLE_SCORED,          // The points.
    BATTLE_POINT_BLANK,
    BATTLE_LIFE_EARNED,
    BATTLE_FUSE_LIT, // The kind of blast.
    BATTLE_BLAST,    // The kind of blast.
    BATTLE_AIR_RAID,
    BATTLE_MINE_LAID,
    BATTLE_BARREL_LANDED,
    BATTLE_PICKUP_DROPPED, // Its kind.
    BATTLE_PICKUP_TAKEN,   // Its kind.
    BATTLE_WALL_HIT,       // An enemy has broken some of the wall around the base.
    BATTLE_BASE_HIT,       // The health that is left.
    BATTLE_BOSS_WARNED,    // The attack.
    BATTLE_BOSS_ATTACKED,  // The attack.
    BATTLE_BOSS_VENTED,
    BATTLE_BOSS_HIT, // 1 if its core was open.
    BATTLE_BOSS_ENRAGED,
    BATTLE_BOSS_BEATEN,
    BATTLE_BOSS_EXPLODED,
    BATTLE_STAGE_CLEARED,
    BATTLE_FLAG_TAKEN, // The player of these four is the flag's owner.
    BATTLE_FLAG_DROPPED,
    BATTLE_FLAG_RETURNED,
    BATTLE_FLAG_CAPTURED,
    BATTLE_EVENT_KINDS,
};

// This is what each part of a tick works with.
struct battle {
    struct battle_state *state;
    const struct battle_content *content;
    const struct battle_tuning *tuning;
    const struct battle_stage *stage;
    struct events *events;
};

static inline bool player_on_field(const struct player *player) {
    return player->playing && player->wreck_left == 0;
}

static inline bool enemy_on_field(const struct enemy *enemy) {
    return enemy->present && enemy->age >= 0;
}

static inline bool boss_is_submerged(const struct boss *boss) {
    return boss->attack == ATTACK_DIVE && boss->action == BOSS_ATTACKING;
}

// Returns true if the boss is there to be shot at and driven into.
static inline bool boss_is_solid(const struct boss *boss) {
    return boss->kind != BOSS_NONE && boss->action != BOSS_DYING && !boss_is_submerged(boss);
}

static inline bool is_player(int owner) {
    return owner < MAX_PLAYERS;
}

// Returns true if the shells of one of these owners can hurt the other.
static inline bool owners_are_opposed(const struct battle_state *state, int a, int b) {
    return state->mode == BATTLE_CAMPAIGN ? is_player(a) != is_player(b) : a != b;
}

// A barrel hurts everyone. Any other blast spares the side that set it off.
static inline bool blast_hurts_player(const struct battle_state *state, const struct blast *blast,
                                      int player) {
    return blast->kind == BLAST_BARREL || owners_are_opposed(state, blast->owner, player);
}

static inline struct cell heading_scaled(int heading, int length) {
    return (struct cell){heading_step(heading).x * length, heading_step(heading).y * length};
}

void battle_event(const struct battle *battle, enum battle_event kind, int player, struct box at,
                  int value);

// Returns the percentage of their usual rate at which enemies drive, reload and arrive.
int battle_pace(const struct battle_state *state, const struct battle_content *content);
bool battle_two_are_playing(const struct battle_state *state);
int battle_enemies_present(const struct battle_state *state);
// Returns how many of the stage's enemies are on the field or still to come.
int battle_enemies_left(const struct battle_state *state, const struct battle_stage *stage);
// Returns true if any of the stage's waves has this kind of enemy.
bool battle_stage_sends(const struct battle_stage *stage, enum enemy_kind kind);

// A chain counts kills and medals, and every second one raises the multiplier.
int battle_multiplier(const struct player *player, const struct battle_tuning *tuning);

// This is in the field's units.
int battle_blast_diameter(enum blast_kind kind);

// Returns a shell that leaves the front of `tank`.
struct battle_shell battle_shell_from(struct box tank, int heading, int speed, int owner);

// These do nothing if there is no room for one more.
void battle_add_shell(const struct battle *battle, struct battle_shell shell);
void battle_add_pickup(const struct battle *battle, int kind, struct box at);
// The blast is centred on `at`. Returns false if there was no room.
bool battle_add_blast(const struct battle *battle, enum blast_kind kind, struct box at, int fuse,
                      int owner);

// Returns true if the enemy's attack is a shell lobbed at a player, and not one fired straight.
bool battle_enemy_lobs(const struct enemy *enemy, const struct battle_tuning *tuning);
