/* Spares a large project the check of every page before each job.
 *
 * A store that has checked the file, or found it sealed, seals it on closing: an extended attribute
 * records its size and its time of change. Any other program that writes to the file breaks the
 * seal, and so do a plain copy and a store that meets damage. Where the file system has no extended
 * attributes, no file is sealed. */
#pragma once

#include <glib.h>

void psk_file_seal(int descriptor);
void psk_file_unseal(int descriptor);

/* A file so small that it is checked in a moment never counts as sealed. */
gboolean psk_file_is_sealed(int descriptor);
