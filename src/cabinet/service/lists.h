// Moves between the lists of the service menu. They are in lists/, but the USB drive's is in usb/.
#pragma once

#include "cabinet/service/rows.h"

extern const struct row_list screen_list;
extern const struct row_list sound_list;
extern const struct row_list prices_list;
extern const struct row_list outputs_list;
extern const struct row_list games_list;
extern const struct row_list network_list, network_shortcut_list;
extern const struct row_list date_list;
extern const struct row_list bookkeeping_list;
extern const struct row_list problems_list;
extern const struct row_list log_list;
extern const struct row_list usb_drive_list;
extern const struct row_list clear_scores_list;
extern const struct row_list reset_list;
extern const struct row_list format_list;
extern const struct row_list power_list;

// Opens a list under the open one, to which lists_go_back() returns.
void lists_enter(struct service_menu *menu, const struct row_list *list);
void lists_go_back(struct service_menu *menu);

// Opens the main list, with the cursor where it was left.
void lists_open_main(struct service_menu *menu);
bool lists_main_is_open(const struct service_menu *menu);

// Returns the rows of the open list, as an array of struct row. The caller releases it.
GArray *lists_rows(const struct service_menu *menu);
