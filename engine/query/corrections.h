/* The corrections that take effect without mining again: rejected pairs, hidden entities, and
 * the merged names under which an entity is looked up. */
#pragma once

#include "event/name.h"
#include "store/store.h"

typedef struct PskCorrections PskCorrections;

/* The vocabulary must outlive them. */
PskCorrections *psk_corrections_load(PskStore *store, const PskVocabulary *vocabulary,
                                     GError **error);
void psk_corrections_free(PskCorrections *corrections);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCorrections, psk_corrections_free)

/* Whether they come from the same corrections, of any kind. */
gboolean psk_corrections_equal(const PskCorrections *first, const PskCorrections *second);

gboolean psk_corrections_reject(const PskCorrections *corrections, guint64 pair);

/* One template of each rejected pair. */
const GPtrArray *psk_corrections_get_rejected_templates(const PskCorrections *corrections);

/* Whether either name has exactly the words of a hidden entity. Hiding "York" leaves "New York".
 * Hiding one of several merged names hides them all. */
gboolean psk_corrections_hide(const PskCorrections *corrections, const char *const names[2]);
gboolean psk_corrections_hide_any(const PskCorrections *corrections);

/* Whether the text has every word of a hidden entity. */
gboolean psk_corrections_hide_text(const PskCorrections *corrections, const char *text);

/* The name, and then all that are merged with it, directly or by way of others. They are lent. */
GPtrArray *psk_corrections_list_names(const PskCorrections *corrections, const char *name);

/* The name that it was merged into, or else itself. */
const char *psk_corrections_choose_name(const PskCorrections *corrections, const char *name);

const PskAliases *psk_corrections_get_aliases(const PskCorrections *corrections);
