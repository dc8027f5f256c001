// Runs the cabinet in real time. It passes device events to the cabinet, steps and draws it in each
// frame, plays its sound, and gives it the machine's services.
#pragma once

#include "cabinet/cabinet.h"
#include "platform/backend.h"
#include "platform/timing.h"

// Starts the back end, runs a cabinet on it for `seconds` or until the loop is stopped, and stops
// the back end again. It fills in the host, the mixer and `in_window` of the setup itself. Frames
// are measured in `timing`. Logs why and returns false if the back end cannot start.
bool cabinet_runner_run(struct loop *loop, struct backend *backend, struct cabinet_setup setup,
                        double seconds, struct timing *timing);
