/* RSS 0.9 to 2.0 and Atom. They differ in names more than in shape, so one table says which child
 * of an item gives which field. A feed's own date is never an item's. */
#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/formats/links.h"
#include "ingest/pages/document.h"

typedef enum { CORE, DUBLIN_CORE, CONTENT, MEDIA, FEEDBURNER, OTHER } Module;

/* Best first. A name is matched without its prefix. */
static const struct {
    const char *spelling;
    Module module;
    PskField field;
    PskTier tier;
} ELEMENTS[] = {
    {"title", CORE, PSK_FIELD_TITLE},
    {"dc:title", DUBLIN_CORE, PSK_FIELD_TITLE},
    {"description", CORE, PSK_FIELD_TEXT},
    {"summary", CORE, PSK_FIELD_TEXT},
    {"content", CORE, PSK_FIELD_TEXT},
    {"content:encoded", CONTENT, PSK_FIELD_TEXT},
    {"dc:description", DUBLIN_CORE, PSK_FIELD_TEXT},
    {"media:description", MEDIA, PSK_FIELD_TEXT},
    {"pubDate", CORE, PSK_FIELD_DATE},
    {"published", CORE, PSK_FIELD_DATE},
    {"issued", CORE, PSK_FIELD_DATE},
    {"dc:date", DUBLIN_CORE, PSK_FIELD_DATE},
    {"dc:issued", DUBLIN_CORE, PSK_FIELD_DATE},
    {"dc:created", DUBLIN_CORE, PSK_FIELD_DATE},
    {"updated", CORE, PSK_FIELD_DATE, PSK_TIER_LAST},
    {"modified", CORE, PSK_FIELD_DATE, PSK_TIER_LAST},
    {"feedburner:origLink", FEEDBURNER, PSK_FIELD_URL},
    {"link", CORE, PSK_FIELD_URL},
    {"guid", CORE, PSK_FIELD_ID},
    {"id", CORE, PSK_FIELD_ID},
    {"dc:language", DUBLIN_CORE, PSK_FIELD_LANGUAGE},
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

/* Each xml:base is relative to those above it, and the first to `base`, which may be NULL. */
static char *dup_base(const xmlNode *node, const char *base)
{
    if (!node)
        return g_strdup(base);
    g_autofree char *outer = dup_base(node->parent, base);
    const char *own = psk_node_get(node, "base");
    return *own ? psk_link_dup_resolved(own, outer) : g_steal_pointer(&outer);
}

static gboolean is_type(const xmlNode *element, const char *start)
{
    return g_ascii_strncasecmp(psk_node_get(element, "type"), start, strlen(start)) == 0;
}

/* Media RSS describes the medium. That is the item's own text if the item is a video or a
 * recording, and otherwise a picture's caption or credit. */
static gboolean is_recording(const xmlNode *parent)
{
    for (const xmlNode *child = parent->children; child; child = child->next) {
        const char *medium = psk_node_get(child, "medium");
        if ((psk_node_is(child, "enclosure") ||
             (psk_node_is(child, "content") && find_module(child) == MEDIA)) &&
            (g_str_equal(medium, "video") || g_str_equal(medium, "audio") ||
             is_type(child, "video/") || is_type(child, "audio/") ||
             is_type(child, "application/x-")))
            return TRUE;
    }
    return FALSE;
}

/* A description that is only a picture leaves the way open for the content. Atom's content may also
 * be any file, in Base64. */
static gboolean holds_text(const xmlNode *element, const char *content)
{
    const char *type = psk_node_get(element, "type");
    if ((strchr(type, '/') && !is_type(element, "text/") && !strstr(type, "xml")) ||
        g_str_equal(psk_node_get(element, "mode"), "base64"))
        return FALSE;
    g_autofree char *words = psk_markup_dup_text(content);
    return *words != '\0';
}

static void read_child(PskRecord *record, const xmlNode *child, const char *base)
{
    Module module = find_module(child);
    const char *relation = psk_node_get(child, "rel"), *address = psk_node_get(child, "href");
    if (*relation && !g_str_equal(relation, "alternate"))
        return;
    for (guint rank = 0; rank < G_N_ELEMENTS(ELEMENTS); rank++) {
        const char *spelling = ELEMENTS[rank].spelling, *colon = strchr(spelling, ':');
        PskField field = ELEMENTS[rank].field;
        if (ELEMENTS[rank].module != module || !psk_node_is(child, colon ? colon + 1 : spelling))
            continue;
        g_autofree char *content = *address ? g_strdup(address) : dup_content(child);
        if (field == PSK_FIELD_URL && *g_strstrip(content) && !g_uri_peek_scheme(content)) {
            g_autofree char *link = content, *own_base = dup_base(child, base);
            content = psk_link_dup_resolved(link, own_base);
        }
        PskFieldName name = {field, rank, .spelling = spelling, .tier = ELEMENTS[rank].tier,
                             .is_guess = field == PSK_FIELD_TEXT || field == PSK_FIELD_DATE};
        if (field != PSK_FIELD_TEXT || holds_text(child, content))
            psk_record_offer(record, name, content);
    }
}

static void read_children(PskRecord *record, const xmlNode *parent, const char *base)
{
    gboolean has_recording = is_recording(parent);
    for (const xmlNode *child = parent->children; child; child = child->next) {
        if (child->type != XML_ELEMENT_NODE)
            continue;
        if (find_module(child) == MEDIA && psk_node_is(child, "group"))
            read_children(record, child, base);
        else if (has_recording || find_module(child) != MEDIA)
            read_child(record, child, base);
    }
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

static void settle_link(PskRecord *record, const Channel *channel)
{
    const char *id = record->values[PSK_FIELD_ID], *link = record->values[PSK_FIELD_URL];
    /* A link may go by way of a click counter, while the id stays on the feed's own site. */
    PskField source = id && g_str_has_prefix(id, "http") &&
                              (!link || (psk_links_have_same_host(id, channel->site) &&
                                         !psk_links_have_same_host(link, channel->site)))
                          ? PSK_FIELD_ID
                          : PSK_FIELD_URL;
    g_autofree char *url =
        record->values[source] ? psk_link_dup_unwrapped(record->values[source]) : NULL;
    psk_record_replace(record, PSK_FIELD_URL, url, record->names[source].spelling);
}

/* RSS's <source> names the outlet where the link does not: where it leads to the aggregator's own
 * site, or the title ends in that name. Elsewhere it is often the title of a section's feed. */
static void read_source(PskRecord *record, const xmlNode *item, const Channel *channel,
                        const PskOutlets *outlets)
{
    const xmlNode *source = item->children;
    while (source && !(psk_node_is(source, "source") && find_module(source) == CORE))
        source = source->next;
    if (!source || !psk_node_is(item, "item"))
        return;
    const char *site = psk_node_get(source, "url"), *link = record->values[PSK_FIELD_URL];
    const char *raw_title = record->values[PSK_FIELD_TITLE];
    g_autofree char *content = dup_content(source);
    g_autofree char *name = psk_markup_dup_line(content);
    g_autofree char *title = psk_markup_dup_line(raw_title ? raw_title : "");
    g_autofree char *suffix = g_strconcat(" - ", name, NULL);
    gboolean is_aggregated = !link || psk_outlets_is_platform(outlets, link) ||
                             psk_links_have_same_host(link, channel->site);
    if (!*name || psk_links_have_same_host(link, site) ||
        !(is_aggregated || g_str_has_suffix(title, suffix)))
        return;
    psk_record_set_from(record, PSK_FIELD_OUTLET, name, "source");
    psk_record_set(record, PSK_FIELD_SITE, *site ? site : name);
}

/* The record then fails the sink's check, as one from any other format would. */
static void restore_bad_byte(char *value)
{
    char *mark = value ? strstr(value, PSK_DOCUMENT_BAD_BYTE) : NULL;
    if (mark)
        *mark = '\xff';
}

static gboolean read_item(const xmlNode *item, const Channel *channel, PskSink *sink,
                          GError **error)
{
    g_auto(PskRecord) record = {MAX(xmlGetLineNo(item), 1)};
    if (psk_xml_is_damaged(item)) {
        psk_sink_skip(sink, record.line, "its XML is broken or cut off");
        return TRUE;
    }
    read_children(&record, item, channel->base);
    read_privacy(&record, item, psk_sink_get_field_names(sink));
    if (!record.values[PSK_FIELD_ID])
        psk_record_set(&record, PSK_FIELD_ID, psk_node_get(item, "about"));
    settle_link(&record, channel);
    read_source(&record, item, channel, psk_sink_get_outlets(sink));
    if (!record.values[PSK_FIELD_LANGUAGE]) {
        psk_record_set(&record, PSK_FIELD_LANGUAGE, find_inherited(item, "lang"));
        psk_record_set(&record, PSK_FIELD_LANGUAGE, channel->record.values[PSK_FIELD_LANGUAGE]);
    }
    /* The link names the outlet best: a feed's title is often that of a section. */
    if (!record.values[PSK_FIELD_URL] && !psk_sink_get_options(sink)->outlet) {
        psk_record_set_from(&record, PSK_FIELD_OUTLET, channel->site, "the feed's link");
        psk_record_set_from(&record, PSK_FIELD_OUTLET, channel->record.values[PSK_FIELD_TITLE],
                            "the feed's title");
    }
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        restore_bad_byte(record.values[field]);
    for (guint i = 0; record.others && i < record.others->len; i++)
        restore_bad_byte(g_array_index(record.others, PskValue, i).text);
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
    read_children(&channel->record, parent, NULL);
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
    g_autofree char *text = psk_source_dup_marked_document(source, error);
    if (!text)
        return FALSE;
    g_autofree char *fault = NULL;
    g_autoptr(xmlDoc) document = psk_xml_parse(text, &fault);
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    Channel channel = {0};
    psk_sink_set_format(sink, root && psk_node_is(root, "feed") ? "Atom" : "RSS");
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
