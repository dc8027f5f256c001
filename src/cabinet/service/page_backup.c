// Waits while a backup is written to a USB stick or read from one, and says how it went.
#include <stdatomic.h>

#include "cabinet/widgets/hall.h"
#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "store/backup.h"
#include "store/saved_mappings.h"

enum {
    IDLE_LIMIT = 60 * TICKS_PER_SECOND,
};

enum outcome {
    OUTCOME_WORKING,
    OUTCOME_NO_DRIVE,
    OUTCOME_FAILED,
    OUTCOME_DONE,
};

struct memory {
    struct host host;
    bool restoring;
    struct backup backup; // the thread's, until it has set the outcome
    GThread *thread;
    _Atomic enum outcome outcome;
};

static void *use_stick(void *data) {
    struct memory *memory = data;
    const char *stick = memory->host.mount_usb_drive();
    if (!stick) {
        memory->outcome = OUTCOME_NO_DRIVE;
        return NULL;
    }
    bool done = memory->restoring ? backup_read(&memory->backup, stick)
                                  : backup_write(&memory->backup, stick);
    done &= memory->host.unmount_usb_drive() || memory->restoring;
    memory->outcome = done ? OUTCOME_DONE : OUTCOME_FAILED;
    return NULL;
}

static void open_backup(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    memory->host = cabinet->setup.host;
    memory->restoring = cabinet->page == &restore_page;
    if (!memory->restoring) {
        memory->backup = backup_take(cabinet->store, cabinet->settings);
    }
    memory->thread = g_thread_new("backup", use_stick, memory);
}

static void finish(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    if (!memory->thread) {
        return;
    }
    g_thread_join(g_steal_pointer(&memory->thread));
    if (memory->restoring && memory->outcome == OUTCOME_DONE) {
        struct collection *fresh = collection_create(games);
        backup_restore(&memory->backup, cabinet->store, cabinet->settings, fresh->settings);
        collection_close(fresh);
        saved_mappings_apply(cabinet->store, cabinet->mapper);
        page_apply_settings(cabinet);
    }
    backup_finish(&memory->backup);
    cabinet->idle_ticks = 0;
}

static void step_backup(struct cabinet *cabinet) {
    static const char *const names[] = {"working", "no stick", "failed", "done"};
    const struct memory *memory = cabinet->memory;
    enum outcome outcome = memory->outcome;
    choices_describe(&cabinet->choices, names[outcome]);
    cabinet->is_busy = outcome == OUTCOME_WORKING;
    if (cabinet->is_busy) {
        return;
    }
    finish(cabinet);
    if (nav_confirms(&cabinet->nav) || nav_goes_back(&cabinet->nav) || cabinet->nav.tapped ||
        cabinet->idle_ticks > IDLE_LIMIT) {
        page_open(cabinet, &service_page);
    }
}

static void draw_backup(const struct cabinet *cabinet, const struct canvas *canvas) {
    static const char *const texts[][2] = {
        [OUTCOME_WORKING] = {N_("Leave the stick in…"), N_("Leave the stick in…")},
        [OUTCOME_NO_DRIVE] = {N_("Plug in a USB stick with FAT or exFAT, and try again."),
                              N_("Plug in a USB stick with FAT or exFAT, and try again.")},
        [OUTCOME_FAILED] = {N_("The backup failed. The stick may be full or locked."),
                            N_("There is no sound backup on this stick. Nothing has changed.")},
        [OUTCOME_DONE] = {N_("The backup is made. You can take the stick out."),
                          N_("The backup is restored. You can take the stick out.")},
    };
    const struct memory *memory = cabinet->memory;
    enum outcome outcome = memory->thread ? OUTCOME_WORKING : memory->outcome;
    hall_draw(canvas, 0);
    struct rect inside = page_draw_sheet(canvas, _("USB stick"), COLOUR_PLAYER1);
    text_draw_wrapped(
        canvas, _(texts[outcome][memory->restoring]), inside,
        (struct text_style){.size = 36,
                            .colour = outcome == OUTCOME_DONE ? COLOUR_YELLOW : COLOUR_TEXT});
    if (outcome != OUTCOME_WORKING) {
        hints_draw_footer(cabinet, canvas, (struct hint[]){{N_("OK"), CONTROL_BUTTON1}, {0}},
                          false);
    }
}

const struct page backup_page = {
    "service",           "backup",           true, sizeof(struct memory), open_backup, finish,
    .step = step_backup, .draw = draw_backup};
const struct page restore_page = {
    "service",           "restore",          true, sizeof(struct memory), open_backup, finish,
    .step = step_backup, .draw = draw_backup};
