#include "store/saved_mappings.h"

void saved_mappings_apply(const struct store *store, struct mapper *mapper) {
    // The wizard is offered for a joystick when it is first played.
    g_auto(GStrv) played = store_keys(store, KIND_WIZARD_OFFERED);
    for (char **address = played; *address; address++) {
        mapper_set_played_before(mapper, *address);
    }
    g_auto(GStrv) addresses = store_keys(store, KIND_MAPPING);
    for (char **address = addresses; *address; address++) {
        mapper_set_learned_preset(mapper, *address, store_get(store, KIND_MAPPING, *address));
    }
}

void saved_mappings_clear(struct store *store, struct mapper *mapper) {
    g_auto(GStrv) addresses = store_keys(store, KIND_MAPPING);
    for (char **address = addresses; *address; address++) {
        mapper_set_learned_preset(mapper, *address, NULL);
    }
    store_clear(store, KIND_MAPPING);
    store_clear(store, KIND_WIZARD_OFFERED);
}
