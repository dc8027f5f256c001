// The data partition: the second of the disk that booted. The games play without it.
#pragma once

#include "base/request.h"

// Repairs what can be repaired, and mounts it on /data. It never formats.
enum data_state data_mount(const char *disk);

// Makes the partition too if it is missing and there is room, and mounts it.
enum data_state data_format(const char *disk);
