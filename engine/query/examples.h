/* The events and the rule that best show the method at work, for the viewer's tour. They are chosen
 * by what the model makes of them, and so follow the news and the weights. Choosing reads every
 * event, which suits a project as small as the sample. */
#pragma once

#include "base/task.h"
#include "query/explain.h"

typedef struct {
    PskEvent *event; /* NULL where the project has none */
    /* Of a heuristic's example: what switching it off adds to the paraphrases, and takes from them.
     */
    PskPhraseSet gained;
    PskPhraseSet lost;
    /* Two sentences to quote. In the examples of tense and discourse, the first has a true phrase
     * and the second a gained one; for discourse they are from one article. */
    const PskMention *quotes[2];
} PskExample;

typedef struct {
    /* A spike with a small graph, most but not all of whose phrases are true. */
    PskExample typical;
    /* Two names that are in the news together daily, and no paraphrase. */
    PskExample daily;
    /* Without the spike the event is lost. Without tense it gains a phrase that looks back to an
     * earlier time, and without discourse one that shares an article with a true phrase. */
    PskExample heuristics[PSK_N_HEURISTICS];
    /* The best diverse rule, if possible between two true phrases of one of these events. */
    guint64 rule_id;
    char *rule[2];
    guint n_rule_stories;
} PskExamples;

PskExamples *psk_query_find_examples(PskQuery *query, const PskTask *task, GError **error);
void psk_examples_free(PskExamples *examples);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskExamples, psk_examples_free)

/* Whether each of them was found. */
gboolean psk_examples_are_complete(const PskExamples *examples);
