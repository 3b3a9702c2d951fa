/* Finds the subject of a predicate: its own, a pronoun's noun, or one that is only implied. */
#pragma once

#include "extract/clause.h"

/* Sets the clause's subject and gap, and the cues about them, from its predicate. */
void psk_subject_find(const PskSyntax *tree, PskClause *clause);

/* "accuses Norvik of hiding losses": it is the object that hides them. */
gboolean psk_subject_is_object_above(const PskNode *verb);
