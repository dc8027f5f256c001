// giflib decompresses each picture. This file steps from block to block itself, since giflib gives
// up at the first fault, and lays the pictures over one another.
#include "games/fighter/content/pack/gif_decoder.h"

#include <errno.h>
#include <gif_lib.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    HEADER_SIZE = 13,
    // Some encoders write this for DISPOSE_PREVIOUS, and browsers follow them.
    DISPOSE_PREVIOUS_TOO = 4,
};

struct decoder {
    const uint8_t *bytes;
    size_t size, at;
    bool as_released;
    const struct problem_site *site;
    gif_visitor *visit;
    void *data;

    GifFileType *file;
    GraphicsControlBlock control; // This applies to the next picture.
    struct gif_picture picture;
    uint32_t *pixels, *background; // The next picture is laid over the background.
    int64_t pixel_count;
    size_t short_block; // The file ends within the sub-block that starts here, if this is not 0.
    bool is_cut, is_damaged, lacks_colours, is_clipped;
};

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int read_bytes(GifFileType *file, GifByteType *bytes, int count) {
    struct decoder *decoder = file->UserData;
    size_t length = MIN((size_t)count, decoder->size - decoder->at);
    memcpy(bytes, decoder->bytes + decoder->at, length);
    // giflib would drop all of a block that is cut short, so it is told the length that is there.
    if (decoder->at == decoder->short_block && length == 1) {
        bytes[0] = (GifByteType)(decoder->size - decoder->at - 1);
    }
    decoder->at += length;
    return (int)length;
}

// Moves past a chain of sub-blocks that starts at `at`, and notes if the file ends first.
static void skip_blocks(struct decoder *decoder, size_t at) {
    while (at < decoder->size && decoder->bytes[at]) {
        decoder->short_block = at + decoder->bytes[at] >= decoder->size ? at : 0;
        at += decoder->bytes[at] + 1;
    }
    decoder->is_cut = at >= decoder->size;
    decoder->at = MIN(at + 1, decoder->size);
}

static void read_extension(struct decoder *decoder) {
    const uint8_t *label = decoder->bytes + decoder->at;
    skip_blocks(decoder, decoder->at + 1);
    if (!decoder->is_cut && label[0] == GRAPHICS_EXT_FUNC_CODE && label[1] >= 4) {
        DGifExtensionToGCB(4, label + 2, &decoder->control);
        if (decoder->control.DisposalMode == DISPOSE_PREVIOUS_TOO && !decoder->as_released) {
            decoder->control.DisposalMode = DISPOSE_PREVIOUS;
        }
    }
}

// Sets the size of the pictures, once the place of the first is known.
static bool start_pictures(struct decoder *decoder) {
    const GifFileType *file = decoder->file;
    int width = MAX(file->SWidth, file->Image.Left + file->Image.Width);
    int height = MAX(file->SHeight, file->Image.Top + file->Image.Height);
    if (decoder->as_released && MIN(file->SWidth, file->SHeight) > 0) {
        decoder->is_clipped = width > file->SWidth || height > file->SHeight;
        width = file->SWidth;
        height = file->SHeight;
    }
    if (MIN(width, height) < 1 || MAX(width, height) > GIF_FILE_SIDE_LIMIT) {
        return problems_report(decoder->site, "is %d x %d pixels: each side must be 1 to %d", width,
                               height, GIF_FILE_SIDE_LIMIT);
    }
    decoder->pixels = g_new0(uint32_t, (size_t)width * height);
    decoder->background = g_new0(uint32_t, (size_t)width * height);
    decoder->picture = (struct gif_picture){decoder->pixels, width, .height = height};
    return true;
}

static bool check_limits(struct decoder *decoder) {
    const GifImageDesc *part = &decoder->file->Image;
    decoder->pixel_count += MAX((int64_t)decoder->picture.width * decoder->picture.height,
                                (int64_t)part->Width * part->Height);
    if (decoder->picture.index == GIF_FILE_PICTURE_LIMIT) {
        return problems_report(decoder->site, "has too many pictures: the limit is %d",
                               GIF_FILE_PICTURE_LIMIT);
    }
    return decoder->pixel_count <= (int64_t)GIF_FILE_MEGAPIXELS * 1000 * 1000 ||
           problems_report(decoder->site,
                           "is too large: the limit is %d million pixels in all its pictures",
                           GIF_FILE_MEGAPIXELS);
}

// Draws the picture's own pixels, and returns how many of its rows were whole.
static int draw_rows(struct decoder *decoder) {
    // Each pass has a first row and a step. The last is for a picture that is not interlaced.
    static const int passes[][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    const GifImageDesc *part = &decoder->file->Image;
    const ColorMapObject *map = part->ColorMap ? part->ColorMap : decoder->file->SColorMap;
    decoder->lacks_colours |= !map;
    uint32_t colours[256];
    for (int i = 0; i < COUNT_OF(colours); i++) {
        GifColorType colour = map && i < map->ColorCount ? map->Colors[i] : (GifColorType){0};
        colours[i] = 0xff000000U | colour.Red << 16 | colour.Green << 8 | colour.Blue;
    }
    int clear = decoder->control.TransparentColor;
    int shown = MIN(part->Width, decoder->picture.width - part->Left);
    g_autofree GifPixelType *indices = g_malloc(part->Width);
    int rows = 0;
    for (int pass = part->Interlace ? 0 : 4; pass < (part->Interlace ? 4 : 5); pass++) {
        for (int row = passes[pass][0]; row < part->Height; row += passes[pass][1], rows++) {
            // If the data ends within the row, the rest of it stays clear.
            memset(indices, MAX(clear, 0), part->Width);
            bool is_whole = DGifGetLine(decoder->file, indices, part->Width);
            int y = part->Top + row;
            for (int i = 0; y < decoder->picture.height && i < shown; i++) {
                if (indices[i] != clear && (is_whole || clear >= 0)) {
                    decoder->pixels[y * decoder->picture.width + part->Left + i] =
                        colours[indices[i]];
                }
            }
            if (!is_whole) {
                return rows;
            }
        }
    }
    return rows;
}

// Leaves both buffers as the next picture must find them. As in every browser, the background is
// clear whatever colour the file names for it.
static void dispose(struct decoder *decoder) {
    const GifImageDesc *part = &decoder->file->Image;
    int shown = MIN(part->Width, decoder->picture.width - part->Left);
    int bottom = MIN(part->Top + part->Height, decoder->picture.height);
    for (int y = part->Top; shown > 0 && y < bottom; y++) {
        int at = y * decoder->picture.width + part->Left;
        size_t size = shown * sizeof(uint32_t);
        if (decoder->control.DisposalMode == DISPOSE_BACKGROUND) {
            memset(decoder->pixels + at, 0, size);
        } else if (decoder->control.DisposalMode == DISPOSE_PREVIOUS) {
            memcpy(decoder->pixels + at, decoder->background + at, size);
        }
        memcpy(decoder->background + at, decoder->pixels + at, size);
    }
    decoder->control = no_control;
}

// Returns false if the picture is past a limit.
static bool read_picture(struct decoder *decoder) {
    if (!DGifGetImageDesc(decoder->file)) {
        decoder->is_cut = decoder->at == decoder->size;
        decoder->is_damaged = true;
        decoder->at = decoder->size;
        return true;
    }
    if ((!decoder->pixels && !start_pictures(decoder)) || !check_limits(decoder)) {
        return false;
    }
    const GifImageDesc *part = &decoder->file->Image;
    size_t start = decoder->at;
    skip_blocks(decoder, start);
    size_t end = decoder->at;
    decoder->at = start;
    int rows = part->Width > 0 ? draw_rows(decoder) : part->Height;
    decoder->at = end;
    bool is_whole = rows == part->Height;
    decoder->is_damaged |= !is_whole;
    // A picture that the file's end cuts short is shown only if nothing better came before it.
    if (is_whole || (decoder->is_cut ? rows > 0 && decoder->picture.index == 0
                                     : rows > 0 || decoder->control.TransparentColor >= 0)) {
        decoder->picture.delay = decoder->control.DelayTime;
        decoder->visit(decoder->data, &decoder->picture);
        decoder->picture.index++;
    }
    dispose(decoder);
    return true;
}

static bool read_records(struct decoder *decoder) {
    while (decoder->at < decoder->size) {
        uint8_t type = decoder->bytes[decoder->at++];
        if (type == ';') {
            break;
        }
        if (type == '!') {
            read_extension(decoder);
        } else if (type == ',' && !read_picture(decoder)) {
            return false;
        } else if (type != ',' && type != 0 && decoder->picture.index > 0) {
            // Some encoders pad with zeroes. Anything else is noise, which may pass for pictures.
            decoder->is_damaged = true;
            break;
        }
    }
    return true;
}

static bool report_faults(const struct decoder *decoder) {
    const struct problem_site *site = decoder->site;
    int count = decoder->picture.index;
    if (count == 0) {
        return problems_report(site, "%s",
                               decoder->is_cut
                                   ? "is cut off before its first picture; copy it again"
                               : decoder->is_damaged ? "is damaged; export it again"
                                                     : "has no pictures");
    }
    if (decoder->is_cut) {
        problems_note(PROBLEM_WARNING, site, "is cut off, and stops at picture %d; copy it again",
                      count);
    } else if (decoder->is_damaged) {
        problems_note(PROBLEM_WARNING, site,
                      "is damaged, so parts may be missing; export it again");
    } else if (decoder->lacks_colours) {
        problems_note(PROBLEM_WARNING, site,
                      "has no colour table, so it is black; export it again");
    } else if (decoder->is_clipped) {
        problems_note(PROBLEM_WARNING, site,
                      "is clipped to the %d x %d pixels that it says it has; fit = yes under "
                      "[fighter] shows it all",
                      decoder->picture.width, decoder->picture.height);
    }
    return true;
}

// Browsers go by what a file holds and not by its name, so web pages often save these as .gif.
static const char *other_format(const uint8_t *bytes, size_t size) {
    static const struct {
        size_t at;
        const char *mark, *name;
    } formats[] = {{1, "PNG", "a PNG"}, {0, "\xff\xd8\xff", "a JPEG"},     {8, "WEBP", "a WebP"},
                   {0, "BM", "a BMP"},  {4, "ftyp", "a video or an AVIF"}, {0, "<", "a web page"}};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        size_t length = strlen(formats[i].mark);
        if (size >= formats[i].at + length &&
            memcmp(bytes + formats[i].at, formats[i].mark, length) == 0) {
            return formats[i].name;
        }
    }
    return "something else";
}

static bool decode(struct decoder *decoder) {
    if (decoder->size == 0) {
        return problems_report(decoder->site, "is empty; copy it again");
    }
    if (memcmp(decoder->bytes, "GIF", MIN(decoder->size, 3)) != 0) {
        return problems_report(decoder->site,
                               "is not a GIF but %s, whatever its name; export it as a GIF",
                               other_format(decoder->bytes, decoder->size));
    }
    decoder->file = DGifOpen(decoder, read_bytes, &(int){0});
    decoder->is_cut = !decoder->file;
    bool is_read = (!decoder->file || read_records(decoder)) && report_faults(decoder);
    DGifCloseFile(decoder->file, NULL);
    g_free(decoder->pixels);
    g_free(decoder->background);
    return is_read;
}

bool fighter_decode_gif(const char *path, bool as_released, gif_visitor *visit, void *data,
                        const struct problem_site *site) {
    struct stat status = {0};
    if (stat(path, &status) != 0) {
        return problems_report(site, "cannot be opened: %s", g_strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return problems_report(site, "is not an ordinary file");
    }
    if (status.st_size > GIF_FILE_MIB << 20) {
        return problems_report(site, "is too large: the limit is %d MiB", GIF_FILE_MIB);
    }
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &bytes, &size, &error)) {
        return problems_report(site, "%s", error->message);
    }
    return decode(&(struct decoder){(const uint8_t *)bytes, size, 0, as_released, site, visit, data,
                                    .control = no_control});
}

int fighter_gif_stated_side(const char *path) {
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    if (!file) {
        return -1;
    }
    uint8_t header[HEADER_SIZE];
    bool is_gif = fread(header, sizeof(header), 1, file) == 1 && memcmp(header, "GIF", 3) == 0;
    fclose(file);
    return is_gif ? MAX(header[6] | header[7] << 8, header[8] | header[9] << 8) : -1;
}
