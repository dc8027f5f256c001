#include "base/owner_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"

// The name is hidden, so nothing loads what a power cut leaves of this file.
#define UNFINISHED ".marquee-copy"

enum {
    DEPTH_LIMIT = 5, // This also ends a circle of links.
    CHUNK_SIZE = 16 * 1024,
    NO_FOLDER = -1,
    FOLDER_FLAGS = O_RDONLY | O_DIRECTORY | O_CLOEXEC,
};

// Every name comes from readdir and is opened relative to its folder, so none can lead outside.
struct walk {
    bool follows_links;
    int files;
    bool has_failed;
};

static void note_failure(struct walk *walk, const char *name) {
    log_errno("cannot copy %s", name);
    walk->has_failed = true;
}

static void close_if_open(int descriptor) {
    if (descriptor >= 0) {
        close(descriptor);
    }
}

static bool is_wanted(const char *name, mode_t mode, int depth) {
    if (depth > 0) {
        return name[0] != '.' && (S_ISREG(mode) || S_ISDIR(mode));
    }
    return S_ISDIR(mode) ? strcasecmp(name, "maps") == 0 || strcasecmp(name, "fighters") == 0
                         : S_ISREG(mode) && strcasecmp(name, "logo.png") == 0;
}

static bool is_there_already(int source, int folder, const char *name) {
    int file = openat(folder, name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char ours[CHUNK_SIZE];
    char theirs[CHUNK_SIZE];
    bool is_same = file >= 0;
    ssize_t size = 1;
    for (off_t offset = 0; is_same && size > 0; offset += size) {
        size = pread(source, ours, sizeof(ours), offset);
        is_same = size >= 0 && pread(file, theirs, sizeof(theirs), offset) == size &&
                  memcmp(ours, theirs, (size_t)size) == 0;
    }
    close_if_open(file);
    return is_same;
}

static bool copy_bytes(int source, int target) {
    char chunk[CHUNK_SIZE];
    ssize_t size;
    while ((size = read(source, chunk, sizeof(chunk))) > 0) {
        // A write that falls short sets no error of its own.
        errno = ENOSPC;
        if (write(target, chunk, (size_t)size) != size) {
            return false;
        }
    }
    return size == 0 && fsync(target) == 0;
}

static void copy_file(struct walk *walk, int source, int folder, const char *name) {
    if (is_there_already(source, folder, name)) {
        return;
    }
    unlinkat(folder, UNFINISHED, 0);
    int target = openat(folder, UNFINISHED, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (target < 0 || !copy_bytes(source, target) ||
        renameat(folder, UNFINISHED, folder, name) != 0) {
        note_failure(walk, name);
        unlinkat(folder, UNFINISHED, 0);
    }
    close_if_open(target);
}

// The owner's maps/ or fighters/ may itself be a link to where they keep them.
static int make_folder(int parent, const char *name, int depth) {
    if (mkdirat(parent, name, 0755) != 0 && errno != EEXIST) {
        return NO_FOLDER;
    }
    return openat(parent, name, FOLDER_FLAGS | (depth > 0 ? O_NOFOLLOW : 0));
}

static void walk_folder(struct walk *walk, int from, int to, int depth);

// NOLINTNEXTLINE(misc-no-recursion)
static void walk_entry(struct walk *walk, int from, int to, const char *name, int depth) {
    struct stat status;
    if (fstatat(from, name, &status, walk->follows_links ? 0 : AT_SYMLINK_NOFOLLOW) != 0) {
        if (depth > 0 && errno != ENOENT) {
            note_failure(walk, name);
        }
        return;
    }
    bool is_folder = S_ISDIR(status.st_mode);
    if (!is_wanted(name, status.st_mode, depth)) {
        return;
    }
    if (is_folder && depth == DEPTH_LIMIT) {
        log_line("cannot copy %s: it is more than %d folders deep", name, DEPTH_LIMIT);
        walk->has_failed = true;
        return;
    }
    int source = openat(from, name, O_RDONLY | O_CLOEXEC | (walk->follows_links ? 0 : O_NOFOLLOW));
    bool needs_folder = is_folder && to != NO_FOLDER;
    int target = source >= 0 && needs_folder ? make_folder(to, name, depth) : NO_FOLDER;
    if (source < 0 || (needs_folder && target < 0)) {
        note_failure(walk, name);
    } else if (is_folder) {
        walk_folder(walk, source, target, depth + 1);
    } else if (to != NO_FOLDER) {
        copy_file(walk, source, to, name);
    }
    walk->files += !is_folder;
    close_if_open(source);
    close_if_open(target);
}

// With NO_FOLDER for `to`, this only counts.
// NOLINTNEXTLINE(misc-no-recursion)
static void walk_folder(struct walk *walk, int from, int to, int depth) {
    int listed = openat(from, ".", FOLDER_FLAGS);
    DIR *folder = listed >= 0 ? fdopendir(listed) : NULL;
    if (!folder) {
        note_failure(walk, "a folder");
        close_if_open(listed);
        return;
    }
    errno = 0;
    for (const struct dirent *entry; (entry = readdir(folder)); errno = 0) {
        walk_entry(walk, from, to, entry->d_name, depth);
    }
    if (errno != 0) {
        note_failure(walk, "a folder");
    }
    closedir(folder);
}

// With NULL for `to_path`, this only counts.
static struct walk walk_all(const char *from_path, const char *to_path, bool follows_links) {
    struct walk walk = {.follows_links = follows_links};
    int from = open(from_path, FOLDER_FLAGS);
    int to = from >= 0 && to_path ? open(to_path, FOLDER_FLAGS) : NO_FOLDER;
    if (from < 0 || (to_path && to < 0)) {
        note_failure(&walk, from_path);
    } else {
        walk_folder(&walk, from, to, 0);
    }
    close_if_open(from);
    close_if_open(to);
    return walk;
}

bool owner_files_back_up(const char *owner_folder, const char *backup_folder) {
    return !walk_all(owner_folder, backup_folder, true).has_failed;
}

bool owner_files_restore(const char *backup_folder, const char *owner_folder) {
    return !walk_all(backup_folder, owner_folder, false).has_failed;
}

int owner_files_count(const char *backup_folder) {
    return walk_all(backup_folder, NULL, false).files;
}
