#include "fuzz/fuzz.h"
#include "gfx/sprite/compressed.h"
#include "gfx/sprite/disk_cache.h"

enum {
    INDEX_BYTES = 64,
    ROW_BYTES = 16,
    SIDE_LIMIT = 256,
};

// The fuzzer cannot get a changed block past its checksum, so it is given to the decoder directly.
static void use_block(const char *data, size_t size) {
    int32_t sides[2] = {1, 1};
    memcpy(sides, data, MIN(size, sizeof(sides)));
    struct bitmap bitmap = {CLAMP(sides[0], 1, SIDE_LIMIT), CLAMP(sides[1], 1, SIDE_LIMIT)};
    g_autoptr(GBytes) block = g_bytes_new(data, size);
    if (bitmap_decompress(&bitmap, block)) {
        bitmap_flatten(&bitmap);
        bitmap_clear(&bitmap);
    }
}

// The input is the index, and then the blocks.
void fuzz_sprites(const struct input *input) {
    const char *bytes = input->bytes;
    size_t size = input->size;
    size_t index = MIN(size, INDEX_BYTES);
    use_block(bytes + index, size - index);
    if (!input->is_deep) {
        return;
    }
    fuzz_write_file("0000000000000001.index", bytes, index);
    fuzz_write_file("0000000000000001.sprites", bytes + index, size - index);
    struct disk_cache *cache = disk_cache_open(".", 1, (struct disk_limits){1 << 20});
    for (size_t row = 0; row + ROW_BYTES <= index; row += ROW_BYTES) {
        uint64_t key;
        memcpy(&key, bytes + row, sizeof(key));
        g_autoptr(GBytes) found = disk_cache_get(cache, key);
        // Whatever was wrong, the cache must work again.
        g_autoptr(GBytes) block = found ? g_bytes_ref(found) : g_bytes_new("new", 3);
        g_assert(disk_cache_put(cache, key, block));
        g_autoptr(GBytes) again = disk_cache_get(cache, key);
        g_assert(again && g_bytes_equal(again, block));
    }
    disk_cache_close(cache);
}
