#include "cabinet/credits.h"

#include "base/common.h"
#include "base/language.h"
#include "cabinet/machine/clock.h"
#include "cabinet/show/price.h"

enum {
    FULL_CREDITS = 99,
    REFUSAL_TICKS = 2 * TICKS_PER_SECOND,
};

void credits_recover(struct credits *credits) {
    int orphaned = store_count(credits->store, COUNT_RESERVED_CREDITS) - credits->reserved;
    if (orphaned > 0) {
        store_add_count(credits->store, COUNT_RESERVED_CREDITS, -orphaned);
        store_add_count(credits->store, COUNT_CREDITS, orphaned);
    }
}

void credits_step(struct credits *credits) {
    count_down(&credits->refused_ticks);
    count_down(&credits->coin_ticks);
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

bool credits_are_full(const struct credits *credits) {
    return !credits_are_free(credits) &&
           credits_count(credits) + credits->prices->credits_per_coin > FULL_CREDITS &&
           credits_count(credits) > 0 && credits_odd_coins(credits) == 0;
}

void credits_add_service_credit(struct credits *credits) {
    store_add_count(credits->store, COUNT_CREDITS, 1);
    books_add_service_credit(credits->store);
}

static int booking_day(struct credits *credits) {
    return clock_booking_day(credits->host, credits->store);
}

void credits_factory_reset(struct credits *credits) {
    g_auto(GStrv) keys = store_keys(credits->store, KIND_COUNT);
    for (char **key = keys; *key; key++) {
        if (!books_is_total(*key) && !g_str_equal(*key, COUNT_METER_OWED)) {
            store_set(credits->store, KIND_COUNT, *key, NULL);
        }
    }
    credits->receipt = (struct receipt){0};
    books_reset_period(credits->store, booking_day(credits));
}

void credits_add_coin(struct credits *credits) {
    credits->refused_ticks = 0;
    credits->coin_ticks = COIN_TICKS;
    books_add_coin(credits->store, booking_day(credits), !credits_are_free(credits));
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

// Returns how many coins paid for the next `count` credits. A coin that buys several credits goes
// to the game that takes the first, so only coins whose credits are all untouched stay behind.
static int coins_that_paid_for(const struct credits *credits, int count) {
    const struct cabinet_settings *prices = credits->prices;
    int64_t held = credits_count(credits);
    int64_t coins = books_unspent_coins(credits->store) - credits_odd_coins(credits);
    if (count <= 0 || held <= 0 || coins <= 0) {
        return 0;
    }
    int64_t left = MAX(held - count, 0);
    // Credits that were bought at a higher price than today's share their coins evenly.
    bool were_dearer = coins > held / prices->credits_per_coin * prices->coins_per_credit;
    int64_t staying = were_dearer ? coins * left / held
                                  : left / prices->credits_per_coin * prices->coins_per_credit;
    return (int)MAX(coins - staying, 0);
}

void credits_spend(struct credits *credits, int count, const char *game_id,
                   enum purchase purchase) {
    credits->receipt = books_add_purchase(credits->store, booking_day(credits), game_id, purchase);
    credits->paid = credits_are_free(credits) ? 0 : count + credits->reserved;
    credits->coin_ticks = 0;
    if (credits_are_free(credits)) {
        credits_release(credits);
        return;
    }
    books_give_coins(credits->store, &credits->receipt, coins_that_paid_for(credits, count));
    store_add_count(credits->store, COUNT_CREDITS, -count);
    if (credits->reserved > 0) {
        store_add_count(credits->store, COUNT_RESERVED_CREDITS, -credits->reserved);
        credits->reserved = 0;
    }
}

void credits_refund(struct credits *credits) {
    if (credits->receipt.game) {
        books_cancel(credits->store, &credits->receipt);
        store_add_count(credits->store, COUNT_CREDITS, credits->paid);
        credits->receipt = (struct receipt){0};
    }
}

void credits_book_time(struct credits *credits, const char *game_id, int seconds) {
    if (seconds > 0) {
        books_add_seconds(credits->store, booking_day(credits), game_id, seconds,
                          &credits->receipt);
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

const char *credits_join_price(const struct credits *credits) {
    return credits_can_pay(credits, 1) ? NULL : credits->prices->price;
}

char *credits_label(const struct credits *credits) {
    int count = credits->shown;
    int odd_coins = credits->shown_odd_coins;
    if (credits_are_free(credits)) {
        return g_strdup(_("FREE PLAY"));
    }
    if (credits->refused_ticks > 0 || count + odd_coins == 0) {
        return price_prompt(credits->prices);
    }
    if (odd_coins > 0) {
        return g_strdup_printf(_("CREDITS %d + %d/%d"), count, odd_coins,
                               credits->prices->coins_per_credit);
    }
    return g_strdup_printf(_("CREDITS %d"), count);
}
