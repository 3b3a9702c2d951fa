#include "model/features/phrase-features.h"

/* What the bare head is worth where the phrase is an idiom: "step" in "step down". */
static const float BARE_HEAD = 0.5F;

enum { SHORTEST_STEM = 4 };

static const PskSenses *look_up_idiom(PskThesaurus *thesaurus, const PskPredicate *predicate)
{
    if (predicate->kind == PSK_PREDICATE_NOUN && !*predicate->particle)
        return psk_thesaurus_look_up(thesaurus, predicate->head, FALSE);
    const char *seconds[] = {predicate->particle,
                             predicate->objects.n ? predicate->objects.items[0] : "",
                             psk_predicate_get_preposition(predicate)};
    for (gsize i = 0; i < G_N_ELEMENTS(seconds) && predicate->kind != PSK_PREDICATE_COPULA; i++) {
        if (!*seconds[i])
            continue;
        g_autofree char *idiom = g_strconcat(predicate->root, " ", seconds[i], NULL);
        return psk_thesaurus_look_up(thesaurus, idiom, TRUE);
    }
    return NULL;
}

PskPhraseProfile psk_phrase_profile_make(const PskFeatureSources *sources, const PskEvent *event,
                                         guint phrase)
{
    const PskPredicate *predicate = event->phrases[phrase].predicate;
    PskPhraseProfile profile = {
        .predicate = predicate,
        .map = event->phrases[phrase].map,
        .head = psk_thesaurus_look_up(sources->thesaurus, predicate->root,
                                      !(predicate->kind == PSK_PREDICATE_COPULA)),
        .idiom = look_up_idiom(sources->thesaurus, predicate),
    };
    for (guint i = 0; i < predicate->objects.n; i++)
        profile.objects[i] =
            psk_thesaurus_look_up(sources->thesaurus, predicate->objects.items[i], FALSE);
    profile.n_mentions =
        psk_event_pick_mentions(event, phrase, profile.mentions, PSK_MOST_MENTIONS_COMPARED);
    return profile;
}

static PskRelatedness relate_verbs(const PskPhraseProfile *first, const PskPhraseProfile *second)
{
    PskRelatedness relatedness = {0};
    float first_bare = *first->predicate->particle ? BARE_HEAD : 1;
    float second_bare = *second->predicate->particle ? BARE_HEAD : 1;
    if (!g_str_equal(first->predicate->root, second->predicate->root))
        psk_relatedness_raise(&relatedness, first->head, second->head, first_bare * second_bare);
    if (first->idiom != second->idiom)
        psk_relatedness_raise(&relatedness, first->idiom, second->idiom, 1);
    psk_relatedness_raise(&relatedness, first->idiom, second->head, second_bare);
    psk_relatedness_raise(&relatedness, first->head, second->idiom, first_bare);
    return relatedness;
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
    PskRelatedness relatedness = {0};
    const char *head = verb->predicate->root;
    if (!g_str_equal(verb->predicate->root, other->predicate->root)) {
        psk_relatedness_raise(&relatedness, verb->head, other->head, 1);
        if (share_stem(head, other->predicate->root))
            return 1;
    }
    for (guint i = 0; i < other->predicate->objects.n; i++) {
        if (share_stem(head, other->predicate->objects.items[i]))
            return 1;
        psk_relatedness_raise(&relatedness, verb->head, other->objects[i], 1);
    }
    return relatedness.derived;
}

static void compare_objects(const PskPhraseProfile *first, const PskPhraseProfile *second,
                            float *features)
{
    guint n_first = first->predicate->objects.n, n_second = second->predicate->objects.n,
          n_shared = 0;
    PskRelatedness relatedness = {0};
    for (guint i = 0; i < n_first; i++) {
        for (guint j = 0; j < n_second; j++) {
            if (g_str_equal(first->predicate->objects.items[i],
                            second->predicate->objects.items[j]))
                n_shared++;
            else
                psk_relatedness_raise(&relatedness, first->objects[i], second->objects[j], 1);
        }
    }
    gboolean both = n_first > 0 && n_second > 0;
    features[PSK_PAIRWISE_SAME_OBJECT] = both ? (float)n_shared / (float)MAX(n_first, n_second) : 0;
    features[PSK_PAIRWISE_OBJECTS_DIFFER] = (float)(both && n_shared == 0);
    features[PSK_PAIRWISE_ONE_OBJECT] = (float)((n_first > 0) != (n_second > 0));
    features[PSK_PAIRWISE_OBJECTS_RELATED] =
        MAX(relatedness.synonyms, MAX(relatedness.hypernym, relatedness.sisters / 2));
    features[PSK_PAIRWISE_OPPOSITE_WORDS] =
        MAX(features[PSK_PAIRWISE_OPPOSITE_WORDS], relatedness.antonyms);
    features[PSK_PAIRWISE_SHARED_STEM] =
        MAX(relate_head_to_words(first, second), relate_head_to_words(second, first));
}

static void compare_syntax(const PskPredicate *first, const PskPredicate *second, PskSlotMap map,
                           float *features)
{
    gboolean reversed = map == PSK_SLOTS_CROSSED;
    gboolean first_has = *psk_predicate_get_preposition(first) != '\0';
    gboolean second_has = *psk_predicate_get_preposition(second) != '\0';
    gboolean same_preposition =
        g_str_equal(psk_predicate_get_preposition(first), psk_predicate_get_preposition(second));
    gboolean first_undergoes = first->slots[0].role == PSK_SLOT_THEME;
    gboolean second_undergoes = second->slots[0].role == PSK_SLOT_THEME;
    features[PSK_PAIRWISE_SAME_SHAPE] =
        (float)(!reversed && same_preposition && first_undergoes == second_undergoes);
    features[PSK_PAIRWISE_PREPOSITIONS_DIFFER] =
        (float)(first_has && second_has && !same_preposition);
    features[PSK_PAIRWISE_ONE_PREPOSITION] = (float)(first_has != second_has);
    features[PSK_PAIRWISE_STATE_AND_ACT] =
        (float)((first->kind == PSK_PREDICATE_COPULA) != (second->kind == PSK_PREDICATE_COPULA));
    features[PSK_PAIRWISE_NOUN_AND_VERB] =
        (float)((first->kind == PSK_PREDICATE_NOUN) != (second->kind == PSK_PREDICATE_NOUN));
    features[PSK_PAIRWISE_ONE_SLOT] = (float)(first->n_slots == 1);
    features[PSK_PAIRWISE_REVERSED] = (float)reversed;
    features[PSK_PAIRWISE_ROLES_SWAPPED] =
        (float)(reversed != (first_undergoes != second_undergoes));
    features[PSK_PAIRWISE_CONTROL_DIFFERS] = (float)!g_str_equal(first->control, second->control);
}

static gboolean holds_head_of(const PskPredicate *predicate, const PskPredicate *other)
{
    gboolean holds = g_str_equal(predicate->control, other->root);
    for (guint i = 0; i < predicate->objects.n; i++)
        holds |= g_str_equal(predicate->objects.items[i], other->root);
    return holds && !g_str_equal(predicate->root, other->root);
}

/* After compare_syntax(). */
static void compare_parts(const PskPredicate *first, const PskPredicate *second, float *features)
{
    gboolean same_head = g_str_equal(first->root, second->root);
    gboolean same_rest = features[PSK_PAIRWISE_SAME_SHAPE] > 0 &&
                         g_str_equal(first->control, second->control) &&
                         psk_predicate_hash_objects(first) == psk_predicate_hash_objects(second) &&
                         psk_predicate_is(first, PSK_PREDICATE_NEGATED) ==
                             psk_predicate_is(second, PSK_PREDICATE_NEGATED);
    features[PSK_PAIRWISE_PLAIN_REWORDING] = (float)(same_rest && !same_head);
    features[PSK_PAIRWISE_NESTED] = (float)(same_head && first->objects.n != second->objects.n);
    features[PSK_PAIRWISE_TWIN_GERUND] =
        (float)(same_head && psk_predicate_is(first, PSK_PREDICATE_GERUND) !=
                                 psk_predicate_is(second, PSK_PREDICATE_GERUND));
    features[PSK_PAIRWISE_HEAD_GOVERNS] =
        (float)(holds_head_of(first, second) || holds_head_of(second, first));
}

/* After compare_parts(). "Not accept" is "refuse", and to buy from someone is to be sold to. */
static void weigh_opposites(const PskPredicate *first, const PskPredicate *second,
                            PskRelatedness relatedness, float *features)
{
    gboolean is_undone = (psk_predicate_is(first, PSK_PREDICATE_NEGATED) !=
                          psk_predicate_is(second, PSK_PREDICATE_NEGATED)) !=
                         (features[PSK_PAIRWISE_ROLES_SWAPPED] > 0);
    features[is_undone ? PSK_PAIRWISE_UNDONE_OPPOSITES : PSK_PAIRWISE_ANTONYMS] =
        relatedness.antonyms;
    /* A verb of many senses is the opposite of much, and a synonym of some of that too. */
    float clarity = MAX(0, relatedness.antonyms - MAX(relatedness.synonyms, relatedness.hypernym));
    features[PSK_PAIRWISE_PLAIN_OPPOSITES] = features[PSK_PAIRWISE_PLAIN_REWORDING] * clarity;
}

/* A difference tells more where all else is alike, which a linear model cannot see for itself. */
static void combine_features(float *features)
{
    static const guint products[][3] = {
        {PSK_PAIRWISE_OWN_NOUN, PSK_PAIRWISE_SAME_VERB, PSK_PAIRWISE_NOUN_AND_VERB},
        {PSK_PAIRWISE_ONE_SLOT_ROLES, PSK_PAIRWISE_ONE_SLOT, PSK_PAIRWISE_ROLES_SWAPPED},
        {PSK_PAIRWISE_TWIN_OBJECTS, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_OBJECTS_DIFFER},
        {PSK_PAIRWISE_TWIN_ROLES, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_ROLES_SWAPPED},
        {PSK_PAIRWISE_TWIN_PREPOSITIONS, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_PREPOSITIONS_DIFFER},
        {PSK_PAIRWISE_TWIN_CONTROL, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_CONTROL_DIFFERS},
        {PSK_PAIRWISE_TWIN_NEGATION, PSK_PAIRWISE_SAME_HEAD, PSK_PAIRWISE_NEGATION_DIFFERS},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(products); i++)
        features[products[i][0]] = features[products[i][1]] * features[products[i][2]];
    features[PSK_PAIRWISE_ONE_SLOT_KIN] =
        features[PSK_PAIRWISE_ONE_SLOT] *
        MAX(MAX(features[PSK_PAIRWISE_SAME_VERB], features[PSK_PAIRWISE_SYNONYMS]),
            MIN(1, features[PSK_PAIRWISE_PARALLEL_VERBS]));
    features[PSK_PAIRWISE_PLAIN_KIN] =
        features[PSK_PAIRWISE_PLAIN_REWORDING] *
        MAX(features[PSK_PAIRWISE_SYNONYMS], features[PSK_PAIRWISE_HYPERNYM]);
}

void psk_features_compare_predicates(const PskFeatureSources *sources,
                                     const PskPhraseProfile *first, const PskPhraseProfile *second,
                                     float *features)
{
    const PskPredicate *a = first->predicate;
    const PskPredicate *b = second->predicate;
    PskRelatedness relatedness = relate_verbs(first, second);
    PskSequenceScores sequence =
        psk_verb_sequences_measure(sources->statistics->counts[PSK_COUNTS_SEQUENCES],
                                   sources->conjoined_verbs, a->root, b->root);
    PskSlotMap map = psk_slot_map_compose(first->map, second->map);
    PskCooccurrenceScores cooccurrence =
        psk_cooccurrence_measure(sources->statistics->cooccurrence, a, b, map);
    features[PSK_PAIRWISE_PARALLEL_VERBS] = cooccurrence.verbs;
    features[PSK_PAIRWISE_PARALLEL_FRAMES] = cooccurrence.usages;
    features[PSK_PAIRWISE_PARALLEL_CROSSED] = cooccurrence.crossed;
    features[PSK_PAIRWISE_PARALLEL_PARTNERS] = cooccurrence.partners;
    features[PSK_PAIRWISE_UNFAMILIAR] = cooccurrence.unfamiliarity;
    features[PSK_PAIRWISE_SUCCESSIVE] = sequence.successive;
    features[PSK_PAIRWISE_CONJOINED] = sequence.conjoined;
    features[PSK_PAIRWISE_RESTATED] = sequence.restated;
    features[PSK_PAIRWISE_WORDNET_CAUSE] = relatedness.cause;
    features[PSK_PAIRWISE_SAME_HEAD] = (float)g_str_equal(a->root, b->root);
    features[PSK_PAIRWISE_SAME_VERB] = (float)(a->verb_key == b->verb_key);
    features[PSK_PAIRWISE_NEGATION_DIFFERS] = (float)(psk_predicate_is(a, PSK_PREDICATE_NEGATIVE) !=
                                                      psk_predicate_is(b, PSK_PREDICATE_NEGATIVE));
    features[PSK_PAIRWISE_SYNONYMS] = relatedness.synonyms;
    features[PSK_PAIRWISE_HYPERNYM] = relatedness.hypernym;
    features[PSK_PAIRWISE_SISTERS] = relatedness.sisters;
    features[PSK_PAIRWISE_SAME_FIELD] = relatedness.same_field;
    features[PSK_PAIRWISE_OPPOSITE_WORDS] =
        (float)psk_predicates_have_opposite_links(sources->opposites, a, b);
    compare_objects(first, second, features);
    compare_syntax(a, b, map, features);
    compare_parts(a, b, features);
    weigh_opposites(a, b, relatedness, features);
    combine_features(features);
}
