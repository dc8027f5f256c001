// Says what is on each list of the service menu, and what its rows do.
#pragma once

#include "cabinet/service/rows.h"

// Opens a list, with the cursor on its first row.
void lists_open(struct service_menu *menu, const struct row_list *list);

// Opens the main list, with the cursor where it was left.
void lists_open_main(struct service_menu *menu);
bool lists_main_is_open(const struct service_menu *menu);

// Returns the rows of the open list, as an array of struct row. The caller releases it.
GArray *lists_rows(const struct service_menu *menu);
