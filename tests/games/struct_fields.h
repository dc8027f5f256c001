// Lists the fields of a struct from the running program's own debug information, so that no list
// has to be kept by hand.
#pragma once

#include <glib.h>
#include <stdbool.h>

// A field is one number. A struct or an array inside the struct gives a field for each number in
// it.
struct field {
    // This is a path such as "snakes[1].body[].x". The elements of a long array share one name.
    const char *name;
    size_t offset, size;
    bool is_real;
    size_t element; // This is the place in a long array, or 0.
};

// Returns an array of `struct field` for the struct of this size that is declared under
// src/`folder` and whose name matches the pattern, in which * stands for any text. The test fails
// if there is no such struct, or if it holds anything but numbers, such as a pointer.
GArray *struct_fields(const char *folder, const char *pattern, size_t size);
