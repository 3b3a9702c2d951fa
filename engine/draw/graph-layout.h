/* Where the parts of a factor graph go. It depends on the event as it was mined, on the canvas
 * and on whether all pairs are shown: never on a what-if or on the selection. */
#pragma once

#include "draw/graph-articles.h"
#include "draw/scene.h"

enum { PSK_GRAPH_LEGEND_HEIGHT = 68 };

typedef struct {
    guint n_phrases;
    /* The phrases that were mined as true come first. Otherwise they keep their order. */
    guint rows[PSK_MOST_PHRASES];    /* of each phrase */
    guint phrases[PSK_MOST_PHRASES]; /* of each row */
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
    gboolean has_lattice; /* of all pairwise factors; otherwise one phrase's stand in a column */
    double pairs_x;
    double pairs_width;
    double lattice_step; /* from one column of pairwise factors to the next */
    gboolean is_roomy;   /* pairwise factors have room for their weights in figures */
} PskGraphLayout;

/* Whether the event has so many phrases that its pairwise factors are shown only on demand. */
gboolean psk_graph_is_large(const PskEvent *event);

void psk_graph_layout_init(PskGraphLayout *layout, const PskEvent *event, gboolean shows_all_pairs,
                           const PskCanvas *canvas);
void psk_graph_layout_clear(PskGraphLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskGraphLayout, psk_graph_layout_clear)

PskBox psk_graph_layout_get_phrase(const PskGraphLayout *layout, guint phrase);
PskPoint psk_graph_layout_get_unary(const PskGraphLayout *layout, guint phrase);

/* On the lattice, where one phrase twice gives the start of its two diagonals. In the column, the
 * factor stands in the row of `other`. */
PskPoint psk_graph_layout_get_pairwise(const PskGraphLayout *layout, guint phrase, guint other);

/* Where the edges of the column's factors meet, on their way to the phrase that they share. */
double psk_graph_layout_get_trunk_x(const PskGraphLayout *layout);
