#include "cabinet/credits.h"

#include <glib.h>

enum {
    REFUSAL_TICKS = 2 * TICKS_PER_SECOND,
};

void credits_init(struct credits *credits, const struct settings *settings) {
    *credits = (struct credits){
        .free_play = section_is(settings->cabinet, "free_play", "yes"),
        .coins_per_credit = section_number(settings->cabinet, "coins_per_credit"),
    };
}

void credits_step(struct credits *credits) {
    credits->refused_ticks -= credits->refused_ticks > 0;
}

void credits_add_coin(struct credits *credits) {
    credits->refused_ticks = 0;
    if (++credits->odd_coins == credits->coins_per_credit) {
        credits->odd_coins = 0;
        credits->count++;
    }
}

bool credits_ask(struct credits *credits, int count) {
    bool enough = credits->free_play || credits->count >= count;
    credits->refused_ticks = enough ? 0 : REFUSAL_TICKS;
    return enough;
}

void credits_spend(struct credits *credits, int count) {
    credits->count -= credits->free_play ? 0 : count;
}

char *credits_label(const struct credits *credits) {
    if (credits->free_play) {
        return g_strdup("FREE PLAY");
    }
    if (credits->refused_ticks > 0 || credits->count + credits->odd_coins == 0) {
        return g_strdup("INSERT COIN");
    }
    if (credits->odd_coins > 0) {
        return g_strdup_printf("CREDITS %d + %d/%d", credits->count, credits->odd_coins,
                               credits->coins_per_credit);
    }
    return g_strdup_printf("CREDITS %d", credits->count);
}
