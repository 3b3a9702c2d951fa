#include "pipeline/text/extract.h"

#include "base/data.h"
#include "base/error.h"
#include "extract/argument.h"
#include "extract/detokenizer.h"
#include "ingest/input.h"

typedef struct {
    const PskReader *reader;
    PskPropositionFlags only;
    PskPropositionFormat format;
} Extraction;

/* The passage's text may lack spaces that the line has, and spans are given in the line. */
static void write_proposition(const Extraction *extraction, GString *out, guint64 number,
                              const char *line, const char *text, PskProposition proposition)
{
    g_autofree char *first = psk_argument_dup_text(&proposition.args[0], text);
    g_autofree char *second = psk_argument_dup_text(&proposition.args[1], text);
    PskSpan *spans[] = {&proposition.span, &proposition.args[0].core, &proposition.args[0].whole,
                        &proposition.args[1].core, &proposition.args[1].whole};
    for (guint i = 0; i < G_N_ELEMENTS(spans); i++)
        *spans[i] = psk_detokenized_span_find(*spans[i], text, line);
    extraction->format(out, number, line, &proposition, (const char *[]){first, second});
}

static gboolean read_chunk(PskChunk *chunk, gpointer user_data, GError **error)
{
    const Extraction *extraction = user_data;
    g_auto(GStrv) lines = g_strsplit(chunk->text->str, "\n", -1);
    guint n = g_strv_length(lines);
    g_autoptr(PskArena) arena = psk_arena_new();
    PskPassage *passages = psk_arena_array(arena, PskPassage, n);
    if (!*chunk->scratch)
        *chunk->scratch = psk_reader_scratch_new(extraction->reader);
    psk_reader_read_lines(extraction->reader, *chunk->scratch, (const char *const *)lines, n, arena,
                          passages);
    g_string_truncate(chunk->text, 0);
    for (guint i = 0; i < n; i++) {
        for (guint j = 0; j < passages[i].n_propositions; j++) {
            const PskProposition *proposition = &passages[i].propositions[j];
            if (extraction->only ? proposition->flags & extraction->only
                                 : !(proposition->flags & PSK_PROPOSITION_OVERRULED))
                write_proposition(extraction, chunk->text, chunk->first_line + i, lines[i],
                                  passages[i].text, *proposition);
        }
    }
    return TRUE;
}

gboolean psk_extract_file(const char *path, PskPropositionFlags only, PskPropositionFormat format,
                          PskWriteFunc write, const PskTask *task, GError **error)
{
    g_autoptr(PskReader) reader = psk_reader_new(error);
    PskFilter filter = {read_chunk, (GDestroyNotify)psk_reader_scratch_free,
                        &(Extraction){reader, only, format}, write};
    return reader && psk_filter_run(&filter, path, task, error);
}

static gboolean offer_title(PskArticle *article, gpointer labels, GError **error)
{
    psk_title_labels_offer(labels, article->title);
    psk_article_free(article);
    return TRUE;
}

gboolean psk_evaluate_titles(const char *const *news, const char *labels, PskTitlesScore *score,
                             const PskTask *task, GError **error)
{
    g_autofree char *path = labels ? g_strdup(labels) : psk_data_dup_path("labels/titles.tsv");
    g_autoptr(PskReader) reader = psk_reader_new(error);
    g_autoptr(PskTitleLabels) verdicts = reader ? psk_title_labels_load(path, error) : NULL;
    g_autoptr(PskSink) sink =
        verdicts ? psk_sink_new(NULL, task, offer_title, verdicts, error) : NULL;
    guint n_files = 0;
    if (!sink || !psk_input_read_paths(news, sink, &n_files, error))
        return FALSE;
    *score = psk_title_labels_score(verdicts, reader);
    guint n_titles = 0;
    for (guint i = 0; i < PSK_N_TITLES_SYSTEMS; i++)
        n_titles += score->counts[i][PSK_SENTENCE_CASE].n_titles +
                    score->counts[i][PSK_TITLE_CASE].n_titles;
    return n_titles > 0 ||
           psk_fail(error, PSK_ERROR_INPUT, "the news holds none of the titles in %s", path);
}

gboolean psk_evaluate_carb(const char *path, PskCarbScore *score, GError **error)
{
    g_autoptr(PskCarb) carb = psk_carb_load(path, error);
    g_autoptr(PskReader) reader = carb ? psk_reader_new(error) : NULL;
    if (!reader)
        return FALSE;
    psk_carb_add_reading(carb, reader);
    *score = psk_carb_score(carb);
    return TRUE;
}
