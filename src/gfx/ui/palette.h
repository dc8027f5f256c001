// Names the colours of text and widgets, beyond those of the family palette.
#pragma once

enum {
    HEADLINE_DEPTH = 0x70104a,
    METER_TRACK = 0x352a70,
    JOYSTICK_BASE = 0x6c5bc7,
    JOYSTICK_SHAFT = 0xe4e0f5,
    JOYSTICK_BALL = 0xff4757,
    BUTTON2_CAP = 0x5ce67a,
    BUTTON3_CAP = 0x5aa9ff,
    BUTTON4_CAP = 0xff8a3d,
    BUTTON5_CAP = 0xc792ff,
    BUTTON6_CAP = 0xff7b9c,
};
