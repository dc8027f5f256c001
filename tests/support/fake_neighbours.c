#include "support/fake_neighbours.h"

#include <glib.h>

#include "link/message.h"
#include "support/testing.h"

static int unheard;

static bool receive(struct link_transport *transport G_GNUC_UNUSED, struct link_event *event) {
    if (unheard == 0) {
        return false;
    }
    int id = 3 - unheard--;
    struct message message = {MESSAGE_ANNOUNCE, .group = "default", .name = {(char)('0' + id)},
                              .id = id, .is_free = true};
    *event = (struct link_event){LINK_EVENT_ANNOUNCEMENT, .from = {g_htonl(0x0a000000 + id), 7641}};
    assert_true(message_write(&message, &event->bytes));
    if (id == 2) {
        json_t *all = json_loadb((const char *)event->bytes.data, event->bytes.size, 0, NULL);
        json_object_set_new(all, "version", json_string("99.0.0"));
        event->bytes.size = json_dumpb(all, (char *)event->bytes.data, LINK_MESSAGE_LIMIT, 0);
        json_decref(all);
    }
    return true;
}

static void disconnect(struct link_transport *transport G_GNUC_UNUSED) {
}

static void announce(struct link_transport *transport G_GNUC_UNUSED,
                     const struct link_address *address G_GNUC_UNUSED,
                     const struct link_bytes *bytes G_GNUC_UNUSED) {
    unheard = 2;
}

struct link_transport *fake_neighbours_transport(void) {
    static struct link_transport transport = {
        .receive = receive, .disconnect = disconnect, .announce = announce};
    return &transport;
}
