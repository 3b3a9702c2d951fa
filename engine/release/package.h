/* datapackage.json: a Frictionless Data Package (version 1) with a Table Schema for every table.
 * Its "paraspike" member names the corpus, the method and the models, and marks a release. */
#pragma once

#include "release/output/contents.h"

gboolean psk_package_write(const PskRelease *release, GError **error);
