/* RSS 0.9 to 2.0 and Atom. They differ in names more than in shape, so one table says which child
 * of an item gives which field. A feed's own date is never an item's. */
#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/pages/document.h"

typedef enum { CORE, DUBLIN_CORE, CONTENT, MEDIA, FEEDBURNER, OTHER } Module;

/* Best first. */
static const struct {
    const char *name;
    Module module;
    PskField field;
} ELEMENTS[] = {
    {"title", CORE, PSK_FIELD_TITLE},
    {"title", DUBLIN_CORE, PSK_FIELD_TITLE},
    {"description", CORE, PSK_FIELD_TEXT},
    {"summary", CORE, PSK_FIELD_TEXT},
    {"content", CORE, PSK_FIELD_TEXT},
    {"encoded", CONTENT, PSK_FIELD_TEXT},
    {"description", DUBLIN_CORE, PSK_FIELD_TEXT},
    {"description", MEDIA, PSK_FIELD_TEXT},
    {"pubDate", CORE, PSK_FIELD_DATE},
    {"published", CORE, PSK_FIELD_DATE},
    {"issued", CORE, PSK_FIELD_DATE},
    {"date", DUBLIN_CORE, PSK_FIELD_DATE},
    {"issued", DUBLIN_CORE, PSK_FIELD_DATE},
    {"created", DUBLIN_CORE, PSK_FIELD_DATE},
    {"updated", CORE, PSK_FIELD_DATE},
    {"modified", CORE, PSK_FIELD_DATE},
    {"origLink", FEEDBURNER, PSK_FIELD_URL},
    {"link", CORE, PSK_FIELD_URL},
    {"guid", CORE, PSK_FIELD_ID},
    {"id", CORE, PSK_FIELD_ID},
    {"language", DUBLIN_CORE, PSK_FIELD_LANGUAGE},
};

/* What an item takes from its feed. */
typedef struct {
    PskRecord record;
    const char *site; /* the link that it gives for itself, or NULL */
    const char *base; /* of relative links: that, or else where it was fetched from */
} Channel;

static Module find_module(const xmlNode *element)
{
    static const struct {
        const char *address;
        Module module;
    } modules[] = {{"w3.org/2005/Atom", CORE},
                   {"purl.org/dc/", DUBLIN_CORE},
                   {"purl.org/rss/1.0/modules/content", CONTENT},
                   {"search.yahoo.com/mrss", MEDIA},
                   {"rssnamespace.org/feedburner", FEEDBURNER}};
    const xmlNs *space = element->ns;
    for (guint i = 0; space && space->href && i < G_N_ELEMENTS(modules); i++) {
        if (strstr((char *)space->href, modules[i].address))
            return modules[i].module;
    }
    return space && space->prefix ? OTHER : CORE;
}

/* An element with elements in it is XHTML, whether it says so or not. */
static char *dup_content(const xmlNode *element)
{
    const xmlNode *first = element->children;
    if (first && !first->next && first->type == XML_TEXT_NODE)
        return g_strdup((char *)first->content);
    return psk_html_dup_text(element);
}

static void read_child(PskRecord *record, const xmlNode *child)
{
    Module module = find_module(child);
    for (guint rank = 0; rank < G_N_ELEMENTS(ELEMENTS); rank++) {
        if (ELEMENTS[rank].module != module || !psk_node_is(child, ELEMENTS[rank].name))
            continue;
        const char *relation = psk_node_get(child, "rel"), *address = psk_node_get(child, "href");
        g_autofree char *content = *address ? g_strdup(address) : dup_content(child);
        /* A description that is only a picture leaves the way open for the content. */
        g_autofree char *words =
            ELEMENTS[rank].field == PSK_FIELD_TEXT ? psk_markup_dup_text(content) : NULL;
        if ((!*relation || g_str_equal(relation, "alternate")) && (!words || *words))
            psk_record_offer(record, (PskFieldName){ELEMENTS[rank].field, rank}, content);
    }
}

static void read_children(PskRecord *record, const xmlNode *parent)
{
    for (const xmlNode *child = parent->children; child; child = child->next) {
        if (child->type != XML_ELEMENT_NODE)
            continue;
        if (find_module(child) == MEDIA && psk_node_is(child, "group"))
            read_children(record, child);
        else
            read_child(record, child);
    }
}

/* Search engines wrap a link in one of their own, with the real one as its "url" parameter. */
static char *dup_unwrapped(const char *url)
{
    g_autofree char *query = NULL;
    if (!g_regex_match_simple("^https?://(\\w+\\.)*(google|bing)\\.", url, G_REGEX_RAW, 0) ||
        !g_uri_split(url, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL, NULL, NULL, NULL,
                     NULL, &query, NULL, NULL))
        return g_strdup(url);
    g_autoptr(GHashTable) parameters =
        query ? g_uri_parse_params(query, -1, "&", G_URI_PARAMS_PARSE_RELAXED, NULL) : NULL;
    const char *inner = parameters ? g_hash_table_lookup(parameters, "url") : NULL;
    return g_strdup(inner && g_str_has_prefix(inner, "http") ? inner : url);
}

/* WordPress's <wp:status>, and the <app:draft> within Atom's <app:control>. */
static void read_privacy(PskRecord *record, const xmlNode *item, const PskFieldNames *names)
{
    for (const xmlNode *node = item; node;
         node = psk_node_next(node, item, node == item || psk_node_is(node, "control"))) {
        const PskFieldName *name =
            node->type == XML_ELEMENT_NODE ? psk_field_names_find(names, (char *)node->name) : NULL;
        g_autofree char *content =
            name && name->field == PSK_FIELD_PRIVATE ? dup_content(node) : NULL;
        if (content)
            psk_record_offer(record, *name, content);
    }
}

static const char *find_inherited(const xmlNode *node, const char *attribute)
{
    while (node && !*psk_node_get(node, attribute))
        node = node->parent;
    return node ? psk_node_get(node, attribute) : NULL;
}

static gboolean is_on_site(const char *url, const char *site)
{
    g_autoptr(GUri) first = url ? g_uri_parse(url, G_URI_FLAGS_PARSE_RELAXED, NULL) : NULL;
    g_autoptr(GUri) second = site ? g_uri_parse(site, G_URI_FLAGS_PARSE_RELAXED, NULL) : NULL;
    return first && second && g_strcmp0(g_uri_get_host(first), g_uri_get_host(second)) == 0;
}

static void settle_link(PskRecord *record, const xmlNode *item, const Channel *channel)
{
    const char *id = record->values[PSK_FIELD_ID];
    if (id && g_str_has_prefix(id, "http")) {
        /* A link may go by way of a click counter, while the id stays on the feed's own site. */
        if (is_on_site(id, channel->site) &&
            !is_on_site(record->values[PSK_FIELD_URL], channel->site))
            g_clear_pointer(&record->values[PSK_FIELD_URL], g_free);
        psk_record_set(record, PSK_FIELD_URL, record->values[PSK_FIELD_URL] ? NULL : id);
    }
    g_autofree char *link = g_steal_pointer(&record->values[PSK_FIELD_URL]);
    if (!link)
        return;
    const char *base = find_inherited(item, "base");
    base = base ? base : channel->base;
    /* A link such as "#3" would take over the base's query, which may hold a key. */
    g_autofree char *bare_base = base ? g_strndup(base, strcspn(base, "?")) : NULL;
    g_autofree char *absolute =
        base && !g_uri_peek_scheme(link)
            ? g_uri_resolve_relative(bare_base, link,
                                     G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL)
            : NULL;
    record->values[PSK_FIELD_URL] = dup_unwrapped(absolute ? absolute : link);
}

static gboolean read_item(const xmlNode *item, const Channel *channel, PskSink *sink,
                          GError **error)
{
    g_auto(PskRecord) record = {MAX(xmlGetLineNo(item), 1)};
    if (psk_xml_is_damaged(item)) {
        psk_sink_skip(sink, record.line, "its XML is broken or cut off");
        return TRUE;
    }
    read_children(&record, item);
    read_privacy(&record, item, psk_sink_get_field_names(sink));
    if (!record.values[PSK_FIELD_ID])
        psk_record_set(&record, PSK_FIELD_ID, psk_node_get(item, "about"));
    settle_link(&record, item, channel);
    if (!record.values[PSK_FIELD_LANGUAGE]) {
        psk_record_set(&record, PSK_FIELD_LANGUAGE, find_inherited(item, "lang"));
        psk_record_set(&record, PSK_FIELD_LANGUAGE, channel->record.values[PSK_FIELD_LANGUAGE]);
    }
    /* The link names the outlet best: a feed's title is often that of a section. */
    if (!record.values[PSK_FIELD_URL] && !psk_sink_get_options(sink)->outlet) {
        psk_record_set(&record, PSK_FIELD_OUTLET, channel->site);
        psk_record_set(&record, PSK_FIELD_OUTLET, channel->record.values[PSK_FIELD_TITLE]);
    }
    return psk_sink_add(sink, &record, error);
}

/* `name` is the feed's own address if it was fetched. */
static void read_channel(Channel *channel, const xmlNode *root, const char *name)
{
    const xmlNode *parent = root;
    for (const xmlNode *child = root->children; child; child = child->next) {
        if (psk_node_is(child, "channel"))
            parent = child;
    }
    read_children(&channel->record, parent);
    for (const xmlNode *child = parent->children; child; child = child->next) {
        g_autofree char *language = psk_node_is(child, "language") ? dup_content(child) : NULL;
        psk_record_set(&channel->record, PSK_FIELD_LANGUAGE, language);
    }
    const char *site = channel->record.values[PSK_FIELD_URL];
    channel->site = site && g_uri_peek_scheme(site) ? site : NULL;
    channel->base = channel->site || !strstr(name, "://") ? channel->site : name;
}

static gboolean is_item(const xmlNode *node)
{
    return psk_node_is(node, "entry") || (psk_node_is(node, "item") && find_module(node) == CORE);
}

gboolean psk_read_feed(PskSource *source, PskSink *sink, GError **error)
{
    g_autofree char *text = psk_source_dup_document(source, error);
    if (!text)
        return FALSE;
    g_autofree char *fault = NULL;
    g_autoptr(xmlDoc) document = psk_xml_parse(text, &fault);
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    Channel channel = {0};
    if (root)
        read_channel(&channel, root, psk_source_get_name(source));
    gboolean going_on = TRUE, has_item = FALSE;
    /* An item that was never closed holds the items after it. */
    for (const xmlNode *node = root; node && going_on;
         node = psk_node_next(node, root, !is_item(node) || psk_xml_is_damaged(node))) {
        if (is_item(node))
            going_on = read_item(node, &channel, sink, error);
        has_item |= is_item(node);
    }
    psk_record_clear(&channel.record);
    if (!going_on || !fault)
        return going_on;
    const char *name = psk_source_get_name(source);
    if (!has_item)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: broken XML at %s", name, fault);
    psk_task_notice(psk_sink_get_task(sink), "%s: broken XML at %s; whole items are kept", name,
                    fault);
    return TRUE;
}
