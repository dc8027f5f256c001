// This is one cabinet's part in a venue: it sends its own scores, books and status, takes the
// others' scores, and checks them. Its calls block, so a running cabinet makes them on a thread.
#pragma once

#include "config/sections/venue.h"
#include "venue/ranking.h"
#include "venue/transport.h"

// Plays replays. cabinet/venue/referee.h has the real one.
struct referee {
    // Returns whether the replay earns the score. It calls `rest` after every few milliseconds of
    // work, and returns VERDICT_NONE if that returns false.
    enum verdict (*judge)(struct referee *referee, const struct listed_score *score,
                          const char *replay, bool (*rest)(void *data), void *data);
};

// The broker and the referee must outlive the venue.
struct venue_setup {
    const struct venue_settings *settings;
    struct broker *broker;
    struct referee *referee;
    const char *folder; // This is the data folder, or NULL to keep nothing.
    // This counts the signed messages since the program started, from 0. It outlives the venue, so
    // that revisions keep rising when the settings change.
    int64_t *sequence;
    bool is_gentle; // Playing replays takes only a quarter of the time.
};

// This holds what the cabinet publishes about itself.
struct venue_report {
    struct contents *contents;
    char *name;
    char **problems;
    bool clock_is_set;
};

void venue_report_clear(struct venue_report *report);

struct venue;

// Returns NULL if the contents have no identity. What was last synced is read from the folder.
struct venue *venue_create(const struct venue_setup *setup, const struct venue_report *report);

// Says that the cabinet is down, if it is connected, and saves what has changed.
void venue_destroy(struct venue *venue);

// Takes a later report, which is copied. Returns false, and takes nothing, if the cabinet's
// identity has changed, which needs a new venue.
bool venue_update(struct venue *venue, const struct venue_report *report);

// Connects, and reads what the broker has.
bool venue_connect(struct venue *venue);

// Does what is due, which includes playing at most one replay. Returns true if more is waiting.
// Without a connection it still ranks the cabinet's own new scores.
bool venue_step(struct venue *venue);

// Sends all that the broker lacks, without the usual pauses.
bool venue_send_all(struct venue *venue);

// Saves what has changed. Returns false if the file cannot be written.
bool venue_save(struct venue *venue);

// Returns true if the broker has shown that another cabinet is using this one's id. Nothing more is
// sent then, and the caller must renew the identity.
bool venue_has_twin(const struct venue *venue);

struct venue_status venue_status(const struct venue *venue);

// Returns the array of struct venue_score, or NULL if the cabinet has never synced with this venue.
// The caller may take a reference.
GArray *venue_top_tens(const struct venue *venue);

// Returns the time that the others agree on, or 0. It is always 0 while the clock is set.
int64_t venue_time(const struct venue *venue);
