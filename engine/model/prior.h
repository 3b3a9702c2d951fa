/* The prior: the pruned counts of a large corpus, which a lexicon carries and a mine pools with its
 * own, so that one day of news is judged as a year is. Keys are hashes, and none is of a name. */
#pragma once

#include "model/statistics/statistics.h"

#include <math.h>

/* The ways in which ranking counts two predicates together, from coarse to fine. */
typedef enum {
    PSK_BY_SHAPE,
    PSK_BY_OBJECT,
    PSK_BY_VERB,
    PSK_BY_USAGE,
    PSK_BY_MAPPED_USAGE,
    PSK_BY_TEMPLATE,
    PSK_N_PAIRINGS,
} PskPairingView;

/* The tables are those of PskCountsKind, then the pairings of each view, and then one whose only
 * key, 0, counts the candidate pairs. */
enum {
    PSK_PRIOR_PAIRINGS = PSK_N_COUNTS,
    PSK_PRIOR_CANDIDATES = PSK_PRIOR_PAIRINGS + PSK_N_PAIRINGS,
    PSK_N_PRIOR_TABLES,
};

typedef struct {
    PskMap *days; /* counts, by PskDate */
    PskMap *tables[PSK_N_PRIOR_TABLES];
} PskPrior;

PskPrior *psk_prior_new(void);
void psk_prior_free(PskPrior *prior);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPrior, psk_prior_free)

/* Fills an empty table with the commonest of `counts`, as many as the table has room for. */
void psk_prior_keep(PskPrior *prior, guint table, const PskMap *counts);

GBytes *psk_prior_pack(const PskPrior *prior);
PskPrior *psk_prior_unpack(GBytes *bytes, GError **error);

/* One pairing of that strength, as psk_pairings_add() counts it. */
enum { PSK_PAIRING_UNIT = 1024 };
static inline PskCount psk_pairing_count(float strength)
{
    return (PskCount){1, (guint32)lroundf(strength * PSK_PAIRING_UNIT)};
}

/* Whether the table's keys are those of psk_pairing_key(). */
gboolean psk_prior_holds_pairings(guint table);

/* What a thing's pruned pairings were worth is kept as one more pairing, so that its total stays
 * right. This is that pairing's key for the first or the second thing of another. */
static inline guint64 psk_prior_get_remainder_key(guint64 pairing, guint side)
{
    return psk_pairing_key(side == 0 ? pairing >> 32 : (guint32)pairing, G_MAXUINT32);
}
