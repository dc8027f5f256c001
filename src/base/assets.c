#include "base/assets.h"

#include <string.h>

const struct asset *assets_find(const char *name) {
    for (const struct asset *asset = assets_table; asset->name; asset++) {
        if (strcmp(asset->name, name) == 0) {
            return asset;
        }
    }
    return NULL;
}

const struct asset *assets_next(const char *prefix, const struct asset *after) {
    for (const struct asset *asset = after ? after + 1 : assets_table; asset->name; asset++) {
        if (strncmp(asset->name, prefix, strlen(prefix)) == 0) {
            return asset;
        }
    }
    return NULL;
}
