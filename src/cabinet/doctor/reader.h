// Shows the doctor's report on the screen, a chapter at a time. Left and right choose the chapter,
// and up and down turn its pages.
#pragma once

#include "cabinet/doctor/report_lines.h"
#include "gfx/canvas.h"
#include "input/nav.h"

// It starts as {0}, apart from `lines`.
struct report_reader {
    GArray *lines; // These come from report_lines_make.
    int chapter;   // The index of the chapter's own line.
    int page;
};

// A tap goes on to the next page. Returns true if the reader has moved.
bool report_reader_step(struct report_reader *reader, const struct nav *nav, double canvas_width);

const char *report_reader_title(const struct report_reader *reader);
void report_reader_draw(const struct report_reader *reader, const struct canvas *canvas);
