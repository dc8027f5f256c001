#include "gfx/sprite/painters.h"

#include <sched.h>

#include "base/memory.h"
#include "gfx/sprite/compressed.h"

enum {
    BACKDROP_BYTES = 2 << 20,
    // A prefetched sprite with fewer pixels than this keeps its bitmap while it waits.
    SMALL_PIXELS = 4096,
};

void painters_queue(struct entry *entry, GQueue *queue, bool first) {
    if (entry->queue) {
        g_queue_unlink(entry->queue, &entry->queue_link);
    }
    entry->queue = queue;
    if (queue) {
        g_queue_push_nth_link(queue, first ? 0 : -1, &entry->queue_link);
    }
}

// An entry that is waiting for its bitmap counts as if it had it.
void painters_recount(struct painters *painters, struct entry *entry) {
    painters->counts.bytes -= entry->bytes;
    entry->bytes = sizeof(*entry) + entry->sprite.content_size +
                   (entry->compressed ? g_bytes_get_size(entry->compressed) : 0) +
                   (entry_has_bitmap(entry) ? bitmap_bytes(&entry->cached.bitmap)
                    : entry->queue          ? entry->expected_bytes
                                            : 0);
    painters->counts.bytes += entry->bytes;
}

// A job is what a thread knows and does while it has let go of the lock.
struct job {
    struct entry *entry;
    struct disk_cache *disk;
    bool wants_bitmap, wants_copy;
    GBytes *compressed;
    bool was_read, was_painted, failed;
};

static bool decompress(struct bitmap *bitmap, GBytes *compressed) {
    // Memory is at its peak as a backdrop comes in. Smaller sprites come too often for this.
    if (bitmap_decompressed_bytes(compressed) >= BACKDROP_BYTES) {
        memory_give_back();
    }
    return bitmap_decompress(bitmap, compressed);
}

static void do_job(struct job *job) {
    struct entry *entry = job->entry;
    struct bitmap *bitmap = &entry->cached.bitmap;
    if (!entry_has_bitmap(entry)) {
        if (!job->compressed && job->disk) {
            job->compressed = disk_cache_get(job->disk, entry_disk_key(entry));
            job->was_read = job->compressed;
        }
        if (job->compressed && job->wants_bitmap && !decompress(bitmap, job->compressed)) {
            g_clear_pointer(&job->compressed, g_bytes_unref);
            job->was_read = false;
            job->disk = NULL;
        }
        if (!job->compressed) {
            job->failed = !entry_paint(entry);
            job->was_painted = true;
        }
    }
    if (job->wants_copy && !job->compressed) {
        job->compressed = bitmap_compress(bitmap);
    }
}

// The entry is no longer busy by now, so that no frame waits for the disk.
static void write_to_disk(struct painters *painters, const struct job *job) {
    struct entry *entry = job->entry;
    entry->is_being_written = true;
    g_mutex_unlock(&painters->lock);
    bool is_kept = disk_cache_put(job->disk, entry_disk_key(entry), job->compressed);
    g_mutex_lock(&painters->lock);
    entry->is_being_written = false;
    if (is_kept) {
        entry->is_on_disk = true;
        g_clear_pointer(&entry->compressed, g_bytes_unref);
        if (!entry->is_busy) {
            painters_recount(painters, entry);
        }
    }
}

static void work_on(struct painters *painters, struct entry *entry) {
    bool is_needed = entry->queue == &painters->needed;
    bool is_small = entry->queue == &painters->prefetched &&
                    entry_unpacked_bytes(entry) < SMALL_PIXELS * sizeof(uint32_t);
    bool had_bitmap = entry_has_bitmap(entry);
    struct job job = {
        .entry = entry,
        .disk = entry->sprite.transient ? NULL : painters->disk,
        .wants_bitmap = entry->wants_bitmap || is_small,
        .compressed = entry->compressed ? g_bytes_ref(entry->compressed) : NULL,
    };
    job.wants_copy = !is_needed && (painters->is_real_time || !job.wants_bitmap);
    bool had_copy = job.compressed;
    painters_queue(entry, NULL, false);
    entry->is_busy = true;
    painters->working++;
    g_mutex_unlock(&painters->lock);
    do_job(&job);
    g_mutex_lock(&painters->lock);

    entry->is_busy = false;
    painters->counts.painted += job.was_painted;
    painters->counts.late += job.was_painted && is_needed;
    painters->counts.failed += job.failed;
    painters->counts.read += job.was_read;
    bool is_new_copy = job.compressed && !had_copy && !job.was_read;
    entry->is_on_disk = job.was_read || (entry->is_on_disk && !job.was_painted);
    if (job.compressed) {
        entry->expected_bytes =
            MIN(bitmap_decompressed_bytes(job.compressed), entry_unpacked_bytes(entry));
    }
    if (is_new_copy) {
        g_clear_pointer(&entry->compressed, g_bytes_unref);
        entry->compressed = g_bytes_ref(job.compressed);
    }
    // A frame may have asked for the bitmap meanwhile.
    if (!had_bitmap && !job.wants_bitmap && !entry->wants_bitmap) {
        entry_drop_bitmap(entry);
    }
    if (painters->is_real_time && !entry_has_copy(entry)) {
        painters_queue(entry, &painters->unsaved, false);
    }
    painters_recount(painters, entry);
    g_cond_broadcast(&painters->work_done);
    if (is_new_copy && job.disk && !job.failed) {
        write_to_disk(painters, &job);
    }
    g_clear_pointer(&job.compressed, g_bytes_unref);
    painters->working--;
    g_cond_broadcast(&painters->work_done);
}

void painters_help(struct painters *painters) {
    work_on(painters, g_queue_peek_head(&painters->needed));
}

// Passes over the entries that have a copy already, or will get one from another job.
static struct entry *next_of_load(struct load *load) {
    for (; load->entries && load->next < load->entries->len; load->next++) {
        struct entry *entry = load->entries->pdata[load->next];
        if (!entry_has_copy(entry) && !entry->is_busy && !entry->queue) {
            return entry;
        }
    }
    return NULL;
}

static struct entry *next_job(struct painters *painters) {
    struct entry *entry = g_queue_peek_head(&painters->needed);
    entry = entry ? entry : g_queue_peek_head(&painters->prefetched);
    entry = entry ? entry : g_queue_peek_head(&painters->unsaved);
    for (int i = 0; !entry && i < 2 * LOAD_LIMIT; i++) {
        struct load *load = &painters->loads[i % LOAD_LIMIT];
        entry = load->is_shown == (i < LOAD_LIMIT) ? next_of_load(load) : NULL;
    }
    return entry;
}

bool painters_have_work(struct painters *painters) {
    return next_job(painters);
}

static void *run_thread(void *data) {
    struct painters *painters = data;
    // With more processors, one is left for the main thread anyway.
    bool must_yield = painters->share_processor;
    bitmap_prepare_to_decompress();
    g_mutex_lock(&painters->lock);
    while (!painters->closing) {
        if (must_yield && painters->is_real_time) {
            must_yield = false;
            sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){0});
        }
        struct entry *entry = next_job(painters);
        if (entry) {
            work_on(painters, entry);
        } else {
            g_cond_wait(&painters->work_added, &painters->lock);
        }
    }
    g_mutex_unlock(&painters->lock);
    return NULL;
}

void painters_start(struct painters *painters) {
    painters->share_processor = g_get_num_processors() == 1;
    g_mutex_init(&painters->lock);
    g_cond_init(&painters->work_added);
    g_cond_init(&painters->work_done);
    for (int i = 0; i < clamp_int((int)g_get_num_processors() - 1, 1, PAINTER_LIMIT); i++) {
        painters->threads[i] = g_thread_new("painter", run_thread, painters);
    }
}

void painters_stop(struct painters *painters) {
    g_mutex_lock(&painters->lock);
    painters->closing = true;
    g_cond_broadcast(&painters->work_added);
    g_mutex_unlock(&painters->lock);
    for (int i = 0; i < PAINTER_LIMIT && painters->threads[i]; i++) {
        g_thread_join(painters->threads[i]);
    }
    g_mutex_clear(&painters->lock);
    g_cond_clear(&painters->work_added);
    g_cond_clear(&painters->work_done);
}
