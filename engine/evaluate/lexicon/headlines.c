#include "evaluate/lexicon/headlines.h"

#define EVERY_SOURCE ((1U << PSK_N_ALIGNMENT_SOURCES) - 1)

typedef struct {
    const char *name;
    PskSystem system;
    guint sources; /* a bit for each that counts */
} Row;

static const Row rows[] = {
    {"compare", PSK_SYSTEM_WHOLE, EVERY_SOURCE},
    {"compare without WordNet", PSK_SYSTEM_WITHOUT_WORDNET, EVERY_SOURCE},
    {"compare without the lexicon", PSK_SYSTEM_WITHOUT_LEXICON, EVERY_SOURCE},
    {"compare by related words only", PSK_SYSTEM_WHOLE,
     EVERY_SOURCE & ~(1U << PSK_ALIGNED_BY_NOTHING)},
    {"lexicon alone", PSK_SYSTEM_WITHOUT_WORDNET, 1U << PSK_ALIGNED_BY_LEXICON},
    {"WordNet alone", PSK_SYSTEM_WITHOUT_LEXICON, 1U << PSK_ALIGNED_BY_WORDNET},
};

/* Whether the template has the first word of `written`, or a lemma of it. */
static gboolean holds_word(const PskWordNet *wordnet, const char *template, const char *written)
{
    g_autofree char *word = g_utf8_strdown(written, (gssize)strcspn(written, " "));
    g_auto(GStrv) words = g_strsplit(template, " ", -1);
    gboolean found = g_strv_contains((const char *const *)words, word);
    for (PskWordNetClass class = 0; class <= PSK_WORDNET_ADJECTIVE && !found; class ++) {
        g_auto(GStrv) bases = psk_wordnet_dup_base_forms(wordnet, class, word);
        for (char **base = bases; *base; base++)
            found |= g_strv_contains((const char *const *)words, *base);
    }
    return found;
}

static gboolean aligns_main_words(const PskWordNet *wordnet, const Row *row,
                                  const PskTextPair *pair, const PskComparison *result)
{
    for (guint i = 0; i < result->n_matches; i++) {
        const PskPredicateMatch *match = &result->matches[i];
        if (row->sources & 1U << match->source &&
            holds_word(wordnet, match->templates[0], pair->main_words[0]) &&
            holds_word(wordnet, match->templates[1], pair->main_words[1]))
            return TRUE;
    }
    return FALSE;
}

static gboolean aligns_different_words(const Row *row, const PskComparison *result)
{
    guint sources = row->sources & ~(1U << PSK_ALIGNED_BY_WORD | 1U << PSK_ALIGNED_BY_ROOT);
    for (guint i = 0; i < result->n_matches; i++)
        if (sources & 1U << result->matches[i].source)
            return TRUE;
    return FALSE;
}

void psk_report_add_main_words(PskReport *report, const PskSystemResults *all,
                               const PskWordNet *wordnet)
{
    guint n_differing = 0, n_other = 0;
    for (guint i = 0; i < all->n_pairs; i++) {
        n_differing += all->pairs[i].main_words[0] != NULL;
        n_other += all->pairs[i].verdict == PSK_VERDICT_DIFFERENT;
    }
    if (n_differing == 0)
        return;
    PskTable *table =
        psk_report_add_table(report, "main_words", "system|main words aligned|control",
                             "Different main words that are aligned, in %u one-event pairs. The "
                             "control is how often any "
                             "two different words are, in the %u other pairs",
                             n_differing, n_other);
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        guint n_aligned = 0, n_wrong = 0;
        for (guint i = 0; i < all->n_pairs; i++) {
            const PskTextPair *pair = &all->pairs[i];
            const PskComparison *result = &all->results[row->system][i];
            n_aligned += pair->main_words[0] && aligns_main_words(wordnet, row, pair, result);
            n_wrong +=
                pair->verdict == PSK_VERDICT_DIFFERENT && aligns_different_words(row, result);
        }
        psk_table_add_text(table, row->name);
        psk_table_add_share(table, psk_share_of(n_aligned, n_differing));
        psk_table_add_share(table, psk_share_of(n_wrong, n_other));
    }
}
