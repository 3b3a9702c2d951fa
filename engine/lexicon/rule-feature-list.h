/* What the classifiers of rules read. "First" is the rarer predicate, and "second" the commoner. A
 * strength is a number of stories, each at the confidence of its surest pair. */
#pragma once

/* The third column is +1 where more never makes a rule less likely, and -1 for never more. */
/* clang-format off */
#define PSK_RULE_FEATURES(X) \
    X(CORPUS, "corpus", 0, "log of the corpus's number of stories, against which counts are read") \
    X(STORIES, "stories", 1, "log of the number of stories") \
    X(STRENGTH, "strength", 1, "log of its strength") \
    X(DIRECT, "direct", 1, "the same from pairs that lost no object or slot") \
    X(PAIRS, "pairs", 1, "log of the number of its pairs") \
    X(ARGUMENTS, "arguments", 1, "log of the number of different arguments, in the slot with fewer") \
    X(BEST_PAIR, "best_pair", 1, "log odds of its surest pair") \
    X(OWN_PAIR, "own_pair", 1, "log odds of the surest pair that lost only what its sides share") \
    X(MEAN_STORY, "mean_story", 1, "mean over its stories of their surest pair's confidence") \
    X(MEAN_PAIR, "mean_pair", 1, "mean confidence over the events of all its pairs, doubtful ones too") \
    X(MISSED, "missed", -1, "log of the stories that hold both predicates, but in no pair of theirs") \
    X(MET, "met", 1, "share of the stories with both in which they are paired") \
    X(LIFT, "lift", 1, "log of its strength over the stories that would hold both by chance") \
    X(SHARE, "share", 1, "log of its strength over the geometric mean of both predicates' stories") \
    X(OTHER_ORDER, "other_order", -1, "share of the two predicates' strength that has the slots the other way round") \
    X(ROOT_STRENGTH, "root_strength", 1, "log of the strength of other candidates with the two roots") \
    X(ROOT_SHARE, "root_share", 1, "log of the two roots' strength over the geometric mean of theirs with any") \
    X(ROOT_MEAN, "root_mean", 1, "mean confidence over the stories of the two roots") \
    X(PARTNERS, "partners", 1, "cosine of the two predicates' strengths with others") \
    X(PATHS, "paths", 1, "log of the strength that joins them through a third predicate") \
    X(BEST_PATH, "best_path", 1, "the surest such way, by the product of its two mean confidences") \
    X(TYPES, "types", 1, "cosine of the two predicates' types, in the less alike slot") \
    X(AMOUNT, "amount", 0, "share of its stories in which the last slot is an amount") \
    X(TIME, "time", 0, "the same for a time") \
    X(PLACE, "place", 0, "the same for a place") \
    X(PERSON, "person", 0, "the same for a person") \
    X(ONE_SLOT, "one_slot", 0, "the predicates have one slot") \
    X(CROSSED, "crossed", 0, "the slots are in opposite orders") \
    X(DIVERSE, "diverse", 0, "the roots differ") \
    X(SAME_SHAPE, "same_shape", 0, "the slots have the same place, voice and preposition") \
    X(SAME_PREPOSITION, "same_preposition", 0, "both end in the same preposition") \
    X(SAME_ROLES, "same_roles", 0, "the one who acts is the same") \
    X(SAME_OBJECTS, "same_objects", 0, "both hold the same other words") \
    X(NESTED, "nested", 0, "one's root is another word of the other") \
    X(SYNONYMS, "synonyms", 1, "the heads share a WordNet sense, the commoner the more") \
    X(HYPERNYM, "hypernym", 0, "one is a kind of the other in WordNet") \
    X(SISTERS, "sisters", 0, "they are kinds of the same") \
    X(ANTONYMS, "antonyms", -1, "they are opposites") \
    X(SAME_FIELD, "same_field", 1, "their main senses are in one lexicographer file") \
    PSK_RULE_SIDE_FEATURES(X, FIRST, "first.") \
    PSK_RULE_SIDE_FEATURES(X, SECOND, "second.")

#define PSK_RULE_SIDE_FEATURES(X, SIDE, side) \
    X(SIDE##_STORIES, side "stories", 0, "log of the share of all stories that hold it") \
    X(SIDE##_LOYALTY, side "loyalty", 1, "log of the strength over the number of its stories") \
    X(SIDE##_CHOICE, side "choice", 1, "log of the strength over that of its strongest candidate") \
    X(SIDE##_INCLUDED, side "included", 0, "share of its strength with others that the other predicate shares") \
    X(SIDE##_SPREAD, side "spread", 0, "entropy of its strengths with others") \
    X(SIDE##_MEAN, side "mean", 0, "mean confidence of all its pairs") \
    X(SIDE##_TYPICAL, side "typical", 0, "cosine of the rule's types and its own") \
    X(SIDE##_IMPLIES, side "implies", 0, "in WordNet it is a kind of the other, or entails it") \
    X(SIDE##_SENSES, side "senses", 0, "log of the number of its head's senses in WordNet") \
    X(SIDE##_TAGS, side "tags", 0, "log of its head's frequency in WordNet's tagged texts") \
    X(SIDE##_SPEECH, side "speech", 0, "its head is a verb of communication") \
    X(SIDE##_NOUN, side "noun", 0, "it is an event noun") \
    X(SIDE##_COPULA, side "copula", 0, "it has a copula") \
    X(SIDE##_PASSIVE, side "passive", 0, "it is passive, or has no subject") \
    X(SIDE##_LIGHT, side "light", 0, "its head says little by itself, and it has no other word") \
    X(SIDE##_PARTICLE, side "particle", 0, "it has a particle") \
    X(SIDE##_PREPOSITION, side "preposition", 0, "it ends in a preposition") \
    X(SIDE##_OBJECTS, side "objects", 0, "the number of its other words") \
    X(SIDE##_GOVERNED, side "governed", 0, "it has a governor or a negation")

/* After its own, a rule has the means of these features of its pairs, named "pair.NAME". */
#define PSK_RULE_PAIR_FEATURES(X) \
    X("chosen", 1, PSK_PAIR_CHOSEN) \
    X("mean_link", 1, PSK_PAIR_MEAN_LINK) \
    X("verb_association", 1, PSK_PAIR_VERB_ASSOCIATION) \
    X("shared_partners", 1, PSK_PAIR_SHARED_PARTNERS) \
    X("distribution", 1, PSK_PAIR_DISTRIBUTION) \
    X("distribution_crossed", -1, PSK_PAIR_DISTRIBUTION_CROSSED) \
    X("verb_distribution", 1, PSK_PAIR_VERB_DISTRIBUTION) \
    X("successive", -1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_SUCCESSIVE) \
    X("conjoined", -1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_CONJOINED) \
    X("restated", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_RESTATED) \
    X("same_sentence", -1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_SAME_SENTENCE) \
    X("tense_clash", -1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_TENSE_CLASH) \
    X("sentence_similarity", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_SENTENCE_SIMILARITY) \
    X("context_similarity", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_CONTEXT_SIMILARITY) \
    X("argument_overlap", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_ARGUMENT_OVERLAP) \
    X("words_unmatched", -1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_WORDS_UNMATCHED) \
    X("parallel_partners", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_PARALLEL_PARTNERS) \
    X("rarer_shape", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_RARER_SHAPE) \
    X("weaker_reading", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_WEAKER_READING) \
    X("objects_related", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_OBJECTS_RELATED) \
    X("shared_stem", 1, PSK_PAIR_PAIRWISE_MEANS + PSK_PAIRWISE_SHARED_STEM) \
    X("partial", -1, PSK_PAIR_GREATER_MEANS + PSK_UNARY_PARTIAL) \
    X("adjunct", 0, PSK_PAIR_GREATER_MEANS + PSK_UNARY_ADJUNCT) \
    X("other_voice", -1, PSK_PAIR_GREATER_MEANS + PSK_UNARY_OTHER_VOICE)

#define PSK_AS_RULE(id, name, sign, meaning) PSK_RULE_##id,
enum { PSK_RULE_FEATURES(PSK_AS_RULE) PSK_N_OWN_RULE_FEATURES };
/* clang-format on */

enum { PSK_N_RULE_FEATURES = PSK_N_OWN_RULE_FEATURES + 24 };

/* The features, shifted so that PSK_RULE_FIRST_X indexes that side's. */
static inline float *psk_rule_features_get_side(float *features, int side)
{
    return side ? features + (PSK_RULE_SECOND_STORIES - PSK_RULE_FIRST_STORIES) : features;
}
