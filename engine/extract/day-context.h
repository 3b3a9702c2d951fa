/* What one day's articles show about each other. */
#pragma once

#include "extract/clean.h"
#include "extract/reader.h"

struct PskDayContext {
    /* The keys of the endings that three or more different titles have after a dash or a bar. They
     * are outlets and sections, however little they look it. */
    GHashTable *suffixes;
};
