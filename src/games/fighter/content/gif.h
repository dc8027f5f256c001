// Reads animated GIFs into the whole pictures that a viewer would show.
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
    uint32_t *pictures[GIF_PICTURE_LIMIT]; // A pixel is 0xAARRGGBB, or 0 where nothing shows.
};

// Reads a file, and subtracts the size of its pictures from `*room`, which is in bytes. Returns
// false, with a problem added and nothing kept, if the file is bad or past a limit. `room_cause` is
// the text of the problem if the room runs out.
bool fighter_read_gif(struct gif *gif, const char *path, size_t *room, const char *room_cause,
                      struct problems *problems);

// Frees the pictures.
void fighter_finish_gif(struct gif *gif);
