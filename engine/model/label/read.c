#include "model/label/file.h"

#include "base/error.h"
#include "base/id.h"
#include "ingest/formats/json-values.h"
#include "ingest/lines.h"
#include "model/factors.h"

#include <json.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_tokener, json_tokener_free)

/* Far above any feature, and far below where sums of squares overflow. */
static const double LARGEST_VALUE = 1e9;

/* The first fault is kept and what follows reads as empty, so a line is checked once, at its end.
 */
typedef struct {
    PskLabels *labels;
    GArray *places[PSK_N_SCOPES]; /* for each column of the file, our feature's index or -1 */
    guint n_missing[PSK_N_SCOPES];
    gboolean is_used[PSK_N_SCOPES];
    GError *error;
} Reader;

static void reader_clear(Reader *reader)
{
    for (PskFeatureScope scope = 0; scope < PSK_N_SCOPES; scope++)
        g_clear_pointer(&reader->places[scope], g_array_unref);
    g_clear_error(&reader->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean expect(Reader *reader, gboolean holds, const char *key, const char *what)
{
    if (!holds && !reader->error)
        psk_fail(&reader->error, PSK_ERROR_INPUT, "\"%s\" must be %s", key, what);
    return holds;
}

static GError **get_error_slot(Reader *reader)
{
    return reader->error ? NULL : &reader->error;
}

static json_object *get(json_object *object, const char *key)
{
    return json_object_object_get(object, key);
}

static guint as_length(Reader *reader, json_object *value, const char *key)
{
    if (!value || !expect(reader, json_object_is_type(value, json_type_array), key, "a list"))
        return 0;
    return json_object_array_length(value);
}

static const char *as_text(Reader *reader, json_object *value, const char *key)
{
    if (!value || !expect(reader, json_object_is_type(value, json_type_string), key, "text"))
        return "";
    return psk_arena_string(reader->labels->arena, json_object_get_string(value), -1);
}

static double as_number(Reader *reader, json_object *value, const char *key)
{
    gboolean is_number =
        json_object_is_type(value, json_type_int) || json_object_is_type(value, json_type_double);
    double number = is_number ? json_object_get_double(value) : NAN;
    return expect(reader, fabs(number) <= LARGEST_VALUE, key, "made of numbers") ? number : 0;
}

static guint as_count(Reader *reader, json_object *value, const char *key)
{
    double number = value ? as_number(reader, value, key) : 0;
    return expect(reader, number >= 0 && number == floor(number), key, "made of whole numbers")
               ? (guint)number
               : 0;
}

static const char *get_text(Reader *reader, json_object *object, const char *key)
{
    return as_text(reader, get(object, key), key);
}

static guint get_count(Reader *reader, json_object *object, const char *key)
{
    return as_count(reader, get(object, key), key);
}

static gboolean get_flag(Reader *reader, json_object *object, const char *key)
{
    json_object *value = get(object, key);
    return value &&
           expect(reader, json_object_is_type(value, json_type_boolean), key, "true or false") &&
           json_object_get_boolean(value);
}

static PskPhraseSet as_phrase_set(Reader *reader, json_object *value, const char *key, guint most)
{
    PskPhraseSet set = 0;
    for (guint i = 0; i < as_length(reader, value, key); i++) {
        guint number = as_count(reader, json_object_array_get_idx(value, i), key);
        gboolean fits = number >= 1 && number <= most;
        expect(reader, fits, key, "numbers of phrases, from 1");
        if (fits)
            set |= 1U << (number - 1);
    }
    return set;
}

static void read_header(Reader *reader, json_object *header)
{
    expect(reader, g_str_equal(get_text(reader, header, "format"), PSK_LABEL_FORMAT), "format",
           PSK_LABEL_FORMAT);
    if (get_count(reader, header, "version") > PSK_LABEL_VERSION)
        psk_fail(get_error_slot(reader), PSK_ERROR_TOO_NEW,
                 "a later version of Paraspike wrote these labels");
    for (PskFeatureScope scope = 0; scope < PSK_N_SCOPES; scope++) {
        const char *key = psk_feature_scope_get_name(scope);
        g_clear_pointer(&reader->places[scope], g_array_unref);
        reader->places[scope] = g_array_new(FALSE, FALSE, sizeof(int));
        guint missing = psk_feature_count(scope);
        for (guint i = 0; i < as_length(reader, get(header, key), key); i++) {
            json_object *name = json_object_array_get_idx(get(header, key), i);
            int place = psk_feature_find(scope, as_text(reader, name, key));
            g_array_append_val(reader->places[scope], place);
            missing -= place >= 0 && missing > 0;
        }
        reader->n_missing[scope] = MAX(reader->n_missing[scope], missing);
    }
}

static void read_values(Reader *reader, json_object *row, PskFeatureScope scope, float *values)
{
    const char *key = psk_feature_scope_get_name(scope);
    const GArray *places = reader->places[scope];
    gboolean fits = places && as_length(reader, row, key) == places->len;
    expect(reader, fits, key, "as long as the list of that name in the file's first line");
    if (!fits)
        return;
    reader->is_used[scope] = TRUE;
    for (guint i = 0; i < places->len; i++)
        if (g_array_index(places, int, i) >= 0)
            values[g_array_index(places, int, i)] =
                (float)as_number(reader, json_object_array_get_idx(row, i), key);
}

static void read_rows(Reader *reader, json_object *object, PskFeatureScope scope, guint n_rows,
                      float *values)
{
    const char *key = psk_feature_scope_get_name(scope);
    if (expect(reader, as_length(reader, get(object, key), key) == n_rows, key,
               "a row for each pair of matched phrases"))
        for (gsize i = 0; i < n_rows; i++)
            read_values(reader, json_object_array_get_idx(get(object, key), i), scope,
                        values + i * psk_feature_count(scope));
}

static void read_conflicts(Reader *reader, json_object *rows, PskGraph *graph)
{
    if (!rows || !expect(reader, as_length(reader, rows, "conflicts") == graph->n_phrases,
                         "conflicts", "a list for each matched phrase"))
        return;
    for (guint i = 0; i < graph->n_phrases; i++) {
        PskPhraseSet others = as_phrase_set(reader, json_object_array_get_idx(rows, i), "conflicts",
                                            graph->n_phrases);
        for (guint j = 0; j < graph->n_phrases; j++)
            if (j != i && psk_phrase_set_has(others, j))
                psk_graph_add_conflict(graph, i, j);
    }
}

static void read_graph(Reader *reader, json_object *object, PskLabel *label)
{
    guint n_phrases = as_length(reader, get(object, "unary"), "unary");
    if (!expect(reader, n_phrases >= 2 && n_phrases <= label->n_phrases, "unary",
                "a row for each matched phrase"))
        return;
    json_object *articles = get(object, "articles");
    PskGraph *graph = &label->graph;
    *graph =
        psk_graph_make(reader->labels->arena, n_phrases, as_length(reader, articles, "articles"));
    for (guint i = 0; i < graph->n_articles; i++)
        graph->articles[i] =
            as_phrase_set(reader, json_object_array_get_idx(articles, i), "articles", n_phrases);
    read_conflicts(reader, get(object, "conflicts"), graph);
    read_values(reader, get(object, "event"), PSK_SCOPE_EVENT, graph->event);
    read_rows(reader, object, PSK_SCOPE_UNARY, n_phrases, graph->unary);
    read_rows(reader, object, PSK_SCOPE_PAIRWISE, psk_graph_count_pairwise(graph), graph->pairwise);
    psk_id_parse(PSK_ID_EVENT, get_text(reader, object, "matched_id"), &label->matched_id,
                 get_error_slot(reader));
}

static PskAnchor read_anchor(Reader *reader, json_object *anchor)
{
    if (!expect(reader, as_length(reader, anchor, "anchors") == 3, "anchors",
                "lists of an article's id, a start and an end"))
        return (PskAnchor){""};
    return (PskAnchor){as_text(reader, json_object_array_get_idx(anchor, 0), "anchors"),
                       {as_count(reader, json_object_array_get_idx(anchor, 1), "anchors"),
                        as_count(reader, json_object_array_get_idx(anchor, 2), "anchors")}};
}

static PskLabelledPhrase read_phrase(Reader *reader, json_object *object)
{
    json_object *anchors = get(object, "anchors");
    guint n_anchors = as_length(reader, anchors, "anchors");
    PskLabelledPhrase phrase = {
        get_text(reader, object, "template"), get_text(reader, object, "head"),
        psk_arena_array(reader->labels->arena, PskAnchor, n_anchors), n_anchors};
    expect(reader, *phrase.template != '\0', "template", "given for every phrase");
    for (guint i = 0; i < n_anchors; i++)
        phrase.anchors[i] = read_anchor(reader, json_object_array_get_idx(anchors, i));
    return phrase;
}

static PskLabel *read_question(Reader *reader, json_object *object)
{
    PskLabelKind kind = 0;
    const char *name = get_text(reader, object, "kind");
    while (kind < PSK_N_LABEL_KINDS && g_ascii_strcasecmp(name, psk_label_kind_get_name(kind)) != 0)
        kind++;
    guint n = as_length(reader, get(object, "phrases"), "phrases");
    if (!expect(reader, kind < PSK_N_LABEL_KINDS, "kind", "event, pair or cluster") ||
        !expect(reader, n >= 2 && n <= (kind == PSK_LABEL_PAIR ? 2 : PSK_MOST_PHRASES), "phrases",
                "a pair's two, or up to 30 of an event or a cluster"))
        return NULL;
    PskLabel *label = psk_labels_add(reader->labels, kind, n);
    psk_id_parse(psk_label_kind_get_letter(kind), get_text(reader, object, "id"), &label->id,
                 get_error_slot(reader));
    if (kind != PSK_LABEL_CLUSTER)
        psk_date_parse(get_text(reader, object, "day"), &label->day, get_error_slot(reader));
    label->args[0] = get_text(reader, object, "arg0");
    label->args[1] = get_text(reader, object, "arg1");
    for (guint i = 0; i < n; i++)
        label->phrases[i] =
            read_phrase(reader, json_object_array_get_idx(get(object, "phrases"), i));
    return label;
}

static void read_answer(Reader *reader, json_object *object, PskLabel *label)
{
    const char *key = label->kind == PSK_LABEL_PAIR ? "right" : "gold";
    label->judge = get_text(reader, object, "judge");
    expect(reader, !*label->judge == !get(object, key), key, "given together with \"judge\"");
    if (label->kind == PSK_LABEL_PAIR)
        label->gold = get_flag(reader, object, key) ? psk_phrase_set_first(2) : 0;
    else
        label->gold = as_phrase_set(reader, get(object, key), key, label->n_phrases);
    label->held_out = get_flag(reader, object, "held_out");
    label->without_sentences = get_flag(reader, object, "without_sentences");
}

static void read_origin(Reader *reader, json_object *object, PskLabel *label)
{
    label->sample = get_text(reader, object, "sample");
    const char *method = get_text(reader, object, "method");
    label->method = (PskMethod){*method ? method : NULL, get_flag(reader, object, "as_published")};
    label->band = get_text(reader, object, "band");
    label->band_size = get_count(reader, object, "band_size");
    label->band_heads = get_count(reader, object, "band_heads");
    label->rank = get_count(reader, object, "rank");
    if (get(object, "confidence"))
        label->confidence = as_number(reader, get(object, "confidence"), "confidence");
}

static void read_label(Reader *reader, json_object *object)
{
    PskLabel *label = read_question(reader, object);
    if (!label)
        return;
    read_answer(reader, object, label);
    read_origin(reader, object, label);
    if (label->kind == PSK_LABEL_EVENT && get(object, "unary"))
        read_graph(reader, object, label);
    if (label->kind == PSK_LABEL_PAIR && get(object, "pair")) {
        label->matched_id = label->id;
        label->features = psk_arena_array(reader->labels->arena, float, PSK_N_PAIR_FEATURES);
        read_values(reader, get(object, "pair"), PSK_SCOPE_PAIR, label->features);
    }
}

static gboolean read_line(char *line, gpointer user_data, GError **error)
{
    Reader *reader = user_data;
    g_autoptr(json_tokener) tokener = json_tokener_new();
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    g_autoptr(json_object) object =
        g_utf8_validate(line, -1, NULL) ? json_tokener_parse_ex(tokener, line, -1) : NULL;
    if (!json_object_is_type(object, json_type_object))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "a label file has a JSON object on each line, in UTF-8");
    if (get(object, "format"))
        read_header(reader, object);
    else
        read_label(reader, object);
    if (!reader->error)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&reader->error));
    return FALSE;
}

gboolean psk_labels_parse(PskLabels *labels, const char *line, GError **error)
{
    g_auto(Reader) reader = {labels};
    g_autofree char *copy = g_strdup(line);
    return read_line(copy, &reader, error);
}

gboolean psk_labels_read(PskLabels *labels, const char *path, const PskTask *task, GError **error)
{
    g_auto(Reader) reader = {labels};
    if (!psk_for_each_line(path, read_line, &reader, error))
        return FALSE;
    guint n_missing = 0;
    for (PskFeatureScope scope = 0; scope < PSK_N_SCOPES; scope++)
        n_missing += reader.is_used[scope] ? reader.n_missing[scope] : 0;
    if (n_missing > 0)
        psk_task_notice(task,
                        "%s lacks %u of today's features, which count as 0. To add them, import "
                        "it into a project with its articles and export it again.",
                        path, n_missing);
    return TRUE;
}

gboolean psk_labels_read_answered(PskLabels *labels, const char *path, const PskTask *task,
                                  GError **error)
{
    guint first = labels->items->len;
    if (!psk_labels_read(labels, path, task, error))
        return FALSE;
    for (guint i = first; i < labels->items->len; i++)
        if (!*psk_labels_get(labels, i)->judge)
            return psk_fail(error, PSK_ERROR_INPUT,
                            "%s has items without a judge: give a sheet and its answers to "
                            "\"paraspike label read\"",
                            path);
    return TRUE;
}
