#include "cabinet/play/medals.h"

#include "cabinet/play/scoring.h"

// Medals that are won together are shown one after another.
static void show_next(struct playthrough *playthrough) {
    struct medal_news *news = &playthrough->medal_news;
    if (news->medal && ++news->age < MEDAL_SHOWN_TICKS) {
        return;
    }
    news->medal = NULL;
    for (int player = 0; player < MAX_PLAYERS && !news->medal; player++) {
        struct player_record *record = &playthrough->records[player];
        int index = g_bit_nth_lsf(record->medals & ~record->shown_medals, -1);
        if (index >= 0) {
            record->shown_medals |= 1U << index;
            *news = (struct medal_news){&playthrough->match->rule_set->medals[index], player, 0};
            mixer_play_effect(playthrough->setup.mixer, "cabinet/medal", 0, 0);
        }
    }
}

void medals_award(struct playthrough *playthrough, const struct events *events) {
    const struct match *match = playthrough->match;
    const struct medal *list = match->rule_set->medals;
    if (!list || !scoring_is_ranked(playthrough)) {
        return;
    }
    for (int player = 0; player < playthrough_people(playthrough); player++) {
        struct player_record *record = &playthrough->records[player];
        struct medal_tick tick = {match_state(match), match->content, events, player};
        for (int i = 0; record->has_moved && !record->is_out && list[i].id; i++) {
            // Gold is for a whole game, so nobody can join at its end to collect it.
            bool may_win = list[i].grade != MEDAL_GOLD || !record->joined_late;
            if (may_win && !(record->medals & 1U << i) && list[i].is_won(&tick)) {
                record->medals |= 1U << i;
            }
        }
    }
    show_next(playthrough);
}

json_t *medals_describe(const struct medal *list, unsigned bits) {
    json_t *ids = json_array();
    for (int i = 0; list && list[i].id; i++) {
        if (bits & 1U << i) {
            json_array_append_new(ids, json_string(list[i].id));
        }
    }
    return ids;
}
