// Makes up other cabinets for a test's cabinet to find.
#pragma once

#include "link/transport.h"

// Returns a transport that hears two cabinets of the default group, whenever it announces itself.
// "1" at 10.0.0.1 is free, and "2" at 10.0.0.2 has another version.
struct link_transport *fake_neighbours_transport(void);
