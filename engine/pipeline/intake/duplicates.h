/* Finds an item that is there already under another id, as when a feed makes a new guid at each
 * request. It is the same item if its link, time, outlet, title and text are. Without a link, the
 * ids must be the same number. The first id stays, since labels and releases may cite it. */
#pragma once

#include "pipeline/intake/batch.h"

typedef struct PskDuplicates PskDuplicates;

/* `batch`, whose store is searched, may be NULL. With `ignores_text`, the text counts only where
 * there is no title. */
PskDuplicates *psk_duplicates_new(PskArticleBatch *batch, gboolean ignores_text);
void psk_duplicates_free(PskDuplicates *duplicates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskDuplicates, psk_duplicates_free)

/* Compares the article with those that were stored or checked before. */
gboolean psk_duplicates_check(PskDuplicates *duplicates, const PskArticle *article,
                              gboolean *is_duplicate, GError **error);
