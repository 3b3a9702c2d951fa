/* Series of subjects, a story's coverage, and the list of bursts. The project is the sample, and
 * the news below from outlets of its own. */
#include "../support/support.h"

#include "base/data.h"
#include "base/id.h"
#include "query/coverage.h"
#include "release/output/lists.h"

enum { MONDAY = 20157 /* 10 March 2025 */, USUAL_ARTICLES = 4 };

static const char news[] = "date,outlet,title\n"
                           "2025-03-10T08:10:00Z,Fox Post,Ilse Varnholt dies at 91\n"
                           "2025-03-10T08:40:00Z,Owl Post,Novelist Ilse Varnholt is dead\n"
                           "2025-03-10T09:05:00Z,Hen Post,Ilse Varnholt dies at 91\n"
                           "2025-03-10T10:00:00Z,Fox Post,Great novelist Ilse Varnholt has died\n"
                           "2025-03-10T10:30:00Z,Owl Post,Novelist Ilse Varnholt was killed\n"
                           "2025-03-10T12:00:00Z,Fox Post,Novelist Ilse Varnholt's dog dies\n"
                           "2025-03-11T07:00:00Z,Fox Post,Zorvex fires Quimbly\n"
                           "2025-03-11T08:00:00Z,Fox Post,Zorvex does not fire its chief\n"
                           "2025-03-11T09:00:00Z,Fox Post,Quimbly fires Zorvex\n"
                           "2025-03-11T10:00:00Z,Fox Post,Zorvex moves to Tarn\n"
                           "2025-03-11T11:00:00Z,Fox Post,Why Zorvex matters\n"
                           "2025-03-11T12:00:00Z,Fox Post,A short history of Zorvex\n";

typedef struct {
    char *path;
    PskProject *project;
    PskQuery *query;
    PskArena *arena;
} Bench;

/* From 3 to 12 March each outlet has its usual articles: one of the Fox's is on "grippe", and two
 * of the Owl's are on "flu", of which one has both words. */
static char *dup_news(void)
{
    static const char *const topics[2][USUAL_ARTICLES] = {{"grippe", "kites", "looms", "marl"},
                                                          {"flu", "flu grippe", "nets", "oars"}};
    GString *text = g_string_new(news);
    for (guint day = 3; day <= 12; day++)
        for (guint outlet = 0; outlet < 2; outlet++)
            for (guint i = 0; i < USUAL_ARTICLES; i++)
                g_string_append_printf(
                    text, "2025-03-%02uT06:00:00Z,%s Post,Notes on %s from %s%u\n", day,
                    outlet ? "Owl" : "Fox", topics[outlet][i], topics[outlet][i], day);
    return g_string_free(text, FALSE);
}

static void set_up(Bench *bench, gconstpointer test)
{
    bench->path = g_build_filename(g_get_home_dir(), "subjects.paraspike", NULL);
    if (!g_file_test(bench->path, G_FILE_TEST_EXISTS)) {
        g_autofree char *sample = psk_data_dup_path("sample/news.jsonl");
        g_autofree char *own = dup_news();
        test_run_free(test_run_cli(own, "import", bench->path, sample, "-", NULL));
        g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", bench->path, NULL);
        g_assert_cmpint(mine->status, ==, 0);
    }
    bench->project = psk_project_open(bench->path, NULL);
    bench->query = psk_query_new(bench->project, (PskMethod){0}, NULL);
    bench->arena = psk_arena_new();
}

static void tear_down(Bench *bench, gconstpointer test)
{
    psk_arena_free(bench->arena);
    psk_query_free(bench->query);
    psk_project_free(bench->project);
    g_free(bench->path);
}

static GArray *count(Bench *bench, PskSubject subject, PskScope scope, PskStep step)
{
    g_autoptr(GError) error = NULL;
    GArray *series = psk_query_count_subject(bench->query, &subject, &scope, step, NULL, &error);
    g_assert_no_error(error);
    return series;
}

static guint add_up(Bench *bench, PskSubject subject, PskStep step, guint *total)
{
    g_autoptr(GArray) series = count(bench, subject, (PskScope){0}, step);
    guint n = 0;
    *total = 0;
    for (guint i = 0; i < series->len; i++) {
        n += g_array_index(series, PskSeriesDay, i).tally.articles;
        *total += g_array_index(series, PskSeriesDay, i).tally.total;
    }
    return n;
}

static void test_subjects(Bench *bench, gconstpointer unused)
{
    static const struct {
        PskSubject subject;
        PskDate day;
        const char
            *tally; /* articles, outlets, and the total of chosen outlets; a star is a spike */
    } cases[] = {
        {{{"grippe"}}, MONDAY - 1, "2 2"},
        {{{"grippe OR flu"}}, MONDAY - 1, "3 2"},
        {{{" grippe OR  OR flu "}}, MONDAY - 1, "3 2"},
        {{{"grippe or flu"}}, MONDAY - 1, "1 1"},
        {{{"kites OR grippe", "nets OR flu"}}, MONDAY - 1, "1 1"},
        {{{"grippe OR flu"}, .outlets = "Fox Post"}, MONDAY - 1, "1 1 4"},
        {{{"grippe OR flu"}, .outlets = "owl post"}, MONDAY - 1, "2 1 4"},
        {{{"grippe OR flu"}, .outlets = "Fox Post OR Owl Post OR Fox Post"}, MONDAY - 1, "3 2 8"},
        {{{"Varnholt"}}, MONDAY, "5 2*"},
        {{{"Varnholt"}, .outlets = "Hen Post"}, MONDAY, "1 1 1"},
        {{{"Varnholt"}, .predicate = "died"}, MONDAY, "2 1"},
        {{{"Ilse Varnholt"}, .predicate = "dies OR is dead OR kill"}, MONDAY, "4 2*"},
        {{{"Zorvex"}}, MONDAY + 1, "6 1"},
        {{{"Zorvex"}, .outlets = "Fox Post"}, MONDAY + 1, "6 1 10*"},
        {{{"Zorvex"}, .predicate = "fired"}, MONDAY + 1, "2 1"},
        {{{"Zorvex"}, .predicate = "not fire"}, MONDAY + 1, "1 1"},
        {{{"Zorvex"}, .predicate = "A fire B"}, MONDAY + 1, "1 1"},
        {{{"Zorvex", "Quimbly"}, .predicate = "fires"}, MONDAY + 1, "2 1"},
        {{.predicate = "fires", .outlets = "Fox Post"}, MONDAY + 1, "2 1 10"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %u", i);
        PskScope scope = {cases[i].day, cases[i].day};
        g_autoptr(GArray) series = count(bench, cases[i].subject, scope, PSK_STEP_DAY);
        g_assert_cmpuint(series->len, ==, 1);
        const PskSeriesDay *day = &g_array_index(series, PskSeriesDay, 0);
        g_autoptr(GString) tally = g_string_new(NULL);
        g_string_printf(tally, "%u %u", day->tally.articles, day->tally.outlets);
        if (cases[i].subject.outlets)
            g_string_append_printf(tally, " %u", day->tally.total);
        g_assert_cmpstr(g_string_append(tally, day->spike.is_spike ? "*" : "")->str, ==,
                        cases[i].tally);
        g_autoptr(GArray) articles = psk_query_list_subject_articles(
            bench->query, &cases[i].subject, &scope, NULL, bench->arena, NULL);
        g_assert_cmpuint(articles->len, ==, day->tally.articles);
    }

    g_autoptr(GArray) lone =
        count(bench, (PskSubject){{"Zorvex"}}, (PskScope){MONDAY + 1}, PSK_STEP_DAY);
    g_assert_cmpint(psk_spike_find_lack(&g_array_index(lone, PskSeriesDay, 0), FALSE), ==,
                    PSK_SPIKE_LACKS_OUTLETS);
    static const PskSubject wrong[] = {
        {{""}}, {{"flu OR ?"}}, {{"", "flu"}}, {{"flu"}, .outlets = "Fox Post OR Nobody"}};
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(psk_query_count_subject(bench->query, &wrong[i], NULL, 0, NULL, &error));
        g_assert_nonnull(error);
    }
}

static void test_steps(Bench *bench, gconstpointer unused)
{
    static const PskSubject subjects[] = {{{"Halcyra OR Varnholt"}},
                                          {{"flu OR Varnholt"}, .outlets = "Owl Post OR Hen Post"}};
    for (guint i = 0; i < G_N_ELEMENTS(subjects); i++) {
        guint total, n = add_up(bench, subjects[i], PSK_STEP_DAY, &total);
        for (PskStep step = PSK_STEP_HOUR; step <= PSK_STEP_WEEK; step++) {
            guint other_total;
            g_assert_cmpuint(add_up(bench, subjects[i], step, &other_total), ==, n);
            g_assert_cmpuint(other_total, ==, total);
        }
    }
    g_autoptr(GArray) hours =
        count(bench, (PskSubject){{"Varnholt"}}, (PskScope){MONDAY, MONDAY}, PSK_STEP_HOUR);
    g_autoptr(GString) counts = g_string_new(NULL);
    for (guint i = 0; i < hours->len; i++)
        g_string_append_printf(counts, "%u", g_array_index(hours, PskSeriesDay, i).tally.articles);
    g_assert_cmpstr(counts->str, ==, "000000002020100000000000");

    g_autoptr(GArray) weeks =
        count(bench, (PskSubject){{"grippe"}, .outlets = "Fox Post OR Owl Post"}, (PskScope){0},
              PSK_STEP_WEEK);
    const PskSeriesDay *week = &g_array_index(weeks, PskSeriesDay, 0);
    g_assert_cmpuint(weeks->len, ==, 2);
    g_assert_cmpint(week[1].date, ==, MONDAY);
    g_assert_cmpmem(&week->tally, sizeof(PskTally), &((PskTally){14, 2, 56}), sizeof(PskTally));
    g_assert_true(!week[0].spike.is_thin && week[1].spike.is_thin);
    g_assert_cmpint(psk_date_get_monday(0), ==, -3);
}

static void test_cluster(Bench *bench, gconstpointer unused)
{
    PskSubject subject = {{"Halcyra"}, .predicate = "bought"};
    guint total, n_alone = add_up(bench, subject, PSK_STEP_DAY, &total);
    g_assert_true(psk_query_add_cluster(bench->query, &subject, 0.5, bench->arena, NULL));
    g_assert_true(g_strv_contains(subject.paraphrases, "{a0} acquire {a1}"));
    guint n_cluster = add_up(bench, subject, PSK_STEP_DAY, &total);
    g_assert_cmpuint(n_alone, >, 0);
    g_assert_cmpuint(n_cluster, >, n_alone);
    g_assert_cmpuint(n_cluster, <, add_up(bench, (PskSubject){{"Halcyra"}}, PSK_STEP_DAY, &total));

    g_autoptr(GError) error = NULL;
    subject.predicate = "yodels";
    g_assert_false(psk_query_add_cluster(bench->query, &subject, 0.5, bench->arena, &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_NOT_FOUND);
}

static GArray *choose(Bench *bench, PskStoryFilter filter)
{
    filter.policy = PSK_TEXT_ALL;
    return psk_query_choose_stories(bench->query, &filter, bench->arena, NULL);
}

static void test_coverage(Bench *bench, gconstpointer unused)
{
    g_autoptr(GArray) found = choose(bench, (PskStoryFilter){.search = "VARNHOLT ilse"});
    g_assert_cmpuint(found->len, ==, 1);
    const PskStory *story = &g_array_index(found, PskStorySeries, 0).story;
    PskCoverage coverage;
    g_assert_true(psk_query_load_coverage(bench->query, story->id, bench->arena, &coverage, NULL));
    g_autoptr(GString) text = g_string_new(NULL);
    for (const PskStoryOutlet *outlet = coverage.outlets;
         outlet < coverage.outlets + coverage.n_outlets; outlet++)
        g_string_append_printf(text, "%s %.5s %u+%u, ", outlet->name,
                               psk_time_format(outlet->first).text + 11, outlet->n_articles,
                               outlet->n_copies);
    for (guint i = 0; i < coverage.n_hours; i++)
        g_string_append_printf(text, "%u", coverage.hours[i].n_articles);
    g_assert_cmpstr(text->str, ==,
                    "Fox Post 08:10 3+0, Owl Post 08:40 2+0, Hen Post 09:05 0+1, 20201");
    g_autoptr(GArray) copies = psk_query_list_story_articles(
        bench->query, story->id, &(PskScope){.outlet = "Hen Post"}, bench->arena, NULL);
    g_assert_cmpuint(copies->len, ==, 1);

    /* Neither the copy nor the dog counts. */
    g_autoptr(GArray) tables =
        psk_query_list_wordings(bench->query, story->id, 1, NULL, bench->arena, NULL);
    psk_tsv_append_wordings(g_string_truncate(text, 0), (const PskWording *)tables->data,
                            tables->len);
    g_string_replace(text, psk_id_format(PSK_ID_STORY, story->id).text, "", 0);
    g_assert_cmpstr(strchr(text->str, '\n'), ==,
                    "\n\tIlse Varnholt\t\tFox Post\t{a0} die\t2"
                    "\n\tIlse Varnholt\t\tOwl Post\t{a0} be dead\t1"
                    "\n\tIlse Varnholt\t\tOwl Post\t{a0} be killed\t1\n");
}

static void test_counts_agree(Bench *bench, gconstpointer unused)
{
    g_autoptr(GArray) stories = choose(bench, (PskStoryFilter){.most = 10});
    g_assert_cmpuint(stories->len, ==, 10);
    for (guint s = 0; s < stories->len; s++) {
        const PskStorySeries *series = &g_array_index(stories, PskStorySeries, s);
        const PskStory *story = &series->story;
        PskCoverage coverage;
        psk_query_load_coverage(bench->query, story->id, bench->arena, &coverage, NULL);
        guint by_day = 0, by_hour = 0, by_outlet = 0, n_outlets = 0, total;
        for (PskDate day = story->first_day; day <= story->last_day; day++)
            by_day += series->counts[day - story->first_day];
        for (guint i = 0; i < coverage.n_hours; i++) {
            by_hour += coverage.hours[i].n_articles;
            n_outlets += coverage.hours[i].n_new_outlets;
        }
        for (guint i = 0; i < coverage.n_outlets; i++) {
            PskSubject own = {.story = story->id, .outlets = coverage.outlets[i].name};
            g_assert_cmpuint(add_up(bench, own, PSK_STEP_DAY, &total), ==,
                             coverage.outlets[i].n_articles);
            by_outlet += coverage.outlets[i].n_articles;
        }
        g_autoptr(GArray) articles =
            psk_query_list_story_articles(bench->query, story->id, NULL, bench->arena, NULL);
        guint counts[] = {by_day,
                          by_hour,
                          by_outlet,
                          articles->len,
                          series->n_articles,
                          add_up(bench, (PskSubject){.story = story->id}, PSK_STEP_DAY, &total)};
        for (guint i = 0; i < G_N_ELEMENTS(counts); i++)
            g_assert_cmpuint(counts[i], ==, story->n_articles);
        g_assert_cmpuint(n_outlets, ==, story->n_outlets);
    }

    g_autoptr(GArray) of_owl =
        choose(bench, (PskStoryFilter){{MONDAY, MONDAY, "Owl Post"}, "Varnholt"});
    g_assert_cmpuint(g_array_index(of_owl, PskStorySeries, 0).n_articles, ==, 2);
    g_assert_cmpuint(g_array_index(of_owl, PskStorySeries, 0).story.n_articles, ==, 5);
    g_autoptr(GArray) of_day = choose(bench, (PskStoryFilter){{MONDAY + 15, MONDAY + 15}});
    for (guint i = 1; i < of_day->len; i++)
        g_assert_cmpuint(g_array_index(of_day, PskStorySeries, i).n_articles, <=,
                         g_array_index(of_day, PskStorySeries, i - 1).n_articles);
    g_assert_cmpstr(psk_title_trim_outlet("A - B - The Hill", "thehill.com", bench->arena), ==,
                    "A - B");
    g_assert_cmpstr(psk_title_trim_outlet("A - B", "The Hill", bench->arena), ==, "A - B");
}

static void test_bursts(Bench *bench, gconstpointer unused)
{
    g_autoptr(GArray) all = psk_query_list_bursts(bench->query, NULL, 0, 0, bench->arena, NULL);
    for (PskBurstOrder order = 0; order <= PSK_BURSTS_BY_SIZE; order++) {
        g_autoptr(GArray) distinct = psk_query_choose_bursts(
            bench->query, &(PskBurstFilter){.order = order, .is_distinct = TRUE}, bench->arena,
            NULL);
        g_assert_cmpuint(distinct->len, <, all->len);
        g_autoptr(PskMap) stories = psk_map_new(0);
        for (guint i = 0; i < distinct->len; i++) {
            const PskBurst *burst = &g_array_index(distinct, PskBurst, i);
            g_assert_true(!burst->story || psk_map_add(stories, burst->story));
            g_assert_true(i == 0 ||
                          (order == PSK_BURSTS_BY_SIZE ? burst->n_articles <= burst[-1].n_articles
                                                       : burst->score <= burst[-1].score));
        }
        for (guint i = 0; i < all->len; i++) {
            guint64 story = g_array_index(all, PskBurst, i).story;
            g_assert_true(!story || psk_map_find(stories, story));
        }
    }
}

static void test_commands(Bench *bench, gconstpointer unused)
{
    g_autoptr(GArray) found = choose(bench, (PskStoryFilter){.search = "Varnholt"});
    PskIdText id = psk_id_format(PSK_ID_STORY, g_array_index(found, PskStorySeries, 0).story.id);
    const struct {
        const char *words[5];
        int status;
        const char *part;
    } cases[] = {
        {{"series", "flu OR grippe", "--outlet=Fox Post", "--beside=Owl Post", "--by=week"},
         0,
         "Owl Post\nweek        articles  outlets   share   usual\n2025-03-03        14        1  "
         "50.00%"},
        {{"series", "flu", "--beside=Owl Post", "--json"}, 0, "\"outlet\":\"Owl Post\"}]"},
        {{"series", "--story", id.text, "--by=hour"}, 0, "2025-03-10 08:00         2        2"},
        {{"series", "Halcyra", "--predicate=bought", "--cluster"}, 0, "{a0} acquire {a1}"},
        {{"series", "flu", "--by=month"}, 2, "hour, day or week"},
        {{"series", "flu", "--cluster"}, 2, "needs --predicate"},
        {{"series"}, 2, "name an entity"},
        {{"bursts", "--story", id.text, "--distinct", "--sort=size"}, 0, "Varnholt"},
        {{"bursts", "--sort=day"}, 2, "surprise or size"},
        {{"stories", "--search=varnholt", "--outlet=Owl Post"}, 0, "2        1  "},
        {{"stories", id.text}, 0, "2025-03-10T09:05:00Z         0       1  Hen Post"},
        {{"stories", id.text, "--json"}, 0, "\"articles\":2,\"new_outlets\":2}"},
        {{"stories", id.text, "--wording"}, 0, "Owl Post\t{a0} be killed\t1\n"},
        {{"stories", "--wording"}, 2, "needs a story's id"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *words = cases[i].words;
        g_autoptr(TestRun) run =
            test_run_cli(NULL, words[0], bench->path, words[1], words[2], words[3], words[4], NULL);
        g_autofree char *said = g_strconcat(run->out, run->err, NULL);
        g_assert_cmpstr(strstr(said, cases[i].part) ? cases[i].part : said, ==, cases[i].part);
        g_assert_cmpint(run->status, ==, cases[i].status);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add("/subjects/series", Bench, NULL, set_up, test_subjects, tear_down);
    g_test_add("/subjects/steps", Bench, NULL, set_up, test_steps, tear_down);
    g_test_add("/subjects/cluster", Bench, NULL, set_up, test_cluster, tear_down);
    g_test_add("/subjects/coverage", Bench, NULL, set_up, test_coverage, tear_down);
    g_test_add("/subjects/counts-agree", Bench, NULL, set_up, test_counts_agree, tear_down);
    g_test_add("/subjects/bursts", Bench, NULL, set_up, test_bursts, tear_down);
    g_test_add("/subjects/commands", Bench, NULL, set_up, test_commands, tear_down);
    return g_test_run();
}
