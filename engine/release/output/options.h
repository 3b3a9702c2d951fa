/* What a user can say about a release. */
#pragma once

#include "core/method.h"
#include "query/confidence.h"

typedef struct {
    PskMethod method;
    /* With neither of these two, a release has text unless the one before it had none. */
    gboolean no_text; /* leaves out every sentence, and keeps ids and links */
    gboolean with_text;
    gboolean with_restricted; /* also has the text of feeds that needed credentials */
    double min_confidence;    /* ignored where the method is not calibrated */
    const char *previous;     /* a release to list what is new and gone against, or NULL */
} PskExportOptions;

#define PSK_EXPORT_DEFAULTS ((PskExportOptions){.min_confidence = PSK_DEFAULT_MIN_CONFIDENCE})
