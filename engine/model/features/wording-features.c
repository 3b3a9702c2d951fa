#include "model/features/phrase-features.h"

/* What the bare head is worth where the phrase is an idiom: "step" in "step down". */
static const float BARE_HEAD = 0.5F;

enum { SHORTEST_STEM = 4 };

static const PskSenses *look_up_idiom(PskLexicon *lexicon, const PskFrame *frame)
{
    const PskFrameWord *seconds[] = {&frame->particle, &frame->objects[0], &frame->preposition};
    for (gsize i = 0; i < G_N_ELEMENTS(seconds) && !frame->is_copular; i++) {
        if (!*seconds[i]->text)
            continue;
        char idiom[2 * sizeof(PskFrameWord)];
        g_stpcpy(g_stpcpy(g_stpcpy(idiom, frame->head.text), " "), seconds[i]->text);
        return psk_lexicon_look_up(lexicon, idiom, TRUE);
    }
    return NULL;
}

PskPhraseProfile psk_phrase_profile_make(const PskFeatureSources *sources,
                                         const PskCandidate *candidate, guint phrase,
                                         const PskFrame *frame)
{
    PskPhraseProfile profile = {
        .frame = frame,
        .is_reversed = candidate->members[candidate->event->phrases[phrase].first_mention].reversed,
        .head = psk_lexicon_look_up(sources->lexicon, frame->head.text, !frame->is_copular),
        .idiom = look_up_idiom(sources->lexicon, frame),
    };
    for (guint i = 0; i < frame->n_objects; i++)
        profile.objects[i] = psk_lexicon_look_up(sources->lexicon, frame->objects[i].text, FALSE);
    profile.n_mentions = psk_event_pick_mentions(candidate->event, phrase, profile.mentions,
                                                 PSK_MOST_MENTIONS_COMPARED);
    return profile;
}

static gboolean are_same(const PskFrameWord *first, const PskFrameWord *second)
{
    return g_str_equal(first->text, second->text);
}

static PskKinship relate_verbs(const PskPhraseProfile *first, const PskPhraseProfile *second)
{
    PskKinship kinship = {0};
    float first_bare = *first->frame->particle.text ? BARE_HEAD : 1;
    float second_bare = *second->frame->particle.text ? BARE_HEAD : 1;
    if (!are_same(&first->frame->head, &second->frame->head))
        psk_kinship_raise(&kinship, first->head, second->head, first_bare * second_bare);
    if (first->idiom != second->idiom)
        psk_kinship_raise(&kinship, first->idiom, second->idiom, 1);
    psk_kinship_raise(&kinship, first->idiom, second->head, second_bare);
    psk_kinship_raise(&kinship, first->head, second->idiom, first_bare);
    return kinship;
}

static gboolean share_stem(const char *first, const char *second)
{
    gsize shorter = MIN(strlen(first), strlen(second));
    gsize length = MAX(SHORTEST_STEM, shorter - MIN(shorter, 2));
    return shorter >= SHORTEST_STEM && strncmp(first, second, length) == 0;
}

/* How far the head of one is akin to the head or an object of the other. */
static float relate_head_to_words(const PskPhraseProfile *verb, const PskPhraseProfile *other)
{
    PskKinship kinship = {0};
    const char *head = verb->frame->head.text;
    if (!are_same(&verb->frame->head, &other->frame->head)) {
        psk_kinship_raise(&kinship, verb->head, other->head, 1);
        if (share_stem(head, other->frame->head.text))
            return 1;
    }
    for (guint i = 0; i < other->frame->n_objects; i++) {
        if (share_stem(head, other->frame->objects[i].text))
            return 1;
        psk_kinship_raise(&kinship, verb->head, other->objects[i], 1);
    }
    return kinship.derived;
}

static void compare_objects(const PskPhraseProfile *first, const PskPhraseProfile *second,
                            float *features)
{
    guint n_first = first->frame->n_objects, n_second = second->frame->n_objects, n_shared = 0;
    PskKinship kinship = {0};
    for (guint i = 0; i < n_first; i++) {
        for (guint j = 0; j < n_second; j++) {
            if (are_same(&first->frame->objects[i], &second->frame->objects[j]))
                n_shared++;
            else
                psk_kinship_raise(&kinship, first->objects[i], second->objects[j], 1);
        }
    }
    gboolean both = n_first > 0 && n_second > 0;
    features[PSK_PAIRWISE_SAME_OBJECT] = both ? (float)n_shared / (float)MAX(n_first, n_second) : 0;
    features[PSK_PAIRWISE_OBJECTS_DIFFER] = (float)(both && n_shared == 0);
    features[PSK_PAIRWISE_ONE_OBJECT] = (float)((n_first > 0) != (n_second > 0));
    features[PSK_PAIRWISE_OBJECTS_RELATED] =
        MAX(kinship.synonyms, MAX(kinship.hypernym, kinship.sisters / 2));
    features[PSK_PAIRWISE_OPPOSITE_WORDS] =
        MAX(features[PSK_PAIRWISE_OPPOSITE_WORDS], kinship.antonyms);
    features[PSK_PAIRWISE_SHARED_STEM] =
        MAX(relate_head_to_words(first, second), relate_head_to_words(second, first));
}

static void compare_syntax(const PskFrame *first, const PskFrame *second, gboolean reversed,
                           float *features)
{
    gboolean first_has = *first->preposition.text != '\0';
    gboolean second_has = *second->preposition.text != '\0';
    gboolean same_preposition = are_same(&first->preposition, &second->preposition);
    /* The first slot of a passive or a gapped template is the one acted upon. */
    gboolean first_undergoes = first->is_passive || first->is_gapped;
    gboolean second_undergoes = second->is_passive || second->is_gapped;
    features[PSK_PAIRWISE_SAME_SHAPE] =
        (float)(!reversed && same_preposition && first_undergoes == second_undergoes);
    features[PSK_PAIRWISE_PREPOSITIONS_DIFFER] =
        (float)(first_has && second_has && !same_preposition);
    features[PSK_PAIRWISE_ONE_PREPOSITION] = (float)(first_has != second_has);
    features[PSK_PAIRWISE_STATE_AND_ACT] = (float)(first->is_copular != second->is_copular);
    features[PSK_PAIRWISE_REVERSED] = (float)reversed;
    features[PSK_PAIRWISE_ROLES_SWAPPED] =
        (float)(reversed != (first_undergoes != second_undergoes));
    features[PSK_PAIRWISE_CONTROL_DIFFERS] = (float)!are_same(&first->control, &second->control);
}

static gboolean holds_head_of(const PskFrame *frame, const PskFrame *other)
{
    gboolean holds = are_same(&frame->control, &other->head);
    for (guint i = 0; i < frame->n_objects; i++)
        holds |= are_same(&frame->objects[i], &other->head);
    return holds && !are_same(&frame->head, &other->head);
}

/* After compare_syntax(). */
static void compare_parts(const PskFrame *first, const PskFrame *second, float *features)
{
    gboolean same_head = are_same(&first->head, &second->head);
    gboolean same_rest = features[PSK_PAIRWISE_SAME_SHAPE] > 0 &&
                         are_same(&first->control, &second->control) &&
                         psk_frame_hash_objects(first) == psk_frame_hash_objects(second) &&
                         first->is_negated == second->is_negated;
    features[PSK_PAIRWISE_PLAIN_REWORDING] = (float)(same_rest && !same_head);
    features[PSK_PAIRWISE_NESTED] = (float)(same_head && first->n_objects != second->n_objects);
    features[PSK_PAIRWISE_TWIN_GERUND] =
        (float)(same_head && first->is_gerund != second->is_gerund);
    features[PSK_PAIRWISE_HEAD_GOVERNS] =
        (float)(holds_head_of(first, second) || holds_head_of(second, first));
}

/* After compare_parts(). "Not accept" is "refuse", and to buy from someone is to be sold to. */
static void weigh_opposites(const PskFrame *first, const PskFrame *second, PskKinship kinship,
                            float *features)
{
    gboolean is_undone =
        (first->is_negated != second->is_negated) != (features[PSK_PAIRWISE_ROLES_SWAPPED] > 0);
    features[is_undone ? PSK_PAIRWISE_UNDONE_OPPOSITES : PSK_PAIRWISE_ANTONYMS] = kinship.antonyms;
    /* A verb of many senses is the opposite of much, and a synonym of some of that too. */
    float clarity = MAX(0, kinship.antonyms - MAX(kinship.synonyms, kinship.hypernym));
    features[PSK_PAIRWISE_PLAIN_OPPOSITES] = features[PSK_PAIRWISE_PLAIN_REWORDING] * clarity;
}

/* A difference tells more where all else is alike, which a linear model cannot see for itself. */
static void combine_features(float *features)
{
    static const guint products[][3] = {
        {PSK_PAIRWISE_TWIN_OBJECTS, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_OBJECTS_DIFFER},
        {PSK_PAIRWISE_TWIN_ROLES, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_ROLES_SWAPPED},
        {PSK_PAIRWISE_TWIN_PREPOSITIONS, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_PREPOSITIONS_DIFFER},
        {PSK_PAIRWISE_TWIN_CONTROL, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_CONTROL_DIFFERS},
        {PSK_PAIRWISE_TWIN_NEGATION, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_NEGATION_DIFFERS},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(products); i++)
        features[products[i][0]] = features[products[i][1]] * features[products[i][2]];
    features[PSK_PAIRWISE_PLAIN_KIN] =
        features[PSK_PAIRWISE_PLAIN_REWORDING] *
        MAX(features[PSK_PAIRWISE_SYNONYMS], features[PSK_PAIRWISE_HYPERNYM]);
}

void psk_features_compare_wording(const PskFeatureSources *sources, const PskPhraseProfile *first,
                                  const PskPhraseProfile *second, float *features)
{
    const PskFrame *a = first->frame;
    const PskFrame *b = second->frame;
    PskKinship kinship = relate_verbs(first, second);
    PskCompany company = psk_succession_measure(sources->succession, a->head.text, b->head.text);
    gboolean reversed = first->is_reversed != second->is_reversed;
    PskParallel parallel = psk_parallels_measure(sources->parallels, a, b, reversed);
    features[PSK_PAIRWISE_PARALLEL_VERBS] = parallel.verbs;
    features[PSK_PAIRWISE_PARALLEL_FRAMES] = parallel.frames;
    features[PSK_PAIRWISE_PARALLEL_CROSSED] = parallel.crossed;
    features[PSK_PAIRWISE_PARALLEL_PARTNERS] = parallel.partners;
    features[PSK_PAIRWISE_UNFAMILIAR] = parallel.unfamiliarity;
    features[PSK_PAIRWISE_SUCCESSIVE] = company.successive;
    features[PSK_PAIRWISE_CONJOINED] = company.conjoined;
    features[PSK_PAIRWISE_RESTATED] = company.restated;
    features[PSK_PAIRWISE_WORDNET_CAUSE] = kinship.cause;
    features[PSK_PAIRWISE_SAME_HEAD] = (float)are_same(&a->head, &b->head);
    features[PSK_PAIRWISE_SAME_VERB] = (float)(a->verb == b->verb);
    features[PSK_PAIRWISE_NEGATION_DIFFERS] = (float)(a->is_negative != b->is_negative);
    features[PSK_PAIRWISE_SYNONYMS] = kinship.synonyms;
    features[PSK_PAIRWISE_HYPERNYM] = kinship.hypernym;
    features[PSK_PAIRWISE_SISTERS] = kinship.sisters;
    features[PSK_PAIRWISE_SAME_FIELD] = kinship.same_field;
    features[PSK_PAIRWISE_OPPOSITE_WORDS] =
        (float)psk_frames_have_opposite_links(sources->frames, a, b);
    compare_objects(first, second, features);
    compare_syntax(a, b, reversed, features);
    compare_parts(a, b, features);
    weigh_opposites(a, b, kinship, features);
    combine_features(features);
}
