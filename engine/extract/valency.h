/* The complements of one predicate, sorted by the part that they play in a template. */
#pragma once

#include "extract/relation-phrase.h"

enum { PSK_VALENCY_MOST_OBLIQUES = 6 };

typedef struct {
    const PskNode *predicate;
    const PskNode *particles[2];
    const PskNode *object;
    const PskNode *dative; /* only beside an object */
    const PskNode *result; /* tests "positive", names Halden "chairman" */
    const PskNode *open;   /* a verb that has no subject of its own: agrees to "buy" */
    const PskNode *age;    /* the word "aged", before a number */
    gboolean has_clause;
    gboolean is_ill_formed; /* the tree gives it complements that it cannot take */
    const PskNode *obliques[PSK_VALENCY_MOST_OBLIQUES]; /* those after the predicate, in order */
    guint n_obliques;
} PskValency;

PskValency psk_valency_read(const PskSyntax *tree, const PskNode *predicate);

/* Whether the verb's template continues that of the predicate above it, and so has no start of its
 * own: "agree to buy", "be accused of hiding". */
gboolean psk_valency_is_continuation(const PskNode *verb);

/* The last word of a noun's preposition, not counting the "of" in "because of", or NULL. */
const PskNode *psk_node_find_preposition(const PskNode *noun);

/* The "aged" of "dies aged 90", which works as a preposition. */
gboolean psk_node_is_age(const PskNode *word);

/* Whether it has a preposition that can end a template. */
gboolean psk_node_is_oblique(const PskNode *noun);

/* These add all the words of a noun's preposition, and of the "to" or "of" before a verb. */
void psk_relation_add_preposition(PskRelation *phrase, const PskNode *noun);
void psk_relation_add_marker(PskRelation *phrase, const PskNode *predicate);

/* Whether `preposition` after `verb` gives a time, a place or a cause. */
gboolean psk_is_circumstance(const PskSyntax *tree, const PskNode *verb, const PskNode *preposition,
                             gboolean is_passive);
