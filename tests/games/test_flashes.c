// No game with stages flashes more than three times in a second, as measured from its frames.
//
// A flash is a rise and a fall of a tenth in relative luminance, over a quarter of the screen.
// Painting every frame is slow, so only the big moments are measured unless EVERY_FRAME is set.
#include <string.h>

#include "gfx/frame.h"
#include "gfx/palette.h"
#include "support/matches.h"
#include "support/testing.h"
#include "support/viewed_match.h"

enum {
    COLUMNS = 16,
    ROWS = 9,
    CELL = 8, // In pixels.
    MOST_CHANGES = 2 * 3,
    MOMENT_TICKS = 3 * TICKS_PER_SECOND / 2,
    ENTRANCE_TICKS = BOSS_ENTRANCE_TICKS + TICKS_PER_SECOND / 2,
    // Of the moments that only have a flash effect, at most one is measured in this time.
    FLASH_SAMPLE_TICKS = 90 * TICKS_PER_SECOND,
};

struct cell {
    double extreme; // The brightest that it has been in this rise, or the darkest in this fall.
    int direction;
    int changed_at[MOST_CHANGES + 1]; // The frames of its latest changes, the newest first.
};

struct meter {
    struct frame *frame;
    int frames;
    struct cell cells[ROWS][COLUMNS];
};

static double luminance_of(cairo_surface_t *picture, int column, int row) {
    static double linear[256];
    for (int i = linear[255] > 0 ? 256 : 0; i < 256; i++) {
        linear[i] = pow(i / 255.0, 2.2);
    }
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(picture);
    int pitch = cairo_image_surface_get_stride(picture) / 4;
    double sum = 0;
    for (int y = row * CELL; y < (row + 1) * CELL; y++) {
        for (int x = column * CELL; x < (column + 1) * CELL; x++) {
            uint32_t pixel = pixels[y * pitch + x];
            sum += 0.2126 * linear[pixel >> 16 & 255] + 0.7152 * linear[pixel >> 8 & 255] +
                   0.0722 * linear[pixel & 255];
        }
    }
    return sum / (CELL * CELL);
}

// Returns true if the cell has changed too often within the last second.
static bool follow_cell(struct cell *cell, double luminance, int frame) {
    double change = luminance - cell->extreme;
    if (frame == 1) {
        *cell = (struct cell){.extreme = luminance};
    } else if (change * cell->direction > 0) {
        cell->extreme = luminance;
    } else if (fabs(change) >= 0.1) {
        memmove(cell->changed_at + 1, cell->changed_at, MOST_CHANGES * sizeof(int));
        cell->changed_at[0] = frame;
        cell->direction = change > 0 ? 1 : -1;
        cell->extreme = luminance;
    }
    int oldest = cell->changed_at[MOST_CHANGES];
    return oldest > 0 && frame - oldest < TICKS_PER_SECOND;
}

// Measures what has been drawn on the meter's frame. Returns true if it now flashes too often.
static bool measure(struct meter *meter) {
    frame_render(meter->frame);
    meter->frames++;
    int flashing = 0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            flashing +=
                follow_cell(&meter->cells[row][column],
                            luminance_of(frame_pixels(meter->frame), column, row), meter->frames);
        }
    }
    return flashing >= ROWS * COLUMNS / 4;
}

static struct meter create_meter(void) {
    return (struct meter){frame_create((struct frame_shape){COLUMNS * CELL, ROWS * CELL})};
}

static bool strobe_is_caught(int period, double share_of_screen) {
    struct meter meter = create_meter();
    const struct canvas *canvas = frame_canvas(meter.frame);
    bool caught = false;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, 1);
        canvas_fill(canvas, canvas_whole(canvas->width * share_of_screen), COLOUR_WHITE,
                    tick % period < 3 ? 0.5 : 0);
        caught |= measure(&meter);
    }
    frame_destroy(meter.frame);
    return caught;
}

TEST(the_meter_catches_four_large_flashes_a_second_but_not_three_or_small_ones) {
    assert_true(strobe_is_caught(15, 0.3));
    assert_false(strobe_is_caught(20, 1));
    assert_false(strobe_is_caught(6, 0.15));
}

// Returns for how long the frames are worth measuring, after what this tick has brought.
static int moment_ticks(const struct viewed_match *viewed, struct game_progress before,
                        int *last_sample) {
    const struct match *match = viewed->match;
    struct game_progress now = match_game_progress(match);
    if (!now.boss != !before.boss || now.cleared != before.cleared) {
        return ENTRANCE_TICKS;
    }
    if (viewed->view->effects.since_flash == 0 &&
        match->progress.tick - *last_sample >
            (now.boss ? FLASH_SAMPLE_TICKS / 9 : FLASH_SAMPLE_TICKS)) {
        *last_sample = match->progress.tick;
        return MOMENT_TICKS;
    }
    return now.lives_lost == 1 && before.lives_lost == 0 ? MOMENT_TICKS : 0;
}

static void watch_match(struct match *match, struct meter *meter) {
    bool every_frame = g_getenv("EVERY_FRAME");
    struct viewed_match viewed = {match, match_view_create(match, (struct match_view_setup){0})};
    int last_sample = -FLASH_SAMPLE_TICKS;
    for (int ticks_left = 0; !match_finished(match); ticks_left--) {
        struct game_progress before = match_game_progress(match);
        viewed_match_step(&viewed, (struct controls[MAX_PLAYERS]){0});
        int moment = moment_ticks(&viewed, before, &last_sample);
        ticks_left = MAX(ticks_left, every_frame ? 1 : moment);
        if (ticks_left == 0) {
            meter->frames = 0;
            continue;
        }
        match_view_draw(viewed.view, frame_canvas(meter->frame));
        if (measure(meter)) {
            fail_msg("%s flashes too often in stage %d, seed %d, tick %d", match->game->id,
                     before.stage, (int)match->setup.seed, match->progress.tick);
        }
    }
    match_view_destroy(viewed.view);
}

static void watch_campaign(struct match_setup setup) {
    struct meter meter = create_meter();
    for (struct match *match = matches_create(setup); match; match = matches_try_again(match)) {
        meter.frames = 0;
        watch_match(match, &meter);
    }
    frame_destroy(meter.frame);
}

TEST(no_game_flashes_more_than_three_times_a_second) {
    matches_for_each_campaign(watch_campaign);
}

RUN_TESTS(T(the_meter_catches_four_large_flashes_a_second_but_not_three_or_small_ones),
          T(no_game_flashes_more_than_three_times_a_second))
