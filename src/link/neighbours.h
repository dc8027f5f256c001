// Finds the other cabinets of a group. Each announces itself once a second, and at once when it
// becomes free or busy. One that has not been heard for a few seconds is forgotten.
#pragma once

#include "link/message.h"

enum {
    NEIGHBOUR_LIMIT = 16,
};

struct neighbour {
    struct link_address address;
    int id;
    char name[LINK_NAME_SIZE]; // This is empty if its owner has given it none.
    bool is_free;
    char open_game[LINK_NAME_SIZE]; // Somebody who can be challenged is playing this game.
    bool is_same_version;
    bool wants_answer;
    int silent_ticks;
};

// It starts as {0}.
struct neighbours {
    struct neighbour list[NEIGHBOUR_LIMIT];
    int count;
    struct message announced;
    int ticks_since_announced;
    int logged; // The number of arrivals that have been logged.
};

// Takes an announcement, which is ignored unless it is from another cabinet of the group.
void neighbours_receive(struct neighbours *neighbours, const struct link_event *event);

// Lets one tick pass, in which this cabinet is as the announcement says.
void neighbours_step(struct neighbours *neighbours, struct link_transport *transport,
                     const struct message *announcement);

// Returns true if the neighbour can be invited to this game now.
bool neighbour_can_play(const struct neighbour *neighbour, const char *game);

// Returns the neighbour at this address, or NULL.
const struct neighbour *neighbours_find(const struct neighbours *neighbours,
                                        struct link_address address);
