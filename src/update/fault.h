// Defines the reasons why an update cannot be installed.
#pragma once

// When a drive has several files, they are shown in this order.
enum update_fault {
    FAULT_NONE,
    FAULT_CUT_OFF,
    FAULT_DAMAGED,
    FAULT_UNREADABLE, // The drive gave an error, or is gone.
    FAULT_TOO_LARGE,
    FAULT_NO_MEMORY,
    FAULT_OTHER_LAYOUT, // It needs other boot loaders, so it must be unpacked on a computer.
    FAULT_OTHER_BOARD,
    FAULT_CARD_IMAGE, // It is the image for a new card.
    FAULT_NOT_AN_UPDATE,
};
