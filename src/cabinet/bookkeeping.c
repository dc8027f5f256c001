#include "cabinet/bookkeeping.h"

static char *plays_key(const char *game_id) {
    return g_strconcat("plays.", game_id, NULL);
}

static char *seconds_key(const char *game_id) {
    return g_strconcat("seconds.", game_id, NULL);
}

void bookkeeping_add_coin(struct store *store) {
    store_add_count(store, "coins", 1);
}

void bookkeeping_add_play(struct store *store, const char *game_id) {
    g_autofree char *key = plays_key(game_id);
    store_add_count(store, key, 1);
}

void bookkeeping_add_seconds(struct store *store, const char *game_id, int seconds) {
    g_autofree char *key = seconds_key(game_id);
    store_add_count(store, key, seconds);
}

int bookkeeping_coins(const struct store *store) {
    return store_count(store, "coins");
}

int bookkeeping_plays(const struct store *store, const char *game_id) {
    g_autofree char *key = plays_key(game_id);
    return store_count(store, key);
}

int bookkeeping_seconds(const struct store *store, const char *game_id) {
    g_autofree char *key = seconds_key(game_id);
    return store_count(store, key);
}
