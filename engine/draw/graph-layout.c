#include "draw/graph-layout.h"

#include "base/order.h"
#include "draw/graph-labels.h"
#include "draw/text.h"

#include <math.h>

enum { HEADING_HEIGHT = 30, LEAST_HEIGHT = 190, LEAST_WIDTH = 640 };
enum { LEAST_ROW = 28, MOST_ROW = 76, LEAST_ROOMY_ROW = 44, MOST_ROOMY_PHRASES = 6 };
enum { EVENT_WIDTH = 128, LEAST_REACH = 34, MOST_REACH = 120, UNARY_WIDTH = 74, MARGIN = 14 };
enum { LEAST_PHRASE_WIDTH = 150, MOST_PHRASE_WIDTH = 290, PHRASE_PADDING = 76 };
enum { LEAST_ARTICLE_SPACING = 15, COLUMN_WIDTH = 78, COLUMN_INSET = 8, TRUNK_INSET = 26 };

gboolean psk_graph_is_large(const PskEvent *event)
{
    return event->n_phrases > MOST_ROOMY_PHRASES;
}

static void order_rows(PskGraphLayout *layout, PskPhraseSet first)
{
    guint row = 0;
    for (int is_first = TRUE; is_first >= FALSE; is_first--)
        for (guint phrase = 0; phrase < layout->n_phrases; phrase++)
            if (psk_phrase_set_has(first, phrase) == is_first) {
                layout->rows[phrase] = row;
                layout->phrases[row++] = phrase;
            }
}

static double get_row_middle(const PskGraphLayout *layout, double row)
{
    return (layout->top + layout->bottom) / 2 +
           (row - (layout->n_phrases - 1) / 2.0) * layout->row_height;
}

static int compare_articles(gconstpointer first, gconstpointer second)
{
    const PskArticleFactor *a = first;
    const PskArticleFactor *b = second;
    return a->place.y != b->place.y ? PSK_COMPARE(a->place.y, b->place.y)
                                    : PSK_COMPARE(a->phrases, b->phrases);
}

/* Each factor would stand level with the middle of its phrases. A pass down and a pass up then
 * separate those that are too close. */
static void place_articles(PskGraphLayout *layout)
{
    PskArticleFactor *articles = (PskArticleFactor *)layout->articles->data;
    guint n = layout->articles->len;
    for (guint i = 0; i < n; i++) {
        double rows = 0;
        for (guint phrase = 0; phrase < layout->n_phrases; phrase++)
            rows += psk_phrase_set_has(articles[i].phrases, phrase) ? layout->rows[phrase] : 0;
        rows /= MAX(psk_phrase_set_count(articles[i].phrases), 1);
        articles[i].place = (PskPoint){layout->articles_x, get_row_middle(layout, rows)};
    }
    g_array_sort(layout->articles, compare_articles);
    double spacing = MIN(24, (layout->bottom - layout->top) / MAX(n, 1));
    layout->article_reach = MIN(8.5, 0.42 * spacing);
    for (guint i = 1; i < n; i++)
        articles[i].place.y = MAX(articles[i].place.y, articles[i - 1].place.y + spacing);
    double lowest = layout->bottom - spacing / 2;
    for (guint i = n; i-- > 0; lowest = articles[i].place.y - spacing)
        articles[i].place.y = MIN(articles[i].place.y, lowest);
}

static double measure_phrases(const PskEvent *event, PskFont font)
{
    double widest = LEAST_PHRASE_WIDTH;
    for (guint phrase = 0; phrase < event->n_phrases; phrase++) {
        g_autofree char *words = psk_dup_phrase_words(event, phrase);
        widest = MAX(widest, ceil(psk_measure_text(words, font)) + PHRASE_PADDING);
    }
    return MIN(widest, MOST_PHRASE_WIDTH);
}

static void place_rows(PskGraphLayout *layout, const PskCanvas *canvas)
{
    guint n = layout->n_phrases;
    double offered =
        (canvas->height - HEADING_HEIGHT - MARGIN - PSK_GRAPH_LEGEND_HEIGHT) / MAX(n, 1);
    double least = layout->is_roomy ? LEAST_ROOMY_ROW : LEAST_ROW;
    layout->row_height = floor(CLAMP(offered, least, layout->is_roomy ? MOST_ROW : 44));
    /* Each article factor needs room for its count. */
    double for_articles = (double)layout->articles->len * LEAST_ARTICLE_SPACING / MAX(n, 1);
    layout->row_height = MAX(layout->row_height, ceil(for_articles));
    layout->top = HEADING_HEIGHT;
    layout->bottom = layout->top + MAX(n * layout->row_height + MARGIN, LEAST_HEIGHT);
    layout->lattice_step =
        layout->is_roomy ? MAX(layout->row_height / 2, 38) : MIN(layout->row_height / 2, 300.0 / n);
    layout->phrase_font = (PskFont){PSK_ROLE_INK, layout->is_roomy ? 14 : 12.5};
}

/* Room to spare lengthens the edges on either side of the articles, and the rest is margin. */
static void place_columns(PskGraphLayout *layout, const PskEvent *event, const PskCanvas *canvas)
{
    double phrase_width = measure_phrases(event, layout->phrase_font);
    layout->pairs_width =
        layout->has_lattice ? MAX(layout->n_phrases, 2) * layout->lattice_step : COLUMN_WIDTH;
    double fixed = EVENT_WIDTH + phrase_width + UNARY_WIDTH + layout->pairs_width + MARGIN;
    double least = LEAST_REACH + 1.5 * layout->n_phrases;
    layout->width = ceil(MAX(MAX(canvas->width, LEAST_WIDTH), fixed + 2 * least));
    double reach = MIN((layout->width - fixed) / 2, MOST_REACH);
    double left = floor((layout->width - fixed - 2 * reach) / 2);

    layout->event_width = EVENT_WIDTH;
    layout->event = (PskPoint){left + EVENT_WIDTH / 2.0, (layout->top + layout->bottom) / 2};
    layout->event_factor = (PskPoint){layout->event.x, layout->event.y - 54};
    layout->articles_x = round(left + EVENT_WIDTH + 0.7 * reach);
    double height = layout->is_roomy ? 30 : 22;
    layout->first_phrase = (PskBox){round(left + EVENT_WIDTH + 2 * reach),
                                    get_row_middle(layout, 0) - height / 2, phrase_width, height};
    layout->pairs_x = layout->first_phrase.x + phrase_width + UNARY_WIDTH;
}

void psk_graph_layout_init(PskGraphLayout *layout, const PskEvent *event, gboolean shows_all_pairs,
                           const PskCanvas *canvas)
{
    *layout = (PskGraphLayout){
        .n_phrases = event->n_phrases,
        .articles = psk_event_list_article_factors(event),
        .has_lattice = shows_all_pairs || !psk_graph_is_large(event),
        .is_roomy = !psk_graph_is_large(event),
    };
    order_rows(layout, event->assignment.y);
    place_rows(layout, canvas);
    place_columns(layout, event, canvas);
    place_articles(layout);
}

void psk_graph_layout_clear(PskGraphLayout *layout)
{
    g_clear_pointer(&layout->articles, g_array_unref);
}

PskBox psk_graph_layout_get_phrase(const PskGraphLayout *layout, guint phrase)
{
    PskBox box = layout->first_phrase;
    box.y += layout->rows[phrase] * layout->row_height;
    return box;
}

/* A unary factor lies below the edge from its phrase to the lattice. */
PskPoint psk_graph_layout_get_unary(const PskGraphLayout *layout, guint phrase)
{
    return (PskPoint){layout->pairs_x - UNARY_WIDTH + 18,
                      get_row_middle(layout, layout->rows[phrase]) + (layout->is_roomy ? 18 : 12)};
}

PskPoint psk_graph_layout_get_pairwise(const PskGraphLayout *layout, guint phrase, guint other)
{
    double row = layout->rows[phrase], other_row = layout->rows[other];
    if (!layout->has_lattice)
        return (PskPoint){layout->pairs_x + COLUMN_INSET, get_row_middle(layout, other_row)};
    return (PskPoint){layout->pairs_x + fabs(other_row - row) * layout->lattice_step,
                      get_row_middle(layout, (row + other_row) / 2)};
}

double psk_graph_layout_get_trunk_x(const PskGraphLayout *layout)
{
    return layout->pairs_x + TRUNK_INSET;
}
