#include "gfx/ui/pixel_font.h"

#include <ft2build.h>
#include <glib.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "base/assets.h"
#include "config/text_file.h"
#include "gfx/palette.h"
#include "gfx/sprite/paint.h"

enum {
    CELL = 20,     // A glyph is rendered into a square of this many pixels,
    BASELINE = 15, // with this many rows above its baseline,
    BEARING = 2,   // and this many columns before its origin.
    SUBPIXELS = 64,
    SHIFTS = 8,       // A glyph is tried at this many places within a pixel.
    THINNING = 12,    // In subpixels.
    HAZE = 44,        // Less coverage than this is dropped,
    SOLID = 200,      // and more than this is full.
    INK_COVERAGE = 90 // A column with no more than this does not count in a glyph's width.
};

static const double slant = 0.1405; // The font leans by 8 degrees.

struct glyph {
    uint8_t coverage[CELL][CELL];
    int left; // This is the column that goes at the pen.
    int advance;
};

// The lock guards the face and the table. Glyphs are never changed or freed once they are made.
static GMutex lock;
static FT_Library library;
static FT_Face face;
static GHashTable *glyphs;

static void load_face(void) {
    const struct asset *file = assets_find("font.ttf");
    if (FT_Init_FreeType(&library) ||
        FT_New_Memory_Face(library, (const FT_Byte *)file->data, (FT_Long)file->size, 0, &face)) {
        g_error("the font that this program was built with cannot be read");
    }
    glyphs = g_hash_table_new(NULL, NULL);
}

// Keeps the place at which the strokes fall most nearly on whole pixels. FreeType's own hinting
// does that only for the rows, because no stem of a slanted font is vertical.
static void render_sharpest(FT_Outline *outline, struct glyph *glyph) {
    int best = 0;
    FT_Outline_Translate(outline, (FT_Pos)BEARING * SUBPIXELS - SUBPIXELS / 2,
                         (FT_Pos)(CELL - BASELINE) * SUBPIXELS);
    for (int shift = 0; shift < SHIFTS; shift++) {
        uint8_t pixels[CELL * CELL] = {0};
        FT_Outline_Get_Bitmap(
            library, outline,
            &(FT_Bitmap){CELL, CELL, CELL, pixels, 256, .pixel_mode = FT_PIXEL_MODE_GRAY});
        int sharpness = 0;
        for (int i = 0; i < CELL * CELL; i++) {
            sharpness += pixels[i] * pixels[i];
            pixels[i] = (uint8_t)CLAMP((pixels[i] - HAZE) * 255 / (SOLID - HAZE), 0, 255);
        }
        if (sharpness > best) {
            best = sharpness;
            memcpy(glyph->coverage, pixels, sizeof(pixels));
        }
        FT_Outline_Translate(outline, SUBPIXELS / SHIFTS, 0);
    }
}

// Spaces a letter by its ink, so that exactly one column parts it from the next.
static void space_by_ink(struct glyph *glyph) {
    int first = CELL;
    int last = -1;
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            first = glyph->coverage[y][x] > INK_COVERAGE ? MIN(first, x) : first;
            last = glyph->coverage[y][x] > INK_COVERAGE ? MAX(last, x) : last;
        }
    }
    if (last >= first) {
        glyph->left = first;
        glyph->advance = last - first + 2;
    }
}

static struct glyph *make_glyph(struct pixel_font font, gunichar letter) {
    // The font's Chinese is narrow, and needs about 11 columns to keep its strokes apart.
    bool is_wide = g_unichar_iswide(letter);
    double roomy = is_wide ? fmax(fmin(font.height * 1.15, 13.8), font.height) : font.height;
    double width = roomy * (font.is_narrow ? 0.85 : 1);
    struct glyph *glyph = g_new0(struct glyph, 1);
    FT_Set_Char_Size(face, lround(width * SUBPIXELS), (FT_F26Dot6)font.height * SUBPIXELS, 0, 0);
    // A joiner has no shape of its own.
    if (text_file_is_joiner(letter) ||
        FT_Load_Char(face, letter,
                     FT_LOAD_NO_BITMAP | FT_LOAD_FORCE_AUTOHINT | FT_LOAD_TARGET_LIGHT)) {
        return glyph;
    }
    FT_Outline *outline = &face->glyph->outline;
    FT_Outline_Transform(
        outline, &(FT_Matrix){0x10000, lround(-slant * width / font.height * 0x10000), 0, 0x10000});
    FT_Outline_EmboldenXY(outline, is_wide ? -THINNING : 0, 0);
    render_sharpest(outline, glyph);
    glyph->left = BEARING;
    glyph->advance = (int)ceil((double)face->glyph->linearHoriAdvance / 0x10000 - 0.1);
    // Chinese punctuation fills little of its square, and a coarse screen cannot spare the rest.
    if (!is_wide || g_unichar_ispunct(letter)) {
        space_by_ink(glyph);
        glyph->advance += is_wide ? 2 : 0;
    }
    return glyph;
}

static const struct glyph *find_glyph(struct pixel_font font, gunichar letter) {
    void *key = GUINT_TO_POINTER(letter << 8 | (unsigned)font.height << 1 | font.is_narrow);
    g_mutex_lock(&lock);
    if (!glyphs) {
        load_face();
    }
    struct glyph *glyph = g_hash_table_lookup(glyphs, key);
    if (!glyph) {
        glyph = make_glyph(font, letter);
        g_hash_table_insert(glyphs, key, glyph);
    }
    g_mutex_unlock(&lock);
    return glyph;
}

// All digits take the room of a nought, so that a running score stands still.
static int advance_of(struct pixel_font font, gunichar letter) {
    return find_glyph(font, letter >= '0' && letter <= '9' ? '0' : letter)->advance;
}

int pixel_font_width(struct pixel_font font, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    int width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        width += advance_of(font, g_utf8_get_char(at));
    }
    return width;
}

// Makes each pixel of the mask at least as covered as the glyph is within `spread` pixels of it.
static void stamp(cairo_surface_t *mask, const struct glyph *glyph, int left, int spread) {
    uint8_t *pixels = cairo_image_surface_get_data(mask);
    int stride = cairo_image_surface_get_stride(mask);
    for (int y = spread; y < CELL - spread; y++) {
        for (int x = 0; x < CELL; x++) {
            int coverage = MIN(glyph->coverage[y][x] * (1 + spread), 255);
            for (int row = y - spread; coverage > 0 && row <= y + spread; row++) {
                for (int column = x - spread; column <= x + spread; column++) {
                    uint8_t *pixel = &pixels[row * stride + left + column];
                    *pixel = (uint8_t)MAX(*pixel, coverage);
                }
            }
        }
    }
}

static void paint_layer(cairo_t *cr, struct pixel_font font, const char *text, uint32_t colour,
                        int spread) {
    int width = pixel_font_width(font, text);
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width + 4 * CELL, CELL);
    int pen = 2 * CELL;
    for (const char *at = text; *at && !cairo_surface_status(mask); at = g_utf8_next_char(at)) {
        const struct glyph *glyph = find_glyph(font, g_utf8_get_char(at));
        int advance = advance_of(font, g_utf8_get_char(at));
        stamp(mask, glyph, pen - glyph->left + (advance - glyph->advance) / 2, spread);
        pen += advance;
    }
    cairo_surface_mark_dirty(mask);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_save(cr);
    cairo_translate(cr, -2 * CELL - floor(width / 2.0), round(font.height * 0.38) - BASELINE);
    paint_source(cr, colour, 1);
    cairo_mask(cr, pattern);
    cairo_restore(cr);
    cairo_pattern_destroy(pattern);
    cairo_surface_destroy(mask);
}

void pixel_font_paint(cairo_t *cr, struct pixel_font font, const char *text, uint32_t colour,
                      bool has_outline) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (has_outline) {
        paint_layer(cr, font, valid, COLOUR_INK, 1);
    }
    paint_layer(cr, font, valid, colour, 0);
}
