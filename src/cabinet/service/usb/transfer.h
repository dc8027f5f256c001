// A transfer does some work on the USB drive in a thread, and then shows how it went. The pages
// that use the drive are built on it.
#pragma once

#include <stdatomic.h>

#include "cabinet/configuration.h"
#include "cabinet/machine/host.h"
#include "cabinet/page.h"

enum outcome {
    OUTCOME_WORKING,
    OUTCOME_NO_DRIVE,
    OUTCOME_FAILED,
    OUTCOME_PARTLY_DONE,
    OUTCOME_DONE,
    OUTCOME_NO_STORE, // The store could not be read, so the work was never started.
};

// It runs on the thread, with the drive mounted at `drive`.
typedef enum outcome transfer_work(void *data, const char *drive);

struct transfer {
    const struct host *host;
    struct player_input *input;
    enum outcome outcome; // This changes only when the thread has been joined.
    const char *row;      // The outcome as of the last tick, for the state line.

    transfer_work *work;
    void *data; // Whatever the work uses belongs to the thread while the outcome is WORKING.
    bool writes;
    GThread *thread;
    _Atomic enum outcome result;
};

// The end of each piece of work starts the idle time of `input` again.
void transfer_init(struct transfer *transfer, const struct host *host, struct player_input *input);

// Work that `writes` to the drive fails if the drive cannot be unmounted cleanly.
void transfer_start(struct transfer *transfer, transfer_work *work, void *data, bool writes);

// Waits for the thread, if there is one.
void transfer_finish(struct transfer *transfer);

// Plays a tick. Returns true if the work is over and the owner has seen its outcome.
bool transfer_step(struct transfer *transfer);

// Draws the whole page. `text` is for the outcomes from FAILED to DONE, and is translated already.
void transfer_draw(const struct transfer *transfer, const struct page_context *context,
                   const struct canvas *canvas, const char *text);

struct page_status transfer_status(const struct transfer *transfer);

// Returns the folder of marquee.ini, or NULL if there is none. The caller frees it.
char *transfer_owner_folder(const struct configuration *configuration);
