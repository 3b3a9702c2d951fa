/* Templates as the distributional methods see them: each is the set of the argument pairs that it
 * has joined, on whatever day. */
#pragma once

#include "core/proposition.h"

typedef struct {
    const char *template;
    const char *head;
    GArray *arguments; /* guint64, ascending and distinct once finished */
    gboolean is_local; /* seen in the project itself, and not only in its background */
} PskRelation;

typedef struct PskRelations PskRelations;

PskRelations *psk_relations_new(void);
void psk_relations_free(PskRelations *relations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRelations, psk_relations_free)

/* A hash of the proposition's two reduced arguments, in any letter case. */
guint64 psk_proposition_hash_arguments(const PskProposition *proposition, const char *sentence);

void psk_relations_add(PskRelations *relations, const char *template, const char *head,
                       guint64 arguments, gboolean is_local);

/* Ends the adding, and lends the PskRelations with that many argument pairs, by template. */
GPtrArray *psk_relations_finish(PskRelations *relations, guint least_arguments);

/* Sorts an array of guint64 and removes repeats. */
void psk_hashes_make_set(GArray *hashes);

/* Of two such sets. */
guint psk_hashes_count_shared(const GArray *first, const GArray *second);
