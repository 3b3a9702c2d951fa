/* What cleaning learns from one whole day's articles, whatever their order. */
#pragma once

#include "core/article.h"

typedef struct {
    /* The keys of the endings that three or more different titles have after a dash or a bar.
     * Cleaning takes them for outlets and sections. */
    GHashTable *suffixes;
} PskDayContext;

PskDayContext *psk_day_context_new(PskArticle *const *articles, guint n);
void psk_day_context_free(PskDayContext *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskDayContext, psk_day_context_free)
