/* Scores the parser against a treebank, given the treebank's tokens. As in the CoNLL 2018 shared
 * task, punctuation counts, and relations are compared without their subtypes. */
#pragma once

#include "text/parser.h"

/* Counts of words. */
typedef struct {
    guint words;
    guint right_upos;
    guint right_xpos;
    guint right_lemmas; /* in any letter case */
    guint right_heads;  /* UAS */
    guint right_arcs;   /* LAS: the head and the relation */
} PskParserScore;

/* `treebank` is an array of PskConlluSentence. Those without a tree are passed over. */
PskParserScore psk_score_parser(const PskParser *parser, const GPtrArray *treebank);
