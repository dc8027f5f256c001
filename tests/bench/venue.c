// Runs many cabinets' venue code against one real Mosquitto, and times how long a new best score
// takes to be checked and shown by all. Usage: venue [CABINETS]
#include <stdatomic.h>

#include "base/percentile.h"
#include "cabinet/venue/referee.h"
#include "platform/net/mqtt.h"
#include "venue/broker.h"

enum {
    ROUNDS = 5,
    OLD_SCORE_TICKS = 15 * TICKS_PER_SECOND,
    NEW_SCORE_TICKS = 60 * TICKS_PER_SECOND,
};

struct member {
    struct store *store;
    struct broker *broker;
    GThread *thread;
    _Atomic(struct contents *) news;
    _Atomic int64_t settled_at, shown_at;
    atomic_int best;
};

static struct venue_settings settings = {.name = "bench"};
static int member_count = 200;

static void *run_member(void *data) {
    struct member *member = data;
    struct referee *referee = referee_create(games);
    struct venue_report report = {atomic_exchange(&member->news, NULL), "", (char *[]){NULL}, true};
    struct venue *venue = venue_create(
        &(struct venue_setup){&settings, member->broker, referee, NULL, &(int64_t){0}, true},
        &report);
    for (bool is_busy = true; member->broker->wait(member->broker, is_busy ? 0 : 50);) {
        g_clear_pointer(&report.contents, contents_unref);
        report.contents = atomic_exchange(&member->news, NULL);
        if (report.contents) {
            venue_update(venue, &report);
        }
        if (member->broker->state != VENUE_CONNECTED) {
            venue_connect(venue);
        }
        is_busy = venue_step(venue);
        const GArray *rows = venue_top_tens(venue);
        int best = rows && rows->len ? g_array_index(rows, struct venue_score, 0).score.points : 0;
        if (best != member->best) {
            member->shown_at = g_get_monotonic_time();
            member->best = best;
        }
        if (!member->settled_at && !is_busy && venue_status(venue).cabinets == member_count) {
            member->settled_at = g_get_monotonic_time();
        }
    }
    contents_unref(report.contents);
    venue_destroy(venue);
    referee_destroy(referee);
    return NULL;
}

static double cpu_ms(pid_t process) {
    clockid_t clock;
    struct timespec time = {0};
    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void time_score(struct member *members, struct member *scorer, const struct score *score) {
    keep_score(scorer->store, score);
    double own_cpu = cpu_ms(0);
    double broker_cpu = cpu_ms(test_broker.process);
    int64_t start = g_get_monotonic_time();
    scorer->news = contents_copy(store_contents(scorer->store));
    g_autofree double *delays = g_new(double, member_count);
    for (int i = 0; i < member_count; i++) {
        while (members[i].best != score->points) {
            assert_true(g_get_monotonic_time() - start < 120 * G_TIME_SPAN_SECOND);
            g_usleep(5000);
        }
        delays[i] = (double)(members[i].shown_at - start) / 1e3;
    }
    printf("replay of %zu bytes: half show it after %.0f ms, all after %.0f ms; "
           "CPU %.1f ms a cabinet, %.0f ms the broker\n",
           strlen(score->replay), percentile(delays, member_count, 0.5),
           percentile(delays, member_count, 1), (cpu_ms(0) - own_cpu) / member_count,
           cpu_ms(test_broker.process) - broker_cpu);
}

int main(int argc, char **argv) {
    member_count = argc > 1 ? CLAMP(strtol(argv[1], NULL, 10), 2, 300) : member_count;
    broker_start(OPEN_BROKER "\nset_tcp_nodelay true");
    g_snprintf(settings.broker, sizeof(settings.broker), "127.0.0.1:%d", test_broker.port);
    struct collection *collection =
        collection_open(games, testing_file("marquee.ini", "[dodger]\nrules = arcade\n", -1));
    g_autofree struct member *members = g_new0(struct member, member_count);
    for (int i = 0; i < member_count; i++) {
        struct store *store = members[i].store = store_open(NULL, true);
        identity_check(store, "bench");
        struct score *score = play_score(collection, "dodger", i + 2, OLD_SCORE_TICKS, "OLD");
        keep_score(store, score);
        score_destroy(score);
        members[i].news = contents_copy(store_contents(store));
        members[i].broker = mqtt_create(&settings, NULL);
    }
    int64_t start = g_get_monotonic_time();
    for (int i = 0; i < member_count; i++) {
        members[i].thread = g_thread_new("cabinet", run_member, &members[i]);
    }
    for (int i = 0; i < member_count; i++) {
        while (!members[i].settled_at) {
            assert_true(g_get_monotonic_time() - start < 300 * G_TIME_SPAN_SECOND);
            g_usleep(5000);
        }
    }
    printf("%d cabinets, switched on together, have checked the top ten after %.1f s\n",
           member_count, (double)(g_get_monotonic_time() - start) / 1e6);
    for (int round = 0; round < ROUNDS; round++) {
        g_usleep(G_TIME_SPAN_SECOND);
        // The same game, played a second longer each time, is a new best each time.
        struct score *score =
            play_score(collection, "dodger", 1, NEW_SCORE_TICKS + round * TICKS_PER_SECOND, "NEW");
        assert_true(score->points > members[0].best);
        time_score(members, &members[round % member_count], score);
        score_destroy(score);
    }
    for (int i = 0; i < member_count; i++) {
        mqtt_stop(members[i].broker);
        g_thread_join(members[i].thread);
        mqtt_destroy(members[i].broker);
        store_close(members[i].store);
    }
    broker_stop();
    collection_close(collection);
    return testing_remove_files(NULL);
}
