// Decides how loud the cabinet is: silent while nobody plays if the owner wants that, and turned
// down for games in the quiet hours.
#pragma once

#include "cabinet/machine/host.h"
#include "cabinet/page.h"

// It starts as {0}, apart from the first four fields.
struct quiet {
    const struct cabinet_settings *settings;
    const struct host *host;
    const struct store *store;
    struct mixer *mixer;

    bool in_quiet_hours;
    int ticks_to_clock; // The clock is read when this is 0.
    int awake_ticks;    // This counts down after someone has pressed something.
    double level;
};

// Sets the mixer's level for this tick. `page` is the top page, and `id` its id.
void quiet_step(struct quiet *quiet, const struct player_input *input, const struct page *page,
                enum page_id id);
