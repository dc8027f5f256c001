// The contents are all that a store holds in memory: scores, and text values by kind and key. A
// copy is cheap, because it shares the replays. Contents that two threads share are never changed.
#pragma once

#include <glib.h>

#include "store/books/ledger.h"
#include "store/score.h"

// These are the kinds of value, as the database spells them.
#define KIND_COUNT "count"            // Credits and bookkeeping.
#define KIND_FILE_SETTING "file"      // Each setting's last valid value in marquee.ini.
#define KIND_MENU_SETTING "panel"     // Settings that were changed in the service menu.
#define KIND_MAPPING "mapping"        // Presets that the wizard made, by device address.
#define KIND_WIZARD_OFFERED "offered" // Devices for which the wizard has been offered.
#define KIND_ACCESS "access"          // Wrong tries at the PIN, and whether the cabinet is set up.
#define KIND_CABINET "cabinet"        // The cabinet's id, and the dates that the books go by.
#define KIND_LOG "log"                // The last lines of the log.

// No value has this kind. It marks a difference in the ledger.
#define KIND_LEDGER "ledger"

// This key of KIND_CABINET holds the cabinet's id.
#define CABINET_ID "id"
// store/identity.h explains the first two of these. The third lists the marks of deleted scores.
#define CABINET_FINGERPRINT "fingerprint"
#define CABINET_SECRET "secret"
#define CABINET_DELETED_SCORES "deleted_scores"

// These counts are money that has been paid and not yet spent.
#define COUNT_CREDITS "credits"
#define COUNT_ODD_COINS "odd_coins"
#define COUNT_RESERVED_CREDITS "reserved_credits" // These are set aside for a challenge.
#define COUNT_METER_OWED "meter_owed"             // The coin meter has yet to count these coins.
// A date follows this, unless the clock was unset. No game has taken these coins of that day yet.
#define COUNT_UNSPENT_COINS "unspent_coins."

struct contents {
    GTree *values;     // The keys are "KIND KEY".
    GPtrArray *scores; // They are in the order of score_compare.
    GArray *ledger;
};

// Contents are reference counted.
struct contents *contents_create(void);
struct contents *contents_copy(const struct contents *contents);
struct contents *contents_ref(struct contents *contents);
void contents_unref(struct contents *contents);

typedef struct contents contents_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(contents_auto, contents_unref)

// Returns NULL if there is no such value. Setting NULL removes a value.
const char *contents_get(const struct contents *contents, const char *kind, const char *key);
void contents_set(struct contents *contents, const char *kind, const char *key, const char *value);

// Returns the keys of one kind, in order. The caller frees them with g_strfreev.
char **contents_keys(const struct contents *contents, const char *kind);

// A count is a value of KIND_COUNT. It starts at 0, and stays between 0 and INT_MAX / 2.
int contents_count(const struct contents *contents, const char *key);
void contents_set_count(struct contents *contents, const char *key, int64_t count);

// Removes the counts of money that has been paid and not yet spent.
void contents_drop_credits(struct contents *contents);

// Adds a value of KIND_LOG, under a key that sorts after all the others.
void contents_append_log(struct contents *contents, const char *line);

// Fills `top` with the best scores of a table, and returns how many there are.
int contents_top_ten(const struct contents *contents, struct score_table table,
                     const struct score *top[TOP_TEN]);

// Returns the rank, from 1, of one of the contents' own scores.
int contents_rank(const struct contents *contents, const struct score *score);

// Returns true if so many points would enter the top ten.
bool contents_qualifies(const struct contents *contents, struct score_table table, int points);

// Takes over a score that qualifies, and gives it a row. It may push the tenth score out.
void contents_add_score(struct contents *contents, struct score *score);

// Puts the scores back in order, after some were added to the array directly.
void contents_sort_scores(struct contents *contents);

// Returns the score in this row, or NULL.
struct score *contents_find_row(const struct contents *contents, int64_t row);

// Names one value, score or entry of the ledger that differs between two contents.
struct difference {
    char *kind, *key; // Both are NULL for a score.
    int64_t row;      // For KIND_LEDGER this is the day, and `key` is the game.
};

// Returns an array of struct difference. Values of one kind come in the order of their keys, with
// those that `after` lacks first.
GArray *contents_compare(const struct contents *before, const struct contents *after);
