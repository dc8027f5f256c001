#include "base/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void (*listening)(const char *line);

void log_listen(void (*listener)(const char *line)) {
    listening = listener;
}

// Each line is one write, so that threads do not interleave and the kernel's log takes it whole.
__attribute__((format(printf, 2, 0))) static void write_line(const char *cause, const char *format,
                                                             va_list arguments) {
    char text[900];
    vsnprintf(text, sizeof(text), format, arguments);
    if (cause) {
        size_t length = strlen(text);
        snprintf(text + length, sizeof(text) - length, ": %s", cause);
    }
    fprintf(stderr, "marquee: %s\n", text);
    if (listening) {
        listening(text);
    }
}

void log_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(NULL, format, arguments);
    va_end(arguments);
}

void log_errno(const char *format, ...) {
    const char *cause = strerror(errno);
    va_list arguments;
    va_start(arguments, format);
    write_line(cause, format, arguments);
    va_end(arguments);
}
