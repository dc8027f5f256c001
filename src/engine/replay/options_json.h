// Writes a game's options as a JSON object of texts and reads them back, for replays and the link.
#pragma once

#include "engine/game.h"

// The caller releases the object.
json_t *options_to_json(const struct game_options *options);

// Sets the options that the object names. Returns false if one is unknown or has a wrong value.
bool options_from_json(struct game_options *options, json_t *object);
