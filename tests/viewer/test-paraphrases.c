/* The Paraphrases view: from a cluster down to the sentences, with a project and without. */
#include "fixture.h"

#include "query/events.h"
#include "query/evidence.h"
#include "query/verdicts.h"
#include "widgets/view.h"

static void test_shipped_lexicon(void)
{
    g_autoptr(Driven) window = driver_open_window();
    driver_press(window, "Look Up Paraphrases");
    assert_shows(driver_find(window, "count"), " clusters");
    g_assert_false(fixture_shows(window, "Pairs"));
    driver_type(window, "search", "A fire B");
    GtkWidget *panel = driver_find(window, "entry_panel");
    assert_shows(driver_find(panel, "members"), "A sack B\n");

    driver_follow(panel, "related", "A fire B  =  A sack B");
    assert_shows(panel, "A fire B\nA sack B\nA rule");
    assert_shows(panel, "holds no news");
    g_assert_false(fixture_shows(window, "firearm"));
    driver_type(window, "search", "xylophone");
    assert_shows(window, "Not in This Lexicon");

    driver_press(window, "Back");
    assert_shows(panel, "A cluster");
    driver_press(window, "Back");
    assert_shows(window, "Try the Sample");
}

static void test_comparing(void)
{
    g_autoptr(Driven) window = driver_open_window();
    driver_press(window, "Compare Two Headlines");
    driver_type(window, "first", "Norvik buys <b>Tellwave");
    g_assert_false(fixture_shows(window, "They probably"));
    driver_type(window, "first", "Norvik snaps up Tellwave");
    driver_type(window, "second", "Tellwave is acquired by Norvik");
    assert_shows(window, "They probably report one event");
    assert_shows(driver_find(window, "matches"), "A snap up B  =  B be acquired by A\n");
    driver_type(window, "second", "Storm <closes> coast road");
    assert_shows(window, "They probably report different events");
}

static void test_down_to_sentences(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_show(window, "paraphrases");
    GtkWidget *panel = driver_find(window, "entry_panel");
    assert_shows(panel, "A cluster");
    driver_type(window, "search", "bought");
    driver_follow(panel, "members", "A buy B");
    driver_choose(window, "entries", "purchase");
    assert_shows(driver_find(panel, "sentences"), " tense\n");
    driver_follow(panel, "pairs", "A buy B  =  A purchase B");
    assert_shows(driver_find(window, "evidence"), "A buy B\nA purchase B\n");
    assert_shows(driver_find(window, "table"), "A snap up B");

    driver_press(window, "Back");
    assert_shows(panel, "A buy B\nA purchase B\n");
    driver_press(panel, "Reject");
    g_assert_false(fixture_shows(window, "A buy B  =  A purchase B"));
    driver_press(driver_find(window, "AdwToastWidget"), "Undo");
    assert_shows(driver_find(window, "entries"), "A buy B  =  A purchase B");

    driver_type(window, "search", "evacuated");
    driver_press(window, "Try the Shipped Lexicon");
    assert_shows(driver_find(window, "entries"), "A be evacuated");
}

static void test_slots_in_pairs(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    fixture_show_pairs(window);
    driver_type(window, "search", "post");
    assert_shows(driver_find(window, "table"), "A postpone B");
    driver_type(window, "search", "A post B");
    g_assert_false(fixture_shows(window, "postpone"));
    driver_type(window, "search", "A postponed B");
    assert_shows(driver_find(window, "table"), "A delay B");
}

typedef struct {
    guint64 pair;
    guint64 event;
} Case;

static void check_verdicts(const PskVerdicts *verdicts, const PskEvent *event, guint first,
                           guint second)
{
    PskPhraseSet both = 1U << first | 1U << second;
    g_assert_cmpint(verdicts->graph, !=, PSK_GRAPH_ABSENT);
    g_assert_cmpint(verdicts->graph == PSK_GRAPH_HOLDS_BOTH, ==,
                    (event->assignment.y & both) == both);
    g_assert_cmpint(verdicts->rival != NULL, ==,
                    verdicts->graph == PSK_GRAPH_CONFLICT ||
                        verdicts->graph == PSK_GRAPH_ONE_ARTICLE);
}

/* Fills in an example of each of the ranking's verdicts; of a ranked pair, one that the graph
 * disputes. */
static void add_cases(PskQuery *query, guint64 id, Case *cases)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskEvent) event = psk_query_load_event(query, id, NULL);
    for (guint i = 0; i < event->n_phrases; i++)
        for (guint j = 0; j < i; j++) {
            guint64 pair =
                psk_templates_identify(event->phrases[i].template, event->phrases[j].template);
            g_autoptr(PskPairEvidence) ranked = psk_query_load_evidence(query, pair, NULL, 1, NULL);
            PskVerdicts verdicts;
            g_assert_true(psk_query_find_verdicts(query, pair, ranked ? &ranked->pair : NULL, id,
                                                  arena, &verdicts, NULL));
            check_verdicts(&verdicts, event, i, j);
            g_assert_cmpuint(psk_templates_identify(verdicts.templates[0], verdicts.templates[1]),
                             ==, pair);
            if (!ranked || (psk_verdicts_disagree(&verdicts) && ranked->examples->event == id))
                cases[verdicts.ranking] = (Case){pair, id};
        }
}

static void test_disagreement(void)
{
    static const char *const sayings[] = {
        [PSK_RANKING_LIKELY] = "The ranking keeps the pair",
        [PSK_RANKING_UNLIKELY] = "holds both phrases true. The ranking doubts the pair",
        [PSK_RANKING_ONE_SOURCE] = "different articles of two outlets",
        [PSK_RANKING_TOO_UNLIKELY] = "too unlikely to keep",
    };
    g_autoptr(Driven) window = fixture_open_sample();
    g_autoptr(PskProject) project =
        psk_project_open(psk_document_get_path(psk_window_get_document(window)), NULL);
    g_autoptr(PskQuery) query = psk_query_new(project, (PskMethod){0}, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) events = psk_query_list_events(query, NULL, NULL, NULL, arena, NULL);
    Case cases[G_N_ELEMENTS(sayings)] = {0};
    for (guint i = 0; i < events->len; i++)
        add_cases(query, g_array_index(events, PskEventHead, i).id, cases);
    GtkWidget *workspace = driver_find(window, "PskWorkspace");
    for (guint i = 0; i < G_N_ELEMENTS(sayings); i++)
        if (sayings[i]) {
            g_assert_cmpuint(cases[i].pair, !=, 0);
            psk_go(workspace, psk_place_of_pair_in(cases[i].pair, cases[i].event));
            driver_settle();
            assert_shows(driver_find(window, "evidence"), sayings[i]);
        }
    const Case *kept = &cases[PSK_RANKING_LIKELY];
    for (guint visit = 0; visit < 2; visit++) {
        psk_go(workspace, psk_place_of_pair_in(kept->pair, kept->event));
        driver_settle();
        if (visit == 0)
            driver_press(window, "Reject");
    }
    assert_shows(driver_find(window, "evidence"), "because you rejected it");
}

static void test_folding(void)
{
    g_autoptr(Driven) window = fixture_open_sample();
    driver_resize(window, 1280, 640);
    fixture_show_pairs(window);
    GtkWidget *table = driver_find(window, "table"), *side = driver_find(window, "evidence");
    int beside = gtk_widget_get_width(table);
    driver_press(window, "Sentences");
    g_assert_false(gtk_widget_get_mapped(side));
    g_assert_cmpint(gtk_widget_get_width(table), >, beside);
    driver_press(window, "Sentences");

    driver_resize(window, 800, 600);
    g_assert_false(gtk_widget_get_mapped(side));
    int alone = gtk_widget_get_width(table);
    gtk_selection_model_select_item(gtk_column_view_get_model(driver_find(table, "view")), 1, TRUE);
    driver_settle();
    assert_shows(side, "Rank 2 ");
    g_assert_cmpint(gtk_widget_get_width(table), ==, alone);
    driver_resize(window, 1024, 640);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/paraphrases/shipped-lexicon", test_shipped_lexicon);
    g_test_add_func("/paraphrases/comparing", test_comparing);
    g_test_add_func("/paraphrases/down-to-sentences", test_down_to_sentences);
    g_test_add_func("/paraphrases/slots-in-pairs", test_slots_in_pairs);
    g_test_add_func("/paraphrases/disagreement", test_disagreement);
    g_test_add_func("/paraphrases/folding", test_folding);
    return g_test_run();
}
