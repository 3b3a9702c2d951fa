/* What a user can say about a release. */
#pragma once

#include "core/method.h"
#include "query/confidence.h"

/* What is NULL stays as in the release before. An empty text or list takes it away. */
typedef struct {
    const char *title;
    const char *const *authors; /* ends in NULL */
    const char *license;        /* an identifier such as "CC-BY-4.0", a name or an address */
} PskCredits;

typedef struct {
    PskMethod method;
    /* With neither of these two, a release has text unless the one before it had none. */
    gboolean no_text; /* leaves out every sentence, and keeps ids and links */
    gboolean with_text;
    gboolean with_restricted; /* also has the text of feeds that needed credentials */
    double min_confidence;    /* ignored where the method is not calibrated */
    const char *previous;     /* a release to list what is new and gone against, or NULL */
    PskCredits credits;
} PskExportOptions;

#define PSK_EXPORT_DEFAULTS ((PskExportOptions){.min_confidence = PSK_DEFAULT_MIN_CONFIDENCE})
