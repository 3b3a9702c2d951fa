/* An event's evidence: all that ranking and the lexicon need of it, without its sentences. A day's
 * evidence is stored, so that the whole corpus can be ranked without deciding its events again. */
#pragma once

#include "core/event.h"

/* A link that may count for a pair. Its two sides are the pair's templates 1 and 2. */
typedef struct {
    guint64 pair;      /* its id */
    guint64 sentences; /* a hash of the first example's two */
    guint phrases[2];
    guint examples[PSK_MOST_EXAMPLES][2];
    guint n_examples;
    guint64 n_text_pairs; /* 1 at least */
    float probability;
    float similarity;
} PskEvidenceLink;

typedef struct {
    const PskPredicate *predicate;
    PskSlotMap map;
    guint64 *outlets; /* the keys of its first sources' */
    guint n_outlets;
} PskEvidencePhrase;

typedef struct {
    guint64 id;
    PskDate day;
    guint64 story;
    guint64 first_article; /* a hash of its id, in an event without a story */
    gboolean is_cut;       /* it had more phrases than it kept */
    const char *args[PSK_MOST_SLOTS];
    /* Set by lexicon/types.h: each argument's PskFiller. */
    guint types[PSK_MOST_SLOTS];
    const char *nouns[PSK_MOST_SLOTS];
    PskAssignment assignment;
    PskEvidencePhrase *phrases;
    guint n_phrases;
    PskEvidenceLink *links;
    guint n_links;
} PskEvidence;

/* FALSE where the link is no evidence: it has no example, or lacks two outlets that are needed. */
gboolean psk_evidence_link_init(PskEvidenceLink *evidence, const PskEvent *event,
                                const PskLink *link, gboolean needs_two_outlets);

/* It borrows from the event, and its arrays live in the event's arena. */
PskEvidence psk_evidence_make(const PskEvent *event, gboolean needs_two_outlets);

static inline gboolean psk_evidence_holds_both(const PskEvidence *event,
                                               const PskEvidenceLink *link)
{
    return MAX(link->phrases[0], link->phrases[1]) < PSK_MOST_PHRASES &&
           psk_phrase_set_has(event->assignment.y, link->phrases[0]) &&
           psk_phrase_set_has(event->assignment.y, link->phrases[1]);
}

/* The stored parts of a day's evidence. */
typedef enum {
    PSK_EVIDENCE_EVENTS,    /* psk_evidence_pack_day() */
    PSK_EVIDENCE_FEATURES,  /* rank/event-features.h */
    PSK_EVIDENCE_ALIGNMENT, /* rank/alignment-counts.h */
} PskEvidencePart;

void psk_evidence_pack_day(GString *bytes, const PskEvidence *events, guint n_events);

/* Appends to an array of PskEvidence, which live in the arena. Fails if the bytes are damaged. */
gboolean psk_evidence_unpack_day(PskDate day, GBytes *bytes, PskArena *arena, GArray *events,
                                 GError **error);
