#include <string.h>

#include "games/fighter/look.h"

enum {
    // A picture's number is below this: one for each word of a show line, and one for each blow.
    NUMBER_LIMIT = ACTION_COUNT * (PICTURE_LIMIT + 1),
};

struct easel {
    const struct figure *figure;
    int palette;
    cairo_surface_t *pictures[NUMBER_LIMIT]; // each is set once, by whichever thread is first
};

struct studio {
    struct easel easels[MAX_PLAYERS];
    double density;
    GThread *painter;
    int stopping;
};

static cairo_surface_t *picture_on(struct easel *easel, const struct picture *picture,
                                   double density) {
    cairo_surface_t **place = &easel->pictures[picture->number];
    if (!g_atomic_pointer_get(place)) {
        cairo_matrix_t matrix = {.xx = density, .yy = density};
        struct rect box = canvas_pixels(&matrix, fighter_figure_bounds(easel->figure, picture));
        cairo_surface_t *surface =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)box.width, (int)box.height);
        cairo_surface_set_device_offset(surface, -box.x, -box.y);
        cairo_t *cr = cairo_create(surface);
        cairo_scale(cr, density, density);
        fighter_paint_figure(cr, easel->figure, picture, easel->palette);
        cairo_destroy(cr);
        if (!g_atomic_pointer_compare_and_exchange(place, NULL, surface)) {
            cairo_surface_destroy(surface);
        }
    }
    return g_atomic_pointer_get(place);
}

static void *paint_ahead(void *data) {
    // What a round is likely to show first; after these, every action in turn.
    static const int urgent[] = {ACTION_IDLE,  ACTION_FORWARD, ACTION_BACK,   ACTION_LIGHT,
                                 ACTION_HEAVY, ACTION_HIT,     ACTION_CROUCH, ACTION_SPECIAL};
    struct studio *studio = data;
    for (int turn = 0; turn < (COUNT_OF(urgent) + ACTION_COUNT) * MAX_PLAYERS; turn++) {
        struct easel *easel = &studio->easels[turn % MAX_PLAYERS];
        int step = turn / MAX_PLAYERS;
        int action = step < COUNT_OF(urgent) ? urgent[step] : step - COUNT_OF(urgent);
        for (int i = 0; easel->figure && i < easel->figure->animations[action].count &&
                        !g_atomic_int_get(&studio->stopping);
             i++) {
            picture_on(easel, &easel->figure->animations[action].pictures[i], studio->density);
        }
    }
    return NULL;
}

static void stop_painter(struct studio *studio) {
    if (studio->painter) {
        g_atomic_int_set(&studio->stopping, true);
        g_thread_join(g_steal_pointer(&studio->painter));
        studio->stopping = false;
    }
}

static void clear_easel(struct easel *easel) {
    for (int i = 0; i < NUMBER_LIMIT; i++) {
        cairo_surface_destroy(easel->pictures[i]);
    }
    memset(easel, 0, sizeof(*easel));
}

struct studio *fighter_create_studio(void) {
    return g_new0(struct studio, 1);
}

void fighter_destroy_studio(struct studio *studio) {
    stop_painter(studio);
    clear_easel(&studio->easels[0]);
    clear_easel(&studio->easels[1]);
    g_free(studio);
}

void fighter_book_studio(struct studio *studio, const struct actor actors[MAX_PLAYERS],
                         double density) {
    bool resized = fabs(density - studio->density) > 1e-6;
    bool changed = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct easel *easel = &studio->easels[player];
        const struct figure *figure = actors[player].character->figures[actors[player].rules];
        if (resized || easel->figure != figure || easel->palette != actors[player].palette) {
            stop_painter(studio);
            clear_easel(easel);
            easel->figure = figure;
            easel->palette = actors[player].palette;
            changed = true;
        }
    }
    if (changed) {
        studio->density = density;
        // Without the thread, each picture is painted when it is first shown.
        studio->painter = g_thread_try_new("painter", paint_ahead, studio, NULL);
    }
}

void fighter_paint_from_studio(cairo_t *cr, struct studio *studio, const struct figure *figure,
                               const struct picture *picture, int palette) {
    struct easel *easel = studio->easels;
    easel += easel->figure != figure || easel->palette != palette;
    cairo_scale(cr, 1 / studio->density, 1 / studio->density);
    cairo_set_source_surface(cr, picture_on(easel, picture, studio->density), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
}
