#include "fuzz/fuzz.h"
#include "sound/sound_bank.h"

void fuzz_tune(const struct input *input) {
    struct sound_bank *bank = sound_bank_create();
    if (input->is_deep) {
        sound_bank_read_asset_of(bank, "instruments", input->problems);
    }
    sound_bank_read(bank, "fuzz", input->bytes, input->problems);
    sound_bank_destroy(bank);
}
