#include "cabinet/access/pin_lock.h"

#include <string.h>

#include "base/log.h"
#include "config/settings_file.h"

#define KEY_TRIES "wrong_tries"
#define KEY_WAIT "wait_seconds"
#define KEY_DIGEST "file_digest"

enum {
    FIRST_WAIT_SECONDS = 5,
    // The wait has a limit, so that a stranger cannot lock the owner out.
    LONGEST_WAIT_SECONDS = 15 * 60,
    TRIES_TO_LONGEST_WAIT = 9,
    SAVE_SECONDS = 5,
};

static int read_number(const struct pin_lock *lock, const char *key, int limit) {
    const char *text = store_get(lock->store, KIND_ACCESS, key);
    int64_t number = text ? g_ascii_strtoll(text, NULL, 10) : 0;
    return (int)CLAMP(number, 0, limit);
}

static int wrong_tries(const struct pin_lock *lock) {
    return read_number(lock, KEY_TRIES, TRIES_TO_LONGEST_WAIT);
}

static int stored_wait(const struct pin_lock *lock) {
    return read_number(lock, KEY_WAIT, LONGEST_WAIT_SECONDS);
}

static void save(struct pin_lock *lock, int tries, int wait) {
    g_autofree char *tries_text = tries ? g_strdup_printf("%d", tries) : NULL;
    g_autofree char *wait_text = wait ? g_strdup_printf("%d", wait) : NULL;
    store_set(lock->store, KIND_ACCESS, KEY_TRIES, tries_text);
    store_set(lock->store, KIND_ACCESS, KEY_WAIT, wait_text);
    store_set(lock->store, KIND_ACCESS, KEY_DIGEST, tries ? lock->file_digest : NULL);
    lock->ticks = 0;
}

void pin_lock_init(struct pin_lock *lock, struct store *store, const struct settings *settings) {
    *lock = (struct pin_lock){.store = store, .settings = &settings->cabinet};
    g_autofree char *changes = settings_file_format_changes(&settings->sections, NULL);
    g_autofree char *text = g_strconcat(changes, settings->cabinet.pin, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_strlcpy(lock->file_digest, digest, sizeof(lock->file_digest));
    pin_lock_reload(lock);
}

void pin_lock_reload(struct pin_lock *lock) {
    if (g_strcmp0(store_get(lock->store, KIND_ACCESS, KEY_DIGEST), lock->file_digest) != 0) {
        save(lock, 0, 0);
    }
}

void pin_lock_step(struct pin_lock *lock) {
    int tries = wrong_tries(lock);
    if (tries == 0) {
        return;
    }
    int wait = stored_wait(lock);
    int seconds = ++lock->ticks / TICKS_PER_SECOND;
    if (wait > 0 && seconds >= MIN(wait, SAVE_SECONDS)) {
        save(lock, tries, MAX(wait - seconds, 0));
    } else if (seconds >= LONGEST_WAIT_SECONDS) {
        // Old tries are forgotten this slowly, so that waiting for it gains a guesser nothing.
        save(lock, tries - 1, 0);
    }
}

int pin_lock_digits(const struct pin_lock *lock) {
    return (int)strspn(lock->settings->pin, "0123456789");
}

int pin_lock_wait(const struct pin_lock *lock) {
    int wait = wrong_tries(lock) > 0 ? stored_wait(lock) : 0;
    return MAX(wait - lock->ticks / TICKS_PER_SECOND, 0);
}

bool pin_lock_try(struct pin_lock *lock, const char *digits) {
    if (pin_lock_wait(lock) > 0) {
        return false;
    }
    if (strcmp(digits, lock->settings->pin) == 0) {
        save(lock, 0, 0);
        return true;
    }
    int tries = MIN(wrong_tries(lock) + 1, TRIES_TO_LONGEST_WAIT);
    int wait = MIN(FIRST_WAIT_SECONDS << (tries - 1), LONGEST_WAIT_SECONDS);
    save(lock, tries, wait);
    log_line("a wrong PIN was entered; the next try is in %d s", wait);
    return false;
}
