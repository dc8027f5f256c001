// The store holds everything that the cabinet keeps: scores with their replays, credits,
// bookkeeping, settings and learned controls. The store is read into memory once, and a thread
// saves each change. Whatever is wrong with the disk, the store works in memory, and it merges that
// with the disk when it can.
//
// A cabinet calls store_poll at the start of each tick and store_commit at the end.
#pragma once

#include "store/contents.h"
#include "store/status.h"

struct store;

// Always returns a store; store_status says what is wrong with it, if anything. With a NULL folder
// nothing is kept. Without `writing` it is read once, and nothing is created, repaired or migrated.
struct store *store_open(const char *folder, bool writing);

// Reads a store once, as above, and does not even roll back a write that a power cut interrupted.
struct store *store_inspect(const char *folder);

// Makes a last attempt to save, which waits a few seconds for a lock. It logs if changes are lost.
void store_close(struct store *store);

// Returns true if the store has read something new from the disk since the last call, and has
// merged it into memory. The caller then applies the saved settings and mappings again. Pointers to
// scores and values are no longer valid. Ids are, but a score may have dropped out of its top ten.
bool store_poll(struct store *store);

// Sends the changes since the last call to the disk, where they arrive together or not at all.
void store_commit(struct store *store);

// Commits, tries at once to save, and waits. Returns true if everything is on the disk. It is too
// slow for a frame.
bool store_flush(struct store *store);

// Returns true if committed changes are on their way to a store that has been opened for writing.
bool store_is_saving(const struct store *store);

// Returns true while the store cannot be written, or was only to be read and could not be.
bool store_is_failing(const struct store *store);

// Returns true if there is a store on the disk, but neither it nor its good copy could be read.
bool store_is_unread(const struct store *store);

// Returns true if memory may lack what the disk holds, because marquee.db has not been read.
bool store_is_incomplete(const struct store *store);

enum store_status store_status(const struct store *store);

// Returns a sentence for the owner, in English and marked for translation, or NULL for STORE_OK.
const char *store_status_text(enum store_status status);

// Returns all that the store holds, until the next change.
const struct contents *store_contents(const struct store *store);

// Returns a number that differs after every change.
unsigned store_change_count(const struct store *store);

// Values are text, by kind and key. The kinds are in contents.h. store_get returns NULL if there is
// no such value, and setting NULL removes one.
const char *store_get(const struct store *store, const char *kind, const char *key);
void store_set(struct store *store, const char *kind, const char *key, const char *value);

// Returns the keys of one kind, in order. The caller frees them with g_strfreev.
char **store_keys(const struct store *store, const char *kind);

// Removes every value of one kind.
void store_clear(struct store *store, const char *kind);

// A count is a value of KIND_COUNT. It starts at 0, and never falls below that.
int store_count(const struct store *store, const char *key);
void store_add_count(struct store *store, const char *key, int amount);

// Adds to one of a day's figures. store/books/books.h does so together with the total.
void store_add_to_ledger(struct store *store, int day, const char *game, enum figure figure,
                         int amount);

// Returns the random id that tells this cabinet from all others, and makes it on the first call. A
// factory reset keeps it, and no restore changes it. It is NULL if the store has not been read.
const char *store_cabinet_id(struct store *store);

// Adds a value of KIND_LOG after all the others.
void store_append_log(struct store *store, const char *line);

// Returns the scores of every table, including those of older rules, by table and then by rank.
const GPtrArray *store_scores(const struct store *store);

// Fills `top` with the best scores of a table, and returns how many there are.
int store_top_ten(const struct store *store, struct score_table table,
                  const struct score *top[TOP_TEN]);

// Returns the rank, from 1, of one of the store's scores.
int store_rank(const struct store *store, const struct score *score);

// Returns true if so many points would enter the top ten.
bool store_qualifies(const struct store *store, struct score_table table, int points);

// Adds a score that qualifies, which may push the tenth out. Returns its id. `date` may be NULL.
int store_add_score(struct store *store, struct score_table table, int points, const char *name,
                    const char *date, const char *replay);

// Returns NULL if the score has been cleared or pushed out of its top ten.
const struct score *store_find_score(const struct store *store, int id);
// Call this in the tick that adds the score.
void store_set_medals(struct store *store, int id, unsigned medals);
void store_rename_score(struct store *store, int id, const char *name);
// Removes one score with its replay, and those below it move up. An unknown id does nothing.
void store_delete_score(struct store *store, int id);
void store_clear_scores(struct store *store);
// Removes a score because it is old. Unlike a deletion, that is not remembered.
void store_expire_score(struct store *store, int id);
