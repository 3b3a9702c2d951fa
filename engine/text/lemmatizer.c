#include "text/lemmatizer.h"

#include "text/lexeme.h"

struct PskLemmatizer {
    const PskWordNet *wordnet;
    char **lines;
    GHashTable *exceptions; /* from "KEY XPOS" to the lemma, both in `lines` */
};

typedef struct {
    const char *ending;
    const char *replacement;
} Rule;

/* For words that WordNet lacks. The first rule that fits is taken. */
static const Rule S_RULES[] = {
    {"ies", "y"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"zzes", "zz"},
    {"'s", ""},   {"’s", ""},     {"ss", "ss"},   {"s", ""},      {NULL},
};
static const Rule PARTICIPLE_RULES[] = {{"ied", "y"}, {"ed", ""}, {"ing", ""}, {NULL}};

PskLemmatizer *psk_lemmatizer_new(const PskWordNet *wordnet, const char *exceptions)
{
    PskLemmatizer *lemmatizer = g_new0(PskLemmatizer, 1);
    *lemmatizer = (PskLemmatizer){wordnet, g_strsplit(exceptions, "\n", -1),
                                  g_hash_table_new(g_str_hash, g_str_equal)};
    for (char **line = lemmatizer->lines; *line; line++) {
        char *space = strrchr(*line, ' ');
        if (space && space[1]) {
            *space = '\0';
            g_hash_table_insert(lemmatizer->exceptions, *line, space + 1);
        }
    }
    return lemmatizer;
}

void psk_lemmatizer_free(PskLemmatizer *lemmatizer)
{
    g_hash_table_unref(lemmatizer->exceptions);
    g_strfreev(lemmatizer->lines);
    g_free(lemmatizer);
}

/* PSK_WORDNET_N_CLASSES for the tag of a word that is not inflected. */
static PskWordNetClass find_inflected_class(PskXpos xpos)
{
    switch (xpos) {
    case PSK_XPOS_NNS:
    case PSK_XPOS_NNPS:
        return PSK_WORDNET_NOUN;
    case PSK_XPOS_VBD:
    case PSK_XPOS_VBG:
    case PSK_XPOS_VBN:
    case PSK_XPOS_VBZ:
        return PSK_WORDNET_VERB;
    case PSK_XPOS_JJR:
    case PSK_XPOS_JJS:
        return PSK_WORDNET_ADJECTIVE;
    default:
        return PSK_WORDNET_N_CLASSES;
    }
}

static gboolean is_vowel(char letter)
{
    return strchr("aeiou", letter) != NULL;
}

/* "tap" would have made "tapped", so "taped" is not its form. */
static gboolean would_double(const char *base, const char *word)
{
    gsize length = strlen(base);
    gsize onset = strcspn(base, "aeiou");
    return onset > 0 && onset + 2 == length && !strchr("aeiouwxy", base[length - 1]) &&
           g_str_has_prefix(word, base) &&
           (g_str_equal(word + length, "ed") || g_str_equal(word + length, "ing"));
}

static char *dup_commonest_base(const PskWordNet *wordnet, PskWordNetClass class, const char *word)
{
    g_auto(GStrv) bases = psk_wordnet_dup_base_forms(wordnet, class, word);
    const char *best = bases[0];
    for (char **base = bases; best && *++base;)
        if (would_double(best, word) ||
            (!would_double(*base, word) && psk_wordnet_count_tags(wordnet, class, *base, 0) >
                                               psk_wordnet_count_tags(wordnet, class, best, 0)))
            best = *base;
    return g_strdup(best);
}

/* Undoes what -ed and -ing do to a stem: "vlogg" was "vlog", and "unmut" was "unmute". */
static void restore_stem(GString *stem)
{
    const char *last = stem->str + stem->len - 1;
    if (*last == last[-1] && strchr("bdgmnprt", *last))
        g_string_truncate(stem, stem->len - 1);
    else if (*last != last[-1] &&
             (strchr("cuvsz", *last) || (*last == 'l' && !is_vowel(last[-1]) && last[-1] != 'r') ||
              (!strchr("aeiouwxy", *last) && strchr("aiou", last[-1]) && !is_vowel(last[-2]))))
        g_string_append_c(stem, 'e');
}

static char *dup_guessed_base(const char *word, PskXpos xpos)
{
    enum { SHORTEST_STEM = 3 };
    gboolean ends_in_s = xpos == PSK_XPOS_VBZ || find_inflected_class(xpos) == PSK_WORDNET_NOUN;
    GString *base = g_string_new(word);
    for (const Rule *rule = ends_in_s ? S_RULES : PARTICIPLE_RULES; rule->ending; rule++) {
        gsize length = strlen(rule->ending);
        if (g_str_has_suffix(word, rule->ending) &&
            base->len + ends_in_s >= length + SHORTEST_STEM) {
            g_string_append(g_string_truncate(base, base->len - length), rule->replacement);
            if (!ends_in_s)
                restore_stem(base);
            break;
        }
    }
    return g_string_free(base, FALSE);
}

static char *dup_base(const PskWordNet *wordnet, const char *word, PskXpos xpos)
{
    PskWordNetClass class = find_inflected_class(xpos);
    /* A wrong tag must not leave a verb inflected. */
    if ((xpos == PSK_XPOS_VB || xpos == PSK_XPOS_VBP) &&
        !psk_wordnet_knows(wordnet, PSK_WORDNET_VERB, word)) {
        char *base = dup_commonest_base(wordnet, PSK_WORDNET_VERB, word);
        return base ? base : g_strdup(word);
    }
    if (class == PSK_WORDNET_N_CLASSES)
        return g_strdup(word);
    char *base = dup_commonest_base(wordnet, class, word);
    if (base || psk_wordnet_knows(wordnet, class, word))
        return base ? base : g_strdup(word);
    const char *hyphen = strrchr(word, '-');
    if (hyphen && hyphen[1]) {
        g_autofree char *last = dup_base(wordnet, hyphen + 1, xpos);
        return g_strdup_printf("%.*s%s", (int)(hyphen + 1 - word), word, last);
    }
    return class == PSK_WORDNET_ADJECTIVE ? g_strdup(word) : dup_guessed_base(word, xpos);
}

char *psk_lemmatizer_dup_lemma(const PskLemmatizer *lemmatizer, const char *form, PskXpos xpos)
{
    PskSpellingKey key = psk_spelling_key(form);
    g_autofree char *entry = g_strconcat(key.text, " ", psk_xpos_get_name(xpos), NULL);
    const char *exception = g_hash_table_lookup(lemmatizer->exceptions, entry);
    if (exception)
        return g_strdup(exception);
    g_autofree char *word =
        g_str_is_ascii(form) ? g_ascii_strdown(form, -1) : g_utf8_strdown(form, -1);
    return dup_base(lemmatizer->wordnet, word, xpos);
}
