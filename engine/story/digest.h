/* Articles prepared for comparison. A term weighs more the fewer of the day's articles hold it. */
#pragma once

#include "story/boilerplate.h"
#include "story/vector.h"

typedef struct {
    const PskPassage *passage;
    guint64 fingerprint;
    gboolean is_boilerplate;
    PskTermVector vector;
} PskPassageDigest;

typedef struct {
    const PskReading *reading;
    guint64 outlet;             /* its key */
    PskPassageDigest *passages; /* one for each of the reading's */
    PskTermVector vector;       /* of the passages that are not boilerplate */
} PskDigest;

/* One for each of the day's readings. `boilerplate` may be NULL. */
PskDigest *psk_digests_make(PskArena *arena, const PskVocabulary *vocabulary, const PskDay *day,
                            const PskBoilerplate *boilerplate);
