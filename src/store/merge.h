// Makes a three-way merge of what the cabinet did while it could not save with what the disk turns
// out to hold.
#pragma once

#include "store/contents.h"

// Returns `disk` with the changes that lead from `base` to `memory`. Counts and books add up, new
// scores and log lines join those on the disk, and a value that was set wins. Only what was seen in
// `base` can be removed. Scores keep the ids that they have in `memory`, and the others have the id
// 0.
struct contents *merge_contents(const struct contents *base, const struct contents *memory,
                                const struct contents *disk);
