// Copies the files that an owner keeps beside marquee.ini: maps/, fighters/ and logo.png. The
// supervisor uses this too, so it needs nothing but the C library.
#pragma once

#include <stdbool.h>

// Copies them into a backup's folder, and follows the owner's symbolic links. A file that cannot be
// copied is logged, the others are copied all the same, and the result is false.
bool owner_files_back_up(const char *owner_folder, const char *backup_folder);

// Copies them back in the same way, but takes only plain files and folders, and writes through no
// link inside maps/ or fighters/. A file of the same name is replaced whole or not at all.
bool owner_files_restore(const char *backup_folder, const char *owner_folder);

// Returns the number of files that owner_files_restore would take.
int owner_files_count(const char *backup_folder);
