#include "cabinet/show/price.h"

#include <glib.h>

#include "base/language.h"

static char *describe_payment(const struct cabinet_settings *settings) {
    int count = settings->coins_per_credit;
    g_autofree char *coins =
        count == 1 ? g_strdup(_("1 COIN")) : g_strdup_printf(_("%d COINS"), count);
    if (!settings->price[0]) {
        return g_steal_pointer(&coins);
    }
    return count == 1 ? g_strdup(settings->price)
                      : g_strdup_printf("%s (%s)", settings->price, coins);
}

char *price_describe(const struct cabinet_settings *settings) {
    if (settings->free_play) {
        return g_strdup(_("FREE PLAY"));
    }
    g_autofree char *payment = describe_payment(settings);
    if (settings->credits_per_coin > 1) {
        return g_strdup_printf(_("%s = %d PLAYS"), payment, settings->credits_per_coin);
    }
    return settings->price[0] ? g_steal_pointer(&payment)
                              : g_strdup_printf(_("%s = 1 PLAY"), payment);
}

// Returns true if there is more to say of the price than "INSERT COIN" does.
static bool price_needs_saying(const struct cabinet_settings *settings) {
    return !settings->free_play &&
           (settings->price[0] || settings->coins_per_credit > 1 || settings->credits_per_coin > 1);
}

char *price_prompt(const struct cabinet_settings *settings) {
    if (!price_needs_saying(settings)) {
        return g_strdup(_("INSERT COIN"));
    }
    g_autofree char *price = price_describe(settings);
    return g_strdup_printf("%s · %s", _("INSERT COIN"), price);
}
