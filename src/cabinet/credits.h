// This is where a coin becomes a credit, and where credits are spent. All games share the credits,
// and the store keeps them.
#pragma once

#include "cabinet/machine/host.h"
#include "config/settings.h"
#include "store/books/books.h"

enum {
    COIN_TICKS = 2 * TICKS_PER_SECOND,
};

// It starts as {0}, apart from the first three fields.
struct credits {
    struct store *store;
    const struct cabinet_settings *prices;
    const struct host *host;    // Its clock dates the books.
    int reserved;               // The credits that credits_reserve has set aside.
    struct receipt receipt;     // This is the last purchase.
    int paid;                   // The credits that the last purchase took.
    int shown, shown_odd_coins; // The counts as they were when they were last on the disk.
    int refused_ticks;          // This counts down after someone was short of credits.
    int coin_ticks;             // This counts down after a coin, until it is spent.
};

// Call this at power-on, and whenever the store has read something new from the disk. It gives back
// credits that were still reserved when the power went.
void credits_recover(struct credits *credits);

// Lets one tick pass.
void credits_step(struct credits *credits);

bool credits_are_free(const struct credits *credits);
int credits_count(const struct credits *credits);
// Returns the number of coins that have not yet bought anything.
int credits_odd_coins(const struct credits *credits);

// Returns true if there are so many credits that the coin slot should be shut. A coin that comes
// all the same still counts.
bool credits_are_full(const struct credits *credits);

// Gives a credit as a refund. It is counted apart from the takings.
void credits_add_service_credit(struct credits *credits);

// Clears the credits and every other count but the books and what the coin meter is owed, and
// starts a new period.
void credits_factory_reset(struct credits *credits);

// Counts a coin, and adds the credits that it buys, if it completes the price.
void credits_add_coin(struct credits *credits);

// Turns odd coins into as many credits as they pay for. There can be enough without a new coin,
// when the store has merged the coins on the disk with those in memory.
void credits_convert_odd_coins(struct credits *credits);

// Returns true if play is free or there are this many credits.
bool credits_can_pay(const struct credits *credits, int count);
// Returns the same as credits_can_pay. If that is false, the footer asks for a coin for a while.
bool credits_request(struct credits *credits, int count);

// Takes this many credits, and any that are reserved. In free play it takes none, and gives the
// reserved ones back. Either way it books the purchase, and gives the game the coins that paid.
void credits_spend(struct credits *credits, int count, const char *game_id, enum purchase purchase);

// Undoes the last credits_spend, for a game that failed through no fault of the player's. Its
// credits come back, and its play and the time booked since leave the books. A second call does
// nothing.
void credits_refund(struct credits *credits);

// Books time that has been played.
void credits_book_time(struct credits *credits, const char *game_id, int seconds);

// Takes back a credit that was spent on a match that was cut short, and sets it aside for the next
// match. It is not in the count, so nobody else can use it, but it is saved.
void credits_reserve(struct credits *credits);

// Adds the reserved credits to the count, because their match will not be played.
void credits_release(struct credits *credits);

// Updates the counts that the footer shows once the store has saved the counts, so that a coin that
// is on the screen cannot be lost in a power cut.
void credits_show_saved(struct credits *credits);

// Returns "PRESS START" or "INSERT COIN", in English, for a player who could join a match.
const char *credits_join_prompt(const struct credits *credits);

// Returns the owner's price if that player has to pay it first, or else NULL.
const char *credits_join_price(const struct credits *credits);

// Returns what the footer says about the credits. The caller frees it.
char *credits_label(const struct credits *credits);
