// An area is a rectangle of whole pixels. It includes `left` and `top`, but not `right` or
// `bottom`.
#pragma once

#include <stdbool.h>

struct area {
    int left, top, right, bottom;
};

static inline struct area area_intersect(struct area a, struct area b) {
    return (struct area){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                         a.right < b.right ? a.right : b.right,
                         a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline struct area area_moved(struct area area, int x, int y) {
    return (struct area){area.left + x, area.top + y, area.right + x, area.bottom + y};
}

static inline bool area_is_empty(struct area area) {
    return area.left >= area.right || area.top >= area.bottom;
}
