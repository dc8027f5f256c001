#include "games/fighter/content/definition/shapes.h"

#include <string.h>

#include "config/spelling.h"

enum {
    ELLIPSE_KNOTS = 6
};

static int find_colour(const struct definition *definition, const char *name) {
    guint index;
    return g_ptr_array_find_with_equal_func(definition->colours, name, g_str_equal, &index)
               ? (int)index
               : -1;
}

void fighter_read_palette(struct definition *definition, char **words) {
    int index = find_colour(definition, words[0]);
    if (!words[1] || (index < 0 && definition->colours->len == COLOUR_LIMIT)) {
        fighter_report_mistake(definition, words[1] ? "is one colour too many" : "has no value",
                               words[0]);
        return;
    }
    if (index < 0) {
        index = (int)definition->colours->len;
        g_ptr_array_add(definition->colours, g_strdup(words[0]));
    }
    for (int palette = 0; palette < PALETTE_COUNT; palette++) {
        const char *digits = words[palette == 1 && words[2] ? 2 : 1];
        guint64 colour = 0;
        if (strlen(digits) != 6 ||
            !g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &colour, NULL)) {
            fighter_report_mistake(definition, "is not a colour such as ff8040", digits);
        }
        definition->figure->palettes[palette][index] = (uint32_t)colour;
        if (strcmp(words[0], "glow") == 0) {
            definition->character->colours[palette] = (uint32_t)colour;
            definition->figure->glow = index;
        }
    }
}

// Reads the name of a colour, followed by a + for each step lighter or a - for each step darker.
static void read_colour(struct definition *definition, const char *word, struct shape *shape) {
    g_autofree char *name = g_strndup(word, strcspn(word, "+-"));
    for (const char *sign = word + strlen(name); *sign; sign++) {
        shape->tone += *sign == '+' ? 1 : -1;
    }
    shape->colour = find_colour(definition, name);
    if (shape->colour < 0) {
        fighter_report_mistake(definition, "is not a colour that a line above has named", word);
    }
}

// X,Y is a point that the curve passes through, X,Y! is a corner, and X,Y,RX,RY is a whole ellipse.
static void read_knots(struct definition *definition, const char *word) {
    g_autofree char *digits = g_strndup(word, strcspn(word, "!"));
    double numbers[4] = {0};
    int count = fighter_read_numbers(definition, digits, numbers, 4);
    if (count % 2) {
        fighter_report_mistake(definition, "is not X,Y or X,Y,RX,RY", word);
    }
    for (int i = 0; i < (count == 4 ? ELLIPSE_KNOTS : 1); i++) {
        struct vec way = fighter_rotate((struct vec){1, 0}, 360.0 * i / ELLIPSE_KNOTS);
        struct knot knot = {{numbers[0] + way.x * numbers[2], numbers[1] + way.y * numbers[3]},
                            strchr(word, '!')};
        g_array_append_val(definition->figure->knots, knot);
    }
}

bool fighter_read_shape(struct definition *definition, char **words) {
    static const char *const kinds[] = {"solid", "plain", "patch", "tint",
                                        "shade", "flat",  "line",  NULL};
    int kind = spelling_find(words[0], kinds);
    if (kind < 0) {
        return false;
    }
    GArray *knots = definition->figure->knots;
    struct shape shape = {(enum shape_kind)kind, .width = 1, .first = (int)knots->len};
    char **word = words + 1;
    if (kind != SHAPE_SHADE) {
        read_colour(definition, *word++, &shape);
    }
    if (*word && !strchr(*word, ',')) {
        fighter_read_numbers(definition, *word++, &shape.width, 1);
    }
    for (; *word; word++) {
        read_knots(definition, *word);
    }
    shape.count = (int)knots->len - shape.first;
    if (!definition->part || shape.count < 2) {
        fighter_report_mistake(definition, "needs a part line above it, and two points or more",
                               words[0]);
    } else {
        g_array_append_val(definition->part, shape);
    }
    return true;
}
