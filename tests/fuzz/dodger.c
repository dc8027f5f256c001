#include <glib.h>

#include "fuzz/games.h"
#include "games/dodger/content/deluxe/wave_file.h"

void fuzz_waves(const char *text, struct problems *problems) {
    g_autofree struct deluxe_wave *waves = g_new0(struct deluxe_wave, DELUXE_WAVES);
    dodger_read_waves(waves, text, "fuzz", problems);
}
