// Messages for people, one line each on standard error. Safe from any thread.
#pragma once

#include "base/common.h"

void log_line(const char *format, ...) PRINTF_LIKE(1);

// The same, followed by what errno says.
void log_errno(const char *format, ...) PRINTF_LIKE(1);
