// A 64-bit FNV-1a hash, fed one value at a time so that padding and byte order never enter it.
#pragma once

#include <stdint.h>

struct hash {
    uint64_t value;
};

struct hash hash_start(void);
void hash_int(struct hash *hash, int64_t number);
void hash_real(struct hash *hash, double number);
