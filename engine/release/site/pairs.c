/* A page for each pair with its evidence, the ranked list, and what is new and gone. */
#include "base/id.h"
#include "release/site/paged-list.h"
#include "release/site/phrases.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"

enum { ROWS_PER_PAGE = 100, MOST_CHANGES = 200 };
enum { MOST_EXAMPLES = 30, MOST_PER_EVENT = 2, PAIRS_PER_CHECK = 1024 };
enum { HOME_PAIRS = 10, HOME_CANDIDATES = 50 };

static void append_templates(GString *calls, const PskPair *pair, PskSlotMap map)
{
    psk_calls_append_template(g_string_append_c(calls, '|'), pair->templates[0], map);
    psk_calls_append_template(g_string_append_c(calls, '|'), pair->templates[1], map);
}

static void append_row(GString *calls, const PskPair *pair)
{
    psk_calls_printf(calls, "{row|%s", psk_id_format(PSK_ID_PAIR, pair->id).text);
    append_templates(calls, pair, PSK_SLOTS_IN_LINE);
    psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
    psk_calls_printf(calls, "|%u|%u|%s|%s}", pair->rank, pair->n_events, pair->args[0],
                     pair->args[1]);
}

static void list_under_event(PskSite *site, const PskPair *pair, const PskEvidenceExample *example)
{
    PskEventEntry *event = psk_map_find(site->events, example->event);
    GString *calls = psk_site_add_row(site, &event->pairs, PSK_MOST_EVENT_PAIRS);
    if (!calls)
        return;
    psk_calls_printf(calls, "{row|%s", psk_id_format(PSK_ID_PAIR, pair->id).text);
    append_templates(calls, pair, example->map);
    psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
    g_string_append_c(calls, '}');
}

/* Returns how many it left out. */
static guint append_examples(GString *calls, PskSite *site, const PskPairEvidence *evidence)
{
    guint n_shown = 0;
    for (guint i = 0, n_of_event = 0; i < evidence->n_examples; i++) {
        const PskEvidenceExample *example = &evidence->examples[i];
        n_of_event = i > 0 && example->event == example[-1].event ? n_of_event + 1 : 0;
        if (n_of_event == 0)
            list_under_event(site, &evidence->pair, example);
        /* Where there are many, each event gets one place. */
        guint most = evidence->n_examples > MOST_EXAMPLES ? 1 : MOST_PER_EVENT;
        if (n_of_event < most && n_shown < MOST_EXAMPLES) {
            psk_calls_append_example(calls, site, example, 0, PSK_SLOTS_IN_LINE);
            n_shown++;
        }
    }
    return evidence->n_examples - n_shown;
}

static void add_entry(PskSite *site, const PskPairEvidence *evidence, gboolean is_leading)
{
    const PskPair *pair = &evidence->pair;
    PskIdText key = psk_id_format(PSK_ID_PAIR, pair->id);
    g_autoptr(GString) calls = g_string_new("{pair");
    for (guint side = 0; side < 2; side++)
        psk_calls_append_phrase(g_string_append_c(calls, '|'), site, pair->templates[side],
                                PSK_SLOTS_IN_LINE);
    psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
    psk_calls_printf(calls, "|%u|%u|%u|%u|%u|%s|", pair->rank, pair->n_events, pair->n_days,
                     pair->n_outlets, (guint)MIN(pair->n_instances, G_MAXUINT),
                     psk_calls_flag(pair->diverse));
    guint n_left_out = append_examples(calls, site, evidence);
    psk_calls_printf(calls, "|%s}", psk_calls_flag(n_left_out > 0));
    psk_pages_add_entry(site->pages, PSK_ENTRY_PAIR, key.text, calls, is_leading);
}

/* The home page takes its pairs from the diverse ones that were seen in as many events as this. It
 * is 0, and any pair will do, where none is diverse. */
static guint choose_least_events(const PskRanking *pairs)
{
    static const guint choices[] = {10, 3};
    guint counts[G_N_ELEMENTS(choices)] = {0};
    guint least = 0;
    for (guint i = 0; i < psk_ranking_get_length(pairs); i++) {
        const PskPair *pair = psk_ranking_get_row(pairs, i);
        for (guint choice = 0; pair->diverse && choice < G_N_ELEMENTS(choices); choice++) {
            counts[choice] += pair->n_events >= choices[choice];
            least = MAX(least, counts[choice] >= HOME_CANDIDATES ? choices[choice] : 1);
        }
    }
    return least;
}

/* The home page shows pairs that share no word. Returns whether it shows this one. */
static gboolean offer_to_home(PskSite *site, const PskPairEvidence *evidence, const GString *row)
{
    if (site->best_pairs.n_rows == HOME_PAIRS ||
        !psk_take_unused_words(site->home_words, 0, evidence->pair.templates))
        return FALSE;
    psk_calls_printf(psk_site_add_row(site, &site->best_pairs, HOME_PAIRS), "%p", row);
    GString *showcase =
        evidence->n_examples > 0 ? psk_site_add_row(site, &site->showcase, 1) : NULL;
    if (showcase) {
        psk_calls_printf(showcase, "{showcase|%s",
                         psk_id_format(PSK_ID_PAIR, evidence->pair.id).text);
        append_templates(showcase, &evidence->pair, PSK_SLOTS_IN_LINE);
        psk_calls_append_example(g_string_append_c(showcase, '|'), site, evidence->examples, 0,
                                 PSK_SLOTS_IN_LINE);
        g_string_append_c(showcase, '}');
    }
    return TRUE;
}

static void add_changes(PskSite *site)
{
    const PskRelease *release = site->release;
    g_autoptr(GString) calls = g_string_new("{changes|");
    for (guint i = 0; i < MIN(release->new_pairs->len, MOST_CHANGES); i++)
        append_row(calls, &g_array_index(release->new_pairs, PskPair, i));
    psk_calls_printf(calls, "|%u|", release->new_pairs->len);
    for (guint i = 0; i < MIN(release->gone_pairs->len, MOST_CHANGES); i++) {
        append_templates(g_string_append(calls, "{gone"),
                         &g_array_index(release->gone_pairs, PskPair, i), PSK_SLOTS_IN_LINE);
        g_string_append_c(calls, '}');
    }
    psk_calls_printf(calls, "|%u|%u}", release->gone_pairs->len, MOST_CHANGES);
    psk_pages_add(site->pages, "pairs/changes.html", "New and gone", calls);
}

gboolean psk_site_add_pairs(PskSite *site, GError **error)
{
    const PskRelease *release = site->release;
    guint n_pairs = psk_ranking_get_length(release->pairs);
    guint least_events = choose_least_events(release->pairs);
    g_auto(PskPagedList) list = {site->pages,
                                 "pairs",
                                 "Ranked pairs",
                                 n_pairs,
                                 ROWS_PER_PAGE,
                                 site->most_pair_pages,
                                 release->summary->is_calibrated};
    g_autoptr(GString) row = g_string_new(NULL);
    for (guint i = 0; i < n_pairs; i++) {
        const PskPair *pair = psk_ranking_get_row(release->pairs, i);
        g_autoptr(PskPairEvidence) evidence =
            psk_query_load_evidence(release->query, pair->id, NULL, 0, error);
        if (!evidence || (i % PAIRS_PER_CHECK == 0 && !psk_task_check(site->task, error)))
            return FALSE;
        append_row(g_string_truncate(row, 0), pair);
        g_autofree char *text = g_strjoin(" ", pair->templates[0], pair->templates[1], NULL);
        psk_paged_list_add(
            &list, row,
            (PskRowFacts){text, psk_site_get_percent(pair), pair->n_events, pair->diverse});
        psk_site_add_paraphrases(site, pair, evidence->n_examples > 0 ? evidence->examples : NULL);
        gboolean is_on_home = (pair->diverse || least_events == 0) &&
                              pair->n_events >= least_events && offer_to_home(site, evidence, row);
        add_entry(site, evidence, i < site->n_leading[PSK_ENTRY_PAIR] || is_on_home);
    }
    if (release->new_pairs)
        add_changes(site);
    return TRUE;
}
