#include "ingest/databases/factiva.h"

#include "base/error.h"
#include "ingest/pages/document.h"

/* Above the word count: a section, the headline, subheadings, a byline. Below the source: its code,
 * the edition, the page, the volume, the language and the copyright. */
enum { MOST_LINES_ABOVE_LENGTH = 5, MOST_LINES_BELOW_SOURCE = 8 };

typedef struct {
    const PskLayout *layout;
    const PskExportLine *lines;
    guint n;
} Lines;

static const char *match(const Lines *lines, const char *pattern, guint i)
{
    return i < lines->n ? psk_layout_match(lines->layout, pattern, lines->lines[i].text) : NULL;
}

/* A code stands before its value, or in a cell of its own. NULL if line `i` lacks this code. */
static const char *get_value(const Lines *lines, guint i, const char *code)
{
    const char *text = lines->lines[i].text;
    gsize length = strlen(code);
    if (!g_str_has_prefix(text, code) || (text[length] && text[length] != ' '))
        return NULL;
    if (text[length])
        return text + length + strspn(text + length, " ");
    const char *next = match(lines, "factiva-code", i + 1);
    return i + 1 < lines->n && (!next || *next) ? lines->lines[i + 1].text : "";
}

static char *dup_coded_date(const Lines *lines, guint i)
{
    const char *value = get_value(lines, i, "PD");
    return value ? psk_layout_dup_date(lines->layout, value) : NULL;
}

static guint find_coded_date(const Lines *lines, guint i)
{
    for (; i < lines->n; i++) {
        g_autofree char *date = dup_coded_date(lines, i);
        if (date)
            break;
    }
    return i;
}

static guint find_length(const Lines *lines)
{
    for (guint i = 0; i + 1 < lines->n; i++) {
        g_autofree char *date = match(lines, "factiva-length", i)
                                    ? psk_layout_dup_date(lines->layout, lines->lines[i + 1].text)
                                    : NULL;
        if (date)
            return i;
    }
    return lines->n;
}

gboolean psk_factiva_has_article(const PskLayout *layout, const PskExportLine *lines, guint n)
{
    Lines all = {layout, lines, n};
    return find_coded_date(&all, 0) < n || find_length(&all) < n;
}

static gboolean is_time(const char *text)
{
    return text && g_ascii_isdigit(*text) && text[strspn(text, "0123456789")] == ':';
}

static void take_date(PskRecord *record, const char *day, const char *time, const char *origin)
{
    g_autofree char *date = g_strconcat(day, is_time(time) ? time : "", NULL);
    psk_record_set_from(record, PSK_FIELD_DATE, date, origin);
}

/* The paragraphs from the code in line `i` to the next code. */
static char *dup_coded_lead(const Lines *lines, guint i)
{
    guint end = i + 1;
    for (; end < lines->n; end++) {
        const char *rest = match(lines, "factiva-code", end);
        if (rest && (!*rest || get_value(lines, end, "TD") || get_value(lines, end, "NS")))
            break;
    }
    g_autofree PskExportLine *body = g_memdup2(lines->lines + i, (end - i) * sizeof *body);
    body[0].text += strlen("LP") + strspn(body[0].text + strlen("LP"), " ");
    guint first = *body[0].text == '\0';
    return psk_layout_dup_lead(body + first, end - i - first, FALSE);
}

static gboolean read_coded(const Lines *lines, const char *id, PskSink *sink, GError **error)
{
    g_auto(PskRecord) record = {.line = lines->lines[0].number};
    const char *time = NULL;
    guint date = find_coded_date(lines, 0), i = 0;
    for (; i < lines->n && (i < date || !(get_value(lines, i, "LP") || get_value(lines, i, "TD")));
         i++) {
        psk_record_set_from(&record, PSK_FIELD_TITLE, get_value(lines, i, "HD"), "HD");
        psk_record_set_from(&record, PSK_FIELD_OUTLET, i > date ? get_value(lines, i, "SN") : NULL,
                            "SN");
        psk_layout_set_language(lines->layout, &record,
                                i > date ? get_value(lines, i, "LA") : NULL);
        time = time || i < date ? time : get_value(lines, i, "ET");
    }
    g_autofree char *day = date < lines->n ? dup_coded_date(lines, date) : NULL;
    g_autofree char *lead = i < lines->n ? dup_coded_lead(lines, i) : NULL;
    if (day)
        take_date(&record, day, time, "PD");
    psk_record_set_from(&record, PSK_FIELD_TEXT, lead, "LP");
    psk_record_set_from(&record, PSK_FIELD_ID, id, "AN");
    return psk_layout_add_record(sink, &record, error);
}

/* The bold line, or in plain text the longest that is no byline. */
static const char *find_headline(const Lines *lines, guint length)
{
    const PskExportLine *best = NULL;
    for (guint i = length - MIN(length, MOST_LINES_ABOVE_LENGTH); i < length; i++) {
        const PskExportLine *line = &lines->lines[i];
        if (!best || line->is_bold > best->is_bold ||
            (line->is_bold == best->is_bold &&
             (line->is_bold
                  ? line->starts_block
                  : !match(lines, "byline", i) && strlen(line->text) > strlen(best->text))))
            best = line;
    }
    return best ? best->text : NULL;
}

static gboolean read_plain(const Lines *lines, guint length, const char *id, PskSink *sink,
                           GError **error)
{
    g_auto(PskRecord) record = {.line = lines->lines[length].number};
    g_autofree char *day = psk_layout_dup_date(lines->layout, lines->lines[length + 1].text);
    guint source = length + 2;
    const char *time = source < lines->n ? lines->lines[source].text : NULL;
    source += is_time(time);
    take_date(&record, day, time, "date line");
    psk_record_set_from(&record, PSK_FIELD_TITLE, find_headline(lines, length), "headline");
    if (source < lines->n)
        psk_record_set_from(&record, PSK_FIELD_OUTLET, lines->lines[source].text, "source");
    guint body = source + 2;
    for (guint i = body; i < MIN(lines->n, source + MOST_LINES_BELOW_SOURCE); i++) {
        gboolean is_language = match(lines, "factiva-language", i) != NULL;
        if (is_language)
            psk_layout_set_language(lines->layout, &record, lines->lines[i].text);
        if (is_language || match(lines, "copyright", i))
            body = i + 1;
    }
    body = MIN(body, lines->n);
    g_autofree char *lead = psk_layout_dup_lead(lines->lines + body, lines->n - body, FALSE);
    psk_record_set_from(&record, PSK_FIELD_TEXT, lead, "first paragraph");
    psk_record_set_from(&record, PSK_FIELD_ID, id, "document number");
    return psk_layout_add_record(sink, &record, error);
}

gboolean psk_factiva_read(const PskLayout *layout, const PskExportLine *lines, guint n,
                          const char *id, PskSink *sink, GError **error)
{
    Lines rest = {layout, lines, n};
    guint date = find_coded_date(&rest, 0), length = date < n ? n : find_length(&rest);
    if (length < n)
        return read_plain(&rest, length, id, sink, error);
    /* Each further date belongs to another article, which starts at the headline above it. */
    for (guint next; date < rest.n && (next = find_coded_date(&rest, date + 1)) < rest.n;) {
        guint start = next;
        while (start > date && !get_value(&rest, start, "HD"))
            start--;
        start = start > date ? start : next;
        if (!read_coded(&(Lines){layout, rest.lines, start}, NULL, sink, error))
            return FALSE;
        rest = (Lines){layout, rest.lines + start, rest.n - start};
        date = next - start;
    }
    return read_coded(&rest, id, sink, error);
}

static void take_element(PskRecord *record, const xmlNode *element)
{
    static const struct {
        const char *name;
        PskField field;
    } names[] = {{"headline", PSK_FIELD_TITLE},       {"leadParagraph", PSK_FIELD_TEXT},
                 {"tailParagraphs", PSK_FIELD_TEXT},  {"publicationDate", PSK_FIELD_DATE},
                 {"sourceName", PSK_FIELD_OUTLET},    {"accessionNo", PSK_FIELD_ID},
                 {"baseLanguage", PSK_FIELD_LANGUAGE}};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (!psk_node_is(element, names[i].name))
            continue;
        const xmlNode *first = xmlFirstElementChild((xmlNode *)element);
        xmlChar *content = xmlNodeGetContent(first ? first : element);
        psk_record_set_from(record, names[i].field, (char *)content, names[i].name);
        xmlFree(content);
    }
}

gboolean psk_read_factiva_xml(PskSource *source, PskSink *sink, GError **error)
{
    g_autofree char *text = psk_source_dup_document(source, error);
    if (!text)
        return FALSE;
    g_autofree char *fault = NULL;
    g_autoptr(xmlDoc) document = psk_xml_parse(text, &fault);
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    psk_sink_set_format(sink, "Factiva");
    for (const xmlNode *node = root; node; node = psk_node_next(node, root, TRUE)) {
        if (!psk_node_is(node, "article"))
            continue;
        g_auto(PskRecord) record = {.line = xmlGetLineNo(node)};
        for (const xmlNode *child = node->children; child; child = child->next)
            take_element(&record, child);
        if (psk_xml_is_damaged(node))
            psk_sink_skip(sink, record.line, "its XML is broken");
        else if (!psk_layout_add_record(sink, &record, error))
            return FALSE;
    }
    return root || psk_fail(error, PSK_ERROR_INPUT, "%s: broken XML at %s",
                            psk_source_get_name(source), fault ? fault : "its start");
}
