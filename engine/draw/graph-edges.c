#include "draw/graph-edges.h"

/* Edges are drawn in this order, so that those that matter lie on top. */
typedef enum { EDGE_IDLE, EDGE_COUNTING, EDGE_SELECTED, N_EDGE_KINDS } EdgeKind;

typedef struct {
    PskScene *scene;
    const PskFactorGraph *graph;
    const PskGraphLayout *layout;
    EdgeKind pass;
} Drawing;

static gboolean is_selected(const Drawing *drawing, PskTarget target)
{
    return !drawing->scene->canvas.is_saved && psk_target_equal(drawing->graph->selected, target);
}

static EdgeKind classify_edge(gboolean touches_selection, gboolean counts)
{
    return touches_selection ? EDGE_SELECTED : counts ? EDGE_COUNTING : EDGE_IDLE;
}

static void add_edge(const Drawing *drawing, EdgeKind kind, PskShapeKind shape,
                     const PskPoint *points, guint n_points)
{
    static const PskStyle styles[] = {{.stroke = PSK_ROLE_RULE},
                                      {.stroke = PSK_ROLE_CHOSEN, 1.25, 0.3},
                                      {.stroke = PSK_ROLE_INK, 1.75}};
    if (kind == drawing->pass)
        psk_scene_add_path(drawing->scene, shape, styles[kind], points, n_points);
}

static void add_bend(const Drawing *drawing, EdgeKind kind, PskPoint from, PskPoint to)
{
    double middle = (from.x + to.x) / 2;
    PskPoint points[] = {from, {middle, from.y}, {middle, to.y}, to};
    add_edge(drawing, kind, PSK_SHAPE_CURVE, points, G_N_ELEMENTS(points));
}

static void add_article_edges(const Drawing *drawing, const PskArticleFactor *article)
{
    const PskGraphLayout *layout = drawing->layout;
    PskPhraseSet y = drawing->graph->assignment.y;
    gboolean is_chosen =
        is_selected(drawing, (PskTarget){PSK_TARGET_ARTICLE_FACTOR, (int)article->phrases});
    add_bend(drawing, classify_edge(is_chosen, (article->phrases & y) != 0),
             (PskPoint){layout->event.x + layout->event_width / 2, layout->event.y},
             article->place);
    for (guint phrase = 0; phrase < layout->n_phrases; phrase++) {
        PskBox box = psk_graph_layout_get_phrase(layout, phrase);
        if (psk_phrase_set_has(article->phrases, phrase))
            add_bend(drawing,
                     classify_edge(is_chosen || is_selected(drawing, psk_target_of_phrase(phrase)),
                                   psk_phrase_set_has(y, phrase)),
                     article->place, (PskPoint){box.x, box.y + box.height / 2});
    }
}

static PskPoint get_phrase_end(const PskGraphLayout *layout, guint phrase)
{
    PskBox box = psk_graph_layout_get_phrase(layout, phrase);
    return (PskPoint){box.x + box.width, box.y + box.height / 2};
}

/* A phrase's edges to all of its pairwise factors lie on two diagonals, so one line as far as the
 * furthest of them, `other`, draws them all. */
static void add_diagonal(const Drawing *drawing, EdgeKind kind, guint phrase, guint other)
{
    PskPoint points[] = {get_phrase_end(drawing->layout, phrase),
                         psk_graph_layout_get_pairwise(drawing->layout, phrase, phrase),
                         psk_graph_layout_get_pairwise(drawing->layout, phrase, other)};
    if (other != phrase)
        add_edge(drawing, kind, PSK_SHAPE_LINE, points, G_N_ELEMENTS(points));
}

static void add_diagonals(const Drawing *drawing, EdgeKind kind, guint phrase, PskPhraseSet others)
{
    const PskGraphLayout *layout = drawing->layout;
    guint first = layout->rows[phrase], last = first;
    for (guint other = 0; other < layout->n_phrases; other++)
        if (psk_phrase_set_has(others, other)) {
            first = MIN(first, layout->rows[other]);
            last = MAX(last, layout->rows[other]);
        }
    add_diagonal(drawing, kind, phrase, layout->phrases[first]);
    add_diagonal(drawing, kind, phrase, layout->phrases[last]);
}

static void add_lattice_edges(const Drawing *drawing)
{
    guint n_phrases = drawing->layout->n_phrases;
    PskPhraseSet y = drawing->graph->assignment.y;
    for (guint phrase = 0; phrase < n_phrases; phrase++) {
        add_diagonals(drawing,
                      classify_edge(is_selected(drawing, psk_target_of_phrase(phrase)), FALSE),
                      phrase, psk_phrase_set_first(n_phrases));
        if (psk_phrase_set_has(y, phrase))
            add_diagonals(drawing, EDGE_COUNTING, phrase, y);
    }
    PskTarget selected = drawing->graph->selected;
    if (selected.kind == PSK_TARGET_PAIRWISE_FACTOR && is_selected(drawing, selected)) {
        add_diagonal(drawing, EDGE_SELECTED, selected.first, selected.second);
        add_diagonal(drawing, EDGE_SELECTED, selected.second, selected.first);
    }
}

/* From each other phrase through its factor to the trunk, and along that to the anchor. */
static void add_column_edges(const Drawing *drawing, guint anchor)
{
    const PskGraphLayout *layout = drawing->layout;
    double trunk = psk_graph_layout_get_trunk_x(layout);
    PskPoint to = get_phrase_end(layout, anchor);
    for (guint other = 0; other < layout->n_phrases; other++) {
        PskTarget factor = psk_target_of_pair(anchor, other);
        PskPoint from = get_phrase_end(layout, other);
        PskPoint points[] = {from, {trunk, from.y}, {trunk, to.y}, to};
        if (other != anchor)
            add_edge(drawing,
                     classify_edge(is_selected(drawing, factor),
                                   psk_graph_is_true(drawing->graph, factor)),
                     PSK_SHAPE_LINE, points, G_N_ELEMENTS(points));
    }
}

static void add_unary_edge(const Drawing *drawing, guint phrase)
{
    PskTarget factor = {PSK_TARGET_UNARY_FACTOR, (int)phrase};
    PskBox box = psk_graph_layout_get_phrase(drawing->layout, phrase);
    PskPoint stalk[] = {{box.x + box.width - box.height / 2, box.y + box.height / 2},
                        psk_graph_layout_get_unary(drawing->layout, phrase)};
    gboolean is_chosen =
        is_selected(drawing, psk_target_of_phrase(phrase)) || is_selected(drawing, factor);
    add_edge(drawing, classify_edge(is_chosen, psk_graph_is_true(drawing->graph, factor)),
             PSK_SHAPE_LINE, stalk, G_N_ELEMENTS(stalk));
}

static void add_edges(const Drawing *drawing)
{
    const PskGraphLayout *layout = drawing->layout;
    const PskFactorGraph *graph = drawing->graph;
    PskPoint trunk[] = {layout->event,
                        {layout->event.x + layout->event_width / 2, layout->event.y}};
    add_edge(drawing, classify_edge(FALSE, graph->assignment.y != 0), PSK_SHAPE_LINE, trunk, 2);
    for (guint i = 0; i < layout->articles->len; i++)
        add_article_edges(drawing, &g_array_index(layout->articles, PskArticleFactor, i));
    if (!graph->factors)
        return;
    add_edge(drawing, classify_edge(FALSE, graph->assignment.z), PSK_SHAPE_LINE,
             (PskPoint[]){layout->event, layout->event_factor}, 2);
    for (guint phrase = 0; phrase < layout->n_phrases; phrase++)
        add_unary_edge(drawing, phrase);
    if (layout->has_lattice)
        add_lattice_edges(drawing);
    else if (psk_graph_get_anchor(graph) >= 0)
        add_column_edges(drawing, psk_graph_get_anchor(graph));
}

void psk_scene_add_graph_edges(PskScene *scene, const PskFactorGraph *graph,
                               const PskGraphLayout *layout)
{
    for (EdgeKind pass = EDGE_IDLE; pass < N_EDGE_KINDS; pass++)
        add_edges(&(Drawing){scene, graph, layout, pass});
}
