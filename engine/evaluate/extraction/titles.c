#include "evaluate/extraction/titles.h"

#include "base/error.h"
#include "extract/argument.h"
#include "ingest/lines.h"

enum { DAY, URL, TITLE, CASE, STATES_FACT, SYSTEM, ARG0, TEMPLATE, ARG1, JUDGEMENT, N_COLUMNS };
enum { HASH_DIGITS = 16 };

/* "fact" is right, and also gives what the title states. */
typedef enum { WRONG, RIGHT, FACT } Judgement;

static const char *const judgement_names[] = {"wrong", "right", "fact", NULL};
static const char *const system_names[] = {"paraspike", "baseline", "one-slot", "noun", NULL};
static const char *const case_names[] = {"sentence", "title", NULL};
static const char *const truth_names[] = {"0", "1", "-", NULL};
enum { UNJUDGED_FACT = 2 }; /* "-", on a title that was judged for one slot and for nouns */

typedef struct {
    char *text; /* NULL until it is offered */
    PskLetterCase letter_case;
    gboolean states_fact;
    gboolean judges_verbs;
    GHashTable *judgements[PSK_N_TITLES_SYSTEMS]; /* by the extraction's three columns */
} Title;

struct PskTitleLabels {
    GHashTable *titles; /* by hash */
};

static void free_title(gpointer data)
{
    Title *title = data;
    for (guint i = 0; i < PSK_N_TITLES_SYSTEMS; i++)
        g_hash_table_unref(title->judgements[i]);
    g_free(title->text);
    g_free(title);
}

static int find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (g_ascii_strcasecmp(names[i], name) == 0)
            return i;
    return -1;
}

static Title *ensure_title(PskTitleLabels *labels, const char *hash)
{
    Title *title = g_hash_table_lookup(labels->titles, hash);
    if (title)
        return title;
    title = g_new0(Title, 1);
    for (guint i = 0; i < PSK_N_TITLES_SYSTEMS; i++)
        title->judgements[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_insert(labels->titles, g_strdup(hash), title);
    return title;
}

/* A title without extractions has one row, which ends after `states_fact`. */
static gboolean add_row(PskTitleLabels *labels, const char *line)
{
    g_auto(GStrv) row = g_strsplit(line, "\t", -1);
    guint n = g_strv_length(row);
    if (n != SYSTEM && n != N_COLUMNS)
        return FALSE;
    int letter_case = find_name(case_names, row[CASE]);
    int states_fact = find_name(truth_names, row[STATES_FACT]);
    int system = n == N_COLUMNS ? find_name(system_names, row[SYSTEM]) : 0;
    int judgement = n == N_COLUMNS ? find_name(judgement_names, row[JUDGEMENT]) : 0;
    if (letter_case < 0 || states_fact < 0 || system < 0 || judgement < 0)
        return FALSE;
    Title *title = ensure_title(labels, row[TITLE]);
    title->letter_case = letter_case;
    title->states_fact = states_fact == 1;
    title->judges_verbs = states_fact != UNJUDGED_FACT;
    if (n == N_COLUMNS)
        g_hash_table_insert(title->judgements[system],
                            g_strjoin("\t", row[ARG0], row[TEMPLATE], row[ARG1], NULL),
                            GINT_TO_POINTER(judgement));
    return TRUE;
}

static gboolean read_row(char *line, gpointer labels, GError **error)
{
    return *line == '#' || g_str_has_prefix(line, "day\t") || add_row(labels, g_strchomp(line)) ||
           psk_fail(error, PSK_ERROR_INPUT,
                    "expected day, url, title, case (sentence or title), states_fact (0, 1 or -), "
                    "system (paraspike, baseline, one-slot or noun), arg0, template, arg1 and "
                    "verdict (fact, "
                    "right or wrong), with tabs between");
}

PskTitleLabels *psk_title_labels_load(const char *path, GError **error)
{
    g_autoptr(PskTitleLabels) labels = g_new(PskTitleLabels, 1);
    labels->titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_title);
    return psk_for_each_line(path, read_row, labels, error) ? g_steal_pointer(&labels) : NULL;
}

void psk_title_labels_free(PskTitleLabels *labels)
{
    g_hash_table_unref(labels->titles);
    g_free(labels);
}

void psk_title_labels_offer(PskTitleLabels *labels, const char *title)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, title, -1);
    hash[HASH_DIGITS] = '\0';
    Title *labelled = g_hash_table_lookup(labels->titles, hash);
    if (labelled && !labelled->text)
        labelled->text = g_strdup(title);
}

/* Returns whether the extraction gives the title's fact. */
static gboolean count_extraction(PskTitlesCounts *counts, GHashTable *judgements, const char *key)
{
    gpointer value = NULL;
    counts->n_unjudged += !g_hash_table_lookup_extended(judgements, key, NULL, &value);
    Judgement judgement = GPOINTER_TO_INT(value);
    counts->n_extractions++;
    counts->n_right += judgement != WRONG;
    return judgement == FACT;
}

static void count_title(PskTitlesScore *score, const Title *title, PskTitlesSystem system,
                        const gpointer *extractions)
{
    PskTitlesCounts *counts = &score->counts[system][title->letter_case];
    gboolean gives_fact = FALSE;
    for (guint i = 0; extractions[i]; i++)
        gives_fact |= count_extraction(counts, title->judgements[system], extractions[i]);
    counts->n_titles++;
    counts->n_facts += title->states_fact;
    counts->n_facts_given += title->states_fact && gives_fact;
}

static PskTitlesSystem find_system(const PskPredicate *predicate)
{
    return predicate->kind == PSK_PREDICATE_NOUN ? PSK_TITLES_NOUN
           : predicate->n_slots == 1             ? PSK_TITLES_ONE_SLOT
                                                 : PSK_TITLES_OURS;
}

static void count_passage(PskTitlesScore *score, const Title *title, PskTitlesSystem system,
                          const PskPassage *passage)
{
    g_autoptr(GPtrArray) extractions = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < passage->n_propositions; i++) {
        const PskProposition *proposition = &passage->propositions[i];
        g_autofree char *arg0 = psk_argument_dup_text(&proposition->args[0], passage->text);
        g_autofree char *arg1 = psk_argument_dup_text(&proposition->args[1], passage->text);
        if (!(proposition->flags & PSK_PROPOSITION_OVERRULED) &&
            find_system(proposition->predicate) == system)
            g_ptr_array_add(extractions,
                            g_strjoin("\t", arg0, proposition->predicate->template, arg1, NULL));
    }
    g_ptr_array_add(extractions, NULL);
    count_title(score, title, system, extractions->pdata);
}

PskTitlesScore psk_title_labels_score(const PskTitleLabels *labels, const PskReader *reader)
{
    PskTitlesScore score = {0};
    g_autoptr(PskReaderScratch) scratch = psk_reader_scratch_new(reader);
    GHashTableIter titles;
    g_hash_table_iter_init(&titles, labels->titles);
    for (gpointer value; g_hash_table_iter_next(&titles, NULL, &value);) {
        const Title *title = value;
        if (!title->text) {
            score.n_missing++;
            continue;
        }
        g_autoptr(PskArena) arena = psk_arena_new();
        PskPassage passage;
        psk_reader_read_lines(reader, scratch, (const char *const *)&title->text, 1, arena,
                              &passage);
        count_passage(&score, title, title->judges_verbs ? PSK_TITLES_OURS : PSK_TITLES_ONE_SLOT,
                      &passage);
        g_autofree gpointer *baseline =
            g_hash_table_get_keys_as_array(title->judgements[PSK_TITLES_BASELINE], NULL);
        if (title->judges_verbs)
            count_title(&score, title, PSK_TITLES_BASELINE, baseline);
        else
            count_passage(&score, title, PSK_TITLES_NOUN, &passage);
    }
    return score;
}
