/* The steps that write a release's data files, in their order. Each is in the file of its name. */
#pragma once

#include "release/output/contents.h"

/* The tables, and the two in the columns of Chirps. Every event must have been read. */
gboolean psk_tables_write(PskRelease *release, const PskTask *task, GError **error);

/* What is new since the previous release, and what has gone. Fills in those pairs. */
gboolean psk_changes_write(PskRelease *release, GError **error);

/* datapackage.json: a Frictionless Data Package (version 1) with a Table Schema for every table.
 * Its "paraspike" member names the corpus, the method and the models, and marks a release. */
gboolean psk_package_write(const PskRelease *release, GError **error);
