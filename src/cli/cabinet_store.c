#include "cli/cabinet_store.h"

#include "platform/system/fingerprint.h"
#include "store/identity.h"

struct store *cabinet_store_open(const char *folder) {
    struct store *store = store_open(folder, true);
    g_autofree char *fingerprint = fingerprint_of_folder(folder);
    identity_check(store, fingerprint);
    return store;
}
