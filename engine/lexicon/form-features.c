#include "lexicon/form-features.h"

#include "lexicon/rule-feature-list.h"

#include <math.h>

enum {
    MOST_SENSES = 64,
    MOST_SENSES_COMPARED = 6,
    MOST_POINTERS = 4,
    MOST_STEPS = 3,
    MOST_IMPLIED = 32
};

struct PskHead {
    char lemma[64];
    PskWordNetClass class;
    PskSynset synsets[MOST_SENSES];
    guint n_synsets;
    guint n_tags;
    const PskSenses *senses;
    /* What its commoner senses are kinds of or entail: the farther, the rarer or higher. */
    PskSynset implied[MOST_IMPLIED];
    guint8 distances[MOST_IMPLIED];
    guint n_implied;
};

static gboolean try_lemma(const PskWordNet *wordnet, PskHead *head, PskWordNetClass class,
                          const char *word, const char *next)
{
    g_snprintf(head->lemma, sizeof head->lemma, "%s%s%s", word, *next ? " " : "", next);
    head->class = class;
    head->n_synsets =
        psk_wordnet_find_synsets(wordnet, class, head->lemma, head->synsets, MOST_SENSES);
    return head->n_synsets > 0;
}

static void read_head(const PskWordNet *wordnet, const PskPredicate *predicate, PskHead *head)
{
    if (predicate->kind == PSK_PREDICATE_COPULA) {
        if (!try_lemma(wordnet, head, PSK_WORDNET_ADJECTIVE, predicate->head, ""))
            try_lemma(wordnet, head, PSK_WORDNET_NOUN, predicate->head, "");
        return;
    }
    const char *next = *predicate->particle   ? predicate->particle
                       : predicate->objects.n ? predicate->objects.items[0]
                                              : psk_predicate_get_preposition(predicate);
    if (!try_lemma(wordnet, head, PSK_WORDNET_VERB, predicate->root, next) && !*predicate->particle)
        try_lemma(wordnet, head, PSK_WORDNET_VERB, predicate->root, "");
}

static void climb(const PskWordNet *wordnet, PskSynset synset, guint sense, guint steps,
                  PskHead *head)
{
    PskSynset targets[2 * MOST_POINTERS];
    guint n = psk_wordnet_follow(wordnet, synset, PSK_WORDNET_HYPERNYM, targets, MOST_POINTERS);
    n += psk_wordnet_follow(wordnet, synset, PSK_WORDNET_ENTAILMENT, targets + n, MOST_POINTERS);
    for (guint i = 0; i < n && head->n_implied < MOST_IMPLIED; i++) {
        head->implied[head->n_implied] = targets[i];
        head->distances[head->n_implied++] = steps * (sense + 1);
        if (steps < MOST_STEPS)
            climb(wordnet, targets[i], sense, steps + 1, head);
    }
}

const PskHead *psk_head_find(PskMap *known, const PskPredicate *predicate,
                             const PskWordNet *wordnet, PskThesaurus *thesaurus, PskArena *arena)
{
    PskHead read = {0};
    read_head(wordnet, predicate, &read);
    PskHead **same = psk_map_get(known, psk_hash_join(psk_hash_string(read.lemma), read.class));
    if (*same)
        return *same;
    PskHead *head = *same = psk_arena_copy(arena, &read, sizeof read);
    head->n_tags = psk_wordnet_count_tags(wordnet, head->class, head->lemma, 0);
    head->senses = psk_thesaurus_look_up(thesaurus, head->lemma, head->class == PSK_WORDNET_VERB);
    for (guint sense = 0; sense < MIN(head->n_synsets, MOST_SENSES_COMPARED); sense++)
        climb(wordnet, head->synsets[sense], sense, 1, head);
    return head;
}

static void fill_side(const PskPredicate *predicate, const PskHead *head, const PskHead *other,
                      float *own)
{
    for (guint i = 0; i < head->n_implied; i++)
        for (guint sense = 0; sense < other->n_synsets; sense++)
            if (other->synsets[sense] == head->implied[i])
                own[PSK_RULE_FIRST_IMPLIES] =
                    MAX(own[PSK_RULE_FIRST_IMPLIES],
                        1 / sqrtf((float)(head->distances[i] * (sense + 1))));
    own[PSK_RULE_FIRST_SPEECH] = (float)psk_senses_are_of_speech(head->senses);
    own[PSK_RULE_FIRST_SENSES] = log1pf((float)head->n_synsets);
    own[PSK_RULE_FIRST_TAGS] = log1pf((float)head->n_tags);
    own[PSK_RULE_FIRST_NOUN] = predicate->kind == PSK_PREDICATE_NOUN;
    own[PSK_RULE_FIRST_COPULA] = predicate->kind == PSK_PREDICATE_COPULA;
    own[PSK_RULE_FIRST_PASSIVE] =
        (float)psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE | PSK_PREDICATE_GAPPED);
    own[PSK_RULE_FIRST_LIGHT] =
        psk_predicate_is(predicate, PSK_PREDICATE_LIGHT) && predicate->objects.n == 0;
    own[PSK_RULE_FIRST_PARTICLE] = *predicate->particle != '\0';
    own[PSK_RULE_FIRST_PREPOSITION] = *psk_predicate_get_preposition(predicate) != '\0';
    own[PSK_RULE_FIRST_OBJECTS] = (float)predicate->objects.n;
    own[PSK_RULE_FIRST_GOVERNED] =
        *predicate->control || psk_predicate_is(predicate, PSK_PREDICATE_NEGATED);
}

static gboolean holds_word_of(const PskPredicate *predicate, const PskPredicate *other)
{
    for (guint i = 0; i < predicate->objects.n; i++)
        if (g_str_equal(predicate->objects.items[i], other->root) ||
            g_str_equal(predicate->objects.items[i], other->head))
            return TRUE;
    return g_str_equal(predicate->control, other->root);
}

void psk_form_features_fill(const PskRule *rule, const PskHead *const heads[2], float *features)
{
    const PskPredicate *first = rule->predicates[0], *second = rule->predicates[1];
    const char *preposition = psk_predicate_get_preposition(first);
    features[PSK_RULE_ONE_SLOT] = first->n_slots == 1;
    features[PSK_RULE_CROSSED] = rule->map == PSK_SLOTS_CROSSED;
    features[PSK_RULE_DIVERSE] = (float)rule->diverse;
    features[PSK_RULE_SAME_SHAPE] = first->shape_key == second->shape_key;
    features[PSK_RULE_SAME_PREPOSITION] =
        *preposition && g_str_equal(preposition, psk_predicate_get_preposition(second));
    features[PSK_RULE_SAME_ROLES] =
        first->slots[0].role == second->slots[psk_slot_map_apply(rule->map, 0)].role;
    features[PSK_RULE_SAME_OBJECTS] =
        first->objects.n > 0 &&
        psk_predicate_hash_objects(first) == psk_predicate_hash_objects(second);
    features[PSK_RULE_NESTED] = holds_word_of(first, second) || holds_word_of(second, first);

    for (int side = 0; side < 2; side++)
        fill_side(rule->predicates[side], heads[side], heads[!side],
                  psk_rule_features_get_side(features, side));
    PskRelatedness related = {0};
    psk_relatedness_raise(&related, heads[0]->senses, heads[1]->senses, 1);
    features[PSK_RULE_SYNONYMS] = related.synonyms;
    features[PSK_RULE_HYPERNYM] = related.hypernym;
    features[PSK_RULE_SISTERS] = related.sisters;
    features[PSK_RULE_ANTONYMS] = related.antonyms;
    features[PSK_RULE_SAME_FIELD] = related.same_field;
}
