/* Draws a blind sample from a project's result. The same result, options and seed give the same
 * sheet. Items from all bands are mixed, so that their order tells the judge nothing. */
#pragma once

#include "base/task.h"
#include "model/label/sheet.h"
#include "pipeline/project.h"

typedef enum { PSK_BAND_RANK, PSK_BAND_CONFIDENCE, PSK_BAND_CHIRPS_SCORE } PskBandMeasure;

/* Both ends belong to it, except that Chirps's bins leave out the lower: (10, 20]. Where bands
 * overlap, an item is in the first. */
typedef struct {
    PskBandMeasure measure;
    double low;
    double high; /* may be INFINITY */
} PskBand;

/* "1-1000", "0.9-1", or "50-" for no upper end. */
gboolean psk_band_parse(PskBandMeasure measure, const char *text, PskBand *band, GError **error);

/* Which predicates a pair or an event must have. A one-slot noun is of both of the last two. */
typedef enum {
    PSK_DRAW_ANY,
    PSK_DRAW_VERBS, /* two slots, and no event noun */
    PSK_DRAW_NOUNS, /* at least one event noun */
    PSK_DRAW_ONE_SLOT,
} PskDrawPredicates;

/* "verb", "noun" or "one-slot". */
gboolean psk_draw_predicates_parse(const char *name, PskDrawPredicates *which, GError **error);

typedef struct {
    PskLabelKind kind;
    PskMethod method;
    const char *sample; /* its name */
    guint32 seed;
    guint count;          /* from each band */
    const PskBand *bands; /* none for the whole result; events have none, clusters only ranks */
    guint n_bands;
    /* Ranks count only what these three let through. */
    gboolean diverse; /* only what has several heads */
    PskDrawPredicates predicates;
    gboolean busy; /* only events whose arguments were in the news on half of the recent days */
    PskDate from;  /* the days of an event, or of the instances of a pair that may be shown */
    PskDate to;
    guint n_shown;          /* a pair's instances, or the sentences of an event's phrase */
    guint least_instances;  /* of a pair */
    const PskLabels *known; /* what is among these is not drawn; may be NULL */
    gboolean held_out;
    gboolean pairs_with_sentences;
} PskDrawOptions;

/* The task is told of a band that has too few items. Fails where there is none at all. */
PskSheet *psk_project_draw(PskProject *project, const PskDrawOptions *options, const PskTask *task,
                           GError **error);
