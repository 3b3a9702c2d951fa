#include "ingest/pages/lead.h"

#include "ingest/pages/paragraphs.h"

/* In bytes. */
enum { LONGEST_REMARK = 600, STEM_BYTES = 5, KEY_BYTES = 40 };

enum { TOPIC_PARAGRAPHS = 3, SOME_STEMS = 2, MANY_STEMS = 4, MOST_NOTES = 3 };

typedef struct {
    const PskPageWords *words;
    const xmlNode *headline;
    const PskParagraph *start, *end;
    char *stated; /* the key of the body that the page states, or "" */
} Search;

/* The first letters and digits, in lower case, which survive a change of quotes or spaces. */
static char *dup_key(const char *text)
{
    GString *key = g_string_new(NULL);
    for (const char *c = text; *c && key->len < KEY_BYTES; c = g_utf8_next_char(c)) {
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(key, g_unichar_tolower(g_utf8_get_char(c)));
    }
    return g_string_free(key, FALSE);
}

static gboolean starts_stated_body(const Search *search, const PskParagraph *paragraph)
{
    g_autofree char *key = dup_key(paragraph->text);
    return *key && g_str_has_prefix(search->stated, key);
}

static gboolean is_remark(const Search *search, const PskParagraph *paragraph)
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

static GHashTable *dup_headline_stems(const Search *search)
{
    GHashTable *stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *headline = search->headline ? psk_html_dup_text(search->headline) : NULL;
    add_stems(stems, headline ? headline : "");
    return stems;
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

/* A summary under the headline. Where no class names it, it comes before the byline or shares a box
 * with the headline, and the body does not. */
static gboolean is_standfirst(const Search *search, const PskParagraph *earlier,
                              const PskParagraph *first)
{
    const xmlNode *box = earlier->element;
    while (box && !psk_node_holds(box, search->headline))
        box = box->parent;
    return earlier->group->n_paragraphs == 1 &&
           ((earlier->in_standfirst && !first->in_standfirst) ||
            (!earlier->follows_byline && first->follows_byline) ||
            (box && !psk_node_holds(box, first->element)));
}

/* Several paragraphs in one box are neither a caption nor a notice. */
static gboolean starts_passage(const PskParagraph *earlier, const PskParagraph *first)
{
    return first - earlier >= TOPIC_PARAGRAPHS &&
           earlier[TOPIC_PARAGRAPHS - 1].element->parent == earlier->element->parent;
}

/* Whether the article starts at `earlier`, which comes before the body's `first`. An opening in a
 * box of its own is told from the site's notices by having the words of `topic`. A live blog's
 * introduction comes before its entries too. */
static gboolean opens_body(const Search *search, const PskParagraph *earlier,
                           const PskParagraph *first, GHashTable *topic)
{
    const xmlNode *element = earlier->element, *box = first->element->parent;
    gboolean is_plain = earlier->n_boilerplate <= first->n_boilerplate;
    if (!earlier->follows_headline || earlier->is_teaser || earlier->group == first->group ||
        earlier->n_boilerplate > first->n_boilerplate + 1 || is_remark(search, earlier) ||
        psk_paragraph_is_italic(earlier))
        return FALSE;
    if (are_alike(element, first->element) && (is_plain || *psk_node_get(element, "class")))
        return is_plain || count_shared_stems(topic, earlier->text) > 0;
    if (is_plain && psk_page_words_match(search->words, PSK_PHRASE_DATELINE, earlier->text) &&
        count_shared_stems(topic, earlier->text) >= SOME_STEMS &&
        !psk_page_words_match(search->words, PSK_PHRASE_DATELINE, first->text))
        return TRUE;
    if (!search->headline || !psk_text_ends_sentence(earlier->text) ||
        psk_paragraph_follows_picture(earlier, search->headline))
        return FALSE;
    if ((earlier->group->n_paragraphs > 1 || earlier->follows_byline) &&
        starts_stated_body(search, earlier))
        return TRUE;
    if (is_standfirst(search, earlier, first) || starts_stated_body(search, first))
        return FALSE;
    guint n_shared = count_shared_stems(topic, earlier->text);
    if (!is_plain)
        return psk_node_is(element, "p") &&
               (element->parent->parent == box || starts_passage(earlier, first)) &&
               n_shared >= MANY_STEMS;
    return psk_node_is(element, "p")
               ? n_shared >= (earlier->group->n_paragraphs > 1 ? 1 : SOME_STEMS)
               : n_shared >= SOME_STEMS &&
                     (element->parent == box || element->parent == box->parent);
}

static const PskParagraph *find_body(const Search *search)
{
    const PskParagraph *body = search->start;
    for (const PskParagraph *paragraph = body; paragraph < search->end; paragraph++) {
        if (paragraph->group->weight > body->group->weight)
            body = paragraph;
    }
    return body;
}

/* Editors set their notes in italics. A longer passage in italics is the article's own. */
static const PskParagraph *skip_notes(const Search *search, const PskParagraph *body)
{
    const PskParagraph *italic = NULL;
    guint n_italic = 0;
    for (const PskParagraph *next = body; next < search->end && n_italic < MOST_NOTES; next++) {
        gboolean is_summary = next->in_standfirst && !next->follows_byline &&
                              next + 1 < search->end && next[1].follows_byline;
        if (next->group != body->group || is_summary || is_remark(search, next))
            continue;
        if (!psk_paragraph_is_italic(next))
            return next;
        italic = n_italic++ == 0 ? next : italic;
    }
    return italic ? italic : body;
}

static const PskParagraph *find_opening(const Search *search, const PskParagraph *body)
{
    const PskParagraph *first = skip_notes(search, body);
    g_autoptr(GHashTable) topic = dup_headline_stems(search);
    for (const PskParagraph *next = first; next < search->end && next - first < TOPIC_PARAGRAPHS;
         next++)
        add_stems(topic, next->group == first->group ? next->text : "");
    for (const PskParagraph *earlier = search->start; earlier < first; earlier++) {
        if (opens_body(search, earlier, first, topic))
            return earlier;
    }
    return first;
}

static gboolean is_doubtful(const Search *search, const PskParagraph *body,
                            const PskParagraph *lead)
{
    if (lead->group != body->group || body->group->n_paragraphs >= TOPIC_PARAGRAPHS ||
        starts_stated_body(search, lead))
        return FALSE;
    g_autoptr(GHashTable) topic = dup_headline_stems(search);
    return (*search->stated || lead->n_boilerplate > 0) &&
           count_shared_stems(topic, lead->text) < SOME_STEMS;
}

PskLead psk_page_find_lead(const xmlNode *root, const xmlNode *headline, const char *stated_body,
                           const PskPageWords *words)
{
    g_auto(PskParagraphs) found = {0};
    psk_paragraphs_find(&found, root, headline, words);
    if (found.all->len == 0)
        return (PskLead){.n_teasers = found.n_teasers};
    g_autofree char *stated = dup_key(stated_body ? stated_body : "");
    const PskParagraph *start = (PskParagraph *)found.all->data;
    Search search = {words, headline, start, start + found.all->len, stated};
    const PskParagraph *body = find_body(&search), *lead = find_opening(&search, body);
    guint n_paragraphs = body->group->n_paragraphs + (lead->group != body->group);
    return (PskLead){g_strdup(lead->text), lead->element, body->is_teaser ? 0 : n_paragraphs,
                     found.n_teasers, is_doubtful(&search, body, lead)};
}
