// Small helps with the kernel's files.
#pragma once

#include <stdbool.h>
#include <sys/mount.h>

enum {
    LINE_LIMIT = 300,
    PLAIN_FILES = MS_NOSUID | MS_NODEV | MS_NOEXEC,
};

// The first line, without its end.
bool files_read_line(const char *path, char line[LINE_LIMIT]);

// The node of a partition of a disk such as "sda" or "mmcblk0". Number 0 is the whole disk.
void files_name_partition(const char *disk, int number, char path[LINE_LIMIT]);

// Logs a failure.
bool files_mount(const char *source, const char *target, const char *type, unsigned long flags,
                 const char *options);
