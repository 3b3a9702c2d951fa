/* Clusters and rules in words. The texts hold templates, with their slots as {a0} and {a1}. */
#pragma once

#include "query/lexicon-index.h"

/* A cluster's first two members, since two may share a name, or "{a0} buy {a1} = {a0} acquire
 * {a1}". */
char *psk_entry_dup_title(const PskLexiconEntry *entry);

/* A cluster's other members or else its types, or a rule's confidence and stories. */
char *psk_entry_dup_summary(const PskLexiconEntry *entry);

/* What usually fills the slots: "{a0}: an organization · {a1}: a person". */
char *psk_entry_dup_types(const PskLexiconEntry *entry);

/* "confidence 0.96 · 14 stories" */
char *psk_dup_rule_figures(double confidence, guint n_stories);

/* A template as one would search for it: "A buy B". */
char *psk_dup_typed_template(const char *template);
