#include "platform/net/venue_runner.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/log.h"
#include "cabinet/venue/referee.h"
#include "platform/net/mqtt.h"
#include "platform/system/fingerprint.h"

enum {
    // The wait before the next attempt doubles from the first of these to the second.
    FIRST_RETRY_MS = 1000,
    LAST_RETRY_MS = 20 * 1000,
    IDLE_MS = 50,
    NICENESS = 10,
};

// A job is one thread, which serves one set of settings and one identity.
struct job {
    struct venue_settings settings;
    struct broker *broker;
    const struct game *const *games;
    const char *folder;
    int64_t *sequence;
    GThread *thread;

    GMutex lock; // It guards all that follows.
    struct venue_report report;
    bool has_report;
    struct venue_status status;
    GArray *top_tens;
    int64_t time;
    bool has_twin, has_ended;
};

struct venue_runner {
    struct cabinet_setup setup;
    struct cabinet *cabinet;
    struct job *job;
    char *place; // The top tens that the cabinet has are this place's.
    bool has_session;
    int64_t sequence;
    struct contents *contents; // This is the store as it was last reported.
    unsigned change_count;
    int64_t report_due, clock_due;
    enum venue_state logged_state;
};

static bool take_report(struct job *job, struct venue_report *report) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
    bool has_report = job->has_report;
    *report = job->report;
    job->report = (struct venue_report){0};
    job->has_report = false;
    return has_report;
}

static void hand_over(struct job *job, const struct venue *venue) {
    GArray *top_tens = venue_top_tens(venue);
    int64_t time = venue_time(venue);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
    job->status = venue_status(venue);
    job->has_twin = venue_has_twin(venue);
    job->time = time;
    g_clear_pointer(&job->top_tens, g_array_unref);
    job->top_tens = top_tens ? g_array_ref(top_tens) : NULL;
}

// Returns when the program stops, or when the cabinet's identity changes.
static void serve(struct job *job, struct venue *venue) {
    struct broker *broker = job->broker;
    int retry_ms = FIRST_RETRY_MS;
    int64_t retry_at = 0;
    for (bool goes_on = true; goes_on;) {
        bool is_busy = venue_step(venue);
        hand_over(job, venue);
        // The random part keeps a whole venue from reconnecting to a restarted broker at once.
        int64_t wait = g_random_int_range(retry_ms / 2, retry_ms) * G_TIME_SPAN_MILLISECOND;
        if (broker->state != VENUE_CONNECTED && g_get_monotonic_time() >= retry_at) {
            venue_connect(venue);
            retry_at = g_get_monotonic_time() + wait;
            retry_ms = MIN(2 * retry_ms, LAST_RETRY_MS);
        } else if (broker->state == VENUE_CONNECTED &&
                   g_get_monotonic_time() > retry_at + LAST_RETRY_MS * G_TIME_SPAN_MILLISECOND) {
            retry_ms = FIRST_RETRY_MS;
        }
        goes_on = broker->wait(broker, is_busy ? 0 : IDLE_MS);
        struct venue_report report;
        if (take_report(job, &report)) {
            goes_on &= venue_update(venue, &report);
            venue_report_clear(&report);
        }
    }
}

static void *run_job(void *data) {
    struct job *job = data;
    // On Linux this is the priority of one thread.
    setpriority(PRIO_PROCESS, gettid(), NICENESS);
    struct referee *referee = referee_create(job->games);
    struct venue_report report;
    take_report(job, &report);
    struct venue *venue = venue_create(&(struct venue_setup){&job->settings, job->broker, referee,
                                                             job->folder, job->sequence, true},
                                       &report);
    venue_report_clear(&report);
    if (venue) {
        serve(job, venue);
    }
    venue_destroy(venue);
    referee_destroy(referee);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
    job->has_ended = true;
    return NULL;
}

static void destroy_job(struct job *job) {
    mqtt_stop(job->broker);
    g_thread_join(job->thread);
    mqtt_destroy(job->broker);
    venue_report_clear(&job->report);
    g_clear_pointer(&job->top_tens, g_array_unref);
    g_mutex_clear(&job->lock);
    g_free(job);
}

// Only what is on the disk is reported, so a power cut cannot take back what the venue has seen.
static void send_report(struct venue_runner *runner) {
    struct store *store = runner->setup.store;
    if (!runner->contents ||
        (runner->change_count != store_change_count(store) && !store_is_saving(store))) {
        contents_unref(runner->contents);
        runner->contents = contents_copy(store_contents(store));
        runner->change_count = store_change_count(store);
    } else if (g_get_monotonic_time() < runner->report_due) {
        return;
    }
    runner->report_due = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    struct venue_report report = {
        contents_ref(runner->contents),
        g_strdup(runner->setup.collection->settings->cabinet.name),
        cabinet_problems(runner->cabinet),
        .clock_is_set = runner->setup.host.now() != 0,
    };
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->job->lock);
    venue_report_clear(&runner->job->report);
    runner->job->report = report;
    runner->job->has_report = true;
}

// Returns false while the store has no identity, or has not yet saved this session's number.
static bool prepare_store(struct venue_runner *runner) {
    struct store *store = runner->setup.store;
    if (store_is_incomplete(store)) {
        return false;
    }
    if (!runner->has_session) {
        // The store may have been out of reach at power-on.
        g_autofree char *fingerprint = fingerprint_of_folder(runner->setup.data_folder);
        identity_check(store, fingerprint ? fingerprint : "none");
        // If the session's number could not be saved, then after a restart the cabinet would take
        // its own messages for a clone's.
        if (!store_is_failing(store)) {
            identity_begin_session(store);
        }
        store_commit(store);
        runner->has_session = true;
    }
    return (!store_is_saving(store) || store_is_failing(store)) &&
           identity_read(store_contents(store), &(struct identity){0});
}

static void start_job(struct venue_runner *runner) {
    const struct collection *collection = runner->setup.collection;
    struct job *job = runner->job = g_new(struct job, 1);
    *job = (struct job){
        .settings = collection->settings->venue,
        .broker = mqtt_create(&collection->settings->venue, collection->path),
        .games = collection->games,
        .folder = runner->setup.data_folder,
        .sequence = &runner->sequence,
        .status.state = VENUE_CONNECTING,
    };
    g_mutex_init(&job->lock);
    g_clear_pointer(&runner->contents, contents_unref);
    send_report(runner);
    job->thread = g_thread_new("venue", run_job, job);
}

static struct venue_status follow_job(struct venue_runner *runner, bool is_wanted) {
    struct job *job = runner->job;
    const struct host *host = &runner->setup.host;
    g_mutex_lock(&job->lock);
    struct venue_status status = job->status;
    g_autoptr(GArray) top_tens = job->top_tens ? g_array_ref(job->top_tens) : NULL;
    int64_t time = job->time;
    bool has_twin = job->has_twin;
    bool has_ended = job->has_ended;
    job->time = 0;
    g_mutex_unlock(&job->lock);

    bool is_outdated = memcmp(&job->settings, &runner->setup.collection->settings->venue,
                              sizeof(job->settings)) != 0;
    if (top_tens && !is_outdated) {
        cabinet_set_venue_top_tens(runner->cabinet, top_tens);
    }
    // The supervisor takes a moment to set the clock, and a desktop has none to ask.
    if (time && !host->now() && g_get_monotonic_time() >= runner->clock_due) {
        runner->clock_due = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;
        if (host->set_time && host->set_time(time)) {
            log_line("venue: the clock takes its time from the network");
        }
    }
    if (has_ended) {
        g_clear_pointer(&runner->job, destroy_job);
        if (has_twin) {
            identity_renew(runner->setup.store);
            store_commit(runner->setup.store);
        }
    } else if (!is_wanted || has_twin || is_outdated) {
        mqtt_stop(job->broker);
    } else {
        send_report(runner);
    }
    return status;
}

// Takes the top tens off the screen once the settings name another venue, or none.
static void follow_place(struct venue_runner *runner) {
    g_autofree char *last = runner->place;
    runner->place = venue_settings_place(&runner->setup.collection->settings->venue);
    if (strcmp(last, runner->place) != 0) {
        cabinet_set_venue_top_tens(runner->cabinet, NULL);
    }
}

struct venue_runner *venue_runner_create(const struct cabinet_setup *setup,
                                         struct cabinet *cabinet) {
    struct venue_runner *runner = g_new0(struct venue_runner, 1);
    runner->setup = *setup;
    runner->cabinet = cabinet;
    runner->place = venue_settings_place(&setup->collection->settings->venue);
    return runner;
}

void venue_runner_destroy(struct venue_runner *runner) {
    if (runner->job) {
        // The thread sends the last score and the last coin before it disconnects.
        store_flush(runner->setup.store);
        send_report(runner);
        destroy_job(runner->job);
    }
    contents_unref(runner->contents);
    g_free(runner->place);
    g_free(runner);
}

struct venue_status venue_runner_step(struct venue_runner *runner) {
    const struct settings *settings = runner->setup.collection->settings;
    struct venue_status status = {.state = mqtt_state_of_settings(settings)};
    bool is_wanted = status.state == VENUE_CONNECTING;
    follow_place(runner);
    if (runner->job) {
        struct venue_status of_job = follow_job(runner, is_wanted);
        status = is_wanted ? of_job : status;
    } else if (is_wanted && prepare_store(runner)) {
        start_job(runner);
    } else if (is_wanted && store_is_incomplete(runner->setup.store)) {
        status.state = VENUE_NO_STORE;
    }
    if (status.state != runner->logged_state && status.state != VENUE_CONNECTING) {
        runner->logged_state = status.state;
        log_line("venue: %s", venue_state_text(status.state));
    }
    return status;
}
