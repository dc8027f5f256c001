#include "cabinet/widgets/hints.h"

#include "base/language.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    PICTURE_SIZE = 40,
    PICTURE_GAP = 8,
};

static double picture_width(const char *key) {
    return key[0] ? widget_key_width(key) : PICTURE_SIZE;
}

double hint_width(const struct key_names *keys, struct hint hint) {
    return picture_width(keys->of[hint.control]) + PICTURE_GAP +
           text_width(_(hint.action), TEXT_SMALL + 2);
}

void hint_draw(const struct canvas *canvas, const struct key_names *keys, struct hint hint,
               struct vec left) {
    const char *key = keys->of[hint.control];
    double width = picture_width(key);
    struct vec middle = {left.x + width / 2, left.y};
    if (key[0]) {
        widget_key(canvas, middle, key);
    } else {
        widget_control(canvas, middle, PICTURE_SIZE, hint.control);
    }
    text_draw(
        canvas, _(hint.action), (struct vec){left.x + width + PICTURE_GAP, left.y},
        (struct text_style){.size = TEXT_SMALL + 2, .colour = COLOUR_TEXT, .align = ALIGN_LEFT});
}
