#include "cabinet/service/usb/transfer.h"

#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    IDLE_LIMIT = 60 * TICKS_PER_SECOND,
};

void transfer_init(struct transfer *transfer, const struct host *host, struct player_input *input) {
    transfer->host = host;
    transfer->input = input;
}

static void *use_drive(void *data) {
    // The doctor's report may be on its way to the drive while the owner starts a backup.
    static GMutex drive_lock;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&drive_lock);
    struct transfer *transfer = data;
    const char *drive = transfer->host->mount_usb_drive();
    if (!drive) {
        transfer->result = OUTCOME_NO_DRIVE;
        return NULL;
    }
    enum outcome result = transfer->work(transfer->data, drive);
    bool is_safe = transfer->host->unmount_usb_drive() || !transfer->writes;
    transfer->result = is_safe ? result : OUTCOME_FAILED;
    return NULL;
}

void transfer_start(struct transfer *transfer, transfer_work *work, void *data, bool writes) {
    transfer->work = work;
    transfer->data = data;
    transfer->writes = writes;
    transfer->row = "working";
    transfer->outcome = OUTCOME_WORKING;
    transfer->result = OUTCOME_WORKING;
    transfer->thread = g_thread_new("backup", use_drive, transfer);
}

void transfer_finish(struct transfer *transfer) {
    if (transfer->thread) {
        g_thread_join(g_steal_pointer(&transfer->thread));
        transfer->outcome = transfer->result;
        player_input_reset_idle(transfer->input);
    }
}

bool transfer_step(struct transfer *transfer) {
    static const char *const names[] = {"working",     "no stick", "failed",
                                        "partly done", "done",     "no store"};
    bool was_working = transfer->thread;
    if (transfer->result != OUTCOME_WORKING || transfer->host->ticks_wait_for_drive) {
        transfer_finish(transfer);
    }
    transfer->row = names[transfer->outcome];
    const struct nav *nav = &transfer->input->nav;
    return !was_working && (nav_confirms(nav) || nav_goes_back(nav) || nav->tapped ||
                            transfer->input->idle_ticks > IDLE_LIMIT);
}

void transfer_draw(const struct transfer *transfer, const struct page_context *context,
                   const struct canvas *canvas, const char *text) {
    enum outcome outcome = transfer->outcome;
    if (outcome == OUTCOME_WORKING) {
        text = _("Leave the stick in…");
    } else if (outcome == OUTCOME_NO_DRIVE) {
        text = _("Plug in a USB stick with FAT or exFAT, and try again.");
    } else if (outcome == OUTCOME_NO_STORE) {
        text = _("The saved scores and books could not be read, so nothing was written. See "
                 "Problems.");
    }
    skyline_draw(canvas, 0);
    struct rect inside = sheet_draw(canvas, _("USB stick"), COLOUR_PLAYER1);
    text_draw_wrapped(
        canvas, text, inside,
        (struct text_style){.size = canvas_shape(canvas->width) == SHAPE_TALL ? 28 : 36,
                            .colour = outcome == OUTCOME_DONE ? COLOUR_YELLOW : COLOUR_TEXT});
    if (outcome != OUTCOME_WORKING) {
        page_draw_footer(context, canvas, (struct hint[]){{N_("OK"), CONTROL_BUTTON1}, {0}});
    }
}

struct page_status transfer_status(const struct transfer *transfer) {
    return (struct page_status){.row = transfer->row, .is_busy = transfer->thread};
}

char *transfer_owner_folder(const struct configuration *configuration) {
    const char *path = configuration->collection->path;
    return path ? g_path_get_dirname(path) : NULL;
}
