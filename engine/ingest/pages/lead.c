#include "ingest/pages/lead.h"

#include "base/hash.h"

/* In bytes. One long notice must not outweigh a body of short paragraphs. */
enum { SHORTEST_PROSE = 30, SURELY_PROSE = 160, MOST_WEIGHT = 400, LONGEST_REMARK = 600 };

enum { MOST_PARAGRAPHS = 5000, MOST_LEVELS_IN_BOX = 3, MOST_NODES_IN_BOX = 60 };

enum { STEM_BYTES = 5, TOPIC_PARAGRAPHS = 3, SOME_STEMS = 2, MANY_STEMS = 4 };

typedef struct {
    guint64 tags;
    guint n_boilerplate; /* among the ancestors that do not hold the headline too */
    gboolean in_standfirst;
} Chain;

typedef struct {
    guint64 key;
    guint n_paragraphs;
    double weight;
} Group;

typedef struct {
    char *text;
    const xmlNode *element;
    Chain chain;
    Group *group;
    gboolean follows_headline, is_teaser;
} Paragraph;

typedef struct {
    const PskPageWords *words;
    const xmlNode *headline;
    gboolean past_headline;
    GHashTable *groups;
    GArray *paragraphs;
    guint n_teasers;
} Search;

static gboolean ends_sentence(const char *text)
{
    const char *end = text + strlen(text);
    while ((end = g_utf8_find_prev_char(text, end))) {
        gunichar last = g_utf8_get_char(end);
        if (g_utf8_strchr(".!?:\u2026\u0964\u3002", -1, last))
            return TRUE;
        if (!g_utf8_strchr("\"')]\u2019\u201d\u201c\u00bb", -1, last))
            break;
    }
    return FALSE;
}

gboolean psk_text_is_prose(const char *text)
{
    gsize length = strlen(text);
    return length >= SURELY_PROSE || (length >= SHORTEST_PROSE && ends_sentence(text));
}

static gboolean holds(const xmlNode *element, const xmlNode *inner)
{
    while (inner && inner != element)
        inner = inner->parent;
    return inner != NULL;
}

static gboolean is_heading(const xmlNode *node)
{
    return node->type == XML_ELEMENT_NODE && node->name[0] == 'h' && g_ascii_isdigit(node->name[1]);
}

static gboolean is_link(const xmlNode *node)
{
    return node && psk_node_is(node, "a") && *psk_node_get(node, "href") != '#' &&
           *psk_node_get(node, "href") != '\0';
}

static gboolean is_teaser_heading(const Search *search, const xmlNode *node)
{
    if (!is_heading(node) || node == search->headline)
        return FALSE;
    gsize all, linked;
    psk_html_measure(node, &all, &linked);
    return all > 0 && (is_link(node->parent) || is_link(node->parent->parent) ||
                       (linked == all && is_link(xmlFirstElementChild((xmlNode *)node))));
}

static gboolean is_picture(const Search *search, const xmlNode *node)
{
    return psk_node_is(node, "img") || psk_node_is(node, "picture") || psk_node_is(node, "video");
}

/* Whether a small box around the paragraph has no other, and has before it a node of some kind. */
static gboolean shares_box_with(const Search *search, const xmlNode *paragraph,
                                gboolean (*is_kind)(const Search *, const xmlNode *))
{
    const xmlNode *box = paragraph;
    for (guint level = 0; level < MOST_LEVELS_IN_BOX && (box = box->parent); level++) {
        gboolean found = FALSE, is_past = FALSE;
        guint n_nodes = 0;
        for (const xmlNode *node = box; node; node = psk_node_next(node, box, node != paragraph)) {
            gsize all = 0, linked = 0;
            if (node != paragraph && psk_node_is(node, "p"))
                psk_html_measure(node, &all, &linked);
            if (++n_nodes > MOST_NODES_IN_BOX || node == search->headline ||
                all - linked > 2 * (gsize)SHORTEST_PROSE)
                return FALSE;
            is_past |= node == paragraph;
            found |= !is_past && is_kind(search, node);
        }
        if (found)
            return TRUE;
    }
    return FALSE;
}

static void add_paragraph(Search *search, Chain chain, const xmlNode *element, const char *text)
{
    if (!psk_text_is_prose(text) || search->paragraphs->len == MOST_PARAGRAPHS)
        return;
    gboolean is_teaser = shares_box_with(search, element, is_teaser_heading);
    chain.n_boilerplate += is_teaser;
    guint64 key = psk_hash_join(chain.tags, chain.n_boilerplate * 2 + search->past_headline);
    Group *group = g_hash_table_lookup(search->groups, &key);
    if (!group) {
        group = g_new(Group, 1);
        *group = (Group){key};
        g_hash_table_insert(search->groups, &group->key, group);
    }
    group->n_paragraphs++;
    group->weight +=
        MIN(strlen(text), MOST_WEIGHT) / (1.0 + 3 * (chain.n_boilerplate + !search->past_headline));
    Paragraph paragraph = {g_strdup(text), element, chain, group, search->past_headline, is_teaser};
    g_array_append_val(search->paragraphs, paragraph);
}

/* A block that has words of its own, and not only blocks. Some sites part paragraphs by <br>. */
static gboolean is_paragraph(const xmlNode *element)
{
    if (psk_node_is(element, "p"))
        return TRUE;
    gsize own = 0;
    for (const xmlNode *child = element->children; child; child = child->next) {
        for (const xmlChar *c = child->type == XML_TEXT_NODE ? child->content : NULL; c && *c; c++)
            own += !g_ascii_isspace(*c);
    }
    return own >= SHORTEST_PROSE;
}

static void add_own_paragraphs(Search *search, Chain chain, const xmlNode *element)
{
    gsize all, linked;
    psk_html_measure(element, &all, &linked);
    if (linked * 4 > all * 3 && all - linked < SHORTEST_PROSE)
        return;
    g_autofree char *text = psk_html_dup_text(element);
    char *rest = text;
    for (const char *line; (line = strsep(&rest, "\n"));)
        add_paragraph(search, chain, element, line);
}

static gboolean holds_paragraphs(const xmlNode *element)
{
    for (const xmlNode *node = element; (node = psk_node_next(node, element, TRUE));) {
        if (psk_node_is(node, "p"))
            return TRUE;
    }
    return FALSE;
}

/* libxml2 bounds the depth of a tree, and so of this recursion. */
static void visit(Search *search, Chain chain, const xmlNode *element)
{
    search->past_headline |= element == search->headline;
    search->n_teasers += is_teaser_heading(search, element);
    if (element->type != XML_ELEMENT_NODE || psk_html_is_hidden(element) || is_heading(element) ||
        element == search->headline || psk_node_is(element, "title"))
        return;
    PskRoles roles = psk_page_words_get_roles(search->words, element);
    roles = roles && holds(element, search->headline) ? 0 : roles;
    chain.tags = psk_hash_join(chain.tags, psk_hash_string((char *)element->name));
    chain.n_boilerplate += (roles & PSK_ROLE_BOILERPLATE) != 0;
    chain.in_standfirst |= (roles & PSK_ROLE_STANDFIRST) != 0;
    if (!psk_node_is(element, "a") && is_paragraph(element) && !holds_paragraphs(element)) {
        search->past_headline |= holds(element, search->headline);
        add_own_paragraphs(search, chain, element);
        return;
    }
    /* A teaser is a link around a headline and a paragraph. */
    chain.n_boilerplate += psk_node_is(element, "a");
    for (const xmlNode *child = element->children; child; child = child->next)
        visit(search, chain, child);
}

static gboolean is_remark(const Search *search, const Paragraph *paragraph)
{
    return strlen(paragraph->text) <= LONGEST_REMARK &&
           (psk_page_words_match(search->words, PSK_PHRASE_REMARK, paragraph->text) ||
            psk_page_words_match(search->words, PSK_PHRASE_CREDIT, paragraph->text));
}

/* Paragraphs of one style, or with one wrapper more around either, as a paywall puts there. */
static gboolean are_alike(const xmlNode *first, const xmlNode *second)
{
    const char *style = psk_node_get(first, "class");
    return xmlStrEqual(first->name, second->name) &&
           g_str_equal(style, psk_node_get(second, "class")) &&
           (*style || first->parent == second->parent->parent ||
            first->parent->parent == second->parent);
}

/* The starts of the longer words, in lower case. */
static void add_stems(GHashTable *stems, const char *text)
{
    for (const char *c = text; *c;) {
        gsize length = 0;
        while (g_ascii_isalpha(c[length]) || (guchar)c[length] >= 0x80)
            length++;
        if (length >= STEM_BYTES)
            g_hash_table_add(stems, g_ascii_strdown(c, STEM_BYTES));
        c += MAX(length, 1);
    }
}

static guint count_shared_stems(GHashTable *known, const char *text)
{
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_stems(stems, text);
    guint n = 0;
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, stems);
    for (gpointer stem; g_hash_table_iter_next(&entries, &stem, NULL);)
        n += g_hash_table_contains(known, stem);
    return n;
}

/* Whether the article starts at `earlier`, which comes before the body's `first`. An opening in a
 * box of its own is told from the site's notices by having the words of `topic`. A live blog's
 * introduction comes before its entries too. */
static gboolean opens_body(const Search *search, const Paragraph *earlier, const Paragraph *first,
                           GHashTable *topic)
{
    const xmlNode *element = earlier->element, *box = first->element->parent;
    gboolean is_plain = earlier->chain.n_boilerplate <= first->chain.n_boilerplate;
    if (!earlier->follows_headline || earlier->is_teaser || is_remark(search, earlier) ||
        earlier->chain.n_boilerplate > first->chain.n_boilerplate + 1)
        return FALSE;
    if (are_alike(element, first->element) && (is_plain || *psk_node_get(element, "class")))
        return is_plain || count_shared_stems(topic, earlier->text) > 0;
    if (!search->headline || !ends_sentence(earlier->text) ||
        (earlier->chain.in_standfirst && !first->chain.in_standfirst &&
         earlier->group->n_paragraphs == 1) ||
        shares_box_with(search, element, is_picture))
        return FALSE;
    guint n_shared = count_shared_stems(topic, earlier->text);
    if (!is_plain)
        return psk_node_is(element, "p") && element->parent->parent == box &&
               n_shared >= MANY_STEMS;
    return psk_node_is(element, "p")
               ? n_shared >= (earlier->group->n_paragraphs > 1 ? 1 : SOME_STEMS)
               : n_shared >= SOME_STEMS &&
                     (element->parent == box || element->parent == box->parent);
}

static const Paragraph *find_opening(const Search *search, const Paragraph **body)
{
    const Paragraph *start = (Paragraph *)search->paragraphs->data;
    const Paragraph *end = start + search->paragraphs->len, *first = start;
    for (const Paragraph *paragraph = start; paragraph < end; paragraph++) {
        if (paragraph->group->weight > first->group->weight)
            first = paragraph;
    }
    *body = first;
    for (const Paragraph *next = first; next < end; next++) {
        if (next->group == first->group && !is_remark(search, next)) {
            first = next;
            break;
        }
    }
    g_autoptr(GHashTable) topic = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *headline = search->headline ? psk_html_dup_text(search->headline) : NULL;
    add_stems(topic, headline ? headline : "");
    for (const Paragraph *next = first; next < end && next - first < TOPIC_PARAGRAPHS; next++)
        add_stems(topic, next->group == first->group ? next->text : "");
    for (const Paragraph *earlier = start; earlier < first; earlier++) {
        if (opens_body(search, earlier, first, topic))
            return earlier;
    }
    return first;
}

static void clear_paragraph(gpointer data)
{
    g_free(((Paragraph *)data)->text);
}

PskLead psk_page_find_lead(const xmlNode *root, const xmlNode *headline, const PskPageWords *words)
{
    g_autoptr(GHashTable) groups = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    g_autoptr(GArray) paragraphs = g_array_new(FALSE, FALSE, sizeof(Paragraph));
    g_array_set_clear_func(paragraphs, clear_paragraph);
    Search search = {words, headline, !headline, groups, paragraphs};
    for (const xmlNode *node = root; node; node = node->next)
        visit(&search, (Chain){0}, node);
    if (paragraphs->len == 0)
        return (PskLead){.n_teasers = search.n_teasers};
    const Paragraph *body, *lead = find_opening(&search, &body);
    guint n_paragraphs = body->group->n_paragraphs + (lead->group != body->group);
    return (PskLead){g_strdup(lead->text), lead->element, body->is_teaser ? 0 : n_paragraphs,
                     search.n_teasers};
}
