// Defines the venue's topics, and the signed envelope of a cabinet's scores and books.
// docs/reference/venue-protocol.md describes both.
#pragma once

#include <jansson.h>

#include "store/identity.h"

// A cabinet's id at the venue is a digest of its public key, a dash and its short id. Only the
// holder of the key can sign for that id. Clones share the key, and so are one family.
enum {
    FAMILY_LENGTH = 20,
    VENUE_ID_LENGTH = FAMILY_LENGTH + 1 + SHORT_ID_LENGTH,
    // A revision is a session's number, followed by this many bits that count its messages.
    SEQUENCE_BITS = 24,

    // These are the largest messages, in bytes.
    STATUS_SIZE_LIMIT = 16 << 10,
    SIGNED_SIZE_LIMIT = 256 << 10,
    REPLAY_SIZE_LIMIT = 2 << 20,

    CABINET_NAME_LIMIT = 40, // In characters. A longer name is cut short.
    CABINET_LIMIT = 500,     // Further cabinets of one venue are ignored.
};

typedef char venue_id[VENUE_ID_LENGTH + 1];

enum topic_kind {
    TOPIC_STATUS,
    TOPIC_SCORES,
    TOPIC_BOOKS,
    TOPIC_REPLAY,
    TOPIC_TIME, // This one belongs to no cabinet.
};

struct topic {
    enum topic_kind kind;
    char user[4 * CABINET_NAME_LIMIT + 1];
    venue_id id;
    char item[REPLAY_DIGEST_LENGTH + 1]; // This is a replay's digest, or the books' month.
};

// The user of a cabinet that has none.
#define ANONYMOUS_USER "anonymous"

// Returns the start of every topic of the venue with this name. The caller frees it.
char *topic_root(const char *venue_name);

// Returns false unless the text is one of the venue's topics, and `size` is within its limit.
bool topic_parse(const char *root, const char *text, size_t size, struct topic *topic);

// Returns a topic's text. The caller frees it.
char *topic_format(const char *root, const struct topic *topic);

// Who sent a signed message, and when.
struct sender {
    venue_id id;
    int64_t revision;
    char name[4 * CABINET_NAME_LIMIT + 1];
    short_id ancestors[ANCESTOR_LIMIT];
    int ancestor_count;
};

void message_own_id(const struct identity *identity, venue_id id);

// Adds what every signed message says of its sender to `fields`, which it releases, and returns the
// text. The caller frees it.
char *message_format_body(json_t *fields, const char *name, const struct contents *contents);

// Returns the message that carries a body on this topic. The caller frees it.
char *message_sign(const char *topic, const char *body, int64_t revision,
                   const struct identity *identity);

// Returns the body of a message, and sets `*revision`, if the cabinet with this id has signed it
// for this topic. Otherwise it returns NULL. The caller frees the body.
char *message_open(const char *topic, const char *id, const char *bytes, size_t size,
                   int64_t *revision);

// Returns a body's fields and fills in the sender's name and ancestors, or returns NULL if the body
// is malformed or of another protocol. The caller releases the fields.
json_t *message_parse_body(const char *body, struct sender *sender);

// Copies at most `limit` characters, with a space for any that could steer a terminal or turn the
// direction of text. `to` has room for 4 * limit + 1 bytes.
void message_copy_words(char *to, const char *text, int limit);

// Returns true if the text has from 1 to `limit` characters, all from the set.
bool message_is_word(const char *text, const char *set, size_t limit);

// Returns true if both have the same key, as copies of one card do.
bool sender_same_family(const struct sender *a, const struct sender *b);

// Returns true if `heir` was copied from `ancestor`, directly or not.
bool sender_descends_from(const struct sender *heir, const struct sender *ancestor);

// Orders originals before their copies.
int sender_compare(const struct sender *a, const struct sender *b);

// Returns what to call each sender of a list that is in that order. No two are called the same.
GPtrArray *senders_label(const struct sender *const *senders, guint count);
