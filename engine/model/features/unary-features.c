#include "model/features/phrase-features.h"

#include "extract/usage.h"
#include "model/features/past-time.h"

#include <math.h>

static float measure_reduction(const PskProposition *proposition)
{
    float most = 0;
    for (guint slot = 0; slot < proposition->predicate->n_slots; slot++) {
        const PskArgument *argument = &proposition->args[slot];
        float after = (float)argument->whole.end - (float)argument->core.end;
        most = MAX(most, after / (float)MAX(1, psk_span_length(argument->whole)));
    }
    return most;
}

/* About the log of 1 + the words between two spans. */
static float measure_gap(PskSpan first, PskSpan second)
{
    const float bytes_a_word = 5;
    gint64 gap = MAX((gint64)second.start - first.end, (gint64)first.start - second.end) - 1;
    return log1pf((float)MAX(gap, 0) / bytes_a_word);
}

static gboolean is_shortened(const PskProposition *proposition)
{
    const PskPassage *sentence = proposition->sentence;
    for (guint i = 0; i < sentence->n_propositions; i++) {
        const PskPredicate *other = sentence->propositions[i].predicate;
        if (other->n_slots > proposition->predicate->n_slots &&
            g_str_equal(other->head, proposition->predicate->head))
            return TRUE;
    }
    return FALSE;
}

static void add_mention(const PskFeatureSources *sources, const PskMention *mention, float share,
                        float *features)
{
    static const struct {
        guint feature;
        PskPropositionFlags flag;
    } flagged[] = {
        {PSK_UNARY_COMPLEMENT, PSK_PROPOSITION_COMPLEMENT},
        {PSK_UNARY_SUBORDINATE, PSK_PROPOSITION_SUBORDINATE},
        {PSK_UNARY_ADJUNCT, PSK_PROPOSITION_ADJUNCT},
        {PSK_UNARY_PARTIAL, PSK_PROPOSITION_PARTIAL},
    };
    const PskProposition *proposition = mention->proposition;
    for (gsize i = 0; i < G_N_ELEMENTS(flagged); i++)
        features[flagged[i].feature] += proposition->flags & flagged[i].flag ? share : 0;
    features[PSK_UNARY_UNASSERTED] += proposition->flags & PSK_PROPOSITION_ASSERTED ? 0 : share;
    features[PSK_UNARY_IN_TITLE] += proposition->sentence->kind == PSK_PASSAGE_TITLE ? share : 0;
    features[PSK_UNARY_LATE] += psk_passage_is_late(proposition->sentence) ? share : 0;
    features[PSK_UNARY_LOOSE_MATCH] += mention->match == PSK_MATCH_LOOSE ? share : 0;
    features[PSK_UNARY_PAST] += proposition->tense == PSK_TENSE_PAST ? share : 0;
    features[PSK_UNARY_PAST_TITLE] += proposition->tense == PSK_TENSE_PAST &&
                                              proposition->sentence->kind == PSK_PASSAGE_TITLE &&
                                              !(proposition->flags & PSK_PROPOSITION_PASSIVE)
                                          ? share
                                          : 0;
    if (psk_proposition_looks_back(sources->past_time_cues, proposition))
        features[PSK_UNARY_LOOKS_BACK] += share;
    features[PSK_UNARY_SUBJECT_GAP] +=
        share * measure_gap(proposition->args[0].core, proposition->span);
    if (is_shortened(proposition))
        features[PSK_UNARY_SHORTENED] += share;
    if (proposition->predicate->n_slots > 1)
        features[PSK_UNARY_OBJECT_GAP] +=
            share * measure_gap(proposition->span, proposition->args[1].whole);
    features[PSK_UNARY_FUTURE] += proposition->tense == PSK_TENSE_FUTURE ? share : 0;
    features[PSK_UNARY_REDUCTION] += share * measure_reduction(proposition);
    features[PSK_UNARY_CONFIDENCE] += share * proposition->confidence;
}

static void describe_predicate(const PskFeatureSources *sources, const PskPhraseProfile *profile,
                               float *features)
{
    const PskPredicate *predicate = profile->predicate;
    PskShapeShares shares =
        psk_subcategorization_measure(sources->statistics->counts[PSK_COUNTS_SHAPES], predicate);
    features[PSK_UNARY_SHAPE_SHARE] = sqrtf(shares.shape_share);
    features[PSK_UNARY_OTHER_VOICE] = shares.other_voice_share;
    features[PSK_UNARY_TRAILING] = (float)psk_predicate_is(predicate, PSK_PREDICATE_TRAILING);
    features[PSK_UNARY_COPULAR] = (float)(predicate->kind == PSK_PREDICATE_COPULA);
    features[PSK_UNARY_NOUN] = (float)(predicate->kind == PSK_PREDICATE_NOUN);
    features[PSK_UNARY_PASSIVE] = (float)psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE);
    features[PSK_UNARY_GAPPED] = (float)psk_predicate_is(predicate, PSK_PREDICATE_GAPPED);
    features[PSK_UNARY_DIRECT] =
        (float)(predicate->n_slots > 1 && !*psk_predicate_get_preposition(predicate) &&
                !psk_predicate_is(predicate, PSK_PREDICATE_GAPPED));
    features[PSK_UNARY_HAS_OBJECT] = (float)(predicate->objects.n > 0);
    features[PSK_UNARY_HAS_CONTROL] = (float)(*predicate->control != '\0');
    features[PSK_UNARY_GERUND] = (float)psk_predicate_is(predicate, PSK_PREDICATE_GERUND);
    features[PSK_UNARY_UNKNOWN] = (float)(!profile->head && !profile->idiom);
    features[PSK_UNARY_SPEECH] = (float)psk_senses_are_of_speech(profile->head);
    features[PSK_UNARY_NEGATIVE] = (float)psk_predicate_is(predicate, PSK_PREDICATE_NEGATIVE);
    features[PSK_UNARY_BARE_LIGHT] =
        (float)(psk_predicate_is(predicate, PSK_PREDICATE_LIGHT) && predicate->objects.n == 0 &&
                !*psk_predicate_get_preposition(predicate));
    features[PSK_UNARY_LIGHT] = (float)psk_predicate_is(predicate, PSK_PREDICATE_LIGHT);
}

void psk_features_fill_unary(const PskFeatureSources *sources, const PskEvent *event, guint phrase,
                             const PskPhraseProfile *profile, float *features)
{
    const PskPhrase *own = &event->phrases[phrase];
    const PskMention *mentions = event->mentions + own->first_mention;
    for (guint m = 0; m < own->n_mentions; m++)
        add_mention(sources, &mentions[m], 1.0F / (float)own->n_mentions, features);
    features[PSK_UNARY_BIAS] = 1;
    features[PSK_UNARY_SUPPORT] = (float)log(own->n_articles);
    features[PSK_UNARY_SUPPORT_SHARE] =
        (float)own->n_articles / (float)event->phrases[0].n_articles;
    features[PSK_UNARY_FREQUENCY] =
        psk_usage_measure_frequency(sources->statistics->counts[PSK_COUNTS_USAGE], own->predicate);
    describe_predicate(sources, profile, features);
}
