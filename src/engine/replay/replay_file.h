// Turns a replay into JSON text and back. docs/reference/replays.md describes the format.
#pragma once

#include "engine/replay/replay.h"

enum {
    REPLAY_LIMIT_KIB = 32 * 1024,
    REPLAY_TICK_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND,
};

// Returns the text of a replay that replay_finish has ended. The caller frees it.
char *replay_format(const struct replay *replay);

// Reads a replay of one of the games in the list. Returns NULL, and reports the cause in the
// screen's language, if the text is damaged or needs a newer program.
struct replay *replay_parse(const char *text, const struct game *const *games,
                            const struct problem_site *site);
