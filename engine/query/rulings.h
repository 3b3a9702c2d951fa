/* The corrections that take effect without mining again: rejected pairs, hidden entities, and
 * the merged names under which an entity is looked up. */
#pragma once

#include "store/store.h"
#include "story/terms.h"

typedef struct PskRulings PskRulings;

/* The vocabulary must outlive them. */
PskRulings *psk_rulings_load(PskStore *store, const PskVocabulary *vocabulary, GError **error);
void psk_rulings_free(PskRulings *rulings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRulings, psk_rulings_free)

/* Whether they come from the same corrections, of any kind. */
gboolean psk_rulings_equal(const PskRulings *first, const PskRulings *second);

gboolean psk_rulings_reject(const PskRulings *rulings, guint64 pair);

/* Whether either name has just the words of a hidden one. Hiding "York" leaves "New York". */
gboolean psk_rulings_hide(const PskRulings *rulings, const char *const names[2]);
gboolean psk_rulings_hide_any(const PskRulings *rulings);

/* The name, and then all that are merged with it, directly or by way of others. They are lent. */
GPtrArray *psk_rulings_list_names(const PskRulings *rulings, const char *name);
