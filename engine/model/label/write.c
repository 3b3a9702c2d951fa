#include "model/label/file.h"

#include "base/json-writer.h"
#include "model/factors.h"

#include <math.h>

static void put_number(PskJson parent, const char *key, double value)
{
    psk_json_add_formatted(parent, key, isfinite(value) ? value : 0, "%.5g");
}

static void put_numbers(PskJson parent, const char *key, const float *values, guint n)
{
    PskJson array = psk_json_add_array(parent, key);
    for (guint i = 0; i < n; i++)
        put_number(array, NULL, values[i]);
}

static void put_rows(PskJson parent, const char *key, const float *values, guint n_rows,
                     guint width)
{
    PskJson rows = psk_json_add_array(parent, key);
    for (gsize i = 0; i < n_rows; i++)
        put_numbers(rows, NULL, values + i * width, width);
}

/* Phrases count from 1 in files, as on a sheet. */
static void put_phrase_set(PskJson parent, const char *key, PskPhraseSet set)
{
    PskJson array = psk_json_add_array(parent, key);
    for (guint i = 0; i < PSK_MOST_PHRASES; i++)
        if (psk_phrase_set_has(set, i))
            psk_json_add_count(array, NULL, i + 1);
}

/* These three leave out what is empty, zero or false. */
static void put_text(PskJson object, const char *key, const char *text)
{
    if (*text)
        psk_json_add_text(object, key, text);
}

static void put_count(PskJson object, const char *key, guint count)
{
    if (count > 0)
        psk_json_add_count(object, key, count);
}

static void put_flag(PskJson object, const char *key, gboolean flag)
{
    if (flag)
        psk_json_add_flag(object, key, TRUE);
}

static void put_phrase(PskJson object, const PskLabelledPhrase *phrase)
{
    put_text(object, "template", phrase->template);
    put_text(object, "head", phrase->head);
    PskJson anchors = psk_json_add_array(object, "anchors");
    for (guint i = 0; i < phrase->n_anchors; i++) {
        PskJson anchor = psk_json_add_array(anchors, NULL);
        psk_json_add_text(anchor, NULL, phrase->anchors[i].article);
        psk_json_add_count(anchor, NULL, phrase->anchors[i].predicate.start);
        psk_json_add_count(anchor, NULL, phrase->anchors[i].predicate.end);
    }
}

static void put_question(PskJson object, const PskLabel *label)
{
    put_text(object, "kind", psk_label_kind_get_name(label->kind));
    put_text(object, "id", psk_id_format(psk_label_kind_get_letter(label->kind), label->id).text);
    if (label->kind != PSK_LABEL_CLUSTER) {
        put_text(object, "day", psk_date_format(label->day).text);
        put_text(object, "arg0", label->args[0]);
        put_text(object, "arg1", label->args[1]);
    }
    PskJson phrases = psk_json_add_array(object, "phrases");
    for (guint i = 0; i < label->n_phrases; i++)
        put_phrase(psk_json_add_object(phrases, NULL), &label->phrases[i]);
}

static void put_answer(PskJson object, const PskLabel *label)
{
    put_text(object, "judge", label->judge);
    if (*label->judge && label->kind == PSK_LABEL_PAIR)
        psk_json_add_flag(object, "right", label->gold != 0);
    else if (*label->judge)
        put_phrase_set(object, "gold", label->gold);
    put_flag(object, "held_out", label->held_out);
    put_flag(object, "without_sentences", label->without_sentences);
}

static void put_origin(PskJson object, const PskLabel *label)
{
    put_text(object, "sample", label->sample);
    put_text(object, "method", psk_method_get_name(label->method));
    put_flag(object, "as_published", label->method.as_published);
    put_text(object, "band", label->band);
    put_count(object, "band_size", label->band_size);
    put_count(object, "band_heads", label->band_heads);
    put_count(object, "rank", label->rank);
    if (!isnan(label->confidence))
        put_number(object, "confidence", label->confidence);
}

static void put_graph(PskJson object, const PskLabel *label)
{
    const PskGraph *graph = &label->graph;
    put_text(object, "matched_id", psk_id_format(PSK_ID_EVENT, label->matched_id).text);
    PskJson articles = psk_json_add_array(object, "articles");
    for (guint i = 0; i < graph->n_articles; i++)
        put_phrase_set(articles, NULL, graph->articles[i]);
    PskJson conflicts = psk_json_add_array(object, "conflicts");
    for (guint i = 0; i < graph->n_phrases; i++)
        put_phrase_set(conflicts, NULL, graph->conflicts[i]);
    put_numbers(object, "event", graph->event, PSK_N_EVENT_FEATURES);
    put_rows(object, "unary", graph->unary, graph->n_phrases, PSK_N_UNARY_FEATURES);
    put_rows(object, "pairwise", graph->pairwise, psk_graph_count_pairwise(graph),
             PSK_N_PAIRWISE_FEATURES);
}

static GString *append_label(GString *text, const PskLabel *label, gboolean with_features)
{
    PskJson object = psk_json_start(text, PSK_JSON_OBJECT);
    put_question(object, label);
    put_answer(object, label);
    put_origin(object, label);
    if (with_features && label->graph.n_phrases > 0)
        put_graph(object, label);
    if (with_features && label->features)
        put_numbers(object, "pair", label->features, PSK_N_PAIR_FEATURES);
    return psk_json_finish(object);
}

static GString *append_header(GString *text)
{
    PskJson header = psk_json_start(text, PSK_JSON_OBJECT);
    put_text(header, "format", PSK_LABEL_FORMAT);
    put_count(header, "version", PSK_LABEL_VERSION);
    for (PskFeatureScope scope = 0; scope < PSK_N_SCOPES; scope++) {
        PskJson names = psk_json_add_array(header, psk_feature_scope_get_name(scope));
        for (guint i = 0; i < psk_feature_count(scope); i++)
            psk_json_add_text(names, NULL, psk_feature_get(scope, i)->name);
    }
    return psk_json_finish(header);
}

char *psk_labels_format(const PskLabels *labels)
{
    GString *text = append_header(g_string_new(NULL));
    for (guint i = 0; i < labels->items->len; i++)
        append_label(text, psk_labels_get(labels, i), TRUE);
    return g_string_free(text, FALSE);
}

char *psk_label_format(const PskLabel *label)
{
    return g_strchomp(g_string_free(append_label(g_string_new(NULL), label, FALSE), FALSE));
}
