// These are the link's messages other than a match's controls. Each is one JSON object.
#pragma once

#include <jansson.h>

#include "link/transport.h"

enum {
    // This goes up with any change to the messages. An invitation, a refusal and an announcement
    // must stay readable, so that two versions can tell that they differ.
    LINK_PROTOCOL = 1,
    LINK_NAME_CHARACTERS = 40,
    LINK_NAME_SIZE = 4 * LINK_NAME_CHARACTERS + 1,
};

enum message_kind {
    MESSAGE_ANNOUNCE, // A cabinet says that it is there, and whether it can be invited.
    MESSAGE_INVITE,
    MESSAGE_ACCEPT,
    MESSAGE_CHOICE, // The guest's lobby has ended, with these options.
    MESSAGE_START,
    MESSAGE_WAIT, // The sender is still there.
    MESSAGE_LEAVE,
};

// These say why a link ended before its match did.
enum link_failure {
    LINK_NO_FAILURE,
    LINK_NO_ANSWER,
    LINK_LOST,
    LINK_LEFT,
    LINK_DECLINED,
    LINK_BUSY,
    LINK_OTHER_VERSION,
    LINK_OTHER_GROUP,
    LINK_OTHER_GAME,
    LINK_OTHER_CONTENT,
    LINK_DESYNC,
    LINK_GARBLED,
    LINK_FAILURE_COUNT,
};

// Returns a sentence in English, which is marked for translation.
const char *link_failure_text(enum link_failure failure);

// A field that a kind of message does not use is zero. Texts that were read are valid UTF-8 with no
// control characters.
struct message {
    enum message_kind kind;
    bool is_same_version; // This is set by reading. Every message carries its sender's version.
    char group[LINK_NAME_SIZE], name[LINK_NAME_SIZE], game[LINK_NAME_SIZE];
    enum link_failure failure;

    int id;            // This tells an announcement's sender from all others, and from the reader.
    bool is_free;      // If the cabinet is not free, `game` is the game that can be challenged.
    bool wants_answer; // The sender is beyond the reach of broadcasts.

    json_t *options;
    int mode, rules_version, delay, tick_limit;
    uint64_t seed, content_hash;
};

// Copies an owner's text into one of a message's, as far as it fits.
void message_set_text(char field[LINK_NAME_SIZE], const char *text);

// Returns false if the message is too long.
bool message_write(const struct message *message, struct link_bytes *bytes);

// Returns false if the bytes are no such message. Otherwise the caller releases `options`.
bool message_read(struct message *message, const struct link_bytes *bytes);
