// Reads the flags of the commands that play one match, and saves its replay.
#pragma once

#include "cli/common/command.h"
#include "engine/replay/replay.h"

// Sets a game's section from --rules and each --option. Logs a wrong one and returns false.
bool arguments_game_options(const struct arguments *arguments, struct section *options);

// Reads --skill, which is best by default. Logs a wrong one and returns false.
bool arguments_skill(const struct arguments *arguments, enum skill *skill);

// Ends the replay with the match as it stands, and writes it. Logs why if it returns false.
bool command_save_replay(struct replay *replay, const struct match *match, const char *path);
