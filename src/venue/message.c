#include "venue/message.h"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <string.h>

#include "base/common.h"

#define HEX_DIGITS "0123456789abcdef"

// The signature is at a fixed place, so that nothing is parsed before it has been checked.
#define BEFORE_KEY "{\"key\":\""
#define BEFORE_SIGNATURE "\",\"signature\":\""
#define BEFORE_REVISION "\",\"revision\":"

enum {
    PROTOCOL = 1,
    KEY_BYTES = 32,
    SIGNATURE_BYTES = 64,
    KEY_AT = sizeof(BEFORE_KEY) - 1,
    SIGNATURE_AT = KEY_AT + 2 * KEY_BYTES + sizeof(BEFORE_SIGNATURE) - 1,
    REVISION_AT = SIGNATURE_AT + 2 * SIGNATURE_BYTES + sizeof(BEFORE_REVISION) - 1,
};

static const struct {
    const char *name;
    size_t size_limit;
    const char *item_letters; // This is NULL if no further level follows.
} kinds[] = {
    [TOPIC_STATUS] = {"status", STATUS_SIZE_LIMIT},
    [TOPIC_SCORES] = {"scores", SIGNED_SIZE_LIMIT},
    [TOPIC_BOOKS] = {"books", SIGNED_SIZE_LIMIT, G_CSET_a_2_z G_CSET_DIGITS "-"},
    [TOPIC_REPLAY] = {"replays", REPLAY_SIZE_LIMIT, HEX_DIGITS},
};

bool message_is_word(const char *text, const char *set, size_t limit) {
    size_t length = text ? strspn(text, set) : 0;
    return length > 0 && length <= limit && !text[length];
}

char *topic_root(const char *venue_name) {
    g_autofree char *level = g_uri_escape_string(venue_name, NULL, TRUE);
    return g_strconcat("marquee/", level, "/", NULL);
}

bool topic_parse(const char *root, const char *text, size_t size, struct topic *topic) {
    *topic = (struct topic){.kind = TOPIC_TIME};
    if (!g_str_has_prefix(text, root)) {
        return false;
    }
    g_auto(GStrv) levels = g_strsplit(text + strlen(root), "/", 5);
    guint count = g_strv_length(levels);
    if (count < 3) {
        return count == 1 && strcmp(levels[0], "time") == 0 && size <= STATUS_SIZE_LIMIT;
    }
    if (strpbrk(levels[0], "+#") || strlen(levels[1]) != VENUE_ID_LENGTH ||
        !message_is_word(levels[1], HEX_DIGITS "-", VENUE_ID_LENGTH) ||
        g_strlcpy(topic->user, levels[0], sizeof(topic->user)) >= sizeof(topic->user)) {
        return false;
    }
    g_strlcpy(topic->id, levels[1], sizeof(topic->id));
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const char *letters = kinds[kind].item_letters;
        if (strcmp(levels[2], kinds[kind].name) == 0 && count == (letters ? 4 : 3)) {
            topic->kind = (enum topic_kind)kind;
            g_strlcpy(topic->item, letters ? levels[3] : "", sizeof(topic->item));
            return size <= kinds[kind].size_limit &&
                   (!letters || message_is_word(levels[3], letters, REPLAY_DIGEST_LENGTH));
        }
    }
    return false;
}

char *topic_format(const char *root, const struct topic *topic) {
    if (topic->kind == TOPIC_TIME) {
        return g_strconcat(root, "time", NULL);
    }
    return g_strconcat(root, topic->user, "/", topic->id, "/", kinds[topic->kind].name,
                       topic->item[0] ? "/" : "", topic->item, NULL);
}

static EVP_PKEY *open_private_key(const struct identity *identity, uint8_t public_key[KEY_BYTES]) {
    EVP_PKEY *key =
        EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, NULL, identity->secret, SECRET_BYTES);
    memset(public_key, 0, KEY_BYTES);
    EVP_PKEY_get_raw_public_key(key, public_key, &(size_t){KEY_BYTES});
    return key;
}

static char *digest_key(const uint8_t public_key[KEY_BYTES]) {
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, public_key, KEY_BYTES);
}

void message_own_id(const struct identity *identity, venue_id id) {
    uint8_t public_key[KEY_BYTES];
    EVP_PKEY_free(open_private_key(identity, public_key));
    g_autofree char *digest = digest_key(public_key);
    g_snprintf(id, sizeof(venue_id), "%.*s-%s", FAMILY_LENGTH, digest, identity->id);
}

char *message_format_body(json_t *fields, const char *name, const struct contents *contents) {
    json_t *ancestors = json_array();
    g_auto(GStrv) ids = identity_ancestors(contents);
    for (char **id = ids; *id; id++) {
        json_array_append_new(ancestors, json_string(*id));
    }
    json_t *body =
        json_pack("{s:i, s:s, s:o}", "protocol", PROTOCOL, "name", name, "ancestors", ancestors);
    json_object_update_new(body, fields);
    char *text = json_dumps(body, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(body);
    return text;
}

static void append_hex(GString *text, const uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "%02x", bytes[i]);
    }
}

static bool read_hex(const char *text, uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++, text += 2) {
        if (!g_ascii_isxdigit(text[0]) || !g_ascii_isxdigit(text[1])) {
            return false;
        }
        bytes[i] = (uint8_t)(g_ascii_xdigit_value(text[0]) << 4 | g_ascii_xdigit_value(text[1]));
    }
    return true;
}

char *message_sign(const char *topic, const char *body, int64_t revision,
                   const struct identity *identity) {
    g_autofree char *rest = g_strdup_printf("%" G_GINT64_FORMAT ",%s", revision, body + 1);
    g_autofree char *covered = g_strjoin("\n", topic, rest, NULL);
    uint8_t public_key[KEY_BYTES];
    uint8_t signature[SIGNATURE_BYTES] = {0};
    EVP_PKEY *key = open_private_key(identity, public_key);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    if (EVP_DigestSignInit(context, NULL, NULL, NULL, key) == 1) {
        EVP_DigestSign(context, signature, &(size_t){SIGNATURE_BYTES}, (const uint8_t *)covered,
                       strlen(covered));
    }
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(key);

    GString *message = g_string_new(BEFORE_KEY);
    append_hex(message, public_key, KEY_BYTES);
    g_string_append(message, BEFORE_SIGNATURE);
    append_hex(message, signature, SIGNATURE_BYTES);
    g_string_append(message, BEFORE_REVISION);
    return g_string_free(g_string_append(message, rest), FALSE);
}

static bool is_signed(const char *covered, const uint8_t public_key[KEY_BYTES],
                      const uint8_t signature[SIGNATURE_BYTES]) {
    EVP_PKEY *key = EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, NULL, public_key, KEY_BYTES);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    bool is_valid = EVP_DigestVerifyInit(context, NULL, NULL, NULL, key) == 1 &&
                    EVP_DigestVerify(context, signature, SIGNATURE_BYTES, (const uint8_t *)covered,
                                     strlen(covered)) == 1;
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(key);
    // An error that is left over would be taken for one of the TLS connection's.
    ERR_clear_error();
    return is_valid;
}

char *message_open(const char *topic, const char *id, const char *bytes, size_t size,
                   int64_t *revision) {
    uint8_t public_key[KEY_BYTES];
    uint8_t signature[SIGNATURE_BYTES];
    if (size <= REVISION_AT || memchr(bytes, '\0', size) ||
        !read_hex(bytes + KEY_AT, public_key, KEY_BYTES) ||
        !read_hex(bytes + SIGNATURE_AT, signature, SIGNATURE_BYTES)) {
        return NULL;
    }
    // The frame is not signed, yet scripts read it, so it must be exactly as it was written.
    g_autofree char *frame =
        g_strdup_printf(BEFORE_KEY "%.*s" BEFORE_SIGNATURE "%.*s" BEFORE_REVISION, 2 * KEY_BYTES,
                        bytes + KEY_AT, 2 * SIGNATURE_BYTES, bytes + SIGNATURE_AT);
    g_autofree char *digest = digest_key(public_key);
    g_autofree char *rest = g_strndup(bytes + REVISION_AT, size - REVISION_AT);
    g_autofree char *covered = g_strjoin("\n", topic, rest, NULL);
    if (memcmp(bytes, frame, REVISION_AT) != 0 || strncmp(id, digest, FAMILY_LENGTH) != 0 ||
        !is_signed(covered, public_key, signature)) {
        return NULL;
    }
    char *comma = NULL;
    *revision = g_ascii_strtoll(rest, &comma, 10);
    return *comma == ',' && *revision >= 0 ? g_strconcat("{", comma + 1, NULL) : NULL;
}

void message_copy_words(char *to, const char *text, int limit) {
    char *end = to;
    for (; *text && limit > 0; text = g_utf8_next_char(text), limit--) {
        gunichar character = g_utf8_get_char(text);
        GUnicodeType type = g_unichar_type(character);
        bool is_plain =
            type != G_UNICODE_CONTROL && type != G_UNICODE_FORMAT && !g_unichar_isspace(character);
        end += g_unichar_to_utf8(is_plain ? character : ' ', end);
    }
    *end = '\0';
}

json_t *message_parse_body(const char *body, struct sender *sender) {
    json_t *fields = json_loads(body, JSON_REJECT_DUPLICATES, NULL);
    const char *name = json_string_value(json_object_get(fields, "name"));
    const json_t *ancestors = json_object_get(fields, "ancestors");
    bool is_valid = json_integer_value(json_object_get(fields, "protocol")) == PROTOCOL && name &&
                    json_array_size(ancestors) <= ANCESTOR_LIMIT;
    sender->ancestor_count = 0;
    for (size_t i = 0; is_valid && i < json_array_size(ancestors); i++) {
        const char *id = json_string_value(json_array_get(ancestors, i));
        is_valid = message_is_word(id, HEX_DIGITS "-", SHORT_ID_LENGTH);
        g_strlcpy(sender->ancestors[sender->ancestor_count++], id ? id : "", sizeof(short_id));
    }
    if (!is_valid) {
        json_decref(fields);
        return NULL;
    }
    message_copy_words(sender->name, name, CABINET_NAME_LIMIT);
    g_strstrip(sender->name);
    return fields;
}

bool sender_same_family(const struct sender *a, const struct sender *b) {
    return strncmp(a->id, b->id, FAMILY_LENGTH) == 0;
}

bool sender_descends_from(const struct sender *heir, const struct sender *ancestor) {
    for (int i = 0; sender_same_family(heir, ancestor) && i < heir->ancestor_count; i++) {
        if (strcmp(heir->ancestors[i], ancestor->id + FAMILY_LENGTH + 1) == 0) {
            return true;
        }
    }
    return false;
}

int sender_compare(const struct sender *a, const struct sender *b) {
    int order = a->ancestor_count - b->ancestor_count;
    return order ? order : strcmp(a->id, b->id);
}

// A cabinet is shown by its name alone if only clones of its card share that name. Unrelated
// cabinets with one name each get a part of their id added.
static bool has_name_to_itself(const struct sender *const *senders, guint count, guint index) {
    for (guint i = 0; i < count; i++) {
        if (i != index && strcmp(senders[i]->name, senders[index]->name) == 0 &&
            (i < index || !sender_same_family(senders[i], senders[index]))) {
            return false;
        }
    }
    return senders[index]->name[0];
}

GPtrArray *senders_label(const struct sender *const *senders, guint count) {
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        const struct sender *sender = senders[i];
        const char *name = sender->name[0] ? sender->name : "Marquee";
        char *label = has_name_to_itself(senders, count, i)
                          ? g_strdup(name)
                          : g_strdup_printf("%s %.4s", name, sender->id + FAMILY_LENGTH + 1);
        if (g_ptr_array_find_with_equal_func(labels, label, g_str_equal, NULL)) {
            g_free(label);
            label = g_strdup_printf("%s %s", name, sender->id);
        }
        g_ptr_array_add(labels, label);
    }
    return labels;
}
