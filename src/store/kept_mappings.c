#include "store/kept_mappings.h"

void kept_mappings_teach(const struct store *store, struct mapper *mapper) {
    g_auto(GStrv) addresses = store_fact_keys(store, FACT_MAPPING);
    for (char **address = addresses; *address; address++) {
        mapper_teach(mapper, *address, store_fact(store, FACT_MAPPING, *address));
    }
}

void kept_mappings_forget(struct store *store, struct mapper *mapper) {
    g_auto(GStrv) addresses = store_fact_keys(store, FACT_MAPPING);
    for (char **address = addresses; *address; address++) {
        mapper_teach(mapper, *address, NULL);
    }
    store_clear_facts(store, FACT_MAPPING);
    store_clear_facts(store, FACT_OFFERED);
}
