// Has the rule set's bot play at one end of a link, where it sees the predicted match as a person
// would. Its memory is outside the match, so a rollback does not make it forget.
#pragma once

#include "link/rollback.h"

// Returns the bot's controls for the next tick. The bot starts as {0}, apart from its skill, and
// its owner frees its `memory`.
struct controls link_bot_play(struct bot *bot, const struct rollback *rollback);
