// This is the machine under a simulated cabinet: its clock and its USB drive.
#pragma once

#include "cabinet/machine/host.h"
#include "cli/common/command.h"

// Fills in the host as --clock and --usb say. Logs a wrong value and returns false.
bool sim_host_create(const struct arguments *arguments, struct host *host);

// Moves a simulated clock on to this tick.
void sim_host_set_tick(int tick);
