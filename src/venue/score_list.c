#include "venue/score_list.h"

#include <string.h>

#include "store/books/day.h"

#define WORD_LETTERS G_CSET_a_2_z G_CSET_DIGITS "_-="

struct score_table listed_score_table(const struct listed_score *score) {
    return (struct score_table){score->game, score->rules, score->rules_version, score->difficulty};
}

int listed_score_compare(const struct listed_score *a, const struct listed_score *b) {
    int order = score_compare(&(struct score){.table = listed_score_table(a), .points = a->points},
                              &(struct score){.table = listed_score_table(b), .points = b->points});
    return order ? order : strcmp(a->date, b->date);
}

json_t *listed_score_format(const struct listed_score *score) {
    return json_pack("{s:s, s:s, s:i, s:s, s:s, s:i, s:s?, s:s}", "game", score->game, "rules",
                     score->rules, "rules_version", score->rules_version, "difficulty",
                     score->difficulty, "name", score->name, "score", score->points, "date",
                     score->date[0] ? score->date : NULL, "replay", score->replay);
}

static bool copy_word(char *to, size_t size, const char *text) {
    return message_is_word(text, WORD_LETTERS, size - 1) && g_strlcpy(to, text, size) < size;
}

static bool fill(struct listed_score *score, struct score_table table, int points, const char *name,
                 const char *date, const char *digest) {
    *score = (struct listed_score){.rules_version = table.rules_version, .points = points};
    if (!name || points < 1 || table.rules_version < 1 ||
        !message_is_word(digest, "0123456789abcdef", REPLAY_DIGEST_LENGTH)) {
        return false;
    }
    message_copy_words(score->name, name, INITIALS_LIMIT);
    g_autofree char *day = day_format(day_parse(date));
    g_strlcpy(score->date, day ? day : "", sizeof(score->date));
    g_strlcpy(score->replay, digest, sizeof(score->replay));
    return copy_word(score->game, sizeof(score->game), table.game) &&
           copy_word(score->rules, sizeof(score->rules), table.rules) &&
           copy_word(score->difficulty, sizeof(score->difficulty), table.difficulty);
}

bool listed_score_from_store(const struct score *stored, const char *digest,
                             struct listed_score *score) {
    return fill(score, stored->table, stored->points, stored->name, stored->date, digest);
}

static const char *text_of(const json_t *fields, const char *key) {
    return json_string_value(json_object_get(fields, key));
}

// Returns 0 for anything but a number that an int holds.
static int number_of(const json_t *fields, const char *key) {
    json_int_t number = json_integer_value(json_object_get(fields, key));
    return number > 0 && number <= G_MAXINT ? (int)number : 0;
}

bool listed_score_parse(const json_t *fields, struct listed_score *score) {
    struct score_table table = {text_of(fields, "game"), text_of(fields, "rules"),
                                number_of(fields, "rules_version"), text_of(fields, "difficulty")};
    return fill(score, table, number_of(fields, "score"), text_of(fields, "name"),
                text_of(fields, "date"), text_of(fields, "replay"));
}

char *score_list_format(const GArray *scores, const GPtrArray *heirs, const char *name,
                        const struct contents *contents) {
    json_t *fields = json_pack("{s:[], s:[], s:[]}", "scores", "deleted", "heirs");
    g_autoptr(GHashTable) present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < scores->len; i++) {
        const struct listed_score *score = &g_array_index(scores, struct listed_score, i);
        json_array_append_new(json_object_get(fields, "scores"), listed_score_format(score));
        g_hash_table_add(present, score_mark(score->replay, score->points));
    }
    // A score that has been restored from a backup is no longer deleted.
    const char *deleted = contents_get(contents, KIND_CABINET, CABINET_DELETED_SCORES);
    g_auto(GStrv) marks = g_strsplit(deleted ? deleted : "", " ", -1);
    for (char **mark = marks; *mark; mark++) {
        if (!g_hash_table_contains(present, *mark)) {
            json_array_append_new(json_object_get(fields, "deleted"), json_string(*mark));
        }
    }
    for (guint i = 0; i < heirs->len; i++) {
        json_array_append_new(json_object_get(fields, "heirs"), json_string(heirs->pdata[i]));
    }
    return message_format_body(fields, name, contents);
}

static char **parse_words(const json_t *list, size_t limit) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (size_t i = 0; i < MIN(json_array_size(list), limit); i++) {
        const char *word = json_string_value(json_array_get(list, i));
        if (message_is_word(word, WORD_LETTERS, VENUE_ID_LENGTH)) {
            g_strv_builder_add(words, word);
        }
    }
    return g_strv_builder_end(words);
}

struct score_list *score_list_parse(const char *id, const char *body) {
    struct sender sender = {0};
    json_t *fields = message_parse_body(body, &sender);
    const json_t *scores = json_object_get(fields, "scores");
    if (!json_is_array(scores) || json_array_size(scores) > LISTED_SCORE_LIMIT) {
        json_decref(fields);
        return NULL;
    }
    g_strlcpy(sender.id, id, sizeof(sender.id));
    struct score_list *list = g_new(struct score_list, 1);
    *list = (struct score_list){
        .sender = sender,
        .scores = g_array_new(FALSE, FALSE, sizeof(struct listed_score)),
        .deleted = parse_words(json_object_get(fields, "deleted"), DELETED_SCORES_LIMIT),
        .heirs = parse_words(json_object_get(fields, "heirs"), CABINET_LIMIT),
    };
    for (size_t i = 0; i < json_array_size(scores); i++) {
        struct listed_score score;
        if (listed_score_parse(json_array_get(scores, i), &score)) {
            g_array_append_val(list->scores, score);
        }
    }
    json_decref(fields);
    return list;
}

struct score_list *score_list_open(const char *topic, const char *id, const char *bytes,
                                   size_t size) {
    int64_t revision = 0;
    g_autofree char *body = message_open(topic, id, bytes, size, &revision);
    struct score_list *list = body ? score_list_parse(id, body) : NULL;
    if (list) {
        list->sender.revision = revision;
        list->topic = g_strdup(topic);
        list->message = g_strndup(bytes, size);
    }
    return list;
}

void score_list_destroy(struct score_list *list) {
    if (list) {
        g_array_unref(list->scores);
        g_strfreev(list->deleted);
        g_strfreev(list->heirs);
        g_free(list->topic);
        g_free(list->message);
        g_free(list);
    }
}
