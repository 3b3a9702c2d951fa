/* The news behind a release: the events that its pairs and rules rest on, and the sentences that
 * they cite. Each event is loaded once, and only what is cited of it stays in memory. */
#pragma once

#include "query/whole-result.h"
#include "release/output/contents.h"

typedef struct PskCitation PskCitation;

typedef struct {
    PskEventHead head;
    gboolean is_listed;     /* in events.tsv, since a published pair cites it and not just a rule */
    PskCitation *citations; /* a list, by the ranks of their pairs */
} PskCitedEvent;

typedef struct {
    const PskPair *pair;
    gboolean is_published;  /* otherwise it is below the minimum confidence, and supports a rule */
    PskCitation *citations; /* one for each instance; an event's lie together */
    guint n_citations;
} PskCitedPair;

/* An instance of a pair. */
struct PskCitation {
    const PskCitedPair *pair;
    const PskInstance *instance;
    guint event; /* its index in the evidence */
    PskCitation *next_of_event;
    /* Known once the event has been read. The mentions are not redacted, and have their arguments
     * in the event's order. */
    const PskMention *mentions[2];
    gboolean of_binary_verbs; /* both predicates have two slots, and neither is a noun */
};

struct PskCitedNews {
    PskCitedPair *pairs; /* best first, so the published ones lie at their places in the ranking */
    guint n_pairs;
    PskMap *pair_places;   /* a pair's id -> its index there */
    PskCitedEvent *events; /* by day and id */
    guint n_events;
    guint n_listed_events;
    const PskRuleSupports *supports; /* for each rule of the lexicon */
};

PskCitedNews *psk_cited_news_new(const PskRelease *release, GError **error);
void psk_cited_news_free(PskCitedNews *evidence);

/* The pair's first citation in the support's event, or NULL. */
const PskCitation *psk_cited_news_find_support(const PskCitedNews *evidence,
                                               const PskRuleSupport *support);

/* Gives the citations of the event at that index their mentions, which are copied to the arena.
 * Threads may read different events at once. */
gboolean psk_cited_news_read_event(const PskCitedNews *evidence, guint index, const PskEvent *event,
                                   PskArena *arena, GError **error);

static inline const PskEventHead *psk_citation_get_event(const PskCitedNews *evidence,
                                                         const PskCitation *citation)
{
    return &evidence->events[citation->event].head;
}

/* What fills one of the pair's slots. */
static inline const char *psk_citation_get_argument(const PskCitedNews *evidence,
                                                    const PskCitation *citation, guint slot)
{
    return psk_citation_get_event(evidence, citation)
        ->args[psk_slot_map_apply(citation->instance->map, slot)];
}
