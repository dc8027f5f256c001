// Lists an owner's folders, as they arrive from Windows, macOS and FAT partitions.
#pragma once

#include <glib.h>

#include "config/problems.h"

// Returns the names in a folder in byte order, without the files that desktops hide. A folder that
// cannot be opened gives an empty list, and a problem if `problems` is not NULL. The caller frees
// the list with g_ptr_array_unref.
GPtrArray *folder_list(const char *folder, struct problems *problems);

// Returns the paths of the files in a folder, in order of name whatever the letter case. It leaves
// out folders, hidden files, backups, READMEs and what desktops leave behind. A missing folder
// gives an empty list, and any other that cannot be opened also gives a problem. The caller frees
// the list with g_ptr_array_unref.
GPtrArray *folder_list_files(const char *folder, struct problems *problems);

// Returns the path of the entry that has this name in any letter case, or NULL. The caller frees
// it.
char *folder_find(const char *folder, const char *name);
