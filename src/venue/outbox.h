// Compares what a cabinet's topics should hold with what the broker has been seen to hold, and
// sends the difference. That one step covers new scores, an outage, a broker that has lost its data
// and a topic that someone has overwritten.
#pragma once

#include "venue/score_list.h"
#include "venue/transport.h"

struct outbox;

// The topic gives the cabinet's user and id. `sequence` counts the signed messages of this session,
// and outlives the outbox.
struct outbox *outbox_create(const char *root, const struct topic *own,
                             const struct identity *identity, int64_t *sequence);
void outbox_destroy(struct outbox *outbox);

// Works out what the topics should hold. `heirs` has the ids of this cabinet's known copies.
// Returns the body of the cabinet's score list, which lasts until the next call.
const char *outbox_fill(struct outbox *outbox, const struct contents *contents, const char *name,
                        const GPtrArray *heirs);

// Returns one of the cabinet's own replays, or NULL.
const char *outbox_replay(const struct outbox *outbox, const char *digest);

// Forgets what the broker holds, as for a new connection.
void outbox_forget(struct outbox *outbox);

// Takes a message on one of the cabinet's own topics. Returns true if it shows that another cabinet
// is using this one's id, or that the store has gone back to an earlier state.
bool outbox_note(struct outbox *outbox, const struct topic *topic,
                 const struct broker_message *message);

// Sends what differs. Unless `at_once`, a topic that has just been sent waits for a later call.
bool outbox_send(struct outbox *outbox, struct broker *broker, bool at_once);
