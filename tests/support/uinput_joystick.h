// Makes a joystick for the programs that run inside QEMU, which link with nothing but libc.
#pragma once

#include <fcntl.h>
#include <linux/uinput.h>
#include <sys/ioctl.h>

// Creates a joystick that is modelled on a "Zero Delay" board, and returns its descriptor.
static inline int uinput_joystick_create(void) {
    int joystick = open("/dev/uinput", O_WRONLY | O_CLOEXEC);
    ioctl(joystick, UI_SET_EVBIT, EV_KEY);
    ioctl(joystick, UI_SET_EVBIT, EV_ABS);
    for (int button = BTN_TRIGGER; button <= BTN_BASE6; button++) {
        ioctl(joystick, UI_SET_KEYBIT, button);
    }
    for (int axis = ABS_X; axis <= ABS_Y; axis++) {
        ioctl(joystick, UI_ABS_SETUP,
              &(struct uinput_abs_setup){axis, {.value = 127, .maximum = 255}});
    }
    // The name is padded with spaces, as those of real boards are.
    ioctl(joystick, UI_DEV_SETUP, &(struct uinput_setup){{BUS_USB, 0x79, 6, 1}, "Test  joystick "});
    ioctl(joystick, UI_DEV_CREATE);
    return joystick;
}
