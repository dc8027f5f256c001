// The rules of tanks.
#pragma once

#include "engine/rules.h"
#include "games/tanks/rules/grid.h"

enum {
    BASE_CELLS = 5,    // each way, in two opposite corners; the largest tank fills one
    PASSAGE_CELLS = 3, // the narrowest way between the bases that a map may have
    MAP_NAME_SIZE = 96,
    SHELL_LIMIT = 16, // more than two tanks can have in the air
    POWERUP_SIDE = 15 * UNIT,
    FLAG_SIDE = 16 * UNIT,
    STAGE_COUNT = 10,
    STAGE_BREAK_TICKS = 240, // from a stage's last hit to the next map
    STAGE_READY_TICKS = 90,  // and from there to play
    ROUTE_LIMIT = 24,
    NO_HEADING = -1,
    NOBODY = -1,
};

enum power {
    POWER_GROW,
    POWER_SHRINK,
    POWER_LIFE,
    POWER_SPEED,
    POWER_SHELL,
    POWER_RELOAD,
    POWER_KINDS,
};

// "T+", "T-" and so on.
extern const char *const tanks_power_marks[POWER_KINDS];

// A rule set. Classic and arcade differ only by these figures. Speeds are field units a second.
struct tanks_rules {
    struct cell starts[MAX_PLAYERS]; // top-left corners
    bool keeps_centre;               // as its side changes; otherwise its top-left corner
    int side, side_step, least_side, top_side;
    int speed, speed_step, top_speed;
    int shell_speeds[3];
    int reload_ticks, reload_step, least_reload_ticks;
    int trigger_ticks; // how long a press of fire waits for the gun to be ready
    int lives, top_lives;
    int powerup_ticks;
    int powerup_draws; // it lands on the fairest of this many random places
    int corner_assist; // how far a tank slides sideways to get round a corner
    bool wide_blast;   // a shell breaks wood as wide as its tank, and not just one cell
    int ramming_side;  // from this side on a tank drives through wood; 0 for never
    int hit_stop_ticks, wreck_ticks, shield_ticks;
    int carrier_percent, flag_return_ticks;
    bool has_campaign, has_flags, shuffles_maps;
};

extern const struct tanks_rules tanks_classic, tanks_arcade;

struct tanks_map {
    char name[MAP_NAME_SIZE];
    bool owners;
    struct grid wood, iron;
    // By a tank's span in cells: the places from which iron does not cut it off from either base.
    struct grid roam[BASE_CELLS + 1];
    int top_span; // the largest that can get from base to base
};

// One battle of the campaign.
struct stage {
    const char *map;
    enum skill skill;
    int lives;
    int powers[POWER_KINDS]; // how many of each the computer starts with
};

extern const struct stage tanks_stages[STAGE_COUNT];

enum tanks_mode {
    MODE_AUTO, // the campaign for one player, where the rules have one; otherwise a duel
    MODE_DUEL,
    MODE_FLAG,
};

struct tanks_content {
    const struct tanks_rules *rules;
    enum tanks_mode mode;
    enum skill difficulty;
    int first_stage, flags_to_win;
    // The stages' maps, of which a duel draws one; or only the map that was asked for.
    const struct tanks_map *maps[STAGE_COUNT];
    int map_count;
};

struct tank {
    struct box box;
    int heading;
    int due_side; // it grows to this as soon as it has room
    int speed, shell_grade, reload_ticks;
    int lives, hits, captures;
    int trigger_left, reload_left, wreck_left, shield_left;
    bool out, moving, held_fire;
    int pressed_at[HEADINGS]; // 0 for a direction that is not held; the latest press is highest
};

struct shell {
    struct box box;
    int owner, heading, speed;
    int blast; // the side of the tank that fired it
    int age, serial;
};

struct powerup {
    bool present;
    enum power kind;
    struct box box;
    int serial;
};

struct flag {
    struct box box;
    bool carried;    // by the other player
    int return_left; // while it lies where it was dropped
};

// What a computer player remembers.
struct driver {
    bool started;
    uint64_t habits; // settles which shells it notices and which power-ups it wants
    struct cell route[ROUTE_LIMIT];
    int route_length, route_next, plan_left;
    int swerve_heading, swerve_left;
    int aim_left, rest_left;
    struct cell was_at;
    int still_ticks;
};

struct tanks_state {
    struct rng rng;
    int players, tick;
    bool campaign, flag_mode;
    int map; // among the content's
    struct grid wood, walls;
    struct tank tanks[MAX_PLAYERS];
    struct shell shells[SHELL_LIMIT];
    int shell_count, shells_fired;
    struct powerup powerup;
    int powerup_left;
    struct flag flags[MAX_PLAYERS];
    int stop_left; // while it runs, nothing moves
    int winner;

    // For one player.
    struct driver computer;
    struct rng computer_rng;
    enum skill skill;
    int stage, stage_ticks, break_left, score;
    int clear_bonus, time_bonus, unhurt_bonus; // of the stage just won
};

// `value` is the points in the campaign, unless it says otherwise.
enum tanks_event {
    TANKS_FIRED,
    TANKS_WOOD_BROKE,
    TANKS_SHELL_STOPPED, // by iron or the edge; `value` is its heading
    TANKS_SHELLS_MET,
    TANKS_SHIELD_HELD,
    TANKS_HIT, // `player` is the victim
    TANKS_RESPAWNED,
    TANKS_POWERUP_CAME,
    TANKS_POWERUP_TAKEN, // `value` is its kind
    TANKS_FLAG_TAKEN,    // for flags, `player` is the flag's owner
    TANKS_FLAG_DROPPED,
    TANKS_FLAG_RETURNED,
    TANKS_FLAG_CAPTURED,
    TANKS_STAGE_CLEARED,
    TANKS_STAGE_BEGAN,
};

// What every part of one tick works on.
struct battle {
    struct tanks_state *state;
    const struct tanks_content *content;
    const struct tanks_rules *rules;
    struct events *events;
};

extern const struct game_rules tanks_game_rules;

static inline const struct tanks_map *tanks_map_of(const struct tanks_state *state,
                                                   const struct tanks_content *content) {
    return content->maps[state->map];
}

static inline bool tank_on_field(const struct tank *tank) {
    return !tank->out && tank->wreck_left == 0;
}

static inline bool tank_rams(const struct tank *tank, const struct tanks_rules *rules) {
    return rules->ramming_side > 0 && tank->box.width >= rules->ramming_side;
}

// A speed in field units a second, as the distance of one tick.
static inline int distance_a_tick(int speed) {
    return speed * UNIT / TICKS_PER_SECOND;
}

static inline struct box tanks_base(int player) {
    int corner = player * (GRID - BASE_CELLS) * CELL;
    return (struct box){corner, corner, BASE_CELLS * CELL, BASE_CELLS * CELL};
}

static inline void battle_report(const struct battle *battle, enum tanks_event kind, int player,
                                 struct box where, int value) {
    events_add(battle->events,
               (struct event){(int)kind, player, box_centre(where), .value = value});
}

// rules.c: lays out the state's map afresh, with both tanks at their starts.
void tanks_set_field(const struct battle *battle);
// A tank as it is before any power-up.
struct tank tanks_new_tank(const struct tanks_rules *rules);

// rules_driving.c
void tanks_note_presses(struct tank *tank, const struct tanks_rules *rules, unsigned held);
void tanks_drive(const struct battle *battle, int player);
// The distance that it drives in a tick.
int tanks_pace(const struct tanks_state *state, const struct tanks_rules *rules, int player);
// How far, up to `limit`, a tank at `from` could drive before a wall or the other tank stops it.
int tanks_room(const struct tanks_state *state, int player, struct box from, int heading,
               int limit);

// rules_placing.c: works out `roam` and `top_span` from the iron.
void tanks_survey_map(struct tanks_map *map);
void tanks_send_to_start(const struct battle *battle, int player);
void tanks_resize_if_due(const struct battle *battle, int player);

// rules_shells.c: where a shell is as it is fired, just inside the tank's front.
struct box tanks_breech(struct box tank, int heading);
void tanks_pull_trigger(const struct battle *battle, int player, bool held);
// Sets `hit` for each tank that a shell has harmed.
void tanks_fly_shells(const struct battle *battle, bool hit[MAX_PLAYERS]);
void tanks_break_wood(const struct battle *battle, int player, struct box area);

// rules_powerups.c
void tanks_give_power(struct tank *tank, const struct tanks_rules *rules, enum power power);
void tanks_run_powerups(const struct battle *battle);

// rules_flags.c
void tanks_flag_home(struct tanks_state *state, int owner);
void tanks_drop_flag(const struct battle *battle, int carrier);
// The ticks that a wreck waits on top of the usual ones.
int tanks_respawn_delay(const struct tanks_state *state);
void tanks_run_flags(const struct battle *battle);

// rules_campaign.c
enum feat {
    FEAT_PARRY,
    FEAT_POWERUP,
    FEAT_HIT,
};
// Returns the points, which only the first player gets, and only in the campaign.
int tanks_award(struct tanks_state *state, int player, enum feat feat);
void tanks_begin_stage(const struct battle *battle, int stage);
void tanks_clear_stage(const struct battle *battle);
void tanks_run_break(const struct battle *battle, bool hurried);

// rules_audit.c
void tanks_hash(const void *state, struct hash *hash);
void tanks_hash_grid(const struct grid *grid, struct hash *hash);
const char *tanks_check(const void *state, const void *content);
