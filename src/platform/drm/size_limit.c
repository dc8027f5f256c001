#include "platform/drm/size_limit.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

// The Pi 3 and the Zero 2 W have this chip.
static bool is_small_board(const char *compatible_path) {
    static const char chip[] = "brcm,bcm2837";
    g_autofree char *names = NULL;
    gsize size = 0;
    return g_file_get_contents(compatible_path, &names, &size, NULL) &&
           memmem(names, size, chip, sizeof(chip));
}

int size_limit(const struct display_settings *settings, const char *compatible_path) {
    struct screen_mode most = settings->max_size;
    if (most.width > 0) {
        return most.width * most.height;
    }
    return is_small_board(compatible_path) ? 1280 * 720 : INT_MAX;
}
