#include "ingest/databases/export.h"

#include "base/error.h"
#include "ingest/databases/factiva.h"
#include "ingest/databases/nexis.h"
#include "ingest/limits.h"

enum { LONGEST_BOUNDARY = 60, LINE_OVERHEAD = 64 };

struct PskExport {
    const char *name;
    PskSink *sink;
    PskLayout *layout;
    GArray *lines;
    gsize n_bytes;
    gboolean after_blank;
    gboolean is_classic; /* the lines follow "1 of 20 DOCUMENTS" */
    gboolean is_uni;     /* one of them is "Body" */
    gboolean has_articles;
};

static void clear_line(gpointer data)
{
    g_free(((PskExportLine *)data)->text);
}

PskExport *psk_export_new(const char *name, PskSink *sink, GError **error)
{
    PskLayout *layout = psk_layout_load(error);
    if (!layout)
        return NULL;
    PskExport *export = g_new(PskExport, 1);
    *export = (PskExport){name, sink, layout, g_array_new(FALSE, FALSE, sizeof(PskExportLine))};
    g_array_set_clear_func(export->lines, clear_line);
    return export;
}

void psk_export_free(PskExport *export)
{
    psk_layout_free(export->layout);
    g_array_unref(export->lines);
    g_free(export);
}

/* Lines of no known layout, such as a cover page or a summary of the search, are dropped. */
static gboolean end_article(PskExport *export, const char *factiva_id, GError **error)
{
    const PskExportLine *lines = (PskExportLine *)export->lines->data;
    guint n = export->lines->len;
    gboolean is_nexis = n > 0 && !factiva_id && (export->is_classic || export->is_uni);
    gboolean is_factiva =
        n > 0 && !is_nexis && (factiva_id || psk_factiva_has_article(export->layout, lines, n));
    gboolean was_read = TRUE;
    if (is_nexis || is_factiva) {
        export->has_articles = TRUE;
        psk_sink_set_format(export->sink, is_nexis ? "Nexis" : "Factiva");
    }
    if (is_nexis)
        was_read = (export->is_classic ? psk_nexis_read_classic : psk_nexis_read_uni)(
            export->layout, lines, n, export->sink, error);
    else if (is_factiva)
        was_read = psk_factiva_read(export->layout, lines, n, factiva_id, export->sink, error);
    g_array_set_size(export->lines, 0);
    export->n_bytes = 0;
    export->is_classic = export->is_uni = FALSE;
    return was_read;
}

/* With single plain spaces, and without the byte-order marks of files that were joined. */
static char *dup_plain(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *c = text; *c; c++) {
        gboolean is_hard_space = g_str_has_prefix(c, "\u00a0");
        if (g_str_has_prefix(c, "\ufeff"))
            c += strlen("\ufeff") - 1;
        else if (!is_hard_space && !g_ascii_isspace(*c))
            g_string_append_c(plain, *c);
        else if (plain->len > 0 && plain->str[plain->len - 1] != ' ')
            g_string_append_c(plain, ' ');
        c += is_hard_space;
    }
    return g_strchomp(g_string_free(plain, FALSE));
}

static gboolean is(const PskExport *export, const char *pattern, const char *line)
{
    return strlen(line) <= LONGEST_BOUNDARY && psk_layout_match(export->layout, pattern, line);
}

gboolean psk_export_add_line(PskExport *export, guint64 number, const char *text,
                             PskLineFlags flags, GError **error)
{
    g_autofree char *plain = dup_plain(text);
    gboolean starts_block = export->after_blank;
    export->after_blank = *plain == '\0';
    if (*plain == '\0')
        return TRUE;
    if (is(export, "factiva-end", plain))
        return end_article(export, strrchr(plain, ' ') + 1, error);
    gboolean is_start = is(export, "nexis-start", plain);
    if (is_start || is(export, "nexis-end", plain)) {
        export->is_uni = !is_start;
        gboolean was_read = end_article(export, NULL, error);
        export->is_classic = is_start;
        return was_read;
    }
    export->is_uni |= export->has_articles && g_str_equal(plain, "Body");
    export->n_bytes += strlen(plain) + LINE_OVERHEAD;
    PskExportLine line = {number, g_steal_pointer(&plain), starts_block, flags & PSK_LINE_BOLD,
                          (flags & PSK_LINE_OF_TEXT_FILE) && *text != ' '};
    g_array_append_val(export->lines, line);
    return export->n_bytes <= PSK_MOST_RECORD_BYTES ||
           psk_fail(error, PSK_ERROR_INPUT,
                    "%s:%" G_GUINT64_FORMAT ": an article is longer than the limit of %d MB",
                    export->name, number, PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
}

gboolean psk_export_finish(PskExport *export, const char *kind, GError **error)
{
    return end_article(export, NULL, error) &&
           (export->has_articles ||
            psk_fail(error, PSK_ERROR_NOT_FOUND,
                     "%s: %s with no article in the layout of Nexis or Factiva; download the full "
                     "documents, and not a list of results",
                     export->name, kind));
}
