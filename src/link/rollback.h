// Plays one match whose other player is across a network. It keeps the match twice. The confirmed
// one is stepped only with both players' real controls, so it gives the hashes, the replay and the
// result. The shown one runs ahead on a prediction of the other's controls, and when that proves
// wrong it is copied from the confirmed one and stepped forward again.
#pragma once

#include "engine/match_view.h"
#include "engine/replay/replay.h"
#include "link/controls_packet.h"

enum {
    // The shown match waits once it is this many ticks ahead of the other player's controls.
    PREDICTION_LIMIT = 12,
    DELAY_LIMIT = 10,
    CHECKPOINT_TICKS = TICKS_PER_SECOND / 2,
    ROLLBACK_HISTORY = 64,
    CHECKPOINT_HISTORY = 4,
};

struct rollback_setup {
    struct match_setup match;
    int player;     // This is the player at this end.
    int delay;      // A press takes effect so many ticks later, which makes rollbacks shallower.
    int tick_limit; // The match ends here, if it has not ended before.
};

// Is told of each tick of the confirmed match. `before` is the status that the controls met.
struct rollback_listener {
    void (*on_confirmed)(void *data, const struct game_status *before,
                         const struct controls controls[MAX_PLAYERS], const struct events *events);
    void *data;
};

// The owner may set `view` and `listener`, and may read the rest.
struct rollback {
    struct match_view *view; // This is a view of `shown`, or NULL.
    struct rollback_listener listener;

    int player, tick_limit;
    struct match *shown, *confirmed;
    struct replay *replay; // This records the confirmed match.
    void *snapshot;

    // These rings are indexed by tick. `known` is the number of ticks that each player has given.
    struct controls controls[MAX_PLAYERS][ROLLBACK_HISTORY], predicted[ROLLBACK_HISTORY];
    int known[MAX_PLAYERS];
    int acknowledged; // The other end has this many ticks of this end's controls.
    int first_wrong;  // This is the first tick that was predicted wrongly, or -1.

    struct checkpoint latest, recent[CHECKPOINT_HISTORY], theirs;
    int agreed_tick; // Both ends had the same hash at this tick.
    bool has_desynced;
    bool has_agreed_end; // Both ends have finished, at the same tick and with the same hash.

    int rollbacks, deepest;
};

// Returns NULL, with problems added, if the match cannot be made.
struct rollback *rollback_create(const struct rollback_setup *setup, struct problems *problems);
void rollback_destroy(struct rollback *rollback);

// Takes the other player's controls and hash. Packets may be repeated or out of order.
void rollback_receive(struct rollback *rollback, const struct controls_packet *packet);

// Confirms the ticks for which both players' controls are known, corrects the shown match, and
// compares the hashes. Call it once a frame, after the packets have been received.
void rollback_correct(struct rollback *rollback);

// Returns false if the shown match has to wait for the other end.
bool rollback_can_step(const struct rollback *rollback);

// Plays one tick of the shown match, and of its view, with this end's controls.
void rollback_step(struct rollback *rollback, struct controls controls);

// Fills in all of the packet but its `frame` and `lead`.
void rollback_fill_packet(const struct rollback *rollback, struct controls_packet *packet);

// After an agreed end, makes the shown match and the replay one ordinary match again, so that the
// closing animation can go on without the other end. The caller then owns and frees both.
void rollback_hand_over(struct rollback *rollback, struct match **match, struct replay **replay);
