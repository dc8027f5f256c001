#include "games/fighter/content/figure.h"

static void free_part(void *shapes) {
    g_array_unref(shapes);
}

struct figure *fighter_create_figure(void) {
    struct figure *figure = g_new0(struct figure, 1);
    figure->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_part);
    figure->knots = g_array_new(FALSE, FALSE, sizeof(struct knot));
    figure->bounds = g_malloc0_n(ACTION_COUNT, sizeof(*figure->bounds));
    return figure;
}

void fighter_destroy_figure(struct figure *figure) {
    if (figure) {
        g_hash_table_unref(figure->parts);
        g_array_unref(figure->knots);
        g_free(figure->bounds);
        g_free(figure);
    }
}
