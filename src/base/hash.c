#include "base/hash.h"

#include <string.h>

struct hash hash_start(void) {
    return (struct hash){0xcbf29ce484222325U};
}

void hash_int(struct hash *hash, int64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash->value = (hash->value ^ (((uint64_t)number >> shift) & 0xff)) * 0x100000001b3U;
    }
}

void hash_real(struct hash *hash, double number) {
    int64_t bits;
    memcpy(&bits, &number, sizeof(bits));
    hash_int(hash, bits);
}
