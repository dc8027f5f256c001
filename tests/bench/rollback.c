// Times a rollback of 8 ticks at every tick of each deluxe game, as two bots play each stage.
#include <stdio.h>

#include "base/percentile.h"
#include "bench/timing.h"
#include "link/link_bot.h"
#include "support/matches.h"

enum {
    DEPTH = 8,
    STAGE_TICKS = 150 * TICKS_PER_SECOND,
    // Each tick keeps its fastest time, so that another program's work is not counted.
    PASSES = 3,
};

// Player 2's controls arrive DEPTH ticks late, with a button that no game uses going up and down,
// so every prediction is wrong. Returns the number of ticks that were timed.
static int time_stage(struct match_setup setup, double *times) {
    struct rollback *rollback =
        rollback_create(&(struct rollback_setup){setup, .tick_limit = STAGE_TICKS}, NULL);
    rollback->view = match_view_create(rollback->shown, (struct match_view_setup){0});
    struct rollback second = {.player = 1, .shown = rollback->shown};
    struct bot bots[MAX_PLAYERS] = {{.skill = SKILL_BEST}, {.skill = SKILL_BEST}};
    struct controls late[DEPTH];
    int stage = match_game_progress(rollback->shown).stage, count = 0;
    for (int tick = 0; rollback_can_step(rollback) && !rollback->latest.is_last &&
                       match_game_progress(rollback->shown).stage == stage;
         tick++) {
        if (tick >= DEPTH) {
            struct controls_packet packet = {.acknowledged = tick,
                                             .first_tick = tick - DEPTH,
                                             .count = 1,
                                             .controls = {late[tick % DEPTH]}};
            double start = timing_now_ms();
            rollback_receive(rollback, &packet);
            rollback_correct(rollback);
            double time = timing_now_ms() - start;
            times[count] = times[count] > 0 ? fmin(times[count], time) : time;
            count++;
        }
        // A player who is out buys back in, so that the stage is seen to its end.
        struct game_status status = match_status(rollback->shown);
        struct controls own = link_bot_play(&bots[0], rollback);
        own.held |= status.can_join[0] ? HELD_START : 0;
        late[tick % DEPTH] = link_bot_play(&bots[1], &second);
        late[tick % DEPTH].held |=
            (tick % 2 ? 0 : HELD_COIN) | (status.can_join[1] ? HELD_START : 0);
        rollback_step(rollback, own);
    }
    g_assert_cmpint(rollback->deepest, ==, DEPTH);
    g_free(bots[0].memory);
    g_free(bots[1].memory);
    match_view_destroy(rollback->view);
    rollback_destroy(rollback);
    return count;
}

static void time_game(struct match_setup setup) {
    struct match *first = matches_create(setup);
    int stages = match_game_progress(first).stages, worst_stage = 0;
    match_destroy(first);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(double));
    double worst = 0;
    for (int stage = 1; stage <= stages; stage++) {
        g_autofree struct game_options *options = game_options_copy(setup.options);
        g_autofree double *times = g_new0(double, STAGE_TICKS);
        game_rule_set(options)->choose_stage(options, stage);
        int count = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            count = time_stage((struct match_setup){options, setup.library, MAX_PLAYERS, 1}, times);
        }
        g_array_append_vals(all, times, count);
        double slowest = percentile(times, count, 1);
        worst_stage = slowest > worst ? stage : worst_stage;
        worst = fmax(worst, slowest);
    }
    printf("%-8s median %.3f ms; worst %.3f ms, in stage %d, which is %.1f%% of a frame\n",
           setup.options->game->id, percentile((double *)all->data, (int)all->len, 0.5), worst,
           worst_stage, worst * TICKS_PER_SECOND / 10);
}

int main(void) {
    matches_for_each_campaign(time_game);
}
