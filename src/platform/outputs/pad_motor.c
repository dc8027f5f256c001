#include "platform/outputs/pad_motor.h"

#include <fcntl.h>
#include <glib.h>
#include <linux/input.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/log.h"

struct pad_motor {
    int node;
    int16_t effect; // The pad has few places for effects, so each hit rewrites this one.
    bool has_failed;
};

struct pad_motor *pad_motor_open(const char *path) {
    int node = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (node < 0) {
        return NULL;
    }
    unsigned char effects[FF_CNT / 8] = {0};
    ioctl(node, EVIOCGBIT(EV_FF, sizeof(effects)), effects);
    if (!(effects[FF_RUMBLE / 8] >> FF_RUMBLE % 8 & 1)) {
        close(node);
        return NULL;
    }
    struct pad_motor *motor = g_new0(struct pad_motor, 1);
    *motor = (struct pad_motor){node, .effect = -1};
    return motor;
}

// The kernel erases a descriptor's effects as it closes.
void pad_motor_close(struct pad_motor *motor) {
    if (motor) {
        close(motor->node);
        g_free(motor);
    }
}

void pad_motor_play(struct pad_motor *motor, int strength, int milliseconds) {
    // The small motor starts quickly, and the large one is kept for the harder blows.
    struct ff_effect effect = {
        .type = FF_RUMBLE,
        .id = motor->effect,
        .replay.length = (uint16_t)milliseconds,
        .u.rumble = {.strong_magnitude = (uint16_t)(UINT16_MAX * strength * strength / 10000),
                     .weak_magnitude = (uint16_t)(UINT16_MAX * MIN(2 * strength, 100) / 100)},
    };
    bool is_loaded = ioctl(motor->node, EVIOCSFF, &effect) == 0;
    motor->effect = effect.id;
    struct input_event play = {.type = EV_FF, .code = (uint16_t)effect.id, .value = 1};
    bool has_failed = !is_loaded || write(motor->node, &play, sizeof(play)) != sizeof(play);
    if (has_failed && !motor->has_failed) {
        log_errno("a pad would not rumble");
    }
    motor->has_failed = has_failed;
}
