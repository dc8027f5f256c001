// These two pages wait while a backup is written to a USB drive or read from one, and then say how
// it went.
#include <stdatomic.h>

#include "cabinet/configuration.h"
#include "cabinet/host.h"
#include "cabinet/page.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    IDLE_LIMIT = 60 * TICKS_PER_SECOND,
};

enum outcome {
    OUTCOME_WORKING,
    OUTCOME_NO_DRIVE,
    OUTCOME_FAILED,
    OUTCOME_DONE,
};

struct transfer {
    struct configuration *configuration;
    const struct host *host;
    struct player_input *input;
    bool restoring;
    const char *row; // The outcome as of the last tick, for the state line.

    struct backup backup; // This belongs to the thread until the thread has set the outcome.
    GThread *thread;      // This is NULL once the thread has been joined.
    _Atomic enum outcome outcome;
};

static void *use_drive(void *data) {
    struct transfer *transfer = data;
    const char *drive = transfer->host->mount_usb_drive();
    if (!drive) {
        transfer->outcome = OUTCOME_NO_DRIVE;
        return NULL;
    }
    bool done = transfer->restoring ? backup_read(&transfer->backup, drive)
                                    : backup_write(&transfer->backup, drive);
    done &= transfer->host->unmount_usb_drive() || transfer->restoring;
    transfer->outcome = done ? OUTCOME_DONE : OUTCOME_FAILED;
    return NULL;
}

static struct transition open_transfer(void *memory, const struct page_setup *setup) {
    struct transfer *transfer = memory;
    transfer->configuration = setup->configuration;
    transfer->host = setup->host;
    transfer->input = setup->input;
    transfer->restoring = setup->args.id == PAGE_RESTORE;
    if (!transfer->restoring) {
        transfer->backup = backup_take(setup->store, setup->configuration->settings);
    }
    transfer->thread = g_thread_new("backup", use_drive, transfer);
    return STAY_ON_PAGE;
}

// Waits for the thread, if that has not been done, and restores what it has read.
static void finish_transfer(void *memory) {
    struct transfer *transfer = memory;
    if (!transfer->thread) {
        return;
    }
    g_thread_join(g_steal_pointer(&transfer->thread));
    if (transfer->restoring && transfer->outcome == OUTCOME_DONE) {
        configuration_restore(transfer->configuration, &transfer->backup);
    }
    backup_finish(&transfer->backup);
    player_input_reset_idle(transfer->input);
}

static struct transition step_transfer(void *memory, const struct page_context *context) {
    static const char *const names[] = {"working", "no stick", "failed", "done"};
    struct transfer *transfer = memory;
    enum outcome outcome = transfer->outcome;
    transfer->row = names[outcome];
    if (outcome == OUTCOME_WORKING) {
        return STAY_ON_PAGE;
    }
    finish_transfer(transfer);
    const struct nav *nav = &context->input->nav;
    bool leaves = nav_confirms(nav) || nav_goes_back(nav) || nav->tapped ||
                  context->input->idle_ticks > IDLE_LIMIT;
    return leaves ? POP_PAGE : STAY_ON_PAGE;
}

static void draw_transfer(const void *memory, const struct page_context *context,
                          const struct canvas *canvas) {
    // Each outcome has a text for making a backup, and one for restoring it.
    static const char *const texts[][2] = {
        [OUTCOME_WORKING] = {N_("Leave the stick in…"), N_("Leave the stick in…")},
        [OUTCOME_NO_DRIVE] = {N_("Plug in a USB stick with FAT or exFAT, and try again."),
                              N_("Plug in a USB stick with FAT or exFAT, and try again.")},
        [OUTCOME_FAILED] = {N_("The backup failed. The stick may be full or locked."),
                            N_("There is no sound backup on this stick. Nothing has changed.")},
        [OUTCOME_DONE] = {N_("The backup is made. You can take the stick out."),
                          N_("The backup is restored. You can take the stick out.")},
    };
    const struct transfer *transfer = memory;
    enum outcome outcome = transfer->thread ? OUTCOME_WORKING : transfer->outcome;
    skyline_draw(canvas, 0);
    struct rect inside = sheet_draw(canvas, _("USB stick"), COLOUR_PLAYER1);
    text_draw_wrapped(
        canvas, _(texts[outcome][transfer->restoring]), inside,
        (struct text_style){.size = 36,
                            .colour = outcome == OUTCOME_DONE ? COLOUR_YELLOW : COLOUR_TEXT});
    if (outcome != OUTCOME_WORKING) {
        page_draw_footer(context, canvas, (struct hint[]){{N_("OK"), CONTROL_BUTTON1}, {0}});
    }
}

static struct page_status transfer_status(const void *memory) {
    const struct transfer *transfer = memory;
    return (struct page_status){.row = transfer->row, .is_busy = transfer->thread};
}

const struct page backup_page = {
    .screen = "service",
    .name = "backup",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct transfer),
    .open = open_transfer,
    .close = finish_transfer,
    .step = step_transfer,
    .draw = draw_transfer,
    .status = transfer_status,
};

const struct page restore_page = {
    .screen = "service",
    .name = "restore",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct transfer),
    .open = open_transfer,
    .close = finish_transfer,
    .step = step_transfer,
    .draw = draw_transfer,
    .status = transfer_status,
};
