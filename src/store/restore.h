// Restores the chosen parts of a backup into the store.
#pragma once

#include "store/backup.h"

enum backup_part {
    PART_SCORES = 1 << 0,
    PART_SETTINGS = 1 << 1, // These are the settings that no other part has.
    PART_FILES = 1 << 2,    // They are not in the store. base/owner_files.h restores them.
    PART_SCREEN_AND_SOUND = 1 << 3,
    PART_CONTROLS = 1 << 4, // This has the controls, the outputs, the PIN and its shortcuts.
    PART_BOOKS = 1 << 5,    // The cabinet's name and network address go with them.
    EVERY_PART = (1 << 6) - 1,
};

enum backup_origin {
    FROM_THIS_CABINET,
    FROM_ANOTHER_CABINET, // A new or formatted card counts as another cabinet.
    FROM_UNKNOWN_CABINET, // Earlier releases gave a cabinet no id.
};

enum backup_origin restore_origin(const struct backup *backup, const struct store *store);

// Returns the parts to offer ticked. Only the cabinet's own backup has those that belong to one
// machine.
unsigned restore_usual_parts(const struct backup *backup, const struct store *store);

// Returns the part that a row of one of the settings' sections belongs to.
enum backup_part restore_part_of(const struct settings *settings, const struct section *section,
                                 int row);

// Scores join the tables, the books join as books_restore says, and settings that differ are
// changed as if in the service menu. Credits stay as they are. An incomplete store takes no books,
// since the disk may hold them already. `scratch` must be default settings, and is overwritten.
void restore_parts(const struct backup *backup, unsigned parts, struct store *store,
                   struct settings *settings, struct settings *scratch);
