#include "fixture.h"

#include "core/template.h"
#include "model/inference.h"
#include "store/articles.h"
#include "store/days.h"

enum { N_DAYS = 10, MISSING_DAY = FIRST_DAY + 4, N_EVENTS = 3 };

static const char weights_text[] = "paraspike-weights 1\n"
                                   "event bias -3\n"
                                   "event pair_spike 1\n"
                                   "unary bias 0.5\n";

static const struct {
    PskDate day;
    const char *args[2];
    float spike;
} events[N_EVENTS] = {
    {SPIKE_DAY, {"Norvik", "Tellwave"}, 4},
    {FIRST_DAY + 2, {"Brightmoor", "Oakhaven"}, 3},
    {FIRST_DAY + 9, {"@home", "-5%"}, 3},
};

/* Each is an article, and the one mention of a phrase of an event. */
static const struct {
    guint event;
    const char *template;
    const char *id;
    const char *outlet;
    const char *url;
    const char *text;
} mentions[] = {
    {NORVIK_EVENT, "{a0} buy {a1}", "n1", "Harbour Post", "https://post.example/1",
     "Norvik buys Tellwave"},
    {NORVIK_EVENT, "{a0} acquire {a1}", "n2", "Evening Ledger", "",
     "Chat app fans cheer as Norvik acquires Tellwave"},
    {NORVIK_EVENT, "{a1} be acquired by {a0}", "n3", "Radio Kite", "",
     "Tellwave is acquired by Norvik for an undisclosed sum"},
    {NORVIK_EVENT, "{a0} snap up {a1}", "n4", "Daily Horn", "",
     "Norvik snaps up Tellwave overnight"},
    {NORVIK_EVENT, "{a0} integrate {a1}", "n5", "Harbour Post", "",
     "Engineers say Norvik integrates Tellwave next"},
    {BRIGHTMOOR_EVENT, "{a0} buy {a1}", "b1", "harbourpost.com", "", "Brightmoor buys Oakhaven"},
    {BRIGHTMOOR_EVENT, "{a0} acquire {a1}", "b2", "Radio Kite", "",
     "Dairy giant Brightmoor acquires Oakhaven"},
    {BRIGHTMOOR_EVENT, "{a0} agree to buy {a1}", "b3", "Radio Kite",
     "https://me:hunter2@kite.example/3?key=hunter2&page=2",
     "After long talks Brightmoor agrees to buy Oakhaven: https://kite.example/?token=hunter2"},
    {AWKWARD_EVENT, "{a0} ../x {a1}", AWKWARD_ID, "+Plus", "javascript:alert(1)",
     "\"A lone quote, @home\tand -5%\r\non two lines \\ <script>é"},
    {AWKWARD_EVENT, "{a0} =sum {a1}", "0042", "Daily Horn", "",
     "=HYPERLINK(\"x\") by @home\xe2\x80\xa8to -5%"},
};

static const struct {
    double confidence;
    guint instances[2][2]; /* indexes into `mentions`; a second of {0, 0} is none */
} pairs[] = {
    {0.95, {{1, 0}, {6, 5}}}, {0.9, {{2, 0}}}, {0.8, {{0, 3}}},
    {0.7, {{8, 9}}},          {0.6, {{7, 5}}}, {0.2, {{0, 4}}},
};

static void add_reading(GArray *readings, PskArena *arena, PskDate day, const char *id,
                        const char *outlet, const char *text)
{
    PskPassage title = {PSK_PASSAGE_TITLE, psk_arena_string(arena, text, -1)};
    PskReading reading = {psk_arena_string(arena, id, -1),
                          outlet,
                          "",
                          (gint64)day * PSK_SECONDS_PER_DAY + readings->len,
                          psk_arena_copy(arena, &title, sizeof title),
                          1};
    g_array_append_val(readings, reading);
}

static void store_day(PskStore *store, PskDate date, const GArray *readings)
{
    for (guint i = 0; i < readings->len; i++) {
        const PskReading *reading = &g_array_index(readings, PskReading, i);
        PskArticle *article = &(PskArticle){(char *)reading->id,
                                            reading->published,
                                            (char *)reading->outlet,
                                            "",
                                            (char *)reading->passages[0].text,
                                            "",
                                            "",
                                            ""};
        g_assert_true(psk_store_add_articles(store, &article, 1, &(guint64){0}, NULL));
    }
    g_autoptr(PskVocabulary) vocabulary = psk_vocabulary_new(NULL);
    g_autoptr(GBytes) bytes = psk_day_pack((const PskReading *)readings->data, readings->len);
    g_autoptr(PskDay) day = psk_day_unpack(date, bytes, NULL);
    g_autoptr(PskDayIndex) index = psk_day_index_new(vocabulary, day);
    g_assert_true(psk_store_save_day(store, 1, bytes, bytes, index, NULL));
}

/* Every day has twenty unrelated articles, one of them on the weather, but the 7th has only two. */
static void add_day(PskStore *store, PskDate date)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) readings = g_array_new(FALSE, FALSE, sizeof(PskReading));
    for (guint i = 0; i < (date == FIRST_DAY + 6 ? 2 : 20); i++) {
        g_autofree char *id = g_strdup_printf("%d-%u", date, i);
        g_autofree char *text = g_strdup_printf("%s a%u b%u c%u", i ? "Item" : "Weather", i, i, i);
        add_reading(readings, arena, date, id, i % 2 ? "Evening Ledger" : "Harbour Post", text);
    }
    for (guint i = 0; i < G_N_ELEMENTS(mentions); i++)
        if (events[mentions[i].event - 1].day == date)
            add_reading(readings, arena, date, mentions[i].id, mentions[i].outlet,
                        mentions[i].text);
    store_day(store, date, readings);
}

static PskSpan find(const char *text, const char *part)
{
    guint32 start = strstr(text, part) - text;
    return (PskSpan){start, start + strlen(part)};
}

static guint get_place_in_event(guint mention)
{
    guint first = mention;
    while (first > 0 && mentions[first - 1].event == mentions[mention].event)
        first--;
    return mention - first;
}

static void add_graph(PskEvent *event)
{
    gboolean shares_an_article = event->id == NORVIK_EVENT;
    event->graph = psk_graph_make(event->arena, event->n_phrases, shares_an_article);
    if (shares_an_article)
        event->graph.articles[0] = 1U << 0 | 1U << 4;
    event->graph.event[PSK_EVENT_BIAS] = 1;
    event->graph.event[PSK_EVENT_PAIR_SPIKE] = (float)event->spike;
    for (guint i = 0; i < event->n_phrases; i++)
        psk_graph_get_unary(&event->graph, i)[PSK_UNARY_BIAS] = i == 4 ? 0.5F : 1;
    g_autoptr(PskWeights) weights = psk_weights_parse("fixture", weights_text, NULL);
    event->assignment =
        psk_method_decide((PskMethod){"newsspike"}, NULL, weights, &event->graph, NULL);
}

static void add_event(PskGeneration *generation, guint id, gboolean has_graph)
{
    g_autoptr(PskEvent) event = psk_event_new();
    event->id = id;
    event->day = events[id - 1].day;
    memcpy(event->args, events[id - 1].args, sizeof event->args);
    event->n_args = 2;
    event->spike = events[id - 1].spike;
    event->phrases = psk_arena_array(event->arena, PskPhrase, G_N_ELEMENTS(mentions));
    event->mentions = psk_arena_array(event->arena, PskMention, G_N_ELEMENTS(mentions));
    for (guint i = 0; i < G_N_ELEMENTS(mentions); i++) {
        if (mentions[i].event != id)
            continue;
        guint place = event->n_phrases++;
        const char *text = mentions[i].text;
        event->phrases[place] = test_make_phrase(mentions[i].template, NULL);
        event->phrases[place].first_mention = place;
        event->phrases[place].n_mentions = event->phrases[place].n_articles = 1;
        event->mentions[place] = (PskMention){
            .article = mentions[i].id,
            .outlet = mentions[i].outlet,
            .url = mentions[i].url,
            /* The last of the first event comes after midnight. */
            .published = (gint64)(event->day + (i == 3)) * PSK_SECONDS_PER_DAY,
            .source = place,
            .phrase = place,
            .text = text,
            .surface = mentions[i].template,
            .args = {find(text, event->args[0]), find(text, event->args[1])},
        };
    }
    event->n_mentions = event->n_articles = event->n_outlets = event->n_phrases;
    if (has_graph)
        add_graph(event);
    g_assert_true(psk_generation_add_event(generation, event, NULL));
}

static void add_pair(PskGeneration *generation, guint index, gboolean is_calibrated)
{
    const guint(*sides)[2] = pairs[index].instances;
    g_autofree char *first = g_strdup(mentions[sides[0][0]].template);
    g_autofree char *second = g_strdup(mentions[sides[0][1]].template);
    char *templates[2] = {first, second};
    PskPairOrder order = psk_templates_normalize(templates);
    g_assert_false(order.exchanged);
    guint n = sides[1][0] ? 2 : 1;
    PskInstance instances[2];
    for (guint i = 0; i < n; i++) {
        guint event = mentions[sides[i][0]].event;
        instances[i] =
            (PskInstance){event,
                          events[event - 1].day,
                          {get_place_in_event(sides[i][0]), get_place_in_event(sides[i][1])},
                          order.swapped};
    }
    const char *const *args = events[instances[0].event - 1].args;
    float features[PSK_N_PAIR_FEATURES] = {[PSK_PAIR_EVENTS] = (float)n};
    PskPair pair = {
        .id = psk_templates_get_id(first, second),
        .rank = index + 1,
        .templates = {first, second},
        .confidence = is_calibrated ? pairs[index].confidence : NAN,
        .score = 2.5 - index,
        .chirps_score = index % 3,
        .n_instances = n,
        .n_events = n,
        .n_days = n,
        .n_outlets = 2,
        .diverse = !strstr(first, "agree"),
        .args = {args[order.swapped], args[!order.swapped]},
        .instances = instances,
        .n_kept_instances = n,
        .features = is_calibrated ? features : NULL,
    };
    g_assert_true(psk_generation_add_pair(generation, &pair, NULL));
}

static void add_sense(PskGeneration *generation, const PskCluster *cluster)
{
    static const double confidences[] = {0.95, 0.95, 0.85};
    PskSenseMember members[G_N_ELEMENTS(confidences)];
    for (gsize i = 0; i < G_N_ELEMENTS(members); i++)
        members[i] = (PskSenseMember){
            test_make_phrase(cluster->members[i].template, NULL).predicate,
            .confidence = confidences[i], .n_stories = cluster->members[i].n_events};
    PskSense sense = {cluster->id,          1, "", {PSK_TYPE_ORGANIZATION, PSK_TYPE_THING}, members,
                      G_N_ELEMENTS(members)};
    g_assert_true(psk_generation_add_sense(generation, &sense, NULL));
}

void fixture_add_result(PskProject *project, const char *method, guint n_pairs)
{
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskGeneration) generation = psk_generation_begin(store, (PskMethod){method}, NULL);
    for (guint id = 1; id <= N_EVENTS; id++)
        add_event(generation, id, !g_str_equal(method, "chirps"));
    for (guint i = 0; i < n_pairs; i++)
        add_pair(generation, i, g_str_equal(method, "combined"));

    const PskBurst bursts[] = {
        {FIRST_DAY + 2, {"Brightmoor", ""}, 3, 2, 0.25, 2.5},
        {SPIKE_DAY, {"Norvik", "Tellwave"}, 5, 4, 0.1, 4.5},
        {SPIKE_DAY, {"Tellwave", ""}, 5, 4, 0.1, 4},
    };
    for (guint i = 0; i < G_N_ELEMENTS(bursts); i++)
        g_assert_true(psk_generation_add_burst(generation, &bursts[i], NULL));
    PskPhrase members[] = {{"{a0} buy {a1}", .score = 3, .n_events = 2},
                           {"{a0} acquire {a1}", .score = 2, .n_events = 2},
                           {"{a0} snap up {a1}", .score = 1, .n_events = 1}};
    PskCluster cluster = {7, 1, members, G_N_ELEMENTS(members)};
    g_assert_true(psk_generation_add_cluster(generation, &cluster, NULL));
    if (g_str_equal(method, "combined"))
        add_sense(generation, &cluster);

    g_autoptr(GArray) days = psk_store_list_article_days(store, NULL);
    PskProvenance provenance = {FIRST_DAY,
                                FIRST_DAY + N_DAYS - 1,
                                days->len,
                                172,
                                5,
                                psk_article_days_get_stamp(days),
                                .weights = weights_text};
    g_assert_true(psk_generation_commit(generation, &provenance, NULL));
}

static PskProject *new_project(void)
{
    g_autoptr(GError) error = NULL;
    PskProject *project = psk_project_new_temporary(&error);
    g_assert_no_error(error);
    for (PskDate date = FIRST_DAY; date < FIRST_DAY + N_DAYS; date++)
        if (date != MISSING_DAY)
            add_day(psk_project_get_store(project), date);
    fixture_add_result(project, "combined", G_N_ELEMENTS(pairs));
    return project;
}

void fixture_correct(PskProject *project, PskCorrectionKind kind, const char *first,
                     const char *second)
{
    g_assert_true(psk_project_add_correction(project, &(PskCorrection){kind, first, second}, NULL));
}

static void set_up(Bench *bench, gconstpointer unused)
{
    bench->project = new_project();
    bench->query = psk_query_new(bench->project, (PskMethod){0}, NULL);
    bench->arena = psk_arena_new();
}

static void tear_down(Bench *bench, gconstpointer unused)
{
    psk_arena_free(bench->arena);
    psk_query_free(bench->query);
    psk_project_free(bench->project);
}

void fixture_add_test(const char *path, void (*test)(Bench *bench, gconstpointer unused))
{
    g_test_add(path, Bench, NULL, set_up, test, tear_down);
}
