#include "model/statistics/cooccurrence.h"

#include "base/buckets.h"
#include "event/match.h"
#include "model/statistics/association.h"

#include <math.h>

/* Two words that many verbs join on one day are in several stories. */
enum { MOST_RIVALS = 8 };

/* A share of the pairings that only true synonyms reach. */
static const float HIGH_SHARE = 0.1F;

typedef struct {
    guint32 verb;
    guint32 predicate;
    gboolean is_ascending; /* the order of its arguments' hashes */
    const char *text;
} Use;

struct PskCooccurrence {
    PskAssociations *verbs;
    PskAssociations *keys[2]; /* predicates with their slots in line, and crossed */
    PskContextVectors *partners;
};

PskCooccurrence *psk_cooccurrence_new(void)
{
    PskCooccurrence *parallels = g_new0(PskCooccurrence, 1);
    *parallels =
        (PskCooccurrence){psk_associations_new(), {psk_associations_new(), psk_associations_new()}};
    return parallels;
}

void psk_cooccurrence_free(PskCooccurrence *parallels)
{
    psk_associations_free(parallels->verbs);
    psk_associations_free(parallels->keys[0]);
    psk_associations_free(parallels->keys[1]);
    g_clear_pointer(&parallels->partners, psk_context_vectors_free);
    g_free(parallels);
}

/* Returns FALSE where the use only repeats one of its rivals. */
static gboolean pair_with_rivals(PskCooccurrence *parallels, PskDate date, const Use *use,
                                 const GArray *uses, const GArray *rivals)
{
    for (guint i = 0; i < rivals->len; i++)
        if (g_array_index(uses, Use, g_array_index(rivals, guint, i)).predicate == use->predicate)
            return FALSE;
    for (guint i = 0; i < rivals->len; i++) {
        const Use *rival = &g_array_index(uses, Use, g_array_index(rivals, guint, i));
        float strength = 1 / sqrtf((float)rivals->len);
        if (rival->text == use->text)
            continue;
        if (rival->verb != use->verb)
            psk_associations_add(parallels->verbs, rival->verb, use->verb, (guint64)date, strength);
        psk_associations_add(parallels->keys[rival->is_ascending != use->is_ascending],
                             rival->predicate, use->predicate, (guint64)date, strength);
    }
    return TRUE;
}

void psk_cooccurrence_add_day(PskCooccurrence *parallels, PskDate date, const GPtrArray *uses)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Use));
    g_autoptr(GArray) rivals = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(PskBuckets) by_arguments = psk_buckets_new();
    for (guint i = 0; i < uses->len; i++) {
        const PskProposition *proposition = uses->pdata[i];
        guint64 first = psk_argument_hash_head(proposition, 0),
                second = psk_argument_hash_head(proposition, 1);
        Use use = {proposition->predicate->verb_key, proposition->predicate->usage_key,
                   first < second, proposition->sentence->text};
        g_array_set_size(rivals, 0);
        psk_buckets_collect(by_arguments, first + second, MOST_RIVALS, rivals);
        if (pair_with_rivals(parallels, date, &use, kept, rivals)) {
            psk_buckets_add(by_arguments, first + second, kept->len);
            g_array_append_val(kept, use);
        }
    }
}

void psk_cooccurrence_finish(PskCooccurrence *parallels)
{
    parallels->partners = psk_associations_make_vectors(parallels->verbs);
}

static float measure_share(const PskAssociations *associations, guint32 first, guint32 second)
{
    return sqrtf(psk_associations_measure(associations, first, second, 1, 1).share / HIGH_SHARE);
}

PskCooccurrenceScores psk_cooccurrence_measure(const PskCooccurrence *parallels,
                                               const PskPredicate *first,
                                               const PskPredicate *second, gboolean reversed)
{
    float in_order = measure_share(parallels->keys[reversed], first->usage_key, second->usage_key);
    float crossed = measure_share(parallels->keys[!reversed], first->usage_key, second->usage_key);
    return (PskCooccurrenceScores){
        measure_share(parallels->verbs, first->verb_key, second->verb_key),
        in_order,
        MAX(0, crossed - in_order),
        first->verb_key == second->verb_key
            ? 0
            : psk_context_vectors_compare(parallels->partners, first->verb_key, second->verb_key),
        sqrtf(2 /
              psk_associations_measure(parallels->verbs, first->verb_key, second->verb_key, 0, 0)
                  .familiarity),
    };
}
