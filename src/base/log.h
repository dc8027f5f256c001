// Writes messages for people to standard error, one line each. Any thread may log.
#pragma once

#include "base/common.h"

void log_line(const char *format, ...) PRINTF_LIKE(1);

// Gives every later line to `listener` too, on the thread that logs it. Call it before there is a
// second thread.
void log_listen(void (*listener)(const char *line));

// Logs as log_line does, and adds what errno says.
void log_errno(const char *format, ...) PRINTF_LIKE(1);
