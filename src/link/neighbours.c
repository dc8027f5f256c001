#include "link/neighbours.h"

#include <glib.h>
#include <string.h>

#include "base/common.h"
#include "base/log.h"

enum {
    ANNOUNCE_TICKS = TICKS_PER_SECOND,
    LEAST_ANNOUNCE_TICKS = TICKS_PER_SECOND / 4,
    FORGET_TICKS = 4 * TICKS_PER_SECOND,
    // The log is saved, so made-up cabinets must not be able to keep the card busy.
    LOG_LIMIT = 2 * NEIGHBOUR_LIMIT,
};

// Returns the sender's place in the list, or NULL if it has none. In a group that is larger than
// the list, a cabinet that is free takes the place of one that is not.
static struct neighbour *place_for(struct neighbours *neighbours, const struct message *message) {
    struct neighbour *busy = NULL;
    for (int i = 0; i < neighbours->count; i++) {
        struct neighbour *neighbour = &neighbours->list[i];
        if (neighbour->id == message->id) {
            return neighbour;
        }
        busy = neighbour->is_free ? busy : neighbour;
    }
    if (neighbours->count < NEIGHBOUR_LIMIT) {
        neighbours->list[neighbours->count] = (struct neighbour){0};
        return &neighbours->list[neighbours->count++];
    }
    return message->is_free ? busy : NULL;
}

void neighbours_receive(struct neighbours *neighbours, const struct link_event *event) {
    struct message message;
    if (!message_read(&message, &event->bytes)) {
        return;
    }
    json_decref(message.options);
    const struct message *own = &neighbours->announced;
    bool is_neighbour = message.kind == MESSAGE_ANNOUNCE && own->id && message.id != own->id &&
                        g_ascii_strcasecmp(message.group, own->group) == 0;
    struct neighbour *neighbour = is_neighbour ? place_for(neighbours, &message) : NULL;
    if (neighbour && neighbour->id != message.id && neighbours->logged < LOG_LIMIT) {
        neighbours->logged++;
        log_line("link: found %s", message.name[0] ? message.name : "a cabinet with no name");
    }
    if (neighbour) {
        *neighbour = (struct neighbour){
            .address = event->from,
            .id = message.id,
            .is_free = message.is_free,
            .is_same_version = message.is_same_version,
            .wants_answer =
                message.wants_answer || (neighbour->id == message.id && neighbour->wants_answer),
        };
        message_set_text(neighbour->name, message.name);
        message_set_text(neighbour->open_game, message.game);
    }
}

static void forget_silent(struct neighbours *neighbours) {
    int kept = 0;
    for (int i = 0; i < neighbours->count; i++) {
        if (++neighbours->list[i].silent_ticks < FORGET_TICKS) {
            neighbours->list[kept++] = neighbours->list[i];
        }
    }
    neighbours->count = kept;
}

void neighbours_step(struct neighbours *neighbours, struct link_transport *transport,
                     const struct message *announcement) {
    forget_silent(neighbours);
    const struct message *last = &neighbours->announced;
    bool has_changed =
        announcement->is_free != last->is_free || strcmp(announcement->game, last->game) != 0;
    int wait = !last->id ? 0 : has_changed ? LEAST_ANNOUNCE_TICKS : ANNOUNCE_TICKS;
    if (++neighbours->ticks_since_announced < wait) {
        return;
    }
    neighbours->ticks_since_announced = 0;
    neighbours->announced = *announcement;

    struct link_bytes bytes;
    if (message_write(announcement, &bytes)) {
        transport->announce(transport, NULL, &bytes);
    }
    // Each request gets one answer at most, so a forged sender's address gains nobody a flood.
    struct message answer = *announcement;
    answer.wants_answer = false;
    for (int i = 0; i < neighbours->count; i++) {
        struct neighbour *neighbour = &neighbours->list[i];
        if (neighbour->wants_answer && message_write(&answer, &bytes)) {
            transport->announce(transport, &neighbour->address, &bytes);
        }
        neighbour->wants_answer = false;
    }
}

bool neighbour_can_play(const struct neighbour *neighbour, const char *game) {
    return neighbour->is_free || strcmp(neighbour->open_game, game) == 0;
}

const struct neighbour *neighbours_find(const struct neighbours *neighbours,
                                        struct link_address address) {
    // A cabinet that has restarted is listed twice for a moment, and the later entry is the true
    // one.
    for (int i = neighbours->count - 1; i >= 0; i--) {
        const struct neighbour *neighbour = &neighbours->list[i];
        if (neighbour->address.host == address.host && neighbour->address.port == address.port) {
            return neighbour;
        }
    }
    return NULL;
}
