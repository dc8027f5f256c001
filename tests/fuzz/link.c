#include <string.h>

#include "fuzz/fuzz.h"
#include "games/list.h"
#include "link/session.h"

// This transport connects, and then gives one of the input's messages in each tick.
struct reader {
    struct link_transport transport;
    const char *next, *end;
    bool has_connected, has_given;
};

static bool receive(struct link_transport *transport, struct link_event *event) {
    struct reader *reader = (struct reader *)transport;
    if (reader->has_given) {
        return false;
    }
    reader->has_given = true;
    *event = (struct link_event){.kind = LINK_EVENT_CONNECTED};
    if (reader->has_connected) {
        const char *gap = memmem(reader->next, reader->end - reader->next, "\n\n", 2);
        event->bytes.size = MIN((gap ? gap : reader->end) - reader->next, LINK_MESSAGE_LIMIT);
        memcpy(event->bytes.data, reader->next, event->bytes.size);
        event->kind = memmem(event->bytes.data, event->bytes.size, "announce", 8)
                          ? LINK_EVENT_ANNOUNCEMENT
                          : LINK_EVENT_MESSAGE;
        reader->next = gap ? gap + 2 : reader->end;
    }
    reader->has_connected = true;
    return true;
}

static void disconnect(struct link_transport *transport G_GNUC_UNUSED) {
}

static void send_bytes(struct link_transport *transport G_GNUC_UNUSED,
                       const struct link_bytes *bytes, bool reliable G_GNUC_UNUSED) {
    g_assert(bytes->size <= LINK_MESSAGE_LIMIT);
}

static void play(const struct input *input, const struct game *hosted) {
    static struct collection *collection;
    collection = collection ? collection : collection_open(games, NULL);
    struct reader reader = {{receive, .disconnect = disconnect, .send = send_bytes},
                            .next = input->bytes,
                            .end = input->bytes + input->size};
    struct neighbours neighbours = {.announced = {.id = 1, .group = "default"}};
    struct session session = {&reader.transport, collection, .neighbours = &neighbours};
    if (hosted) {
        session_invite(&session, NULL, collection_options(collection, hosted), NO_LINK_MODE,
                       (struct link_terms){1, 0, LINK_TICK_LIMIT});
    }
    while (reader.next < reader.end) {
        reader.has_given = false;
        session_receive(&session);
        if (session.state == SESSION_INVITED) {
            session_accept(&session, LINK_TICK_LIMIT);
        }
        // Choosing lets the match start.
        if (input->is_deep && session.state == SESSION_CHOOSING && !session.has_chosen) {
            session_choose(&session, session.options);
        }
        // The warm-up is skipped, since no input would be long enough to get past it.
        session.pacing.frame = MAX(session.pacing.frame, WARM_UP_FRAMES);
        if (session_can_play(&session)) {
            session_play(&session, (struct controls){HELD_BUTTON1});
        }
        session_send(&session);
    }
    session_close(&session, LINK_LEFT);
}

// The input is messages, each followed by an empty line. They go to a host if one of them accepts a
// game, and otherwise to a guest.
void fuzz_link(const struct input *input) {
    const struct game *const *game = games;
    while (*game && !strstr(input->bytes, (*game)->id)) {
        game++;
    }
    play(input, strstr(input->bytes, "accept") ? *game : NULL);
}
