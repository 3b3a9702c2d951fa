/* An event candidate: two arguments and a day, with every phrase that joined them. */
#pragma once

#include "base/date.h"
#include "core/graph.h"
#include "core/proposition.h"

/* Raise it when the packed form changes: stored results are then stale. */
enum { PSK_EVENT_FORMAT = 2 };

/* One use of a phrase. Slots and arguments are in the event's order, so {a1} may come first. */
typedef struct {
    const char *article; /* its id */
    const char *outlet;
    const char *url;
    gint64 published;
    guint story; /* within the event, versions and copies of one article share it */
    guint phrase;
    const char *text; /* the sentence */
    const char *surface;
    PskSpan args[2];
    PskSpan predicate; /* from its first word to its last; an argument may lie inside */
    PskTense tense;
    PskPropositionFlags flags;
} PskMention;

typedef struct {
    const char *template;
    const char *head;
    guint first_mention; /* a phrase's mentions lie together */
    guint n_mentions;
    guint n_stories;
} PskPhrase;

typedef struct {
    guint64 id;  /* a hash of the day and the arguments */
    PskDate day; /* its first; it may run into the next */
    const char *args[2];
    guint n_articles; /* distinct: copies count once */
    guint n_outlets;
    double spike; /* the score of the two arguments' joint series, or 0 where it does not rise */
    PskPhrase *phrases; /* best supported first */
    guint n_phrases;
    guint n_phrases_dropped; /* the least supported, where it had too many */
    PskMention *mentions;
    guint n_mentions;
    /* A method that uses no graph leaves `graph.n_phrases` at 0 and the objective NAN. */
    PskGraph graph;
    PskAssignment assignment;
    PskArena *arena; /* holds all of the above */
} PskEvent;

PskEvent *psk_event_new(void);
void psk_event_free(PskEvent *event);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskEvent, psk_event_free)

/* Writes the indexes of up to `most` of a phrase's mentions that are from different stories, and
 * returns how many. */
guint psk_event_pick_mentions(const PskEvent *event, guint phrase, guint *mentions, guint most);

GBytes *psk_event_pack(const PskEvent *event);

/* Copies the bytes. */
PskEvent *psk_event_unpack(const void *bytes, gsize size, GError **error);
