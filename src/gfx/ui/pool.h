// Defines a fixed-size pool of short-lived things, such as particles, sparks and marks on the
// ground.
//
// An item is any struct with the fields `int age, life`, both in ticks. It is alive while its age
// is from 0 up to its life, so a negative age delays its appearance. A pool of zero bytes is empty.
// The macros evaluate `pool` more than once.
#pragma once

#include <limits.h>

#include "base/common.h"

enum {
    POOL_FOREVER = INT_MAX // An item with this life stays until its slot is needed.
};

// Declares a pool, as in `POOL(struct spark, 8) sparks;`. `next` is the slot that is filled next.
#define POOL(item_type, capacity)                                                                  \
    struct {                                                                                       \
        item_type items[capacity];                                                                 \
        int next;                                                                                  \
    }

// Adds an item. Slots are filled in rotation, so in a full pool it replaces the oldest.
#define POOL_ADD(pool, ...)                                                                        \
    do {                                                                                           \
        (pool).items[(pool).next] = (__VA_ARGS__);                                                 \
        (pool).next = ((pool).next + 1) % COUNT_OF((pool).items);                                  \
    } while (0)

// Makes every item that has not expired one tick older.
#define POOL_STEP(pool)                                                                            \
    do {                                                                                           \
        for (int pool_slot = 0; pool_slot < COUNT_OF((pool).items); pool_slot++) {                 \
            (pool).items[pool_slot].age +=                                                         \
                (pool).items[pool_slot].age < (pool).items[pool_slot].life;                        \
        }                                                                                          \
    } while (0)

// Runs the block that follows with `item` pointing to each living item, in the order of the slots.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-braces-around-statements)
#define POOL_FOR_EACH(item, pool)                                                                  \
    for (__typeof__(&(pool).items[0]) item = (pool).items;                                         \
         item < (pool).items + COUNT_OF((pool).items); item++)                                     \
        if (item->age >= 0 && item->age < item->life)
// NOLINTEND(bugprone-macro-parentheses, readability-braces-around-statements)
