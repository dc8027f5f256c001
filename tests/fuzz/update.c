#include <string.h>

#include "fuzz/fuzz.h"
#include "update/package.h"

// Whatever the zip holds, either all of its files are unpacked or none is.
void fuzz_update(const struct input *input) {
    static const struct manifest running = {"pc", "0.2.0", "0", .layout = 1};
    const char *path = fuzz_write_file("input", input->bytes, input->size);
    struct package *package = package_examine(path, &running);
    if (package->fault == FAULT_NONE) {
        bool is_unpacked = package_unpack(package, "staging", &(struct unpacking){0});
        g_autoptr(GDir) files = g_dir_open("staging", 0, NULL);
        g_assert((g_dir_read_name(files) != NULL) == is_unpacked);
    }
    package_destroy(package);
}

// A zip's checksums stop most changes from reaching the manifest, so that is fuzzed by itself too.
void fuzz_manifest(const struct input *input) {
    static struct manifest manifest;
    manifest_parse(&manifest, input->bytes, input->size);
    for (int i = 0; i < manifest.file_count; i++) {
        g_assert(g_ascii_isalnum(manifest.files[i].name[0]) &&
                 !strchr(manifest.files[i].name, '/'));
    }
}
