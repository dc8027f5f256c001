// This list copies to and from a USB drive.
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

static void fill_usb_drive(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add(rows, N_("Make a backup"))->page = PAGE_BACKUP;
    struct row *row = rows_add(rows, N_("Restore the latest backup"));
    row->page = PAGE_RESTORE;
    text_copy(row->note, _("Its scores join these, and its settings take over."),
              sizeof(row->note));
}

static bool can_mount(const struct service_menu *menu) {
    return menu->host->mount_usb_drive;
}

const struct row_list usb_drive_list = {
    .title = N_("USB stick"), .fill = fill_usb_drive, .is_offered = can_mount};
