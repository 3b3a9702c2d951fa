/* The lexicon's rules and senses as a table of pairs, for predicates and for single words. */
#pragma once

#include "lexicon/lexicon.h"

/* Why two words or predicates were aligned, the surest first. */
typedef enum {
    PSK_ALIGNED_BY_NOTHING, /* they only share their arguments or their place */
    PSK_ALIGNED_BY_WORD,    /* one lemma, equal amounts, or two forms of one name */
    PSK_ALIGNED_BY_ROOT,    /* "sale" and "sell"; "Israel" and "Israeli" */
    PSK_ALIGNED_BY_LEXICON,
    PSK_ALIGNED_BY_WORDNET,
    PSK_N_ALIGNMENT_SOURCES,
} PskAlignmentSource;

/* Degrees from 0 to 1. */
typedef struct {
    float similarity;
    float implies[2]; /* the first the second, and the second the first */
    PskAlignmentSource source;
} PskLikeness;

/* Raises each degree to the other's, times `factor`. */
void psk_likeness_raise(PskLikeness *likeness, PskLikeness other, float factor);

static inline PskLikeness psk_likeness_make(float degree, PskAlignmentSource source)
{
    return (PskLikeness){degree, {degree, degree}, source};
}

/* Read-only once made. */
typedef struct PskParaphraseTable PskParaphraseTable;

/* `lexicon` may be NULL. With `discount`, rules and members count one story less, and those that
 * are then left with one are dropped. */
PskParaphraseTable *psk_paraphrase_table_new(const PskLexicon *lexicon, gboolean discount);
void psk_paraphrase_table_free(PskParaphraseTable *table);

/* By their templates, or else whatever their governing verbs, negation and voice. */
PskLikeness psk_paraphrase_table_relate_predicates(const PskParaphraseTable *table,
                                                   const PskPredicate *first,
                                                   const PskPredicate *second, PskSlotMap map);

/* Whether it has these very templates. */
gboolean psk_paraphrase_table_has_templates(const PskParaphraseTable *table,
                                            const PskPredicate *first, const PskPredicate *second,
                                            PskSlotMap map);

/* A word's key is psk_hash_string() of its lemma. That of a verb with its particle joins both. */
gboolean psk_paraphrase_table_knows(const PskParaphraseTable *table, guint64 word);

/* By the words in which the two sides of a rule differ, whatever their slots. */
PskLikeness psk_paraphrase_table_relate_words(const PskParaphraseTable *table, guint64 first,
                                              guint64 second);
