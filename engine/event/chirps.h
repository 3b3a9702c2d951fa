/* Chirps (Shwartz, Stanovsky and Dagan, 2017): two propositions of one day are an instance of a
 * paraphrase if both their arguments align, in either order, and at least one does so strictly.
 *
 *   strict  the same words, one edit apart, or an abbreviation
 *   loose   the words of one are among the other's, the same head, or heads that are synonyms
 *
 * Unless it runs as published, aliases and equal amounts align strictly too, and two names that
 * event/entity.h tells apart never align. */
#pragma once

#include "event/group.h"
#include "text/wordnet.h"

/* One thread uses it at a time. */
typedef struct PskAligner PskAligner;

/* Keeps the pointers. */
PskAligner *psk_aligner_new(const PskEntityReader *entities, const PskWordNet *wordnet,
                            gboolean as_published);
void psk_aligner_free(PskAligner *aligner);

/* Returns PskGroups with two phrases or more. Alignment is not transitive, so a group is the claims
 * of one pair of arguments and, as guests, those of the later pairs that align with it. */
GPtrArray *psk_aligner_align(PskAligner *aligner, const PskClaims *claims);

/* Section 3.4: count x (1 + days on which it was seen / days since collection began). */
static inline double psk_chirps_score(guint64 count, guint n_days, guint n_days_collected)
{
    return (double)count * (1 + (double)n_days / n_days_collected);
}
