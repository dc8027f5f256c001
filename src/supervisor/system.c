#include "supervisor/system.h"

#include <fcntl.h>
#include <glob.h>
#include <linux/loop.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/common.h"
#include "base/log.h"

void system_prepare(void) {
    files_mount("dev", "/dev", "devtmpfs", MS_NOSUID, NULL);
    files_mount("proc", "/proc", "proc", PLAIN_FILES, NULL);
    files_mount("sys", "/sys", "sysfs", PLAIN_FILES, NULL);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++) {
        // Each open takes the lowest free number, which is the one just closed.
        close(standard);
        open(standard == STDIN_FILENO ? "/dev/null" : "/dev/kmsg", O_RDWR);
    }
}

// The card that booted is the one that holds the same build as the RAM disk.
static bool mount_if_ours(const char *partition) {
    if (access(partition, F_OK) != 0 ||
        mount(partition, "/boot", "vfat", MS_RDONLY | MS_SILENT | PLAIN_FILES, "utf8") != 0) {
        return false;
    }
    char ours[LINE_LIMIT];
    char theirs[LINE_LIMIT];
    if (files_read_line("/build-id", ours) && files_read_line("/boot/system/build-id", theirs) &&
        strcmp(ours, theirs) == 0) {
        return true;
    }
    umount("/boot");
    return false;
}

static bool find_card(char disk[LINE_LIMIT]) {
    glob_t disks = {0};
    glob("/sys/block/*", 0, NULL, &disks);
    bool found = false;
    for (size_t i = 0; i < disks.gl_pathc && !found; i++) {
        snprintf(disk, LINE_LIMIT, "%s", strrchr(disks.gl_pathv[i], '/') + 1);
        char first[LINE_LIMIT];
        files_name_partition(disk, 1, first);

        found = mount_if_ours(first);
    }
    globfree(&disks);
    return found;
}

static bool mount_system(void) {
    int file = open("/boot/system/root.squashfs", O_RDONLY | O_CLOEXEC);
    int loop = open("/dev/loop0", O_RDONLY | O_CLOEXEC);
    struct loop_config config = {.fd = (unsigned)file,
                                 .info.lo_flags = LO_FLAGS_READ_ONLY | LO_FLAGS_AUTOCLEAR};
    bool mounted = ioctl(loop, LOOP_CONFIGURE, &config) == 0 &&
                   files_mount("/dev/loop0", "/root", "squashfs", MS_RDONLY | MS_NOSUID, NULL);
    close(loop);
    close(file);
    return mounted;
}

bool system_enter(char disk[LINE_LIMIT]) {
    if (!find_card(disk)) {
        return false;
    }
    if (!mount_system()) {
        umount2("/boot", MNT_DETACH);
        return false;
    }
    static const char *const kept[] = {"/dev", "/proc", "/sys", "/boot"};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        char target[LINE_LIMIT];
        snprintf(target, sizeof(target), "/root%s", kept[i]);
        files_mount(kept[i], target, NULL, MS_MOVE, NULL);
    }
    if (chdir("/root") != 0 || mount(".", "/", NULL, MS_MOVE, NULL) != 0 || chroot(".") != 0) {
        log_errno("cannot enter the system");
    }
    files_mount("run", "/run", "tmpfs", PLAIN_FILES, "mode=755,size=8m");
    files_mount("tmp", "/tmp", "tmpfs", PLAIN_FILES, "size=4m");
    return true;
}
