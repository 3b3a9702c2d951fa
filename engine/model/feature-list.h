/* Every feature: its id, its name in files, its family and its meaning. See model/feature.h.
 * None names a word, an outlet or a date, so what is learned holds for other news too. */
#pragma once

/* clang-format off */
#define PSK_EVENT_FEATURES(X) \
    X(BIAS, "bias", BIAS, "always 1") \
    X(PAIR_SPIKE, "pair_spike", SPIKE, "log of the rise in the two arguments' joint series") \
    X(LOWER_SPIKE, "lower_spike", SPIKE, "log of the rise of the argument that rises less") \
    X(HIGHER_SPIKE, "higher_spike", SPIKE, "log of the rise of the argument that rises more") \
    X(PAIR_PRESENCE, "pair_presence", SPIKE, "share of the recent days on which the two were in the news together") \
    X(PAIR_NOVELTY, "pair_novelty", SPIKE, "share of the day's joint mentions that lies above the usual level") \
    X(COVERAGE, "coverage", SPIKE, "share of the day's joint mentions that this event accounts for") \
    X(ARTICLES, "articles", TEXT, "log of the number of distinct articles") \
    X(PHRASES, "phrases", TEXT, "log of the number of phrases") \
    X(ONE_SLOT, "one_slot", SYNTAX, "it has one argument") \
    X(IN_STORY, "in_story", TEXT, "share of its mentions whose articles are in its story") \
    X(NAMES, "names", SEMANTIC, "share of the arguments that are names") \
    X(VAGUE, "vague", SEMANTIC, "share of the arguments that are as vague as \"man\"") \
    X(AMOUNT, "amount", SEMANTIC, "an argument is an amount") \
    X(TIME, "time", SEMANTIC, "an argument is a time")

#define PSK_UNARY_FEATURES(X) \
    X(BIAS, "bias", BIAS, "always 1") \
    X(SUPPORT, "support", TEXT, "log of the number of distinct articles that use the phrase") \
    X(SUPPORT_SHARE, "support_share", TEXT, "its articles over those of the best-supported phrase") \
    X(IN_TITLE, "in_title", TEXT, "share of its mentions that are in titles") \
    X(LATE, "late", TEXT, "share of its mentions in a lead's second sentence") \
    X(LOOSE_MATCH, "loose_match", TEXT, "share of its mentions whose arguments match only loosely") \
    X(PAST, "past", TENSE, "share of its mentions in the past tense") \
    X(PAST_TITLE, "past_title", TENSE, "share of its mentions that are active and past in a title, as misread passives are") \
    X(LOOKS_BACK, "looks_back", TENSE, "share of its mentions that are set in an earlier time, such as \"last year\"") \
    X(FUTURE, "future", TENSE, "share of its mentions in the future") \
    X(UNASSERTED, "unasserted", SYNTAX, "share of its mentions that are not asserted") \
    X(COMPLEMENT, "complement", SYNTAX, "share of its mentions in a clausal complement") \
    X(SUBORDINATE, "subordinate", SYNTAX, "share of its mentions in another subordinate clause") \
    X(ADJUNCT, "adjunct", SYNTAX, "share of its mentions in which an argument is a circumstance") \
    X(PARTIAL, "partial", SYNTAX, "share of its mentions that leave a complement out") \
    X(REDUCTION, "reduction", SYNTAX, "how much of the arguments' words their reduction drops") \
    X(SUBJECT_GAP, "subject_gap", SYNTAX, "log of the text between the first argument and the predicate") \
    X(OBJECT_GAP, "object_gap", SYNTAX, "log of the text between the predicate and the second argument") \
    X(TRAILING, "trailing", SYNTAX, "words follow its last slot, or its slots adjoin") \
    X(SHAPE_SHARE, "shape_share", SYNTAX, "root of the share of its verb's uses that have its shape") \
    X(OTHER_VOICE, "other_voice", SYNTAX, "how often its verb and preposition are in the other voice") \
    X(COPULAR, "copular", SYNTAX, "its verb is a copula") \
    X(NOUN, "noun", SYNTAX, "it is an event noun") \
    X(SHORTENED, "shortened", SYNTAX, "share of its mentions whose sentence gives the same head a further argument") \
    X(PASSIVE, "passive", SYNTAX, "it is passive") \
    X(DIRECT, "direct", SYNTAX, "it joins a subject and a direct object") \
    X(GAPPED, "gapped", SYNTAX, "its verb comes before both slots") \
    X(HAS_OBJECT, "has_object", SYNTAX, "it holds a noun or an adjective besides its head") \
    X(HAS_CONTROL, "has_control", SYNTAX, "another verb governs its head, as in \"agree to buy\"") \
    X(GERUND, "gerund", SYNTAX, "another verb governs its head without \"to\", as in \"be fined for sell\"") \
    X(CONFIDENCE, "confidence", SYNTAX, "the extractor's confidence") \
    X(FREQUENCY, "frequency", SYNTAX, "log of the template's uses, against the size of the corpus") \
    X(UNKNOWN, "unknown", SEMANTIC, "WordNet lacks its head") \
    X(SPEECH, "speech", SEMANTIC, "its head is a verb of communication in WordNet") \
    X(NEGATIVE, "negative", SEMANTIC, "it holds a negative word") \
    X(BARE_LIGHT, "bare_light", SEMANTIC, "it is such a verb as \"have\" and nothing more") \
    X(LIGHT, "light", SEMANTIC, "its head says little by itself, as \"have\" or \"get\"")

#define PSK_PAIRWISE_FEATURES(X) \
    X(BIAS, "bias", BIAS, "always 1") \
    X(FEW_RIVALS, "few_rivals", BIAS, "1 over the number of other phrases") \
    X(SAME_TENSE, "same_tense", TENSE, "chance that a mention of each has the same tense") \
    X(TENSE_CLASH, "tense_clash", TENSE, "chance that one is in the past and the other in the future") \
    X(ONE_LOOKS_BACK, "one_looks_back", TENSE, "how much more often one is set in an earlier time than the other") \
    X(DAYS_APART, "days_apart", TENSE, "time between the two best-matched articles, in days") \
    X(SUCCESSIVE, "successive", CAUSE, "how often the two verbs follow each other within the corpus's sentences") \
    X(CONJOINED, "conjoined", CAUSE, "how often a conjunction joins them there, as it seldom does synonyms") \
    X(RESTATED, "restated", CAUSE, "how often a lead uses one verb where its title used the other") \
    X(SAME_SENTENCE, "same_sentence", CAUSE, "chance that one phrase's sentence has the other's verb too") \
    X(SAME_ARTICLE, "same_article", CAUSE, "the two occur in one article only") \
    X(WORDNET_CAUSE, "wordnet_cause", CAUSE, "one verb causes or entails the other in WordNet") \
    X(SENTENCE_SIMILARITY, "sentence_similarity", TEXT, "cosine of the closest two sentences") \
    X(CONTEXT_SIMILARITY, "context_similarity", TEXT, "their cosine without arguments and predicates") \
    X(ARTICLE_SIMILARITY, "article_similarity", TEXT, "mean cosine of the articles") \
    X(SAME_HEAD, "same_head", TEXT, "the heads are the same") \
    X(SAME_VERB, "same_verb", TEXT, "heads, particles and negation are the same") \
    X(NESTED, "nested", TEXT, "the heads are the same, and one template only adds words") \
    X(TWIN_OBJECTS, "twin_objects", TEXT, "the heads are the same, and the other words are not") \
    X(HEAD_GOVERNS, "head_governs", TEXT, "one's head is the other's governing verb or one of its other words") \
    X(SAME_OBJECT, "same_object", TEXT, "both hold the same other words") \
    X(OBJECTS_DIFFER, "objects_differ", TEXT, "both hold other words, and share none") \
    X(ONE_OBJECT, "one_object", TEXT, "only one holds other words") \
    X(WORDS_UNMATCHED, "words_unmatched", TEXT, "share of those words that the other phrase's sentence lacks") \
    X(SHARED_STEM, "shared_stem", TEXT, "one's head is akin to another word of the other, as in \"sue\" and \"file suit\"") \
    X(ARGUMENT_OVERLAP, "argument_overlap", TEXT, "overlap of the unreduced arguments, for the less alike of the two") \
    X(ARGUMENTS_DIFFER, "arguments_differ", TEXT, "share of the reduced arguments that are worded differently") \
    X(SAME_STORY, "same_story", TEXT, "chance that an article of each is in one story") \
    X(BOTH_COMMON, "both_common", TEXT, "the support share of the less supported phrase") \
    X(BOTH_TITLES, "both_titles", TEXT, "the two best-matched sentences are titles") \
    X(SAME_SHAPE, "same_shape", SYNTAX, "the slots have the same place, voice and preposition") \
    X(PREPOSITIONS_DIFFER, "prepositions_differ", SYNTAX, "both end in a preposition, and not the same") \
    X(ONE_PREPOSITION, "one_preposition", SYNTAX, "only one ends in a preposition") \
    X(PLAIN_REWORDING, "plain_rewording", SYNTAX, "the templates differ in the verb and nothing else") \
    X(WEAKER_READING, "weaker_reading", SYNTAX, "the extractor's confidence in the less sure phrase") \
    X(RARER_SHAPE, "rarer_shape", SYNTAX, "the shape share of the phrase in which it is lower") \
    X(REVERSED, "reversed", SYNTAX, "the slots are in opposite orders") \
    X(ROLES_SWAPPED, "roles_swapped", SYNTAX, "the one who acts differs, given order and voice") \
    X(NOUN_AND_VERB, "noun_and_verb", SYNTAX, "only one is an event noun") \
    X(OWN_NOUN, "own_noun", SYNTAX, "one is the event noun of the other's verb") \
    X(ONE_SLOT, "one_slot", SYNTAX, "they share one argument only") \
    X(ONE_SLOT_ROLES, "one_slot_roles", SYNTAX, "they share one argument, which acts in only one of them") \
    X(STATE_AND_ACT, "state_and_act", SYNTAX, "only one has a copula") \
    X(TWIN_ROLES, "twin_roles", SYNTAX, "the heads are the same, and the one who acts is not") \
    X(TWIN_PREPOSITIONS, "twin_prepositions", SYNTAX, "the heads are the same, and the prepositions are not") \
    X(TWIN_CONTROL, "twin_control", SYNTAX, "the heads are the same, and the governing verbs are not") \
    X(TWIN_GERUND, "twin_gerund", SYNTAX, "the heads are the same, and only one is governed without \"to\"") \
    X(CONTROL_DIFFERS, "control_differs", SYNTAX, "the governing verbs differ") \
    X(ASSERTION_DIFFERS, "assertion_differs", SYNTAX, "one is asserted and the other is not") \
    X(NEGATION_DIFFERS, "negation_differs", SEMANTIC, "only one phrase is negative") \
    X(TWIN_NEGATION, "twin_negation", SEMANTIC, "the heads are the same, and only one phrase is negative") \
    X(PLAIN_KIN, "plain_kin", SEMANTIC, "they differ only in the verb, and WordNet has the verbs close") \
    X(PARALLEL_VERBS, "parallel_verbs", SEMANTIC, "how often the two verbs joined the same arguments on other days") \
    X(PARALLEL_FRAMES, "parallel_frames", SEMANTIC, "the same with their prepositions, voice and order") \
    X(PARALLEL_CROSSED, "parallel_crossed", SEMANTIC, "how much more often they did so in the other order") \
    X(PARALLEL_PARTNERS, "parallel_partners", SEMANTIC, "how alike the verbs are that each did so with") \
    X(ONE_SLOT_KIN, "one_slot_kin", SEMANTIC, "they share one argument, and their verbs are one, synonyms, or often met") \
    X(UNFAMILIAR, "unfamiliar", SEMANTIC, "how little the corpus has seen of the verbs, so that no parallel means nothing") \
    X(SYNONYMS, "synonyms", SEMANTIC, "the verbs share a WordNet sense, the commoner the more") \
    X(HYPERNYM, "hypernym", SEMANTIC, "one verb is a kind of the other in WordNet") \
    X(SISTERS, "sisters", SEMANTIC, "the verbs are kinds of the same in WordNet") \
    X(SAME_FIELD, "same_field", SEMANTIC, "the verbs' main senses are in one lexicographer file") \
    X(ANTONYMS, "antonyms", SEMANTIC, "the verbs are opposites in WordNet, and no negation or change of roles undoes it") \
    X(PLAIN_OPPOSITES, "plain_opposites", SEMANTIC, "they are clear opposites, and the templates differ in nothing else") \
    X(UNDONE_OPPOSITES, "undone_opposites", SEMANTIC, "the verbs are opposites, but one is negated or their roles are swapped") \
    X(OPPOSITE_WORDS, "opposite_words", SEMANTIC, "the particles, prepositions or other words are opposites") \
    X(OBJECTS_RELATED, "objects_related", SEMANTIC, "the other words differ but are close in WordNet")

/* A pair also has the means of the three lists above over its events: see model/feature.h. */
#define PSK_PAIR_FEATURES(X) \
    X(EVENTS, "events", SPIKE, "log of the number of events") \
    X(STORIES, "stories", SPIKE, "log of the number of stories") \
    X(DAYS, "days", SPIKE, "log of the number of days") \
    X(ARGUMENTS, "arguments", SPIKE, "log of the number of different first and second arguments, whichever are fewer") \
    X(OUTLETS, "outlets", SPIKE, "log of the number of outlets") \
    X(CHIRPS_COUNT, "chirps_count", SPIKE, "log of Chirps's count of text pairs") \
    X(CHIRPS_DAYS, "chirps_days", SPIKE, "log of the number of days on which Chirps aligned them") \
    X(CORPUS, "corpus", BIAS, "log of the corpus's number of candidate pairs, against which counts are read") \
    X(CHOSEN, "chosen", SPIKE, "share of the events whose MAP assignment holds both") \
    X(MEAN_LINK, "mean_link", SPIKE, "mean of the pairwise classifier's probability over the events") \
    X(BEST_LINK, "best_link", SPIKE, "its best") \
    X(ASSOCIATION, "association", SEMANTIC, "its days as a share of both templates' pairings") \
    X(LOYALTY, "loyalty", SEMANTIC, "its days as a share of the rarer template's") \
    X(VERB_EVENTS, "verb_events", SEMANTIC, "log of the other days that pair the two verbs") \
    X(VERB_ASSOCIATION, "verb_association", SEMANTIC, "those as a share of both verbs' pairings") \
    X(VERB_LOYALTY, "verb_loyalty", SEMANTIC, "those as a share of the rarer verb's") \
    X(VERB_LINK, "verb_link", SEMANTIC, "the pairwise classifier's mean probability in those") \
    X(FRAME_EVENTS, "frame_events", SEMANTIC, "log of the other days that pair the verbs with these prepositions") \
    X(OTHER_ORDER, "other_order", SEMANTIC, "the share of those that have the slots the other way round") \
    X(SHAPE_ASSOCIATION, "shape_association", SEMANTIC, "how often the two shapes are paired, against chance") \
    X(OBJECT_ASSOCIATION, "object_association", SEMANTIC, "how often the two templates' other words are paired elsewhere") \
    X(SHARED_PARTNERS, "shared_partners", SEMANTIC, "cosine of the verbs that each is paired with") \
    X(FRAME_PARTNERS, "frame_partners", SEMANTIC, "the same for verbs with their prepositions") \
    X(DISTRIBUTION, "distribution", SEMANTIC, "cosine of the two predicates' arguments, in the less alike slot") \
    X(DISTRIBUTION_BEST, "distribution_best", SEMANTIC, "the same in the more alike slot") \
    X(DISTRIBUTION_CROSSED, "distribution_crossed", SEMANTIC, "how much more alike they would be with the slots crossed") \
    X(VERB_DISTRIBUTION, "verb_distribution", SEMANTIC, "cosine of all the words that the two verbs take")
/* clang-format on */
