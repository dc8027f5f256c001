// Tells a copy of a store from its original, as when a card is cloned. The copy takes a new id, and
// remembers whose copy it is and which takings it began with. A store that has only been moved
// looks just the same, and nothing is lost by treating it so.
#pragma once

#include "store/store.h"

enum {
    SHORT_ID_LENGTH = 13, // So much of a cabinet's id names it at the venue.
    SECRET_BYTES = 32,
    ANCESTOR_LIMIT = 64,
};

typedef char short_id[SHORT_ID_LENGTH + 1];

// Call this after opening a store, before anything is booked. The fingerprint is text that differs
// for each place where a store can be. Nothing happens if it is NULL or the store is unread.
void identity_check(struct store *store, const char *fingerprint);

// Makes the store that of a new cabinet, which descends from the one that it was.
void identity_renew(struct store *store);

// Raises the session's number, by which the venue tells this run's messages from earlier ones.
void identity_begin_session(struct store *store);

// This is who a store says that its cabinet is.
struct identity {
    short_id id;
    uint8_t secret[SECRET_BYTES]; // It signs messages. Copies of a store keep it.
    int64_t session;
};

// Returns false if identity_check has never succeeded.
bool identity_read(const struct contents *contents, struct identity *identity);

// Returns the short ids of the cabinets that this one was copied from, the nearest first. The
// caller frees them with g_strfreev.
char **identity_ancestors(const struct contents *contents);

// Returns the takings that other cabinets made, and that are now in these books too. The table maps
// a short id to a ledger. The caller releases it.
GHashTable *identity_inherited(const struct contents *contents);

// Notes that a backup's books have been joined to the store's.
void identity_inherit_books(struct store *store, const struct contents *backup);
