#include "supervisor/game.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "base/log.h"
#include "supervisor/process.h"

// In milliseconds.
enum {
    LEAST_PATIENCE = 3000,
    MOST_PATIENCE = 30000, // and the patience for its first heartbeat
    QUICK = 60000,         // an ending within so long of the start
    QUICK_ENDINGS_LIMIT = 3,
};

static void start(struct game *game) {
    char data[32];
    char restart[100];
    snprintf(data, sizeof(data), REQUEST_DATA_VARIABLE "=%d", game->data);
    snprintf(restart, sizeof(restart), REQUEST_RESTART_VARIABLE "=%s", game->last_ending);
    const char *command[] = {"/usr/bin/marquee",
                             "run",
                             "--display",
                             "drm",
                             "--config",
                             "/boot/marquee.ini",
                             "--data",
                             "/data",
                             game->safe ? "--safe" : NULL,
                             NULL};
    game->process = process_start_game(command, (const char *[]){"HOME=/data", data, restart, NULL},
                                       game->socket);
    game->started_at = process_clock();
    game->beat_at = game->longest_gap = game->killed_at = 0;
}

// A machine that has shown itself to be slow gets longer, so that slowness is not taken for a hang.
// The first gap is the whole start, which paints more than any later frame does.
static int64_t patience(const struct game *game) {
    int64_t wanted = game->beat_at ? 2 * game->longest_gap : MOST_PATIENCE;
    return wanted < LEAST_PATIENCE  ? LEAST_PATIENCE
           : wanted > MOST_PATIENCE ? MOST_PATIENCE
                                    : wanted;
}

static int64_t silence(const struct game *game) {
    return process_clock() - (game->beat_at ? game->beat_at : game->started_at);
}

bool game_tend(struct game *game) {
    if (!game->process && process_clock() >= game->start_at) {
        start(game);
    } else if (game->process && !game->killed_at && silence(game) > patience(game)) {
        kill(game->process, SIGKILL);
        game->killed_at = process_clock();
    }
    return !game->process || !game->killed_at || process_clock() - game->killed_at < MOST_PATIENCE;
}

void game_heard(struct game *game) {
    game->longest_gap = silence(game) > game->longest_gap ? silence(game) : game->longest_gap;
    game->beat_at = process_clock();
}

void game_ended(struct game *game, int status) {
    int64_t life = process_clock() - game->started_at;
    game->process = 0;
    game->quick_endings = life < QUICK ? game->quick_endings + 1 : 0;
    game->safe |= game->quick_endings >= QUICK_ENDINGS_LIMIT;
    // One that cannot start at all must not take the whole processor.
    game->start_at = game->started_at + 1000;
    if (game->killed_at) {
        snprintf(game->last_ending, sizeof(game->last_ending), "hung");
    } else {
        snprintf(game->last_ending, sizeof(game->last_ending), "%s %d",
                 WIFSIGNALED(status) ? "died of signal" : "ended with status",
                 WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    }
    log_line("the game %s", game->last_ending);
}

void game_stop(struct game *game) {
    if (game->process) {
        kill(game->process, SIGTERM);
        process_finish(game->process, 10);
    }
    game->process = 0;
    game->last_ending[0] = '\0';
}
