// Lists the medals of the deluxe game.
#pragma once

#include "engine/medal.h"

extern const struct medal snake_medals[];
