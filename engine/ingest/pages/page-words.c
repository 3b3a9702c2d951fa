#include "ingest/pages/page-words.h"

#include "base/data.h"

enum { LONGEST_WORD = 63 };

typedef struct {
    const char *line, *spelling;
    guint place;
} Meta;

struct PskPageWords {
    GHashTable *roles; /* word -> PskRoles */
    GHashTable *metas; /* name in lower case -> Meta */
    GRegex *phrases[PSK_N_PAGE_PHRASES];
};

static GStrv split_line(GHashTable *lines, const char *name)
{
    const char *line = g_hash_table_lookup(lines, name);
    return g_strsplit(line ? line : "", " ", -1);
}

static void add_roles(PskPageWords *words, GHashTable *lines, const char *name, PskRoles roles)
{
    g_auto(GStrv) listed = split_line(lines, name);
    for (char **word = listed; *word; word++)
        g_hash_table_replace(words->roles, g_strdup(*word), GUINT_TO_POINTER(roles));
}

static void add_metas(PskPageWords *words, GHashTable *lines, const char *name)
{
    g_auto(GStrv) listed = split_line(lines, name);
    for (guint place = 0; listed[place]; place++) {
        Meta meta = {name, g_intern_string(listed[place]), place};
        g_hash_table_replace(words->metas, g_ascii_strdown(listed[place], -1),
                             g_memdup2(&meta, sizeof meta));
    }
}

PskPageWords *psk_page_words_load(GError **error)
{
    static const char *const metas[] = {"title", "text",   "date",    "changed",
                                        "url",   "outlet", "language"};
    static const char *const phrases[PSK_N_PAGE_PHRASES] = {
        "remark", "credit", "byline-text", "dateline", "change", "list-path", "service-title"};
    g_autoptr(GHashTable) lines = psk_word_list_load("pages.txt", error);
    if (!lines)
        return NULL;
    PskPageWords *words = g_new0(PskPageWords, 1);
    words->roles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    words->metas = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    add_roles(words, lines, "boilerplate", PSK_ROLE_BOILERPLATE | PSK_ROLE_ASIDE);
    add_roles(words, lines, "byline", PSK_ROLE_BOILERPLATE);
    add_roles(words, lines, "standfirst", PSK_ROLE_STANDFIRST);
    add_roles(words, lines, "dated", PSK_ROLE_DATE);
    add_roles(words, lines, "unseen", PSK_ROLE_UNSEEN);
    for (guint i = 0; i < G_N_ELEMENTS(metas); i++)
        add_metas(words, lines, metas[i]);
    for (guint i = 0; i < PSK_N_PAGE_PHRASES; i++) {
        const char *pattern = g_hash_table_lookup(lines, phrases[i]);
        words->phrases[i] =
            g_regex_new(pattern ? pattern : "(?!)", G_REGEX_RAW | G_REGEX_CASELESS, 0, error);
        if (!words->phrases[i]) {
            psk_page_words_free(words);
            return NULL;
        }
    }
    return words;
}

void psk_page_words_free(PskPageWords *words)
{
    for (guint i = 0; i < PSK_N_PAGE_PHRASES; i++)
        g_clear_pointer(&words->phrases[i], g_regex_unref);
    g_hash_table_unref(words->roles);
    g_hash_table_unref(words->metas);
    g_free(words);
}

static PskRoles find_roles(const PskPageWords *words, const char *names)
{
    PskRoles roles = 0;
    char word[LONGEST_WORD + 1];
    gsize length = 0;
    for (const char *c = names; *c; c++) {
        if (g_ascii_isalpha(*c) && length < LONGEST_WORD)
            word[length++] = g_ascii_tolower(*c);
        if (g_ascii_isalpha(c[1]) && !(g_ascii_islower(*c) && g_ascii_isupper(c[1])))
            continue;
        word[length] = '\0';
        roles |= length > 0 ? GPOINTER_TO_UINT(g_hash_table_lookup(words->roles, word)) : 0;
        length = 0;
    }
    return roles;
}

PskRoles psk_page_words_get_roles(const PskPageWords *words, const xmlNode *element)
{
    /* The classes of these name a page's tags and layout. */
    if (element->type != XML_ELEMENT_NODE || psk_node_is(element, "html") ||
        psk_node_is(element, "body") || psk_node_is(element, "article"))
        return 0;
    return find_roles(words, (char *)element->name) |
           find_roles(words, psk_node_get(element, "class")) |
           find_roles(words, psk_node_get(element, "id")) |
           find_roles(words, psk_node_get(element, "role"));
}

gboolean psk_page_words_match(const PskPageWords *words, PskPagePhrase phrase, const char *text)
{
    return g_regex_match(words->phrases[phrase], text, 0, NULL);
}

const char *psk_page_words_find_meta(const PskPageWords *words, const char *name, guint *place,
                                     const char **spelling)
{
    g_autofree char *key = g_ascii_strdown(name, -1);
    const Meta *meta = g_hash_table_lookup(words->metas, key);
    if (!meta)
        return NULL;
    *place = meta->place;
    *spelling = meta->spelling;
    return meta->line;
}
