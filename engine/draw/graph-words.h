/* A factor graph in words: its tooltips and its text alternative. */
#pragma once

#include "draw/factor-graph.h"

/* The template with A and B for its slots, since X and Y would be taken for variables. */
char *psk_dup_phrase_words(const PskEvent *event, guint phrase);

/* What a variable, or a factor other than an article's, is and does. */
char *psk_graph_dup_label(const PskFactorGraph *graph, const PskCanvas *canvas, PskTarget target);

char *psk_graph_dup_article_label(const PskFactorGraph *graph, const PskCanvas *canvas,
                                  PskPhraseSet phrases, guint n_articles);

char *psk_graph_dup_description(const PskFactorGraph *graph, const PskCanvas *canvas);

/* Of Z or of a Y: its value, and its marks. Of a factor: whether it counts. */
gboolean psk_graph_is_true(const PskFactorGraph *graph, PskTarget target);
gboolean psk_graph_is_pinned(const PskFactorGraph *graph, PskTarget variable);
gboolean psk_graph_is_changed(const PskFactorGraph *graph, PskTarget variable);

/* Of a factor other than an article's. */
double psk_graph_get_weight(const PskFactorGraph *graph, PskTarget factor);

/* Whether an article's factor allows just one of its phrases, which discourse off does not. */
gboolean psk_graph_excludes(const PskFactorGraph *graph, PskPhraseSet phrases);
