/* A judge's answer about an event, a pair or a cluster.
 *
 * A label names its phrases by their templates and anchors them on article ids and spans, so it
 * outlives the result that it was drawn from. It holds no sentence. With its feature values it is
 * all that training needs. */
#pragma once

#include "core/event.h"
#include "core/method.h"

typedef enum { PSK_LABEL_EVENT, PSK_LABEL_PAIR, PSK_LABEL_CLUSTER, PSK_N_LABEL_KINDS } PskLabelKind;

/* "event", "pair" or "cluster". */
const char *psk_label_kind_get_name(PskLabelKind kind);

typedef struct {
    const char *article; /* its id */
    PskSpan predicate;   /* within its sentence */
} PskAnchor;

typedef struct {
    const char *template;
    const char *head;   /* the predicate's root: "acquire" for "acquisition" too */
    PskAnchor *anchors; /* of a pair: one for each instance that the judge saw */
    guint n_anchors;
} PskLabelledPhrase;

typedef struct {
    PskLabelKind kind;
    guint64 id;  /* of the event, pair or cluster when it was drawn */
    PskDate day; /* of the event, or of the pair's first instance; 0 for a cluster */
    const char *args[PSK_MOST_SLOTS]; /* "" past the last */
    PskLabelledPhrase *phrases;
    guint n_phrases;

    const char *judge;          /* "" in a sheet's key, which has no answers yet */
    PskPhraseSet gold;          /* of a pair: both phrases if it is right, and else none */
    gboolean held_out;          /* it belongs to the test part, which never trains */
    gboolean is_shipped;        /* it came with Paraspike, and is not the user's */
    gboolean without_sentences; /* of a pair: the judge saw the filled templates alone */

    const char *sample;
    PskMethod method; /* whose result it was drawn from */
    const char *band; /* the part of that result: "diverse ranks 1-1000" */
    guint band_size;  /* how many it was drawn among; of clusters, their phrases */
    guint band_heads; /* of clusters: the heads of those that have several */
    guint rank;
    double confidence; /* NAN where there was none */

    /* From the latest result that the label matched. An event's graph covers the first
     * `graph.n_phrases` phrases: those that the event still has. Without a match, that is 0 and
     * `features` is NULL. */
    guint64 matched_id;
    PskGraph graph;
    float *features; /* a pair's PSK_N_PAIR_FEATURES */
} PskLabel;

typedef struct {
    GPtrArray *items; /* PskLabel */
    PskArena *arena;  /* holds the labels and all that they point to */
} PskLabels;

PskLabels *psk_labels_new(void);
void psk_labels_free(PskLabels *labels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskLabels, psk_labels_free)

/* Appends a label with empty texts and room for its phrases. */
PskLabel *psk_labels_add(PskLabels *labels, PskLabelKind kind, guint n_phrases);

/* Appends a label of the event's phrases, in the given order or, with NULL, in the event's. */
PskLabel *psk_labels_add_event(PskLabels *labels, const PskEvent *event, const guint *order);

static inline PskLabel *psk_labels_get(const PskLabels *labels, guint index)
{
    return g_ptr_array_index(labels->items, index);
}

/* Whether it has the feature values that training needs. */
gboolean psk_label_is_matched(const PskLabel *label);

/* Whether its phrases have two heads or more. */
gboolean psk_label_is_diverse(const PskLabel *label);

/* The phrases that count: an event's matched ones, and all of any other label's. */
PskPhraseSet psk_label_get_phrases(const PskLabel *label);

/* The gold among them, or none where that is a single phrase. */
PskPhraseSet psk_label_get_cluster(const PskLabel *label);

/* Two labels of a kind with one key are one judge's answers to the same question. */
char *psk_label_dup_key(const PskLabel *label);

/* Whether labelled pairs train beside the method's events: only beside the default method's. */
static inline gboolean psk_method_labels_pairs(PskMethod method)
{
    return psk_methods_share_events(method, (PskMethod){0});
}

typedef enum { PSK_PART_TRAINING, PSK_PART_TEST } PskPart;

/* The matched labels of one part, lent, in an order that does not depend on the order of the files.
 *
 * An event must be from a method that shares its events with `method`.
 * Of several labels of one event the last counts, and of one judge's labels of one instance of a
 * pair too; it is held out if any of them is. A pair that trains by another instance is left out of
 * the test part. So is, of both, an answer on several instances at once, which is more lenient. */
GPtrArray *psk_labels_select(const PskLabels *labels, PskLabelKind kind, PskMethod method,
                             PskPart part);
