/* Where the parts of a factor graph go. It depends on the event and the canvas alone. */
#pragma once

#include "core/event.h"
#include "draw/scene.h"

/* For each of an event's sources, the phrases that it holds. */
PskPhraseSet *psk_event_dup_sources(const PskEvent *event, guint *n_sources);

/* The joint factor of the articles that hold just these phrases. */
typedef struct {
    PskPhraseSet phrases;
    guint n_articles;
    PskPoint place;
} PskArticleFactor;

typedef struct {
    guint n_phrases;
    double width;
    double top;    /* of the rows; the headings stand above */
    double bottom; /* of the rows */
    double row_height;
    PskPoint event;
    PskPoint event_factor;
    double event_width; /* of the column of Z */
    GArray *articles;   /* of PskArticleFactor, from the top */
    double articles_x;
    double article_reach;
    PskBox first_phrase;
    PskFont phrase_font;
    double lattice_x;
    double lattice_step; /* from one column of pairwise factors to the next */
    gboolean is_roomy;   /* pairwise factors have room for their weights in figures */
} PskGraphLayout;

void psk_graph_layout_init(PskGraphLayout *layout, const PskEvent *event, const PskCanvas *canvas);
void psk_graph_layout_clear(PskGraphLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskGraphLayout, psk_graph_layout_clear)

PskBox psk_graph_layout_get_phrase(const PskGraphLayout *layout, guint phrase);
PskPoint psk_graph_layout_get_unary(const PskGraphLayout *layout, guint phrase);

/* With one phrase twice: where its two diagonals begin. */
PskPoint psk_graph_layout_get_pairwise(const PskGraphLayout *layout, guint first, guint second);
