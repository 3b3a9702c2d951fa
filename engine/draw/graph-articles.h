/* An event's articles as its factor graph shows them: those that use the same phrases share one
 * factor. Every article is in one factor and copies count once, so the factors of a phrase add up
 * to its `n_articles`. */
#pragma once

#include "base/point.h"
#include "core/event.h"

typedef struct {
    PskPhraseSet phrases;
    guint n_articles;
    PskPoint place; /* set by the layout */
} PskArticleFactor;

/* For each of an event's sources, the phrases that it holds. */
PskPhraseSet *psk_event_dup_sources(const PskEvent *event, guint *n_sources);

/* Of PskArticleFactor. */
GArray *psk_event_list_article_factors(const PskEvent *event);

/* The PskPhraseSets of which the articles with just these phrases allow one to be true. There may
 * be none, since a lead may restate its title, or several. `factors` is the event's list. */
GArray *psk_event_list_article_rules(const PskEvent *event, const GArray *factors,
                                     PskPhraseSet phrases);
