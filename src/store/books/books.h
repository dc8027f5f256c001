// The books are the figures that the owner reads. Each has a total that nothing resets, which is a
// count in the store, and the ledger says on which days it grew. What the ledger does not account
// for is undated: it came while the clock was unset, or under a release that kept only totals.
//
// A coin is booked on the day that it drops. It is given to a game later, when a credit is spent.
#pragma once

#include "store/books/day.h"
#include "store/store.h"

enum purchase {
    PURCHASE_PLAY,
    PURCHASE_CONTINUE,
    PURCHASE_JOIN, // This is booked as a play, but does not begin a game.
};

enum {
    RECEIPT_DAYS = 8,
};

// A receipt says what one purchase has put into the books, so that it can be taken out again. What
// does not fit, because it fell on too many days, stays with the game.
struct receipt {
    const char *game; // It is NULL if there has been no purchase.
    enum purchase purchase;
    int count;
    struct ledger_entry entries[RECEIPT_DAYS];
};

// A coin that `buys_credit` waits for a game to take it. In free play no game ever does.
void books_add_coin(struct store *store, int day, bool buys_credit);
struct receipt books_add_purchase(struct store *store, int day, const char *game,
                                  enum purchase purchase);
// The time goes on the receipt too, if that is the same game's.
void books_add_seconds(struct store *store, int day, const char *game, int seconds,
                       struct receipt *receipt);
void books_add_service_credit(struct store *store);

// Returns the number of coins that are waiting for a game.
int books_unspent_coins(const struct store *store);

// Gives the receipt's game this many of the waiting coins, the oldest first.
void books_give_coins(struct store *store, struct receipt *receipt, int coins);

// Takes a purchase out of the books. Its coins stay in them, and wait for a game again.
void books_cancel(struct store *store, const struct receipt *receipt);

enum span {
    SPAN_EVER,
    SPAN_PERIOD, // This is the time since the period was last reset.
};

struct totals {
    int figures[FIGURE_COUNT];
    int joins;           // This many of the plays joined a game that had begun.
    int service_credits; // Only the whole cabinet has these.
};

// Returns the totals of one game, or of WHOLE_CABINET.
struct totals books_totals(const struct store *store, const char *game, enum span span);

// Returns the seconds that a play or continue lasts on average, or 0 if there has been none.
int books_average_seconds(const struct totals *totals);

// Starts a new period.
void books_reset_period(struct store *store, int day);

// Returns the day on which the period was reset, or NO_DAY if that is unknown or it never was.
int books_period_start(const struct store *store);

// Returns true if the key is that of a count that belongs to the books for good.
bool books_is_total(const char *key);

// Returns the ids of the games that have any total. The caller frees them with g_strfreev.
char **books_games(const struct contents *contents);

// Returns a figure's total that nothing resets. WHOLE_CABINET has only its coins.
int books_total(const struct contents *contents, const char *game, enum figure figure);

// Returns the part of that total that has no day.
int books_undated(const struct contents *contents, const char *game, enum figure figure);

// Joins a backup's books to the store's. Books that have nothing in common add up. If they may
// share a past, because they are one cabinet's or have been joined before, each day's figures and
// the undated ones become the higher of the two. Restoring twice therefore changes nothing more.
void books_restore(struct store *store, const struct contents *backup);

// Notes that the store's books share a past with those of the cabinet that has this id.
void books_note_source(struct store *store, const char *id);
