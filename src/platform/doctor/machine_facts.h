// Describes the program's build and the computer that it runs on. It reads no serial number.
#pragma once

#include <jansson.h>

// The caller releases what each of these returns.
json_t *machine_facts_of_program(void);
json_t *machine_facts_of_computer(void);

// Returns the folder's name, whether it exists, and its free space, which is null if it does not.
json_t *machine_facts_of_folder(const char *folder);

// Returns the latest warnings and errors that can be read from a descriptor of /dev/kmsg. Lines
// that programs wrote there are left out, since they may quote marquee.ini.
json_t *machine_facts_read_kernel_log(int descriptor);
