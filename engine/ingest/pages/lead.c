#include "ingest/pages/lead.h"

#include "base/hash.h"

/* In bytes. One long notice must not outweigh a body of short paragraphs. */
enum { SHORTEST_PROSE = 30, SURELY_PROSE = 160, MOST_WEIGHT = 400 };

typedef struct {
    guint64 tags;
    guint n_boilerplate; /* among the ancestors */
} Chain;

typedef struct {
    guint64 key;
    char *first;
    const xmlNode *element; /* of the first */
    guint n_boilerplate;
    gboolean follows_headline;
    guint n_paragraphs; /* that are <p> */
    double weight;
} Group;

typedef struct {
    const char *const *boilerplate;
    GHashTable *groups;
    GPtrArray *in_order; /* of their first paragraphs */
    gboolean past_headline;
} Search;

static void free_group(gpointer data)
{
    Group *group = data;
    g_free(group->first);
    g_free(group);
}

/* Looks at the words of "related-stories" and "RelatedStories" alike. */
static gboolean names_boilerplate(const char *names, const char *const *boilerplate)
{
    g_autoptr(GString) word = g_string_new(NULL);
    for (const char *c = names; *c; c++) {
        if (g_ascii_isalpha(*c))
            g_string_append_c(word, g_ascii_tolower(*c));
        if (g_ascii_isalpha(c[1]) && !(g_ascii_islower(*c) && g_ascii_isupper(c[1])))
            continue;
        if (word->len > 0 && g_strv_contains(boilerplate, word->str))
            return TRUE;
        g_string_truncate(word, 0);
    }
    return FALSE;
}

static gboolean is_boilerplate(const xmlNode *element, const char *const *boilerplate)
{
    if (psk_node_is(element, "html") || psk_node_is(element, "body") ||
        psk_node_is(element, "article"))
        return FALSE;
    return names_boilerplate((char *)element->name, boilerplate) ||
           names_boilerplate(psk_node_get(element, "class"), boilerplate) ||
           names_boilerplate(psk_node_get(element, "id"), boilerplate) ||
           names_boilerplate(psk_node_get(element, "role"), boilerplate);
}

static gboolean ends_sentence(const char *text)
{
    const char *end = text + strlen(text);
    while ((end = g_utf8_find_prev_char(text, end))) {
        gunichar last = g_utf8_get_char(end);
        if (g_utf8_strchr(".!?:\u2026\u0964\u3002", -1, last))
            return TRUE;
        if (!g_utf8_strchr("\"')]\u2019\u201d", -1, last))
            break;
    }
    return FALSE;
}

static void add_paragraph(Search *search, Chain chain, const xmlNode *element, const char *text)
{
    gsize length = strlen(text);
    if (length < SHORTEST_PROSE || (length < SURELY_PROSE && !ends_sentence(text)))
        return;
    guint64 key = psk_hash_join(chain.tags, chain.n_boilerplate * 2 + search->past_headline);
    Group *group = g_hash_table_lookup(search->groups, &key);
    if (!group) {
        group = g_new(Group, 1);
        *group = (Group){key, g_strdup(text), element, chain.n_boilerplate, search->past_headline};
        g_hash_table_insert(search->groups, &group->key, group);
        g_ptr_array_add(search->in_order, group);
    }
    group->n_paragraphs += psk_node_is(element, "p");
    group->weight +=
        MIN(length, MOST_WEIGHT) / (1.0 + 3 * (chain.n_boilerplate + !search->past_headline));
}

static gboolean is_heading(const xmlNode *element)
{
    return element->name[0] == 'h' && g_ascii_isdigit(element->name[1]);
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
    if (linked * 4 > all * 3)
        return;
    g_autofree char *text = psk_html_dup_text(element);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        add_paragraph(search, chain, element, *line);
}

static gboolean holds_paragraphs(const xmlNode *element)
{
    for (const xmlNode *node = element; (node = psk_node_next(node, element, TRUE));) {
        if (psk_node_is(node, "p"))
            return TRUE;
    }
    return FALSE;
}

static void visit(Search *search, Chain chain, const xmlNode *element)
{
    search->past_headline |= psk_node_is(element, "h1");
    if (element->type != XML_ELEMENT_NODE || psk_html_is_hidden(element) || is_heading(element) ||
        psk_node_is(element, "head"))
        return;
    chain.tags = psk_hash_join(chain.tags, psk_hash_string((char *)element->name));
    chain.n_boilerplate += is_boilerplate(element, search->boilerplate);
    if (!psk_node_is(element, "a") && is_paragraph(element) && !holds_paragraphs(element)) {
        add_own_paragraphs(search, chain, element);
        return;
    }
    /* A teaser is a link around a headline and a paragraph. */
    chain.n_boilerplate += psk_node_is(element, "a");
    for (const xmlNode *child = element->children; child; child = child->next)
        visit(search, chain, child);
}

/* Paragraphs of one style, or with one wrapper more around either, as a paywall puts there. */
static gboolean are_alike(const xmlNode *first, const xmlNode *second)
{
    const char *style = psk_node_get(first, "class");
    return psk_node_is(first, "p") && psk_node_is(second, "p") &&
           g_str_equal(style, psk_node_get(second, "class")) &&
           (*style || first->parent == second->parent->parent ||
            first->parent->parent == second->parent);
}

/* The group that the article starts with. It may come before the largest, as a live blog's
 * introduction comes before its entries. */
static const Group *find_opening(const GPtrArray *groups)
{
    const Group *body = groups->pdata[0];
    for (guint i = 1; i < groups->len; i++) {
        const Group *group = groups->pdata[i];
        if (group->weight > body->weight)
            body = group;
    }
    for (guint i = 0; groups->pdata[i] != body; i++) {
        const Group *group = groups->pdata[i];
        if (group->follows_headline &&
            (group->n_paragraphs >= 2 || are_alike(group->element, body->element)) &&
            group->n_boilerplate <= body->n_boilerplate)
            return group;
    }
    return body;
}

char *psk_page_dup_lead(const xmlNode *root, const char *const *boilerplate)
{
    g_autoptr(GHashTable) groups = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GPtrArray) in_order = g_ptr_array_new_with_free_func(free_group);
    Search search = {boilerplate, groups, in_order};
    for (const xmlNode *node = root; node; node = node->next)
        visit(&search, (Chain){0}, node);
    return in_order->len > 0 ? g_strdup(find_opening(in_order)->first) : NULL;
}
