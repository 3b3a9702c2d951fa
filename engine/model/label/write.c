#include "model/label/file.h"

#include "base/id.h"
#include "model/factors.h"

#include <json.h>
#include <math.h>

static json_object *new_number(double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    value = isfinite(value) ? value : 0;
    return json_object_new_double_s(value, g_ascii_formatd(digits, sizeof digits, "%.5g", value));
}

static json_object *new_numbers(const float *values, guint n)
{
    json_object *array = json_object_new_array();
    for (guint i = 0; i < n; i++)
        json_object_array_add(array, new_number(values[i]));
    return array;
}

static json_object *new_rows(const float *values, guint n_rows, guint width)
{
    json_object *rows = json_object_new_array();
    for (gsize i = 0; i < n_rows; i++)
        json_object_array_add(rows, new_numbers(values + i * width, width));
    return rows;
}

/* Phrases count from 1 in files, as on a sheet. */
static json_object *new_phrase_set(PskPhraseSet set)
{
    json_object *array = json_object_new_array();
    for (guint i = 0; i < PSK_MOST_PHRASES; i++)
        if (psk_phrase_set_has(set, i))
            json_object_array_add(array, json_object_new_int((int)i + 1));
    return array;
}

/* These three leave out what is empty, zero or false. */
static void put_text(json_object *object, const char *key, const char *text)
{
    if (*text)
        json_object_object_add(object, key, json_object_new_string(text));
}

static void put_count(json_object *object, const char *key, guint count)
{
    if (count > 0)
        json_object_object_add(object, key, json_object_new_int64(count));
}

static void put_flag(json_object *object, const char *key, gboolean flag)
{
    if (flag)
        json_object_object_add(object, key, json_object_new_boolean(TRUE));
}

static json_object *new_phrase(const PskLabelledPhrase *phrase)
{
    json_object *object = json_object_new_object(), *anchors = json_object_new_array();
    put_text(object, "template", phrase->template);
    put_text(object, "head", phrase->head);
    for (guint i = 0; i < phrase->n_anchors; i++) {
        json_object *anchor = json_object_new_array();
        json_object_array_add(anchor, json_object_new_string(phrase->anchors[i].article));
        json_object_array_add(anchor, json_object_new_int64(phrase->anchors[i].predicate.start));
        json_object_array_add(anchor, json_object_new_int64(phrase->anchors[i].predicate.end));
        json_object_array_add(anchors, anchor);
    }
    json_object_object_add(object, "anchors", anchors);
    return object;
}

static void put_question(json_object *object, const PskLabel *label)
{
    put_text(object, "kind", psk_label_kind_get_name(label->kind));
    put_text(object, "id", psk_id_format(psk_label_kind_get_letter(label->kind), label->id).text);
    if (label->kind != PSK_LABEL_CLUSTER) {
        put_text(object, "day", psk_date_format(label->day).text);
        put_text(object, "arg0", label->args[0]);
        put_text(object, "arg1", label->args[1]);
    }
    json_object *phrases = json_object_new_array();
    for (guint i = 0; i < label->n_phrases; i++)
        json_object_array_add(phrases, new_phrase(&label->phrases[i]));
    json_object_object_add(object, "phrases", phrases);
}

static void put_answer(json_object *object, const PskLabel *label)
{
    put_text(object, "judge", label->judge);
    if (*label->judge && label->kind == PSK_LABEL_PAIR)
        json_object_object_add(object, "right", json_object_new_boolean(label->gold != 0));
    else if (*label->judge)
        json_object_object_add(object, "gold", new_phrase_set(label->gold));
    put_flag(object, "held_out", label->held_out);
}

static void put_origin(json_object *object, const PskLabel *label)
{
    put_text(object, "sample", label->sample);
    put_text(object, "method", psk_method_get_name(label->method.kind));
    put_flag(object, "as_published", label->method.as_published);
    put_text(object, "band", label->band);
    put_count(object, "band_size", label->band_size);
    put_count(object, "band_heads", label->band_heads);
    put_count(object, "rank", label->rank);
    if (!isnan(label->confidence))
        json_object_object_add(object, "confidence", new_number(label->confidence));
}

static void put_graph(json_object *object, const PskLabel *label)
{
    const PskGraph *graph = &label->graph;
    put_text(object, "matched_id", psk_id_format(PSK_ID_EVENT, label->matched_id).text);
    json_object *articles = json_object_new_array();
    for (guint i = 0; i < graph->n_articles; i++)
        json_object_array_add(articles, new_phrase_set(graph->articles[i]));
    json_object_object_add(object, "articles", articles);
    json_object_object_add(object, "event", new_numbers(graph->event, PSK_N_EVENT_FEATURES));
    json_object_object_add(object, "unary",
                           new_rows(graph->unary, graph->n_phrases, PSK_N_UNARY_FEATURES));
    json_object_object_add(
        object, "pairwise",
        new_rows(graph->pairwise, psk_graph_count_pairwise(graph), PSK_N_PAIRWISE_FEATURES));
}

static json_object *new_label(const PskLabel *label, gboolean with_features)
{
    json_object *object = json_object_new_object();
    put_question(object, label);
    put_answer(object, label);
    put_origin(object, label);
    if (with_features && label->graph.n_phrases > 0)
        put_graph(object, label);
    if (with_features && label->features)
        json_object_object_add(object, "pair", new_numbers(label->features, PSK_N_PAIR_FEATURES));
    return object;
}

static json_object *new_header(void)
{
    json_object *header = json_object_new_object();
    put_text(header, "format", PSK_LABEL_FORMAT);
    put_count(header, "version", PSK_LABEL_VERSION);
    for (PskFeatureScope scope = 0; scope < PSK_N_SCOPES; scope++) {
        json_object *names = json_object_new_array();
        for (guint i = 0; i < psk_feature_count(scope); i++)
            json_object_array_add(names, json_object_new_string(psk_feature_get(scope, i)->name));
        json_object_object_add(header, psk_feature_scope_get_name(scope), names);
    }
    return header;
}

static GString *append_and_free(GString *text, json_object *object)
{
    g_string_append(text, json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(object);
    return text;
}

char *psk_labels_format(const PskLabels *labels)
{
    GString *text = g_string_append_c(append_and_free(g_string_new(NULL), new_header()), '\n');
    for (guint i = 0; i < labels->items->len; i++)
        g_string_append_c(append_and_free(text, new_label(psk_labels_get(labels, i), TRUE)), '\n');
    return g_string_free(text, FALSE);
}

char *psk_label_format(const PskLabel *label)
{
    return g_string_free(append_and_free(g_string_new(NULL), new_label(label, FALSE)), FALSE);
}
