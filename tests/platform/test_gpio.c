// At the boundary of libgpiod, whose functions this file stands in for.
#include <gpiod.h>
#include <string.h>

#include "engine/collection.h"
#include "input/mapper.h"
#include "platform/input/gpio.h"
#include "support/testing.h"

struct gpiod_line {
    int flags;
    bool requested;
    struct gpiod_line_event edges[8];
    int count, next;
};

static struct gpiod_chip { struct gpiod_line lines[28]; } header;

struct gpiod_chip *gpiod_chip_open_by_label(const char *label) {
    return strcmp(label, "pinctrl-bcm2835") == 0 ? &header : NULL;
}

void gpiod_chip_close(struct gpiod_chip *chip) {
    *chip = (struct gpiod_chip){0};
}

struct gpiod_line *gpiod_chip_get_line(struct gpiod_chip *chip, unsigned offset) {
    return &chip->lines[offset];
}

int gpiod_line_request_both_edges_events_flags(struct gpiod_line *line,
                                               const char *consumer G_GNUC_UNUSED, int flags) {
    *line = (struct gpiod_line){flags, true};
    return 0;
}

int gpiod_line_event_wait(struct gpiod_line *line, const struct timespec *timeout) {
    assert_true(timeout->tv_sec == 0 && timeout->tv_nsec == 0);
    return line->next < line->count;
}

int gpiod_line_event_read(struct gpiod_line *line, struct gpiod_line_event *event) {
    *event = line->edges[line->next++];
    return 0;
}

static struct collection *collection;
static struct mapper *mapper;
static struct gpio *gpio;

static void start(const char *ini) {
    gpio_destroy(gpio);
    mapper_destroy(mapper);
    collection_close(collection);
    collection = collection_open(testing_file("marquee.ini", ini, -1));
    mapper = mapper_create(collection->settings, LAYOUT_MAME);
    gpio = gpio_create(collection->settings, LAYOUT_MAME, mapper_handle, mapper);
    gpio_deliver(gpio);
}

// Returns the next tick's controls. The time counts from a moment well after the start.
static struct panel edge(int pin, bool to_ground, int milliseconds) {
    static time_t origin;
    origin = origin ? origin : g_get_monotonic_time() / G_USEC_PER_SEC + 3600;
    struct gpiod_line *line = &header.lines[pin];
    line->edges[line->count++] = (struct gpiod_line_event){
        {origin, milliseconds * 1000000L},
        to_ground ? GPIOD_LINE_EVENT_FALLING_EDGE : GPIOD_LINE_EVENT_RISING_EDGE};
    gpio_deliver(gpio);
    return mapper_take(mapper);
}

TEST(named_pins_are_pulled_up_and_debounced_and_no_others_are_touched) {
    start("[gpio]\np1.up = 17\nP2.Button1 = GPIO 4\nservice = 27\n");
    assert_int_equal(collection->problems.count, 0);
    for (int pin = 0; pin < COUNT_OF(header.lines); pin++) {
        assert_int_equal(header.lines[pin].requested, pin == 17 || pin == 4 || pin == 27);
    }
    assert_int_equal(header.lines[17].flags, GPIOD_LINE_REQUEST_FLAG_BIAS_PULL_UP);
    for (int bounce = 0; bounce < 3; bounce++) {
        assert_int_equal(edge(17, bounce != 1, 2 * bounce).players[0].held, HELD_UP);
    }
    assert_int_equal(edge(17, false, 50).players[0].held, 0);
    assert_int_equal(edge(4, true, 60).players[1].held, HELD_BUTTON1);
    assert_true(edge(27, true, 70).service);
}

TEST(the_picade_preset_has_its_pins_and_yields_to_the_owners) {
    static const int pins[CONTROL_COUNT] = {12, 6, 20, 16, 5, 11, 8, 25, 9, 10, 24, 23};
    start("[gpio]\npreset = picade\n");
    for (int control = 0; control < CONTROL_COUNT; control++) {
        assert_int_equal(edge(pins[control], true, 40 * control).players[0].held, 1U << control);
        edge(pins[control], false, 40 * control + 20);
    }
    start("[gpio]\npreset = picade\np1.coin = 27\np2.start = 24\n");
    assert_false(header.lines[23].requested);
    struct panel panel = edge(24, true, 0);
    assert_true(panel.players[0].held == 0 && panel.players[1].held == HELD_START);
    assert_false(mapper_has_preset_coin(mapper));
}

TEST(with_no_pins_nothing_is_opened_and_wrong_ones_are_named) {
    start("");
    assert_null(gpio);
    start("[gpio]\np1.up = 5\np1.down = 5\np1.left = 40\n");
    g_autofree char *causes = testing_take_problems(&collection->problems);
    assert_contains(causes, "gpio.p1.down: pin 5 is p1.up already");
    assert_contains(causes, "4: gpio.p1.left: \"40\" is not a whole number from 2 to 27");
}

RUN_TESTS(T(named_pins_are_pulled_up_and_debounced_and_no_others_are_touched),
          T(the_picade_preset_has_its_pins_and_yields_to_the_owners),
          T(with_no_pins_nothing_is_opened_and_wrong_ones_are_named))
