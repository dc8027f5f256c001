// With `[cabinet] usb_report`, the doctor's report is saved to a USB drive after power-on, for a
// builder whose screen or controls do not work. Only someone who has the card can ask for that.
#pragma once

#include "cabinet/doctor/examination.h"

// It starts as {0}.
struct usb_report {
    enum {
        USB_REPORT_WAITING,
        USB_REPORT_SURVEYING,
        USB_REPORT_TESTING,
        USB_REPORT_SAVING,
        USB_REPORT_OVER,
    } stage;
    struct examination examination;
    struct player_input no_input; // A transfer in the background must not wake attract mode.
    int next_try;                 // This is the tick at which to look for a drive again.
};

// Call this in every tick.
void usb_report_step(struct usb_report *report, const struct notices *notices);
void usb_report_finish(struct usb_report *report);
