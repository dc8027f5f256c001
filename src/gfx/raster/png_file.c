#include "gfx/raster/png_file.h"

#include <errno.h>
#include <glib.h>
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    // This takes a 6000x4000 photograph, for which the smallest board still has the memory.
    MEGAPIXEL_LIMIT = 25,
    MEBIBYTE_LIMIT = 64,
    SIGNATURE_SIZE = 8,
};

static void on_error(png_structp png, const char *message) {
    const struct problem_site *site = png_get_error_ptr(png);
    if (feof(png_get_io_ptr(png))) {
        problems_report(site, "the file is cut short; copy it again");
    } else {
        problems_report(site, "the file is damaged (%s); save it again", message);
    }
    png_longjmp(png, 1);
}

// Paint programs write many odd chunks, none of which change the picture.
static void on_warning(png_structp png, const char *message) {
    (void)png, (void)message;
}

static bool decode(png_structp png, png_infop info, struct png_picture *picture) {
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    picture->width = (int)png_get_image_width(png, info);
    picture->height = (int)png_get_image_height(png, info);
    if ((int64_t)picture->width * picture->height > (int64_t)MEGAPIXEL_LIMIT * 1000 * 1000) {
        return problems_report(png_get_error_ptr(png),
                               "the picture is too large: %dx%d is over %d million pixels; make "
                               "it about 1000 pixels wide",
                               picture->width, picture->height, MEGAPIXEL_LIMIT);
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_filler(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    picture->pixels = g_new0(uint32_t, (size_t)picture->width * picture->height);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < picture->height; y++) {
            png_read_row(png, (png_bytep)(picture->pixels + (size_t)y * picture->width), NULL);
        }
    }
    return true;
}

static bool read_after_signature(FILE *file, struct png_picture *picture,
                                 struct problem_site site) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &site, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_sig_bytes(png, SIGNATURE_SIZE);
    volatile bool is_read = false;
    if (setjmp(png_jmpbuf(png)) == 0) {
        is_read = decode(png, info, picture);
    }
    png_destroy_read_struct(&png, &info, NULL);
    if (!is_read) {
        g_clear_pointer(&picture->pixels, g_free);
    }
    return is_read;
}

// Renaming a picture does not convert it, so the message says what the file really is.
static bool report_format(const char *start, const struct problem_site *site) {
    static const char *const formats[][2] = {
        {"\xff\xd8\xff", "a JPEG"}, {"GIF8", "a GIF"}, {"BM", "a BMP"},
        {"RIFF", "a WebP"},         {"%PDF", "a PDF"}, {"<svg", "an SVG"},
        {"<?xml", "an SVG"},        {"II*", "a TIFF"}, {"8BPS", "a Photoshop file"},
    };
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (g_str_has_prefix(start, formats[i][0])) {
            return problems_report(site, "this is %s, not a PNG; open it and save it as a PNG",
                                   formats[i][1]);
        }
    }
    return problems_report(site, "this is not a PNG; save the picture as one");
}

bool png_file_read(const char *path, struct png_picture *picture, const struct problem_site *site) {
    *picture = (struct png_picture){0};
    struct stat status;
    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode)) {
            return problems_report(site, "this is a folder or a device, not a file");
        }
        if (status.st_size == 0) {
            return problems_report(site, "the file is empty; copy it again");
        }
        if (status.st_size > (off_t)MEBIBYTE_LIMIT * 1024 * 1024) {
            return problems_report(site, "the file is too large: the limit is %d MiB",
                                   MEBIBYTE_LIMIT);
        }
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return problems_report(site, "cannot be read: %s", g_strerror(errno));
    }
    char start[SIGNATURE_SIZE + 1] = {0};
    bool is_png =
        png_sig_cmp((png_const_bytep)start, 0, fread(start, 1, SIGNATURE_SIZE, file)) == 0;
    bool is_read = is_png ? read_after_signature(file, picture, *site) : report_format(start, site);
    fclose(file);
    return is_read;
}
