#include "store/identity.h"

#include <string.h>
#include <sys/random.h>

#include "base/log.h"
#include "store/books/books.h"
#include "store/books/takings.h"

// These are keys of KIND_CABINET. A short id follows the last.
#define ANCESTORS "ancestors"
#define SESSION "session"
#define INHERITED "inherited."

enum {
    // A session's number rises by a random step, so two copies seldom reach the same one.
    LONGEST_SESSION_STEP = 200,
};

GHashTable *identity_inherited(const struct contents *contents) {
    GHashTable *inherited = takings_create_table();
    g_auto(GStrv) keys = contents_keys(contents, KIND_CABINET);
    for (char **key = keys; *key; key++) {
        if (g_str_has_prefix(*key, INHERITED)) {
            json_t *rows = json_loads(contents_get(contents, KIND_CABINET, *key), 0, NULL);
            GArray *ledger = takings_unpack(rows);
            json_decref(rows);
            if (ledger) {
                g_hash_table_insert(inherited, g_strdup(*key + strlen(INHERITED)), ledger);
            }
        }
    }
    return inherited;
}

// Takings only grow, so of two records of one cabinet's takings the higher figures are kept.
static void inherit(struct store *store, const char *id, const GArray *ledger) {
    g_autoptr(GHashTable) inherited = identity_inherited(store_contents(store));
    GArray *known = g_hash_table_lookup(inherited, id);
    g_autoptr(GArray) highest = known ? g_array_ref(known) : ledger_create();
    ledger_raise(highest, ledger);
    if (highest->len > 0) {
        g_autofree char *key = g_strconcat(INHERITED, id, NULL);
        json_t *rows = takings_pack(highest);
        g_autofree char *text = json_dumps(rows, JSON_COMPACT);
        json_decref(rows);
        store_set(store, KIND_CABINET, key, text);
    }
}

static void inherit_own_takings(struct store *store, const char *id,
                                const struct contents *contents) {
    g_autoptr(GArray) own = takings_ledger(contents);
    g_autoptr(GHashTable) inherited = identity_inherited(contents);
    takings_take_away(own, inherited);
    g_autofree char *shortened = g_strndup(id, SHORT_ID_LENGTH);
    inherit(store, shortened, own);
}

// A store of an earlier release has no id, so its takings go under one made from what it holds.
// Copies of it all make the same.
static char *id_of_past(const struct contents *contents) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_auto(GStrv) keys = contents_keys(contents, KIND_COUNT);
    for (char **key = keys; *key; key++) {
        g_autofree char *line = g_strdup_printf("%s=%d\n", *key, contents_count(contents, *key));
        g_checksum_update(sum, (const guchar *)line, -1);
    }
    for (guint i = 0; i < contents->scores->len; i++) {
        const struct score *score = contents->scores->pdata[i];
        g_checksum_update(sum, (const guchar *)score->name, -1);
        g_checksum_update(sum, (const guchar *)score->replay, -1);
    }
    return g_strdup(g_checksum_get_string(sum));
}

static void inherit_all_takings(struct store *store, const struct contents *contents) {
    bool is_known = contents_get(contents, KIND_CABINET, CABINET_FINGERPRINT);
    const char *id = contents_get(contents, KIND_CABINET, CABINET_ID);
    g_autofree char *owner = is_known && id ? g_strdup(id) : id_of_past(contents);
    inherit_own_takings(store, owner, contents);
}

char **identity_ancestors(const struct contents *contents) {
    const char *list = contents_get(contents, KIND_CABINET, ANCESTORS);
    return g_strsplit(list ? list : "", " ", -1);
}

void identity_renew(struct store *store) {
    g_autofree char *former = g_strdup(store_cabinet_id(store));
    if (!former) {
        return;
    }
    inherit_all_takings(store, store_contents(store));
    books_note_source(store, former);
    const char *earlier = store_get(store, KIND_CABINET, ANCESTORS);
    g_autofree char *all =
        g_strdup_printf("%.*s %s", SHORT_ID_LENGTH, former, earlier ? earlier : "");
    g_autofree char *ancestors = g_strndup(all, ANCESTOR_LIMIT * sizeof(short_id));
    store_set(store, KIND_CABINET, ANCESTORS, g_strchomp(ancestors));
    store_set(store, KIND_CABINET, CABINET_ID, NULL);
    log_line("this store was copied or moved, so it is now cabinet %.8s, and was %.8s",
             store_cabinet_id(store), former);
}

static void make_secret(struct store *store) {
    uint8_t secret[SECRET_BYTES];
    if (getrandom(secret, sizeof(secret), 0) != sizeof(secret)) {
        log_errno("cannot make the cabinet's key");
        return;
    }
    g_autofree char *text = g_base64_encode(secret, sizeof(secret));
    store_set(store, KIND_CABINET, CABINET_SECRET, text);
}

void identity_check(struct store *store, const char *fingerprint) {
    if (!fingerprint || store_is_incomplete(store)) {
        return;
    }
    const char *known = store_get(store, KIND_CABINET, CABINET_FINGERPRINT);
    if (!known) {
        inherit_all_takings(store, store_contents(store));
        store_cabinet_id(store);
    } else if (strcmp(known, fingerprint) != 0) {
        identity_renew(store);
    }
    store_set(store, KIND_CABINET, CABINET_FINGERPRINT, fingerprint);
    if (!store_get(store, KIND_CABINET, CABINET_SECRET)) {
        make_secret(store);
    }
}

static int64_t session_of(const struct contents *contents) {
    const char *text = contents_get(contents, KIND_CABINET, SESSION);
    int64_t session = text ? g_ascii_strtoll(text, NULL, 10) : 0;
    return CLAMP(session, 0, G_MAXINT);
}

void identity_begin_session(struct store *store) {
    int64_t next = session_of(store_contents(store)) + g_random_int_range(1, LONGEST_SESSION_STEP);
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, next);
    store_set(store, KIND_CABINET, SESSION, text);
}

bool identity_read(const struct contents *contents, struct identity *identity) {
    const char *id = contents_get(contents, KIND_CABINET, CABINET_ID);
    const char *text = contents_get(contents, KIND_CABINET, CABINET_SECRET);
    gsize size = 0;
    g_autofree guchar *secret = text ? g_base64_decode(text, &size) : NULL;
    if (!id || !g_uuid_string_is_valid(id) || size != SECRET_BYTES) {
        return false;
    }
    g_strlcpy(identity->id, id, sizeof(identity->id));
    memcpy(identity->secret, secret, size);
    identity->session = session_of(contents);
    return true;
}

void identity_inherit_books(struct store *store, const struct contents *backup) {
    const char *own_id = store_get(store, KIND_CABINET, CABINET_ID);
    if (!own_id || g_strcmp0(own_id, contents_get(backup, KIND_CABINET, CABINET_ID)) == 0) {
        return;
    }
    inherit_all_takings(store, backup);
    g_autoptr(GHashTable) inherited = identity_inherited(backup);
    GHashTableIter each;
    g_hash_table_iter_init(&each, inherited);
    for (void *id, *ledger; g_hash_table_iter_next(&each, &id, &ledger);) {
        if (!g_str_has_prefix(own_id, id)) {
            inherit(store, id, ledger);
        }
    }
}
