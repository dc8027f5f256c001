// Tells one data folder from a copy of it, on this machine or on a cloned card.
#pragma once

// Returns text that stays the same for as long as the folder stays where it is, or NULL if the
// folder is NULL or missing. The caller frees it.
char *fingerprint_of_folder(const char *folder);
