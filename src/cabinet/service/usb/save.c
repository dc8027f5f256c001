// These two pages write to the USB drive: one a backup, and the other the books as CSV.
#include "cabinet/machine/clock.h"
#include "cabinet/service/usb/transfer.h"
#include "store/books/takings.h"

struct saving {
    struct transfer transfer;
    bool is_backup;
    struct backup backup; // The books are written from its contents too.
    char *owner_folder;
    char *file_name;
};

static enum outcome write_backup(void *data, const char *drive) {
    struct saving *saving = data;
    if (!backup_write(&saving->backup, drive, saving->owner_folder)) {
        return OUTCOME_FAILED;
    }
    return saving->backup.lacks_files ? OUTCOME_PARTLY_DONE : OUTCOME_DONE;
}

static enum outcome write_books(void *data, const char *drive) {
    struct saving *saving = data;
    const struct contents *contents = saving->backup.contents;
    saving->file_name =
        takings_write_csv(contents, contents_get(contents, KIND_CABINET, BACKUP_NAME), drive);
    return saving->file_name ? OUTCOME_DONE : OUTCOME_FAILED;
}

static struct transition open_saving(void *memory, const struct page_setup *setup) {
    struct saving *saving = memory;
    struct configuration *configuration = setup->configuration;
    g_autoptr(GDateTime) now = clock_now(setup->host, setup->store);
    transfer_init(&saving->transfer, setup->host, setup->input);
    saving->is_backup = setup->args.id == PAGE_BACKUP;
    saving->backup = backup_take(configuration->store, configuration->settings, now);
    saving->owner_folder = transfer_owner_folder(configuration);
    if (saving->backup.contents) {
        transfer_start(&saving->transfer, saving->is_backup ? write_backup : write_books, saving,
                       true);
    } else {
        saving->transfer.outcome = OUTCOME_NO_STORE;
    }
    return STAY_ON_PAGE;
}

static void close_saving(void *memory) {
    struct saving *saving = memory;
    transfer_finish(&saving->transfer);
    backup_finish(&saving->backup);
    g_free(saving->owner_folder);
    g_free(saving->file_name);
}

static struct transition step_saving(void *memory, const struct page_context *context) {
    (void)context;
    struct saving *saving = memory;
    return transfer_step(&saving->transfer) ? POP_PAGE : STAY_ON_PAGE;
}

static char *describe_outcome(const struct saving *saving) {
    switch (saving->transfer.outcome) {
    case OUTCOME_DONE:
        return saving->is_backup
                   ? g_strdup_printf(_("Backup %d is made. You can take the stick out."),
                                     saving->backup.number)
                   : g_strdup_printf(_("The books are in %s. You can take the stick out."),
                                     saving->file_name);
    case OUTCOME_PARTLY_DONE:
        return g_strdup(_("The backup is made, but some maps or fighters could not be copied. "
                          "The log says which."));
    default:
        return g_strdup(saving->is_backup
                            ? _("The backup failed. The stick may be full or locked.")
                            : _("The books were not saved. The stick may be full or locked."));
    }
}

static void draw_saving(const void *memory, const struct page_context *context,
                        const struct canvas *canvas) {
    const struct saving *saving = memory;
    g_autofree char *text = describe_outcome(saving);
    transfer_draw(&saving->transfer, context, canvas, text);
}

static struct page_status saving_status(const void *memory) {
    const struct saving *saving = memory;
    return transfer_status(&saving->transfer);
}

const struct page backup_page = {
    .screen = "service",
    .name = "backup",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct saving),
    .open = open_saving,
    .close = close_saving,
    .step = step_saving,
    .draw = draw_saving,
    .status = saving_status,
};

const struct page export_page = {
    .screen = "service",
    .name = "export",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct saving),
    .open = open_saving,
    .close = close_saving,
    .step = step_saving,
    .draw = draw_saving,
    .status = saving_status,
};
