// Runs the doctor's self-test in real time, with no cabinet.
#pragma once

#include "cabinet/doctor/self_test.h"
#include "platform/backend.h"

// Runs a test that has been started, until it is over or a signal stops it. BACKEND_AUTO takes a
// desktop's window or a screen that no other program has, and otherwise an off-screen frame. No
// device is grabbed, and the screen is given back as it was.
void self_test_runner_run(struct self_test *test, const struct settings *settings,
                          enum backend_kind wanted);
