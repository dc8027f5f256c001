// All that the cabinet keeps: scores with their replays, and small facts. It is read once into
// memory, and each change is written behind the caller's back. It works, in memory alone, whatever
// is wrong with the disk.
#pragma once

#include <glib.h>

#include "store/database.h"

// The kinds of fact.
#define FACT_COUNT "count"     // credits and bookkeeping
#define FACT_FILE "file"       // each setting's last valid value in marquee.ini
#define FACT_PANEL "panel"     // settings changed in the service menu
#define FACT_MAPPING "mapping" // presets from the wizard, by the device's address
#define FACT_LOG "log"         // the last lines of the log
#define FACT_OFFERED "offered" // the devices for which it has been offered

enum {
    TOP_TEN = 10,
};

// Names one top ten.
struct table {
    const char *game, *rules, *difficulty;
};

struct score {
    int id;
    char *game, *rules, *difficulty;
    char *name;
    int points;
    char *date; // YYYY-MM-DD, or NULL if the clock was not set
    char *replay;
};

struct store;

// With a NULL folder it keeps nothing. Without `writing` it makes and repairs nothing.
struct store *store_open(const char *folder, bool writing);

// Waits for the last changes to be written.
void store_close(struct store *store);

// The changes since the last call go to the disk together, or not at all.
void store_commit(struct store *store);

// Whether some of those are still on their way.
bool store_is_saving(const struct store *store);

enum store_trouble store_trouble(const struct store *store);

// For the owner, in English, or NULL if it is fine.
const char *store_trouble_text(enum store_trouble trouble);

// Returns NULL if there is no such fact. A NULL value removes one.
const char *store_fact(const struct store *store, const char *kind, const char *key);
void store_set_fact(struct store *store, const char *kind, const char *key, const char *value);

// In order. Free them with g_strfreev.
char **store_fact_keys(const struct store *store, const char *kind);
void store_clear_facts(struct store *store, const char *kind);

// Facts of the kind FACT_COUNT, which start at 0.
int store_count(const struct store *store, const char *key);
void store_add_count(struct store *store, const char *key, int amount);

// Of every table, in order of table and then of rank. Of equal scores the earlier ranks higher.
const GPtrArray *store_scores(const struct store *store);

struct table store_table_of(const struct score *score);
bool store_is_in_table(const struct score *score, struct table table);

// Returns how many there are.
int store_top_ten(const struct store *store, struct table table, const struct score *top[TOP_TEN]);

// From 1.
int store_rank(const struct store *store, const struct score *score);

bool store_qualifies(const struct store *store, struct table table, int points);

// For a score that qualifies; it may push the tenth out. Returns its id.
int store_add_score(struct store *store, struct table table, int points, const char *name,
                    const char *date, const char *replay);

// Returns NULL if there is no such score any more.
const struct score *store_find_score(const struct store *store, int id);
void store_rename_score(struct store *store, int id, const char *name);
void store_clear_scores(struct store *store);
