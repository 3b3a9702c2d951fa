/* A long ranked list. Its top is a run of plain pages. The whole of it is in shards, with what
 * data/site/script/list.js needs to filter it. */
#pragma once

#include "release/site/pages.h"

typedef struct {
    PskPages *pages;
    const char *name; /* of its folder, of its page's template, and of its records */
    const char *title;
    guint n_rows;
    guint rows_per_page;
    guint most_pages;
    gboolean is_calibrated;
    /* Zeros at first. */
    guint n_added;
    GString *page;
    GString *record;
} PskPagedList;

typedef struct {
    const char *text; /* for the filter by words */
    guint percent;    /* of confidence */
    guint n_events;
    gboolean is_diverse;
} PskRowFacts;

void psk_paged_list_add(PskPagedList *list, const GString *row, PskRowFacts facts);

/* Adds the last page and the last record. */
void psk_paged_list_finish(PskPagedList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskPagedList, psk_paged_list_finish)
