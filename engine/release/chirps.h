/* The two files in the columns of Chirps. They keep to two-slot verbs, and are in the order of
 * Chirps's score. */
#pragma once

#include "release/output/contents.h"

/* Appends the PskResource of each table to `resources`. */
gboolean psk_release_write_chirps(const PskRelease *release, GArray *resources, GError **error);
