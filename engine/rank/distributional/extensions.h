/* Templates as the distributional methods see them: each is its extension, the set of the argument
 * pairs that it has joined, on whatever day. */
#pragma once

#include "core/reading.h"

typedef struct {
    const PskPredicate *predicate;
    GArray *arguments; /* guint64, ascending and distinct once finished */
    gboolean is_local; /* seen in the project itself, and not only in its background */
} PskExtension;

typedef struct PskExtensions PskExtensions;

PskExtensions *psk_extensions_new(void);
void psk_extensions_free(PskExtensions *extensions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskExtensions, psk_extensions_free)

/* A hash of the proposition's two reduced arguments, in any letter case. */
guint64 psk_proposition_hash_arguments(const PskProposition *proposition);

void psk_extensions_add(PskExtensions *extensions, const PskProposition *proposition,
                        gboolean is_local);

/* Ends the adding, and lends the PskExtensions with that many argument pairs, by template. */
GPtrArray *psk_extensions_finish(PskExtensions *extensions, guint least_arguments);

/* Sorts an array of guint64 and removes repeats. */
void psk_hashes_make_set(GArray *hashes);

/* Of two such sets. */
guint psk_hashes_count_shared(const GArray *first, const GArray *second);
