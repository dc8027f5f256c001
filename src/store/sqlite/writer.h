// This is the store's thread. It saves each version of the contents that it is given, so that no
// frame waits for the disk. While it cannot save, it tries every few seconds to open the store
// again.
#pragma once

#include "store/sqlite/database.h"

struct writer;

// Makes the first attempt to open the store before it returns. Whatever that attempt read is
// waiting in writer_take_reload.
struct writer *writer_create(const char *folder);
void writer_destroy(struct writer *writer);

// Takes over contents that are to be saved. They replace any that are still waiting.
void writer_submit(struct writer *writer, struct contents *contents);

// Says that the disk holds something other than what the contents in memory were derived from.
struct reload {
    struct contents *base; // The changes in memory that are not yet saved were made to this.
    struct contents *disk;
    enum database_source source;
};

// Returns true if there is a reload, whose contents the caller then releases. The writer waits
// until a reload is taken, and discards what was submitted before. The caller merges, and submits
// again.
bool writer_take_reload(struct writer *writer, struct reload *reload);

// Makes an attempt now, and waits until it has ended or a reload is waiting.
void writer_flush(struct writer *writer);

enum store_status writer_status(struct writer *writer);

// Returns true if something that was submitted is not yet saved.
bool writer_has_unsaved(struct writer *writer);

// Returns the same, but false until the store has been opened for writing.
bool writer_is_saving(struct writer *writer);
