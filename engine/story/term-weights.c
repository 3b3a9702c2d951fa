#include "story/term-weights.h"

#include "base/map.h"
#include "ingest/outlet.h"

#include <math.h>

/* Added to a day's count of articles, so that on a thin day the words of its main source still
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

static void weigh_all(PskReading *readings, guint n_readings)
{
    g_autoptr(PskMap) uses = psk_map_new(sizeof(TermUse));
    for (guint d = 0; d < n_readings; d++)
        for (guint i = 0; i < readings[d].vector.n_terms; i++)
            ((TermUse *)psk_map_get(uses, readings[d].vector.terms[i]))->n_articles++;
    gsize cursor = 0;
    guint64 term;
    for (TermUse *use; (use = psk_map_next(uses, &cursor, &term));)
        use->weight = (float)log((n_readings + IMAGINED_ARTICLES) / (use->n_articles + 1.0));

    for (guint d = 0; d < n_readings; d++) {
        weigh(&readings[d].vector, uses);
        for (guint p = 0; p < readings[d].n_passages; p++)
            weigh(&readings[d].passages[p].vector, uses);
    }
}

void psk_readings_weigh_terms(PskReading *readings, guint n_readings,
                              const PskVocabulary *vocabulary, const PskMap *boilerplate,
                              PskArena *arena)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    g_autoptr(GArray) all_terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    for (PskReading *reading = readings; reading < readings + n_readings; reading++) {
        reading->outlet_key = psk_outlet_key(reading->outlet);
        g_array_set_size(all_terms, 0);
        for (guint p = 0; p < reading->n_passages; p++) {
            PskPassage *passage = &reading->passages[p];
            passage->fingerprint = psk_passage_get_fingerprint(passage);
            passage->is_boilerplate =
                boilerplate && psk_boilerplate_has(boilerplate, passage->fingerprint);
            g_array_set_size(terms, 0);
            psk_terms_collect(vocabulary, passage->text, -1, terms);
            passage->vector = make_vector(arena, terms);
            if (!passage->is_boilerplate)
                g_array_append_vals(all_terms, terms->data, terms->len);
        }
        reading->vector = make_vector(arena, all_terms);
    }
    weigh_all(readings, n_readings);
}
