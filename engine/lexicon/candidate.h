/* A candidate for a rule, with the evidence that it rests on. */
#pragma once

#include "base/date.h"
#include "core/cluster.h"
#include "lexicon/lexicon.h"

enum { PSK_N_RELATIONS = PSK_RELATION_ENTAILED + 1, PSK_LEAST_RULE_STORIES = 2 };

/* One event of one pair. */
typedef struct {
    guint64 pair;
    guint64 event;
    guint64 story; /* an event without one counts as its own */
    PskDate day;
    const char *args[PSK_MOST_SLOTS]; /* for the rule's slots */
    gboolean is_named;                /* of the pair's rules, this is the most general */
} PskRuleSupport;

typedef struct {
    /* Its rank is 0 unless the lexicon lists it. Its confidence is that of its relation. */
    PskRule rule;
    gboolean is_turned; /* the rarer predicate, which the features describe first, is the second */
    float *features;    /* PSK_N_RULE_FEATURES of them */
    PskRuleSupport *supports; /* the surest first */
    guint n_supports;
} PskCandidate;

/* Sets the rule's stories, days and example from the supports, of which there is one at least. */
void psk_candidate_count_supports(PskCandidate *candidate);

/* Exchanges the two predicates, and renames the slots so that the first has {a0} first. */
void psk_candidate_turn(PskCandidate *candidate, PskArena *arena);

/* The sense's two-way members, which come first. A member's events are its stories. */
PskCluster psk_sense_make_cluster(const PskSense *sense, PskArena *arena);

/* Raise RECORDS_FORMAT in store/records.c when these or the list of features change. */
void psk_pack_candidate(GString *bytes, const PskCandidate *candidate);
void psk_pack_sense(GString *bytes, const PskSense *sense);

/* What is unpacked points into the bytes, and into the lexicon's predicates and arena. */
void psk_unpack_candidate(PskUnpacker *unpacker, PskLexicon *lexicon, PskCandidate *candidate);
void psk_unpack_sense(PskUnpacker *unpacker, PskLexicon *lexicon, PskSense *sense);
