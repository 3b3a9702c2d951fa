#include "story/sources.h"

#include "base/map.h"
#include "story/copies.h"

#include <math.h>

/* Against 1 for a word of the title. */
#define LEAD_WEIGHT 0.5F
#define REPEAT_WEIGHT 0.1F /* for each further sentence that holds it */
#define NAME_WEIGHT 1.2F   /* a factor, which falls as the name gets longer */

/* What a term that is not bursting adds to a product of two vectors, against one that is. */
#define STEADY_WEIGHT 0.45F

/* How far today's count, and not the usual one, says how rare a term is. More in the first days. */
#define FIRST_DAYS 3
#define TODAY_SHARE 0.1F

/* A usual count that rests on so many sightings is half believed: they may be one story's. */
#define DOUBTED_SIGHTINGS 10

/* On a day with fewer sources, a frequent term may be one story's, so its count is discounted. */
#define FULL_DAY 2000

enum {
    MOST_SENTENCES = 4,
    IMAGINED_SOURCES = 200,  /* added to a day's, so that a thin day's main story keeps its words */
    BOILERPLATE_SOURCES = 3, /* a lead sentence of so many sources of a day is left out */
};

typedef struct {
    guint32 n_sources, n_names; /* that hold it; that hold it in a name */
    guint32 last_source;        /* 1 + the latest of them */
    guint32 place;              /* among that source's terms, and in the end among the day's */
} TermUse;

static void choose_copies(PskArena *arena, const PskReading *readings, guint n, PskDaySources *day)
{
    g_autofree const PskReading **list = g_new(const PskReading *, n);
    for (guint i = 0; i < n; i++)
        list[i] = &readings[i];
    day->source_of = psk_arena_array(arena, guint, n);
    day->n_sources = psk_copies_group(list, n, FALSE, day->source_of);
    day->sources = psk_arena_array(arena, PskSourceVector, day->n_sources);
    for (guint i = 0, n_seen = 0; i < n; i++) {
        PskSourceVector *source = &day->sources[day->source_of[i]];
        gboolean is_first = day->source_of[i] == n_seen;
        n_seen += is_first;
        if (is_first || readings[source->article].n_passages < MIN(readings[i].n_passages, 2))
            *source = (PskSourceVector){.article = i, .outlet = readings[i].outlet_key};
    }
}

static PskMap *count_leads(const PskReading *readings, const PskDaySources *day)
{
    PskMap *counts = psk_map_new(sizeof(guint));
    for (guint t = 0; t < day->n_sources; t++) {
        const PskReading *reading = &readings[day->sources[t].article];
        for (guint p = 1; p < MIN(reading->n_passages, MOST_SENTENCES); p++)
            ++*(guint *)psk_map_get(counts, reading->passages[p].fingerprint);
    }
    return counts;
}

/* Appends the terms of source `number`, still as hashes, weighted by where they stand. */
static void read_terms(const PskReading *reading, guint number, const PskMap *leads, PskMap *uses,
                       GArray *terms)
{
    for (guint p = 0; p < MIN(reading->n_passages, MOST_SENTENCES); p++) {
        const PskPassage *passage = &reading->passages[p];
        if (p > 0 && *(guint *)psk_map_find(leads, passage->fingerprint) >= BOILERPLATE_SOURCES)
            continue;
        for (guint i = 0; i < passage->vector.n_terms; i++) {
            PskWeightedTerm term = {passage->vector.terms[i], p == 0 ? 1 : LEAD_WEIGHT};
            TermUse *use = psk_map_get(uses, term.term);
            if (use->last_source == number) {
                g_array_index(terms, PskWeightedTerm, use->place).weight += REPEAT_WEIGHT;
            } else {
                *use = (TermUse){use->n_sources + 1, use->n_names, number, terms->len};
                g_array_append_val(terms, term);
            }
        }
    }
}

static void weigh_names(const PskVocabulary *vocabulary, const PskReading *reading, guint number,
                        const PskMap *uses, PskSourceVector *source, GArray *words)
{
    g_autofree guint *lengths = g_new0(guint, source->n_terms); /* of a term's longest name */
    for (guint p = 0; p < MIN(reading->n_passages, MOST_SENTENCES); p++) {
        const PskPassage *passage = &reading->passages[p];
        for (const PskSpan *at = passage->names; at < passage->names + passage->n_names; at++) {
            g_array_set_size(words, 0);
            psk_terms_collect(vocabulary, passage->text + at->start, at->end - at->start, words);
            for (guint i = 0; i < words->len; i++) {
                TermUse *use = psk_map_find(uses, g_array_index(words, PskTerm, i));
                if (use && use->last_source == number) {
                    use->n_names += lengths[use->place] == 0;
                    lengths[use->place] = MAX(lengths[use->place], words->len);
                }
            }
        }
    }
    for (guint i = 0; i < source->n_terms; i++)
        if (lengths[i] > 0)
            source->terms[i].weight *= NAME_WEIGHT / sqrtf(sqrtf((float)lengths[i]));
}

/* Numbers the terms, and returns each one's count of sources. */
static guint *list_terms(PskArena *arena, PskMap *uses, PskDaySources *day)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    gsize cursor = 0;
    for (guint64 key; psk_map_next(uses, &cursor, &key);)
        g_array_append_vals(terms, &(PskTerm){(PskTerm)key}, 1);
    psk_terms_make_set(terms);
    day->n_terms = terms->len;
    day->terms = psk_arena_copy(arena, terms->data, terms->len * sizeof(PskTerm));
    day->is_name = psk_arena_array(arena, guint8, day->n_terms);
    day->excess = psk_arena_array(arena, float, day->n_terms);
    guint *counts = g_new(guint, day->n_terms);
    for (guint i = 0; i < day->n_terms; i++) {
        TermUse *use = psk_map_find(uses, day->terms[i]);
        use->place = i;
        counts[i] = use->n_sources;
        day->is_name[i] = 2 * use->n_names > use->n_sources;
    }
    return counts;
}

static void weigh_terms(PskDaySources *day, const PskMap *uses, const guint *counts,
                        PskTermRates *rates)
{
    g_autofree float *usual = g_new(float, day->n_terms);
    g_autofree float *idf = g_new(float, day->n_terms);
    g_autofree float *shrink = g_new(float, day->n_terms);
    float n_days = (float)psk_term_rates_get_n_days(rates);
    float share = MAX(TODAY_SHARE, FIRST_DAYS / (FIRST_DAYS + n_days));
    psk_term_rates_add_day(rates, day->terms, counts, day->n_terms, day->n_sources, usual);
    float fullness = MIN(1, (float)day->n_sources / FULL_DAY);
    float most_idf = logf((float)day->n_sources + IMAGINED_SOURCES);
    for (guint i = 0; i < day->n_terms; i++) {
        float count = (float)counts[i];
        idf[i] = most_idf - share * logf(fullness * count + 1) - (1 - share) * logf(usual[i] + 1);
        idf[i] = MAX(idf[i], 0.1F);
        /* The share of the count that lies well above the usual one. */
        float burst = MAX(0, 1 - (usual[i] + sqrtf(usual[i]) + 0.3F) / count);
        shrink[i] = sqrtf(STEADY_WEIGHT + (1 - STEADY_WEIGHT) * burst);
        float trust = n_days * usual[i] / (n_days * usual[i] + DOUBTED_SIGHTINGS);
        day->excess[i] = MAX(0, 1 - 2 * trust * usual[i] / count);
    }
    for (PskSourceVector *source = day->sources; source < day->sources + day->n_sources; source++) {
        float square =
            most_idf * most_idf; /* an imagined word, so that "Fortnite" is like little */
        for (PskWeightedTerm *term = source->terms; term < source->terms + source->n_terms;
             term++) {
            term->term = ((TermUse *)psk_map_find(uses, term->term))->place;
            term->weight *= idf[term->term];
            square += term->weight * term->weight;
        }
        for (PskWeightedTerm *term = source->terms; term < source->terms + source->n_terms; term++)
            term->weight *= shrink[term->term] / sqrtf(square);
    }
}

PskDaySources psk_day_sources_make(PskArena *arena, const PskVocabulary *vocabulary,
                                   const PskDay *parsed, PskTermRates *rates)
{
    const PskReading *readings = parsed->readings;
    PskDaySources day = {0};
    choose_copies(arena, readings, parsed->n_readings, &day);
    g_autoptr(PskMap) leads = count_leads(readings, &day);
    g_autoptr(PskMap) uses = psk_map_new(sizeof(TermUse));
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskWeightedTerm));
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    for (guint t = 0; t < day.n_sources; t++) {
        PskSourceVector *source = &day.sources[t];
        const PskReading *reading = &readings[source->article];
        g_array_set_size(terms, 0);
        read_terms(reading, t + 1, leads, uses, terms);
        source->terms = psk_arena_copy(arena, terms->data, terms->len * sizeof(PskWeightedTerm));
        source->n_terms = terms->len;
        source->n_title_terms = terms->len ? reading->passages[0].vector.n_terms : 0;
        weigh_names(vocabulary, reading, t + 1, uses, source, words);
    }
    g_autofree guint *counts = list_terms(arena, uses, &day);
    weigh_terms(&day, uses, counts, rates);
    return day;
}
