/* Groups a day's sources by agglomerative clustering, close to average link. */
#pragma once

#include "story/centroid.h"

/* Sets each source's parent to the first source of its group. Returns a centroid for each
 * source, which at such a first one is the whole group's. */
PskCentroid *psk_agglomerate(PskCentroidSpace *space, guint *parents);
