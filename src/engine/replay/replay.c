#include "engine/replay/replay.h"

#include <string.h>

struct replay *replay_create_empty(void) {
    struct replay *replay = g_new0(struct replay, 1);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        replay->tracks[i].runs = g_array_new(FALSE, FALSE, sizeof(struct control_run));
    }
    return replay;
}

struct replay *replay_create(const struct match *match) {
    struct replay *replay = replay_create_empty();
    replay->options = game_options_copy(match->options);
    replay->rules_version = match->setup.rules_version;
    replay->players = match->setup.players;
    memcpy(replay->computer, match->setup.computer, sizeof(replay->computer));
    replay->seed = match->setup.seed;
    replay->content_hash = match->content_hash;
    replay->track_count =
        match->has_opponent || match->rule_set->can_be_joined ? MAX_PLAYERS : match->setup.players;
    return replay;
}

void replay_destroy(struct replay *replay) {
    if (replay) {
        for (int i = 0; i < MAX_PLAYERS; i++) {
            g_array_unref(replay->tracks[i].runs);
        }
        g_free(replay->options);
        g_free(replay);
    }
}

void replay_record(struct replay *replay, const struct controls controls[MAX_PLAYERS]) {
    for (int i = 0; i < replay->track_count; i++) {
        GArray *runs = replay->tracks[i].runs;
        struct control_run next = {1, controls[i]};
        struct control_run *last =
            runs->len ? &g_array_index(runs, struct control_run, runs->len - 1) : NULL;
        if (last && controls_equal(&last->controls, &next.controls)) {
            last->ticks++;
        } else {
            g_array_append_val(runs, next);
        }
    }
}

void replay_finish(struct replay *replay, const struct match *match) {
    struct game_status status = match_status(match);
    replay->ticks = match->progress.tick;
    replay->hash = match_hash(match);
    memcpy(replay->scores, status.scores, sizeof(replay->scores));
}

static bool has_same_content(const struct replay *replay, const struct match *match) {
    if (replay->content_hash == match->content_hash) {
        return true;
    }
    if (!match->rule_set->hash_loaded_content) {
        return false;
    }
    struct hash loaded = hash_start();
    match->rule_set->hash_loaded_content(match->content, &loaded);
    return replay->content_hash == loaded.value;
}

struct match *replay_start(struct replay *replay, const struct collection *collection,
                           const struct problem_site *site) {
    struct match_setup setup = {
        .options = replay->options,
        .library = collection_library(collection, replay->options->game),
        .players = replay->players,
        .seed = replay->seed,
        .computer = {replay->computer[0], replay->computer[1]},
        .rules_version = replay->rules_version,
    };
    struct problems problems = {0};
    struct match *match = match_create(&setup, &problems);
    problems_finish(&problems);
    if (!match || !has_same_content(replay, match)) {
        problems_report(
            site, "%s",
            _("A map or fighter in this replay has changed or gone since it was played."));
        match_destroy(match);
        return NULL;
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        replay->tracks[i].next_run = 0;
        replay->tracks[i].played_ticks = 0;
    }
    return match;
}

bool replay_play(struct replay *replay, struct controls controls[MAX_PLAYERS]) {
    memset(controls, 0, MAX_PLAYERS * sizeof(*controls));
    for (int i = 0; i < replay->track_count; i++) {
        struct replay_track *track = &replay->tracks[i];
        if (track->next_run == track->runs->len) {
            return false;
        }
        const struct control_run *run =
            &g_array_index(track->runs, struct control_run, track->next_run);
        controls[i] = run->controls;
        if (++track->played_ticks == run->ticks) {
            track->played_ticks = 0;
            track->next_run++;
        }
    }
    return true;
}

bool replay_agrees(const struct replay *replay, const struct match *match) {
    struct game_status status = match_status(match);
    return match_hash(match) == replay->hash &&
           memcmp(status.scores, replay->scores, replay->players * sizeof(int)) == 0;
}
