#include "cabinet/doctor/examination.h"

#include "base/english.h"
#include "cabinet/doctor/report.h"
#include "cabinet/doctor/report_files.h"
#include "cabinet/doctor/secrets.h"

static void *take_survey(void *data) {
    struct examination *examination = data;
    examination->survey = examination->notices->host->survey(&examination->settings);
    examination->is_surveyed = true;
    return NULL;
}

void examination_start(struct examination *examination, const struct notices *notices,
                       struct player_input *input) {
    examination->notices = notices;
    secrets_copy_for_survey(notices->configuration, &examination->settings);
    transfer_init(&examination->transfer, notices->host, input);
    if (notices->host->survey) {
        examination->thread = g_thread_new("survey", take_survey, examination);
    }
}

void examination_finish(struct examination *examination) {
    g_clear_pointer(&examination->thread, g_thread_join);
    transfer_finish(&examination->transfer);
    self_test_finish(&examination->test);
    survey_finish(&examination->survey);
    g_clear_pointer(&examination->saved_report, json_decref);
    g_clear_pointer(&examination->folder, g_free);
}

bool examination_poll_survey(struct examination *examination) {
    if (examination->is_surveyed || examination->notices->host->ticks_wait_for_drive) {
        g_clear_pointer(&examination->thread, g_thread_join);
    }
    return !examination->thread;
}

bool examination_step_test(struct examination *examination) {
    const struct health *health = examination->notices->health;
    return self_test_step(&examination->test, health ? &health->sample : NULL);
}

static enum outcome write_report(void *data, const char *drive) {
    struct examination *examination = data;
    examination->folder = report_files_write(examination->saved_report, drive);
    return examination->folder ? OUTCOME_DONE : OUTCOME_FAILED;
}

void examination_save(struct examination *examination) {
    g_clear_pointer(&examination->folder, g_free);
    json_decref(examination->saved_report);
    language_force_english(true);
    examination->saved_report =
        report_make(examination->notices, &examination->survey, &examination->test);
    language_force_english(false);
    transfer_start(&examination->transfer, write_report, examination, true);
}
