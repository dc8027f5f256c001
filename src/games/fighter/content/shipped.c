#include "games/fighter/content/shipped.h"

const struct roster *fighter_shipped_roster(const char *rule_set) {
    static struct library *library;
    if (g_once_init_enter(&library)) {
        struct problems problems = {0};
        g_once_init_leave(&library, fighter_open_library(NULL, &problems));
        problems_finish(&problems);
    }
    return fighter_newest_roster(library, rule_set);
}
