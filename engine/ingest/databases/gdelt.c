#include "ingest/databases/gdelt.h"

#include "base/error.h"

#include <csv.h>

typedef enum { ID, DATE, SOURCE, DOCUMENT, TRANSLATION, EXTRAS, N_COLUMNS } Column;

enum { TIMESTAMP_DIGITS = 14, HEAD_BYTES = 4096 };

/* Names are those of BigQuery, and of the codebook without their "V2". */
static const struct {
    guint place;
    const char *name;
} COLUMNS[N_COLUMNS] = {{0, "GKGRECORDID"},      {1, "DATE"},
                        {3, "SourceCommonName"}, {4, "DocumentIdentifier"},
                        {25, "TranslationInfo"}, {26, "Extras(XML)?"}};

#define RECORD "\"?\\d{14}-T?\\d+\"?[\\t,;]"
#define HEADER "(?i)(?=[^\\r\\n]*DocumentIdentifier[\" ]*([\\t,;\\r\\n]|$))[^\\r\\n]*Extras"
/* The events, their mentions, and the first version of the graph. */
#define WORDLESS                                                                                   \
    "\\d+\\t(\\d{8}\\t\\d{6}\\t\\d{4}|\\d{14}\\t\\d{14})\\t|DATE\\tNUMARTS\\t|"                    \
    "\\d{8}\\t\\d+\\t[^\\t]*\\t[A-Z_0-9]+;"

typedef struct {
    guint places[N_COLUMNS];
    char separator; /* 0 until the header or the first record */
    gboolean is_header;
    guint n_cells;
    char *cells[N_COLUMNS];
    guint64 n_titled, n_untitled;
} Graph;

static gboolean matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_ANCHORED, 0);
}

gboolean psk_text_is_gdelt(const char *head)
{
    /* A few lines of remarks may come first. */
    return matches("\\s*(" WORDLESS ")|([^\\r\\n]{0,200}+[\\r\\n]++){0,5}?(" RECORD "|" HEADER ")",
                   head);
}

static void add_cell(void *bytes, size_t length, void *data)
{
    Graph *graph = data;
    for (Column column = 0; column < N_COLUMNS; column++) {
        if (graph->is_header && length < HEAD_BYTES && graph->n_cells < HEAD_BYTES) {
            g_autofree char *name = g_strndup(length ? bytes : "", length);
            g_autofree char *pattern =
                g_strdup_printf("(?i) *(V2[._]?1?_?)?%s *$", COLUMNS[column].name);
            if (graph->n_cells == 0 || matches(pattern, name))
                graph->places[column] = matches(pattern, name) ? graph->n_cells : G_MAXUINT;
        } else if (!graph->is_header && graph->places[column] == graph->n_cells) {
            graph->cells[column] = g_strndup(length ? bytes : "", length);
        }
    }
    graph->n_cells++;
}

/* The raw files have tabs, and no quoting: a quotation mark in them is text. */
static void split_line(Graph *graph, char *line, gsize length, char separator)
{
    graph->n_cells = 0;
    if (separator == '\t' && *line != '"') {
        for (char *cell; (cell = strsep(&line, "\t"));)
            add_cell(cell, strlen(cell), graph);
        return;
    }
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, length + 1);
    csv_parse(&parser, line, length, add_cell, NULL, graph);
    csv_fini(&parser, add_cell, NULL, graph);
    csv_free(&parser);
}

static char *dup_between(const char *text, const char *before, const char *after)
{
    const char *start = text ? strstr(text, before) : NULL;
    const char *end = start ? strstr(start += strlen(before), after) : NULL;
    return end ? g_strndup(start, end - start) : NULL;
}

/* GDELT's times are in UTC. */
static void take_time(PskRecord *record, const char *digits, const char *origin)
{
    g_autofree char *time = digits && strspn(digits, "0123456789") == TIMESTAMP_DIGITS
                                ? g_strdup_printf("%.8sT%.6sZ", digits, digits + 8)
                                : NULL;
    g_autoptr(GDateTime) moment = time ? g_date_time_new_from_iso8601(time, NULL) : NULL;
    psk_record_set_from(record, PSK_FIELD_DATE, moment ? time : NULL, origin);
}

static gboolean add_record(Graph *graph, guint64 line, PskSink *sink, GError **error)
{
    char *const *cells = graph->cells;
    g_auto(PskRecord) record = {.line = line};
    g_autofree char *title = dup_between(cells[EXTRAS], "<PAGE_TITLE>", "</PAGE_TITLE>");
    g_autofree char *stated = dup_between(cells[EXTRAS], "<PAGE_PRECISEPUBTIMESTAMP>", "<");
    g_autofree char *language = dup_between(cells[TRANSLATION], "srclc:", ";");
    psk_record_set_from(&record, PSK_FIELD_TITLE, title, "PAGE_TITLE");
    if (!psk_record_has_words(&record)) {
        graph->n_untitled++;
        psk_sink_skip(sink, line, "it has no PAGE_TITLE");
        return TRUE;
    }
    graph->n_titled++;
    /* DATE is the quarter of an hour in which GDELT saw the page. The id starts with it too. */
    take_time(&record, stated, "PAGE_PRECISEPUBTIMESTAMP");
    take_time(&record, cells[DATE], "DATE");
    take_time(&record, cells[ID], "GKGRECORDID");
    psk_record_set_from(&record, PSK_FIELD_ID, cells[ID], "GKGRECORDID");
    psk_record_set_from(&record, PSK_FIELD_LANGUAGE, language, "TranslationInfo");
    /* The link names the outlet as it does for the same article in a feed. */
    if (cells[DOCUMENT] && g_str_has_prefix(cells[DOCUMENT], "http"))
        psk_record_set_from(&record, PSK_FIELD_URL, cells[DOCUMENT], "DocumentIdentifier");
    else
        psk_record_set_from(&record, PSK_FIELD_OUTLET, cells[SOURCE], "SourceCommonName");
    if (record.values[PSK_FIELD_DATE])
        return psk_sink_add(sink, &record, error);
    psk_sink_skip(sink, line, "its DATE is not of the form 20200515100000");
    return TRUE;
}

static gboolean read_line(Graph *graph, char *line, gsize length, guint64 number, PskSink *sink,
                          GError **error)
{

    graph->is_header = !strstr(line, "<PAGE_") && !g_ascii_isdigit(*line) && matches(HEADER, line);
    if (graph->is_header || (!graph->separator && matches(RECORD, line))) {
        graph->separator = line[strcspn(line, "\t,;")];
    }
    if (!graph->separator)
        return TRUE;
    split_line(graph, line, length, graph->separator);
    gboolean is_record = !graph->is_header && (graph->cells[DOCUMENT] || g_ascii_isdigit(*line));
    gboolean was_read = !is_record || add_record(graph, number, sink, error);
    for (Column column = 0; column < N_COLUMNS; column++)
        g_clear_pointer(&graph->cells[column], g_free);
    return was_read;
}

gboolean psk_read_gdelt(PskSource *source, PskSink *sink, GError **error)
{
    const char *name = psk_source_get_name(source);
    gsize length;
    const char *head = psk_source_peek(source, HEAD_BYTES, &length, error);
    if (!head)
        return FALSE;
    if (matches("\\s*(" WORDLESS ")", head))
        return psk_fail(error, PSK_ERROR_NOT_FOUND,
                        "%s: a table of GDELT without headlines; the GKG 2.1 files (.gkg.csv) have "
                        "them from September 2019",
                        name);
    psk_sink_set_format(sink, "GDELT GKG");
    Graph graph = {0};
    for (Column column = 0; column < N_COLUMNS; column++)
        graph.places[column] = COLUMNS[column].place;
    GError *failure = NULL;
    guint64 number = 0;
    for (char *rest; (rest = psk_source_read_line(source, NULL, &failure));) {
        for (char *line; (line = strsep(&rest, "\r"));) {
            if (!read_line(&graph, line, strlen(line), ++number, sink, error))
                return FALSE;
        }
    }
    if (failure)
        g_propagate_error(error, failure);
    return !failure &&
           (graph.n_titled > 0 || graph.n_untitled == 0 ||
            psk_fail(error, PSK_ERROR_INPUT,
                     "%s: GDELT's GKG without headlines; it has them from September 2019", name));
}
