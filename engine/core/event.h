/* An event, which is NewsSpike's EEC: its arguments, at most two days, and every predicate that
 * took them. */
#pragma once

#include "base/date.h"
#include "core/graph.h"
#include "core/phrase.h"
#include "core/reading.h"

/* How closely two arguments match: see event/match.h. */
typedef enum {
    PSK_MATCH_NONE,
    PSK_MATCH_LOOSE,   /* "travel ban" and "entry ban"; "Leicester" and "Leicester City" */
    PSK_MATCH_SHORTER, /* "Okonta" and "Ada Okonta"; "plan" and "rescue plan" */
    PSK_MATCH_SAME,    /* aliases, acronyms and equal amounts too */
} PskMatch;

/* A proposition as an event holds it: with all that is needed to quote it, so that it can be
 * stored, and with its slots and arguments in the event's order. */
typedef struct {
    /* Only while mining. */
    const PskProposition *proposition;
    PskSlotMap map; /* from the event's arguments to the proposition's */
    PskMatch match; /* the weakest of its arguments' matches */
    /* It was aligned with the event's own arguments alone, and not with another guest's. */
    gboolean is_guest;

    const char *article; /* its id */
    const char *outlet;
    const char *url;
    gint64 published;
    guint source; /* within the event, versions and copies of one article share this number */
    guint phrase;
    const char *text; /* the sentence */
    const char *surface;
    PskSpan args[PSK_MOST_SLOTS]; /* empty past the event's last */
    PskSpan predicate;            /* from its first word to its last; an argument may lie inside */
    PskTense tense;
    PskPropositionFlags flags;
} PskMention;

enum { PSK_MOST_EXAMPLES = 2 };

/* The evidence that an event holds for two of its phrases: see event/link.h. */
typedef struct {
    guint phrases[2];
    /* The most alike pairs of mentions: from different outlets where there are such, and never from
     * one sentence. There are none where both phrases occur in one sentence only. */
    guint examples[PSK_MOST_EXAMPLES][2];
    guint n_examples;
    float similarity;     /* of the first example's sentences */
    guint64 n_text_pairs; /* pairs of different sources, one for each phrase */
    float probability;    /* the pairwise classifier's, in an event with a graph */
} PskLink;

typedef struct {
    guint64 id;                       /* a hash of the day and the arguments */
    PskDate day;                      /* its first; it may run into the next */
    const char *args[PSK_MOST_SLOTS]; /* "" past the last */
    guint n_args;
    guint n_articles; /* distinct: copies count once */
    guint n_outlets;
    double spike; /* the score of its arguments' joint series, or 0 where that does not rise */
    PskPhrase *phrases; /* best supported first */
    guint n_phrases;
    guint n_phrases_dropped; /* the least supported, where it had too many */
    PskMention *mentions;
    guint n_mentions;
    PskLink *links; /* only while mining */
    guint n_links;
    /* A method that uses no graph leaves `graph.n_phrases` at 0 and the objective NAN. */
    PskGraph graph;
    PskAssignment assignment;
    guint64 story;   /* of most of its articles, or 0 */
    PskArena *arena; /* holds all of the above, but what it borrows from the days being mined */
} PskEvent;

PskEvent *psk_event_new(void);
void psk_event_free(PskEvent *event);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskEvent, psk_event_free)

/* Writes the indexes of up to `most` of a phrase's mentions that are from different sources, and
 * returns how many. */
guint psk_event_pick_mentions(const PskEvent *event, guint phrase, guint *mentions, guint most);

/* Fills in the quotation from the mention's proposition, whose texts it borrows. */
void psk_mention_quote(PskMention *mention, PskArena *arena);

/* The argument that a mention gives for one of the event's. */
static inline const PskArgument *psk_mention_get_argument(const PskMention *mention, guint slot)
{
    return &mention->proposition->args[psk_slot_map_apply(mention->map, slot)];
}

static inline gboolean psk_event_holds_both(const PskEvent *event, const PskLink *link)
{
    return psk_phrase_set_has(event->assignment.y, link->phrases[0]) &&
           psk_phrase_set_has(event->assignment.y, link->phrases[1]);
}
