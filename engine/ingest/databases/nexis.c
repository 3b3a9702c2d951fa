#include "ingest/databases/nexis.h"

enum { MOST_LINES_ABOVE_DATE = 12, MOST_LINES_BELOW_DATE = 3, SHORTEST_WRAPPED = 65 };

typedef struct {
    const PskLayout *layout;
    const PskExportLine *lines;
    guint n;
    PskRecord *record;
} Article;

static const char *match(const Article *article, const char *pattern, guint i)
{
    return i < article->n ? psk_layout_match(article->layout, pattern, article->lines[i].text)
                          : NULL;
}

/* The first line from `i` on that matches, or `n`. */
static guint find(const Article *article, const char *pattern, guint i)
{
    while (i < article->n && !match(article, pattern, i))
        i++;
    return MIN(i, article->n);
}

static gboolean is_field(const Article *article, guint i)
{
    return match(article, "nexis-field", i) || match(article, "nexis-tail", i);
}

static guint find_end_of_block(const Article *article, guint i)
{
    do
        i++;
    while (i < article->n && !article->lines[i].starts_block && !is_field(article, i));
    return i;
}

static gboolean take_date(const Article *article, guint i)
{
    g_autofree char *date = psk_layout_dup_date(article->layout, article->lines[i].text);
    psk_record_set_from(article->record, PSK_FIELD_DATE, date, "date line");
    return date != NULL;
}

/* From `start`, which lies in line `i`. A line that ends in ";" has a subheading below it. */
static void take_headline(const Article *article, guint i, const char *start)
{
    g_autoptr(GString) title = g_string_new(start);
    for (guint end = find_end_of_block(article, i);
         ++i < end && !g_str_has_suffix(title->str, ";");)
        g_string_append_printf(title, " %s", article->lines[i].text);
    g_string_truncate(title, title->len - g_str_has_suffix(title->str, ";"));
    psk_record_set_from(article->record, PSK_FIELD_TITLE, title->str, "headline");
}

static void take_body(const Article *article, guint start, gboolean has_blocks)
{
    start = MIN(start, article->n);
    guint end = find(article, "nexis-tail", start);
    g_autofree char *lead = psk_layout_dup_lead(article->lines + start, end - start, has_blocks);
    psk_record_set_from(article->record, PSK_FIELD_TEXT, lead, "first paragraph");
    psk_record_set_from(article->record, PSK_FIELD_URL,
                        match(article, "nexis-url", find(article, "nexis-url", end)), "URL");
    psk_layout_set_language(article->layout, article->record,
                            match(article, "nexis-language", find(article, "nexis-language", end)));
}

/* The publication comes first, unless a copyright notice does, whose line may be wrapped. */
static void take_publication(const Article *article, guint date)
{
    guint first = 0;
    for (guint i = 0; i + 1 < date; i++) {
        if (match(article, "copyright", i))
            first = i + 1;
    }
    first += first > 0 && first + 1 < date && !article->lines[first].starts_block &&
             strlen(article->lines[first - 1].text) >= SHORTEST_WRAPPED;
    if (first < date)
        psk_record_set_from(article->record, PSK_FIELD_OUTLET, article->lines[first].text,
                            "publication");
}

/* Below the date and the edition come the headline, the fields and the text. Some exports give the
 * headline as a field, and mark the text with "BODY:". */
static void read_below_date(const Article *article, guint date)
{
    guint below = find_end_of_block(article, date);
    guint fields = find(article, "nexis-field", below);
    guint body = find(article, "nexis-body", below);
    if (fields >= find(article, "nexis-tail", below))
        fields = below < article->n ? find_end_of_block(article, below) : below;
    guint start = fields;
    while (match(article, "nexis-field", start) && start != body) {
        const char *named = match(article, "nexis-headline", start);
        if (named)
            take_headline(article, start, named);
        start = find_end_of_block(article, start);
    }
    if (below < fields) {
        guint headline = fields - 1;
        while (headline > below && !article->lines[headline].starts_block)
            headline--;
        take_headline(article, headline, article->lines[headline].text);
    }
    take_body(article, match(article, "nexis-field", body) ? body + 1 : start, TRUE);
}

gboolean psk_nexis_read_classic(const PskLayout *layout, const PskExportLine *lines, guint n,
                                PskSink *sink, GError **error)
{
    g_auto(PskRecord) record = {.line = lines[0].number};
    Article article = {layout, lines, n, &record};
    guint date = 0, most = MIN(n, MOST_LINES_ABOVE_DATE);
    while (date < most && !take_date(&article, date))
        date++;
    if (date == most) {
        psk_sink_skip(sink, record.line, "it has no line with a date");
        return TRUE;
    }
    take_publication(&article, date);
    read_below_date(&article, date);
    return psk_layout_add_record(sink, &record, error);
}

/* A headline may start with a date too, but no notice or field follows it so closely. */
static guint find_uni_date(const Article *article, guint body)
{
    for (guint gap = 1; gap <= MOST_LINES_BELOW_DATE; gap++) {
        for (guint i = 1; i < body; i++) {
            if ((i + gap == body || match(article, "copyright", i + gap) ||
                 match(article, "nexis-field", i + gap)) &&
                take_date(article, i))
                return i;
        }
    }
    return 0;
}

gboolean psk_nexis_read_uni(const PskLayout *layout, const PskExportLine *lines, guint n,
                            PskSink *sink, GError **error)
{
    g_auto(PskRecord) record = {.line = lines[0].number};
    Article article = {layout, lines, n, &record};
    guint body = find(&article, "nexis-body", 0);
    guint date = find_uni_date(&article, body);
    if (date == 0) {
        psk_sink_skip(sink, record.line, "it has no line with a date");
        return TRUE;
    }
    psk_record_set_from(&record, PSK_FIELD_OUTLET, lines[date - 1].text, "publication");
    if (date >= 2 && !g_str_equal(lines[date - 2].text, "No Headline In Original")) {
        record.line = lines[date - 2].number;
        psk_record_set_from(&record, PSK_FIELD_TITLE, lines[date - 2].text, "headline");
    }
    take_body(&article, body + 1, FALSE);
    return psk_layout_add_record(sink, &record, error);
}
