#include "platform/system/fingerprint.h"

#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/common.h"

static bool add_file(GChecksum *sum, const char *path) {
    g_autofree char *text = NULL;
    gsize size = 0;
    bool has_text = g_file_get_contents(path, &text, &size, NULL) && size > 0;
    if (has_text) {
        g_checksum_update(sum, (const guchar *)text, (gssize)size);
    }
    return has_text;
}

// A cloned card has the same file system down to the last inode, but the card itself differs. An SD
// card has a `cid`, a SATA or NVMe disk a `wwid`, and a USB drive a `serial`, each some way above
// the partition.
static void add_disk(GChecksum *sum, const struct statx *folder) {
    static const char *const names[] = {"cid", "wwid", "serial"};
    g_autofree char *link =
        g_strdup_printf("/sys/dev/block/%u:%u", folder->stx_dev_major, folder->stx_dev_minor);
    g_autofree char *device = realpath(link, NULL);
    for (char *slash; device && (slash = strrchr(device, '/')); *slash = '\0') {
        for (int i = 0; i < COUNT_OF(names); i++) {
            g_autofree char *path = g_build_filename(device, names[i], NULL);
            if (add_file(sum, path)) {
                return;
            }
        }
    }
}

char *fingerprint_of_folder(const char *folder) {
    struct statx status;
    if (!folder || statx(AT_FDCWD, folder, 0, STATX_INO | STATX_BTIME, &status) != 0) {
        return NULL;
    }
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    bool has_birth = status.stx_mask & STATX_BTIME;
    g_autofree char *place =
        g_strdup_printf("%llu %lld.%u", status.stx_ino, has_birth ? status.stx_btime.tv_sec : 0,
                        has_birth ? status.stx_btime.tv_nsec : 0);
    g_checksum_update(sum, (const guchar *)place, -1);
    add_disk(sum, &status);
    // Cheap drives share their serial numbers, so a Pi's own number and a desktop's id count too.
    add_file(sum, "/sys/firmware/devicetree/base/serial-number");
    add_file(sum, "/etc/machine-id");
    return g_strdup(g_checksum_get_string(sum));
}
