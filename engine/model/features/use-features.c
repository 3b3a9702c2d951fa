#include "model/features/phrase-features.h"

#include <math.h>

static gboolean uses_head(const PskPassage *passage, const char *head)
{
    for (guint i = 0; i < passage->n_propositions; i++)
        if (g_str_equal(passage->propositions[i].head, head))
            return TRUE;
    return FALSE;
}

static void compare_mentions(const PskClaim *first, const PskClaim *second, float share,
                             float *features)
{
    const PskProposition *a = first->proposition;
    const PskProposition *b = second->proposition;
    gboolean clash =
        a->tense != b->tense && a->tense != PSK_TENSE_PRESENT && b->tense != PSK_TENSE_PRESENT;
    gboolean together =
        first->sentence->passage == second->sentence->passage ||
        (!g_str_equal(a->head, b->head) && (uses_head(first->sentence->passage, b->head) ||
                                            uses_head(second->sentence->passage, a->head)));
    features[PSK_PAIRWISE_SAME_TENSE] += a->tense == b->tense ? share : 0;
    features[PSK_PAIRWISE_TENSE_CLASH] += clash ? share : 0;
    features[PSK_PAIRWISE_SAME_SENTENCE] += together ? share : 0;
    features[PSK_PAIRWISE_ASSERTION_DIFFERS] +=
        (a->flags ^ b->flags) & PSK_PROPOSITION_ASSERTED ? share : 0;
    features[PSK_PAIRWISE_ARTICLE_SIMILARITY] +=
        share * psk_vector_cosine(&first->article->vector, &second->article->vector);
}

static void collect_span(const PskVocabulary *vocabulary, const PskClaim *claim, PskSpan span,
                         GArray *terms)
{
    psk_terms_collect(vocabulary, claim->sentence->passage->text + span.start,
                      psk_span_length(span), terms);
}

static float compare_contexts(const PskVocabulary *vocabulary, const PskClaim *const claims[2],
                              GArray *terms)
{
    g_array_set_size(terms, 0);
    for (int i = 0; i < 2; i++) {
        collect_span(vocabulary, claims[i], claims[i]->proposition->predicate, terms);
        for (int slot = 0; slot < 2; slot++)
            collect_span(vocabulary, claims[i], claims[i]->proposition->args[slot].core, terms);
    }
    psk_terms_make_set(terms);
    return psk_vector_cosine_without(&claims[0]->sentence->vector, &claims[1]->sentence->vector,
                                     terms);
}

/* The share of `terms` that the vector has; 1 where there are none. */
static float measure_presence(const GArray *terms, const PskTermVector *vector)
{
    guint n_found = 0;
    for (guint i = 0; i < terms->len; i++)
        n_found += psk_vector_get_weight(vector, g_array_index(terms, PskTerm, i)) > 0;
    return terms->len ? (float)n_found / (float)terms->len : 1;
}

/* Reduction can make "the death of Okonta" and "the death of a star" one argument. */
static float compare_arguments(const PskVocabulary *vocabulary, const PskMember *const members[2],
                               GArray *terms)
{
    float least = 1;
    for (int slot = 0; slot < 2; slot++) {
        float sum = 0;
        for (int i = 0; i < 2; i++) {
            const PskClaim *claim = members[i]->claim;
            g_array_set_size(terms, 0);
            collect_span(vocabulary, claim,
                         claim->proposition->args[slot ^ members[i]->reversed].whole, terms);
            sum += measure_presence(terms, &members[!i]->claim->sentence->vector);
        }
        least = MIN(least, sum / 2);
    }
    return least;
}

static float find_unmatched_words(const PskVocabulary *vocabulary, const PskFrame *frame,
                                  const PskClaim *other, GArray *terms)
{
    g_array_set_size(terms, 0);
    for (guint i = 0; i < frame->n_objects; i++)
        psk_terms_collect(vocabulary, frame->objects[i].text, -1, terms);
    return 1 - measure_presence(terms, &other->sentence->vector);
}

static void compare_example(const PskVocabulary *vocabulary, const PskCandidate *candidate,
                            const PskPhraseProfile *profiles, const PskLink *link, float *features)
{
    const PskMember *const members[2] = {&candidate->members[link->examples[0][0]],
                                         &candidate->members[link->examples[0][1]]};
    const PskClaim *const claims[2] = {members[0]->claim, members[1]->claim};
    g_autoptr(GArray) terms = g_array_sized_new(FALSE, FALSE, sizeof(PskTerm), 32);
    double seconds_apart =
        (double)(claims[0]->article->reading->published - claims[1]->article->reading->published);
    features[PSK_PAIRWISE_DAYS_APART] = (float)(fabs(seconds_apart) / PSK_SECONDS_PER_DAY);
    features[PSK_PAIRWISE_BOTH_TITLES] =
        (float)(claims[0]->sentence->passage->kind == PSK_PASSAGE_TITLE &&
                claims[1]->sentence->passage->kind == PSK_PASSAGE_TITLE);
    for (int slot = 0; slot < 2; slot++)
        features[PSK_PAIRWISE_ARGUMENTS_DIFFER] +=
            (float)(psk_member_get_entity(members[0], slot)->literal !=
                    psk_member_get_entity(members[1], slot)->literal) /
            2;
    features[PSK_PAIRWISE_SENTENCE_SIMILARITY] = link->similarity;
    features[PSK_PAIRWISE_CONTEXT_SIMILARITY] = compare_contexts(vocabulary, claims, terms);
    features[PSK_PAIRWISE_ARGUMENT_OVERLAP] = compare_arguments(vocabulary, members, terms);
    for (int i = 0; i < 2; i++)
        features[PSK_PAIRWISE_WORDS_UNMATCHED] +=
            find_unmatched_words(vocabulary, profiles[link->phrases[i]].frame, claims[!i], terms) /
            2;
}

void psk_features_compare_use(const PskFeatureSources *sources, const PskCandidate *candidate,
                              const PskPhraseProfile *profiles, const PskLink *link,
                              float *features)
{
    const PskPhraseProfile *first = &profiles[link->phrases[0]];
    const PskPhraseProfile *second = &profiles[link->phrases[1]];
    float share = 1.0F / (float)(first->n_mentions * second->n_mentions);
    for (guint i = 0; i < first->n_mentions; i++)
        for (guint j = 0; j < second->n_mentions; j++)
            compare_mentions(candidate->members[first->mentions[i]].claim,
                             candidate->members[second->mentions[j]].claim, share, features);
    features[PSK_PAIRWISE_SAME_ARTICLE] = (float)(link->n_text_pairs == 0);
    if (link->n_examples > 0)
        compare_example(sources->vocabulary, candidate, profiles, link, features);
}
