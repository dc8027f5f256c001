// Defines a high score, and the top ten that it belongs to.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TOP_TEN = 10,
    REPLAY_DIGEST_LENGTH = 32,
    DELETED_SCORES_LIMIT = 1000, // A store remembers the marks of so many.
};

// Names one top ten. Each version of a rule set has its own, since their scores do not compare.
struct score_table {
    const char *game, *rules;
    int rules_version;
    const char *difficulty;
};

struct score {
    int id;                   // It names the score for as long as the store is open. It is never 0.
    int64_t row;              // This is the score's key in the database, which a merge may change.
    struct score_table table; // Its strings last as long as the program.
    int points;
    unsigned medals; // This has a bit for each of the rule set's medals that was won.
    // These are GRefStrings, so that a copy of the score shares them.
    char *name;
    char *date; // It is YYYY-MM-DD, or NULL if the clock was not set.
    char *replay;
};

bool score_table_equal(struct score_table a, struct score_table b);

// Returns a score that has no id and no row yet. The strings are copied.
struct score *score_create(struct score_table table, int points, const char *name, const char *date,
                           const char *replay);
struct score *score_copy(const struct score *score);
void score_destroy(struct score *score);

void score_rename(struct score *score, const char *name);

// Returns true if both scores record the same result of the same match, whatever their names.
bool score_same_result(const struct score *a, const struct score *b);

// Returns 32 hexadecimal digits that name a replay by its contents. The caller frees them.
char *score_digest_replay(const char *replay, size_t size);

// Returns a short word that names a result wherever it is kept. The caller frees it.
char *score_mark(const char *replay_digest, int points);

// Orders scores by table and then by rank. Of two equal scores, the earlier ranks higher.
int score_compare(const struct score *a, const struct score *b);

// Writes the score's replay into a folder, under a name made of its table and rank. Returns the
// file's path, which the caller frees, or NULL if it cannot be written.
char *score_export_replay(const struct score *score, int rank, const char *folder);
