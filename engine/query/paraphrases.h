/* The paraphrases of every phrase that holds some words, each with its sense. */
#pragma once

#include "query/ranking.h"

typedef struct {
    const char *phrase;  /* with {a0} first */
    const PskPair *pair; /* the ranking's */
    gboolean is_typed;   /* the text stands for the phrase: see psk_query_find_phrases() */
    const char *sense;   /* the first member of the cluster that fits the pair best, or NULL */
    guint sense_rank;    /* that cluster's, or 0 */
} PskParaphrase;

/* The PskParaphrases among the pairs of `ranking`, which is of the query's present result: those of
 * the phrases that `text` stands for, and then of the others that hold its words in any inflection,
 * unless it has slots. A phrase's lie together, best first. */
GArray *psk_query_find_paraphrases(PskQuery *query, const char *text, const PskRanking *ranking,
                                   PskArena *arena, GError **error);
