#include "state_hash.h"

#include <math.h>
#include <string.h>

#include "struct_fields.h"
#include "support/matches.h"

enum {
    // The fields are changed once in each stretch of this many ticks.
    STRETCH_TICKS = 211,
    BOT_STRETCHES = 50,
    RANDOM_STRETCHES = 12,
    // Each stretch changes the first element of a long array, and one in this many of the others.
    ELEMENT_STRIDE = 8,
};

// Every match keeps these beside its game's state.
static const struct unhashed unhashed_progress[] = {
    {"progress.tick", NO_EFFECT_ON_PLAY, "It only labels events and state lines."},
    {"progress.closing", AFFECTS_PLAY, "It decides when the second player's turn begins."},
    {"progress.players", NO_EFFECT_ON_PLAY, "It only tells the view that a friend has joined."},
    {0},
};

// This is what changing the fields of one name has shown so far.
struct finding {
    bool hashed, unhashed, affects_play;
};

struct change {
    struct field field;
    bool in_progress; // The field is the match's own, and not part of the game's state.
    bool large;
    struct finding *finding;
};

// A stretch is some ticks of a match as it really went.
struct stretch {
    void *start;
    struct controls controls[STRETCH_TICKS][MAX_PLAYERS];
    uint64_t outcomes[STRETCH_TICKS];
};

static GTree *findings;

static void change_integer(void *memory, size_t size, bool large) {
    // Both of the processors that Marquee runs on put the low byte first.
    uint64_t value = 0;
    memcpy(&value, memory, size);
    uint64_t top_bit = UINT64_C(1) << (8 * size - 1);
    // A step towards zero keeps a count within its array.
    value = large ? value ^ top_bit : value == 0 || value & top_bit ? value + 1 : value - 1;
    memcpy(memory, &value, size);
}

static void *place_of(const struct change *change, struct match *match) {
    char *memory = change->in_progress ? (char *)&match->progress : matches_state(match);
    return memory + change->field.offset;
}

static void apply(const struct change *change, struct match *match) {
    void *place = place_of(change, match);
    if (!change->field.is_real) {
        change_integer(place, change->field.size, change->large);
    } else if (change->field.size == sizeof(double)) {
        double *real = place;
        *real = change->large ? *real + 37.5 : nextafter(*real, INFINITY);
    } else {
        float *real = place;
        *real = change->large ? *real + 37.5F : nextafterf(*real, INFINITY);
    }
}

// A small change shows a hash that drops low bits. A large one shows a hash that drops high bits,
// and makes a real number's effect on play visible.
static void add_changes(GArray *changes, GArray *fields, bool in_progress) {
    for (guint i = 0; i < fields->len; i++) {
        struct change change = {g_array_index(fields, struct field, i), in_progress};
        char *name = g_strconcat(in_progress ? "progress." : "", change.field.name, NULL);
        change.finding = g_tree_lookup(findings, name);
        if (!change.finding) {
            change.finding = g_new0(struct finding, 1);
            g_tree_insert(findings, g_strdup(name), change.finding);
        }
        g_free(name);
        g_array_append_val(changes, change);
        change.large = true;
        if (change.field.is_real || change.field.size == sizeof(uint64_t)) {
            g_array_append_val(changes, change);
        }
    }
    g_array_unref(fields);
}

static GArray *list_changes(const struct game_options *options) {
    g_autofree char *folder = g_strconcat("games/", options->game->id, NULL);
    size_t state_size = game_rule_set(options)->rules->state_size;
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(struct change));
    add_changes(changes, struct_fields(folder, "*_state", state_size), false);
    add_changes(changes, struct_fields("engine", "match_progress", sizeof(struct match_progress)),
                true);
    return changes;
}

// Plays one tick, and returns a hash of all that counts as play.
static uint64_t step(struct match *match, const struct controls controls[MAX_PLAYERS]) {
    struct events events;
    match_step(match, controls, &events);
    struct game_status status = match_status(match);
    struct hash outcome = {match_hash(match)};
    HASH_INTS(&outcome, status.over, status.winner, status.unranked);
    for (int player = 0; player < match->setup.players; player++) {
        hash_int(&outcome, status.scores[player]);
    }
    return outcome.value;
}

static bool plays_differently(struct match *match, const struct stretch *stretch,
                              struct change **changes, guint count) {
    match_load(match, stretch->start);
    for (guint i = 0; i < count; i++) {
        apply(changes[i], match);
    }
    for (int tick = 0; tick < STRETCH_TICKS; tick++) {
        if (step(match, stretch->controls[tick]) != stretch->outcomes[tick]) {
            return true;
        }
    }
    return false;
}

// Makes the changes together. If play differs, this halves them until it has found the causes.
// NOLINTNEXTLINE(misc-no-recursion): Each call has half as many changes.
static void find_effects(struct match *match, const struct stretch *stretch,
                         struct change **changes, guint count) {
    if (count == 0 || !plays_differently(match, stretch, changes, count)) {
        return;
    }
    guint half = count / 2;
    bool in_halves = half > 0 && (plays_differently(match, stretch, changes, half) ||
                                  plays_differently(match, stretch, changes + half, count - half));
    if (in_halves) {
        find_effects(match, stretch, changes, half);
        find_effects(match, stretch, changes + half, count - half);
    }
    for (guint i = 0; !in_halves && i < count; i++) {
        changes[i]->finding->affects_play = true;
    }
}

// Returns whether the change alters the match's hash, and leaves the match as it was.
static bool changes_hash(const struct change *change, struct match *match, uint64_t hash) {
    void *place = place_of(change, match);
    uint64_t original;
    memcpy(&original, place, change->field.size);
    apply(change, match);
    bool changed = match_hash(match) != hash;
    memcpy(place, &original, change->field.size);
    return changed;
}

// Some fields are in use for only a few ticks at a time, which the start of a stretch would miss.
static void try_fields_never_hashed(struct match *match, GArray *changes) {
    const uint64_t hash = match_hash(match);
    for (guint i = 0; i < changes->len; i++) {
        const struct change *change = &g_array_index(changes, struct change, i);
        if (change->field.element == 0 && !change->finding->hashed) {
            change->finding->hashed = changes_hash(change, match, hash);
        }
    }
}

static void try_changes(struct match *match, const struct stretch *stretch, GArray *changes,
                        int round) {
    g_autoptr(GPtrArray) unhashed = g_ptr_array_new();
    match_load(match, stretch->start);
    const uint64_t hash = match_hash(match);
    for (guint i = 0; i < changes->len; i++) {
        struct change *change = &g_array_index(changes, struct change, i);
        if (change->field.element > 0 && (change->field.element + round) % ELEMENT_STRIDE != 0) {
            continue;
        }
        bool is_hashed = changes_hash(change, match, hash);
        change->finding->hashed |= is_hashed;
        change->finding->unhashed |= !is_hashed;
        if (!is_hashed && !change->finding->affects_play) {
            g_ptr_array_add(unhashed, change);
        }
    }
    find_effects(match, stretch, (struct change **)unhashed->pdata, unhashed->len);
}

static void play_and_change(struct match_setup setup, GArray *changes, int stretches) {
    struct match *real = matches_create(setup);
    struct match *changed = matches_create(setup);
    g_autofree struct stretch *stretch = g_new(struct stretch, 1);
    g_autofree void *start = stretch->start = g_malloc(match_snapshot_size(real));
    struct rng rng = rng_seeded(setup.seed, 'f');
    struct controls controls[MAX_PLAYERS] = {0};
    for (int round = 0; round < stretches && !match_finished(real); round++) {
        match_save(real, start);
        for (int tick = 0; tick < STRETCH_TICKS; tick++) {
            matches_random_controls(&rng, &controls[0]);
            matches_random_controls(&rng, &controls[1]);
            match_play_bots(real, controls);
            memcpy(stretch->controls[tick], controls, sizeof(controls));
            stretch->outcomes[tick] = step(real, controls);
            if (!setup.computer[0] && tick % 4 == 0) {
                try_fields_never_hashed(real, changes);
            }
        }
        try_changes(changed, stretch, changes, round);
    }
    match_destroy(real);
    match_destroy(changed);
}

static void check_mode(struct match_setup setup) {
    g_autoptr(GArray) changes = list_changes(setup.options);
    play_and_change(setup, changes, RANDOM_STRETCHES);
    setup.computer[0] = setup.computer[1] = true;
    play_and_change(setup, changes, BOT_STRETCHES);
}

static const struct unhashed *find_row(const struct unhashed *rows, const char *name) {
    while (rows->pattern && !g_pattern_match_simple(rows->pattern, name)) {
        rows++;
    }
    return rows->pattern ? rows : NULL;
}

// Returns what is wrong with how the field is listed, or NULL.
static const char *fault_of(const struct finding *finding, const struct unhashed *row) {
    if (finding->affects_play && (!row || row->kind != AFFECTS_PLAY)) {
        return "affects play, but changing it does not change the hash";
    }
    if (!row) {
        return finding->unhashed ? "does not always change the hash, and is not listed" : NULL;
    }
    if (row->kind == SOMETIMES_UNUSED && !finding->hashed) {
        return "is listed as sometimes unused, but is never hashed";
    }
    return row->kind == NO_EFFECT_ON_PLAY && finding->hashed ? "is hashed, but is listed as never"
                                                             : NULL;
}

static int report_faults(const struct unhashed *rows) {
    int faults = 0;
    g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
    for (GTreeNode *node = g_tree_node_first(findings); node; node = g_tree_node_next(node)) {
        const char *name = g_tree_node_key(node);
        const struct finding *finding = g_tree_node_value(node);
        const struct unhashed *row = find_row(unhashed_progress, name);
        row = row ? row : find_row(rows, name);
        const char *fault = fault_of(finding, row);
        if (fault) {
            print_error("%s %s\n", name, fault);
            faults++;
        }
        if (row && (row->kind == AFFECTS_PLAY ? finding->affects_play : finding->unhashed)) {
            g_hash_table_add(needed, (void *)row);
        }
    }
    for (const struct unhashed *row = rows; row->pattern; row++) {
        assert_true(row->reason && row->reason[0]);
        if (!g_hash_table_contains(needed, row)) {
            print_error("%s is listed, but no field of that name needs it\n", row->pattern);
            faults++;
        }
    }
    return faults;
}

static int compare_names(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    return strcmp(a, b);
}

void check_state_hash(const char *game_id, const struct unhashed *unhashed) {
    const struct game *game = game_find(games, game_id);
    assert_non_null(game);
    findings = g_tree_new_full(compare_names, NULL, g_free, g_free);
    matches_for_each_mode(game, check_mode);
    int faults = report_faults(unhashed);
    g_clear_pointer(&findings, g_tree_unref);
    if (faults > 0) {
        fail_msg("the hash and the list in tests/games/%s/test_state.c disagree", game_id);
    }
}
