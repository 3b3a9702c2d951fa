#include "draw/graph-articles.h"

PskPhraseSet *psk_event_dup_sources(const PskEvent *event, guint *n_sources)
{
    *n_sources = 0;
    for (guint i = 0; i < event->n_mentions; i++)
        *n_sources = MAX(*n_sources, event->mentions[i].source + 1);
    PskPhraseSet *sources = g_new0(PskPhraseSet, *n_sources + 1);
    for (guint i = 0; i < event->n_mentions; i++)
        sources[event->mentions[i].source] |= 1U << event->mentions[i].phrase;
    return sources;
}

static void count_article(GArray *factors, PskPhraseSet phrases)
{
    for (guint i = 0; i < factors->len; i++) {
        PskArticleFactor *known = &g_array_index(factors, PskArticleFactor, i);
        if (known->phrases == phrases) {
            known->n_articles++;
            return;
        }
    }
    PskArticleFactor factor = {phrases, 1};
    g_array_append_val(factors, factor);
}

GArray *psk_event_list_article_factors(const PskEvent *event)
{
    GArray *factors = g_array_new(FALSE, FALSE, sizeof(PskArticleFactor));
    guint n_sources;
    g_autofree PskPhraseSet *sources = psk_event_dup_sources(event, &n_sources);
    for (guint i = 0; i < n_sources; i++)
        if (sources[i])
            count_article(factors, sources[i]);
    return factors;
}

static gboolean includes(PskPhraseSet whole, PskPhraseSet part)
{
    return (part & ~whole) == 0;
}

/* The graph does not record which article set a rule, so the rule goes to the factors that hold
 * its phrases with the fewest others. */
static gboolean sets_rule(const GArray *factors, PskPhraseSet phrases, PskPhraseSet rule)
{
    if (psk_phrase_set_count(rule) < 2 || !includes(phrases, rule))
        return FALSE;
    for (guint i = 0; i < factors->len; i++) {
        PskPhraseSet other = g_array_index(factors, PskArticleFactor, i).phrases;
        if (other != phrases && includes(phrases, other) && includes(other, rule))
            return FALSE;
    }
    return TRUE;
}

GArray *psk_event_list_article_rules(const PskEvent *event, const GArray *factors,
                                     PskPhraseSet phrases)
{
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(PskPhraseSet));
    for (guint i = 0; i < event->graph.n_articles; i++)
        if (sets_rule(factors, phrases, event->graph.articles[i]))
            g_array_append_val(rules, event->graph.articles[i]);
    return rules;
}
