/* A labelling round for rules. The sheet shows each rule with the arguments of a random event, and
 * no sentence, score or direction. With its answers, the key becomes a file of rule labels. */
#pragma once

#include "lexicon/rule-labels.h"
#include "pipeline/learn/draw.h"

typedef struct {
    gboolean one_way; /* in place of the two-way rules; ranks count only the kind that is drawn */
    gboolean unlabelled; /* leave out the pairs of roots that the shipped labels train on */
    char **excluded;     /* and those of these label files or keys; may be NULL */
} PskRuleDrawOptions;

/* Writes the sheet and PATH.key, and sets the number of items. A held-out sample never shares a
 * pair of roots with one that trains. A band of confidences also draws from the candidates that a
 * mine with `keep_all` has kept. */
gboolean psk_project_draw_rules(PskProject *project, const PskDrawOptions *options,
                                const PskRuleDrawOptions *rules, const char *path, guint *n_drawn,
                                GError **error);

gboolean psk_sheet_holds_rules(const char *path);

typedef struct {
    guint n_items;
    guint n_answered;
    guint n_right; /* of those, the ones whose verdict makes the claim true */
} PskRuleTally;

/* Writes the answers into the sheet's key, all or none. */
gboolean psk_rule_sheet_add_answers(const char *path, char **answer_paths, const char *judge,
                                    PskRuleTally *tally, GError **error);
