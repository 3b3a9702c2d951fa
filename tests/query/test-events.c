/* Browsing the sample's events, and the examples that the tour shows, under the shipped weights. */
#include "../support/support.h"

#include "base/data.h"
#include "draw/graph-articles.h"
#include "query/event-list.h"
#include "query/events.h"
#include "query/examples.h"

typedef struct {
    PskProject *project;
    PskQuery *query;
    PskArena *arena;
} Sample;

/* The program's tests share one mined project. */
static void open_sample(Sample *sample, gconstpointer unused)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "sample.paraspike", NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *news = psk_data_dup_path("sample/news.jsonl");
        test_run_free(test_run_cli(NULL, "import", path, news, NULL));
        test_run_free(test_run_cli(NULL, "mine", path, NULL));
    }
    g_autoptr(GError) error = NULL;
    sample->project = psk_project_open(path, &error);
    g_assert_no_error(error);
    sample->query = psk_query_new(sample->project, (PskMethod){0}, &error);
    g_assert_no_error(error);
    sample->arena = psk_arena_new();
}

static void close_sample(Sample *sample, gconstpointer unused)
{
    psk_query_free(sample->query);
    psk_project_free(sample->project);
    psk_arena_free(sample->arena);
}

static GArray *browse(Sample *sample, PskEventFilter filter)
{
    g_autoptr(GError) error = NULL;
    GArray *events = psk_query_browse_events(sample->query, &filter, sample->arena, NULL, &error);
    g_assert_no_error(error);
    return events;
}

static const PskEventHead *get_head(const GArray *events, guint i)
{
    return &g_array_index(events, PskListedEvent, i).head;
}

static void test_orders(Sample *sample, gconstpointer unused)
{
    for (PskEventOrder order = 0; order < PSK_N_EVENT_ORDERS; order++) {
        g_autoptr(GArray) events = browse(sample, (PskEventFilter){.order = order});
        g_assert_cmpuint(events->len, >, 100);
        for (guint i = 1; i < events->len; i++) {
            const PskEventHead *a = get_head(events, i - 1), *b = get_head(events, i);
            const gboolean is_in_order[PSK_N_EVENT_ORDERS] = {
                a->n_articles >= b->n_articles,
                a->spike >= b->spike,
                a->n_phrases >= b->n_phrases,
                a->n_chosen >= b->n_chosen || b->n_chosen == 1,
                a->day >= b->day && a->last_day >= b->last_day,
                a->day <= b->day && a->last_day <= b->last_day,
            };
            g_assert_true(is_in_order[order]);
        }
    }
}

static void test_search(Sample *sample, gconstpointer unused)
{
    static const struct {
        const char *words;
        guint n_events;
    } cases[] = {
        {"Halcyra + Pixelwren", 1}, {"pixel HALC", 1}, {"halcyra", 2}, {"hàlcyra", 2},
        {"halcyra announce", 1},    {"alcyra", 0},     {"a0", 0},      {"東京", 0},
        {"\xff\xfeJotterly", 1},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %u", i);
        g_autoptr(GArray) events = browse(sample, (PskEventFilter){cases[i].words});
        g_assert_cmpuint(events->len, ==, cases[i].n_events);
    }
}

static PskPhraseSet solve_without(Sample *sample, guint64 id, guint heuristics)
{
    g_autoptr(PskExplanation) explanation = psk_query_explain(sample->query, id, NULL);
    PskInferenceOptions what_if = psk_what_if_without(heuristics);
    g_assert_cmpuint(psk_what_if_get_heuristics_off(&what_if), ==, heuristics);
    g_assert_true(psk_explanation_solve(explanation, &what_if, NULL));
    return psk_assignment_get_cluster(explanation->assignment);
}

/* The list holds just the events that `explain` would show to change. */
static void test_changes(Sample *sample, gconstpointer unused)
{
    g_autoptr(GArray) all = browse(sample, (PskEventFilter){0});
    for (PskHeuristic heuristic = 0; heuristic < PSK_N_HEURISTICS; heuristic++) {
        g_autoptr(GArray) changed =
            browse(sample, (PskEventFilter){.what_if = psk_what_if_without(1U << heuristic)});
        guint n_changed = 0;
        for (guint i = 0; i < all->len; i++) {
            guint64 id = get_head(all, i)->id;
            g_autoptr(PskEvent) event = psk_query_load_event(sample->query, id, NULL);
            PskPhraseSet mined = psk_assignment_get_cluster(event->assignment);
            PskPhraseSet solved = solve_without(sample, id, 1U << heuristic);
            if (solved == mined)
                continue;
            g_assert_cmpuint(n_changed, <, changed->len);
            const PskListedEvent *row = &g_array_index(changed, PskListedEvent, n_changed++);
            g_assert_cmphex(row->head.id, ==, id);
            g_assert_cmpuint(g_strv_length((char **)row->gained), ==,
                             psk_phrase_set_count(solved & ~mined));
            g_assert_cmpuint(g_strv_length((char **)row->lost), ==,
                             psk_phrase_set_count(mined & ~solved));
        }
        g_assert_cmpuint(n_changed, ==, changed->len);
        g_assert_cmpuint(n_changed, >, 0);
    }
}

static void test_counts_agree(Sample *sample, gconstpointer unused)
{
    g_autoptr(GArray) all = browse(sample, (PskEventFilter){0});
    for (guint i = 0; i < all->len; i++) {
        g_autoptr(PskEvent) event = psk_query_load_event(sample->query, get_head(all, i)->id, NULL);
        PskEventDays days = psk_event_count_days(event);
        g_assert_cmpuint(days.n_articles[0] + days.n_articles[1], ==, event->n_articles);
        g_assert_cmpuint(days.n_articles[0], >, 0);
        g_assert_true(days.n_articles[1] == 0 || get_head(all, i)->last_day == event->day + 1);
        g_autoptr(GArray) factors = psk_event_list_article_factors(event);
        for (guint phrase = 0; phrase < event->n_phrases; phrase++) {
            guint sum = 0;
            for (guint f = 0; f < factors->len; f++) {
                const PskArticleFactor *factor = &g_array_index(factors, PskArticleFactor, f);
                sum += psk_phrase_set_has(factor->phrases, phrase) ? factor->n_articles : 0;
            }
            g_assert_cmpuint(sum, ==, event->phrases[phrase].n_articles);
        }
    }
}

/* If new weights fail this, the sample needs other events: the tour cannot do without them. */
static void test_examples(Sample *sample, gconstpointer unused)
{
    static const char *const changed[PSK_N_HEURISTICS] = {"{a0} drop {a1}", "{a0} invest in {a1}",
                                                          "{a0} fine {a1}"};
    g_autoptr(PskExamples) examples = psk_query_find_examples(sample->query, NULL, NULL);
    g_assert_true(psk_examples_are_complete(examples));
    for (PskHeuristic heuristic = 0; heuristic < PSK_N_HEURISTICS; heuristic++) {
        const PskExample *example = &examples->heuristics[heuristic];
        const PskEvent *event = example->event;
        PskPhraseSet with = solve_without(sample, event->id, 0);
        PskPhraseSet without = solve_without(sample, event->id, 1U << heuristic);
        g_assert_cmphex(with, ==, event->assignment.y);
        g_assert_cmphex(with ^ without, ==, example->gained | example->lost);
        guint phrase = example->quotes[1]->phrase;
        g_assert_true(psk_phrase_set_has(with ^ without, phrase));
        g_assert_cmpstr(event->phrases[phrase].template, ==, changed[heuristic]);
        /* Only its own heuristic decides it. */
        guint others = ((1U << PSK_N_HEURISTICS) - 1) & ~(1U << heuristic);
        g_assert_cmphex(solve_without(sample, event->id, others), ==, with);
    }
    g_assert_cmpstr(examples->daily.event->args[0], ==, "Oskell");
    g_assert_cmpuint(examples->n_rule_stories, >=, 2);
}

static void test_command(Sample *sample, gconstpointer unused)
{
    const char *path = psk_project_get_path(sample->project);
    static const struct {
        const char *arguments[3];
        int status;
        const char *says;
    } cases[] = {
        {{"--without=tense", "Jotterly"}, 0, "\n    gains {a0} invest in {a1}\n"},
        {{"--without=spike", "--json", "latin"},
         0,
         "\"gained\":[],\"lost\":[\"{a0} ditch {a1}\",\"{a0} drop {a1}\"]"},
        {{"--without=discourse", "latin"}, 0, "No event's paraphrases change."},
        {{"Halcyra", "Pixelwren"}, 0, "  2025-03-05  2025-03-06        10 "},
        {{"--sort=oldest", "--limit=1"}, 0, "These are 1 of "},
        {{"--from=2025-03-26", "latin"}, 0, "No event was found."},
        {{"--sort=size"}, 2, "choose from articles, spike, "},
        {{"--without=luck"}, 2, "choose from discourse, "},
        {{"--limit=-1"}, 2, "negative"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *arguments = cases[i].arguments;
        g_autoptr(TestRun) run =
            test_run_cli(NULL, "events", path, arguments[0], arguments[1], arguments[2], NULL);
        g_autofree char *said = g_strconcat(run->out, run->err, NULL);
        g_assert_cmpstr(strstr(said, cases[i].says) ? cases[i].says : said, ==, cases[i].says);
        g_assert_cmpint(run->status, ==, cases[i].status);
    }
}

/* Two events may have the same short names, where their full arguments differ. */
static void test_twins(void)
{
    static const char news[] = "date,outlet,title\n"
                               "2025-04-05,Alpha,Zorvex cuts 25% of staff\n"
                               "2025-04-05,Beta,Zorvex axes 25% of staff\n"
                               "2025-04-05,Gamma,Zorvex cuts 60% of staff\n"
                               "2025-04-05,Delta,Zorvex axes 60% of staff\n";
    g_autofree char *path = test_scratch_path("twins.paraspike");
    test_run_free(test_run_cli(news, "import", path, "-", NULL));
    test_run_free(test_run_cli(NULL, "mine", path, NULL));
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    g_autoptr(PskQuery) query = psk_query_new(project, (PskMethod){0}, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) events = browse(&(Sample){project, query, arena}, (PskEventFilter){"staff"});
    g_assert_cmpuint(events->len, ==, 2);
    const PskListedEvent *twins = (const PskListedEvent *)events->data;
    g_assert_cmpstr(twins[0].head.args[1], ==, twins[1].head.args[1]);
    g_assert_cmpstr(twins[0].sentence, !=, twins[1].sentence);
}

static void test_method_without_switch(void)
{
    static const char *const cases[][3] = {
        {"--method=chirps", "--without=spike", "has no factor graphs"},
        {"--method=pairwise", "--without=discourse", "has no joint inference"},
    };
    g_autofree char *news = g_test_build_filename(G_TEST_DIST, "query", "kinds.jsonl", NULL);
    g_autofree char *path = test_scratch_path("kinds.paraspike");
    test_run_free(test_run_cli(NULL, "import", path, news, NULL));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_run_free(test_run_cli(NULL, "mine", path, cases[i][0], NULL));
        g_autoptr(TestRun) run = test_run_cli(NULL, "events", path, cases[i][0], cases[i][1], NULL);
        g_assert_cmpint(run->status, ==, 1);
        g_assert_nonnull(strstr(run->err, cases[i][2]));
    }
}

static void add_test(const char *path, void (*test)(Sample *sample, gconstpointer unused))
{
    g_test_add(path, Sample, NULL, open_sample, test, close_sample);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/events/orders", test_orders);
    add_test("/events/search", test_search);
    add_test("/events/changes", test_changes);
    add_test("/events/counts-agree", test_counts_agree);
    add_test("/events/examples", test_examples);
    add_test("/events/command", test_command);
    g_test_add_func("/events/twins", test_twins);
    g_test_add_func("/events/method-without-switch", test_method_without_switch);
    return g_test_run();
}
