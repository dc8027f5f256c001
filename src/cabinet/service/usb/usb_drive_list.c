// This list copies to and from a USB drive.
#include "cabinet/service/lists.h"

static void add_page(GArray *rows, const char *label, enum page_id page, const char *purpose) {
    rows_explain(rows_add(rows, label), purpose)->page = page;
}

static void fill_usb_drive(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    add_page(rows, N_("Make a backup"), PAGE_BACKUP,
             N_("It has the scores, books, settings, maps, fighters and logo."));
    add_page(rows, N_("Restore the latest backup"), PAGE_RESTORE,
             N_("You see whose backup it is, and choose what to take."));
    add_page(rows, N_("Save the books"), PAGE_EXPORT,
             N_("This writes the takings of each day, for a spreadsheet."));
    add_page(rows, N_("Save the doctor's report"), PAGE_DOCTOR_SAVE,
             N_("It has all that a bug report needs, and no PIN or takings."));
    add_page(rows, N_("Update"), PAGE_UPDATE,
             N_("You see which version is on the stick before anything changes."));
}

static bool can_mount(const struct service_menu *menu) {
    return menu->host->mount_usb_drive;
}

const struct row_list usb_drive_list = {
    .title = N_("USB stick"), .fill = fill_usb_drive, .is_offered = can_mount};
