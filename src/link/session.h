// A session takes two ends from an invitation to an agreed result. The host invites, chooses the
// match and is player 1. The guest is player 2.
//
//     host                      guest
//     INVITING   -- invite -->  INVITED
//     CHOOSING  <-- accept --   CHOOSING
//               <-- choice --
//     PLAYING    -- start -->   PLAYING
//     FINISHED  <- controls ->  FINISHED
//
// Call session_receive at the start of every tick, and session_send at its end.
#pragma once

#include "link/neighbours.h"
#include "link/pacing.h"
#include "link/rollback.h"

enum session_state {
    SESSION_IDLE,
    SESSION_CONNECTING, // The guest is waiting for an invitation.
    SESSION_INVITING,
    SESSION_INVITED,
    SESSION_CHOOSING,
    SESSION_PLAYING,
    SESSION_FINISHED,
    SESSION_FAILED,
};

enum {
    // An invitation stands for this long.
    INVITATION_TICKS = 20 * TICKS_PER_SECOND,
    // The two clocks are brought together in this many frames, before the match's first tick.
    WARM_UP_FRAMES = TICKS_PER_SECOND,
    // A replay holds no more than this.
    LINK_TICK_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND,
};

// The host chooses these as well as the options.
struct link_terms {
    uint64_t seed;
    int delay, tick_limit;
};

// It starts as {0}, apart from the first group of fields. Its owner may read the others.
struct session {
    struct link_transport *transport;
    const struct collection *collection; // Its settings give the group and the cabinet's name.
    struct neighbours *neighbours;       // Announcements go here, unless it is NULL.

    enum session_state state;
    int state_ticks, silent_ticks;
    enum link_failure failure;
    bool is_host, is_connected;
    bool waits_for_caller; // The host has no address, and invites whoever connects.
    struct link_address other_address;
    char other_name[LINK_NAME_SIZE];

    struct game_options *options;
    int mode; // This is an index into the rule set's modes, or NO_LINK_MODE.
    struct game_options *guest_options;
    bool has_chosen;
    struct link_terms terms;

    struct rollback *rollback; // This is NULL until the match has been made.
    struct pacing pacing;
    bool may_play; // This frame is not one that the pacing skips.
    int stalled_ticks, stall_debt;
};

enum {
    NO_LINK_MODE = 1000, // The options alone say what is played.
};

// Leaves whatever the session is doing, tells the other end why, and makes it idle.
void session_close(struct session *session, enum link_failure reason);

// Ends the session with a failure, and tells the other end.
void session_fail(struct session *session, enum link_failure failure);

// Invites the cabinet at this address, or with NULL whoever connects. The options are copied.
void session_invite(struct session *session, const struct link_address *address,
                    const struct game_options *options, int mode, struct link_terms terms);

// Connects to a host that invites whoever connects.
void session_call(struct session *session, struct link_address address);

// Accepts an invitation. The match ends at `tick_limit`, if that is before the host's.
void session_accept(struct session *session, int tick_limit);

// Gives the options that this end's lobby has ended with. The match starts once both ends have.
void session_choose(struct session *session, const struct game_options *options);

void session_receive(struct session *session);

// Returns true if the match's next tick is due in this frame. Only then call session_play.
bool session_can_play(const struct session *session);
void session_play(struct session *session, struct controls controls);

// Lets a frame pass with the match standing still, as the other end does at the same tick.
void session_hold(struct session *session);

void session_send(struct session *session);
