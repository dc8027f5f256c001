#include "balance/table.h"

#include "base/percentile.h"

static double seconds_of(const struct run *run) {
    return (double)run->ticks / TICKS_PER_SECOND;
}

static double score_of(const struct run *run) {
    return run->score;
}

static double stage_of(const struct run *run) {
    return run->stages_cleared + 1;
}

static double dull_seconds_of(const struct run *run) {
    return (double)run->dull_ticks / TICKS_PER_SECOND;
}

static double at_share(struct runs runs, double (*figure)(const struct run *), double share) {
    g_autofree double *values = g_new(double, (unsigned)runs.count);
    for (int i = 0; i < runs.count; i++) {
        values[i] = figure(&runs.list[i]);
    }
    return runs.count ? percentile(values, runs.count, share) : 0;
}

static double median(struct runs runs, double (*figure)(const struct run *)) {
    return at_share(runs, figure, 0.5);
}

G_GNUC_PRINTF(4, 5)
static bool add_row(GString *table, const char *name, bool holds, const char *format, ...) {
    g_string_append_printf(table, "  %-6s %-14s ", holds ? "holds" : "FAILS", name);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(table, format, arguments);
    va_end(arguments);
    g_string_append_c(table, '\n');
    return holds;
}

bool table_first_coin(GString *table, struct runs beginner) {
    double middle = median(beginner, seconds_of);
    double shortest = at_share(beginner, seconds_of, 0);
    return add_row(table, "first coin", middle >= 60 && middle <= 180 && shortest > 20,
                   "beginner's median is %.0f s (60 to 180), and the shortest %.0f s (over 20)",
                   middle, shortest);
}

bool table_skill(GString *table, struct runs beginner, struct runs good) {
    double time = median(good, seconds_of) / median(beginner, seconds_of);
    double score = median(good, score_of) / fmax(median(beginner, score_of), 1);
    return add_row(table, "skill pays", time >= 2 && score >= 3,
                   "good lasts %.1f times as long (2), and scores %.1f times as much (3)", time,
                   score);
}

bool table_ending(GString *table, struct runs best, int least_minutes) {
    g_autofree struct run *list = g_new(struct run, best.count);
    struct runs cleared = {list, 0};
    int stalled = 0;
    for (int i = 0; i < best.count; i++) {
        stalled += best.list[i].ticks >= RUN_TICK_LIMIT;
        if (best.list[i].progress.cleared) {
            list[cleared.count++] = best.list[i];
        }
    }
    double quickest = at_share(cleared, seconds_of, 0) / 60;
    return add_row(table, "a far end",
                   2 * cleared.count >= best.count && quickest >= least_minutes && !stalled,
                   "best clears %d of %d (half), in %.1f min at least (%d) and %.1f at the median; "
                   "%d stall",
                   cleared.count, best.count, quickest, least_minutes,
                   median(cleared, seconds_of) / 60, stalled);
}

bool table_blind(GString *table, const char *name, struct runs blind, struct runs good) {
    int passed = 0;
    for (int i = 0; i < blind.count; i++) {
        passed += blind.list[i].stages_cleared >= 2;
    }
    double highest = at_share(blind, score_of, 1);
    return add_row(table, name, 20 * passed <= blind.count && highest <= median(good, score_of),
                   "%d of %d pass stage 2 (5%%), and the top score is %.0f (good's %.0f)", passed,
                   blind.count, highest, median(good, score_of));
}

bool table_surprise(GString *table, struct runs best, const char *const *features) {
    const struct run *dullest = &best.list[0];
    uint64_t seen = 0;
    for (int i = 0; i < best.count; i++) {
        dullest = best.list[i].dull_ticks > dullest->dull_ticks ? &best.list[i] : dullest;
        seen |= best.list[i].features;
    }
    g_autoptr(GString) unseen = g_string_new("");
    for (int i = 0; features && features[i]; i++) {
        if (!(seen >> i & 1)) {
            g_string_append_printf(unseen, "%s%s",
                                   unseen->len ? ", " : "; never seen: ", features[i]);
        }
    }
    double middle = median(best, dull_seconds_of);
    return add_row(table, "surprises", middle <= 60,
                   "the longest wait for something new is %.0f s in best's median game (60), and "
                   "%.0f s at worst, in stage %d%s",
                   middle, dull_seconds_of(dullest), dullest->dull_stage, unseen->str);
}

static double seconds_per_life(struct runs runs) {
    double seconds = 0;
    int lives = 0;
    for (int i = 0; i < runs.count; i++) {
        seconds += seconds_of(&runs.list[i]);
        lives += runs.list[i].progress.lives_lost;
    }
    return seconds / MAX(lives, 1);
}

// Returns the median points for clearing a stage, or -1 if under a quarter of the runs cleared it.
static double points_for_stage(struct runs runs, int stage) {
    g_autofree double *points = g_new(double, (unsigned)runs.count);
    int count = 0;
    for (int i = 0; i < runs.count; i++) {
        if (runs.list[i].stages_cleared > stage) {
            points[count++] = runs.list[i].stage_points[stage];
        }
    }
    return count > 0 && 4 * count >= runs.count ? percentile(points, count, 0.5) : -1;
}

// Points are compared over the same stages, since whoever lives longer reaches richer ones.
bool table_risk(GString *table, struct runs bold, struct runs cautious) {
    double bold_points = 0;
    double cautious_points = 0;
    for (int stage = 0; stage < RUN_STAGE_LIMIT; stage++) {
        double first = points_for_stage(bold, stage);
        double second = points_for_stage(cautious, stage);
        if (first >= 0 && second >= 0) {
            bold_points += first;
            cautious_points += second;
        }
    }
    double share = bold_points > 0 ? cautious_points / bold_points : 1;
    return add_row(table, "risk pays",
                   share <= 0.8 && seconds_per_life(cautious) > seconds_per_life(bold),
                   "playing safe, good keeps a life for %.0f s against %.0f, and scores %.0f%% as "
                   "much a stage (80%%)",
                   seconds_per_life(cautious), seconds_per_life(bold), 100 * share);
}

bool table_two_players(GString *table, struct runs alone, struct runs together) {
    double one = median(alone, stage_of);
    double two = median(together, stage_of);
    return add_row(
        table, "no easy ride", two <= 1.25 * one + 1,
        "two good players reach stage %.0f, and one reaches %.0f (a quarter and one more)", two,
        one);
}

void table_summary(GString *table, const char *name, struct runs runs) {
    int endings[RUN_STAGE_LIMIT + 1] = {0};
    for (int i = 0; i < runs.count; i++) {
        endings[runs.list[i].stages_cleared]++;
    }
    g_string_append_printf(table, "  %-10s %5.0f s %10.0f points; ends by stage:", name,
                           median(runs, seconds_of), median(runs, score_of));
    int stages = MIN(runs.list[0].progress.stages, RUN_STAGE_LIMIT);
    for (int stage = 0; stage < stages; stage++) {
        g_string_append_printf(table, " %d", endings[stage]);
    }
    g_string_append_printf(table, "; cleared: %d\n", endings[stages]);
}
