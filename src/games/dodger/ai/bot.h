// This is dodger's computer player. It has an eight-way joystick and a person's limits: it acts
// only after its reaction time, takes every dot to fly straight, misjudges where dots are, and
// overlooks some.
#pragma once

#include "engine/rules.h"

extern const struct game_bot dodger_bot;
