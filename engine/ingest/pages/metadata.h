/* What a page tells search engines: JSON-LD, Open Graph, other <meta> tags and microdata. */
#pragma once

#include "ingest/pages/page-date.h"

typedef struct {
    PskRecord record;     /* the best title, description, link, site name and language */
    GPtrArray *titles;    /* all that it states, as plain text */
    char *body;           /* schema.org's articleBody, or NULL */
    guint n_articles;     /* that its JSON-LD describes */
    gboolean is_article;  /* by Open Graph's type */
    gboolean is_overview; /* it calls itself a list, a profile or the results of a search */
} PskMetadata;

/* Fills `metadata`, which is zeroed, and offers its dates to `dates`. */
void psk_metadata_read(PskMetadata *metadata, const xmlNode *root, const PskPageWords *words,
                       PskPageDates *dates);
void psk_metadata_clear(PskMetadata *metadata);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskMetadata, psk_metadata_clear)
