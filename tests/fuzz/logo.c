#include "gfx/ui/logo.h"

#include <zlib.h>

#include "fuzz/fuzz.h"

enum {
    HEADER_BYTES = 6, // These are "P", the width, the height, the depth, the type and interlacing.
    PALETTE_BYTES = 12,
};

static void append_number(GByteArray *bytes, uint32_t number) {
    g_byte_array_append(bytes, (uint8_t *)&(uint32_t){GUINT32_TO_BE(number)}, sizeof(number));
}

static void append_chunk(GByteArray *png, const char *type, const uint8_t *data, uint32_t size) {
    append_number(png, size);
    g_byte_array_append(png, (const uint8_t *)type, 4);
    g_byte_array_append(png, data, size);
    append_number(png, (uint32_t)crc32(0, png->data + png->len - size - 4, size + 4));
}

// A PNG's checksums would stop every change, so this makes one of a header and plain rows.
static GByteArray *make_png(const uint8_t *header, const uint8_t *rows, uint16_t size) {
    g_autoptr(GByteArray) stream = g_byte_array_new();
    g_byte_array_append(stream, (uint8_t[]){0x78, 1, 1, size, size >> 8, ~size, ~size >> 8}, 7);
    g_byte_array_append(stream, rows, size);
    append_number(stream, (uint32_t)adler32(1, rows, size));

    GByteArray *png = g_byte_array_new();
    g_byte_array_append(png, (const uint8_t *)"\x89PNG\r\n\x1a\n", 8);
    append_chunk(
        png, "IHDR",
        (uint8_t[]){0, 0, 0, header[1], 0, 0, 0, header[2], header[3], header[4], 0, 0, header[5]},
        13);
    append_chunk(png, "PLTE", rows, PALETTE_BYTES);
    append_chunk(png, "IDAT", stream->data, stream->len);
    append_chunk(png, "IEND", NULL, 0);
    return png;
}

// An input that starts with P describes a picture. Any other is the file itself.
void fuzz_logo(const struct input *input) {
    const uint8_t *bytes = (const uint8_t *)input->bytes;
    if (bytes[0] == 'P' && input->size >= HEADER_BYTES + PALETTE_BYTES) {
        g_autoptr(GByteArray) png =
            make_png(bytes, bytes + HEADER_BYTES, (uint16_t)(input->size - HEADER_BYTES));
        fuzz_write_file("logo.png", png->data, png->len);
    } else {
        fuzz_write_file("logo.png", bytes, input->size);
    }
    logo_destroy(logo_read(".", input->problems));
}
