#include "ingest/pages/paragraphs.h"

#include "base/hash.h"

/* In bytes. One long notice must not outweigh a body of short paragraphs. */
enum { SHORTEST_PROSE = 30, SURELY_PROSE = 160, MOST_WEIGHT = 400, LONGEST_BYLINE = 80 };

enum { MOST_PARAGRAPHS = 5000, MOST_LEVELS_IN_BOX = 3, MOST_NODES_IN_BOX = 60 };

typedef struct {
    guint64 tags;
    guint n_boilerplate;
    gboolean in_standfirst, in_aside;
} Chain;

typedef struct {
    PskParagraphs *found;
    const PskPageWords *words;
    const xmlNode *headline;
    gboolean past_headline, past_byline;
} Search;

gboolean psk_text_ends_sentence(const char *text)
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
    return length >= SURELY_PROSE || (length >= SHORTEST_PROSE && psk_text_ends_sentence(text));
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

static gboolean is_teaser_heading(const xmlNode *headline, const xmlNode *node)
{
    if (!is_heading(node) || node == headline)
        return FALSE;
    gsize all, linked;
    psk_html_measure(node, &all, &linked);
    return all > 0 && (is_link(node->parent) || is_link(node->parent->parent) ||
                       (linked == all && is_link(xmlFirstElementChild((xmlNode *)node))));
}

static gboolean is_picture(const xmlNode *headline, const xmlNode *node)
{
    return psk_node_is(node, "img") || psk_node_is(node, "picture") || psk_node_is(node, "video");
}

/* Whether a small box around the paragraph has no other, and has before it a node of some kind. */
static gboolean shares_box_with(const xmlNode *headline, const xmlNode *paragraph,
                                gboolean (*is_kind)(const xmlNode *, const xmlNode *))
{
    const xmlNode *box = paragraph;
    for (guint level = 0; level < MOST_LEVELS_IN_BOX && (box = box->parent); level++) {
        gboolean found = FALSE, is_past = FALSE;
        guint n_nodes = 0;
        for (const xmlNode *node = box; node; node = psk_node_next(node, box, node != paragraph)) {
            gsize all = 0, linked = 0;
            if (node != paragraph && psk_node_is(node, "p"))
                psk_html_measure(node, &all, &linked);
            if (++n_nodes > MOST_NODES_IN_BOX || node == headline ||
                all - linked > 2 * (gsize)SHORTEST_PROSE)
                return FALSE;
            is_past |= node == paragraph;
            found |= !is_past && is_kind(headline, node);
        }
        if (found)
            return TRUE;
    }
    return FALSE;
}

gboolean psk_paragraph_follows_picture(const PskParagraph *paragraph, const xmlNode *headline)
{
    return shares_box_with(headline, paragraph->element, is_picture);
}

gboolean psk_paragraph_is_italic(const PskParagraph *paragraph)
{
    const xmlNode *element = paragraph->element;
    for (const xmlNode *node = element; node;
         node = psk_node_next(node, element, !psk_node_is(node, "em") && !psk_node_is(node, "i"))) {
        for (const xmlChar *c = node->type == XML_TEXT_NODE ? node->content : NULL; c && *c; c++) {
            if (g_ascii_isalpha(*c))
                return FALSE;
        }
    }
    return g_regex_match_simple("[a-z]", paragraph->text, G_REGEX_RAW, 0);
}

static gboolean seeks_byline(const Search *search, Chain chain)
{
    return search->past_headline && !search->past_byline && !chain.in_aside;
}

static void note_byline(Search *search, Chain chain, const char *text)
{
    if (!seeks_byline(search, chain))
        return;
    text += strspn(text, " \t\r\n");
    search->past_byline = *text && strcspn(text, "\n") <= LONGEST_BYLINE &&
                          psk_page_words_match(search->words, PSK_PHRASE_BYLINE, text);
}

static void add_paragraph(Search *search, Chain chain, const xmlNode *element, const char *text)
{
    PskParagraphs *found = search->found;
    note_byline(search, chain, text);
    if (!psk_text_is_prose(text) || found->all->len == MOST_PARAGRAPHS)
        return;
    gboolean is_teaser = shares_box_with(search->headline, element, is_teaser_heading);
    chain.n_boilerplate += is_teaser;
    guint64 key = psk_hash_join(chain.tags, chain.n_boilerplate * 2 + search->past_headline);
    PskParagraphGroup *group = g_hash_table_lookup(found->groups, &key);
    if (!group) {
        group = g_new(PskParagraphGroup, 1);
        *group = (PskParagraphGroup){key};
        g_hash_table_insert(found->groups, &group->key, group);
    }
    group->n_paragraphs++;
    group->weight +=
        MIN(strlen(text), MOST_WEIGHT) / (1.0 + 3 * (chain.n_boilerplate + !search->past_headline));
    PskParagraph paragraph = {g_strdup(text),
                              element,
                              group,
                              chain.n_boilerplate,
                              chain.in_standfirst,
                              search->past_headline,
                              search->past_byline,
                              is_teaser};
    g_array_append_val(found->all, paragraph);
}

/* Of a text node, spaces aside. */
static gsize count_own_bytes(const xmlNode *node)
{
    gsize n = 0;
    for (const xmlChar *c = node->type == XML_TEXT_NODE ? node->content : NULL; c && *c; c++)
        n += !g_ascii_isspace(*c);
    return n;
}

/* A block that has words of its own, and not only blocks. Some sites part paragraphs by <br>. */
static gboolean is_paragraph(const xmlNode *element)
{
    gsize own = 0;
    for (const xmlNode *child = element->children; child; child = child->next)
        own += count_own_bytes(child);
    return own >= SHORTEST_PROSE || psk_node_is(element, "p");
}

static gboolean holds_paragraphs(const xmlNode *element)
{
    for (const xmlNode *node = element; (node = psk_node_next(node, element, TRUE));) {
        if (psk_node_is(node, "p"))
            return TRUE;
    }
    return FALSE;
}

/* What a sentence holds but does not show: "opens in a new tab", or the card of links and a picture
 * that appears over a name. */
static gboolean is_unseen(const xmlNode *node, gconstpointer words)
{
    if (!psk_node_is(node, "span"))
        return FALSE;
    guint n_links = 0, n_pictures = 0;
    for (const xmlNode *child = node->children; child; child = child->next) {
        n_links += is_link(child);
        n_pictures += psk_node_is(child, "img");
    }
    return (n_pictures > 0 && n_links > 2) ||
           (psk_node_is(node->parent, "a") &&
            (psk_page_words_get_roles(words, node) & PSK_ROLE_UNSEEN || psk_html_is_folded(node)));
}

/* The siblings from `first` up to `stop`, which may be NULL. */
static void add_run(Search *search, Chain chain, const xmlNode *first, const xmlNode *stop)
{
    gsize all = 0, linked = 0;
    for (const xmlNode *node = first; node != stop; node = node->next) {
        gsize own, own_linked;
        psk_html_measure(node, &own, &own_linked);
        all += own;
        linked += own_linked;
    }
    if (all == 0 || (linked * 4 > all * 3 && all - linked < SHORTEST_PROSE))
        return;
    g_autofree char *text = psk_html_dup_run(first, stop, is_unseen, search->words);
    char *rest = text;
    for (const char *line; (line = strsep(&rest, "\n"));)
        add_paragraph(search, chain, first->parent, line);
}

static Chain extend(Chain chain, const char *tag)
{
    chain.tags = psk_hash_join(chain.tags, psk_hash_string(tag));
    return chain;
}

/* Words may stand among paragraphs without a <p> of their own. Adds those from `first` on, if they
 * are enough for prose, and returns the sibling that ends them. */
static const xmlNode *add_bare_run(Search *search, Chain chain, const xmlNode *first,
                                   gboolean *is_added)
{
    const xmlNode *stop = first;
    gsize own = 0;
    for (; stop && stop != search->headline && !psk_node_is(stop, "p") &&
           !psk_node_is(stop, "div") && !is_heading(stop) && !holds_paragraphs(stop);
         stop = stop->next)
        own += count_own_bytes(stop);
    if (own >= SHORTEST_PROSE)
        add_run(search, extend(chain, "p"), first, stop);
    *is_added = own >= SHORTEST_PROSE;
    return stop;
}

/* libxml2 bounds the depth of a tree, and so of this recursion. */
static void visit(Search *search, Chain chain, const xmlNode *element)
{
    if (element->type == XML_TEXT_NODE)
        note_byline(search, chain, (char *)element->content);
    search->past_headline |= element == search->headline;
    search->found->n_teasers += is_teaser_heading(search->headline, element);
    if (element->type != XML_ELEMENT_NODE || psk_html_is_hidden(element) || is_heading(element) ||
        element == search->headline || psk_node_is(element, "title"))
        return;
    PskRoles roles = psk_page_words_get_roles(search->words, element);
    roles |= psk_html_is_folded(element) ? PSK_ROLE_BOILERPLATE : 0;
    roles = roles && psk_node_holds(element, search->headline) ? 0 : roles;
    chain = extend(chain, (char *)element->name);
    chain.n_boilerplate += (roles & PSK_ROLE_BOILERPLATE) != 0;
    chain.in_standfirst |= (roles & PSK_ROLE_STANDFIRST) != 0;
    chain.in_aside |= (roles & PSK_ROLE_ASIDE) != 0;
    search->past_byline |= seeks_byline(search, chain) && roles & PSK_ROLE_DATE;
    gboolean has_words = !psk_node_is(element, "a") && is_paragraph(element);
    if (has_words && !holds_paragraphs(element)) {
        search->past_headline |= psk_node_holds(element, search->headline);
        add_run(search, chain, element->children, NULL);
        return;
    }
    /* A teaser is a link around a headline and a paragraph. */
    chain.n_boilerplate += psk_node_is(element, "a");
    for (const xmlNode *child = element->children; child;) {
        gboolean is_added = FALSE;
        const xmlNode *stop = has_words ? add_bare_run(search, chain, child, &is_added) : NULL;
        for (; child != stop && !is_added; child = child->next)
            visit(search, chain, child);
        if (stop)
            visit(search, chain, stop);
        child = stop ? stop->next : NULL;
    }
}

static void clear_paragraph(gpointer data)
{
    g_free(((PskParagraph *)data)->text);
}

void psk_paragraphs_find(PskParagraphs *found, const xmlNode *root, const xmlNode *headline,
                         const PskPageWords *words)
{
    *found = (PskParagraphs){g_array_new(FALSE, FALSE, sizeof(PskParagraph)),
                             g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free)};
    g_array_set_clear_func(found->all, clear_paragraph);
    Search search = {found, words, headline, !headline};
    for (const xmlNode *node = root; node; node = node->next)
        visit(&search, (Chain){0}, node);
}

void psk_paragraphs_clear(PskParagraphs *found)
{
    g_clear_pointer(&found->all, g_array_unref);
    g_clear_pointer(&found->groups, g_hash_table_unref);
}
