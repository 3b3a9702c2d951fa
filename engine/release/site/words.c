/* The dictionary: a word with its senses, its other rules and its phrases, and the index. */
#include "base/order.h"
#include "release/site/sections.h"
#include "release/site/senses.h"

enum { MOST_INDEXED_WORDS = 5000 };

static int compare_phrases(gconstpointer a, gconstpointer b)
{
    const PskSitePhrase *first = *(PskSitePhrase *const *)a, *second = *(PskSitePhrase *const *)b;
    int order = PSK_COMPARE(second->support, first->support);
    return order ? order : strcmp(first->key, second->key);
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    return strcmp((*(PskEntry *const *)a)->key, (*(PskEntry *const *)b)->key);
}

static int compare_words(gconstpointer a, gconstpointer b)
{
    const PskSiteWord *first = *(PskSiteWord *const *)a, *second = *(PskSiteWord *const *)b;
    int order = PSK_COMPARE(second->n_stories, first->n_stories);
    order = order ? order : PSK_COMPARE(second->phrases->len, first->phrases->len);
    return order ? order : compare_keys(a, b);
}

void psk_site_gather_words(PskSite *site)
{
    GPtrArray *phrases = site->entries[PSK_ENTRY_PHRASE];
    g_ptr_array_sort(phrases, compare_phrases);
    for (guint i = 0; i < phrases->len; i++) {
        const PskSitePhrase *phrase = phrases->pdata[i];
        if (phrase->word)
            psk_site_add_to_list(site, &phrase->word->phrases, phrase);
    }
    g_ptr_array_sort(site->entries[PSK_ENTRY_WORD], compare_words);
}

static void write_sense(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskSiteCluster *cluster = item;
    psk_write_sense(writer, calls, cluster, psk_sense_find_member(cluster->sense, writer->entry),
                    G_MAXUINT);
}

/* Whether a sense shows the rule: it joins the word's member to another. */
static gboolean is_shown(const PskSite *site, const PskSiteWord *word, const GPtrArray *senses,
                         const PskSiteRule *rule)
{
    for (guint side = 0; side < 2; side++) {
        const GPtrArray *of_other = rule->phrases[!side]->clusters;
        for (guint i = 0; i < psk_list_get_length(of_other); i++) {
            const PskSiteCluster *cluster = of_other->pdata[i];
            const PskSenseMember *own = g_ptr_array_find((GPtrArray *)senses, cluster, NULL)
                                            ? psk_sense_find_member(cluster->sense, word)
                                            : NULL;
            if (own && psk_site_find_phrase(site, own->template) == rule->phrases[side])
                return TRUE;
        }
    }
    return FALSE;
}

/* "A fire B" is the word by itself, and "A fire back" is not. */
static gboolean is_compound(const PskPredicate *predicate)
{
    return *predicate->particle || predicate->objects.n > 0 || predicate->governors.n > 0;
}

static int compare_senses(gconstpointer a, gconstpointer b, gpointer word)
{
    const PskSenseMember *first = psk_sense_find_member((*(PskSiteCluster *const *)a)->sense, word);
    const PskSenseMember *second =
        psk_sense_find_member((*(PskSiteCluster *const *)b)->sense, word);
    int order = PSK_COMPARE(is_compound(first->predicate), is_compound(second->predicate));
    return order ? order : PSK_COMPARE(second->n_stories, first->n_stories);
}

void psk_write_word(PskWriter *writer, GString *calls, gconstpointer entry)
{
    static const PskRowsClass sense_rows = {"senses", write_sense, 5, 10};
    static const PskRowsClass rule_rows = {"rules", psk_write_rule_row, 8, 100};
    static const PskRowsClass cluster_rows = {"clusters", psk_write_cluster_row, 8, 100};
    static const PskRowsClass phrase_rows = {"phrases", psk_write_phrase_row, 24, 240};
    const PskSiteWord *word = entry;
    g_autoptr(GPtrArray) senses = g_ptr_array_new();
    g_autoptr(GPtrArray) clusters = g_ptr_array_new();
    for (guint i = 0; i < psk_list_get_length(word->clusters); i++) {
        PskSiteCluster *cluster = word->clusters->pdata[i];
        gboolean is_sense = cluster->sense && psk_sense_find_member(cluster->sense, word);
        g_ptr_array_add(is_sense ? senses : clusters, cluster);
    }
    g_ptr_array_sort_with_data(senses, compare_senses, (gpointer)word);
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    for (guint i = 0; i < psk_list_get_length(word->rules); i++)
        if (!is_shown(writer->site, word, senses, word->rules->pdata[i]))
            g_ptr_array_add(rules, word->rules->pdata[i]);

    psk_calls_printf(calls, "{word|%s", word->text);
    psk_write_counted_rows(writer, calls, &sense_rows, senses);
    psk_write_counted_rows(writer, calls, &rule_rows, rules);
    psk_write_counted_rows(writer, calls, &cluster_rows, clusters);
    psk_write_counted_rows(writer, calls, &phrase_rows, word->phrases);
    /* A word without a sense still shows how it is used. */
    g_string_append_c(calls, '|');
    const PskSitePhrase *phrase = word->phrases->pdata[0];
    if (senses->len == 0 && rules->len > 0) {
        const PskSiteRule *rule = rules->pdata[0];
        PskRuleView view = {rule, rule->phrases[0]->word != word};
        psk_write_rule_example(writer, calls, psk_rule_choose_example(writer->site, view));
    } else if (senses->len == 0 && phrase->pairs) {
        const PskSitePair *pair = phrase->pairs->pdata[0];
        const PskCitation *citation = pair->cited->n_citations > 0 ? pair->cited->citations : NULL;
        psk_write_rule_example(writer, calls,
                               (PskRuleExample){citation, pair->phrases[0] != phrase});
    }
    g_string_append_c(calls, '}');
}

static char get_initial(const PskSiteWord *word)
{
    return g_ascii_isalpha(*word->text) ? g_ascii_toupper(*word->text) : '#';
}

static int compare_alphabetically(gconstpointer a, gconstpointer b)
{
    int order =
        PSK_COMPARE(get_initial(*(PskSiteWord *const *)a), get_initial(*(PskSiteWord *const *)b));
    return order ? order : compare_keys(a, b);
}

/* Of the words that have a rule, or where none has, of the commonest. */
void psk_write_word_index(PskWriter *writer, GString *calls, gconstpointer unused)
{
    const PskSite *site = writer->site;
    gboolean has_rules = site->entries[PSK_ENTRY_RULE]->len > 0;
    g_autoptr(GPtrArray) words = psk_site_list_first(site, PSK_ENTRY_WORD, MOST_INDEXED_WORDS);
    while (has_rules && words->len > 0 && !((PskSiteWord *)words->pdata[words->len - 1])->rules)
        g_ptr_array_remove_index(words, words->len - 1);
    g_ptr_array_sort(words, compare_alphabetically);
    g_autoptr(GString) initials = g_string_new(NULL);
    g_autoptr(GString) sections = g_string_new(NULL);
    for (guint i = 0; i < words->len;) {
        char initial[] = {get_initial(words->pdata[i]), '\0'};
        psk_calls_printf(initials, "{initial|%s}", initial);
        psk_calls_printf(sections, "{letter|%s|", initial);
        for (; i < words->len && get_initial(words->pdata[i]) == *initial; i++) {
            const PskSiteWord *word = words->pdata[i];
            psk_calls_printf(sections, "{counted|{w|%s|%s}|%u}", word->key, word->text,
                             psk_list_get_length(has_rules ? word->rules : word->phrases));
        }
        g_string_append_c(sections, '}');
    }
    psk_calls_printf(calls, "{word-index|%u|%u|%s|%p|%p}", words->len,
                     site->entries[PSK_ENTRY_WORD]->len, psk_calls_flag(has_rules), initials,
                     sections);
}
