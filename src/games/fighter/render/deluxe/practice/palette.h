// Names the colours of the practice screen.
#pragma once

enum {
    PRACTICE_GOOD = 0x5ce67a,
    PRACTICE_BAD = 0xff5a68,
    PRACTICE_LIMB_BOX = 0x5aa9ff,
};
