#include "pipeline/learn/models.h"

#include "base/hash.h"
#include "base/pack.h"
#include "model/label/file.h"
#include "pipeline/learn/labels.h"
#include "pipeline/learn/train.h"
#include "store/labels.h"
#include "store/settings.h"

/* The setting "weights/KIND" holds one of these two words, or the text of a file. The setting
 * "learned-weights/KIND" holds the labels' stamp, how many were used, and the text of a file. */
#define CHOSE_SHIPPED "shipped"
#define CHOSE_LEARNED "learned"

/* Of the weights that 0.1.0 shipped: the hash of the events' file, and the stamp of both files. */
#define FORMAT_1_SHIPPED_TEXT 0x424e3bb057d3932aU
#define FORMAT_1_SHIPPED_STAMP 0x8669f460fdb306dfU

/* The weights of events or of pairs, in one project. */
typedef struct {
    PskProject *project;
    PskLabelKind kind;
    PskMethod method; /* methods that share their events share these too */
} Part;

static char *dup_key(Part part, const char *name)
{
    return g_strconcat(name, "/", psk_label_kind_get_name(part.kind),
                       part.method.as_published ? "/as-published" : "", NULL);
}

/* "" where there is none, and NULL on failure. */
static char *read_setting(Part part, const char *name, GError **error)
{
    g_autofree char *key = dup_key(part, name);
    g_autoptr(GBytes) bytes = NULL;
    if (!psk_store_load_setting(psk_project_get_store(part.project), key, &bytes, error))
        return NULL;
    gsize size = bytes ? g_bytes_get_size(bytes) : 0;
    return g_strndup(size ? g_bytes_get_data(bytes, NULL) : "", size);
}

static gboolean write_setting(Part part, const char *name, const char *text, GError **error)
{
    g_autofree char *key = dup_key(part, name);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return psk_store_save_setting(psk_project_get_store(part.project), key, bytes, error);
}

/* The project's labels for the part, as they are stored: without feature values. */
static PskLabels *list_labels(Part part, GError **error)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    if (!psk_store_list_labels(psk_project_get_store(part.project), labels, error))
        return NULL;
    for (guint i = labels->items->len; i-- > 0;) {
        const PskLabel *label = psk_labels_get(labels, i);
        if (label->kind != part.kind ||
            (part.kind == PSK_LABEL_EVENT && !psk_methods_share_events(label->method, part.method)))
            g_ptr_array_remove_index(labels->items, i);
    }
    return g_steal_pointer(&labels);
}

void psk_models_clear(PskModels *models)
{
    g_clear_pointer(&models->weights, psk_weights_free);
    g_clear_pointer(&models->forest, psk_forest_free);
}

static gboolean load_files(const PskWeightsChoice *choice, PskModels *models, GError **error)
{
    models->weights = psk_weights_load(choice->events, error);
    models->forest = models->weights ? psk_forest_load(choice->pairs, error) : NULL;
    return models->forest != NULL;
}

gboolean psk_weights_choice_check(const PskWeightsChoice *choice, GError **error)
{
    g_auto(PskModels) models = {0};
    return load_files(choice, &models, error);
}

/* The head of trained weights names the judges of their labels. */
static gboolean is_trained_on(const char *weights, const PskLabels *labels)
{
    const char *head = strstr(weights, "labelled by:");
    for (guint i = 0; head && i < labels->items->len; i++)
        if (!psk_labels_get(labels, i)->held_out &&
            g_strstr_len(head, (gssize)strcspn(head, "\n"), psk_labels_get(labels, i)->judge))
            return TRUE;
    return FALSE;
}

/* The summary of a result in format 1 starts with seven numbers, the stamp of all its weights, and
 * the text of those for events. Those for pairs were not stored. */
static gboolean inherit(Part events, PskMethod method, GBytes *summary, const PskTask *task,
                        GError **error)
{
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(summary, NULL), g_bytes_get_size(summary));
    guint64 stamp = 0;
    for (guint i = 0; i < 8; i++)
        stamp = psk_unpack_number(&unpacker, G_MAXUINT64);
    const char *text = psk_unpack_string(&unpacker);
    g_autofree char *chosen = read_setting(events, "weights", error);
    g_autofree char *of_pairs =
        chosen ? read_setting((Part){events.project, PSK_LABEL_PAIR}, "weights", error) : NULL;
    g_autoptr(PskLabels) labels = of_pairs ? list_labels(events, error) : NULL;
    if (!labels)
        return FALSE;
    if (psk_method_get_class(method)->uses_pair_weights && stamp != FORMAT_1_SHIPPED_STAMP &&
        !*of_pairs)
        psk_task_notice(task, "Version 0.1.0 did not store a file given as --pair-weights. If you "
                              "used one, give it once more, and the project will keep it.");
    if (*chosen || !*text || psk_hash_string(text) == FORMAT_1_SHIPPED_TEXT)
        return TRUE;
    if (is_trained_on(text, labels)) {
        psk_task_notice(task, "Version 0.1.0 mined with weights that were trained on this "
                              "project's labels. They are now learned from its labels again.");
        return TRUE;
    }
    return write_setting(events, "weights", text, error);
}

static gboolean inherit_once(Part events, PskMethod method, const PskTask *task, GError **error)
{
    PskStore *store = psk_project_get_store(events.project);
    g_autofree char *key = g_strconcat("format-1-result/", psk_method_get_name(method),
                                       method.as_published ? "/as-published" : "", NULL);
    g_autoptr(GBytes) summary = NULL;
    return psk_store_load_setting(store, key, &summary, error) &&
           (!summary || (inherit(events, method, summary, task, error) &&
                         psk_store_save_setting(store, key, NULL, error)));
}

gboolean psk_project_choose_weights(PskProject *project, PskMethod method,
                                    const PskWeightsChoice *choice, const PskTask *task,
                                    GError **error)
{
    g_auto(PskModels) files = {0};
    if (!load_files(choice, &files, error))
        return FALSE;
    const char *word = choice->others == PSK_WEIGHTS_SHIPPED ? CHOSE_SHIPPED
                       : choice->others                      ? CHOSE_LEARNED
                                                             : NULL;
    const char *of_events = choice->events ? psk_weights_get_text(files.weights) : word;
    const char *of_pairs = choice->pairs                     ? files.forest->text
                           : psk_method_labels_pairs(method) ? word
                                                             : NULL;
    Part events = {project, PSK_LABEL_EVENT, method};
    return (!of_events || write_setting(events, "weights", of_events, error)) &&
           (!of_pairs ||
            write_setting((Part){project, PSK_LABEL_PAIR}, "weights", of_pairs, error)) &&
           inherit_once(events, method, task, error);
}

/* Returns the text of a file of weights. */
static char *train(Part part, const PskTask *task, GError **error)
{
    g_autoptr(PskLabels) labels =
        psk_labels_gather(&(PskLabelSources){.project = part.project}, task, error);
    if (labels && part.kind == PSK_LABEL_PAIR) {
        g_autoptr(PskForest) forest = psk_train_pairs(labels, task, error);
        return forest ? g_strdup(forest->text) : NULL;
    }
    g_autoptr(PskWeights) weights =
        labels ? psk_train_events(labels, part.method, FALSE, task, error) : NULL;
    return weights ? g_strdup(psk_weights_get_text(weights)) : NULL;
}

/* Returns the text of the learned weights, or "" where no label is found in the project's result.
 * A label that has since dropped out of the result is no reason to train again. */
static char *learn(Part part, guint64 stamp, PskModels *models, PskWeightsUse *use,
                   const PskTask *task, GError **error)
{
    PskTask quiet = task ? *task : (PskTask){0};
    quiet.notice = NULL;
    g_autoptr(PskLabels) labels = psk_labels_new();
    g_autofree char *kept = read_setting(part, "learned-weights", error);
    if (!kept || !psk_project_load_labels(part.project, labels, &quiet, error))
        return NULL;
    g_autoptr(GPtrArray) usable =
        psk_labels_select(labels, part.kind, part.method, PSK_PART_TRAINING);
    char *rest = kept;
    if (g_ascii_strtoull(rest, &rest, 16) == stamp)
        use->n_labels_used = g_ascii_strtoull(rest, &rest, 10);
    if (usable->len <= use->n_labels_used)
        return g_strdup(use->n_labels_used > 0 ? g_strchug(rest) : "");

    g_autofree char *text = train(part, &quiet, error);
    if (!text)
        return NULL;
    use->n_labels_used = usable->len;
    models->is_retrained = TRUE;
    g_autofree char *record =
        g_strdup_printf("%" G_GINT64_MODIFIER "x %u\n%s", stamp, usable->len, text);
    return write_setting(part, "learned-weights", record, error) ? g_steal_pointer(&text) : NULL;
}

/* Returns the text of the weights to use, or "" for the shipped ones. */
static char *find_text(Part part, PskModels *models, PskWeightsUse *use, const PskTask *task,
                       GError **error)
{
    g_autofree char *chosen = read_setting(part, "weights", error);
    g_autoptr(PskLabels) labels = chosen ? list_labels(part, error) : NULL;
    if (!labels)
        return NULL;
    /* Other shipped weights stand for other shipped labels. */
    guint64 stamp = psk_hash_join(psk_feature_get_stamp(), psk_weights_get_stamp(models->weights));
    if (part.kind == PSK_LABEL_PAIR)
        stamp = psk_hash_join(psk_feature_get_stamp(), psk_hash_string(models->forest->text));
    for (guint i = 0; i < labels->items->len; i++) {
        g_autofree char *line = psk_label_format(psk_labels_get(labels, i));
        stamp = psk_hash_join(stamp, psk_hash_string(line));
        use->n_labels += !psk_labels_get(labels, i)->held_out;
    }
    gboolean learns = !*chosen || g_str_equal(chosen, CHOSE_LEARNED);
    use->origin = learns && use->n_labels > 0                    ? PSK_WEIGHTS_LEARNED
                  : learns || g_str_equal(chosen, CHOSE_SHIPPED) ? PSK_WEIGHTS_SHIPPED
                                                                 : PSK_WEIGHTS_FROM_FILE;
    if (use->origin == PSK_WEIGHTS_LEARNED)
        return learn(part, stamp, models, use, task, error);
    return g_strdup(use->origin == PSK_WEIGHTS_FROM_FILE ? chosen : "");
}

/* Puts the project's own weights, if it has any, in the place of the shipped ones. */
static gboolean load_part(Part part, PskModels *models, const PskTask *task, GError **error)
{
    gboolean of_pairs = part.kind == PSK_LABEL_PAIR;
    g_autofree char *text =
        find_text(part, models, of_pairs ? &models->pairs : &models->events, task, error);
    if (!text || !*text)
        return text != NULL;
    const char *name = "the project's weights (replace them, or mine with --learn-weights)";
    if (of_pairs) {
        psk_forest_free(models->forest);
        return (models->forest = psk_forest_parse(name, text, error)) != NULL;
    }
    psk_weights_free(models->weights);
    return (models->weights = psk_weights_parse(name, text, error)) != NULL;
}

gboolean psk_project_load_models(PskProject *project, PskMethod method, PskModels *models,
                                 const PskTask *task, GError **error)
{
    *models = (PskModels){0};
    return load_files(&(PskWeightsChoice){0}, models, error) &&
           (!psk_method_uses_graphs(method) ||
            load_part((Part){project, PSK_LABEL_EVENT, method}, models, task, error)) &&
           (!psk_method_get_class(method)->uses_pair_weights ||
            load_part((Part){project, PSK_LABEL_PAIR}, models, task, error));
}

static void describe_use(GString *text, const char *things, PskWeightsUse use)
{
    if (!use.origin)
        return;
    g_string_append_printf(text, "%sWeights for %s: ", text->len ? " " : "", things);
    if (use.n_labels_used > 0)
        g_string_append_printf(text, "learned with %u of the project's %u labels.",
                               use.n_labels_used, use.n_labels);
    else if (use.origin == PSK_WEIGHTS_LEARNED)
        g_string_append(text, "shipped, since none of the project's labels is in its result.");
    else
        g_string_append(text, use.origin == PSK_WEIGHTS_SHIPPED
                                  ? "shipped."
                                  : "the file that was chosen last (--shipped-weights goes back).");
    if (use.origin != PSK_WEIGHTS_LEARNED && use.n_labels > 0)
        g_string_append(text, " The project's labels count again after --learn-weights.");
}

char *psk_weights_use_describe(PskWeightsUse events, PskWeightsUse pairs)
{
    GString *text = g_string_new(NULL);
    describe_use(text, "events", events);
    describe_use(text, "pairs", pairs);
    return g_string_free(text, text->len == 0);
}
