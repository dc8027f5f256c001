// Keeps a running cabinet in step with its venue. A thread does all that can wait, and the frame
// only trades a few pointers with it.
#pragma once

#include "cabinet/cabinet.h"

struct venue_runner;

// This starts no thread and opens no socket until the settings ask for a venue. What the setup
// points to must outlive the runner.
struct venue_runner *venue_runner_create(const struct cabinet_setup *setup,
                                         struct cabinet *cabinet);

// Sends the last changes and disconnects, which takes about a second at most.
void venue_runner_destroy(struct venue_runner *runner);

// Call this in every frame. It follows the settings and the store, gives the cabinet the venue's
// top tens, and sets a clock that is unset.
struct venue_status venue_runner_step(struct venue_runner *runner);
