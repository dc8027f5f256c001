// Tests the outputs' driver against a stand-in for the kernel. A chip or an event node is a file
// whose name says what it is, and all that is done to one is written into a trace.
#include <errno.h>
#include <glob.h>
#include <linux/gpio.h>
#include <linux/input.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "platform/outputs/output_driver.h"
#include "platform/run_loop.h"

static GMutex lock;
static char trace[1024];
static GThread *main_thread;
static atomic_bool has_chip, is_unplugged, was_on_main_thread;
static atomic_int pin_of[1024];
static const char *chip_path;
static _Thread_local int64_t skipped;

G_GNUC_PRINTF(1, 2) static void note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    was_on_main_thread |= g_thread_self() == main_thread;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_strlcat(trace, text, sizeof(trace));
}

static bool has_traced(const char *wanted) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    return g_str_equal(trace, wanted);
}

gint64 g_get_monotonic_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000 + skipped;
}

void g_usleep(gulong microseconds) {
    note("(%lu ms) ", microseconds / 1000);
}

int glob(const char *pattern G_GNUC_UNUSED, int flags G_GNUC_UNUSED,
         int (*on_error)(const char *, int) G_GNUC_UNUSED, glob_t *found) {
    *found = (glob_t){.gl_pathc = has_chip, .gl_pathv = (char **)&chip_path};
    return 0;
}

void globfree(glob_t *found G_GNUC_UNUSED) {
}

static char *name_of(int descriptor) {
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", descriptor);
    g_autofree char *path = g_file_read_link(link, NULL);
    return g_path_get_basename(path ? path : "");
}

static void request_line(int chip, struct gpio_v2_line_request *request) {
    request->fd = dup(chip);
    pin_of[request->fd] = (int)request->offsets[0];
    note("%s%d=%d ", request->config.flags & GPIO_V2_LINE_FLAG_OUTPUT ? "out" : "in",
         pin_of[request->fd], (int)request->config.attrs[0].attr.values);
}

static void load_effect(const char *name, struct ff_effect *effect) {
    note("%s:%s,%d/%d,%dms ", name, effect->id < 0 ? "new" : "same",
         effect->u.rumble.strong_magnitude, effect->u.rumble.weak_magnitude, effect->replay.length);
    effect->id = 5;
}

int ioctl(int fd, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    g_autofree char *name = name_of(fd);
    if (request == GPIO_GET_CHIPINFO_IOCTL) {
        g_strlcpy(((struct gpiochip_info *)argument)->label, "pinctrl-bcm2711", GPIO_MAX_NAME_SIZE);
    } else if (request == GPIO_V2_GET_LINE_IOCTL) {
        request_line(fd, argument);
    } else if (request == GPIO_V2_LINE_SET_VALUES_IOCTL) {
        note("%d=%d ", pin_of[fd], (int)((struct gpio_v2_line_values *)argument)->bits);
    } else if (request == EVIOCSFF) {
        load_effect(name, argument);
    } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_LED, 0))) {
        *(unsigned long *)argument = g_str_has_prefix(name, "keys") ? 7 : 0;
    } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_FF, 0))) {
        ((unsigned char *)argument)[FF_RUMBLE / 8] = g_str_equal(name, "pad");
    }
    return 0;
}

ssize_t write(int fd, const void *buf, size_t n) {
    g_autofree char *name = name_of(fd);
    if (!g_str_has_prefix(name, "keys") && !g_str_equal(name, "pad")) {
        return syscall(SYS_write, fd, buf, n);
    }
    if (is_unplugged && g_str_equal(name, "keys1")) {
        errno = ENODEV;
        return -1;
    }
    const struct input_event *event = buf;
    note("%s:%s%d=%d ", name, event->type == EV_LED ? "led" : "play", event->code, event->value);
    return (ssize_t)n;
}

static struct loop *loop;
static struct settings *settings;
static struct output_driver *driver;
static struct output_state state;

static void start(enum output_id output, const char *wire, bool in_cabinet) {
    main_thread = g_thread_self();
    trace[0] = '\0';
    has_chip = true;
    is_unplugged = was_on_main_thread = false;
    chip_path = testing_file("gpiochip0", "", -1);
    state = (struct output_state){0};
    loop = loop_create();
    settings = settings_create();
    assert_true(wire_parse(wire, &settings->outputs.wires[output], NULL));
    driver = output_driver_create(loop, settings, in_cabinet);
}

// `last` is what is traced as the driver stops.
static void finish(const char *last) {
    assert_false(was_on_main_thread);
    output_driver_destroy(driver);
    assert_string_equal(trace, last);
    settings_destroy(settings);
    loop_destroy(loop);
}

#define RUN_FRAMES_UNTIL(condition)                                                                \
    for (int frame = 0; output_driver_update(driver, &state), !(condition); frame++) {             \
        assert_true(frame < 20000);                                                                \
        usleep(500);                                                                               \
        loop_wait(loop, 0);                                                                        \
    }

static void expect(const char *wanted) {
    RUN_FRAMES_UNTIL(has_traced(wanted));
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    trace[0] = '\0';
}

static void plug(int id, const char *name, const char *port) {
    // The node's path must be short, so it is reached through a descriptor.
    static FILE *nodes[4];
    g_clear_pointer(&nodes[id], fclose);
    nodes[id] = fopen(testing_file(name, "", -1), "r");
    struct device_info info = {0};
    g_strlcpy(info.port, port, sizeof(info.port));
    g_snprintf(info.node, sizeof(info.node), "/proc/self/fd/%d", fileno(nodes[id]));
    output_driver_handle_event(driver, &(struct device_event){DEVICE_ADDED, id, .info = &info});
}

TEST(a_lamp_follows_the_cabinet_and_is_left_off) {
    start(OUTPUT_LAMP2, "GPIO 17 inverted", true);
    expect("out17=1 17=1 ");
    state.lamps[1] = true;
    expect("17=0 ");
    finish("17=1 ");
}

TEST(the_lockout_coil_is_on_only_while_coins_are_taken) {
    start(OUTPUT_LOCKOUT, "22", true);
    expect("out22=1 22=1 ");
    state.refuses_coins = true;
    expect("22=0 ");
    state.refuses_coins = false;
    expect("22=1 ");
    finish("22=0 ");
}

TEST(a_meter_is_busy_until_its_pin_is_there_and_each_pulse_has_its_gap) {
    start(OUTPUT_METER, "27", true);
    has_chip = false;
    settings->outputs.meter_pulse = 60;
    RUN_FRAMES_UNTIL(output_driver_feedback(driver).is_missing[OUTPUT_METER]);
    assert_true(output_driver_feedback(driver).meter_is_busy);
    has_chip = true;
    skipped += 2L * G_USEC_PER_SEC;
    RUN_FRAMES_UNTIL(!output_driver_feedback(driver).meter_is_busy);
    expect("out27=0 27=0 ");
    state.meter_pulses = 1;
    output_driver_update(driver, &state);
    assert_true(output_driver_feedback(driver).meter_is_busy);
    // Stopping waits for the pulse.
    finish("27=1 (60 ms) 27=0 (60 ms) 27=0 ");
}

TEST(a_pulse_that_misses_an_unplugged_keyboard_is_sent_when_it_returns) {
    start(OUTPUT_METER, "scroll lock", true);
    g_strlcpy(settings->outputs.keyboard, "usb-1-2", sizeof(settings->outputs.keyboard));
    plug(0, "keys0", "usb-1-1");
    plug(1, "keys1", "usb-1-2");
    expect("keys1:led2=0 ");
    loop_wait(loop, 0);
    assert_true(output_driver_feedback(driver).meter_is_busy);
    skipped += 3L * G_USEC_PER_SEC;
    RUN_FRAMES_UNTIL(!output_driver_feedback(driver).meter_is_busy);
    is_unplugged = true;
    state.meter_pulses = 1;
    RUN_FRAMES_UNTIL(output_driver_feedback(driver).is_missing[OUTPUT_METER]);
    output_driver_handle_event(driver, &(struct device_event){DEVICE_REMOVED, 1});
    plug(2, "keys2", "usb-1-2");
    expect("keys2:led2=0 keys2:led2=1 (100 ms) keys2:led2=0 (100 ms) ");
    finish("keys2:led2=0 ");
}

TEST(a_pad_reuses_one_effect_and_a_window_touches_no_pin) {
    start(OUTPUT_LAMP1, "17", false);
    plug(0, "stick", "usb-1-1");
    plug(1, "pad", "usb-1-2");
    state.rumbles[0] = (struct pad_rumble){1, 0, 100, 400};
    state.rumbles[1] = (struct pad_rumble){1, 1, 100, 400};
    expect("pad:new,65535/65535,400ms pad:play5=1 ");
    state.rumbles[1] = (struct pad_rumble){2, 1, 30, 100};
    expect("pad:same,5898/39321,100ms pad:play5=1 ");
    assert_true(output_driver_feedback(driver).is_missing[OUTPUT_LAMP1]);
    finish("");
}

RUN_TESTS(T(a_lamp_follows_the_cabinet_and_is_left_off),
          T(the_lockout_coil_is_on_only_while_coins_are_taken),
          T(a_meter_is_busy_until_its_pin_is_there_and_each_pulse_has_its_gap),
          T(a_pulse_that_misses_an_unplugged_keyboard_is_sent_when_it_returns),
          T(a_pad_reuses_one_effect_and_a_window_touches_no_pin))
