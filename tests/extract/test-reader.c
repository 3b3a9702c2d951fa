#include "../support/support.h"
#include "extract/reader.h"

typedef struct {
    const char *title;
    const char *text;
    const char *conllu;
} Input;

typedef struct {
    PskReader *reader;
    PskArena *arena;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = NULL;
    *fixture = (Fixture){psk_reader_new(&error), psk_arena_new()};
    g_assert_no_error(error);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    psk_reader_free(fixture->reader);
    psk_arena_free(fixture->arena);
}

/* Reads the inputs as one day. */
static const PskReading *read_day(Fixture *fixture, const Input *inputs, guint n)
{
    PskArticle **articles = psk_arena_array(fixture->arena, PskArticle *, n);
    for (guint i = 0; i < n; i++) {
        articles[i] = psk_arena_array(fixture->arena, PskArticle, 1);
        *articles[i] = (PskArticle){.id = "",
                                    .outlet = "",
                                    .url = "",
                                    .language = "",
                                    .title = (char *)inputs[i].title,
                                    .text = (char *)inputs[i].text,
                                    .conllu = (char *)(inputs[i].conllu ? inputs[i].conllu : "")};
    }
    g_autoptr(PskReaderScratch) scratch = psk_reader_scratch_new(fixture->reader);
    g_autoptr(PskDayContext) context = psk_day_context_new(articles, n);
    PskReading *readings = psk_arena_array(fixture->arena, PskReading, n);
    psk_reader_read(fixture->reader, scratch, context, articles, n, fixture->arena, readings);
    return readings;
}

static void assert_span(const PskPassage *passage, PskSpan span, const char *expected)
{
    g_autofree char *text = psk_span_dup(span, passage->text);
    g_assert_cmpstr(text, ==, expected);
}

static const PskProposition *find(const PskPassage *passage, const char *template)
{
    for (guint i = 0; i < passage->n_propositions; i++)
        if (g_str_equal(passage->propositions[i].predicate->template, template))
            return &passage->propositions[i];
    g_error("\"%s\" gave no %s", passage->text, template);
}

static void test_passages(Fixture *fixture, gconstpointer data)
{
    static const struct {
        Input input;
        const char *passages;
    } cases[] = {
        {{"Norvik buys Tellwave - Gazette", "OSLO: It paid cash. Shares rose. Nobody objected."},
         "T Norvik buys Tellwave|L It paid cash.|L Shares rose.|"},
        {{"Norvik Buys Tellwave", "Norvik buys Tellwave. It paid cash."},
         "T Norvik Buys Tellwave|L It paid cash.|"},
        {{"Norvik buys Tellwave", "."}, "T Norvik buys Tellwave|"},
        {{"Norvik  buys Tellwave", "The firm paid\nin ca…"},
         "T Norvik buys Tellwave|L The firm paid in ca…|"},
        {{"", "RT @desk: Norvik buys Tellwave. Shares rose. https://example.org/x"},
         "T Norvik buys Tellwave.|L Shares rose.|"},
        {{"Norvik kauft Tellwave", "Die Firma zahlt mit Aktien und wird nicht umziehen."}, ""},
        {{"", ""}, ""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PskReading *reading = read_day(fixture, &cases[i].input, 1);
        g_autoptr(GString) passages = g_string_new(NULL);
        for (guint j = 0; j < reading->n_passages; j++)
            g_string_append_printf(passages, "%c %s|", "TL"[reading->passages[j].kind],
                                   reading -> passages[j].text);
        g_assert_cmpstr(passages->str, ==, cases[i].passages);
    }
}

static void test_day_teaches_suffixes(Fixture *fixture, gconstpointer data)
{
    static const Input day[] = {
        {"Norvik buys Tellwave in a cash deal - voice of the harbour", ""},
        {"Halden steps down from Brightway - voice of the harbour", ""},
        {"Kestrel Air closes its Dublin base - voice of the harbour", ""},
    };
    g_assert_cmpstr(read_day(fixture, day, 1)->passages[0].text, ==, day[0].title);
    g_assert_cmpstr(read_day(fixture, day, 3)->passages[0].text, ==,
                    "Norvik buys Tellwave in a cash deal");
}

static void test_lead_teaches_names(Fixture *fixture, gconstpointer data)
{
    static const char title[] = "Norvik Sues Falling Leaf Over Patents";
    static const struct {
        const char *lead;
        gboolean is_name;
    } cases[] = {
        {"The suit says that Falling Leaf copied a valve.", TRUE},
        {"The suit is about a falling leaf.", FALSE},
        {"Lawyers See Falling Leaf as Easy Prey", FALSE},
        {"", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PskPassage *passage = read_day(fixture, &(Input){title, cases[i].lead}, 1)->passages;
        gboolean is_name = FALSE;
        for (guint j = 0; j < passage->n_names; j++) {
            g_autofree char *name = psk_span_dup(passage->names[j], passage->text);
            is_name |= g_str_equal(name, "Falling Leaf");
        }
        g_assert_cmpstr(passage->text, ==, title);
        g_assert_cmpint(is_name, ==, cases[i].is_name);
    }
}

static void test_title_case_cores(Fixture *fixture, gconstpointer data)
{
    static const struct {
        const char *title;
        const char *template;
        const char *core;
    } cases[] = {
        {"Norvik Buys All Elite Wrestling", "{a0} buy {a1}", "All Elite Wrestling"},
        {"NORVIK BUYS ALL ELITE WRESTLING", "{a0} buy {a1}", "ALL ELITE WRESTLING"},
        {"Halden Performs 'Two Boats in the Harbour'", "{a0} perform {a1}",
         "Two Boats in the Harbour"},
        {"Halden Makes A Promise 'For My Crew'", "{a0} make promise for {a1}", "My Crew"},
        {"Tellwave Announces Season 5 Debut Date", "{a0} announce {a1}", "Season 5 Debut Date"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PskPassage *passage = read_day(fixture, &(Input){cases[i].title, ""}, 1)->passages;
        assert_span(passage, find(passage, cases[i].template)->args[1].core, cases[i].core);
    }
}

static void test_record(Fixture *fixture, gconstpointer data)
{
    Input input = {"President Ada Halden has agreed to cut hundreds of jobs in Leeds.", ""};
    const PskPassage *passage = read_day(fixture, &input, 1)->passages;
    const PskProposition *cut = find(passage, "{a0} agree to cut {a1}");
    g_assert_cmpstr(cut->surface, ==, "{a0} has agreed to cut {a1}");
    g_assert_cmpstr(cut->predicate->head, ==, "cut");
    assert_span(passage, cut->span, "has agreed to cut");
    assert_span(passage, cut->args[0].whole, "President Ada Halden");
    assert_span(passage, cut->args[0].core, "Ada Halden");
    assert_span(passage, cut->args[0].head, "Halden");
    assert_span(passage, cut->args[1].head, "jobs");
    g_assert_cmpint(cut->args[0].kind, ==, PSK_ARGUMENT_NAME);
    g_assert_cmpint(cut->args[1].kind, ==, PSK_ARGUMENT_COMMON);
    g_assert_cmpuint(passage->n_names, ==, 2);
    assert_span(passage, passage->names[0], "Ada Halden");
    assert_span(passage, passage->names[1], "Leeds");
}

static void test_surface_keeps_negation(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][3] = {
        {"Norvik will no longer sell Tellwave", "{a0} not sell {a1}",
         "{a0} will no longer sell {a1}"},
        {"Norvik doesn't sell Tellwave", "{a0} not sell {a1}", "{a0} doesn't sell {a1}"},
        {"Norvik reports no losses", "{a0} not report {a1}", "{a0} reports no {a1}"},
        {"None of the banks backed Norvik.", "{a0} not back {a1}", "none of {a0} backed {a1}"},
        {"Neither Norvik nor Altacore won the bid.", "{a0} not win {a1}", "neither {a0} won {a1}"},
        {"Norvik has yet to sell Tellwave", "{a0} not sell {a1}", "{a0} not to sell {a1}"},
        {"Norvik left without paying Halden.", "{a0} not pay {a1}", "{a0} not paying {a1}"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PskPassage *passage = read_day(fixture, &(Input){cases[i][0], ""}, 1)->passages;
        g_assert_cmpstr(find(passage, cases[i][1])->surface, ==, cases[i][2]);
    }
}

static void test_one_slot_and_noun_records(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][3] = {
        /* The kind, root, particle, flags, surface, and each slot's role and preposition. */
        {"Halden steps down", "{a0} step down", "0 step down 0 <{a0} steps down> 0"},
        {"Veske arrested", "{a0} be arrested", "0 arrest  1 <{a0} arrested> 1"},
        {"Okonta is dead", "{a0} be dead", "1 dead  0 <{a0} is dead> 0"},
        {"Norvik's takeover of Tellwave", "{a0}'s takeover of {a1}",
         "2 take over 0 <{a0}'s takeover of {a1}> 0 1of"},
        {"Norvik's sale of Tellwave", "sale of {a0}", "2 sell  0 <sale of {a0}> 1of"},
        {"Okonta's death shocks fans", "death of {a0}", "2 die  0 <death of {a0}> 0of"},
        {"The deregulation of banks angered voters.", "deregulation of {a0}",
         "2 deregulate  0 <deregulation of {a0}> 1of"},
        {"Norvik plans no job cuts", "no cut of {a0}", "2 cut  56 <no cuts of {a0}> 1of"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PskProposition *found =
            find(read_day(fixture, &(Input){cases[i][0], ""}, 1)->passages, cases[i][1]);
        const PskPredicate *predicate = found->predicate;
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "%d %s %s %d <%s>", predicate->kind, predicate->root,
                        predicate->particle, predicate->flags, found->surface);
        for (guint slot = 0; slot < predicate->n_slots; slot++)
            g_string_append_printf(text, " %d%s", predicate->slots[slot].role,
                                   predicate->slots[slot].preposition);
        g_assert_cmpstr(text->str, ==, cases[i][2]);
    }
}

static void test_flags(Fixture *fixture, gconstpointer data)
{
    enum {
        PLAIN = PSK_PROPOSITION_ASSERTED,
        BOTH = PSK_PROPOSITION_BY_PATTERN | PSK_PROPOSITION_BY_TREE
    };
    static const struct {
        const char *text;
        const char *template;
        guint flags;
    } cases[] = {
        {"Norvik bought Tellwave.", "{a0} buy {a1}", PLAIN},
        {"Norvik did not buy Tellwave.", "{a0} not buy {a1}", PLAIN | PSK_PROPOSITION_NEGATED},
        {"Norvik might buy Tellwave.", "{a0} buy {a1}", PSK_PROPOSITION_MODAL},
        {"We know that Norvik bought Tellwave.", "{a0} buy {a1}", PSK_PROPOSITION_COMPLEMENT},
        {"Shares rose after Norvik bought Tellwave.", "{a0} buy {a1}",
         PLAIN | PSK_PROPOSITION_SUBORDINATE},
        {"Tellwave was bought by Norvik.", "{a0} be bought by {a1}",
         PLAIN | PSK_PROPOSITION_PASSIVE},
        {"Halden is the chairman of Norvik.", "{a0} be chairman of {a1}",
         PLAIN | PSK_PROPOSITION_COPULAR},
        {"Halden resigned after the vote.", "{a0} resign after {a1}",
         PLAIN | PSK_PROPOSITION_ADJUNCT},
        {"Norvik invested in Tellwave.", "{a0} invest in {a1}", PLAIN},
        {"Norvik sold Tellwave to Altacore.", "{a0} sell {a1}", PLAIN | PSK_PROPOSITION_PARTIAL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PskPassage *passage = read_day(fixture, &(Input){cases[i].text, ""}, 1)->passages;
        g_test_message("%s", cases[i].text);
        g_assert_cmphex(find(passage, cases[i].template)->flags, ==, cases[i].flags | BOTH);
    }
}

/* No parser would read these words so, which shows whose tree was used. */
static void test_own_trees(Fixture *fixture, gconstpointer data)
{
    Input input = {"Norvik buys Tellwave - Gazette", "",
                   "1\tNorvik\tNorvik\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n"
                   "2\tbuys\tswallow\tVERB\tVBZ\t_\t0\troot\t_\t_\n"
                   "3\tTellwave\tTellwave\tPROPN\tNNP\t_\t2\tobj\t_\t_\n"
                   "4\t-\t-\tPUNCT\tHYPH\t_\t5\tpunct\t_\t_\n"
                   "5\tGazette\tGazette\tPROPN\tNNP\t_\t3\tconj\t_\t_\n\n"};
    const PskPassage *passage = read_day(fixture, &input, 1)->passages;
    g_assert_cmpstr(passage->text, ==, "Norvik buys Tellwave");
    g_assert_cmpuint(passage->n_propositions, ==, 1);
    assert_span(passage, find(passage, "{a0} swallow {a1}")->args[1].core, "Tellwave");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add("/reader/passages", Fixture, NULL, set_up, test_passages, tear_down);
    g_test_add("/reader/day", Fixture, NULL, set_up, test_day_teaches_suffixes, tear_down);
    g_test_add("/reader/lead-names", Fixture, NULL, set_up, test_lead_teaches_names, tear_down);
    g_test_add("/reader/title-case", Fixture, NULL, set_up, test_title_case_cores, tear_down);
    g_test_add("/reader/record", Fixture, NULL, set_up, test_record, tear_down);
    g_test_add("/reader/surface", Fixture, NULL, set_up, test_surface_keeps_negation, tear_down);
    g_test_add("/reader/one-slot-and-nouns", Fixture, NULL, set_up, test_one_slot_and_noun_records,
               tear_down);
    g_test_add("/reader/flags", Fixture, NULL, set_up, test_flags, tear_down);
    g_test_add("/reader/own-trees", Fixture, NULL, set_up, test_own_trees, tear_down);
    return g_test_run();
}
