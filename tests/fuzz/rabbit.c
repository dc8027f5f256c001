#include "fuzz/fuzz.h"
#include "games/rabbit/content/deluxe/reader.h"

void fuzz_rounds(const struct input *input) {
    g_autofree struct rabbit_rounds *rounds = g_new0(struct rabbit_rounds, 1);
    rabbit_read_rounds(rounds, "fuzz", input->bytes, input->problems);
}
