// giflib gives each picture's own pixels, and this file lays them over one another.
#include "games/fighter/content/gif.h"

#include <errno.h>
#include <gif_lib.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

struct reader {
    GifFileType *file;
    struct gif *gif;
    GraphicsControlBlock control; // This applies to the next picture.
    uint32_t *background;         // The next picture is laid over this.
    size_t bytes, room;           // The size of one picture, and what all the rest may take.
    const char *room_cause;
    struct problem_site site;
};

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int read_bytes(GifFileType *file, GifByteType *bytes, int count) {
    return (int)fread(bytes, 1, count, file->UserData);
}

static bool read_extension(struct reader *reader) {
    int code;
    GifByteType *block;
    if (!DGifGetExtension(reader->file, &code, &block) ||
        (code == GRAPHICS_EXT_FUNC_CODE && block &&
         !DGifExtensionToGCB(block[0], block + 1, &reader->control))) {
        return false;
    }
    while (block) {
        if (!DGifGetExtensionNext(reader->file, &block)) {
            return false;
        }
    }
    return true;
}

// Reads one row into the picture, and leaves the background as the disposal mode asks.
static bool read_row(struct reader *reader, const ColorMapObject *colours, int row,
                     uint32_t *picture) {
    const GifImageDesc *part = &reader->file->Image;
    const struct gif *gif = reader->gif;
    GifPixelType indices[GIF_SIDE_LIMIT];
    if (!DGifGetLine(reader->file, indices, part->Width)) {
        return false;
    }
    int y = part->Top + row;
    for (int i = 0; y < gif->height && i < MIN(part->Width, gif->width - part->Left); i++) {
        int at = y * gif->width + part->Left + i;
        if (indices[i] != reader->control.TransparentColor) {
            GifColorType colour =
                indices[i] < colours->ColorCount ? colours->Colors[indices[i]] : (GifColorType){0};
            picture[at] = 0xff000000U | colour.Red << 16 | colour.Green << 8 | colour.Blue;
        }
        // As in every browser, the background is clear whatever colour the file names for it.
        if (reader->control.DisposalMode != DISPOSE_PREVIOUS) {
            reader->background[at] =
                reader->control.DisposalMode == DISPOSE_BACKGROUND ? 0 : picture[at];
        }
    }
    return true;
}

static bool read_picture(struct reader *reader) {
    // Each pass has a first row and a step. The last is for a picture that is not interlaced.
    static const int passes[][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    struct gif *gif = reader->gif;
    if (!DGifGetImageDesc(reader->file)) {
        return false;
    }
    const GifImageDesc *part = &reader->file->Image;
    const ColorMapObject *colours = part->ColorMap ? part->ColorMap : reader->file->SColorMap;
    if (gif->count == GIF_PICTURE_LIMIT) {
        return problems_report(&reader->site, "has too many pictures: the limit is %d",
                               GIF_PICTURE_LIMIT);
    }
    if (!colours || MIN(part->Width, part->Height) < 1 ||
        MAX(part->Width, part->Height) > GIF_SIDE_LIMIT) {
        return false;
    }
    if (reader->room < reader->bytes) {
        return problems_report(&reader->site, "%s", reader->room_cause);
    }
    reader->room -= reader->bytes;
    uint32_t *picture = gif->pictures[gif->count++] = g_memdup2(reader->background, reader->bytes);
    for (int pass = part->Interlace ? 0 : 4; pass < (part->Interlace ? 4 : 5); pass++) {
        for (int row = passes[pass][0]; row < part->Height; row += passes[pass][1]) {
            if (!read_row(reader, colours, row, picture)) {
                return false;
            }
        }
    }
    reader->control = no_control;
    return true;
}

static bool read_records(struct reader *reader) {
    struct gif *gif = reader->gif;
    gif->width = reader->file->SWidth;
    gif->height = reader->file->SHeight;
    if (MIN(gif->width, gif->height) < 1 || MAX(gif->width, gif->height) > GIF_SIDE_LIMIT) {
        return problems_report(&reader->site, "is %d x %d pixels: each side must be 1 to %d",
                               gif->width, gif->height, GIF_SIDE_LIMIT);
    }
    reader->bytes = sizeof(uint32_t) * gif->width * gif->height;
    reader->background = g_malloc0(reader->bytes);
    for (GifRecordType type; DGifGetRecordType(reader->file, &type);) {
        if (type == TERMINATE_RECORD_TYPE) {
            return gif->count > 0 || problems_report(&reader->site, "has no pictures");
        }
        if (!(type == IMAGE_DESC_RECORD_TYPE ? read_picture(reader) : read_extension(reader))) {
            break;
        }
    }
    return false;
}

static bool read_stream(struct reader *reader, FILE *stream) {
    const struct problems *problems = reader->site.problems;
    int known = problems->count + problems->unlisted;
    int error = 0;
    reader->file = DGifOpen(stream, read_bytes, &error);
    bool read = reader->file && read_records(reader);
    DGifCloseFile(reader->file, NULL);
    // A limit is reported where it is passed. Any other failure is in the file's encoding.
    if (!read && problems->count + problems->unlisted == known) {
        problems_report(&reader->site, "%s",
                        error == D_GIF_ERR_NOT_GIF_FILE
                            ? "is not a GIF, whatever its name; export it as one"
                        : feof(stream) ? "is cut off before its end; copy it again"
                                       : "is damaged; export it again");
    }
    return read;
}

static bool read_file(struct reader *reader, const char *path) {
    struct stat status = {0};
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return problems_report(&reader->site, "is not an ordinary file");
    }
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        return problems_report(&reader->site, "cannot be opened: %s", g_strerror(errno));
    }
    bool read =
        status.st_size <= GIF_FILE_MIB << 20
            ? read_stream(reader, stream)
            : problems_report(&reader->site, "is too large: the limit is %d MiB", GIF_FILE_MIB);
    fclose(stream);
    return read;
}

bool fighter_read_gif(struct gif *gif, const char *path, size_t *room, const char *room_cause,
                      struct problems *problems) {
    *gif = (struct gif){0};
    struct reader reader = {.gif = gif,
                            .control = no_control,
                            .room = *room,
                            .room_cause = room_cause,
                            .site = {.problems = problems, .file = path}};
    bool read = read_file(&reader, path);
    g_free(reader.background);
    if (!read) {
        fighter_finish_gif(gif);
        return false;
    }
    *room = reader.room;
    return true;
}

void fighter_finish_gif(struct gif *gif) {
    for (int i = 0; i < gif->count; i++) {
        g_free(gif->pictures[i]);
    }
    *gif = (struct gif){0};
}
