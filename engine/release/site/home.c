/* The home page: a word from the dictionary, the best rules, the largest stories, the files, and
 * how to cite the release. */
#include "base/hash.h"
#include "config.h"
#include "rank/method.h"
#include "release/output/table.h"
#include "release/site/figures.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"
#include "release/site/senses.h"

enum { SUGGESTIONS = 8, BEST_ROWS = 8, LARGEST_STORIES = 6 };
enum { SHOWCASE_CANDIDATES = 50, SHOWCASE_MEMBERS = 5 };

static void append_file(GString *calls, PskFolder *folder, const char *table, const char *ending,
                        const char *format)
{
    g_autofree char *name = g_strconcat(table, ending, NULL);
    const PskFileFacts *facts = psk_folder_get_facts(folder, name);
    if (!facts)
        return;
    /* It is saved without its folder, and two tables are called "instances". */
    g_autofree char *saved = g_strdelimit(g_strdup(name), "/", '-');
    psk_calls_printf(calls, "{file|%s|%s|%s|", name, saved, format);
    if (facts->size >= 1000000)
        psk_calls_printf(calls, "%.1f MB}", (double)facts->size / 1e6);
    else
        psk_calls_printf(calls, "%u kB}", (guint)(facts->size + 999) / 1000);
}

static void append_downloads(GString *calls, const PskRelease *release)
{
    for (guint i = 0; i < release->resources->len; i++) {
        const PskResource *table = &g_array_index(release->resources, PskResource, i);
        psk_calls_printf(calls, "{download|%s|%s|%.0f|", table->schema->name,
                         table->schema->description, (double)table->n_rows);
        append_file(calls, release->folder, table->schema->name, ".tsv", "TSV");
        append_file(calls, release->folder, table->schema->name, ".jsonl", "JSON Lines");
        g_string_append_c(calls, '}');
    }
}

static void append_method(GString *calls, const PskSite *site)
{
    const PskRelease *release = site->release;
    PskMethod method = release->summary->method;
    psk_calls_printf(calls, "{method|%s|%s|%s|%s|", psk_method_get_class(method)->summary,
                     psk_calls_flag(method.as_published),
                     psk_calls_flag(release->text == PSK_TEXT_NONE),
                     psk_calls_flag(site->entries[PSK_ENTRY_RULE]->len > 0));
    if (release->summary->is_calibrated)
        psk_calls_printf(calls, "%.0f", 100 * release->options.min_confidence);
    g_string_append_c(calls, '}');
}

/* A brace would have to be balanced even after a backslash, so it gets a command too. */
static void append_bibtex(GString *calls, const char *text)
{
    static const char special[] = "\\{}~^";
    static const char *const commands[] = {"\\textbackslash{}", "\\textbraceleft{}",
                                           "\\textbraceright{}", "\\textasciitilde{}",
                                           "\\textasciicircum{}"};
    for (; *text; text++) {
        if (strchr(special, *text)) {
            psk_calls_printf(calls, "%s", commands[strchr(special, *text) - special]);
            continue;
        }
        g_string_append(calls, strchr("&%$#_", *text) ? "\\" : "");
        psk_calls_append_text(calls, text, 1);
    }
}

/* BibTeX parts names at "and", so one that holds the word is kept whole by braces. */
static void append_authors(GString *calls, const char *const *authors)
{
    for (const char *const *author = authors; *author; author++) {
        gboolean is_braced = g_regex_match_simple("\\sand\\s", *author, G_REGEX_CASELESS, 0);
        psk_calls_printf(calls, "%s%s", author > authors ? " and " : "", is_braced ? "{" : "");
        append_bibtex(calls, *author);
        psk_calls_printf(calls, "%s", is_braced ? "}" : "");
    }
}

static void append_citation(GString *calls, const PskRelease *release)
{
    const PskProvenance *corpus = &release->summary->provenance;
    const PskCredits *credits = &release->options.credits;
    g_autofree char *title = psk_release_dup_title(release);
    psk_calls_printf(calls, "{citation|%s|", psk_date_format(corpus->last_day).text);
    append_bibtex(calls, title);
    append_authors(g_string_append_c(calls, '|'), credits->authors);
    append_bibtex(g_string_append_c(calls, '|'), credits->license);
    psk_calls_printf(calls, "|%s|%s|%s}",
                     psk_format_tick(&(PskCanvas){0}, corpus->last_day, PSK_UNIT_YEAR).text,
                     PSK_VERSION, psk_method_get_name(release->summary->method));
}

/* If neither of the two heads is taken, takes both and returns TRUE. */
static gboolean take_heads(PskMap *taken, PskSitePhrase *const phrases[2])
{
    guint64 keys[2];
    for (guint side = 0; side < 2; side++) {
        keys[side] = psk_hash_string(phrases[side]->word ? phrases[side]->word->key : "");
        if (psk_map_find(taken, keys[side]))
            return FALSE;
    }
    psk_map_add(taken, keys[0]);
    psk_map_add(taken, keys[1]);
    return TRUE;
}

/* The first rules with different heads, or the first such pairs, with no head twice. */
static void write_best(PskWriter *writer, GString *calls, PskEntryKind kind)
{
    const GPtrArray *entries = writer->site->entries[kind];
    g_autoptr(PskMap) taken = psk_map_new(0);
    for (guint i = 0, n = 0; i < entries->len && n < BEST_ROWS; i++) {
        const PskSiteRule *rule = kind == PSK_ENTRY_RULE ? entries->pdata[i] : NULL;
        const PskSitePair *pair = entries->pdata[i];
        if (!(rule ? rule->rule->diverse : pair->cited->pair->diverse) ||
            !take_heads(taken, rule ? rule->phrases : pair->phrases))
            continue;
        (rule ? psk_write_rule_row : psk_write_pair_row)(writer, calls, entries->pdata[i]);
        n++;
    }
}

/* The cleanest examples have names in their slots, and are typical only where names are usual. */
static guint rate_types(const PskRule *rule)
{
    guint rating = 0;
    for (guint slot = 0; slot < rule->predicates[0]->n_slots; slot++)
        rating +=
            rule->types[slot] == PSK_TYPE_PERSON || rule->types[slot] == PSK_TYPE_ORGANIZATION;
    return 3 * rating;
}

/* The sense of the rule with the cleanest example, among the best that hold both ways. */
static gboolean write_best_sense(PskWriter *writer, GString *calls)
{
    const GPtrArray *rules = writer->site->entries[PSK_ENTRY_RULE];
    const PskSiteCluster *best = NULL;
    const PskSiteWord *word = NULL;
    guint best_rating = 0;
    for (guint i = 0; i < MIN(rules->len, SHOWCASE_CANDIDATES); i++) {
        const PskSiteRule *rule = rules->pdata[i];
        const GPtrArray *clusters = rule->phrases[0]->clusters;
        if (!rule->rule->diverse || rule->rule->relation != PSK_RELATION_SAME || !clusters ||
            !rule->phrases[1]->clusters || !rule->phrases[0]->word)
            continue;
        const PskSiteCluster *cluster = clusters->pdata[0];
        guint rating = psk_rule_choose_example(writer->site, (PskRuleView){rule}).rating +
                       rate_types(rule->rule);
        if (rating > best_rating && g_ptr_array_find(rule->phrases[1]->clusters, cluster, NULL) &&
            psk_sense_find_member(cluster->sense, rule->phrases[0]->word)) {
            best = cluster;
            word = rule->phrases[0]->word;
            best_rating = rating;
        }
    }
    if (!best)
        return FALSE;
    psk_calls_printf(calls, "{showcase|{w|%s|%s}|", word->key, word->text);
    psk_write_sense(writer, calls, best, psk_sense_find_member(best->sense, word),
                    SHOWCASE_MEMBERS);
    g_string_append_c(calls, '}');
    return TRUE;
}

static void write_best_pair(PskWriter *writer, GString *calls)
{
    const GPtrArray *pairs = writer->site->entries[PSK_ENTRY_PAIR];
    const PskCitation *best = NULL;
    const PskSitePair *chosen = NULL;
    guint best_rating = 0;
    for (guint i = 0; i < MIN(pairs->len, SHOWCASE_CANDIDATES); i++) {
        const PskSitePair *pair = pairs->pdata[i];
        for (guint j = 0; j < MIN(pair->cited->n_citations, SHOWCASE_CANDIDATES); j++) {
            guint rating = psk_citation_rate(writer->site->release, &pair->cited->citations[j]) *
                           (pair->cited->pair->diverse ? 2 : 1);
            if (rating > best_rating) {
                best = &pair->cited->citations[j];
                chosen = pair;
                best_rating = rating;
            }
        }
    }
    if (!best)
        return;
    psk_calls_printf(calls, "{pair-showcase|%s", chosen->key);
    psk_calls_append_templates(calls, chosen->cited->pair->templates, PSK_SLOTS_IN_LINE);
    psk_write_example(writer, g_string_append_c(calls, '|'), best, 0, PSK_SLOTS_IN_LINE);
    g_string_append_c(calls, '}');
}

static void append_byline(GString *calls, const PskCredits *credits)
{
    for (const char *const *author = credits->authors; *author; author++)
        psk_calls_printf(calls, "%s%s", author == credits->authors ? "" : " · ", *author);
}

void psk_write_home(PskWriter *writer, GString *calls, gconstpointer unused)
{
    const PskSite *site = writer->site;
    const PskRelease *release = site->release;
    const PskProvenance *corpus = &release->summary->provenance;
    psk_calls_printf(calls, "{home|%s|", release->options.credits.title);
    append_byline(calls, &release->options.credits);
    psk_calls_printf(calls, "|%s|%s|%.0f|%u|%u|%u|%u|%u|%u|",
                     psk_calls_date(corpus->first_day).text, psk_calls_date(corpus->last_day).text,
                     (double)corpus->n_articles, corpus->n_outlets,
                     site->entries[PSK_ENTRY_WORD]->len, site->entries[PSK_ENTRY_RULE]->len,
                     site->entries[PSK_ENTRY_PAIR]->len, site->entries[PSK_ENTRY_EVENT]->len,
                     site->entries[PSK_ENTRY_STORY]->len);
    g_autoptr(GPtrArray) words = psk_site_list_first(site, PSK_ENTRY_WORD, SUGGESTIONS);
    for (guint i = 0; i < words->len; i++) {
        const PskSiteWord *word = words->pdata[i];
        psk_calls_printf(calls, "{w|%s|%s}", word->key, word->text);
    }
    if (!write_best_sense(writer, g_string_append_c(calls, '|')))
        write_best_pair(writer, calls);
    write_best(writer, g_string_append_c(calls, '|'), PSK_ENTRY_RULE);
    g_string_append_c(calls, '|');
    if (site->entries[PSK_ENTRY_RULE]->len == 0)
        write_best(writer, calls, PSK_ENTRY_PAIR);
    g_string_append_c(calls, '|');
    g_autoptr(GPtrArray) stories = psk_site_list_first(site, PSK_ENTRY_STORY, LARGEST_STORIES);
    for (guint i = 0; i < stories->len; i++)
        psk_write_story_row(writer, calls, stories->pdata[i]);
    psk_write_growth(writer, g_string_append_c(calls, '|'));
    g_string_append_c(calls, '|');
    if (release->new_pairs)
        psk_calls_printf(calls, "{since|%u|%u}", release->new_pairs->len, release->gone_pairs->len);
    append_method(g_string_append_c(calls, '|'), site);
    append_downloads(g_string_append_c(calls, '|'), release);
    append_citation(g_string_append_c(calls, '|'), release);
    g_string_append_c(calls, '}');
}
