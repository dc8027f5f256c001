#include "cabinet/credits.h"

#include "base/common.h"
#include "base/language.h"
#include "cabinet/bookkeeping.h"

enum {
    REFUSAL_TICKS = 2 * TICKS_PER_SECOND,
    COIN_TICKS = 2 * TICKS_PER_SECOND,
};

void credits_recover(struct credits *credits) {
    int orphaned = store_count(credits->store, COUNT_RESERVED_CREDITS) - credits->reserved;
    if (orphaned > 0) {
        store_add_count(credits->store, COUNT_RESERVED_CREDITS, -orphaned);
        store_add_count(credits->store, COUNT_CREDITS, orphaned);
    }
}

void credits_step(struct credits *credits) {
    credits->refused_ticks -= credits->refused_ticks > 0;
    credits->coin_ticks -= credits->coin_ticks > 0;
}

bool credits_are_free(const struct credits *credits) {
    return credits->prices->free_play;
}

int credits_count(const struct credits *credits) {
    return store_count(credits->store, COUNT_CREDITS);
}

int credits_odd_coins(const struct credits *credits) {
    return store_count(credits->store, COUNT_ODD_COINS);
}

void credits_convert_odd_coins(struct credits *credits) {
    int price = credits->prices->coins_per_credit;
    int purchases = credits_odd_coins(credits) / price;
    if (purchases > 0) {
        store_add_count(credits->store, COUNT_ODD_COINS, -purchases * price);
        store_add_count(credits->store, COUNT_CREDITS,
                        purchases * credits->prices->credits_per_coin);
    }
}

void credits_add_coin(struct credits *credits) {
    credits->refused_ticks = 0;
    credits->coin_ticks = COIN_TICKS;
    bookkeeping_add_coin(credits->store);
    // In free play anyone may press the coin button, so it must not save up credits for later.
    if (!credits_are_free(credits)) {
        store_add_count(credits->store, COUNT_ODD_COINS, 1);
        credits_convert_odd_coins(credits);
    }
}

bool credits_can_pay(const struct credits *credits, int count) {
    return credits_are_free(credits) || credits_count(credits) >= count;
}

bool credits_request(struct credits *credits, int count) {
    bool enough = credits_can_pay(credits, count);
    credits->refused_ticks = enough ? 0 : REFUSAL_TICKS;
    return enough;
}

void credits_spend(struct credits *credits, int count) {
    credits->coin_ticks = 0;
    if (credits_are_free(credits)) {
        credits_release(credits);
        return;
    }
    store_add_count(credits->store, COUNT_CREDITS, -count);
    if (credits->reserved > 0) {
        store_add_count(credits->store, COUNT_RESERVED_CREDITS, -credits->reserved);
        credits->reserved = 0;
    }
}

void credits_reserve(struct credits *credits) {
    credits->reserved++;
    store_add_count(credits->store, COUNT_RESERVED_CREDITS, 1);
}

// The store's count is the one that is given back, because a factory reset may have cleared it.
void credits_release(struct credits *credits) {
    credits->reserved = 0;
    credits_recover(credits);
}

void credits_show_saved(struct credits *credits) {
    if (!store_is_saving(credits->store) || store_is_failing(credits->store)) {
        credits->shown = credits_count(credits);
        credits->shown_odd_coins = credits_odd_coins(credits);
    }
}

const char *credits_join_prompt(const struct credits *credits) {
    return credits_can_pay(credits, 1) ? N_("PRESS START") : N_("INSERT COIN");
}

char *credits_label(const struct credits *credits) {
    int count = credits->shown;
    int odd_coins = credits->shown_odd_coins;
    if (credits_are_free(credits)) {
        return g_strdup(_("FREE PLAY"));
    }
    if (credits->refused_ticks > 0 || count + odd_coins == 0) {
        return g_strdup(_("INSERT COIN"));
    }
    if (odd_coins > 0) {
        return g_strdup_printf(_("CREDITS %d + %d/%d"), count, odd_coins,
                               credits->prices->coins_per_credit);
    }
    return g_strdup_printf(_("CREDITS %d"), count);
}
