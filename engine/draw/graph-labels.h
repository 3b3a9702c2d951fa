/* A factor graph in words: its tooltips and its text alternative. */
#pragma once

#include "draw/graph-articles.h"
#include "draw/graph-state.h"

/* The template with A and B for its slots, since X and Y would be taken for variables. */
char *psk_dup_phrase_words(const PskEvent *event, guint phrase);

/* What a variable, or a factor other than an article's, is and does. */
char *psk_graph_dup_label(const PskFactorGraph *graph, const PskCanvas *canvas, PskTarget target);

/* `rules` are the factor's PskPhraseSets that are in force. */
char *psk_graph_dup_article_label(const PskEvent *event, const PskCanvas *canvas,
                                  const PskArticleFactor *article, const GArray *rules);

char *psk_graph_dup_description(const PskFactorGraph *graph, const PskCanvas *canvas);
