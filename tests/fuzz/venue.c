#include <string.h>

#include "cabinet/venue/referee.h"
#include "fuzz/fuzz.h"
#include "games/list.h"
#include "venue/time_votes.h"
#include "venue/venue_books.h"

static bool stop_playing(void *unused G_GNUC_UNUSED) {
    return false;
}

// A stranger can sign anything, so the input is read as the body of a signed message too.
static char *sign_and_open(const char *topic, const char *body) {
    static const struct identity identity = {.id = "01234567-89ab"};
    venue_id id;
    message_own_id(&identity, id);
    g_autofree char *message = message_sign(topic, body, 1, &identity);
    return message_open(topic, id, message, strlen(message), &(int64_t){0});
}

static void rank_list(const char *body) {
    struct ranking ranking;
    ranking_init(&ranking);
    static const char *const ids[] = {"00000000000000000000-00000000-0000",
                                      "00000000000000000000-11111111-1111"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        struct score_list *list = score_list_parse(ids[i], body);
        if (list) {
            ranking_add_list(&ranking, list);
        }
    }
    ranking_update(&ranking);
    for (guint i = 0; i < ranking.candidates->len; i++) {
        ranking_judge(&ranking, &g_array_index(ranking.candidates, struct candidate, i),
                      VERDICT_PASSED);
    }
    ranking_update(&ranking);
    for (guint i = 0; i < ranking.top_tens->len; i++) {
        const struct venue_score *row = &g_array_index(ranking.top_tens, struct venue_score, i);
        g_assert(g_utf8_validate(row->cabinet, -1, NULL) && !strpbrk(row->cabinet, "\033\r\n"));
        g_assert(g_utf8_validate(row->score.name, -1, NULL) && row->rank <= TOP_TEN);
    }
    ranking_finish(&ranking);
}

static void add_up_books(const struct topic *topic, const char *body) {
    struct venue_books *books = venue_books_create("default");
    // The same books come for a second month, and from a clone of the card.
    struct topic other = *topic;
    venue_books_add(books, &other, 1, body);
    g_strlcpy(other.item, "undated", sizeof(other.item));
    venue_books_add(books, &other, 2, body);
    g_strlcpy(other.id, "00000000000000000000-00000000-0000", sizeof(other.id));
    venue_books_add(books, &other, 3, body);
    json_decref(venue_books_list(books));
    venue_books_destroy(books);
}

// The user in the topic stands for the name of the table that is claimed.
static void judge_replay(const struct topic *topic, const char *replay) {
    static struct referee *referee;
    referee = referee ? referee : referee_create(games);
    for (const struct game *const *game = games; *game; game++) {
        struct listed_score score = {.rules = "deluxe", .rules_version = 1, .points = 1};
        g_strlcpy(score.game, (*game)->id, sizeof(score.game));
        g_strlcpy(score.difficulty, topic->user, sizeof(score.difficulty));
        referee->judge(referee, &score, replay, stop_playing, NULL);
    }
}

// The input is a topic on one line, and then a message.
void fuzz_venue(const struct input *input) {
    char *text = input->bytes;
    size_t size = input->size;
    char *bytes = strchr(text, '\n');
    if (!bytes) {
        return;
    }
    *bytes++ = '\0';
    size -= bytes - text;
    struct topic topic;
    if (!topic_parse("marquee/default/", text, size, &topic)) {
        return;
    }
    g_free(message_open(text, topic.id, bytes, size, &(int64_t){0}));
    g_autofree char *body = bytes[0] != '{'  ? NULL
                            : input->is_deep ? sign_and_open(text, bytes)
                                             : g_strdup(bytes);
    if (topic.kind == TOPIC_SCORES && body) {
        rank_list(body);
    } else if (topic.kind == TOPIC_BOOKS && body) {
        add_up_books(&topic, body);
    } else if (topic.kind == TOPIC_REPLAY && input->is_deep) {
        judge_replay(&topic, bytes);
    } else {
        struct time_votes votes = {0};
        time_votes_add(&votes, &topic, bytes, size, 0);
        time_votes_result(&votes, G_TIME_SPAN_HOUR);
        time_votes_clear(&votes);
    }
}
