// Decides what the start lamps, the coin meter, the coin lock-out and the pads' motors do in each
// tick. It touches no device.
#pragma once

#include "cabinet/configuration.h"
#include "cabinet/outputs/coin_meter.h"
#include "cabinet/outputs/output_state.h"
#include "cabinet/page.h"
#include "cabinet/playthrough.h"

// It starts as {0}, apart from the first two fields and the meter's store.
struct outputs {
    const struct configuration *configuration;
    struct playthrough *playthrough;
    struct coin_meter meter;

    struct output_state state;
    struct output_feedback feedback; // The machine fills this in.
    struct wire wires[OUTPUT_COUNT]; // These are the settings' wires, without those that clash.
    int rumble_ticks[MAX_PLAYERS];
    enum output_id tested;
    int test_ticks;
};

// Lets one tick pass, after the page has had its step and before the store's commit.
void outputs_step(struct outputs *outputs, enum page_id page_id, const struct page *page,
                  struct page_context context);

// Gives the meter one pulse, or switches another output to and fro for a few seconds.
void outputs_test(struct outputs *outputs, enum output_id output);

// Shakes the pad that is in use on this panel.
void outputs_rumble(struct outputs *outputs, int panel, enum rumble strength);

// Returns the `outputs` field of the state line. The caller releases it.
json_t *outputs_describe(const struct outputs *outputs);
