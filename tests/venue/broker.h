// Runs a real Mosquitto on the loopback address, and makes scores that its cabinets can share.
#pragma once

#include <netinet/in.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cabinet/high_scores.h"
#include "engine/replay/replay_file.h"
#include "games/list.h"
#include "support/testing.h"

static struct {
    GPid process;
    int port;
} test_broker;

static inline struct sockaddr_in loopback_address(int port) {
    return (struct sockaddr_in){AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
}

// Returns a socket that listens on a free port.
static inline int listen_on_free_port(int *port) {
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = loopback_address(0);
    assert_int_equal(bind(descriptor, (struct sockaddr *)&address, sizeof(address)), 0);
    assert_int_equal(listen(descriptor, 1), 0);
    getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof(address)});
    *port = ntohs(address.sin_port);
    return descriptor;
}

static inline void stop_process(GPid *process, int signal_number) {
    if (*process) {
        kill(*process, signal_number);
        waitpid(*process, NULL, 0);
        *process = 0;
    }
}

static inline void broker_stop(void) {
    stop_process(&test_broker.process, SIGKILL);
}

static inline void die_with_parent(void *unused G_GNUC_UNUSED) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static inline GPid start_process(const char *const *words) {
    GPid process = 0;
    g_auto(GStrv) command = g_strdupv((char **)words);
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "ALSA_CONFIG_PATH", "/dev/null", TRUE);
    assert_true(g_spawn_async(NULL, command, environment,
                              G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                                  G_SPAWN_STDERR_TO_DEV_NULL,
                              die_with_parent, NULL, &process, NULL));
    return process;
}

// Starts an empty broker in place of any other, on the same port. `more` is added to its settings.
static inline void broker_start(const char *more) {
    broker_stop();
    if (!test_broker.port) {
        close(listen_on_free_port(&test_broker.port));
    }
    g_autofree char *settings = g_strdup_printf("user %s\nlistener %d 127.0.0.1\n%s\n",
                                                g_get_user_name(), test_broker.port, more);
    test_broker.process = start_process((const char *[]){
        "/usr/sbin/mosquitto", "-c", testing_file("mosquitto.conf", settings, -1), NULL});
    for (bool is_up = false; !is_up; g_usleep(2000)) {
        assert_int_equal(waitpid(test_broker.process, NULL, WNOHANG), 0);
        int descriptor = socket(AF_INET, SOCK_STREAM, 0);
        struct sockaddr_in address = loopback_address(test_broker.port);
        is_up = connect(descriptor, (struct sockaddr *)&address, sizeof(address)) == 0;
        close(descriptor);
    }
}

#define OPEN_BROKER "allow_anonymous true"

// Has the bot play for a person, for at most so many ticks. The caller destroys the score.
static inline struct score *play_score(const struct collection *collection, const char *game_id,
                                       uint64_t seed, int ticks, const char *name) {
    const struct game *game = game_find(games, game_id);
    struct match *match = match_create_or_default(&(struct match_setup){
        collection_options(collection, game), collection_library(collection, game), 1, seed,
        .computer = {true}, .skill = SKILL_GOOD});
    struct replay *replay = replay_create(match);
    replay->computer[0] = false;
    while (match->progress.tick < ticks && !match_status(match).over) {
        struct controls controls[MAX_PLAYERS] = {0};
        struct events events;
        match_play_bots(match, controls);
        match_step(match, controls, &events);
        replay_record(replay, controls);
    }
    replay_finish(replay, match);
    g_autofree char *text = replay_format(replay);
    struct score *score = score_create(high_scores_table_of_match(match),
                                       match_status(match).scores[0], name, "2026-12-01", text);
    assert_true(score->points > 0);
    replay_destroy(replay);
    match_destroy(match);
    return score;
}

static inline int keep_score(struct store *store, const struct score *score) {
    return store_add_score(store, score->table, score->points, score->name, score->date,
                           score->replay);
}
