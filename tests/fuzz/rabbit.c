#include <glib.h>

#include "fuzz/games.h"
#include "games/rabbit/content/deluxe/reader.h"

void fuzz_rounds(const char *text, struct problems *problems) {
    g_autofree struct rabbit_rounds *rounds = g_new0(struct rabbit_rounds, 1);
    rabbit_read_rounds(rounds, "fuzz", text, problems);
}
