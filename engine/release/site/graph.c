#include "release/site/graph.h"

#include "base/id.h"
#include "base/json-writer.h"
#include "draw/factor-graph.h"
#include "draw/graph-layout.h"
#include "rank/method.h"
#include "release/site/figures.h"

#include <math.h>

static const PskCanvas canvas = {900, 380};

/* Values and weights are written in hundredths. */
enum { SCALE = 100, LONGEST_STEP = 26 };

/* Why a phrase is false, in the order of the templates "false-0" and so on. */
typedef enum { BY_SCORE, BY_EVENT, BY_CONFLICT, BY_ARTICLE, BY_METHOD } Reason;

static const double *get_weights(const PskSite *site, PskFeatureScope scope)
{
    PskModelKind model = psk_method_get_class(site->release->summary->method)->model;
    return psk_weights_get_vector(site->weights, model)->values + psk_vector_get_start(scope);
}

/* JSON: for each scope, the name, the meaning and the weight of each feature. */
gboolean psk_site_load_weights(PskSite *site, GError **error)
{
    const char *weights = site->release->summary->provenance.weights;
    if (!*weights)
        return TRUE;
    site->weights = psk_weights_parse("the result's weights", weights, error);
    if (!site->weights)
        return FALSE;
    g_autoptr(GString) text = g_string_new(NULL);
    PskJson scopes = psk_json_start(text, PSK_JSON_ARRAY);
    for (PskFeatureScope scope = PSK_SCOPE_EVENT; scope <= PSK_SCOPE_PAIRWISE; scope++) {
        PskJson features = psk_json_add_array(scopes, NULL);
        for (guint i = 0; i < psk_feature_count(scope); i++) {
            PskJson feature = psk_json_add_array(features, NULL);
            psk_json_add_text(feature, NULL, psk_feature_get(scope, i)->name);
            psk_json_add_text(feature, NULL, psk_feature_get(scope, i)->meaning);
            psk_json_add_number(feature, NULL, get_weights(site, scope)[i]);
        }
    }
    psk_site_add_table(site, "x-features", psk_json_finish(scopes));
    return TRUE;
}

/* A line for a factor, with each feature that has a value and a weight. A letter says how far it is
 * from the one before, with "a" for the next and a "+" for each 26 more. Its value follows, unless
 * that is 1. */
static void append_features(GString *text, const PskSite *site, PskFeatureScope scope,
                            const float *values)
{
    const double *weights = get_weights(site, scope);
    for (guint i = 0, next = 0, n = psk_feature_count(scope); i < n; i++) {
        if (values[i] == 0 || weights[i] == 0 || !(fabsf(values[i]) < (float)G_MAXINT16))
            continue;
        for (; i - next >= LONGEST_STEP; next += LONGEST_STEP)
            g_string_append_c(text, '+');
        g_string_append_c(text, (char)('a' + i - next));
        next = i + 1;
        if (values[i] != 1)
            psk_calls_append_integer(text, (int)lrintf(SCALE * values[i]));
    }
    g_string_append_c(text, '\n');
}

static void add_features(PskWriter *writer, const PskGraph *graph)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_features(text, writer->site, PSK_SCOPE_EVENT, graph->event);
    for (guint i = 0; i < graph->n_phrases; i++)
        append_features(text, writer->site, PSK_SCOPE_UNARY, psk_graph_get_unary(graph, i));
    for (guint i = 0; i < graph->n_phrases; i++)
        for (guint j = 0; j < i; j++)
            append_features(text, writer->site, PSK_SCOPE_PAIRWISE,
                            psk_graph_get_pairwise(graph, i, j));
    psk_writer_add_record(writer, "features", text);
}

static int scale_score(gint32 score)
{
    return (int)lrint(SCALE * psk_score_to_double(score));
}

/* Each ends with a comma, which close_array() takes back. */
static void append_number(GString *calls, double value)
{
    psk_calls_append_integer(calls, (int)lrint(value));
    g_string_append_c(calls, ',');
}

static void append_point(GString *calls, PskPoint point)
{
    append_number(calls, point.x);
    append_number(calls, point.y);
}

static GString *open_array(GString *calls)
{
    return g_string_append_c(calls, '[');
}

static void close_array(GString *calls)
{
    if (calls->str[calls->len - 1] == ',')
        g_string_truncate(calls, calls->len - 1);
    g_string_append(calls, "],");
}

static Reason find_reason(const PskSite *site, const PskEvent *event, const PskFactors *factors,
                          guint phrase)
{
    PskAssignment mined = event->assignment;
    if (!psk_method_get_class(site->release->summary->method)->is_joint)
        return BY_METHOD;
    if (!mined.z)
        return BY_EVENT;
    if (factors->conflicts[phrase] & mined.y)
        return BY_CONFLICT;
    return psk_factors_allow(factors, TRUE, mined.y | 1U << phrase) ? BY_SCORE : BY_ARTICLE;
}

static void append_frame(GString *calls, const PskEvent *event, const PskFactors *factors,
                         const PskGraphLayout *layout)
{
    append_point(open_array(calls), (PskPoint){layout->width, layout->bottom});
    append_number(calls, layout->has_lattice ? 0 : psk_graph_layout_get_trunk_x(layout));
    append_number(calls, layout->article_reach);
    append_number(calls, layout->first_phrase.x);
    append_point(calls, (PskPoint){layout->first_phrase.width, layout->first_phrase.height});
    append_number(calls, layout->pairs_x + layout->pairs_width / 2);
    append_point(calls, layout->event);
    append_number(calls, layout->event_width);
    append_point(calls, layout->event_factor);
    append_number(calls, scale_score(factors->event));
    append_number(calls, event->assignment.z != FALSE);
    append_number(calls, event->assignment.y);
    close_array(calls);
}

static void append_phrases(GString *calls, const PskSite *site, const PskEvent *event,
                           const PskFactors *factors, const PskGraphLayout *layout)
{
    open_array(calls);
    for (guint i = 0; i < event->n_phrases; i++) {
        append_number(open_array(calls), psk_graph_layout_get_phrase(layout, i).y);
        append_point(calls, psk_graph_layout_get_unary(layout, i));
        append_point(calls, psk_graph_layout_get_pairwise(layout, i, i));
        append_number(calls, scale_score(factors->unary[i]));
        append_number(calls, find_reason(site, event, factors, i));
        append_number(calls, factors->conflicts[i]);
        close_array(calls);
    }
    close_array(calls);
}

/* Off the lattice, a factor stands where its other phrase's diagonals would start. */
static void append_pairwise(GString *calls, const PskFactors *factors, const PskGraphLayout *layout)
{
    open_array(calls);
    for (guint i = 0; i < factors->n_phrases; i++) {
        for (guint j = 0; j < i; j++) {
            append_number(open_array(calls), scale_score(factors->pairwise[i][j]));
            if (layout->has_lattice)
                append_point(calls, psk_graph_layout_get_pairwise(layout, i, j));
            close_array(calls);
        }
    }
    close_array(calls);
}

/* A mention of each phrase, from the first article that has just these. */
static void append_example(GString *calls, const PskEvent *event, const PskPhraseSet *sources,
                           PskPhraseSet phrases, gboolean *is_quoted)
{
    PskPhraseSet left = phrases;
    guint source = G_MAXUINT;
    for (guint i = 0; i < event->n_mentions && left; i++) {
        const PskMention *mention = &event->mentions[i];
        if (source == G_MAXUINT && sources[mention->source] == phrases)
            source = mention->source;
        if (mention->source == source && psk_phrase_set_has(left, mention->phrase)) {
            left &= ~(1U << mention->phrase);
            is_quoted[i] = TRUE;
            append_number(calls, i);
        }
    }
}

static void append_articles(GString *calls, const PskEvent *event, const PskFactors *factors,
                            const PskGraphLayout *layout, gboolean *is_quoted)
{
    g_autofree PskPhraseSet *sources = psk_event_dup_sources(event, &(guint){0});
    open_array(calls);
    for (guint i = 0; i < layout->articles->len; i++) {
        const PskArticleFactor *article = &g_array_index(layout->articles, PskArticleFactor, i);
        g_autoptr(GArray) rules =
            factors->n_articles > 0
                ? psk_event_list_article_rules(event, layout->articles, article->phrases)
                : NULL;
        append_number(open_array(calls), article->phrases);
        append_number(calls, article->n_articles);
        append_point(calls, article->place);
        append_number(calls, rules && rules->len > 0);
        append_example(calls, event, sources, article->phrases, is_quoted);
        close_array(calls);
    }
    close_array(calls);
}

/* For each published pair, the index of its pairwise factor and its id. */
static void append_pair_ids(GString *calls, const PskSiteEvent *entry, const PskEvent *event)
{
    const PskCitedPair *last = NULL;
    for (const PskCitation *each = entry->cited->citations; each; each = each->next_of_event) {
        guint first = event->mentions[each->instance->mentions[0]].phrase;
        guint second = event->mentions[each->instance->mentions[1]].phrase;
        guint high = MAX(first, second);
        if (each->pair != last && each->pair->is_published)
            psk_calls_printf(calls, "%d:%s ", (int)(high * (high - 1) / 2 + MIN(first, second)),
                             psk_id_format(PSK_ID_PAIR, each->pair->pair->id).text);
        last = each->pair;
    }
}

/* readGraph() in the script names the numbers. */
void psk_write_graph(PskWriter *writer, GString *calls, const PskEvent *event, gboolean *is_quoted)
{
    const PskSite *site = writer->site;
    if (!site->weights || event->graph.n_phrases == 0)
        return;
    PskModelKind model = psk_method_get_class(site->release->summary->method)->model;
    PskFactors factors;
    psk_factors_init(&factors, &event->graph, psk_weights_get_vector(site->weights, model), NULL);
    if (psk_writer_is_plain(writer)) {
        PskFactorGraph graph = {event, &factors, event->assignment};
        psk_calls_append_scene(g_string_append(calls, "{drawn-graph"),
                               psk_draw_factor_graph(&graph, &canvas));
        g_string_append_c(calls, '}');
        return;
    }
    g_auto(PskGraphLayout) layout;
    psk_graph_layout_init(&layout, event, FALSE, &canvas);
    append_frame(g_string_append(calls, "{graph|["), event, &factors, &layout);
    append_phrases(calls, site, event, &factors, &layout);
    append_pairwise(calls, &factors, &layout);
    append_articles(calls, event, &factors, &layout, is_quoted);
    calls->str[calls->len - 1] = ']';
    append_pair_ids(g_string_append_c(calls, '|'), writer->entry, event);
    g_string_append_c(calls, '}');
    add_features(writer, &event->graph);
}
