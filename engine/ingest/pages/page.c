#include "ingest/pages/page.h"

#include "base/data.h"
#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/formats/json-values.h"
#include "ingest/limits.h"
#include "ingest/outlet.h"
#include "ingest/pages/document.h"
#include "ingest/pages/lead.h"

/* Between these lie the ranks of <meta> tags, in the order of the word list. */
enum { RANK_LEAD, RANK_LINKED_DATA, RANK_META, RANK_SHOWN = 100, RANK_LAST, RANK_IN_LINK };

typedef struct {
    PskRecord *record;
    GStrv meta_names[PSK_N_FIELDS];
} Page;

static void offer(Page *page, PskField field, guint rank, const char *value)
{
    /* Of the dates that a page states, those that name their zone come first. */
    if (value && field == PSK_FIELD_DATE && rank < RANK_SHOWN &&
        !g_regex_match_simple(":\\d\\d[\\d.]* ?([A-Z]+|[-+][\\d:]+)\\s*$", value, G_REGEX_RAW, 0))
        rank += RANK_SHOWN / 2;
    /* Templates leave "{{date}}" and "null" behind. */
    if (value && (field != PSK_FIELD_DATE || strpbrk(value, "123456789")) &&
        (field != PSK_FIELD_URL || g_str_has_prefix(value, "http")))
        psk_record_offer(page->record, (PskFieldName){field, rank}, value);
}

static void offer_member(Page *page, PskField field, guint rank, json_object *object,
                         const char *path)
{
    offer(page, field, rank, psk_json_get_text(psk_json_find(object, path)));
}

/* Articles lie at the top, in an array, in a "@graph" or under "mainEntity". */
static void read_linked_data(Page *page, json_object *value)
{
    if (json_object_is_type(value, json_type_array)) {
        for (gsize i = 0; i < json_object_array_length(value); i++)
            read_linked_data(page, json_object_array_get_idx(value, i));
    }
    if (!json_object_is_type(value, json_type_object))
        return;
    const char *type = json_object_get_string(psk_json_find(value, "@type"));
    gboolean is_article = type && (strstr(type, "Article") || strstr(type, "Posting"));
    offer_member(page, PSK_FIELD_DATE, is_article ? RANK_LINKED_DATA : RANK_SHOWN, value,
                 "datePublished");
    if (is_article) {
        offer_member(page, PSK_FIELD_TITLE, RANK_LINKED_DATA, value, "headline");
        offer_member(page, PSK_FIELD_TEXT, RANK_SHOWN, value, "description");
        offer_member(page, PSK_FIELD_URL, RANK_SHOWN, value, "url");
    }
    read_linked_data(page, psk_json_find(value, "@graph"));
    read_linked_data(page, psk_json_find(value, "mainEntity"));
}

/* The first group of `pattern` in `text`. */
static void offer_date_in(Page *page, guint rank, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *date =
        g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    offer(page, PSK_FIELD_DATE, rank, date);
}

static void read_script(Page *page, const xmlNode *script)
{
    if (!strstr(psk_node_get(script, "type"), "ld+json"))
        return;
    xmlChar *content = xmlNodeGetContent(script);
    if (content && xmlStrlen(content) <= PSK_MOST_FIELD_BYTES) {
        const char *json = (char *)content + strcspn((char *)content, "{[");
        g_autoptr(json_object) value = json_tokener_parse(json);
        read_linked_data(page, value);
        /* Templates often put an unescaped quote into the JSON. */
        if (!value)
            offer_date_in(page, RANK_META, "\"datePublished\"\\s*:\\s*\"([^\"]+)", json);
    }
    xmlFree(content);
}

/* <meta property=... content=...>, and microdata on any element. */
static void read_named_value(Page *page, const xmlNode *element)
{
    static const char *const attributes[] = {"property", "name", "itemprop"};
    const char *value = psk_node_get(element, "content");
    value = *value ? value : psk_node_get(element, "datetime");
    for (guint i = 0; *value && i < G_N_ELEMENTS(attributes); i++) {
        const char *name = psk_node_get(element, attributes[i]);
        for (PskField field = 0; *name && field < PSK_N_FIELDS; field++) {
            for (guint place = 0; page->meta_names[field][place]; place++) {
                if (g_ascii_strcasecmp(name, page->meta_names[field][place]) == 0)
                    offer(page, field, RANK_META + place, value);
            }
        }
    }
}

static void read_element(Page *page, const xmlNode *element)
{
    read_named_value(page, element);
    if (psk_node_is(element, "script")) {
        read_script(page, element);
    } else if (psk_node_is(element, "html")) {
        offer(page, PSK_FIELD_LANGUAGE, RANK_LINKED_DATA, psk_node_get(element, "lang"));
    } else if (psk_node_is(element, "link") &&
               g_str_equal(psk_node_get(element, "rel"), "canonical")) {
        offer(page, PSK_FIELD_URL, RANK_LINKED_DATA, psk_node_get(element, "href"));
    } else if (psk_node_is(element, "time")) {
        offer(page, PSK_FIELD_DATE, RANK_LAST, psk_node_get(element, "datetime"));
    } else if (psk_node_is(element, "h1") || psk_node_is(element, "title")) {
        g_autofree char *text = psk_html_dup_text(element);
        offer(page, PSK_FIELD_TITLE, psk_node_is(element, "h1") ? RANK_SHOWN : RANK_LAST, text);
    }
}

/* Cuts "Headline | Outlet" down to the headline, by the site's name or by the page's <h1>. */
static void drop_site_name(PskRecord *record, const xmlNode *root)
{
    g_autofree char *title = psk_markup_dup_line(record->values[PSK_FIELD_TITLE]);
    const char *site = record->values[PSK_FIELD_OUTLET];
    gsize end = strlen(title);
    static const char *const separators[] = {" | ", " - ", " \u2013 ", " \u2014 "};
    for (guint i = 0; i < G_N_ELEMENTS(separators); i++) {
        const char *separator = g_strrstr(title, separators[i]);
        if (separator && site &&
            psk_outlet_key(separator + strlen(separators[i])) == psk_outlet_key(site))
            end = separator - title;
        for (const xmlNode *node = root; separator && node;
             node = psk_node_next(node, root, TRUE)) {
            g_autofree char *shown = psk_node_is(node, "h1") ? psk_html_dup_text(node) : NULL;
            if (shown && strlen(shown) * 2 > strlen(title) && g_str_has_prefix(title, shown) &&
                g_str_has_prefix(title + strlen(shown), separators[i]))
                end = MIN(end, strlen(shown));
        }
    }
    g_free(record->values[PSK_FIELD_TITLE]);
    record->values[PSK_FIELD_TITLE] = g_strndup(title, end);
}

static GStrv split_line(GHashTable *lines, const char *name)
{
    const char *line = g_hash_table_lookup(lines, name);
    return g_strsplit(line ? line : "", " ", -1);
}

static void read_tree(PskRecord *record, const xmlNode *root, GHashTable *words)
{
    Page page = {record};
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        page.meta_names[field] = split_line(words, psk_field_get_name(field));
    /* A stray </html> makes a second root. */
    for (const xmlNode *top = root; top; top = top->next) {
        for (const xmlNode *node = top; node;
             node = psk_node_next(node, top, !psk_node_is(node, "svg")))
            read_element(&page, node);
    }
    if (record->values[PSK_FIELD_URL])
        offer_date_in(&page, RANK_IN_LINK, "/(\\d{4}[-/]\\d\\d[-/]\\d\\d)/",
                      record->values[PSK_FIELD_URL]);
    g_auto(GStrv) boilerplate = split_line(words, "boilerplate");
    g_autofree char *lead = psk_page_dup_lead(root, (const char *const *)boilerplate);
    offer(&page, PSK_FIELD_TEXT, RANK_LEAD, lead);
    if (record->values[PSK_FIELD_TITLE] &&
        g_utf8_validate(record->values[PSK_FIELD_TITLE], -1, NULL))
        drop_site_name(record, root);
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        g_strfreev(page.meta_names[field]);
}

gboolean psk_page_read(PskSource *source, PskRecord *record, GError **error)
{
    g_autofree char *html = psk_source_dup_document(source, error);
    g_autoptr(GHashTable) words = html ? psk_word_list_load("pages.txt", error) : NULL;
    if (!words)
        return FALSE;
    g_autoptr(xmlDoc) document = psk_html_parse(html, strlen(html));
    if (document && xmlDocGetRootElement(document))
        read_tree(record, xmlDocGetRootElement(document), words);
    return TRUE;
}

gboolean psk_read_page(PskSource *source, PskSink *sink, GError **error)
{
    g_auto(PskRecord) record = {.line = 1};
    if (!psk_page_read(source, &record, error))
        return FALSE;
    if (!record.values[PSK_FIELD_DATE])
        return psk_fail(error, PSK_ERROR_INPUT, "%s: the page gives no date of publication",
                        psk_source_get_name(source));
    /* The link names the outlet as it does for the same article in a feed. */
    if (record.values[PSK_FIELD_URL])
        g_clear_pointer(&record.values[PSK_FIELD_OUTLET], g_free);
    return psk_sink_add(sink, &record, error);
}
