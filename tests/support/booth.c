#include "support/booth.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/frame.h"
#include "support/testing.h"

static struct collection *collection;
static struct mixer *mixer;
static struct cabinet *cabinet;
static json_t *line;

void booth_start(const char *ini) {
    booth_stop();
    collection = collection_open(testing_file("marquee.ini", ini, -1));
    mixer = mixer ? mixer : mixer_create(70);
    cabinet = cabinet_create((struct cabinet_setup){
        .collection = collection,
        .mixer = mixer,
        .layout = presets_key_layout(collection->settings, false),
        .seed = 1,
    });
}

void booth_stop(void) {
    g_clear_pointer(&cabinet, cabinet_destroy);
    g_clear_pointer(&collection, collection_close);
}

void booth_step(const struct panel *panel) {
    cabinet_step(cabinet, panel, 1280);
    assert_int_equal(mixer_unknown_names(mixer), 0);
}

void booth_hold(int ticks, unsigned first, unsigned second) {
    for (int tick = 0; tick < ticks; tick++) {
        booth_step(&(struct panel){{{.held = first}, {.held = second}}});
    }
}

void booth_press(int player, unsigned held) {
    booth_hold(1, player == 0 ? held : 0, player == 1 ? held : 0);
    booth_hold(1, 0, 0);
}

void booth_touch(double x, double y) {
    booth_step(&(struct panel){
        {{.touching = true, .touch_x = (int)(x * TOUCH_FULL), .touch_y = (int)(y * TOUCH_FULL)}}});
    booth_hold(1, 0, 0);
}

void booth_choose(const char *id) {
    for (int i = 0; i < game_count && strcmp(booth_text("selected"), id) != 0; i++) {
        booth_press(0, HELD_RIGHT);
    }
    booth_press(0, HELD_BUTTON1);
    assert_string_equal(booth_text("game"), id);
}

void booth_wait_for(const char *page) {
    for (int i = 0; i < 3600 * 6 && strcmp(booth_text("page"), page) != 0; i++) {
        booth_hold(TICKS_PER_SECOND / 6, 0, 0);
    }
    assert_page(page);
}

static json_t *field(const char *path) {
    json_decref(line);
    line = cabinet_describe(cabinet);
    json_t *value = line;
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key; key++) {
        value = json_is_array(value) ? json_array_get(value, strtol(*key, NULL, 10))
                                     : json_object_get(value, *key);
    }
    if (!value) {
        fail_msg("the state line has no %s", path);
    }
    return value;
}

const char *booth_text(const char *path) {
    const char *text = json_string_value(field(path));
    return text ? text : "null";
}

int booth_number(const char *path) {
    return (int)json_number_value(field(path));
}

unsigned booth_draw(int width, int height) {
    struct frame *frame = frame_create((struct frame_shape){width, height});
    cabinet_draw(cabinet, frame_canvas(frame));
    assert_int_equal(cairo_status(frame_canvas(frame)->cr), CAIRO_STATUS_SUCCESS);
    g_autoptr(GBytes) pixels = g_bytes_new_static(cairo_image_surface_get_data(frame_pixels(frame)),
                                                  (size_t)width * height * 4);
    unsigned hash = g_bytes_hash(pixels);
    frame_destroy(frame);
    return hash;
}
