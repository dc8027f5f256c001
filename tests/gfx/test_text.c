#include "gfx/ui/text.h"
#include "support/testing.h"

TEST(a_text_is_traced_from_its_first_letter_to_its_last) {
    static const char *const texts[] = {"H", "狡兔三窟",
                                        "A line that is far wider than any screen that there is"};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 8, 8);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        cairo_t *cr = cairo_create(surface);
        text_path(cr, texts[i], (struct vec){0}, 200);
        struct vec low;
        struct vec high;
        cairo_path_extents(cr, &low.x, &low.y, &high.x, &high.y);
        assert_float_equal(high.x - low.x, text_width(texts[i], 200), 30);
        assert_in_range(high.y - low.y, 140, 220);
        cairo_destroy(cr);
    }
    cairo_surface_destroy(surface);
}

TEST(the_invisible_parts_of_an_emoji_take_no_room) {
    assert_float_equal(text_width("a\u200db\ufe0f", 100), text_width("ab", 100), 0.01);
}

RUN_TESTS(T(the_invisible_parts_of_an_emoji_take_no_room),
          T(a_text_is_traced_from_its_first_letter_to_its_last))
