// Animated GIFs, as the whole pictures that a viewer shows.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "config/problems.h"

enum {
    GIF_SIDE_LIMIT = 640,
    GIF_PICTURE_LIMIT = 100,
    GIF_FILE_MIB = 8,
};

struct gif {
    int width, height, count;
    uint32_t *pictures[GIF_PICTURE_LIMIT]; // 0xAARRGGBB, and 0 where nothing shows
};

// Takes the pictures' bytes out of `*room`. Returns false, with a problem added and nothing kept,
// if the file is bad or past a limit; `room_cause` is the problem when the room runs out.
bool fighter_read_gif(struct gif *gif, const char *path, size_t *room, const char *room_cause,
                      struct problems *problems);
void fighter_finish_gif(struct gif *gif);
