// A sync test: each tick is played, rewound and played again, and is also played in a second match
// that loaded the first one's snapshot. Anything that a snapshot leaves out makes the three differ.
#include <string.h>

#include "struct_fields.h"
#include "support/matches.h"
#include "support/testing.h"

enum {
    // Practice never ends, and nor do some matches between people who play at random.
    SHORT_MATCH_TICKS = 6000,
    LONG_MATCH_TICKS = 30000,
    // A game with stages is played whole only once, since it lasts so long.
    WHOLE_GAME_TICKS = 120000,
    STAGED_SHARE = 4, // Its other matches are cut to this fraction.
    // A long match is checked for the first ticks of each period, and for all of its ending.
    PERIOD_TICKS = 2000,
    BOSS_PERIOD_TICKS = 1000,
    CHECKED_TICKS = 250,
};

// This is all that one tick produced.
struct result {
    struct controls controls[MAX_PLAYERS];
    struct events events;
    uint64_t hash;
    void *snapshot;
};

static void play_tick(struct match *match, const struct controls given[MAX_PLAYERS],
                      struct result *result) {
    memcpy(result->controls, given, sizeof(result->controls));
    match_play_bots(match, result->controls);
    match_step(match, result->controls, &result->events);
}

static void play_tick_from(struct match *match, const void *snapshot,
                           const struct controls given[MAX_PLAYERS], struct result *result) {
    if (snapshot) {
        match_load(match, snapshot);
    }
    play_tick(match, given, result);
    result->hash = match_hash(match);
    match_save(match, result->snapshot);
}

static bool same_controls(const struct controls *a, const struct controls *b) {
    return a->held == b->held && a->axis_x == b->axis_x && a->axis_y == b->axis_y &&
           a->move_x == b->move_x && a->move_y == b->move_y && a->touching == b->touching &&
           a->touch_x == b->touch_x && a->touch_y == b->touch_y;
}

static bool same_events(const struct events *a, const struct events *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        const struct event *x = &a->list[i];
        const struct event *y = &b->list[i];
        same = x->kind == y->kind && x->player == y->player && x->at.x == y->at.x &&
               x->at.y == y->at.y && x->value == y->value && x->tick == y->tick;
    }
    return same;
}

static void mark_padding(void *memory, const struct game *game, const char *name, size_t size) {
    g_autofree char *folder = g_strconcat("games/", game->id, NULL);
    g_autoptr(GArray) fields = struct_fields(folder, name, size);
    memset(memory, 0xff, size);
    for (guint i = 0; i < fields->len; i++) {
        const struct field *field = &g_array_index(fields, struct field, i);
        memset((char *)memory + field->offset, 0, field->size);
    }
}

// Returns a snapshot in which the padding between fields has all bits set, and all else is 0. C
// lets an assignment put anything in padding, so those bytes are not compared.
static uint8_t *search_for_padding(struct match_setup setup) {
    struct match *match = matches_create(setup);
    uint8_t *padding = g_malloc0(match_snapshot_size(match));
    match_load(match, padding);
    for (int turn = 0; turn < match->turns; turn++) {
        mark_padding(match->states[turn], match->game, "*_state",
                     match->rule_set->rules->state_size);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (match->bots[player].memory) {
            mark_padding(match->bots[player].memory, match->game, "*",
                         match->bot_kinds[player]->memory_size);
        }
    }
    match_save(match, padding);
    match_destroy(match);
    return padding;
}

// The search is slow, and its result depends only on the rule set and the number of players.
static const uint8_t *find_padding(struct match_setup setup) {
    static const struct rule_set *rule_set;
    static uint8_t *paddings[MAX_PLAYERS];
    if (rule_set != game_rule_set(setup.options)) {
        rule_set = game_rule_set(setup.options);
        g_clear_pointer(&paddings[0], g_free);
        g_clear_pointer(&paddings[1], g_free);
    }
    uint8_t **padding = &paddings[setup.players - 1];
    *padding = *padding ? *padding : search_for_padding(setup);
    return *padding;
}

static bool same_bytes(const uint8_t *a, const uint8_t *b, const uint8_t *padding, size_t size) {
    for (size_t i = memcmp(a, b, size) == 0 ? size : 0; i < size; i++) {
        if ((a[i] ^ b[i]) & ~padding[i]) {
            return false;
        }
    }
    return true;
}

static void assert_same(const struct match *match, const uint8_t *padding, const struct result *a,
                        const struct result *b, const char *when) {
    const char *what = NULL;
    if (!same_controls(&a->controls[0], &b->controls[0]) ||
        !same_controls(&a->controls[1], &b->controls[1])) {
        what = "the computer's controls differ";
    } else if (a->hash != b->hash) {
        what = "the hash differs";
    } else if (!same_events(&a->events, &b->events)) {
        what = "the events differ";
    } else if (!same_bytes(a->snapshot, b->snapshot, padding, match_snapshot_size(match))) {
        what = "the saved bytes differ";
    }
    if (what) {
        fail_msg("%s, %s rules, %d players, tick %d: %s %s", match->game->id, match->rule_set->name,
                 match->setup.players, match->progress.tick, what, when);
    }
}

// Returns true if the match has reached its ending.
static bool play_in_sync(struct match_setup setup, int limit) {
    struct match *match = matches_create(setup);
    struct match *other = matches_create(setup);
    size_t size = match_snapshot_size(match);
    g_autofree char *snapshots = g_malloc(3 * size);
    const uint8_t *padding = find_padding(setup);
    void *before = snapshots;
    struct result first = {.snapshot = snapshots + size};
    struct result again = {.snapshot = snapshots + 2 * size};
    struct rng rng = rng_seeded(setup.seed, 'f');
    struct controls given[MAX_PLAYERS] = {0};
    bool is_long = limit > SHORT_MATCH_TICKS;
    limit /= match->rule_set->progress && limit < WHOLE_GAME_TICKS ? STAGED_SHARE : 1;
    for (int tick = 0; tick < limit && !match_finished(match); tick++) {
        matches_random_controls(&rng, &given[0]);
        matches_random_controls(&rng, &given[1]);
        if (!setup.computer[0]) {
            matches_random_joins(match, &rng, given);
        }
        int period = match_game_progress(match).boss ? BOSS_PERIOD_TICKS : PERIOD_TICKS;
        if (is_long && tick % period >= CHECKED_TICKS && match->progress.closing == 0) {
            play_tick(match, given, &first);
            continue;
        }
        match_save(match, before);
        play_tick_from(match, NULL, given, &first);
        play_tick_from(match, before, given, &again);
        assert_same(match, padding, &first, &again, "after a rewind");
        // The other match goes its own way first, as one that guessed the controls wrongly does.
        match_step(other, (struct controls[MAX_PLAYERS]){given[1], given[0]}, &again.events);
        play_tick_from(other, before, given, &again);
        assert_same(match, padding, &first, &again, "in a second match");
    }
    bool cleared = match_game_progress(match).cleared;
    match_destroy(match);
    match_destroy(other);
    return cleared;
}

static void check_random_play(struct match_setup setup) {
    play_in_sync(setup, SHORT_MATCH_TICKS);
}

TEST(every_tick_of_random_play_can_be_rewound) {
    matches_for_each_mode(NULL, check_random_play);
}

static void check_beginners(struct match_setup setup) {
    setup.computer[0] = setup.computer[1] = true;
    setup.skill = SKILL_BEGINNER;
    play_in_sync(setup, SHORT_MATCH_TICKS);
}

TEST(every_tick_of_the_computers_play_can_be_rewound) {
    matches_for_each_mode(NULL, check_beginners);
}

static void check_late_stages(struct match_setup setup) {
    setup.computer[0] = setup.computer[1] = true;
    play_in_sync(setup, LONG_MATCH_TICKS);
}

TEST(late_stages_and_endings_can_be_rewound) {
    matches_for_each_mode(NULL, check_late_stages);
}

// If the bot loses on the way, it has more tries at the last stage.
static void check_whole_game(struct match_setup setup) {
    struct match *last = matches_start_at_stage(setup, 0);
    while (!play_in_sync(setup, WHOLE_GAME_TICKS)) {
        setup.options = last->options;
        assert_in_range(++setup.seed, 1, 20);
    }
    match_destroy(last);
}

TEST(a_game_with_stages_can_be_rewound_up_to_its_last_boss_and_ending) {
    matches_for_each_campaign(check_whole_game);
}

RUN_TESTS(T(every_tick_of_random_play_can_be_rewound),
          T(every_tick_of_the_computers_play_can_be_rewound),
          T(late_stages_and_endings_can_be_rewound),
          T(a_game_with_stages_can_be_rewound_up_to_its_last_boss_and_ending))
