// Plays one deluxe game on a booted card with the best bot, through a joystick. The agent starts
// it. Usage: player PID GAME
//
// The card's program is as released, so this reads the match out of that process's memory. It taps
// button 1 whenever no match is moving, which takes it through every page, and it prints a line at
// each stage, boss and page.
#include <glib.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "engine/collection.h"
#include "engine/match.h"
#include "games/list.h"
#include "support/uinput_joystick.h"

enum {
    POLL_MS = 5,
    STILL_MS = 1500,
    TAP_MS = 100,
    PAGES_AFTER_ENDING = 5,
    TAP_LIMIT = 400,
};

static int joystick, memory;

static void hold(unsigned held) {
    struct input_event events[2 + 6 + 1] = {
        {.type = EV_ABS,
         .code = ABS_X,
         .value = held & HELD_LEFT    ? 0
                  : held & HELD_RIGHT ? 255
                                      : 127},
        {.type = EV_ABS,
         .code = ABS_Y,
         .value = held & HELD_UP     ? 0
                  : held & HELD_DOWN ? 255
                                     : 127},
    };
    for (int i = 0; i < 6; i++) {
        events[2 + i] = (struct input_event){
            .type = EV_KEY, .code = BTN_TRIGGER + i, .value = !!(held & HELD_BUTTON1 << i)};
    }
    if (write(joystick, events, sizeof(events)) < 0) {
        g_error("cannot work the joystick");
    }
}

static void tap(void) {
    hold(HELD_BUTTON1);
    g_usleep(TAP_MS * 1000L);
    hold(0);
}

static bool peek(const void *address, void *to, size_t size) {
    return pread(memory, to, size, (off_t)(uintptr_t)address) == (ssize_t)size;
}

static bool is_a_persons_match(const struct match *match) {
    return match->options && match->options == match->setup.options && match->states[0] &&
           match->setup.players == 1 && match->turns == 1 && !match->setup.computer[0];
}

// Returns the address of a person's match that is moving, or NULL. Freed ones stand still.
static const char *find_match(const char *process) {
    g_autofree char *path = g_strdup_printf("/proc/%s/maps", process);
    g_autofree char *maps = NULL;
    const char *line = g_file_get_contents(path, &maps, NULL, NULL) ? strstr(maps, "[heap]") : NULL;
    char *start;
    char *end;
    if (!line || sscanf(g_strrstr_len(maps, line - maps, "\n"), "%p-%p", (void **)&start,
                        (void **)&end) != 2) {
        g_error("the game has gone");
    }
    g_autofree char *heap = g_malloc0(end - start);
    peek(start, heap, end - start);
    g_usleep(TAP_MS * 1000L);
    for (size_t at = 0; at + sizeof(struct match) <= (size_t)(end - start); at += 16) {
        const struct match *before = (const void *)(heap + at);
        struct match now;
        if (is_a_persons_match(before) && peek(start + at, &now, sizeof(now)) &&
            is_a_persons_match(&now) && now.progress.tick > before->progress.tick) {
            return start + at;
        }
    }
    return NULL;
}

// Returns a match of this process with the same options, so that the bot has the same content.
static struct match *copy_match(const struct collection *collection, const struct game *game,
                                const struct match *theirs) {
    g_autofree struct game_options *options = game_options_create(game);
    peek(theirs->options, options, game->options_size);
    options->game = game;
    struct match *match = match_create_or_default(&(struct match_setup){
        options, collection_library(collection, game), 1, theirs->setup.seed, {true}, SKILL_BEST});
    g_assert(match->content_hash == theirs->content_hash);
    return match;
}

// Plays for as long as the match moves. Returns true if it has been cleared.
static bool play(const struct collection *collection, const struct game *game,
                 const char *address) {
    struct match theirs;
    peek(address, &theirs, sizeof(theirs));
    struct match *match = copy_match(collection, game, &theirs);
    uint64_t seed = theirs.setup.seed;
    struct game_progress told = {0};
    for (int still = 0; still < STILL_MS; still += POLL_MS, g_usleep(POLL_MS * 1000L)) {
        if (!peek(address, &theirs, sizeof(theirs)) || !is_a_persons_match(&theirs) ||
            theirs.setup.seed != seed) {
            break;
        }
        if (theirs.progress.tick == match->progress.tick) {
            continue;
        }
        still = 0;
        match->progress = theirs.progress;
        peek(theirs.states[0], match->states[0], match->rule_set->rules->state_size);
        struct controls controls[MAX_PLAYERS] = {0};
        match_play_bots(match, controls);
        hold(match_status(match).over ? 0 : controls[0].held);
        struct game_progress now = match_game_progress(match);
        if (now.stage != told.stage || !now.boss != !told.boss || now.cleared != told.cleared) {
            printf("%s %d\n", now.cleared ? "ending" : now.boss ? "boss" : "stage", now.stage);
            told = now;
        }
    }
    hold(0);
    match_destroy(match);
    return told.cleared;
}

int main(int argc, char **argv) {
    g_assert(argc == 3);
    setlinebuf(stdout);
    // Waking up must not interrupt the game in the middle of a tick.
    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
    g_autofree char *path = g_strdup_printf("/proc/%s/mem", argv[1]);
    memory = open(path, O_RDONLY | O_CLOEXEC);
    joystick = uinput_joystick_create();
    struct collection *collection = collection_open(games, NULL);
    for (int taps = 0; taps < TAP_LIMIT; taps++) {
        const char *address = find_match(argv[1]);
        if (address && play(collection, game_find(games, argv[2]), address)) {
            for (int page = 1; page <= PAGES_AFTER_ENDING; page++) {
                printf("page %d\n", page);
                g_usleep(2 * STILL_MS * 1000L);
                tap();
            }
            return 0;
        }
        if (!address) {
            tap();
            g_usleep(5 * TAP_MS * 1000L);
        }
    }
    puts("gave up");
    return 1;
}
