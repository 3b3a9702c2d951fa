/* A page for each pair with its evidence, the ranked list, and what is new and gone. */
#include "base/id.h"
#include "release/site/paged-list.h"
#include "release/site/quotes.h"

#include <math.h>

enum { ROWS_PER_PAGE = 100, MOST_CHANGES = 200 };
enum { MOST_EXAMPLES = 30, MOST_PER_EVENT = 2, PAIRS_PER_CHECK = 1024 };
enum { HOME_PAIRS = 10, HOME_CANDIDATES = 50 };

/* Rounded down, so that a filter on it never lets a lesser confidence through. */
static guint get_percent(const PskPairRow *pair)
{
    return isnan(pair->confidence) ? 0 : (guint)floor(100 * pair->confidence);
}

void psk_sketch_measure(GString *sketch, const PskPairRow *pair)
{
    if (isnan(pair->confidence))
        psk_sketch(sketch, "{score|%.2f}", pair->score);
    else
        psk_sketch(sketch, "{sure|%u}", get_percent(pair));
}

static void sketch_templates(GString *sketch, const PskPairRow *pair, gboolean swapped)
{
    psk_sketch_template(g_string_append_c(sketch, '|'), pair->templates[0], swapped);
    psk_sketch_template(g_string_append_c(sketch, '|'), pair->templates[1], swapped);
}

static void sketch_row(GString *sketch, const PskPairRow *pair)
{
    psk_sketch(sketch, "{row|%s", psk_id_format(PSK_ID_PAIR, pair->id).text);
    sketch_templates(sketch, pair, FALSE);
    psk_sketch_measure(g_string_append_c(sketch, '|'), pair);
    psk_sketch(sketch, "|%u|%u|%s|%s}", pair->rank, pair->n_events, pair->args[0], pair->args[1]);
}

static void note_under_event(PskSite *site, const PskPairRow *pair,
                             const PskEvidenceExample *example)
{
    PskEventNotes *event = psk_map_find(site->events, example->event);
    GString *sketch = psk_site_rows_add(&event->pairs, PSK_MOST_EVENT_PAIRS);
    if (!sketch)
        return;
    psk_sketch(sketch, "{row|%s", psk_id_format(PSK_ID_PAIR, pair->id).text);
    sketch_templates(sketch, pair, psk_site_is_swapped(site, example));
    psk_sketch_measure(g_string_append_c(sketch, '|'), pair);
    g_string_append_c(sketch, '}');
}

/* Returns how many it left out. */
static guint sketch_examples(GString *sketch, PskSite *site, const PskPairEvidence *evidence)
{
    guint n_shown = 0;
    for (guint i = 0, n_of_event = 0; i < evidence->n_examples; i++) {
        const PskEvidenceExample *example = &evidence->examples[i];
        n_of_event = i > 0 && example->event == example[-1].event ? n_of_event + 1 : 0;
        if (n_of_event == 0)
            note_under_event(site, &evidence->pair, example);
        /* Where there are many, each event gets one place. */
        guint most = evidence->n_examples > MOST_EXAMPLES ? 1 : MOST_PER_EVENT;
        if (n_of_event < most && n_shown < MOST_EXAMPLES) {
            psk_sketch_example(sketch, site, example, 0, FALSE);
            n_shown++;
        }
    }
    return evidence->n_examples - n_shown;
}

static void add_entry(PskSite *site, const PskPairEvidence *evidence, gboolean is_leading)
{
    const PskPairRow *pair = &evidence->pair;
    PskIdText key = psk_id_format(PSK_ID_PAIR, pair->id);
    g_autoptr(GString) sketch = g_string_new("{pair");
    for (guint side = 0; side < 2; side++)
        psk_sketch_phrase(g_string_append_c(sketch, '|'), site, pair->templates[side], FALSE);
    psk_sketch_measure(g_string_append_c(sketch, '|'), pair);
    psk_sketch(sketch, "|%u|%u|%u|%u|%u|%s|", pair->rank, pair->n_events, pair->n_days,
               pair->n_outlets, (guint)MIN(pair->n_instances, G_MAXUINT),
               psk_sketch_flag(pair->diverse));
    guint n_left_out = sketch_examples(sketch, site, evidence);
    psk_sketch(sketch, "|%s}", psk_sketch_flag(n_left_out > 0));
    psk_pages_add_entry(site->pages, PSK_ENTRY_PAIR, key.text, sketch, is_leading);
}

/* The home page takes its pairs from the diverse ones that were seen in as many events as this. It
 * is 0, and any pair will do, where none is diverse. */
static guint choose_least_events(const PskRanking *pairs)
{
    static const guint choices[] = {10, 3};
    guint counts[G_N_ELEMENTS(choices)] = {0};
    guint least = 0;
    for (guint i = 0; i < psk_ranking_get_length(pairs); i++) {
        const PskPairRow *pair = psk_ranking_get_row(pairs, i);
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
        !psk_claim_words(site->home_words, 0, evidence->pair.templates))
        return FALSE;
    psk_sketch(psk_site_rows_add(&site->best_pairs, HOME_PAIRS), "%p", row);
    GString *showcase = evidence->n_examples > 0 ? psk_site_rows_add(&site->showcase, 1) : NULL;
    if (showcase) {
        psk_sketch(showcase, "{showcase|%s", psk_id_format(PSK_ID_PAIR, evidence->pair.id).text);
        sketch_templates(showcase, &evidence->pair, FALSE);
        psk_sketch_example(g_string_append_c(showcase, '|'), site, evidence->examples, 0, FALSE);
        g_string_append_c(showcase, '}');
    }
    return TRUE;
}

static void add_changes(PskSite *site)
{
    const PskRelease *release = site->release;
    g_autoptr(GString) sketch = g_string_new("{changes|");
    for (guint i = 0; i < MIN(release->new_pairs->len, MOST_CHANGES); i++)
        sketch_row(sketch, release->new_pairs->pdata[i]);
    psk_sketch(sketch, "|%u|", release->new_pairs->len);
    for (guint i = 0; i < MIN(release->gone_pairs->len, MOST_CHANGES); i++) {
        sketch_templates(g_string_append(sketch, "{gone"),
                         &g_array_index(release->gone_pairs, PskPairRow, i), FALSE);
        g_string_append_c(sketch, '}');
    }
    psk_sketch(sketch, "|%u|%u}", release->gone_pairs->len, MOST_CHANGES);
    psk_pages_add(site->pages, "pairs/changes.html", "New and gone", sketch);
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
        const PskPairRow *pair = psk_ranking_get_row(release->pairs, i);
        g_autoptr(PskPairEvidence) evidence =
            psk_query_load_evidence(release->query, pair->id, NULL, 0, error);
        if (!evidence || (i % PAIRS_PER_CHECK == 0 && !psk_task_check(site->task, error)))
            return FALSE;
        sketch_row(g_string_truncate(row, 0), pair);
        g_autofree char *text = g_strjoin(" ", pair->templates[0], pair->templates[1], NULL);
        psk_paged_list_add(&list, row,
                           (PskRowFacts){text, get_percent(pair), pair->n_events, pair->diverse});
        psk_site_note_paraphrases(site, pair, evidence->n_examples > 0 ? evidence->examples : NULL);
        gboolean is_on_home = (pair->diverse || least_events == 0) &&
                              pair->n_events >= least_events && offer_to_home(site, evidence, row);
        add_entry(site, evidence, i < site->n_leading[PSK_ENTRY_PAIR] || is_on_home);
    }
    if (release->new_pairs)
        add_changes(site);
    return TRUE;
}
