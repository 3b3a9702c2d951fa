#include "pipeline/text/compare.h"

#include "base/error.h"
#include "evaluate/lexicon/benchmarks.h"
#include "evaluate/lexicon/headlines.h"
#include "ingest/cells.h"
#include "lexicon/file.h"

typedef struct {
    const PskComparer *comparer;
    PskComparisonFormat format;
    const char *name; /* of the input */
    const PskTask *task;
    gint n_skipped;
} Comparing;

/* Every notice of the run is of a skipped line. */
static void count_notice(const char *message, gpointer user_data)
{
    Comparing *comparing = user_data;
    g_atomic_int_inc(&comparing->n_skipped);
    psk_task_notice(comparing->task, "%s", message);
}

/* Empty cells, which spreadsheets leave, do not count. FALSE for a line that is not compared. */
static gboolean find_texts(Comparing *comparing, char *line, guint64 number, PskArena *arena,
                           const char **texts)
{
    guint n_cells = 0, n = 0;
    char **cells = psk_line_split_cells(line, arena, &n_cells);
    for (guint i = 0; i < n_cells; i++)
        if (*cells[i])
            cells[n++] = cells[i];
    if (n == 2 && MAX(strlen(cells[0]), strlen(cells[1])) <= PSK_MOST_COMPARED_BYTES) {
        texts[0] = cells[0];
        texts[1] = cells[1];
        return TRUE;
    }
    if (n == 0)
        return FALSE;
    g_autofree char *fault =
        n == 2 ? g_strdup_printf("a text is longer than %d bytes", PSK_MOST_COMPARED_BYTES)
               : g_strdup_printf("it has %u text%s: give two, with a tab between them", n,
                                 n == 1 ? "" : "s");
    g_autofree char *message = g_strdup_printf("%s, line %" G_GUINT64_FORMAT ": skipped, as %s",
                                               comparing->name, number, fault);
    count_notice(message, comparing);
    return FALSE;
}

static gboolean compare_chunk(PskChunk *chunk, gpointer user_data, GError **error)
{
    Comparing *comparing = user_data;
    if (!*chunk->scratch)
        *chunk->scratch = psk_compare_scratch_new(comparing->comparer, error);
    if (!*chunk->scratch)
        return FALSE;
    g_auto(GStrv) lines = g_strsplit(chunk->text->str, "\n", -1);
    gsize n_lines = g_strv_length(lines), n = 0;
    g_autoptr(PskArena) arena = psk_arena_new();
    const char **texts = psk_arena_array(arena, const char *, 2 * n_lines);
    guint64 *numbers = psk_arena_array(arena, guint64, n_lines);
    for (gsize i = 0; i < n_lines; i++) {
        numbers[n] = chunk->first_line + i;
        n += find_texts(comparing, lines[i], numbers[n], arena, texts + 2 * n);
    }
    PskComparison *results = psk_arena_array(arena, PskComparison, n);
    psk_comparer_compare(comparing->comparer, *chunk->scratch, texts, n, arena, results);
    g_string_truncate(chunk->text, 0);
    for (gsize i = 0; i < n; i++)
        comparing->format(chunk->text, numbers[i], &results[i]);
    return TRUE;
}

static PskComparer *load_comparer(const char *path, GError **error)
{
    g_autoptr(PskLexicon) lexicon = psk_lexicon_load(path, error);
    return lexicon ? psk_comparer_new(lexicon, (PskCompareOptions){0}, error) : NULL;
}

gboolean psk_compare_file(const char *path, const char *lexicon, PskComparisonFormat format,
                          PskWriteFunc write, const PskTask *task, GError **error)
{
    g_autoptr(PskComparer) comparer = load_comparer(lexicon, error);
    Comparing comparing = {comparer, format, g_str_equal(path, "-") ? "standard input" : path,
                           task};
    PskTask counting = {psk_task_get_threads(task), task ? task->cancellable : NULL, NULL,
                        count_notice, &comparing};
    PskFilter filter = {compare_chunk, (GDestroyNotify)psk_compare_scratch_free, &comparing, write};
    if (!comparer || !psk_filter_run(&filter, path, &counting, error))
        return FALSE;
    return comparing.n_skipped == 0 ||
           psk_fail(error, PSK_ERROR_INPUT, "%s: %d line%s not compared", comparing.name,
                    comparing.n_skipped, comparing.n_skipped == 1 ? " was" : "s were");
}

PskReport *psk_evaluate_comparisons(const char *path, PskPairFormat format, const char *lexicon,
                                    const PskTask *task, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) pairs = psk_text_pairs_load(path, format, arena, error);
    g_autoptr(PskLexicon) loaded = pairs ? psk_lexicon_load(lexicon, error) : NULL;
    g_autoptr(PskWordNet) wordnet = loaded ? psk_wordnet_load(error) : NULL;
    PskSystemResults all;
    if (!wordnet || !psk_systems_run(&all, pairs, loaded, arena, task, error))
        return NULL;
    PskReport *report = psk_report_new();
    psk_report_add_benchmark(report, format, &all);
    psk_report_add_main_words(report, &all, wordnet);
    return report;
}

GString *psk_label_comparisons(const char *path, const char *lexicon, const PskTask *task,
                               GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) pairs = psk_text_pairs_load(path, PSK_PAIRS_HEADLINES, arena, error);
    g_autoptr(PskLexicon) loaded = pairs ? psk_lexicon_load(lexicon, error) : NULL;
    PskCompareOptions options = {.without_model = TRUE, .discount_own_story = TRUE};
    const PskComparison *results =
        loaded ? psk_compare_text_pairs(pairs, loaded, options, arena, task, error) : NULL;
    if (!results)
        return NULL;
    GString *text = g_string_new(NULL);
    psk_compare_labels_append_header(text);
    for (guint i = 0; i < pairs->len; i++) {
        const PskTextPair *pair = &g_array_index(pairs, PskTextPair, i);
        psk_compare_labels_append(text, pair->id,
                                  &(PskCompareLabel){pair->verdict, results[i].features});
    }
    return text;
}

char *psk_train_comparisons(const char *labels, GError **error)
{
    g_autoptr(GArray) loaded = psk_compare_labels_load(labels, error);
    PskCompareModel model;
    if (!loaded || !psk_compare_model_train(&model, loaded, error))
        return NULL;
    g_autofree char *comment =
        g_strdup_printf("Made by \"paraspike train compare\" from %u labelled pairs.", loaded->len);
    return psk_compare_model_format(&model, comment);
}
