#include "venue/outbox.h"

#include <string.h>

#include "venue/venue_books.h"

enum {
    // A topic is sent at most once in this time, however often it changes or is overwritten.
    SCORES_PAUSE_SECONDS = 1,
    OTHER_PAUSE_SECONDS = 10,
    SLOT_LIMIT = 4000,
};

// This is one of the cabinet's topics.
struct slot {
    struct topic topic;
    char *wanted; // This is a replay or a body, as a GRefString, or NULL if it should be empty.
    char *wanted_digest;
    char *held_digest; // This is NULL if the broker has nothing, and empty if it is invalid.
    int64_t next_send_at;
};

struct outbox {
    char *root;
    struct topic own;
    struct identity identity;
    int64_t *sequence;
    GHashTable *slots;   // These are by topic.
    GHashTable *digests; // These are by the address of a replay, to which each holds a reference.
    bool is_in_sync;     // No slot differs.
};

static void destroy_slot(void *data) {
    struct slot *slot = data;
    g_clear_pointer(&slot->wanted, g_ref_string_release);
    g_free(slot->wanted_digest);
    g_free(slot->held_digest);
    g_free(slot);
}

static GHashTable *create_digests(void) {
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)g_ref_string_release, g_free);
}

struct outbox *outbox_create(const char *root, const struct topic *own,
                             const struct identity *identity, int64_t *sequence) {
    struct outbox *outbox = g_new(struct outbox, 1);
    *outbox = (struct outbox){
        .root = g_strdup(root),
        .own = *own,
        .identity = *identity,
        .sequence = sequence,
        .slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, destroy_slot),
        .digests = create_digests(),
    };
    return outbox;
}

void outbox_destroy(struct outbox *outbox) {
    if (outbox) {
        g_hash_table_unref(outbox->slots);
        g_hash_table_unref(outbox->digests);
        g_free(outbox->root);
        g_free(outbox);
    }
}

static struct topic own_topic(const struct outbox *outbox, enum topic_kind kind, const char *item) {
    struct topic topic = outbox->own;
    topic.kind = kind;
    g_strlcpy(topic.item, item, sizeof(topic.item));
    return topic;
}

static struct slot *slot_of(struct outbox *outbox, enum topic_kind kind, const char *item) {
    struct topic topic = own_topic(outbox, kind, item);
    g_autofree char *text = topic_format(outbox->root, &topic);
    struct slot *slot = g_hash_table_lookup(outbox->slots, text);
    if (!slot) {
        slot = g_new0(struct slot, 1);
        slot->topic = topic;
        g_hash_table_insert(outbox->slots, g_steal_pointer(&text), slot);
    }
    outbox->is_in_sync = false;
    return slot;
}

static const char *want_body(struct outbox *outbox, enum topic_kind kind, const char *item,
                             const char *body) {
    struct slot *slot = slot_of(outbox, kind, item);
    slot->wanted = g_ref_string_new(body);
    slot->wanted_digest = score_digest_replay(body, strlen(body));
    return slot->wanted;
}

// Returns the scores that can be shared, and marks their replays as wanted on the broker.
static GArray *want_replays(struct outbox *outbox, const struct contents *contents) {
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(struct listed_score));
    g_autoptr(GHashTable) earlier = outbox->digests;
    outbox->digests = create_digests();
    for (guint i = 0; i < contents->scores->len && listed->len < LISTED_SCORE_LIMIT; i++) {
        const struct score *stored = contents->scores->pdata[i];
        size_t size = g_ref_string_length(stored->replay);
        const char *known = g_hash_table_lookup(earlier, stored->replay);
        char *digest = known ? g_strdup(known) : score_digest_replay(stored->replay, size);
        g_hash_table_insert(outbox->digests, g_ref_string_acquire(stored->replay), digest);
        struct listed_score score;
        if (size == 0 || size > REPLAY_SIZE_LIMIT ||
            !listed_score_from_store(stored, digest, &score)) {
            continue;
        }
        g_array_append_val(listed, score);
        struct slot *slot = slot_of(outbox, TOPIC_REPLAY, digest);
        if (!slot->wanted) {
            slot->wanted = g_ref_string_acquire(stored->replay);
            slot->wanted_digest = g_strdup(digest);
        }
    }
    return listed;
}

// Marks a topic as one that should be empty. Returns true, so that the slot is removed, if the
// broker has nothing on it either.
static gboolean stop_wanting(void *key G_GNUC_UNUSED, void *value, void *unused G_GNUC_UNUSED) {
    struct slot *slot = value;
    g_clear_pointer(&slot->wanted, g_ref_string_release);
    g_clear_pointer(&slot->wanted_digest, g_free);
    return !slot->held_digest;
}

const char *outbox_fill(struct outbox *outbox, const struct contents *contents, const char *name,
                        const GPtrArray *heirs) {
    g_hash_table_foreach_remove(outbox->slots, stop_wanting, NULL);
    g_autoptr(GHashTable) months = venue_books_format(name, contents);
    GHashTableIter each;
    g_hash_table_iter_init(&each, months);
    for (void *month, *body; g_hash_table_iter_next(&each, &month, &body);) {
        want_body(outbox, TOPIC_BOOKS, month, body);
    }
    g_autoptr(GArray) listed = want_replays(outbox, contents);
    g_autofree char *body = score_list_format(listed, heirs, name, contents);
    return want_body(outbox, TOPIC_SCORES, "", body);
}

const char *outbox_replay(const struct outbox *outbox, const char *digest) {
    struct topic topic = own_topic(outbox, TOPIC_REPLAY, digest);
    g_autofree char *text = topic_format(outbox->root, &topic);
    const struct slot *slot = g_hash_table_lookup(outbox->slots, text);
    return slot ? slot->wanted : NULL;
}

void outbox_forget(struct outbox *outbox) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, outbox->slots);
    for (void *slot; g_hash_table_iter_next(&each, NULL, &slot);) {
        g_clear_pointer(&((struct slot *)slot)->held_digest, g_free);
        ((struct slot *)slot)->next_send_at = 0;
    }
    outbox->is_in_sync = false;
}

bool outbox_note(struct outbox *outbox, const struct topic *topic,
                 const struct broker_message *message) {
    if (g_hash_table_size(outbox->slots) >= SLOT_LIMIT &&
        !g_hash_table_contains(outbox->slots, message->topic)) {
        return false;
    }
    struct slot *slot = slot_of(outbox, topic->kind, topic->item);
    g_clear_pointer(&slot->held_digest, g_free);
    if (message->size == 0) {
        return false;
    }
    if (topic->kind == TOPIC_REPLAY) {
        slot->held_digest = score_digest_replay(message->bytes, message->size);
        return false;
    }
    int64_t revision = 0;
    g_autofree char *body =
        message_open(message->topic, topic->id, message->bytes, message->size, &revision);
    slot->held_digest = body ? score_digest_replay(body, strlen(body)) : g_strdup("");
    return body && revision >> SEQUENCE_BITS > outbox->identity.session;
}

static bool send_slot(struct outbox *outbox, struct broker *broker, struct slot *slot) {
    g_autofree char *topic = topic_format(outbox->root, &slot->topic);
    g_autofree char *message = NULL;
    if (slot->wanted && slot->topic.kind != TOPIC_REPLAY) {
        int64_t revision = (outbox->identity.session << SEQUENCE_BITS) + ++*outbox->sequence;
        message = message_sign(topic, slot->wanted, revision, &outbox->identity);
    }
    if (!broker->publish(broker, topic, message ? message : slot->wanted ? slot->wanted : "")) {
        return false;
    }
    g_free(slot->held_digest);
    slot->held_digest = g_strdup(slot->wanted_digest);
    int seconds = slot->topic.kind == TOPIC_SCORES ? SCORES_PAUSE_SECONDS : OTHER_PAUSE_SECONDS;
    slot->next_send_at = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    return true;
}

// A replay is sent before the list that names it, and topics are cleared after all the others.
static int sending_order(const struct slot *slot) {
    return !slot->wanted                      ? 3
           : slot->topic.kind == TOPIC_REPLAY ? 0
           : slot->topic.kind == TOPIC_SCORES ? 1
                                              : 2;
}

static int compare_sending_order(const void *a, const void *b) {
    return sending_order(a) - sending_order(b);
}

bool outbox_send(struct outbox *outbox, struct broker *broker, bool at_once) {
    if (outbox->is_in_sync) {
        return true;
    }
    // Messages that arrive meanwhile may add slots, but remove none.
    g_autoptr(GList) slots =
        g_list_sort(g_hash_table_get_values(outbox->slots), compare_sending_order);
    outbox->is_in_sync = true;
    for (const GList *each = slots; each; each = each->next) {
        struct slot *slot = each->data;
        if (g_strcmp0(slot->wanted_digest, slot->held_digest) == 0) {
            continue;
        }
        if (!at_once && g_get_monotonic_time() < slot->next_send_at) {
            outbox->is_in_sync = false;
        } else if (!send_slot(outbox, broker, slot)) {
            return false;
        }
    }
    return true;
}
