#include "story/digest.h"

#include "base/map.h"
#include "ingest/outlet.h"

#include <math.h>

/* Added to a day's count of articles, so that on a thin day the words of its main story still
 * weigh. */
enum { IMAGINED_ARTICLES = 200 };

typedef struct {
    guint32 n_articles;
    float weight;
} TermUse;

static PskTermVector make_vector(PskArena *arena, GArray *terms)
{
    psk_terms_make_set(terms);
    return (PskTermVector){
        .terms = psk_arena_copy(arena, terms->data, terms->len * sizeof(PskTerm)),
        .weights = psk_arena_array(arena, float, terms->len),
        .n_terms = terms->len,
    };
}

static void weigh(PskTermVector *vector, const PskMap *uses)
{
    for (guint i = 0; i < vector->n_terms; i++) {
        const TermUse *use = psk_map_find(uses, vector->terms[i]);
        vector->weights[i] = use ? use->weight : 0;
    }
    psk_vector_normalize(vector);
}

static void weigh_all(PskDigest *digests, guint n_digests)
{
    g_autoptr(PskMap) uses = psk_map_new(sizeof(TermUse));
    for (guint d = 0; d < n_digests; d++)
        for (guint i = 0; i < digests[d].vector.n_terms; i++)
            ((TermUse *)psk_map_get(uses, digests[d].vector.terms[i]))->n_articles++;
    gsize cursor = 0;
    guint64 term;
    for (TermUse *use; (use = psk_map_next(uses, &cursor, &term));)
        use->weight = (float)log((n_digests + IMAGINED_ARTICLES) / (use->n_articles + 1.0));

    for (guint d = 0; d < n_digests; d++) {
        weigh(&digests[d].vector, uses);
        for (guint p = 0; p < digests[d].reading->n_passages; p++)
            weigh(&digests[d].passages[p].vector, uses);
    }
}

PskDigest *psk_digests_make(PskArena *arena, const PskVocabulary *vocabulary, const PskDay *day,
                            const PskBoilerplate *boilerplate)
{
    PskDigest *digests = psk_arena_array(arena, PskDigest, day->n_readings);
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    g_autoptr(GArray) all_terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    for (guint r = 0; r < day->n_readings; r++) {
        const PskReading *reading = &day->readings[r];
        PskDigest *digest = &digests[r];
        digest->reading = reading;
        digest->outlet = psk_outlet_key(reading->outlet);
        digest->passages = psk_arena_array(arena, PskPassageDigest, reading->n_passages);
        g_array_set_size(all_terms, 0);
        for (guint p = 0; p < reading->n_passages; p++) {
            PskPassageDigest *part = &digest->passages[p];
            part->passage = &reading->passages[p];
            part->fingerprint = psk_passage_get_fingerprint(part->passage);
            part->is_boilerplate =
                boilerplate && psk_boilerplate_has(boilerplate, part->fingerprint);
            g_array_set_size(terms, 0);
            psk_terms_collect(vocabulary, part->passage->text, -1, terms);
            part->vector = make_vector(arena, terms);
            if (!part->is_boilerplate)
                g_array_append_vals(all_terms, terms->data, terms->len);
        }
        digest->vector = make_vector(arena, all_terms);
    }
    weigh_all(digests, day->n_readings);
    return digests;
}
