// Makes the timings of modes that a screen does not list, and measures any mode.
#pragma once

#include <xf86drmMode.h>

#include "config/values/screen_mode.h"

// Returns a PC monitor's or a television's timings for the size, at 60 Hz unless it has a rate.
drmModeModeInfo timings_for_monitor(struct screen_mode size);

// Returns timings that a 15 kHz monitor takes. The line rate is always about 15.7 kHz, so a size
// with too many lines for its rate gets a lower one.
drmModeModeInfo timings_for_15khz(struct screen_mode size);

drmModeModeInfo timings_from_modeline(const struct modeline *line);

// Returns the same signal with `times` as many pixels in a line, and so a faster pixel clock.
drmModeModeInfo timings_widen(drmModeModeInfo mode, int times);

int timings_pixels(const drmModeModeInfo *mode);

// Returns how many vertical blanks the mode has in a second.
double timings_hertz(const drmModeModeInfo *mode);

// Returns how many microseconds a vertical blank lasts.
double timings_blank_length(const drmModeModeInfo *mode);

// Returns the line rate in kHz.
double timings_line_rate(const drmModeModeInfo *mode);

// Returns the picture's width over its height, or 0 if the pixels are square.
double timings_aspect(const drmModeModeInfo *mode);

// Returns text such as "640x480i, 59.96 Hz, 15.74 kHz". The caller frees it.
char *timings_describe(const drmModeModeInfo *mode);
