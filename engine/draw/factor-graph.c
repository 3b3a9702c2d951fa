#include "draw/factor-graph.h"

#include "draw/graph-labels.h"
#include "draw/graph-layout.h"
#include "draw/legend.h"
#include "draw/text.h"

#include <math.h>

enum { EVENT_RADIUS = 20, HALO = 3 };

static const PskTarget event_variable = {PSK_TARGET_EVENT};
static const PskStyle true_style = {PSK_ROLE_CHOSEN};
static const PskStyle false_style = {PSK_ROLE_PAPER, PSK_ROLE_MUTED};
static const PskStyle excluding_style = {PSK_ROLE_INK};
static const PskStyle tying_style = {PSK_ROLE_SHADE, PSK_ROLE_MUTED};
static const PskStyle changed_style = {.stroke = PSK_ROLE_CHANGED, 2, .is_dashed = TRUE};
static const PskStyle pin_style = {PSK_ROLE_INK};

/* Edges are drawn in this order, so that those that matter lie on top. */
typedef enum { EDGE_IDLE, EDGE_COUNTING, EDGE_SELECTED, N_EDGE_KINDS } EdgeKind;

typedef struct {
    PskScene *scene;
    const PskFactorGraph *graph;
    const PskGraphLayout *layout;
    EdgeKind pass;
    double heaviest_pairwise;
    double heaviest_unary;
} Drawing;

static PskTarget phrase_variable(guint phrase)
{
    return (PskTarget){PSK_TARGET_PHRASE, (int)phrase};
}

static gboolean is_selected(const Drawing *drawing, PskTarget target)
{
    return psk_target_equal(drawing->graph->selected, target);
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
                     classify_edge(is_chosen || is_selected(drawing, phrase_variable(phrase)),
                                   psk_phrase_set_has(y, phrase)),
                     article->place, (PskPoint){box.x, box.y + box.height / 2});
    }
}

/* A phrase's edges to all of its pairwise factors lie on two diagonals, so one line as far as the
 * furthest of them, `other`, draws them all. */
static void add_diagonal(const Drawing *drawing, EdgeKind kind, guint phrase, guint other)
{
    PskBox box = psk_graph_layout_get_phrase(drawing->layout, phrase);
    PskPoint points[] = {{box.x + box.width, box.y + box.height / 2},
                         psk_graph_layout_get_pairwise(drawing->layout, phrase, phrase),
                         psk_graph_layout_get_pairwise(drawing->layout, phrase, other)};
    if (other != phrase)
        add_edge(drawing, kind, PSK_SHAPE_LINE, points, G_N_ELEMENTS(points));
}

static void add_phrase_edges(const Drawing *drawing, guint phrase)
{
    const PskGraphLayout *layout = drawing->layout;
    PskPhraseSet y = drawing->graph->assignment.y;
    gboolean is_true = psk_phrase_set_has(y, phrase);
    gboolean is_chosen = is_selected(drawing, phrase_variable(phrase));
    add_diagonal(drawing, classify_edge(is_chosen, FALSE), phrase, 0);
    add_diagonal(drawing, classify_edge(is_chosen, FALSE), phrase, layout->n_phrases - 1);
    if (is_true) {
        add_diagonal(drawing, EDGE_COUNTING, phrase, g_bit_nth_lsf(y, -1));
        add_diagonal(drawing, EDGE_COUNTING, phrase, g_bit_nth_msf(y, -1));
    }
    PskBox box = psk_graph_layout_get_phrase(layout, phrase);
    is_chosen |= is_selected(drawing, (PskTarget){PSK_TARGET_UNARY_FACTOR, (int)phrase});
    PskPoint stalk[] = {{box.x + box.width - box.height / 2, box.y + box.height / 2},
                        psk_graph_layout_get_unary(layout, phrase)};
    add_edge(drawing, classify_edge(is_chosen, is_true), PSK_SHAPE_LINE, stalk, 2);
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
        add_phrase_edges(drawing, phrase);
    guint pair[] = {graph->selected.first, graph->selected.second};
    if (graph->selected.kind == PSK_TARGET_PAIRWISE_FACTOR &&
        MAX(pair[0], pair[1]) < layout->n_phrases) {
        add_diagonal(drawing, EDGE_SELECTED, pair[0], pair[1]);
        add_diagonal(drawing, EDGE_SELECTED, pair[1], pair[0]);
    }
}

static PskBox grow(PskBox box, double by)
{
    return (PskBox){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

static void add_spot(const Drawing *drawing, PskTarget target, PskBox box, double radius,
                     const char *label)
{
    if (is_selected(drawing, target))
        psk_scene_add_box(drawing->scene, (PskStyle){.stroke = PSK_ROLE_INK, 2}, grow(box, 1),
                          radius + 1);
    psk_scene_add_spot(drawing->scene, target, box, label);
}

static void add_variable(const Drawing *drawing, PskTarget variable, PskBox box)
{
    const PskFactorGraph *graph = drawing->graph;
    PskScene *scene = drawing->scene;
    psk_scene_add_box(scene, psk_graph_is_true(graph, variable) ? true_style : false_style, box,
                      box.height);
    if (psk_graph_is_changed(graph, variable))
        psk_scene_add_box(scene, changed_style,
                          grow(box, is_selected(drawing, variable) ? 6 : HALO), box.height);
    if (psk_graph_is_pinned(graph, variable))
        psk_scene_add_mark(scene, PSK_MARK_PIN, pin_style,
                           (PskPoint){box.x + box.width + 1, box.y - 1}, 5.5);
    g_autofree char *label = psk_graph_dup_label(graph, &scene->canvas, variable);
    add_spot(drawing, variable, grow(box, 2), box.height, label);
}

static PskStyle style_weight(double weight, gboolean counts)
{
    PskRole role = weight > 0 ? PSK_ROLE_FOR : weight < 0 ? PSK_ROLE_AGAINST : PSK_ROLE_MUTED;
    return (PskStyle){role, .fade = counts ? 0 : 0.55};
}

/* A positive weight is a square and a negative one a diamond. The area shows its size. */
static void add_factor(const Drawing *drawing, PskTarget factor, PskPoint place, double reach,
                       double heaviest)
{
    PskScene *scene = drawing->scene;
    double weight = psk_graph_get_weight(drawing->graph, factor);
    gboolean counts = psk_graph_is_true(drawing->graph, factor);
    double share = heaviest > 0 ? sqrt(MIN(fabs(weight) / heaviest, 1)) : 0;
    double size = reach * (0.3 + 0.7 * share);
    PskMark mark = weight < 0 ? PSK_MARK_DIAMOND : PSK_MARK_SQUARE;
    if (!counts)
        psk_scene_add_mark(scene, mark, (PskStyle){PSK_ROLE_PAPER}, place, size);
    psk_scene_add_mark(scene, mark, style_weight(weight, counts), place, size);
    g_autofree char *label = psk_graph_dup_label(drawing->graph, &scene->canvas, factor);
    add_spot(drawing, factor, psk_box_around(place, reach + 2), 3, label);
}

static void add_weight(const Drawing *drawing, PskTarget factor, PskPoint at, PskAlign align)
{
    double weight = psk_graph_get_weight(drawing->graph, factor);
    gboolean counts = psk_graph_is_true(drawing->graph, factor);
    PskFont font = {counts ? style_weight(weight, TRUE).fill : PSK_ROLE_MUTED, 11, align, counts};
    psk_scene_add_text(drawing->scene, font, at,
                       psk_format_weight(&drawing->scene->canvas, weight).text);
}

static void add_event(const Drawing *drawing)
{
    PskScene *scene = drawing->scene;
    const PskGraphLayout *layout = drawing->layout;
    const PskFactorGraph *graph = drawing->graph;
    add_variable(drawing, event_variable, psk_box_around(layout->event, EVENT_RADIUS));
    PskFont font = {graph->assignment.z ? PSK_ROLE_PAPER : PSK_ROLE_INK, 17, PSK_ALIGN_MIDDLE,
                    TRUE};
    psk_scene_add_text(scene, font, layout->event, "Z");

    font = (PskFont){PSK_ROLE_INK, 12, PSK_ALIGN_MIDDLE};
    PskPoint at = {layout->event.x, layout->event.y + EVENT_RADIUS + 18};
    for (guint slot = 0; slot < graph->event->n_args; slot++, at.y += 17) {
        g_autofree char *name =
            g_strconcat(slot == 0 ? "A: " : "B: ", graph->event->args[slot], NULL);
        g_autofree char *fitted = psk_dup_fitted(name, font, layout->event_width);
        psk_scene_add_text(scene, font, at, fitted);
    }
    font.role = PSK_ROLE_MUTED;
    psk_scene_add_text(scene, font, at, psk_format_date(&scene->canvas, graph->event->day).text);
    PskDate last = psk_event_get_last_day(graph->event);
    g_autofree char *until = g_strconcat("– ", psk_format_date(&scene->canvas, last).text, NULL);
    if (last != graph->event->day)
        psk_scene_add_text(scene, font, (PskPoint){at.x, at.y + 17}, until);
    if (!graph->factors)
        return;
    PskTarget factor = {PSK_TARGET_EVENT_FACTOR};
    add_factor(drawing, factor, layout->event_factor, 9, drawing->heaviest_unary);
    add_weight(drawing, factor, (PskPoint){layout->event.x, layout->event_factor.y - 21},
               PSK_ALIGN_MIDDLE);
}

static void add_article(const Drawing *drawing, const PskArticleFactor *article)
{
    PskScene *scene = drawing->scene;
    double reach = drawing->layout->article_reach;
    gboolean excludes = psk_graph_excludes(drawing->graph, article->phrases);
    psk_scene_add_mark(scene, PSK_MARK_SQUARE, excludes ? excluding_style : tying_style,
                       article->place, reach);
    PskFont font = {excludes ? PSK_ROLE_PAPER : PSK_ROLE_INK, 10, PSK_ALIGN_MIDDLE};
    PskShortText count = psk_format_number(&scene->canvas, article->n_articles, 0);
    if (article->n_articles > 1 && reach >= 5 && psk_measure_text(count.text, font) <= 2 * reach)
        psk_scene_add_text(scene, font, article->place, count.text);
    g_autofree char *label = psk_graph_dup_article_label(drawing->graph, &scene->canvas,
                                                         article->phrases, article->n_articles);
    add_spot(drawing, (PskTarget){PSK_TARGET_ARTICLE_FACTOR, (int)article->phrases},
             psk_box_around(article->place, reach + 1.5), 3, label);
}

static void add_phrase(const Drawing *drawing, guint phrase)
{
    PskScene *scene = drawing->scene;
    const PskGraphLayout *layout = drawing->layout;
    PskBox box = psk_graph_layout_get_phrase(layout, phrase);
    add_variable(drawing, phrase_variable(phrase), box);
    gboolean is_true = psk_graph_is_true(drawing->graph, phrase_variable(phrase));
    double middle = box.y + box.height / 2;
    g_autofree char *name = g_strdup_printf("Y%u", phrase + 1);
    psk_scene_add_text(scene, (PskFont){is_true ? PSK_ROLE_PAPER : PSK_ROLE_MUTED, 10},
                       (PskPoint){box.x + 11, middle}, name);
    PskFont font = layout->phrase_font;
    font.role = is_true ? PSK_ROLE_PAPER : PSK_ROLE_INK;
    g_autofree char *words = psk_dup_phrase_words(drawing->graph->event, phrase);
    g_autofree char *fitted = psk_dup_fitted(words, font, box.width - 46);
    psk_scene_add_text(scene, font, (PskPoint){box.x + 37, middle}, fitted);
    if (!drawing->graph->factors)
        return;
    PskTarget factor = {PSK_TARGET_UNARY_FACTOR, (int)phrase};
    PskPoint place = psk_graph_layout_get_unary(layout, phrase);
    add_factor(drawing, factor, place, layout->is_roomy ? 8 : 6, drawing->heaviest_unary);
    add_weight(drawing, factor, (PskPoint){place.x + 13, place.y}, PSK_ALIGN_START);
}

static void add_lattice(const Drawing *drawing)
{
    const PskGraphLayout *layout = drawing->layout;
    double reach = layout->is_roomy ? 8 : MIN(7, 0.55 * layout->lattice_step);
    for (guint first = 0; first < layout->n_phrases; first++)
        for (guint second = first + 1; second < layout->n_phrases; second++) {
            PskTarget factor = {PSK_TARGET_PAIRWISE_FACTOR, (int)first, (int)second};
            PskPoint place = psk_graph_layout_get_pairwise(layout, first, second);
            if (layout->is_roomy) {
                /* The number crosses two diagonals, so it gets a background. */
                PskPoint below = {place.x, place.y + reach + 10};
                psk_scene_add_box(drawing->scene, (PskStyle){PSK_ROLE_PAPER, .fade = 0.1},
                                  (PskBox){below.x - 20, below.y - 6, 40, 12}, 4);
                add_weight(drawing, factor, below, PSK_ALIGN_MIDDLE);
            }
            add_factor(drawing, factor, place, reach, drawing->heaviest_pairwise);
        }
}

/* Pairwise weights are many and small, so in a large graph they have a scale of their own. */
static void weigh(Drawing *drawing)
{
    const PskFactors *factors = drawing->graph->factors;
    gint32 unary = ABS(factors->event);
    gint32 pairwise = 0;
    for (guint first = 0; first < factors->n_phrases; first++) {
        unary = MAX(unary, ABS(factors->unary[first]));
        for (guint second = 0; second < first; second++)
            pairwise = MAX(pairwise, ABS(factors->pairwise[first][second]));
    }
    if (drawing->layout->is_roomy)
        unary = pairwise = MAX(unary, pairwise);
    drawing->heaviest_unary = psk_score_to_double(unary);
    drawing->heaviest_pairwise = psk_score_to_double(pairwise);
}

static void add_heading(const Drawing *drawing, const char *message, double x, double width)
{
    PskFont font = {PSK_ROLE_MUTED, 12, PSK_ALIGN_MIDDLE, TRUE};
    g_autofree char *text =
        psk_dup_fitted(psk_translate(&drawing->scene->canvas, message), font, width);
    psk_scene_add_text(drawing->scene, font, (PskPoint){x, drawing->layout->top / 2}, text);
}

static void add_headings(const Drawing *drawing)
{
    const PskGraphLayout *layout = drawing->layout;
    PskBox phrase = layout->first_phrase;
    add_heading(drawing, N_("Event"), layout->event.x, layout->event_width - 30);
    add_heading(drawing, N_("Articles"), layout->articles_x, 80);
    add_heading(drawing, N_("Phrases"), phrase.x + phrase.width / 2, phrase.width);
    if (drawing->graph->factors && layout->n_phrases > 1)
        add_heading(drawing, N_("Pairs"),
                    layout->lattice_x + layout->n_phrases * layout->lattice_step / 2, 80);
}

static void add_legend(const Drawing *drawing)
{
    const PskFactorGraph *graph = drawing->graph;
    const PskFactors *factors = graph->factors;
    PskAssignment mined = graph->event->assignment;
    double left = drawing->layout->event.x - drawing->layout->event_width / 2 + 6;
    PskLegend legend = {drawing->scene, left, drawing->layout->bottom + 4};
    psk_legend_add(&legend, PSK_MARK_CIRCLE, true_style, N_("true"));
    psk_legend_add(&legend, PSK_MARK_CIRCLE, false_style, N_("false"));
    if (factors) {
        psk_legend_add(&legend, PSK_MARK_SQUARE, style_weight(1, TRUE), N_("weighs for"));
        psk_legend_add(&legend, PSK_MARK_DIAMOND, style_weight(-1, TRUE), N_("weighs against"));
        psk_legend_add(&legend, PSK_MARK_SQUARE, style_weight(1, FALSE), N_("does not count"));
    }
    psk_legend_add(&legend, PSK_MARK_SQUARE, tying_style, N_("articles"));
    if (factors && factors->n_articles > 0)
        psk_legend_add(&legend, PSK_MARK_SQUARE, excluding_style,
                       N_("articles that allow just one of their phrases"));
    if (factors && (factors->z != PSK_PIN_NONE || factors->pinned_true || factors->pinned_false))
        psk_legend_add(&legend, PSK_MARK_PIN, pin_style, N_("pinned"));
    if (psk_graph_is_changed(graph, event_variable) || graph->assignment.y != mined.y)
        psk_legend_add(&legend, PSK_MARK_CIRCLE, changed_style, N_("changed"));
    /* Two rows at least, so that a pin or a change seldom alters the scene's size. */
    drawing->scene->canvas.height = MAX(legend.bottom, drawing->layout->bottom + 44) + 4;
}

PskScene *psk_draw_factor_graph(const PskFactorGraph *graph, const PskCanvas *canvas)
{
    g_auto(PskGraphLayout) layout;
    psk_graph_layout_init(&layout, graph->event, canvas);
    Drawing drawing = {psk_scene_new(canvas), graph, &layout};
    drawing.scene->canvas.width = layout.width;
    if (graph->factors)
        weigh(&drawing);
    add_headings(&drawing);
    for (drawing.pass = EDGE_IDLE; drawing.pass < N_EDGE_KINDS; drawing.pass++)
        add_edges(&drawing);
    add_event(&drawing);
    for (guint i = 0; i < layout.articles->len; i++)
        add_article(&drawing, &g_array_index(layout.articles, PskArticleFactor, i));
    for (guint phrase = 0; phrase < layout.n_phrases; phrase++)
        add_phrase(&drawing, phrase);
    if (graph->factors)
        add_lattice(&drawing);
    add_legend(&drawing);
    drawing.scene->description = psk_graph_dup_description(graph, canvas);
    return drawing.scene;
}
