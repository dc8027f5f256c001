#include "fuzz/fuzz.h"
#include "games/dodger/content/deluxe/wave_file.h"

void fuzz_waves(const struct input *input) {
    g_autofree struct deluxe_wave *waves = g_new0(struct deluxe_wave, DELUXE_WAVES);
    dodger_read_waves(waves, input->bytes, "fuzz", input->problems);
}
