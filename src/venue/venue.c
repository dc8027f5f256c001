#include "venue/venue.h"

#include <string.h>

#include "store/books/books.h"
#include "venue/cache.h"
#include "venue/outbox.h"
#include "venue/rate_limit.h"
#include "venue/time_votes.h"

enum {
    // A replay that was missing, or a list that came too fast to be read, is asked for again.
    RETRY_SECONDS = 30,
    // A change of the top tens is saved soon. The rest waits, to spare the card.
    SAVE_TOP_TENS_SECONDS = 20,
    SAVE_LISTS_SECONDS = 15 * 60,
    // A cabinet that the broker has known nothing of for so long has left the venue.
    FORGET_SECONDS = 30 * 24 * 60 * 60,
    // A list's `seen_at` is worth saving by itself once it has moved by this much.
    SAVE_SEEN_SECONDS = 24 * 60 * 60,
    PROBLEM_LIMIT = 20,
    REST_PER_WORK = 3, // A gentle venue rests this many times as long as it has worked.
    // While replays are waiting, the top tens are still brought up to date this often.
    RANK_SECONDS = 1,
};

struct venue {
    struct venue_setup setup;
    char *root, *place;
    struct topic own;
    struct identity identity;
    struct venue_report report;

    struct outbox *outbox;
    struct ranking ranking;
    struct rate_limit rate_limit;
    struct time_votes votes;
    bool has_synced, has_twin, needs_fill, has_dropped_messages, listens_for_time;
    bool has_unsaved_lists, has_unsaved_top_tens;
    guint next_candidate;
    const char *wanted_digest; // While this is set, that replay is being fetched.
    char *fetched;
    // These are on the monotonic clock.
    int64_t status_due, retry_due, rank_due, saved_at, work_started_at;
};

static bool is_connected(const struct venue *venue) {
    return venue->setup.broker->state == VENUE_CONNECTED;
}

static int64_t seconds_from_now(int seconds) {
    return g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
}

static int64_t wall_seconds(const struct venue *venue) {
    return venue->report.clock_is_set ? g_get_real_time() / G_USEC_PER_SEC : 0;
}

static void take_list(struct venue *venue, const struct topic *topic,
                      const struct broker_message *message) {
    struct score_list *list =
        score_list_open(message->topic, topic->id, message->bytes, message->size);
    if (!list) {
        return;
    }
    // The sender has this cabinet's key, so it may be a new copy, which our own list must name.
    venue->needs_fill |= strncmp(topic->id, venue->own.id, FAMILY_LENGTH) == 0;
    venue->has_unsaved_lists |= ranking_add_list(&venue->ranking, list);
    struct score_list *kept = g_hash_table_lookup(venue->ranking.lists, topic->id);
    if (kept) {
        venue->has_unsaved_lists |= wall_seconds(venue) - kept->seen_at > SAVE_SEEN_SECONDS;
        kept->seen_at = wall_seconds(venue);
    }
}

static void take_replay(struct venue *venue, const struct broker_message *message) {
    g_autofree char *digest = score_digest_replay(message->bytes, message->size);
    if (!venue->fetched && strcmp(digest, venue->wanted_digest) == 0) {
        venue->fetched = g_strndup(message->bytes, message->size);
    }
}

static void on_message(void *data, const struct broker_message *message) {
    struct venue *venue = data;
    struct topic topic;
    int64_t now = g_get_monotonic_time();
    if (!topic_parse(venue->root, message->topic, message->size, &topic)) {
        return;
    }
    if (!rate_limit_admit(&venue->rate_limit, message->topic, message->size, now)) {
        venue->has_dropped_messages = true;
        return;
    }
    bool is_own = strcmp(topic.id, venue->own.id) == 0;
    if (topic.kind == TOPIC_STATUS || topic.kind == TOPIC_TIME) {
        if (!is_own && !message->is_retained && !venue->report.clock_is_set) {
            time_votes_add(&venue->votes, &topic, message->bytes, message->size, now);
        }
    } else if (is_own) {
        venue->has_twin |=
            strcmp(topic.user, venue->own.user) == 0 && outbox_note(venue->outbox, &topic, message);
    } else if (topic.kind == TOPIC_SCORES) {
        take_list(venue, &topic, message);
    } else if (topic.kind == TOPIC_REPLAY && g_strcmp0(topic.item, venue->wanted_digest) == 0) {
        take_replay(venue, message);
    }
}

void venue_report_clear(struct venue_report *report) {
    contents_unref(report->contents);
    g_free(report->name);
    g_strfreev(report->problems);
    *report = (struct venue_report){0};
}

static bool same_identity(const struct identity *a, const struct identity *b) {
    return strcmp(a->id, b->id) == 0 && a->session == b->session &&
           memcmp(a->secret, b->secret, SECRET_BYTES) == 0;
}

bool venue_update(struct venue *venue, const struct venue_report *report) {
    struct identity identity;
    if (!identity_read(report->contents, &identity) ||
        !same_identity(&identity, &venue->identity)) {
        return false;
    }
    struct venue_report last = venue->report;
    bool is_renamed = g_strcmp0(last.name, report->name) != 0;
    venue->needs_fill |= is_renamed || last.contents != report->contents;
    if (is_renamed || last.clock_is_set != report->clock_is_set ||
        !g_strv_equal((const char *const *)last.problems, (const char *const *)report->problems)) {
        venue->status_due = MIN(venue->status_due, seconds_from_now(1));
    }
    venue->report = (struct venue_report){contents_ref(report->contents), g_strdup(report->name),
                                          g_strdupv(report->problems), report->clock_is_set};
    venue_report_clear(&last);
    if (report->clock_is_set) {
        time_votes_clear(&venue->votes);
    }
    return true;
}

struct venue *venue_create(const struct venue_setup *setup, const struct venue_report *report) {
    struct identity identity;
    if (!identity_read(report->contents, &identity)) {
        return NULL;
    }
    const struct venue_settings *settings = setup->settings;
    struct venue *venue = g_new(struct venue, 1);
    *venue = (struct venue){
        .setup = *setup,
        .root = topic_root(settings->name),
        .place = venue_settings_place(settings),
        .identity = identity,
        .saved_at = seconds_from_now(-SAVE_TOP_TENS_SECONDS),
    };
    g_strlcpy(venue->own.user, settings->user[0] ? settings->user : ANONYMOUS_USER,
              sizeof(venue->own.user));
    message_own_id(&identity, venue->own.id);
    venue->outbox = outbox_create(venue->root, &venue->own, &identity, setup->sequence);
    ranking_init(&venue->ranking);
    venue->has_synced =
        setup->folder && cache_load(setup->folder, venue->place, venue->root, &venue->ranking);
    venue_update(venue, report);
    setup->broker->on_message = on_message;
    setup->broker->data = venue;
    return venue;
}

// Works out the cabinet's own messages and its own list again, if what they show may have changed.
static void fill_outbox(struct venue *venue) {
    if (!venue->needs_fill) {
        return;
    }
    venue->needs_fill = false;
    struct sender own = {0};
    g_strlcpy(own.id, venue->own.id, sizeof(own.id));
    g_autoptr(GPtrArray) lists = ranking_lists(&venue->ranking);
    g_autoptr(GPtrArray) heirs = g_ptr_array_new();
    for (guint i = 0; i < lists->len; i++) {
        struct score_list *list = lists->pdata[i];
        if (sender_descends_from(&list->sender, &own)) {
            g_ptr_array_add(heirs, list->sender.id);
        }
    }
    const char *body =
        outbox_fill(venue->outbox, venue->report.contents, venue->report.name, heirs);
    struct score_list *list = score_list_parse(own.id, body);
    if (list) {
        ranking_add_list(&venue->ranking, list);
    }
}

// The broker publishes MQTT's will when the connection is lost, which may be days after it was
// written. So the will leaves out the time, the coins and the problems.
static char *format_status(const struct venue *venue, bool is_up, bool is_will) {
    const struct venue_report *report = &venue->report;
    json_t *status = json_pack("{s:b, s:s, s:s}", "online", is_up, "name", report->name, "version",
                               MARQUEE_VERSION);
    json_t *problems = json_array();
    for (int i = 0; !is_will && i < PROBLEM_LIMIT && report->problems[i]; i++) {
        json_array_append_new(problems, json_string(report->problems[i]));
    }
    json_object_set_new(status, "problems", problems);
    if (!is_will) {
        g_autoptr(GDateTime) now = report->clock_is_set ? g_date_time_new_now_local() : NULL;
        g_autofree char *time = now ? g_date_time_format(now, "%FT%T%:z") : NULL;
        json_object_update_new(
            status, json_pack("{s:s?, s:i}", "time", time, "coins",
                              books_total(report->contents, WHOLE_CABINET, FIGURE_COINS)));
    }
    char *text = json_dumps(status, JSON_COMPACT);
    json_decref(status);
    return text;
}

static bool send_status(struct venue *venue, bool is_up) {
    g_autofree char *topic = topic_format(venue->root, &venue->own);
    g_autofree char *status = format_status(venue, is_up, false);
    venue->status_due = seconds_from_now(STATUS_SECONDS);
    return venue->setup.broker->publish(venue->setup.broker, topic, status);
}

// Subscribes afresh, which makes the broker send all of its retained messages again.
static bool read_everything(struct venue *venue) {
    struct broker *broker = venue->setup.broker;
    g_autofree char *lists = g_strconcat(venue->root, "+/+/scores", NULL);
    g_autofree char *own =
        g_strconcat(venue->root, venue->own.user, "/", venue->own.id, "/#", NULL);
    rate_limit_reset(&venue->rate_limit);
    outbox_forget(venue->outbox);
    venue->has_dropped_messages = false;
    return broker->subscribe(broker, lists) && broker->subscribe(broker, own);
}

// Removes the cached lists of cabinets that the broker has not had for FORGET_SECONDS.
static void forget_departed(struct venue *venue) {
    int64_t now = wall_seconds(venue);
    g_autoptr(GPtrArray) lists = ranking_lists(&venue->ranking);
    for (guint i = 0; now && !venue->has_dropped_messages && i < lists->len; i++) {
        struct score_list *list = lists->pdata[i];
        list->seen_at = list->seen_at ? list->seen_at : now;
        if (list->message && now - list->seen_at > FORGET_SECONDS) {
            ranking_remove_list(&venue->ranking, list->sender.id);
            venue->has_unsaved_lists = true;
        }
    }
}

bool venue_connect(struct venue *venue) {
    struct broker *broker = venue->setup.broker;
    g_autofree char *topic = topic_format(venue->root, &venue->own);
    g_autofree char *will = format_status(venue, false, true);
    if (!broker->connect(broker, topic, will) || !read_everything(venue)) {
        return false;
    }
    forget_departed(venue);
    ranking_retry(&venue->ranking);
    venue->has_unsaved_top_tens |= !venue->has_synced;
    venue->has_synced = true;
    venue->listens_for_time = false;
    venue->retry_due = seconds_from_now(RETRY_SECONDS);
    return venue->has_twin || send_status(venue, true);
}

bool venue_send_all(struct venue *venue) {
    fill_outbox(venue);
    return is_connected(venue) &&
           (venue->has_twin || outbox_send(venue->outbox, venue->setup.broker, true));
}

// Statuses are most of a venue's messages, so a cabinet reads them only while it needs the time.
static bool follow_clock(struct venue *venue) {
    struct broker *broker = venue->setup.broker;
    bool needs_time = !venue->report.clock_is_set;
    if (venue->listens_for_time == needs_time) {
        return true;
    }
    venue->listens_for_time = needs_time;
    bool (*change)(struct broker *, const char *) =
        needs_time ? broker->subscribe : broker->unsubscribe;
    g_autofree char *statuses = g_strconcat(venue->root, "+/+/status", NULL);
    g_autofree char *time = topic_format(venue->root, &(struct topic){.kind = TOPIC_TIME});
    return change(broker, statuses) && change(broker, time);
}

static void exchange(struct venue *venue) {
    if (g_get_monotonic_time() >= venue->retry_due) {
        venue->retry_due = seconds_from_now(RETRY_SECONDS);
        ranking_retry(&venue->ranking);
        if (venue->has_dropped_messages && !read_everything(venue)) {
            return;
        }
    }
    if (follow_clock(venue) && !venue->has_twin &&
        outbox_send(venue->outbox, venue->setup.broker, false) &&
        g_get_monotonic_time() >= venue->status_due) {
        send_status(venue, true);
    }
}

// Reads the broker's messages, and pauses if the venue is gentle. Returns false if it is to stop.
static bool rest(void *data) {
    struct venue *venue = data;
    int64_t now = g_get_monotonic_time();
    int64_t until = now + venue->setup.is_gentle * REST_PER_WORK * (now - venue->work_started_at);
    bool goes_on = true;
    do {
        goes_on = venue->setup.broker->wait(venue->setup.broker, (int)((until - now + 999) / 1000));
        now = g_get_monotonic_time();
    } while (goes_on && now < until);
    venue->work_started_at = now;
    return goes_on;
}

// Returns NULL if the replay cannot be had. The caller frees it.
static char *get_replay(struct venue *venue, const struct candidate *candidate) {
    const char *digest = candidate->score.replay;
    const char *own = outbox_replay(venue->outbox, digest);
    if (own || !is_connected(venue)) {
        return g_strdup(own);
    }
    g_autofree char *filter =
        g_strconcat(venue->root, "+/", candidate->cabinet_id, "/replays/", digest, NULL);
    venue->wanted_digest = digest;
    venue->setup.broker->fetch(venue->setup.broker, filter);
    venue->wanted_digest = NULL;
    return g_steal_pointer(&venue->fetched);
}

static void judge(struct venue *venue, struct candidate candidate) {
    const struct listed_score *score = &candidate.score;
    struct referee *referee = venue->setup.referee;
    g_autofree char *replay = get_replay(venue, &candidate);
    venue->work_started_at = g_get_monotonic_time();
    enum verdict verdict =
        replay ? referee->judge(referee, score, replay, rest, venue) : VERDICT_MISSING;
    ranking_judge(&venue->ranking, &candidate, verdict);
    rest(venue);
}

static void rank(struct venue *venue) {
    venue->has_unsaved_top_tens |= ranking_update(&venue->ranking);
    venue->next_candidate = 0;
    venue->rank_due = seconds_from_now(RANK_SECONDS);
}

bool venue_save(struct venue *venue) {
    if (!venue->has_synced || !venue->setup.folder) {
        return true;
    }
    fill_outbox(venue);
    if (venue->ranking.is_stale) {
        rank(venue);
    }
    if (!venue->has_unsaved_lists && !venue->has_unsaved_top_tens) {
        return true;
    }
    venue->saved_at = g_get_monotonic_time();
    bool is_saved = cache_save(venue->setup.folder, venue->place, &venue->ranking);
    // A failed save is tried again at the lists' slower pace, so that it does not fill the log.
    venue->has_unsaved_lists = !is_saved;
    venue->has_unsaved_top_tens = false;
    return is_saved;
}

bool venue_step(struct venue *venue) {
    struct ranking *ranking = &venue->ranking;
    fill_outbox(venue);
    if (is_connected(venue)) {
        exchange(venue);
    }
    if (!venue->has_synced) {
        return false;
    }
    if (venue->next_candidate < ranking->candidates->len) {
        judge(venue, g_array_index(ranking->candidates, struct candidate, venue->next_candidate++));
    }
    int64_t now = g_get_monotonic_time();
    if (ranking->is_stale &&
        (venue->next_candidate == ranking->candidates->len || now >= venue->rank_due)) {
        venue->work_started_at = now;
        rank(venue);
        rest(venue);
    }
    int64_t unsaved_for = (now - venue->saved_at) / G_TIME_SPAN_SECOND;
    bool is_busy = venue->next_candidate < ranking->candidates->len;
    if ((venue->has_unsaved_top_tens && !is_busy && unsaved_for >= SAVE_TOP_TENS_SECONDS) ||
        unsaved_for >= SAVE_LISTS_SECONDS) {
        venue_save(venue);
    }
    return is_busy;
}

void venue_destroy(struct venue *venue) {
    if (!venue) {
        return;
    }
    struct broker *broker = venue->setup.broker;
    if (!venue->has_twin && venue_send_all(venue)) {
        send_status(venue, false);
    }
    broker->disconnect(broker);
    venue_save(venue);
    outbox_destroy(venue->outbox);
    ranking_finish(&venue->ranking);
    rate_limit_reset(&venue->rate_limit);
    time_votes_clear(&venue->votes);
    venue_report_clear(&venue->report);
    g_free(venue->root);
    g_free(venue->place);
    g_free(venue);
}

bool venue_has_twin(const struct venue *venue) {
    return venue->has_twin;
}

struct venue_status venue_status(const struct venue *venue) {
    const struct ranking *ranking = &venue->ranking;
    return (struct venue_status){
        .state = venue->setup.broker->state,
        .cabinets = (int)g_hash_table_size(ranking->lists),
        .unchecked_scores = (int)(ranking->candidates->len - venue->next_candidate +
                                  g_hash_table_size(ranking->missing)),
        .refused_scores = ranking->failed_count,
    };
}

GArray *venue_top_tens(const struct venue *venue) {
    return venue->has_synced ? venue->ranking.top_tens : NULL;
}

int64_t venue_time(const struct venue *venue) {
    return time_votes_result(&venue->votes, g_get_monotonic_time());
}
