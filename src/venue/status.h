// Says how a cabinet stands with its venue, for the owner.
#pragma once

#include <stdbool.h>

enum venue_state {
    VENUE_OFF, // No broker is set.
    VENUE_CONNECTING,
    VENUE_CONNECTED,

    // The rest are problems.
    VENUE_NETWORK_OFF,
    VENUE_NO_STORE,
    VENUE_UNKNOWN_HOST,
    VENUE_NO_ROUTE,
    VENUE_PORT_CLOSED,
    VENUE_NO_ANSWER,
    VENUE_HUNG_UP,
    VENUE_CONNECTION_LOST,
    VENUE_TURNED_AWAY,
    VENUE_LOGIN_REFUSED,
    VENUE_TOPICS_REFUSED,
    VENUE_CA_UNREADABLE,
    VENUE_CERTIFICATE_UNTRUSTED,
    VENUE_CERTIFICATE_MISNAMED,
    VENUE_CERTIFICATE_OUT_OF_DATE,
    VENUE_TLS_FAILED,
    VENUE_STATE_COUNT,
};

struct venue_status {
    enum venue_state state;
    int cabinets;         // This many are known, this one included, whether they are up or not.
    int unchecked_scores; // These are waiting for their replays to be played.
    int refused_scores;   // These have failed their replays.
};

static inline bool venue_state_is_problem(enum venue_state state) {
    return state > VENUE_CONNECTED;
}

// Returns a sentence or two, in English and marked for translation. For a problem it gives the
// cause and the remedy.
const char *venue_state_text(enum venue_state state);
