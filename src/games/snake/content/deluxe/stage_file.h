// Reads a stage from its text. docs/develop/games/snake.md describes the format.
#pragma once

#include "config/problems.h"
#include "games/snake/rules/deluxe/content.h"

// Returns false, with a problem added, if the text has a mistake.
bool snake_parse_stage(const char *file, const char *text, struct maze_stage *stage,
                       struct problems *problems);
