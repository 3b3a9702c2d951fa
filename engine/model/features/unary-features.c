#include "model/features/phrase-features.h"

#include "model/features/hindsight.h"

#include <math.h>

static float measure_reduction(const PskProposition *proposition)
{
    float most = 0;
    for (int slot = 0; slot < 2; slot++) {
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

static void add_mention(const PskFeatureSources *sources, const PskMember *member, float share,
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
    const PskClaim *claim = member->claim;
    const PskProposition *proposition = claim->proposition;
    for (gsize i = 0; i < G_N_ELEMENTS(flagged); i++)
        features[flagged[i].feature] += proposition->flags & flagged[i].flag ? share : 0;
    features[PSK_UNARY_UNASSERTED] += proposition->flags & PSK_PROPOSITION_ASSERTED ? 0 : share;
    features[PSK_UNARY_IN_TITLE] += claim->sentence->passage->kind == PSK_PASSAGE_TITLE ? share : 0;
    features[PSK_UNARY_LATE] += psk_claim_is_late(claim) ? share : 0;
    features[PSK_UNARY_LOOSE_MATCH] += member->match == PSK_MATCH_LOOSE ? share : 0;
    features[PSK_UNARY_PAST] += proposition->tense == PSK_TENSE_PAST ? share : 0;
    features[PSK_UNARY_PAST_TITLE] += proposition->tense == PSK_TENSE_PAST &&
                                              claim->sentence->passage->kind == PSK_PASSAGE_TITLE &&
                                              !(proposition->flags & PSK_PROPOSITION_PASSIVE)
                                          ? share
                                          : 0;
    if (psk_proposition_looks_back(sources->hindsight, proposition, claim->sentence->passage->text,
                                   psk_date_from_time(claim->article->reading->published)))
        features[PSK_UNARY_LOOKS_BACK] += share;
    features[PSK_UNARY_SUBJECT_GAP] +=
        share * measure_gap(proposition->args[0].core, proposition->predicate);
    features[PSK_UNARY_OBJECT_GAP] +=
        share * measure_gap(proposition->predicate, proposition->args[1].whole);
    features[PSK_UNARY_FUTURE] += proposition->tense == PSK_TENSE_FUTURE ? share : 0;
    features[PSK_UNARY_REDUCTION] += share * measure_reduction(proposition);
    features[PSK_UNARY_CONFIDENCE] += share * proposition->confidence;
}

static void describe_wording(const PskFeatureSources *sources, const PskPhraseProfile *profile,
                             float *features)
{
    const PskFrame *frame = profile->frame;
    PskHabit habit = psk_habits_measure(sources->habits, frame);
    features[PSK_UNARY_SHAPE_SHARE] = sqrtf(habit.shape_share);
    features[PSK_UNARY_OTHER_VOICE] = habit.other_voice_share;
    features[PSK_UNARY_TRAILING] = (float)frame->has_trailing_words;
    features[PSK_UNARY_COPULAR] = (float)frame->is_copular;
    features[PSK_UNARY_PASSIVE] = (float)frame->is_passive;
    features[PSK_UNARY_GAPPED] = (float)frame->is_gapped;
    features[PSK_UNARY_DIRECT] = (float)(!*frame->preposition.text && !frame->is_gapped);
    features[PSK_UNARY_HAS_OBJECT] = (float)(frame->n_objects > 0);
    features[PSK_UNARY_HAS_CONTROL] = (float)(*frame->control.text != '\0');
    features[PSK_UNARY_GERUND] = (float)frame->is_gerund;
    features[PSK_UNARY_UNKNOWN] = (float)(!profile->head && !profile->idiom);
    features[PSK_UNARY_SPEECH] = (float)psk_senses_are_of_speech(profile->head);
    features[PSK_UNARY_NEGATIVE] = (float)frame->is_negative;
    features[PSK_UNARY_BARE_LIGHT] =
        (float)(frame->is_light && frame->n_objects == 0 && !*frame->preposition.text);
    features[PSK_UNARY_LIGHT] = (float)frame->is_light;
}

void psk_features_fill_unary(const PskFeatureSources *sources, const PskCandidate *candidate,
                             guint phrase, const PskPhraseProfile *profile, float *features)
{
    const PskPhrase *own = &candidate->event->phrases[phrase];
    const PskMember *members = candidate->members + own->first_mention;
    for (guint m = 0; m < own->n_mentions; m++)
        add_mention(sources, &members[m], 1.0F / (float)own->n_mentions, features);
    features[PSK_UNARY_BIAS] = 1;
    features[PSK_UNARY_SUPPORT] = (float)log(own->n_stories);
    features[PSK_UNARY_SUPPORT_SHARE] =
        (float)own->n_stories / (float)candidate->event->phrases[0].n_stories;
    features[PSK_UNARY_FREQUENCY] =
        psk_usage_measure_frequency(sources->usage, members[0].claim->proposition->template);
    describe_wording(sources, profile, features);
}
