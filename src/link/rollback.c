#include "link/rollback.h"

_Static_assert(PREDICTION_LIMIT + DELAY_LIMIT < CHECKPOINT_TICKS,
               "the two ends must be at the same checkpoint for a while, to compare it");

static bool has_ended(const struct rollback *rollback) {
    return rollback->confirmed->progress.tick >= rollback->tick_limit ||
           match_status(rollback->confirmed).over;
}

static struct checkpoint *recent_checkpoint(struct rollback *rollback, int tick) {
    return &rollback->recent[tick / CHECKPOINT_TICKS % CHECKPOINT_HISTORY];
}

static void note_checkpoint(struct rollback *rollback) {
    int tick = rollback->confirmed->progress.tick;
    bool is_regular = tick % CHECKPOINT_TICKS == 0;
    bool is_last = has_ended(rollback);
    if (is_regular || is_last) {
        rollback->latest = (struct checkpoint){tick, match_hash(rollback->confirmed), is_last};
    }
    if (is_regular) {
        *recent_checkpoint(rollback, tick) = rollback->latest;
    }
}

struct rollback *rollback_create(const struct rollback_setup *setup, struct problems *problems) {
    struct match *shown = match_create(&setup->match, problems);
    struct match *confirmed = shown ? match_create(&setup->match, problems) : NULL;
    if (!confirmed) {
        match_destroy(shown);
        return NULL;
    }
    struct rollback *rollback = g_new(struct rollback, 1);
    *rollback = (struct rollback){
        .player = setup->player,
        .tick_limit = setup->tick_limit,
        .shown = shown,
        .confirmed = confirmed,
        .replay = replay_create(confirmed),
        .snapshot = g_malloc(match_snapshot_size(shown)),
        .known = {setup->delay, setup->delay},
        .acknowledged = setup->delay,
        .first_wrong = -1,
        .theirs = {.tick = -1},
    };
    note_checkpoint(rollback);
    return rollback;
}

void rollback_destroy(struct rollback *rollback) {
    if (rollback) {
        match_destroy(rollback->shown);
        match_destroy(rollback->confirmed);
        replay_destroy(rollback->replay);
        g_free(rollback->snapshot);
        g_free(rollback);
    }
}

void rollback_receive(struct rollback *rollback, const struct controls_packet *packet) {
    int other = !rollback->player;
    int end = MIN(packet->first_tick + packet->count,
                  rollback->confirmed->progress.tick + ROLLBACK_HISTORY);
    for (int tick = rollback->known[other]; tick >= packet->first_tick && tick < end; tick++) {
        const struct controls *real = &packet->controls[tick - packet->first_tick];
        if (rollback->first_wrong < 0 && tick < rollback->shown->progress.tick &&
            !controls_equal(real, &rollback->predicted[tick % ROLLBACK_HISTORY])) {
            rollback->first_wrong = tick;
        }
        rollback->controls[other][tick % ROLLBACK_HISTORY] = *real;
        rollback->known[other] = tick + 1;
    }
    rollback->acknowledged =
        CLAMP(packet->acknowledged, rollback->acknowledged, rollback->known[rollback->player]);
    if (packet->checkpoint.tick > rollback->theirs.tick) {
        rollback->theirs = packet->checkpoint;
    }
}

// The other player is expected to go on as they were, except that start is never held for long.
static struct controls predict(const struct rollback *rollback, int tick) {
    int other = !rollback->player;
    int last = rollback->known[other] - 1;
    if (last < 0) {
        return (struct controls){0};
    }
    struct controls controls = rollback->controls[other][MIN(tick, last) % ROLLBACK_HISTORY];
    controls.held &= tick > last ? ~(unsigned)HELD_START : ~0U;
    return controls;
}

static void step_shown(struct rollback *rollback, struct events *events) {
    int tick = rollback->shown->progress.tick;
    struct controls controls[MAX_PLAYERS];
    controls[rollback->player] = rollback->controls[rollback->player][tick % ROLLBACK_HISTORY];
    controls[!rollback->player] = predict(rollback, tick);
    rollback->predicted[tick % ROLLBACK_HISTORY] = controls[!rollback->player];
    match_step(rollback->shown, controls, events);
}

static void step_confirmed(struct rollback *rollback, struct events *events) {
    int slot = rollback->confirmed->progress.tick % ROLLBACK_HISTORY;
    struct controls controls[MAX_PLAYERS] = {rollback->controls[0][slot],
                                             rollback->controls[1][slot]};
    struct game_status before = match_status(rollback->confirmed);
    match_step(rollback->confirmed, controls, events);
    replay_record(rollback->replay, controls);
    note_checkpoint(rollback);
    if (rollback->listener.on_confirmed) {
        rollback->listener.on_confirmed(rollback->listener.data, &before, controls, events);
    }
}

static void compare_hashes(struct rollback *rollback) {
    const struct checkpoint *theirs = &rollback->theirs;
    const struct checkpoint *latest = &rollback->latest;
    if (theirs->tick < 0) {
        return;
    }
    const struct checkpoint *ours =
        theirs->tick == latest->tick ? latest : recent_checkpoint(rollback, theirs->tick);
    if (ours->tick == theirs->tick) {
        rollback->has_desynced |= ours->hash != theirs->hash || ours->is_last != theirs->is_last;
        rollback->agreed_tick = rollback->has_desynced ? rollback->agreed_tick : ours->tick;
        rollback->has_agreed_end = ours->is_last && !rollback->has_desynced;
    } else {
        // One end has gone past the tick at which the match ended for the other.
        rollback->has_desynced |=
            (latest->is_last && theirs->tick > latest->tick) ||
            (theirs->is_last && theirs->tick <= rollback->confirmed->progress.tick);
    }
}

static void copy_confirmed_to_shown(struct rollback *rollback) {
    match_save(rollback->confirmed, rollback->snapshot);
    match_load(rollback->shown, rollback->snapshot);
}

void rollback_correct(struct rollback *rollback) {
    struct events events;
    int now = rollback->shown->progress.tick;
    int first_wrong = rollback->first_wrong;
    struct match_view *view = first_wrong >= 0 ? rollback->view : NULL;
    if (view) {
        match_view_rewind(view, first_wrong);
    }
    while (rollback->confirmed->progress.tick < MIN(rollback->known[!rollback->player], now) &&
           !rollback->latest.is_last) {
        step_confirmed(rollback, &events);
        if (view && rollback->confirmed->progress.tick > first_wrong) {
            match_view_catch_up(view, &events);
        }
    }
    if (first_wrong >= 0) {
        copy_confirmed_to_shown(rollback);
        while (rollback->shown->progress.tick < now) {
            step_shown(rollback, &events);
            if (view && rollback->shown->progress.tick > first_wrong) {
                match_view_catch_up(view, &events);
            }
        }
        rollback->rollbacks++;
        rollback->deepest = MAX(rollback->deepest, now - first_wrong);
        rollback->first_wrong = -1;
    }
    compare_hashes(rollback);
}

bool rollback_can_step(const struct rollback *rollback) {
    int tick = rollback->shown->progress.tick;
    int given = rollback->known[rollback->player];
    return tick < rollback->tick_limit &&
           tick - rollback->known[!rollback->player] < PREDICTION_LIMIT &&
           given - rollback->acknowledged < PACKET_TICK_LIMIT &&
           given - rollback->confirmed->progress.tick < ROLLBACK_HISTORY;
}

void rollback_step(struct rollback *rollback, struct controls controls) {
    struct events events;
    int player = rollback->player;
    rollback->controls[player][rollback->known[player]++ % ROLLBACK_HISTORY] = controls;
    step_shown(rollback, &events);
    if (rollback->view) {
        match_view_update(rollback->view, &events);
    }
}

void rollback_fill_packet(const struct rollback *rollback, struct controls_packet *packet) {
    packet->acknowledged = rollback->known[!rollback->player];
    packet->checkpoint = rollback->latest;
    packet->first_tick = rollback->acknowledged;
    packet->count = rollback->known[rollback->player] - rollback->acknowledged;
    for (int i = 0; i < packet->count; i++) {
        packet->controls[i] =
            rollback->controls[rollback->player][(packet->first_tick + i) % ROLLBACK_HISTORY];
    }
}

void rollback_hand_over(struct rollback *rollback, struct match **match, struct replay **replay) {
    static const struct controls none[MAX_PLAYERS];
    struct events events;
    while (rollback->confirmed->progress.tick < rollback->shown->progress.tick) {
        match_step(rollback->confirmed, none, &events);
        replay_record(rollback->replay, none);
    }
    copy_confirmed_to_shown(rollback);
    *match = g_steal_pointer(&rollback->shown);
    *replay = g_steal_pointer(&rollback->replay);
}
