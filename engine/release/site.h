/* The pages of a release. They are written after its tables. */
#pragma once

#include "release/contents.h"

gboolean psk_site_write(const PskRelease *release, const PskTask *task, GError **error);
