#include "support/legibility.h"

#include <string.h>

#include "base/common.h"
#include "gfx/frame.h"
#include "gfx/ui/small_text.h"
#include "gfx/ui/text.h"

enum {
    // Text may be this many pixels short of its least height where it has too little room.
    LEEWAY = 2,
    // Texts that are drawn further apart than this may be on different sheets, one over the other.
    NEIGHBOURS = 4,
};

struct seen {
    char text[200];
    struct rect pixels;
    double height;
};

static GArray *seen;

static double screen_scale(const struct canvas *canvas) {
    return vec_length(vec_sub(canvas_to_screen(canvas, (struct vec){0, 1}),
                              canvas_to_screen(canvas, (struct vec){0})));
}

// Miniatures, single characters and pop-ups are ornaments.
static void note(const struct canvas *canvas, const char *text, struct rect box, double size,
                 bool cut G_GNUC_UNUSED) {
    double scale = screen_scale(canvas);
    if (scale * CANVAS_HEIGHT >= 200 && g_utf8_strlen(text, -1) > 1 && text[0] != '+') {
        struct vec middle = canvas_to_screen(canvas, rect_centre(box));
        struct seen one = {.pixels = rect_around(middle, box.width * scale, box.height * scale),
                           .height = size * scale};
        text_copy(one.text, text, sizeof(one.text));
        g_array_append_val(seen, one);
    }
}

static GArray *draw_texts(void (*draw)(const struct canvas *canvas), struct frame *frame) {
    seen = g_array_new(FALSE, FALSE, sizeof(struct seen));
    text_watch(note);
    draw(frame_canvas(frame));
    frame_discard(frame);
    text_watch(NULL);
    return seen;
}

static bool overlap(const struct seen *a, const struct seen *b, double slack) {
    struct vec apart = vec_sub(rect_centre(a->pixels), rect_centre(b->pixels));
    return fabs(apart.x) < (a->pixels.width + b->pixels.width) / 2 - slack &&
           fabs(apart.y) < (a->pixels.height + b->pixels.height) / 2 - slack;
}

// A paragraph is one text as it is usually drawn, and a text for each line in the pixel font.
static bool overlapped_before(void (*draw)(const struct canvas *canvas), struct frame *frame,
                              const struct seen *a, const struct seen *b) {
    g_autoptr(GArray) plain = draw_texts(draw, frame);
    const struct seen *all = (const void *)plain->data;
    for (guint i = 0; i < plain->len; i++) {
        for (guint j = 0; strstr(all[i].text, a->text) && j < plain->len; j++) {
            if (i != j && strstr(all[j].text, b->text) && overlap(&all[i], &all[j], 0)) {
                return true;
            }
        }
    }
    return false;
}

void legibility_check(void (*draw)(const struct canvas *canvas), const char *place,
                      bool minds_overlaps, GHashTable *complaints) {
    static const struct frame_shape shapes[] = {{320, 240}, {240, 320}};
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        struct frame *frame = frame_create(shapes[shape]);
        small_text_set_screen(frame_canvas(frame));
        g_autoptr(GArray) small = draw_texts(draw, frame);
        small_text_set_screen(NULL);
        const struct seen *all = (const void *)small->data;
        for (guint i = 0; i < small->len; i++) {
            if (all[i].height + LEEWAY + 0.01 < small_text_least_height(all[i].text)) {
                g_hash_table_add(complaints,
                                 g_strdup_printf("%s, %d wide: \"%s\" is %.0f pixels high", place,
                                                 shapes[shape].width, all[i].text, all[i].height));
            }
            for (guint j = i > NEIGHBOURS ? i - NEIGHBOURS : 0; minds_overlaps && j < i; j++) {
                if (overlap(&all[i], &all[j], 2.1) &&
                    !overlapped_before(draw, frame, &all[i], &all[j])) {
                    g_hash_table_add(
                        complaints, g_strdup_printf("%s, %d wide: \"%s\" runs into \"%s\"", place,
                                                    shapes[shape].width, all[i].text, all[j].text));
                }
            }
        }
        frame_destroy(frame);
    }
}
