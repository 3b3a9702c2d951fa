#include "ingest/pages/headline.h"

#include "ingest/outlet.h"

/* Texts are compared by their runs of four bytes, which serves any script. */
enum { RUN_BYTES = 4, LONGEST_HEADLINE = 400, SHORTEST_UNRELATED = 20, MOST_HEADINGS = 200 };

/* Of a heading's runs, the share that must be in a stated title. */
static const double RELATED = 0.2, SAME = 0.9;

typedef struct {
    const PskMetadata *metadata;
    const PskPageWords *words;
    GPtrArray *keys; /* of the stated titles */
} Search;

/* The letters and digits, in lower case. */
static char *dup_key(const char *text)
{
    GString *key = g_string_new(NULL);
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(key, g_unichar_tolower(g_utf8_get_char(c)));
    }
    return g_string_free(key, FALSE);
}

static guint count_shared_runs(const char *key, const char *other)
{
    guint n = 0;
    gsize length = strlen(key), other_length = strlen(other);
    for (gsize i = 0; i + RUN_BYTES <= length; i++)
        n += memmem(other, other_length, key + i, RUN_BYTES) != NULL;
    return n;
}

/* libxml2 bounds the depth of a tree, and so of this recursion. */
static void append_shown(const Search *search, GString *text, const xmlNode *node)
{
    if (node->type == XML_TEXT_NODE)
        g_string_append(text, (char *)node->content);
    if (node->type != XML_ELEMENT_NODE || psk_html_is_hidden(node) ||
        (text->len > 0 && psk_page_words_get_roles(search->words, node) & PSK_ROLE_UNSEEN))
        return;
    /* Style sheets put a kicker and a headline on lines of their own. */
    const char *first = node->children ? (char *)node->children->content : NULL;
    if (psk_node_is(node, "br") || psk_node_is(node, "div") ||
        (text->len > 1 && first && g_ascii_isupper(*first) &&
         (g_ascii_isalnum(text->str[text->len - 1]) || text->str[text->len - 1] == ':')))
        g_string_append_c(text, ' ');
    for (const xmlNode *child = node->children; child; child = child->next)
        append_shown(search, text, child);
}

static char *dup_shown(const Search *search, const xmlNode *node)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_shown(search, text, node);
    g_autofree char *valid = g_utf8_make_valid(text->str, (gssize)text->len);
    return psk_markup_dup_line(valid);
}

static gboolean is_site_name(const Search *search, const char *text)
{
    const char *site = search->metadata->record.values[PSK_FIELD_OUTLET];
    const char *url = search->metadata->record.values[PSK_FIELD_URL];
    g_autofree char *host = NULL;
    if (url)
        g_uri_split(url, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL, NULL, &host, NULL,
                    NULL, NULL, NULL, NULL);
    return (site && psk_outlet_key(site) == psk_outlet_key(text)) ||
           (host && psk_outlet_key(host) == psk_outlet_key(text));
}

/* A logo is a link to the front page. */
static gboolean is_logo(const xmlNode *heading)
{
    const xmlNode *link = psk_node_is(heading->parent, "a")
                              ? heading->parent
                              : xmlFirstElementChild((xmlNode *)heading);
    return link && psk_node_is(link, "a") &&
           g_regex_match_simple("^((https?:)?//[^/]+/?|/)$", psk_node_get(link, "href"),
                                G_REGEX_RAW, 0);
}

static gboolean lies_in(const xmlNode *node, const char *name)
{
    while (node && !psk_node_is(node, name))
        node = node->parent;
    return node != NULL;
}

/* 0 if the heading cannot be the headline. */
static double score(const Search *search, const xmlNode *heading, const char *text)
{
    g_autofree char *key = dup_key(text);
    gsize length = strlen(key);
    if (length == 0 || strlen(text) > LONGEST_HEADLINE || is_site_name(search, text) ||
        is_logo(heading))
        return 0;
    gboolean is_main = psk_node_is(heading, "h1");
    gboolean in_breadcrumbs =
        is_main && (psk_node_is(heading->parent, "li") || lies_in(heading, "nav"));
    double best = 0;
    for (guint i = 0; i < search->keys->len; i++) {
        const char *stated = search->keys->pdata[i];
        double shared = count_shared_runs(key, stated) + (strstr(stated, key) ? RUN_BYTES - 1 : 0);
        /* A section's name is often a part of a stated title too, but a small one. */
        gboolean is_small = length < SHORTEST_UNRELATED && length * 2 < strlen(stated);
        double share = shared / (double)(is_small ? strlen(stated) * 2 : length);
        if (share >= (is_main ? RELATED : SAME) && (is_main || length * 2 >= strlen(stated)))
            best = MAX(best, 1 + shared / (double)MAX(length, strlen(stated)));
    }
    if (best > 0 || !is_main)
        return best > 0 ? best + (is_main ? 1 : 0.1) - in_breadcrumbs : 0;
    gboolean has_no_rival = search->metadata->record.names[PSK_FIELD_TITLE].spelling == NULL ||
                            *search->metadata->record.names[PSK_FIELD_TITLE].spelling == '<';
    if (lies_in(heading, "article") && strchr(text, ' '))
        return 0.7;
    if (lies_in(heading, "article") || lies_in(heading, "main"))
        return has_no_rival || length >= SHORTEST_UNRELATED ? 0.6 : 0;
    return has_no_rival ? 0.5 : 0;
}

/* The part of a heading that a stated title is, without a kicker or a label; or else all of it. */
static char *dup_headline(const Search *search, const xmlNode *heading)
{
    g_autofree char *whole = dup_shown(search, heading);
    g_autofree char *whole_key = dup_key(whole);
    if (g_ptr_array_find_with_equal_func(search->keys, whole_key, g_str_equal, NULL))
        return g_steal_pointer(&whole);
    guint n = 0;
    for (const xmlNode *node = heading; node && n++ < MOST_HEADINGS;
         node = psk_node_next(node, heading, TRUE)) {
        g_autofree char *part = dup_shown(search, node);
        g_autofree char *key = dup_key(part);
        if (*key && g_ptr_array_find_with_equal_func(search->keys, key, g_str_equal, NULL))
            return g_steal_pointer(&part);
    }
    return g_steal_pointer(&whole);
}

/* Cuts "Headline | Outlet" and "Outlet: Headline" down to the headline. */
static char *dup_without_site_name(const Search *search, const char *stated)
{
    static const char *const separators[] = {" | ", " - ", " \u2013 ", " \u2014 ", " :: "};
    g_autofree char *title = psk_markup_dup_line(stated);
    for (guint i = 0; i < G_N_ELEMENTS(separators); i++) {
        char *first = strstr(title, separators[i]), *last = g_strrstr(title, separators[i]);
        g_autofree char *start = first ? g_strndup(title, first - title) : NULL;
        if (last && is_site_name(search, last + strlen(separators[i])))
            return g_strndup(title, last - title);
        if (start && is_site_name(search, start))
            return g_strdup(first + strlen(separators[i]));
    }
    return g_steal_pointer(&title);
}

static gboolean may_be_headline(const xmlNode *node)
{
    return psk_node_is(node, "h1") || psk_node_is(node, "h2") ||
           g_str_equal(psk_node_get(node, "itemprop"), "headline");
}

const xmlNode *psk_page_find_headline(const xmlNode *root, const PskMetadata *metadata,
                                      const PskPageWords *words, PskRecord *record)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    Search search = {metadata, words, keys};
    for (guint i = 0; i < metadata->titles->len; i++) {
        g_autofree char *title = dup_without_site_name(&search, metadata->titles->pdata[i]);
        if (!is_site_name(&search, title))
            g_ptr_array_add(keys, dup_key(title));
    }
    const xmlNode *best = NULL;
    double best_score = 0;
    guint n_headings = 0;
    for (const xmlNode *top = root; top; top = top->next) {
        for (const xmlNode *node = top; node && n_headings < MOST_HEADINGS;
             node = psk_node_next(node, top, !psk_html_is_hidden(node) && !may_be_headline(node))) {
            g_autofree char *text = may_be_headline(node) ? dup_shown(&search, node) : NULL;
            double own = text ? score(&search, node, text) : 0;
            n_headings += text != NULL;
            best = own > best_score ? node : best;
            best_score = MAX(best_score, own);
        }
    }
    const char *stated = metadata->record.values[PSK_FIELD_TITLE];
    g_autofree char *title = best     ? dup_headline(&search, best)
                             : stated ? dup_without_site_name(&search, stated)
                                      : NULL;
    psk_record_set_from(record, PSK_FIELD_TITLE, title,
                        !best                     ? metadata->record.names[PSK_FIELD_TITLE].spelling
                        : psk_node_is(best, "h1") ? "<h1>"
                                                  : "heading");
    return best;
}
