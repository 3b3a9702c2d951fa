#include "ingest/pages/metadata.h"

#include "ingest/formats/json-values.h"
#include "ingest/limits.h"

/* Between these lie the ranks of <meta> tags, in the order of the word list. */
enum { RANK_LINKED_DATA, RANK_META, RANK_BELOW_META = 100, RANK_LAST };

enum { MOST_TITLES = 16, LONGEST_TITLE = 1000 };

typedef struct {
    PskMetadata *metadata;
    const PskPageWords *words;
    PskPageDates *dates;
} Search;

static void offer(Search *search, PskField field, guint rank, const char *value, const char *origin)
{
    if (!value || !g_utf8_validate(value, -1, NULL) ||
        (field == PSK_FIELD_URL && !g_str_has_prefix(value, "http")))
        return;
    GPtrArray *titles = search->metadata->titles;
    if (field == PSK_FIELD_TITLE && titles->len < MOST_TITLES && strlen(value) <= LONGEST_TITLE)
        g_ptr_array_add(titles, psk_markup_dup_line(value));
    psk_record_offer(&search->metadata->record, (PskFieldName){field, rank, .spelling = origin},
                     value);
}

static const char *get_member(json_object *object, const char *name)
{
    return psk_json_get_text(psk_json_find(object, name));
}

static void read_article(Search *search, json_object *article)
{
    PskMetadata *metadata = search->metadata;
    const char *headline = get_member(article, "headline");
    const char *known = metadata->record.values[PSK_FIELD_TITLE];
    const char *body = get_member(article, "articleBody");
    /* Several plug-ins may each describe the one article. */
    metadata->n_articles += metadata->n_articles == 0 || (headline && g_strcmp0(headline, known));
    if (body && !metadata->body && g_utf8_validate(body, -1, NULL))
        metadata->body = psk_markup_dup_text(body);
    offer(search, PSK_FIELD_TITLE, RANK_LINKED_DATA, headline, "headline");
    offer(search, PSK_FIELD_TITLE, RANK_LAST, get_member(article, "alternativeHeadline"),
          "alternativeHeadline");
    offer(search, PSK_FIELD_TEXT, RANK_BELOW_META, get_member(article, "description"),
          "description");
    offer(search, PSK_FIELD_URL, RANK_BELOW_META, get_member(article, "url"), "url");
    psk_page_dates_offer(search->dates, PSK_DATE_OF_PAGE, get_member(article, "dateCreated"),
                         "dateCreated");
    psk_page_dates_offer(search->dates, PSK_DATE_OF_CHANGE, get_member(article, "dateModified"),
                         "dateModified");
}

/* Articles lie at the top, in an array, in a "@graph" or under "mainEntity". */
static void read_linked_data(Search *search, json_object *value)
{
    if (json_object_is_type(value, json_type_array)) {
        for (gsize i = 0; i < json_object_array_length(value); i++)
            read_linked_data(search, json_object_array_get_idx(value, i));
    }
    if (!json_object_is_type(value, json_type_object))
        return;
    const char *type = json_object_get_string(psk_json_find(value, "@type"));
    type = type ? type : "";
    gboolean is_article = strstr(type, "Article") || strstr(type, "BlogPosting");
    search->metadata->is_overview |= strstr(type, "CollectionPage") ||
                                     strstr(type, "ProfilePage") ||
                                     strstr(type, "SearchResultsPage");
    psk_page_dates_offer(search->dates, is_article ? PSK_DATE_OF_ARTICLE : PSK_DATE_OF_PAGE,
                         get_member(value, "datePublished"), "datePublished");
    if (is_article)
        read_article(search, value);
    read_linked_data(search, psk_json_find(value, "@graph"));
    read_linked_data(search, psk_json_find(value, "mainEntity"));
}

static void read_script(Search *search, const xmlNode *script)
{
    const char *content = script->children ? (char *)script->children->content : NULL;
    if (!content || strlen(content) > PSK_MOST_FIELD_BYTES)
        return;
    gboolean is_linked_data = strstr(psk_node_get(script, "type"), "ld+json") != NULL;
    g_autoptr(json_object) value =
        is_linked_data ? json_tokener_parse(content + strcspn(content, "{[")) : NULL;
    read_linked_data(search, value);
    /* Templates often put an unescaped quote into the JSON. */
    if (!value && !psk_page_dates_has(search->dates, PSK_DATE_OF_ARTICLE))
        psk_page_dates_offer_script(
            search->dates, is_linked_data ? PSK_DATE_IN_META : PSK_DATE_IN_SCRIPT, content);
}

static void read_named_value(Search *search, const char *name, const char *value)
{
    guint place;
    const char *spelling;
    const char *line = psk_page_words_find_meta(search->words, name, &place, &spelling);
    if (g_str_equal(name, "og:type")) {
        search->metadata->is_article |= strcasestr(value, "article") != NULL;
        search->metadata->is_overview |= g_str_equal(value, "profile");
    }
    if (!line)
        return;
    if (g_str_equal(line, "date") || g_str_equal(line, "changed")) {
        psk_page_dates_offer(search->dates,
                             *line == 'd' ? PSK_DATE_IN_META + place : PSK_DATE_OF_CHANGE, value,
                             spelling);
        return;
    }
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        if (g_str_equal(line, psk_field_get_name(field)))
            offer(search, field, RANK_META + place, value, spelling);
    }
}

static void read_element(Search *search, const xmlNode *element)
{
    static const char *const attributes[] = {"property", "name", "itemprop"};
    const char *value = psk_node_get(element, "content");
    value =
        *value ? value : psk_node_get(element, psk_node_is(element, "meta") ? "value" : "datetime");
    for (guint i = 0; *value && i < G_N_ELEMENTS(attributes); i++)
        read_named_value(search, psk_node_get(element, attributes[i]), value);
    if (psk_node_is(element, "script")) {
        read_script(search, element);
    } else if (psk_node_is(element, "html")) {
        offer(search, PSK_FIELD_LANGUAGE, RANK_LINKED_DATA, psk_node_get(element, "lang"), "lang");
    } else if (psk_node_is(element, "link") &&
               g_str_equal(psk_node_get(element, "rel"), "canonical")) {
        offer(search, PSK_FIELD_URL, RANK_LINKED_DATA, psk_node_get(element, "href"), "canonical");
    } else if (psk_node_is(element, "title")) {
        g_autofree char *text = psk_html_dup_text(element);
        offer(search, PSK_FIELD_TITLE, RANK_LAST, text, "<title>");
    }
}

void psk_metadata_read(PskMetadata *metadata, const xmlNode *root, const PskPageWords *words,
                       PskPageDates *dates)
{
    Search search = {metadata, words, dates};
    metadata->titles = g_ptr_array_new_with_free_func(g_free);
    /* A stray </html> makes a second root. */
    for (const xmlNode *top = root; top; top = top->next) {
        for (const xmlNode *node = top; node;
             node = psk_node_next(node, top, !psk_node_is(node, "svg"))) {
            if (node->type == XML_ELEMENT_NODE)
                read_element(&search, node);
        }
    }
}

void psk_metadata_clear(PskMetadata *metadata)
{
    psk_record_clear(&metadata->record);
    g_clear_pointer(&metadata->titles, g_ptr_array_unref);
    g_clear_pointer(&metadata->body, g_free);
}
