/* Labels of rules. Their file is a table of tab-separated values with a header: sample, judge,
 * held_out, claim, verdict, template1, template2, root1, root2, and then the features by name.
 * Template 1 is the rarer. A sheet's key is such a file without judges and verdicts. */
#pragma once

#include "lexicon/rule-features.h"

/* The letters that a judge answers with. */
typedef enum {
    PSK_VERDICT_NONE = '?',
    PSK_VERDICT_SAME = 'y',
    PSK_VERDICT_FIRST_IMPLIES = 'a',
    PSK_VERDICT_SECOND_IMPLIES = 'b',
    PSK_VERDICT_WRONG = 'n',
} PskRuleVerdict;

typedef struct {
    const char *sample;
    const char *judge;
    gboolean is_held_out;
    PskRuleVerdict claim; /* the relation that it had when it was drawn */
    PskRuleVerdict verdict;
    const char *templates[2];
    const char *root_words[2];
    guint64 roots; /* psk_roots_hash() of them */
    const float *features;
} PskRuleLabel;

/* The same in either order. */
guint64 psk_roots_hash(const char *first, const char *second);

/* Whether the verdict makes the relation true. Two that say the same imply each other. */
gboolean psk_rule_label_grants(const PskRuleLabel *label, PskRuleRelation relation);

/* Appends a file's labels to an array of PskRuleLabel. A NULL path is the shipped file. */
gboolean psk_rule_labels_read(const char *path, GArray *labels, PskArena *arena, GError **error);
char *psk_rule_labels_format(const GArray *labels);

/* Gives the labels their verdicts and the judge, from a file such as "1 y 2 n 3 a". */
gboolean psk_rule_labels_answer(GArray *labels, const char *path, const char *judge,
                                GError **error);
