#include "model/features/parallels.h"

#include "base/buckets.h"
#include "model/features/association.h"

#include <math.h>

/* Two words that many verbs join on one day are in several stories. */
enum { MOST_RIVALS = 8 };

/* A share of the pairings that only true synonyms reach. */
static const float HIGH_SHARE = 0.1F;

typedef struct {
    guint32 verb;
    guint32 frame;
    gboolean is_ascending; /* the order of its arguments' hashes */
    const char *text;
} Use;

struct PskParallels {
    PskAssociations *verbs;
    PskAssociations *keys[2]; /* frames with their slots in line, and crossed */
    PskProfiles *partners;
};

PskParallels *psk_parallels_new(void)
{
    PskParallels *parallels = g_new0(PskParallels, 1);
    *parallels =
        (PskParallels){psk_associations_new(), {psk_associations_new(), psk_associations_new()}};
    return parallels;
}

void psk_parallels_free(PskParallels *parallels)
{
    psk_associations_free(parallels->verbs);
    psk_associations_free(parallels->keys[0]);
    psk_associations_free(parallels->keys[1]);
    g_clear_pointer(&parallels->partners, psk_profiles_free);
    g_free(parallels);
}

/* Returns FALSE where the use only repeats one of its rivals. */
static gboolean pair_with_rivals(PskParallels *parallels, PskDate date, const Use *use,
                                 const GArray *uses, const GArray *rivals)
{
    for (guint i = 0; i < rivals->len; i++)
        if (g_array_index(uses, Use, g_array_index(rivals, guint, i)).frame == use->frame)
            return FALSE;
    for (guint i = 0; i < rivals->len; i++) {
        const Use *rival = &g_array_index(uses, Use, g_array_index(rivals, guint, i));
        float strength = 1 / sqrtf((float)rivals->len);
        if (rival->text == use->text)
            continue;
        if (rival->verb != use->verb)
            psk_associations_add(parallels->verbs, rival->verb, use->verb, (guint64)date, strength);
        psk_associations_add(parallels->keys[rival->is_ascending != use->is_ascending],
                             rival->frame, use->frame, (guint64)date, strength);
    }
    return TRUE;
}

void psk_parallels_add_day(PskParallels *parallels, PskDate date, const GArray *uses)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Use));
    g_autoptr(GArray) rivals = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(PskBuckets) by_arguments = psk_buckets_new();
    for (guint i = 0; i < uses->len; i++) {
        const PskFramedUse *framed = &g_array_index(uses, PskFramedUse, i);
        guint64 first = psk_span_hash_folded(framed->proposition->args[0].head, framed->text);
        guint64 second = psk_span_hash_folded(framed->proposition->args[1].head, framed->text);
        Use use = {framed->frame.verb, framed->frame.key, first < second, framed->text};
        g_array_set_size(rivals, 0);
        psk_buckets_collect(by_arguments, first + second, MOST_RIVALS, rivals);
        if (pair_with_rivals(parallels, date, &use, kept, rivals)) {
            psk_buckets_add(by_arguments, first + second, kept->len);
            g_array_append_val(kept, use);
        }
    }
}

void psk_parallels_finish(PskParallels *parallels)
{
    parallels->partners = psk_associations_make_profiles(parallels->verbs);
}

static float measure_share(const PskAssociations *associations, guint32 first, guint32 second)
{
    return sqrtf(psk_associations_measure(associations, first, second, 1, 1).share / HIGH_SHARE);
}

PskParallel psk_parallels_measure(const PskParallels *parallels, const PskFrame *first,
                                  const PskFrame *second, gboolean reversed)
{
    float in_order = measure_share(parallels->keys[reversed], first->key, second->key);
    float crossed = measure_share(parallels->keys[!reversed], first->key, second->key);
    return (PskParallel){
        measure_share(parallels->verbs, first->verb, second->verb),
        in_order,
        MAX(0, crossed - in_order),
        first->verb == second->verb
            ? 0
            : psk_profiles_compare(parallels->partners, first->verb, second->verb),
        sqrtf(2 / psk_associations_measure(parallels->verbs, first->verb, second->verb, 0, 0)
                      .familiarity),
    };
}
