// An examination makes the doctor's report in a running cabinet, and saves it. The machine is
// surveyed and the drive is written on threads, so no frame waits for either.
#pragma once

#include "cabinet/doctor/self_test.h"
#include "cabinet/doctor/survey.h"
#include "cabinet/notices.h"
#include "cabinet/service/usb/transfer.h"

// It starts as {0}.
struct examination {
    const struct notices *notices;
    struct self_test test;

    // The first two belong to the thread while there is one.
    struct settings settings;
    struct survey survey;
    GThread *thread;
    atomic_bool is_surveyed;

    // The last two belong to the transfer while it works.
    struct transfer transfer;
    json_t *saved_report;
    char *folder; // The name of the report's folder on the drive.
};

// Starts the survey. The end of a transfer counts as a touch of `input`.
void examination_start(struct examination *examination, const struct notices *notices,
                       struct player_input *input);

// Waits for the threads, and frees everything.
void examination_finish(struct examination *examination);

// Returns true once the survey is over.
bool examination_poll_survey(struct examination *examination);

// Plays a tick of the self-test, which the caller has started. Returns true when it is over.
bool examination_step_test(struct examination *examination);

// Starts the transfer of the report, which is in English, as a bug report needs.
void examination_save(struct examination *examination);
