// Lists an owner's folders, as they arrive from Windows, macOS and FAT partitions.
#pragma once

#include <glib.h>

#include "config/problems.h"

// The card's sample map and sample fighter have this name. They are left out until they are given
// another, so that a fresh cabinet plays only what the program ships.
#define FOLDER_SAMPLE_NAME "sample-rename-me"

// Returns the names in a folder in byte order, without the files that desktops hide. A folder that
// cannot be opened gives an empty list, and a problem if `problems` is not NULL. The caller frees
// the list with g_ptr_array_unref.
GPtrArray *folder_list(const char *folder, struct problems *problems);

// Returns the paths of the files in a folder, in order of name whatever the letter case. It leaves
// out hidden files and litter, and warns of each folder within. The caller frees the list with
// g_ptr_array_unref.
GPtrArray *folder_list_files(const char *folder, struct problems *problems);

// Returns the path of the entry that has this name in any letter case, or NULL. The caller frees
// it.
char *folder_find(const char *folder, const char *name);

// Returns the paths of all the entries that have this name in any letter case. One that nearly has
// it, or has its Chinese name, is a problem. The caller frees the list with g_ptr_array_unref.
GPtrArray *folder_find_all(const char *parent, const char *name, const char *chinese,
                           struct problems *problems);

// Returns true for what macOS, Windows and editors leave in a folder, and for a README.
bool folder_is_litter(const char *name);

bool folder_is_archive(const char *name);
