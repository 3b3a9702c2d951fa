#include "draw/factor-graph.h"

#include "draw/graph-edges.h"
#include "draw/graph-labels.h"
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

typedef struct {
    PskScene *scene;
    const PskFactorGraph *graph;
    const PskGraphLayout *layout;
    double heaviest_pairwise;
    double heaviest_unary;
} Drawing;

static gboolean is_selected(const Drawing *drawing, PskTarget target)
{
    return !drawing->scene->canvas.is_saved && psk_target_equal(drawing->graph->selected, target);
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
    const PskFactorGraph *graph = drawing->graph;
    g_autoptr(GArray) rules =
        psk_event_list_article_rules(graph->event, drawing->layout->articles, article->phrases);
    if (!graph->factors || graph->factors->n_articles == 0)
        g_array_set_size(rules, 0);
    PskFont font = {rules->len > 0 ? PSK_ROLE_PAPER : PSK_ROLE_INK, 10, PSK_ALIGN_MIDDLE};
    PskShortText count = psk_format_number(&scene->canvas, article->n_articles, 0);
    double reach = drawing->layout->article_reach;
    double width = MAX(2 * reach, psk_measure_text(count.text, font) + 4);
    PskBox box = {article->place.x - width / 2, article->place.y - reach, width, 2 * reach};
    psk_scene_add_box(scene, rules->len > 0 ? excluding_style : tying_style, box, reach / 5);
    psk_scene_add_text(scene, font, article->place, count.text);
    g_autofree char *label =
        psk_graph_dup_article_label(graph->event, &scene->canvas, article, rules);
    add_spot(drawing, (PskTarget){PSK_TARGET_ARTICLE_FACTOR, (int)article->phrases}, grow(box, 1),
             3, label);
}

static void add_phrase(const Drawing *drawing, guint phrase)
{
    PskScene *scene = drawing->scene;
    const PskGraphLayout *layout = drawing->layout;
    PskBox box = psk_graph_layout_get_phrase(layout, phrase);
    add_variable(drawing, psk_target_of_phrase(phrase), box);
    gboolean is_true = psk_graph_is_true(drawing->graph, psk_target_of_phrase(phrase));
    double middle = box.y + box.height / 2;
    g_autofree char *name = g_strdup_printf("Y%u", phrase + 1);
    PskFont small = {is_true ? PSK_ROLE_PAPER : PSK_ROLE_MUTED, 10};
    psk_scene_add_text(scene, small, (PskPoint){box.x + 11, middle}, name);
    small.align = PSK_ALIGN_END;
    PskShortText count =
        psk_format_number(&scene->canvas, drawing->graph->event->phrases[phrase].n_articles, 0);
    psk_scene_add_text(scene, small, (PskPoint){box.x + box.width - 10, middle}, count.text);
    PskFont font = layout->phrase_font;
    font.role = is_true ? PSK_ROLE_PAPER : PSK_ROLE_INK;
    g_autofree char *words = psk_dup_phrase_words(drawing->graph->event, phrase);
    g_autofree char *fitted =
        psk_dup_fitted(words, font, box.width - 52 - psk_measure_text(count.text, small));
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
    for (guint row = 0; row < layout->n_phrases; row++)
        for (guint other = row + 1; other < layout->n_phrases; other++) {
            PskTarget factor = psk_target_of_pair(layout->phrases[row], layout->phrases[other]);
            PskPoint place = psk_graph_layout_get_pairwise(layout, factor.first, factor.second);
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

static void add_column(const Drawing *drawing, guint anchor)
{
    const PskGraphLayout *layout = drawing->layout;
    for (guint row = 0; row < layout->n_phrases; row++) {
        guint other = layout->phrases[row];
        if (other == anchor)
            continue;
        PskTarget factor = psk_target_of_pair(anchor, other);
        PskPoint place = psk_graph_layout_get_pairwise(layout, anchor, other);
        add_factor(drawing, factor, place, 7, drawing->heaviest_pairwise);
        add_weight(drawing, factor, (PskPoint){psk_graph_layout_get_trunk_x(layout) + 7, place.y},
                   PSK_ALIGN_START);
    }
}

static gboolean shows_pairs(const Drawing *drawing)
{
    return drawing->graph->factors && drawing->layout->n_phrases > 1 &&
           (drawing->layout->has_lattice || psk_graph_get_anchor(drawing->graph) >= 0);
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
    if (shows_pairs(drawing))
        add_heading(drawing, N_("Pairs"), layout->pairs_x + layout->pairs_width / 2, 80);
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
    psk_legend_add(&legend, PSK_MARK_SQUARE, tying_style, N_("articles, with their number"));
    if (factors && factors->n_articles > 0)
        psk_legend_add(&legend, PSK_MARK_SQUARE, excluding_style,
                       N_("articles with phrases that exclude each other"));
    if (factors && !drawing->layout->has_lattice && !shows_pairs(drawing))
        psk_legend_add(&legend, PSK_MARK_LINE,
                       (PskStyle){.stroke = PSK_ROLE_RULE, .is_dashed = TRUE},
                       N_("pairwise factors not shown"));
    if (factors && (factors->z != PSK_PIN_NONE || factors->pinned_true || factors->pinned_false))
        psk_legend_add(&legend, PSK_MARK_PIN, pin_style, N_("pinned"));
    if (psk_graph_is_changed(graph, event_variable) || graph->assignment.y != mined.y)
        psk_legend_add(&legend, PSK_MARK_CIRCLE, changed_style, N_("changed"));
    /* Rows to spare, so that a pin, a change or a selection seldom alters the scene's size. */
    drawing->scene->canvas.height =
        MAX(legend.bottom, drawing->layout->bottom + PSK_GRAPH_LEGEND_HEIGHT - 4) + 4;
}

PskScene *psk_draw_factor_graph(const PskFactorGraph *graph, const PskCanvas *canvas)
{
    g_auto(PskGraphLayout) layout;
    psk_graph_layout_init(&layout, graph->event, graph->shows_all_pairs, canvas);
    Drawing drawing = {psk_scene_new(canvas), graph, &layout};
    drawing.scene->canvas.width = layout.width;
    if (graph->factors)
        weigh(&drawing);
    add_headings(&drawing);
    psk_scene_add_graph_edges(drawing.scene, graph, &layout);
    add_event(&drawing);
    for (guint i = 0; i < layout.articles->len; i++)
        add_article(&drawing, &g_array_index(layout.articles, PskArticleFactor, i));
    for (guint row = 0; row < layout.n_phrases; row++)
        add_phrase(&drawing, layout.phrases[row]);
    if (shows_pairs(&drawing) && layout.has_lattice)
        add_lattice(&drawing);
    else if (shows_pairs(&drawing))
        add_column(&drawing, psk_graph_get_anchor(graph));
    add_legend(&drawing);
    drawing.scene->description = psk_graph_dup_description(graph, canvas);
    return drawing.scene;
}
