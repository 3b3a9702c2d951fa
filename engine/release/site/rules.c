/* A rule with the pairs and the stories that it rests on. */
#include "base/id.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"
#include "release/site/senses.h"

/* NULL for a pair that is not published. */
static PskSitePair *find_pair(const PskSite *site, guint64 id)
{
    const guint *place = psk_map_find(site->release->evidence->pair_places, id);
    const GPtrArray *pairs = site->entries[PSK_ENTRY_PAIR];
    return place && *place < pairs->len ? pairs->pdata[*place] : NULL;
}

void psk_site_gather_rules(PskSite *site)
{
    const GArray *rules = site->release->lexicon->rules;
    for (guint i = 0; i < rules->len; i++) {
        const PskRule *rule = &g_array_index(rules, PskRule, i);
        PskSiteRule *entry = psk_site_add_entry(
            site, PSK_ENTRY_RULE, psk_id_format(PSK_ID_RULE, rule->id).text, sizeof *entry);
        entry->rule = rule;
        entry->supports = site->release->evidence->supports[i];
        *(PskSiteRule **)psk_map_get(site->rules, rule->id) = entry;
        for (guint side = 0; side < 2; side++) {
            PskSitePhrase *phrase = entry->phrases[side] =
                psk_site_get_phrase(site, rule->templates[side], rule->predicates[side]->head);
            psk_site_add_to_list(site, &phrase->rules, entry);
            phrase->support += rule->n_stories;
            if (phrase->word) {
                psk_site_add_to_list(site, &phrase->word->rules, entry);
                phrase->word->n_stories += rule->n_stories;
            }
        }
        for (guint s = 0; s < entry->supports.n; s++) {
            PskSitePair *pair = find_pair(site, entry->supports.items[s].pair);
            if (pair)
                psk_site_add_to_list(site, &pair->rules, entry);
        }
    }
}

void psk_write_rule_row(PskWriter *writer, GString *calls, gconstpointer entry)
{
    const PskSiteRule *own = entry;
    const PskRule *rule = own->rule;
    psk_calls_printf(calls, "{rule-row|%s", own->key);
    psk_calls_append_templates(calls, rule->templates, PSK_SLOTS_IN_LINE);
    psk_calls_printf(calls, "|%s|{sure|%u}|%u|%u|%s|%s}",
                     psk_calls_flag(rule->relation != PSK_RELATION_SAME),
                     psk_get_percent(rule->confidence), rule->rank, rule->n_stories, rule->args[0],
                     rule->args[1]);
}

/* A mine drops its least sure pairs, though they count for a rule. */
static void append_unquoted(GString *calls, const PskSite *site, const PskRuleSupport *support)
{
    const PskSiteStory *story = psk_site_find_story(site, support->story);
    psk_calls_printf(calls, "{unquoted|%s|%s|%s|%s}", support->args[0], support->args[1],
                     psk_calls_date(support->day).text, story ? story->key : "");
}

/* A pair may be more specific than the rule, so its own words head its sentences. */
static void write_support(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskCitation *citation =
        psk_cited_news_find_support(writer->site->release->evidence, item);
    if (!citation) {
        append_unquoted(calls, writer->site, item);
        return;
    }
    const PskPair *pair = citation->pair->pair;
    const char *head = ((const PskSiteRule *)writer->entry)->rule->predicates[0]->head;
    guint first = !g_str_equal(pair->heads[0], head) && g_str_equal(pair->heads[1], head);
    PskSlotMap map = psk_template_get_map(pair->templates[first]);
    const PskSitePair *entry = find_pair(writer->site, pair->id);
    psk_calls_printf(calls, "{support|%s", entry ? entry->key : "");
    psk_calls_append_templates(
        calls, (const char *[]){pair->templates[first], pair->templates[!first]}, map);
    psk_write_example(writer, g_string_append_c(calls, '|'), citation, first, map);
    g_string_append_c(calls, '}');
}

void psk_write_rule(PskWriter *writer, GString *calls, gconstpointer entry)
{
    static const PskRowsClass story_rows = {"stories", write_support, 5, 15};
    static const PskRowsClass pair_rows = {"pairs", psk_write_pair_row, 5, 100};
    const PskSiteRule *own = entry;
    const PskRule *rule = own->rule;
    g_string_append(calls, "{rule");
    for (guint side = 0; side < 2; side++)
        psk_calls_append_phrase(g_string_append_c(calls, '|'), own->phrases[side],
                                rule->templates[side], PSK_SLOTS_IN_LINE);
    psk_calls_printf(calls, "|%s|{sure|%u}|%u|%u|%u|",
                     psk_calls_flag(rule->relation != PSK_RELATION_SAME),
                     psk_get_percent(rule->confidence), rule->rank, rule->n_stories, rule->n_days);
    psk_calls_append_arguments(calls, &(PskRuleView){own}, 1, rule->types);

    g_autoptr(GPtrArray) stories = g_ptr_array_new();
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    g_autoptr(PskMap) seen_stories = psk_map_new(0);
    g_autoptr(PskMap) seen_pairs = psk_map_new(0);
    for (guint i = 0; i < own->supports.n; i++) {
        const PskRuleSupport *support = &own->supports.items[i];
        if (psk_map_add(seen_stories, support->story))
            g_ptr_array_add(stories, (gpointer)support);
        if (psk_map_add(seen_pairs, support->pair) && find_pair(writer->site, support->pair))
            g_ptr_array_add(pairs, find_pair(writer->site, support->pair));
    }
    psk_write_rows(writer, g_string_append_c(calls, '|'), &story_rows, stories);
    psk_write_counted_rows(writer, calls, &pair_rows, pairs);
    g_string_append_c(calls, '|');
    if (psk_map_get_size(seen_pairs) > pairs->len)
        psk_calls_printf(calls, "%u", (guint)psk_map_get_size(seen_pairs) - pairs->len);
    g_string_append_c(calls, '}');
}
