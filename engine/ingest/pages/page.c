#include "ingest/pages/page.h"

#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/pages/document.h"
#include "ingest/pages/headline.h"
#include "ingest/pages/lead.h"

enum { SEVERAL = 3, MOST_WORDS_OF_A_SECTION = 3 };

struct PskPageReader {
    PskPageWords *words;
    PskPageDates *dates;
};

PskPageReader *psk_page_reader_new(GError **error)
{
    g_autoptr(PskPageReader) reader = g_new0(PskPageReader, 1);
    reader->words = psk_page_words_load(error);
    reader->dates = reader->words ? psk_page_dates_new(reader->words, error) : NULL;
    return reader->dates ? g_steal_pointer(&reader) : NULL;
}

void psk_page_reader_free(PskPageReader *reader)
{
    g_clear_pointer(&reader->dates, psk_page_dates_free);
    g_clear_pointer(&reader->words, psk_page_words_free);
    g_free(reader);
}

static GUri *parse_link(const char *url)
{
    return url ? g_uri_parse(url, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL) : NULL;
}

static gboolean is_link_of_list(const PskPageReader *reader, const char *url)
{
    g_autoptr(GUri) link = parse_link(url);
    return link && !g_uri_get_query(link) &&
           psk_page_words_match(reader->words, PSK_PHRASE_LIST_PATH, g_uri_get_path(link));
}

/* The address that a page states has no tracking parameters. But it may be that of the front page,
 * or of the outlet that the article was taken from. */
static void take_link(const PskPageReader *reader, const PskRecord *stated, const char *address,
                      PskRecord *record)
{
    const char *url = stated->values[PSK_FIELD_URL];
    g_autoptr(GUri) own = parse_link(url);
    g_autoptr(GUri) fetched = parse_link(address);
    if (!address || (own && fetched && !is_link_of_list(reader, url) &&
                     g_strcmp0(g_uri_get_host(own), g_uri_get_host(fetched)) == 0))
        psk_record_set_from(record, PSK_FIELD_URL, url, stated->names[PSK_FIELD_URL].spelling);
    psk_record_set_from(record, PSK_FIELD_URL, address, "WARC-Target-URI");
}

static guint count_words(const char *text)
{
    guint n = 1;
    for (const char *c = text; (c = strchr(c, ' ')); c++)
        n++;
    return n;
}

/* An article's address has its headline, its date or a long number. */
static gboolean is_link_of_article(const char *url)
{
    g_autoptr(GUri) link = parse_link(url);
    return link && g_regex_match_simple("([-_][^-_/]+){3}|\\d{5}|/\\d{4}[-/]\\w+[-/]\\d\\d?/.",
                                        g_uri_get_path(link), G_REGEX_RAW, 0);
}

/* Templates call anything an article, so what the page shows counts for more the less it states. */
static gboolean is_article(const PskPageReader *reader, const PskMetadata *metadata,
                           const PskLead *lead, const PskRecord *record)
{
    const char *title = record->values[PSK_FIELD_TITLE], *url = record->values[PSK_FIELD_URL];
    gboolean is_dated = psk_page_dates_has(reader->dates, PSK_DATE_OF_PAGE - 1);
    gboolean is_one = metadata->n_articles > 0 && metadata->n_articles < SEVERAL;
    gboolean is_declared = is_one || (metadata->is_article && metadata->n_articles == 0);
    gboolean has_name =
        !title || (g_str_is_ascii(title) && count_words(title) <= MOST_WORDS_OF_A_SECTION);
    gboolean is_teasers = lead->n_teasers >= SEVERAL && lead->n_paragraphs < SEVERAL;
    gboolean is_list = is_link_of_list(reader, url);
    if (title ? psk_page_words_match(reader->words, PSK_PHRASE_SERVICE_TITLE, title) && has_name
              : !lead->text)
        return FALSE;
    if (is_dated && is_declared)
        return !(is_teasers && (has_name || is_list));
    if (is_list || (metadata->is_overview && !is_one) || (is_teasers && has_name))
        return FALSE;
    if ((is_dated && metadata->n_articles < SEVERAL) ||
        (is_link_of_article(url) && (lead->n_paragraphs > 0 || !is_teasers)))
        return TRUE;
    gboolean is_doubtful = has_name || (url && !is_declared);
    return !is_teasers && (is_declared || lead->n_paragraphs > 0) &&
           !(is_doubtful && lead->n_teasers > SEVERAL + lead->n_paragraphs);
}

static void take_text(const PskMetadata *metadata, const PskLead *lead, PskRecord *record)
{
    const PskRecord *stated = &metadata->record;
    g_autofree char *body =
        metadata->body ? g_strndup(metadata->body, strcspn(metadata->body, "\n")) : NULL;
    /* A page that a script fills in shows only teasers and notices. */
    const char *shown = lead->n_paragraphs > 0 ? lead->text : NULL;
    psk_record_set_from(record, PSK_FIELD_TEXT, lead->is_doubtful ? NULL : shown,
                        "first paragraph");
    psk_record_set_from(record, PSK_FIELD_TEXT, body, "articleBody");
    psk_record_set_from(record, PSK_FIELD_TEXT, stated->values[PSK_FIELD_TEXT],
                        stated->names[PSK_FIELD_TEXT].spelling);
    psk_record_set_from(record, PSK_FIELD_TEXT, shown, "first paragraph");
}

static PskPageKind read_tree(PskPageReader *reader, const xmlNode *root, const char *address,
                             PskRecord *record)
{
    g_auto(PskMetadata) metadata = {0};
    psk_metadata_read(&metadata, root, reader->words, reader->dates);
    const PskRecord *stated = &metadata.record;
    const xmlNode *headline = psk_page_find_headline(root, &metadata, reader->words, record);
    PskLead lead = psk_page_find_lead(root, headline, metadata.body, reader->words);
    take_text(&metadata, &lead, record);
    take_link(reader, stated, address, record);
    psk_record_set_from(record, PSK_FIELD_LANGUAGE, stated->values[PSK_FIELD_LANGUAGE],
                        stated->names[PSK_FIELD_LANGUAGE].spelling);
    /* The link names the outlet as it does for the same article in a feed. */
    if (record->values[PSK_FIELD_URL])
        psk_page_dates_offer_link(reader->dates, record->values[PSK_FIELD_URL]);
    else
        psk_record_set_from(record, PSK_FIELD_OUTLET, stated->values[PSK_FIELD_OUTLET],
                            stated->names[PSK_FIELD_OUTLET].spelling);
    gboolean is_news = is_article(reader, &metadata, &lead, record);
    psk_page_dates_offer_shown(reader->dates, root, headline, lead.element);
    if (lead.text)
        psk_page_dates_offer_dateline(reader->dates, lead.text);
    gboolean is_clear = psk_page_dates_take(reader->dates, record);
    g_free(lead.text);
    return !is_news                          ? PSK_PAGE_NO_ARTICLE
           : !record->values[PSK_FIELD_DATE] ? PSK_PAGE_UNDATED
           : is_clear                        ? PSK_PAGE_ARTICLE
                                             : PSK_PAGE_AMBIGUOUS_DATE;
}

PskPageKind psk_page_reader_read(PskPageReader *reader, const char *html, const char *address,
                                 PskRecord *record)
{
    g_autoptr(xmlDoc) document = psk_html_parse(html, strlen(html));
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    PskPageKind kind = root ? read_tree(reader, root, address, record) : PSK_PAGE_NO_ARTICLE;
    /* A bad byte costs the page only if the article has it, which then fails the sink's check. */
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        if (record->values[field] && strstr(record->values[field], PSK_DOCUMENT_BAD_BYTE))
            psk_record_replace(record, field, "\xff", record->names[field].spelling);
    }
    return kind;
}

static gboolean read_source(PskSource *source, PskRecord *record, PskPageKind *kind, GError **error)
{
    g_autofree char *html = psk_source_dup_marked_document(source, error);
    g_autoptr(PskPageReader) reader = html ? psk_page_reader_new(error) : NULL;
    if (reader)
        *kind = psk_page_reader_read(reader, html, NULL, record);
    return reader != NULL;
}

gboolean psk_page_read(PskSource *source, PskRecord *record, GError **error)
{
    PskPageKind kind;
    return read_source(source, record, &kind, error);
}

gboolean psk_read_page(PskSource *source, PskSink *sink, GError **error)
{
    g_auto(PskRecord) record = {.line = 1};
    PskPageKind kind;
    psk_sink_set_format(sink, "page");
    if (!read_source(source, &record, &kind, error))
        return FALSE;
    if (kind == PSK_PAGE_UNDATED)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: the page gives no date of publication",
                        psk_source_get_name(source));
    if (kind != PSK_PAGE_NO_ARTICLE)
        return psk_sink_add(sink, &record, error);
    psk_task_notice(psk_sink_get_task(sink),
                    "passed over %s: the page is no article, but a section front or the like",
                    psk_source_get_name(source));
    return TRUE;
}
