#include "base/map.h"
#include "project/lookup.h"
#include "project/output.h"
#include "query/paraphrases.h"
#include "release/release.h"

#include <math.h>
#include <stdio.h>

enum { DEFAULT_LIMIT = 20, MOST_SUGGESTIONS = 8, NOT_GIVEN = G_MININT };

typedef struct {
    const CliLookup *lookup;
    PskPairFilter filter;
    int limit;
    int n_examples;
    PskJson rows; /* with --json */
} Search;

static void print_paraphrase(const char *paraphrase, const PskPairEvidence *evidence)
{
    const PskPair *pair = &evidence->pair;
    printf("%8.2f  %-36s %u event%s, %u outlet%s\n", psk_pair_get_strength(pair), paraphrase,
           pair->n_events, cli_plural(pair->n_events), pair->n_outlets,
           cli_plural(pair->n_outlets));
    cli_print_examples("            ", evidence);
}

/* Unless told otherwise, the text shows sentences only for the phrases that were typed. */
static gboolean show_pair(const Search *search, const PskParaphrase *found, GError **error)
{
    guint n_examples = search->n_examples == NOT_GIVEN ? found->is_typed || search->rows.writer
                                                       : search->n_examples;
    g_autoptr(PskPairEvidence) evidence = psk_query_load_evidence(
        search->lookup->query, found->pair->id, &search->filter.scope, MAX(n_examples, 1), error);
    if (!evidence)
        return FALSE;
    evidence->n_examples = MIN(evidence->n_examples, n_examples);
    g_autofree char *paraphrase = psk_pair_dup_paraphrase(found->pair, found->phrase);
    if (search->rows.writer) {
        PskJson row = psk_json_add_object(search->rows, NULL);
        psk_json_add_text(row, "phrase", found->phrase);
        psk_json_add_text(row, "paraphrase", paraphrase);
        psk_json_add_text(row, "sense", found->sense ? found->sense : "");
        cli_json_describe_evidence(row, evidence);
    } else {
        print_paraphrase(paraphrase, evidence);
    }
    return TRUE;
}

/* Keeps each phrase's best. */
static void cut_to_limit(GArray *found, guint limit)
{
    PskParaphrase *all = (PskParaphrase *)(gpointer)found->data;
    guint n_kept = 0;
    for (guint i = 0; i < found->len; i++)
        if (n_kept < limit || all[n_kept - limit].phrase != all[i].phrase)
            all[n_kept++] = all[i];
    g_array_set_size(found, n_kept);
}

/* Shows the paraphrases of the sense of the one at `first`, which is the first of them. */
static gboolean show_sense(const Search *search, const GArray *found, guint first, GError **error)
{
    const PskParaphrase *all = (const PskParaphrase *)(gconstpointer)found->data;
    const char *phrase = NULL;
    for (guint i = first; i < found->len; i++) {
        if (all[i].sense_rank != all[first].sense_rank)
            continue;
        if (all[i].phrase != phrase)
            puts(phrase = all[i].phrase);
        if (!show_pair(search, &all[i], error))
            return FALSE;
    }
    return TRUE;
}

/* Senses come in the order of their first paraphrases, and the pairs without one last. */
static gboolean show_by_sense(const Search *search, const GArray *found, GError **error)
{
    g_autoptr(PskMap) shown = psk_map_new(0);
    guint first_other = found->len;
    for (guint i = 0; i < found->len; i++) {
        const PskParaphrase *paraphrase = &g_array_index(found, PskParaphrase, i);
        if (!paraphrase->sense) {
            first_other = MIN(first_other, i);
        } else if (psk_map_add(shown, paraphrase->sense_rank)) {
            printf("%s== %s\n", psk_map_get_size(shown) > 1 ? "\n" : "", paraphrase->sense);
            if (!show_sense(search, found, i, error))
                return FALSE;
        }
    }
    if (first_other < found->len && psk_map_get_size(shown) > 0)
        puts("\n== Other pairs");
    return show_sense(search, found, first_other, error);
}

static gboolean explain_absence(const Search *search, const char *phrase, GError **error)
{
    g_autoptr(PskRanking) all =
        psk_query_rank(search->lookup->query, &(PskPairFilter){.phrase = phrase}, error);
    if (all)
        cli_say(
            "\"%s\" has %u candidate%s, but none within these limits; --min-confidence 0 lifts the "
            "one on confidence.",
            phrase, psk_ranking_get_length(all), cli_plural(psk_ranking_get_length(all)));
    return all != NULL;
}

static gboolean suggest(const Search *search, const char *text, GError **error)
{
    PskPairFilter filter = {.search = text, .min_confidence = search->filter.min_confidence};
    g_autoptr(PskRanking) pairs = psk_query_rank(search->lookup->query, &filter, error);
    if (!pairs)
        return FALSE;
    guint n_shown = MIN(psk_ranking_get_length(pairs), MOST_SUGGESTIONS);
    cli_say("No paraphrase of \"%s\" was found.%s", text,
            n_shown ? " These pairs hold its words:" : "");
    for (guint i = 0; i < n_shown; i++) {
        const PskPair *pair = psk_ranking_get_row(pairs, i);
        cli_say("  %s = %s", pair->templates[0], pair->templates[1]);
    }
    return TRUE;
}

static gboolean explain_absences(const Search *search, const char *text, GError **error)
{
    const CliLookup *lookup = search->lookup;
    g_autoptr(GPtrArray) phrases =
        psk_query_find_phrases(lookup->query, text, lookup->arena, error);
    for (guint i = 0; phrases && i < phrases->len; i++)
        if (!explain_absence(search, phrases->pdata[i], error))
            return FALSE;
    return phrases && (phrases->len > 0 || suggest(search, text, error));
}

static gboolean show_phrases(const Search *search, const char *text, GError **error)
{
    const CliLookup *lookup = search->lookup;
    g_autoptr(PskRanking) pairs = psk_query_focus(lookup->query, text, error)
                                      ? psk_query_rank(lookup->query, &search->filter, error)
                                      : NULL;
    g_autoptr(GArray) found =
        pairs ? psk_query_find_paraphrases(lookup->query, text, pairs, lookup->arena, error) : NULL;
    if (!found)
        return FALSE;
    guint n_found = found->len;
    if (n_found == 0)
        return explain_absences(search, text, error);
    if (search->limit)
        cut_to_limit(found, search->limit);
    for (guint i = 0; search->rows.writer && i < found->len; i++)
        if (!show_pair(search, &g_array_index(found, PskParaphrase, i), error))
            return FALSE;
    if (!search->rows.writer && !show_by_sense(search, found, error))
        return FALSE;
    fflush(stdout);
    if (found->len < n_found)
        cli_say("These are the best %u of %u; --limit 0 lists all.", found->len, n_found);
    return TRUE;
}

static int answer(Search *search, const char *text)
{
    g_autoptr(GError) error = NULL;
    search->filter.scope = search->lookup->scope;
    search->rows = search->lookup->json ? cli_json_start(PSK_JSON_ARRAY) : (PskJson){0};
    gboolean ok = show_phrases(search, text, &error);
    if (ok && search->rows.writer)
        cli_json_print(search->rows);
    else if (search->rows.writer)
        g_string_free(psk_json_finish(search->rows), TRUE);
    return ok ? CLI_SUCCESS : cli_fail(error);
}

static int run(const CliCommand *command, char **argv)
{
    g_auto(CliLookup) lookup = {0};
    Search search = {&lookup, .limit = DEFAULT_LIMIT, .n_examples = NOT_GIVEN};
    char *confidence = NULL;
    const GOptionEntry entries[] = {
        {"limit", 'n', 0, G_OPTION_ARG_INT, &search.limit,
         "Paraphrases to list for each phrase (default: 20; 0 for all)", "N"},
        {"examples", 0, 0, G_OPTION_ARG_INT, &search.n_examples,
         "Pairs of sentences to show for each (default: 1)", "N"},
        {"min-confidence", 0, 0, G_OPTION_ARG_STRING, &confidence,
         "Leave out pairs below it (default: " G_STRINGIFY(PSK_DEFAULT_MIN_CONFIDENCE) ")", "P"},
        {"diverse", 0, 0, G_OPTION_ARG_NONE, &search.filter.diverse_only,
         "Only paraphrases with another head word"},
        {NULL},
    };
    int status = cli_lookup_parse(&lookup, command, argv, entries, CLI_TAKES_ALL, 2, G_MAXUINT);
    if (status != CLI_SUCCESS)
        return status;
    g_autofree char *typed = g_strjoinv(" ", lookup.arguments + 1);
    g_autoptr(GError) error = NULL;
    if (!cli_parse_confidence(confidence, &search.filter.min_confidence, &error))
        return cli_wrong_usage(command, "%s", error->message);
    if (search.limit < 0 || (search.n_examples < 0 && search.n_examples != NOT_GIVEN))
        return cli_wrong_usage(command, "--limit and --examples cannot be negative");
    if (!*g_strstrip(typed))
        return cli_wrong_usage(command, "the phrase is empty");
    status = cli_lookup_open(&lookup);
    return status == CLI_SUCCESS ? answer(&search, typed) : status;
}

const CliCommand cli_query_command = {"query", "PROJECT PHRASE",
                                      "List the paraphrases of a phrase, with evidence", run};
