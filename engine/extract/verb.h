/* The grammatical form of a predicate: whether a word is one, and its voice and tense. */
#pragma once

#include "core/proposition.h"
#include "extract/syntax.h"

/* A verb, or any other word with a copula or a subject. */
gboolean psk_node_is_predicate(const PskNode *node);

gboolean psk_node_is_passive(const PskNode *verb);
gboolean psk_node_is_infinitive(const PskNode *verb);
PskTense psk_node_find_tense(const PskNode *predicate);

/* Whether it has a modal other than "will" and "shall". */
gboolean psk_node_is_modal(const PskNode *predicate);

/* In "will buy X and sell Y", the auxiliaries of "sell" are those of "buy". */
const PskNode *psk_node_find_auxiliary_holder(const PskNode *verb);

/* "accuses Norvik of hiding losses": the subject of "hiding" is the object of the verb above. */
gboolean psk_node_is_object_controlled(const PskNode *verb);
