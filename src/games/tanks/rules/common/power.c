#include "games/tanks/rules/common/power.h"

const char *const tanks_power_marks[POWER_KINDS] = {"T+", "T-", "H+", "V+", "S+", "S-"};
