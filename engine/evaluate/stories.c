#include "evaluate/stories.h"

#include "base/data.h"
#include "base/error.h"
#include "ingest/lines.h"

enum { SAMPLE, DAY, FIRST, SECOND, COSINE, VERDICT, FIRST_WORD, SECOND_WORD, N_COLUMNS };

typedef struct {
    GArray *labels;
    PskArena *arena;
} Loading;

static gboolean read_label(char *line, gpointer data, GError **error)
{
    static const char *const verdicts[] = {"event", "story", "neither"};
    const Loading *loading = data;
    if (*line == '#')
        return TRUE;
    g_auto(GStrv) given = g_strsplit(line, "\t", N_COLUMNS);
    const char *cells[N_COLUMNS];
    for (guint i = 0, n = g_strv_length(given); i < N_COLUMNS; i++)
        cells[i] = i < n ? psk_arena_string(loading->arena, given[i], -1) : "";
    char *end;
    PskStoryLabel label = {cells[SAMPLE], .articles = {cells[FIRST], cells[SECOND]},
                           .cosine = g_ascii_strtod(cells[COSINE], &end),
                           .words = {cells[FIRST_WORD], cells[SECOND_WORD]}};
    guint verdict = 0;
    while (verdict < G_N_ELEMENTS(verdicts) && !g_str_equal(cells[VERDICT], verdicts[verdict]))
        verdict++;
    if (verdict == G_N_ELEMENTS(verdicts) || *end || end == cells[COSINE] ||
        !g_utf8_validate(line, -1, NULL))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "expected a sample's name, a day, two article ids, a cosine and event, "
                        "story or neither, separated by tabs");
    label.verdict = verdict;
    if (!psk_date_parse(cells[DAY], &label.day, error))
        return FALSE;
    g_array_append_val(loading->labels, label);
    return TRUE;
}

GArray *psk_story_labels_load(const char *path, PskArena *arena, GError **error)
{
    g_autofree char *chosen = path ? g_strdup(path) : psk_data_dup_path("labels/stories.tsv");
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PskStoryLabel));
    return psk_for_each_line(chosen, read_label, &(Loading){labels, arena}, error)
               ? g_steal_pointer(&labels)
               : NULL;
}

/* Whether a proposition of the title has the word outside its arguments. */
static gboolean reaches_predicate(const PskReading *reading, const char *word)
{
    g_autofree char *escaped = g_regex_escape_string(word, -1);
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", escaped);
    const PskPassage *end = reading->passages + reading->n_passages;
    for (const PskPassage *at = reading->passages; at < end && at->kind == PSK_PASSAGE_TITLE; at++)
        for (guint i = 0; i < at->n_propositions; i++)
            if (!(at->propositions[i].flags & PSK_PROPOSITION_OVERRULED) &&
                g_regex_match_simple(pattern, at->propositions[i].surface, G_REGEX_CASELESS, 0))
                return TRUE;
    return FALSE;
}

void psk_story_label_observe(PskStoryLabel *label, const PskDay *day)
{
    const PskReading *found[2] = {NULL, NULL};
    for (guint i = 0; i < day->n_readings; i++)
        for (int side = 0; side < 2; side++)
            if (!found[side] && g_str_equal(day->readings[i].id, label->articles[side]))
                found[side] = &day->readings[i];
    label->is_found = found[0] && found[1];
    if (!found[0] || !found[1])
        return;
    label->shares_story = found[0]->story && found[0]->story == found[1]->story;
    label->reaches_predicates = *label->words[0] && reaches_predicate(found[0], label->words[0]) &&
                                reaches_predicate(found[1], label->words[1]);
}

/* A `least_cosine` of 0 stands for our stories. */
static void add_row(PskTable *table, const GPtrArray *sample, double least_cosine)
{
    guint all[PSK_NEITHER + 1] = {0}, joined[PSK_NEITHER + 1] = {0};
    for (guint i = 0; i < sample->len; i++) {
        const PskStoryLabel *label = sample->pdata[i];
        all[label->verdict]++;
        joined[label->verdict] +=
            least_cosine > 0 ? label->cosine >= least_cosine : label->shares_story;
    }
    guint n_right = joined[PSK_ONE_EVENT] + joined[PSK_ONE_STORY];
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *control = g_strconcat(
        "tf-idf from ", g_ascii_formatd(number, sizeof number, "%.2f", least_cosine), NULL);
    psk_table_add_text(table, ((const PskStoryLabel *)sample->pdata[0])->sample);
    psk_table_add_text(table, least_cosine > 0 ? control : "stories");
    psk_table_add_count(table, sample->len);
    psk_table_add_share(table, psk_share_of(n_right, n_right + joined[PSK_NEITHER]));
    psk_table_add_share(table, psk_share_of(joined[PSK_ONE_EVENT], all[PSK_ONE_EVENT]));
    psk_table_add_share(table, psk_share_of(joined[PSK_ONE_STORY], all[PSK_ONE_STORY]));
}

static void add_words(PskTable *table, const GPtrArray *sample)
{
    guint n_pairs = 0, n_reached = 0;
    for (guint i = 0; i < sample->len; i++) {
        const PskStoryLabel *label = sample->pdata[i];
        n_pairs += *label->words[0] != '\0';
        n_reached += label->reaches_predicates;
    }
    if (n_pairs == 0)
        return;
    psk_table_add_text(table, ((const PskStoryLabel *)sample->pdata[0])->sample);
    psk_table_add_count(table, n_pairs);
    psk_table_add_share(table, psk_share_of(n_reached, n_pairs));
}

void psk_evaluate_stories(PskReport *report, const GArray *labels)
{
    static const double least_cosines[] = {0, 0.25, 0.3, 0.4, 0.5};
    PskTable *table = psk_report_add_table(
        report, "stories", "sample|joined by|pairs|precision|event recall|story recall",
        "Labelled headline pairs: of those joined, the share that are one event or one story");
    PskTable *words =
        psk_report_add_table(report, "main_words", "sample|pairs|both reach a predicate",
                             "One-event pairs whose main words differ");
    g_autoptr(GPtrArray) sample = g_ptr_array_new();
    const PskStoryLabel *all = (const PskStoryLabel *)(gconstpointer)labels->data;
    for (guint i = 0; i < labels->len; i++) {
        if (all[i].is_found)
            g_ptr_array_add(sample, (gpointer)&all[i]);
        if (sample->len == 0 ||
            (i + 1 < labels->len && g_str_equal(all[i].sample, all[i + 1].sample)))
            continue;
        for (guint c = 0; c < G_N_ELEMENTS(least_cosines); c++)
            add_row(table, sample, least_cosines[c]);
        add_words(words, sample);
        g_ptr_array_set_size(sample, 0);
    }
}
