// Saves the doctor's report on a USB drive, in a new folder each time.
#pragma once

#include <jansson.h>

// Writes report.txt, report.json and an evemu file for each device. It waits for the drive, so it
// belongs on a thread. Returns the folder's name, which the caller frees, or logs why and returns
// NULL.
char *report_files_write(json_t *report, const char *drive);
