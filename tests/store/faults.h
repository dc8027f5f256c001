// Makes one chosen call fail: a call from the store to SQLite, a system call that SQLite makes, or
// one of SQLite's allocations. It defines functions, so only test_faults.c includes it.
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

enum fault_site {
    SITE_NONE,
    SITE_BEFORE_CALL, // An SQLite function fails without doing anything.
    SITE_AFTER_CALL,  // An SQLite function does its work, and then reports an error.
    SITE_SYSTEM_CALL,
    SITE_ALLOCATION,
};

static struct {
    _Atomic enum fault_site site;
    atomic_int countdown; // The call that takes this to 0 is the first to fail.
    atomic_bool is_lasting, has_struck;
} fault;

// Returns true if this call is to fail.
static bool strikes(enum fault_site site) {
    if (site != fault.site) {
        return false;
    }
    int left = --fault.countdown;
    bool fails = left == 0 || (left < 0 && fault.is_lasting);
    if (fails) {
        fault.has_struck = true;
    }
    return fails;
}

// The Makefile links with --wrap for each of these, and the linker chooses the names.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier)
#define WRAP(name, parameters, arguments)                                                          \
    int __real_##name parameters;                                                                  \
    int __wrap_##name parameters {                                                                 \
        if (strikes(SITE_BEFORE_CALL)) {                                                           \
            return SQLITE_IOERR;                                                                   \
        }                                                                                          \
        int result = __real_##name arguments;                                                      \
        return strikes(SITE_AFTER_CALL) ? SQLITE_IOERR : result;                                   \
    }

// A function that frees its argument does so even when it fails.
#define WRAP_DESTRUCTOR(name)                                                                      \
    int __real_##name(void *object);                                                               \
    int __wrap_##name(void *object) {                                                              \
        int result = __real_##name(object);                                                        \
        return strikes(SITE_BEFORE_CALL) ? SQLITE_IOERR : result;                                  \
    }

// A function that returns a pointer fails with NULL.
#define WRAP_CONSTRUCTOR(name, parameters, arguments)                                              \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return strikes(SITE_BEFORE_CALL) ? NULL : __real_##name arguments;                         \
    }

// clang-format off
WRAP(sqlite3_open_v2, (const char *a, sqlite3 **b, int c, const char *d), (a, b, c, d))
WRAP(sqlite3_busy_timeout, (sqlite3 *a, int b), (a, b))
WRAP(sqlite3_db_readonly, (sqlite3 *a, const char *b), (a, b))
WRAP(sqlite3_exec, (sqlite3 *a, const char *b, sqlite3_callback c, void *d, char **e), (a, b, c, d, e))
WRAP(sqlite3_prepare_v2, (sqlite3 *a, const char *b, int c, sqlite3_stmt **d, const char **e), (a, b, c, d, e))
WRAP(sqlite3_bind_text, (sqlite3_stmt *a, int b, const char *c, int d, sqlite3_destructor_type e), (a, b, c, d, e))
WRAP(sqlite3_step, (sqlite3_stmt *a), (a))
WRAP(sqlite3_file_control, (sqlite3 *a, const char *b, int c, void *d), (a, b, c, d))
WRAP(sqlite3_backup_step, (sqlite3_backup *a, int b), (a, b))
WRAP_DESTRUCTOR(sqlite3_close_v2)
WRAP_DESTRUCTOR(sqlite3_finalize)
WRAP_DESTRUCTOR(sqlite3_backup_finish)
WRAP_CONSTRUCTOR(sqlite3_backup_init, (sqlite3 *a, const char *b, sqlite3 *c, const char *d), (a, b, c, d))
WRAP_CONSTRUCTOR(sqlite3_serialize, (sqlite3 *a, const char *b, sqlite3_int64 *c, unsigned d), (a, b, c, d))
// clang-format on
// NOLINTEND(clang-diagnostic-reserved-identifier)

// Returns true, with errno set, if this system call is to fail.
static bool system_call_fails(int error) {
    bool fails = strikes(SITE_SYSTEM_CALL);
    errno = fails ? error : errno;
    return fails;
}

// While this is set, no file can be opened for writing.
static atomic_bool disk_is_read_only;
// Reads of the file with this inode fail, unless it is 0.
static _Atomic ino_t unreadable_inode;

static int faulty_open(const char *path, int flags, int mode) {
    if (disk_is_read_only && (flags & O_ACCMODE) != O_RDONLY) {
        errno = EROFS;
        return -1;
    }
    return system_call_fails(EIO) ? -1 : open(path, flags, mode);
}

static ssize_t faulty_pread(int descriptor, void *bytes, size_t size, off_t offset) {
    struct stat status;
    if (unreadable_inode && fstat(descriptor, &status) == 0 && status.st_ino == unreadable_inode) {
        errno = EIO;
        return -1;
    }
    return system_call_fails(EIO) ? -1 : pread(descriptor, bytes, size, offset);
}

static ssize_t faulty_pwrite(int descriptor, const void *bytes, size_t size, off_t offset) {
    return system_call_fails(ENOSPC) ? -1 : pwrite(descriptor, bytes, size, offset);
}

static int faulty_fstat(int descriptor, struct stat *status) {
    return system_call_fails(EIO) ? -1 : fstat(descriptor, status);
}

static int faulty_ftruncate(int descriptor, off_t size) {
    return system_call_fails(EIO) ? -1 : ftruncate(descriptor, size);
}

static int faulty_unlink(const char *path) {
    return system_call_fails(EIO) ? -1 : unlink(path);
}

// These two replace the C library's, for GLib too. They do not sync, which makes the test quick.
int fsync(int descriptor) {
    (void)descriptor;
    return system_call_fails(EIO) ? -1 : 0;
}

int fdatasync(int descriptor) {
    return fsync(descriptor);
}

static sqlite3_mem_methods real_memory;

static void *faulty_malloc(int size) {
    return strikes(SITE_ALLOCATION) ? NULL : real_memory.xMalloc(size);
}

static void *faulty_realloc(void *old, int size) {
    return strikes(SITE_ALLOCATION) ? NULL : real_memory.xRealloc(old, size);
}

// Puts the functions above in place. It must come before any other use of SQLite.
static bool faults_install(void) {
    bool ok = sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real_memory) == SQLITE_OK;
    sqlite3_mem_methods memory = real_memory;
    memory.xMalloc = faulty_malloc;
    memory.xRealloc = faulty_realloc;
    ok = ok && sqlite3_config(SQLITE_CONFIG_MALLOC, &memory) == SQLITE_OK;

    const struct {
        const char *name;
        void *function;
    } calls[] = {{"open", faulty_open},           {"pread", faulty_pread},
                 {"pread64", faulty_pread},       {"pwrite", faulty_pwrite},
                 {"pwrite64", faulty_pwrite},     {"fstat", faulty_fstat},
                 {"ftruncate", faulty_ftruncate}, {"unlink", faulty_unlink}};
    sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);
    for (size_t i = 0; ok && i < sizeof(calls) / sizeof(*calls); i++) {
        ok = vfs->xSetSystemCall(vfs, calls[i].name, calls[i].function) == SQLITE_OK;
    }
    return ok;
}
