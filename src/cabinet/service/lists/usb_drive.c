// This list copies to and from a USB drive.
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

static void fill_usb_drive(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    struct row *row = rows_add(rows, N_("Make a backup"));
    row->page = PAGE_BACKUP;
    text_copy(row->note, _("It has the scores, books, settings, maps, fighters and logo."),
              sizeof(row->note));
    row = rows_add(rows, N_("Restore the latest backup"));
    row->page = PAGE_RESTORE;
    text_copy(row->note, _("You see whose backup it is, and choose what to take."),
              sizeof(row->note));
    row = rows_add(rows, N_("Save the books"));
    row->page = PAGE_EXPORT;
    text_copy(row->note, _("This writes the takings of each day, for a spreadsheet."),
              sizeof(row->note));
    row = rows_add(rows, N_("Save the doctor's report"));
    row->page = PAGE_DOCTOR_SAVE;
    text_copy(row->note, _("It has all that a bug report needs, and no PIN or takings."),
              sizeof(row->note));
}

static bool can_mount(const struct service_menu *menu) {
    return menu->host->mount_usb_drive;
}

const struct row_list usb_drive_list = {
    .title = N_("USB stick"), .fill = fill_usb_drive, .is_offered = can_mount};
