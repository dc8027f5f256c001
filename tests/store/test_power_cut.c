// A disk that keeps only what was synced. This file stands in for the two sync calls, and notes
// after each what a power cut at that moment would leave: the names that their folder was synced
// with, and the bytes that each file was synced with.
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/store.h"
#include "support/testing.h"

struct remains {
    GHashTable *files; // bytes, by name
    int saved;         // how many scores the store had called saved by then
};

static const char *watched;
static GHashTable *inodes;   // by name
static GHashTable *contents; // by inode
static GArray *moments;
static _Atomic int saved;

static void note_moment(void) {
    struct remains remains = {
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref),
        saved};
    GHashTableIter walk;
    void *name, *inode;
    for (g_hash_table_iter_init(&walk, inodes); g_hash_table_iter_next(&walk, &name, &inode);) {
        GBytes *bytes = g_hash_table_lookup(contents, inode);
        g_hash_table_insert(remains.files, g_strdup(name),
                            bytes ? g_bytes_ref(bytes) : g_bytes_new("", 0));
    }
    g_array_append_val(moments, remains);
}

static void sync_folder(void) {
    g_hash_table_remove_all(inodes);
    g_autoptr(GDir) folder = g_dir_open(watched, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(watched, name, NULL);
        struct stat status;
        // It is held open for good, so that no later file gets the same inode.
        if (fstat(open(path, O_PATH), &status) == 0) {
            g_hash_table_insert(inodes, g_strdup(name), (void *)status.st_ino);
        }
    }
}

int fsync(int descriptor) {
    struct stat status;
    if (!watched || fstat(descriptor, &status) != 0) {
        return 0;
    }
    if (S_ISDIR(status.st_mode)) {
        sync_folder();
    } else {
        g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", descriptor);
        char *bytes = NULL;
        size_t size = 0;
        (void)!open(path, O_PATH);
        g_file_get_contents(path, &bytes, &size, NULL);
        g_hash_table_insert(contents, (void *)status.st_ino, g_bytes_new_take(bytes, size));
    }
    note_moment();
    return 0;
}

int fdatasync(int descriptor) {
    return fsync(descriptor);
}

static void check(const struct remains *remains, int number) {
    GHashTableIter walk;
    void *name, *bytes;
    for (g_hash_table_iter_init(&walk, remains->files);
         g_hash_table_iter_next(&walk, &name, &bytes);) {
        g_autofree char *path = g_strdup_printf("cut-%d/%s", number, (char *)name);
        size_t size;
        const char *data = g_bytes_get_data(bytes, &size);
        testing_file(path, data ? data : "", (gssize)size);
    }
    g_autofree char *folder = g_strdup_printf("cut-%d", number);
    struct store *store = store_open(testing_path(folder), true);
    assert_int_equal(store_status(store), STORE_OK);
    assert_in_range(store_scores(store)->len, remains->saved, remains->saved + 1);
    // Each was committed with its coin, so they are there together or not at all.
    assert_int_equal(store_count(store, "coins"), store_scores(store)->len);
    store_close(store);
    g_hash_table_unref(remains->files);
}

TEST(dropping_every_unsynced_write_at_any_moment_loses_no_saved_score) {
    inodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    contents = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    moments = g_array_new(FALSE, FALSE, sizeof(struct remains));
    watched = testing_path("data");
    g_autofree char *replay = g_strnfill(9000, 'r');
    struct store *store = store_open(watched, true);
    for (int points = 1; points <= 6; points++) {
        store_add_score(store, (struct score_table){"snake", "arcade", 1, "normal"}, points, "ABC",
                        NULL, replay);
        store_add_count(store, "coins", 1);
        store_commit(store);
        while (store_is_saving(store)) {
            g_usleep(200);
        }
        saved = points;
        note_moment();
    }
    store_close(store);
    watched = NULL;
    assert_true(moments->len > 24);
    for (guint i = 0; i < moments->len; i++) {
        check(&g_array_index(moments, struct remains, i), (int)i);
    }
}

RUN_TESTS(T(dropping_every_unsynced_write_at_any_moment_loses_no_saved_score))
