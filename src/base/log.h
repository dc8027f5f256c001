// Messages for people, one line each on standard error. Safe from any thread.
#pragma once

#include "base/common.h"

void log_line(const char *format, ...) PRINTF_LIKE(1);

// Gives every later line to `listener` too, on the thread that logs it. Call it before there is a
// second thread.
void log_listen(void (*listener)(const char *line));

// The same as log_line, followed by what errno says.
void log_errno(const char *format, ...) PRINTF_LIKE(1);
