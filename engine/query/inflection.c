#include "query/inflection.h"

#include "base/data.h"
#include "text/wordnet.h"

enum { MOST_WORDS = 8 * sizeof(PskTypedWords) };

struct PskInflector {
    PskWordNet *wordnet;
    GHashTable *search_words;
    GHashTable *endings;
};

typedef struct {
    GStrv forms; /* the word as typed, and then its lemmas */
    gboolean is_slot;
    gboolean is_optional;
} Word;

struct PskTyped {
    Word words[MOST_WORDS];
    guint n_words;
};

PskInflector *psk_inflector_new(GError **error)
{
    g_autoptr(PskInflector) inflector = g_new0(PskInflector, 1);
    inflector->wordnet = psk_wordnet_load(error);
    if (inflector->wordnet)
        inflector->search_words = psk_word_list_load("search-words.txt", error);
    if (inflector->search_words)
        inflector->endings = psk_word_list_load("endings.txt", error);
    return inflector->endings ? g_steal_pointer(&inflector) : NULL;
}

void psk_inflector_free(PskInflector *inflector)
{
    g_clear_pointer(&inflector->wordnet, psk_wordnet_free);
    g_clear_pointer(&inflector->search_words, g_hash_table_unref);
    g_clear_pointer(&inflector->endings, g_hash_table_unref);
    g_free(inflector);
}

static gboolean is_slot(const char *word)
{
    return word[0] == '{' && word[1] == 'a';
}

/* A stem has two letters at least. guessStems() in data/site/script/words.js does the same. */
static void add_stems(GStrvBuilder *forms, GHashTable *endings, const char *word)
{
    for (const char *ending = word; *ending; ending++) {
        const char *listed = g_hash_table_lookup(endings, ending);
        g_auto(GStrv) replacements = listed ? g_strsplit(listed, " ", -1) : NULL;
        for (char **instead = replacements; instead && *instead; instead++) {
            g_autofree char *stem = g_strdup_printf("%.*s%s", (int)(ending - word), word,
                                                    **instead == '-' ? "" : *instead);
            if (strlen(stem) > 1)
                g_strv_builder_add(forms, stem);
        }
    }
}

/* The "A" of "A fire B" is a slot, but may also be an article. So is the "A's" of a noun's. */
static gboolean is_typed_slot(const PskInflector *inflector, const char *text)
{
    g_autofree char *owner = g_strndup(text, strlen(text) - (g_str_has_suffix(text, "'s") ? 2 : 0));
    g_autofree char *lower = g_ascii_strdown(owner, -1);
    const char *meaning = g_hash_table_lookup(inflector->search_words, lower);
    return g_str_equal(owner, "A") || (meaning && is_slot(meaning));
}

static Word read_word(const PskInflector *inflector, const char *as_typed)
{
    g_autofree char *text = g_utf8_strdown(as_typed, -1);
    const char *meaning = g_hash_table_lookup(inflector->search_words, text);
    g_autoptr(GStrvBuilder) forms = g_strv_builder_new();
    g_strv_builder_add(forms, text);
    if (meaning && *meaning)
        g_strv_builder_add(forms, meaning);
    for (PskWordNetClass class = PSK_WORDNET_NOUN; class <= PSK_WORDNET_VERB; class ++) {
        g_auto(GStrv) bases = psk_wordnet_dup_irregular_bases(inflector->wordnet, class, text);
        g_strv_builder_addv(forms, (const char **)bases);
    }
    if (!meaning)
        add_stems(forms, inflector->endings, text);
    return (Word){g_strv_builder_end(forms), is_typed_slot(inflector, as_typed),
                  meaning && !*meaning};
}

PskTyped *psk_typed_new(const PskInflector *inflector, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) plain = g_string_new(valid);
    g_string_replace(plain, "’", "'", 0);
    g_auto(GStrv) words = g_strsplit_set(plain->str, " \t\r\n", -1);
    PskTyped *typed = g_new0(PskTyped, 1);
    for (char **word = words; *word && typed->n_words < MOST_WORDS; word++)
        if (**word)
            typed->words[typed->n_words++] = read_word(inflector, *word);
    return typed;
}

void psk_typed_free(PskTyped *typed)
{
    for (guint i = 0; i < typed->n_words; i++)
        g_strfreev(typed->words[i].forms);
    g_free(typed);
}

const char *const *psk_typed_get_forms(const PskTyped *typed, guint word)
{
    return (const char *const *)typed->words[word].forms;
}

PskTypedWords psk_typed_get_content(const PskTyped *typed)
{
    PskTypedWords content = 0;
    for (guint i = 0; i < typed->n_words; i++) {
        const Word *word = &typed->words[i];
        content |= (PskTypedWords)(word->forms[0][0] != '{' && !word->is_slot && !word->is_optional)
                   << i;
    }
    return content;
}

PskTypedWords psk_typed_get_required(const PskTyped *typed)
{
    PskTypedWords words = 0, content = psk_typed_get_content(typed);
    for (guint i = 0; i < typed->n_words; i++)
        words |= (PskTypedWords)(typed->words[i].forms[0][0] != '{') << i;
    return content ? content : words;
}

gboolean psk_typed_has_slot(const PskTyped *typed)
{
    for (guint i = 0; i < typed->n_words; i++)
        if (typed->words[i].is_slot)
            return TRUE;
    return FALSE;
}

/* The functions below take a template from one of its words on. */
static const char *skip_word(const char *template)
{
    const char *space = strchr(template, ' ');
    return space ? space + 1 : "";
}

static gboolean starts_with_form(const char *template, const Word *word)
{
    for (char **form = word->forms; *form; form++) {
        if (**form != *template)
            continue;
        gsize length = strlen(*form);
        if (strncmp(template, *form, length) == 0 && (!template[length] || template[length] == ' '))
            return TRUE;
    }
    return word->is_slot && is_slot(template);
}

static PskTypedWords find_words(const PskTyped *typed, const char *template, gboolean as_prefixes)
{
    PskTypedWords found = 0;
    for (; *template; template = skip_word(template)) {
        for (guint i = 0; i < typed->n_words && !is_slot(template); i++) {
            const Word *word = &typed->words[i];
            if (starts_with_form(template, word) || (as_prefixes && *template == *word->forms[0] &&
                                                     g_str_has_prefix(template, word->forms[0])))
                found |= (PskTypedWords)1 << i;
        }
    }
    return found;
}

PskTypedWords psk_typed_find(const PskTyped *typed, const char *template)
{
    if (psk_typed_has_slot(typed))
        return psk_typed_measure(typed, template) < PSK_TYPED_NO_MATCH ? G_MAXUINT32 : 0;
    return find_words(typed, template, TRUE);
}

PskTypedWords psk_typed_find_forms(const PskTyped *typed, const char *template)
{
    return find_words(typed, template, FALSE);
}

/* An edit distance in which only slots and "be" may be missing from the text, and only auxiliaries
 * and articles from the template. cost[i] is that of the first i typed words. */
guint psk_typed_measure(const PskTyped *typed, const char *template)
{
    guint cost[MOST_WORDS + 1] = {0};
    for (guint i = 0; i < typed->n_words; i++)
        cost[i + 1] = cost[i] + (typed->words[i].is_optional ? 1 : PSK_TYPED_NO_MATCH);
    for (; *template; template = skip_word(template)) {
        guint unsaid =
            is_slot(template) || g_str_has_prefix(template, "be ") ? 1 : PSK_TYPED_NO_MATCH;
        guint diagonal = cost[0];
        cost[0] += unsaid;
        for (guint i = 0; i < typed->n_words; i++) {
            const Word *word = &typed->words[i];
            guint best =
                MIN(cost[i + 1] + unsaid, cost[i] + (word->is_optional ? 1 : PSK_TYPED_NO_MATCH));
            if (diagonal < best && starts_with_form(template, word))
                best = diagonal;
            diagonal = cost[i + 1];
            cost[i + 1] = best;
        }
    }
    return MIN(cost[typed->n_words], PSK_TYPED_NO_MATCH);
}
