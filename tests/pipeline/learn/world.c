#include "world.h"

#include "../../support/support.h"

#include "base/hash.h"
#include "core/template.h"
#include "store/generation.h"

enum { N_VERBS = 5, N_PARAPHRASES = 3, VISIT = 4, MENTIONS_PER_PHRASE = 2 };
static const char *const verbs[N_VERBS] = {"buy", "acquire", "snap", "sue", "visit"};

static PskDate get_first_day(void)
{
    PskDate day = 0;
    g_assert_true(psk_date_parse("2031-03-01", &day, NULL));
    return day;
}

static guint get_verb(guint event, guint phrase)
{
    return (event + phrase) % N_VERBS;
}

static char *keep(PskArena *arena, char *text)
{
    char *kept = psk_arena_string(arena, text, -1);
    g_free(text);
    return kept;
}

static void add_phrase(PskEvent *event, guint number, guint verb, WorldVersion version)
{
    PskArena *arena = event->arena;
    char *head = keep(arena, g_strdup_printf("%s%u", verbs[verb], number));
    gboolean is_noun = version == WORLD_KINDS && number % 4 == 0 && event->n_phrases == 0;
    static const char *const shapes[2][2][2] = {{{"{a0} ", ""}, {"", " of {a0}"}},
                                                {{"{a0} ", " {a1}"}, {"{a0}'s ", " of {a1}"}}};
    const char *const *around = shapes[event->n_args - 1][is_noun];
    char *template = keep(arena, g_strconcat(around[0], head, around[1], NULL));
    if (version == WORLD_CHANGED)
        psk_template_swap_slots(template);
    PskPhrase phrase =
        test_build_phrase(template, head, is_noun ? PSK_PREDICATE_NOUN : PSK_PREDICATE_VERB, FALSE);
    event->phrases[event->n_phrases] =
        (PskPhrase){template,          phrase.predicate,    phrase.map,
                    event->n_mentions, MENTIONS_PER_PHRASE, MENTIONS_PER_PHRASE};
    for (guint i = 0; i < MENTIONS_PER_PHRASE; i++) {
        guint source = event->n_mentions++;
        event->graph.articles[source] = 1U << event->n_phrases;
        event->mentions[source] = (PskMention){
            .article = keep(arena, g_strdup_printf("%s-%u", head, i)),
            .outlet = "The Courier",
            .url = "",
            .source = source,
            .phrase = event->n_phrases,
            .text = keep(arena, g_strdup_printf("Norvik said\n#%u in a statement", i)),
            .surface = template,
        };
    }
    event->n_phrases++;
}

static void set_features(PskEvent *event, const guint *chosen, WorldVersion version)
{
    PskGraph *graph = &event->graph;
    graph->n_phrases = event->n_phrases;
    graph->n_articles = event->n_mentions;
    graph->event[PSK_EVENT_BIAS] = 1;
    graph->event[PSK_EVENT_PAIR_SPIKE] = version == WORLD_CHANGED ? 7.75F : 2;
    for (guint i = 0; i < event->n_phrases; i++) {
        psk_graph_get_unary(graph, i)[PSK_UNARY_BIAS] = 1;
        for (guint j = 0; j < i; j++) {
            float *features = psk_graph_get_pairwise(graph, i, j);
            features[PSK_PAIRWISE_BIAS] = 1;
            features[PSK_PAIRWISE_SENTENCE_SIMILARITY] =
                MAX(chosen[i], chosen[j]) < N_PARAPHRASES ? 0.75F : 0.25F;
        }
    }
}

static PskEvent *make_event(guint number, WorldVersion version)
{
    enum { MOST = 3 };
    PskEvent *event = psk_event_new();
    event->id = psk_hash_join(number, version);
    event->day = get_first_day() + (PskDate)(number % WORLD_DAYS);
    event->args[version == WORLD_CHANGED] = "Norvik";
    event->args[version != WORLD_CHANGED] = "Tellwave";
    event->n_args = version == WORLD_KINDS && number % 3 == 0 ? 1 : 2;
    if (event->n_args == 1)
        event->args[1] = "";
    event->phrases = psk_arena_array(event->arena, PskPhrase, MOST);
    event->mentions = psk_arena_array(event->arena, PskMention, MOST * MENTIONS_PER_PHRASE);
    event->graph = psk_graph_make(event->arena, MOST, MOST * MENTIONS_PER_PHRASE);
    guint chosen[MOST] = {0};
    for (guint i = 0; i < 2 + number % 2; i++)
        if (version != WORLD_CHANGED || get_verb(number, i) != VISIT) {
            chosen[event->n_phrases] = get_verb(number, i);
            add_phrase(event, number, get_verb(number, i), version);
        }
    set_features(event, chosen, version);
    event->graph.event[PSK_EVENT_PAIR_PRESENCE] =
        version == WORLD_KINDS && number % 5 == 0 ? 0.5F : 0;
    return event;
}

static void add_pair(PskGeneration *generation, const PskEvent *event, guint number)
{
    g_autofree char *first = g_strdup(event->phrases[0].template);
    g_autofree char *second = g_strdup(event->phrases[1].template);
    char *templates[2] = {first, second};
    PskPairOrder order = psk_templates_normalize(templates);
    guint one = order.exchanged ? 1 : 0, other = 1 - one;
    gboolean right = MAX(get_verb(number, 0), get_verb(number, 1)) < N_PARAPHRASES;
    float features[PSK_N_PAIR_FEATURES] = {[PSK_PAIR_EVENTS] = right ? 3 : 1};
    PskInstance instances[MENTIONS_PER_PHRASE];
    for (guint i = 0; i < MENTIONS_PER_PHRASE; i++)
        instances[i] = (PskInstance){event->id,
                                     event->day,
                                     {one * MENTIONS_PER_PHRASE + i, other * MENTIONS_PER_PHRASE},
                                     order.swapped};
    PskPair pair = {
        .id = psk_templates_get_id(templates[0], templates[1]),
        .rank = number + 1,
        .templates = {templates[0], templates[1]},
        .heads = {event->phrases[one].predicate->root, event->phrases[other].predicate->root},
        .confidence = 1 - (double)number / WORLD_EVENTS,
        .chirps_score = number,
        .n_instances = MENTIONS_PER_PHRASE,
        .diverse = TRUE,
        .args = {"Norvik", event->n_args > 1 ? "Tellwave" : ""},
        .instances = instances,
        .n_kept_instances = MENTIONS_PER_PHRASE,
        .features = features,
    };
    PskPhrase members[] = {{templates[0]}, {templates[1]}};
    g_assert_true(psk_generation_add_pair(generation, &pair, NULL));
    g_assert_true(psk_generation_add_cluster(generation,
                                             &(PskCluster){pair.id, pair.rank, members, 2}, NULL));
}

void world_mine(const char *path, WorldVersion version)
{
    g_autoptr(PskProject) project = psk_project_create(path, NULL);
    g_autoptr(PskJob) job = psk_job_start(psk_project_get_store(project), PSK_JOB_MINE, NULL);
    g_autoptr(PskGeneration) generation =
        psk_generation_begin(psk_project_get_store(project), (PskMethod){0}, NULL);
    for (guint number = 0; number < WORLD_EVENTS - (version == WORLD_CHANGED); number++) {
        g_autoptr(PskEvent) event = make_event(number, version);
        g_assert_true(psk_generation_add_event(generation, event, NULL));
        if (event->n_phrases >= 2)
            add_pair(generation, event, number);
    }
    PskProvenance provenance = {get_first_day(), get_first_day() + WORLD_DAYS - 1, WORLD_DAYS};
    g_assert_true(psk_generation_commit(generation, &provenance, NULL));
}

static gboolean shows_paraphrase(const char *line)
{
    return strstr(line, "] buy") || strstr(line, "] acquire") || strstr(line, "] snap");
}

char *world_judge(const char *sheet, gboolean of_pairs)
{
    GString *answers = g_string_new(NULL);
    g_auto(GStrv) items = g_strsplit(sheet, "\n#", -1);
    for (char **item = items + 1; *item; item++) {
        g_auto(GStrv) lines = g_strsplit(*item, "\n", -1);
        g_autoptr(GString) gold = g_string_new(NULL);
        for (guint i = 1; lines[i]; i++)
            if (shows_paraphrase(lines[i]))
                g_string_append_printf(gold, " %u", i);
        if (of_pairs)
            g_string_assign(gold, g_str_has_prefix(gold->str, " 1 2") ? " y" : " n");
        g_string_append_printf(answers, "%s:%s\n", lines[0], gold->len > 0 ? gold->str : " none");
    }
    return g_string_free(answers, FALSE);
}
