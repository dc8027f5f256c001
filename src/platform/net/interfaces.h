// Lists the machine's network interfaces, and their cables and IPv4 addresses.
#pragma once

#include "cabinet/link/network_status.h"

// Returns them as they are now, with `seconds` at 0. It sends nothing, but may wait for a driver
// that is busy. A card whose network is off has loaded no driver, and so has no interfaces.
struct network_status interfaces_list(void);
