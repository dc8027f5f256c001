// This page reads a backup from the USB drive, asks which parts to take, and restores them.
#include "base/owner_files.h"
#include "cabinet/access/ways_in.h"
#include "cabinet/service/usb/restore_form.h"
#include "cabinet/service/usb/transfer.h"

struct restoring {
    struct transfer transfer;
    struct configuration *configuration;
    char *owner_folder;
    enum {
        STAGE_READING,
        STAGE_ASKING,
        STAGE_COPYING_FILES,
        STAGE_RESTORED,
    } stage;
    struct backup backup;
    struct restore_form form;
    bool made_play_free;
};

// Reads the backup before the one in memory. After the oldest comes the latest again.
static enum outcome read_backup(void *data, const char *drive) {
    struct backup *backup = data;
    int number = backup->number;
    backup_finish(backup);
    return backup_read_older(backup, drive, number) || backup_read(backup, drive) ? OUTCOME_DONE
                                                                                  : OUTCOME_FAILED;
}

// The drive was not mounted while the owner chose, so it may be another by now.
static enum outcome copy_files(void *data, const char *drive) {
    const struct restoring *restoring = data;
    const struct host *host = restoring->transfer.host;
    g_autofree char *folder = backup_find(&restoring->backup, drive);
    bool copied =
        folder && (host->restore_files ? host->restore_files(restoring->backup.number)
                                       : owner_files_restore(folder, restoring->owner_folder));
    return copied ? OUTCOME_DONE : OUTCOME_PARTLY_DONE;
}

static void start_reading(struct restoring *restoring) {
    restoring->stage = STAGE_READING;
    transfer_start(&restoring->transfer, read_backup, &restoring->backup, false);
}

// If the backup has shut the owner's last way in, the service menu opens one again as it resumes.
// That must be in this same tick, so that a power cut cannot come between the two.
static struct transition restore_store(struct restoring *restoring) {
    bool had_way_in = ways_in_has_any(restoring->configuration);
    const bool *is_free = &restoring->configuration->settings->cabinet.free_play;
    bool was_free = *is_free;
    restoring->stage = STAGE_RESTORED;
    configuration_restore(restoring->configuration, &restoring->backup, restoring->form.ticked);
    restoring->made_play_free = *is_free && !was_free;
    return had_way_in && !ways_in_has_any(restoring->configuration) ? POP_PAGE : STAY_ON_PAGE;
}

static struct transition step_form(struct restoring *restoring,
                                   const struct page_context *context) {
    enum form_answer answer = restore_form_step(&restoring->form, context);
    if (answer == FORM_OTHER_BACKUP) {
        start_reading(restoring);
    } else if (answer == FORM_RESTORE && restoring->form.ticked & PART_FILES) {
        restoring->stage = STAGE_COPYING_FILES;
        transfer_start(&restoring->transfer, copy_files, restoring, false);
    } else if (answer == FORM_RESTORE) {
        return restore_store(restoring);
    }
    return answer == FORM_LEAVE ? POP_PAGE : STAY_ON_PAGE;
}

static struct transition open_restoring(void *memory, const struct page_setup *setup) {
    struct restoring *restoring = memory;
    transfer_init(&restoring->transfer, setup->host, setup->input);
    restoring->configuration = setup->configuration;
    restoring->owner_folder = transfer_owner_folder(setup->configuration);
    start_reading(restoring);
    return STAY_ON_PAGE;
}

static void close_restoring(void *memory) {
    struct restoring *restoring = memory;
    transfer_finish(&restoring->transfer);
    backup_finish(&restoring->backup);
    g_free(restoring->owner_folder);
}

static struct transition step_restoring(void *memory, const struct page_context *context) {
    struct restoring *restoring = memory;
    if (restoring->stage == STAGE_ASKING) {
        return step_form(restoring, context);
    }
    bool leaves = transfer_step(&restoring->transfer);
    enum outcome outcome = restoring->transfer.outcome;
    if (restoring->stage == STAGE_COPYING_FILES &&
        (outcome == OUTCOME_DONE || outcome == OUTCOME_PARTLY_DONE)) {
        return restore_store(restoring);
    }
    if (restoring->stage == STAGE_READING && outcome == OUTCOME_DONE) {
        restoring->stage = STAGE_ASKING;
        restoring->form = restore_form_create(&restoring->backup, restoring->configuration->store,
                                              restoring->owner_folder);
    }
    return leaves ? POP_PAGE : STAY_ON_PAGE;
}

static const char *describe_outcome(const struct restoring *restoring) {
    if (restoring->stage == STAGE_READING) {
        return _("There is no sound backup on this stick. Nothing has changed.");
    }
    if (restoring->transfer.outcome != OUTCOME_DONE) {
        return _("Some maps, fighters or the logo could not be copied. The card may be full. The "
                 "rest is restored.");
    }
    return restoring->form.ticked & PART_FILES
               ? _("The backup is restored. Switch the cabinet off and on to load its maps, "
                   "fighters and logo.")
               : _("The backup is restored. You can take the stick out.");
}

static void draw_restoring(const void *memory, const struct page_context *context,
                           const struct canvas *canvas) {
    const struct restoring *restoring = memory;
    if (restoring->stage == STAGE_ASKING) {
        restore_form_draw(&restoring->form, context, canvas);
    } else {
        g_autofree char *outcome = g_strjoin(
            " ", describe_outcome(restoring),
            restoring->made_play_free ? _("Play is now FREE, as in the backup.") : NULL, NULL);
        transfer_draw(&restoring->transfer, context, canvas, outcome);
    }
}

static struct page_status restoring_status(const void *memory) {
    const struct restoring *restoring = memory;
    return restoring->stage == STAGE_ASKING
               ? (struct page_status){.row = restore_form_row(&restoring->form)}
               : transfer_status(&restoring->transfer);
}

const struct page restore_page = {
    .screen = "service",
    .name = "restore",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct restoring),
    .open = open_restoring,
    .close = close_restoring,
    .step = step_restoring,
    .draw = draw_restoring,
    .status = restoring_status,
};
