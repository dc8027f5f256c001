// Finds a device in a list of SDL's mappings. A list is text with one mapping a line. It is
// searched only when a device comes, so it costs nothing at the start.
#pragma once

#include "input/device.h"
#include "input/pads/pad_line.h"

#define PAD_LIST_FILE "gamecontrollerdb.txt"

// Returns the list that the build took from SDL's library.
const char *pad_list_shipped(void);

// Returns the usable lines of an owner's file, and adds a problem for each wrong one. Returns NULL
// if the file cannot be read. The caller frees the list.
char *pad_list_read(const char *path, struct problems *problems);

// Does the same for the file in the owner's folder. Returns NULL if there is none, and then notes
// any file that has nearly its name.
char *pad_list_open(const char *folder, struct problems *problems);

enum pad_match {
    PAD_MATCH_NONE,
    PAD_MATCH_MODEL, // The line is for another version of the device, or one with another name.
    PAD_MATCH_EXACT,
};

// Sets `*line` to the line that suits the device best. Of equals, the last wins. `list` may be
// NULL.
enum pad_match pad_list_find(const char *list, const struct device_info *info,
                             struct pad_line *line);

// Returns the GUID that starts a line for this device. The caller frees it.
char *pad_list_guid(const struct device_info *info);
