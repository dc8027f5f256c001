// Turns a definition's animation lines into clips.
#pragma once

#include "games/fighter/content/definition/reader.h"

// Keeps the words NAME KEY=VALUE... PICTURE... for later. They replace those of an earlier line
// with that name.
void fighter_keep_clip_line(struct definition *definition, char **words);

// Builds the clips once every file has been read, unless the definition has failed. It frees the
// kept lines in either case.
void fighter_build_clips(struct definition *definition);
