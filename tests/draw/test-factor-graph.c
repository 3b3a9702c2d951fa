#include "../support/support.h"
#include "scenes.h"

#include "draw/factor-graph.h"
#include "draw/graph-articles.h"
#include "model/inference.h"

static const PskCanvas canvas = {820, 420};

static void add_mentions(PskEvent *event, GRand *random)
{
    guint n = event->n_phrases;
    event->graph = psk_graph_make(event->arena, n, n / 2);
    event->mentions = psk_arena_array(event->arena, PskMention, 4 * n);
    guint source = 0;
    for (; source < 2 * n; source++)
        event->mentions[event->n_mentions++] =
            (PskMention){.source = source, .phrase = source < n ? source : source % 2 % n};
    for (guint i = 0; i < n / 2; i++, source++) {
        guint phrases[] = {2 * i + 1, g_rand_int_range(random, 0, (int)(2 * i + 1))};
        for (guint side = 0; side < 2; side++) {
            event->mentions[event->n_mentions++] =
                (PskMention){.source = source, .phrase = phrases[side]};
            event->graph.articles[i] |= 1U << phrases[side];
        }
    }
}

/* An event with random weights, and its MAP assignment. */
static PskEvent *make_event(guint n, PskFactors *factors)
{
    static const char *const templates[] = {"{a0} buy {a1}",
                                            "{a0} acquire {a1}",
                                            "{a1} be acquired by {a0}",
                                            "{a0} snap up {a1}",
                                            "{a0} agree to take over {a1}",
                                            "{a0} praise {a1}",
                                            "{a0} be in talk to buy a controlling stake in {a1}"};
    g_autoptr(GRand) random = g_rand_new_with_seed(n);
    PskEvent *event = psk_event_new();
    event->day = 18700;
    event->args[0] = "Norvik";
    event->args[1] = "chat app Tellwave Messenger";
    event->n_args = 2;
    event->n_phrases = n;
    event->phrases = psk_arena_array(event->arena, PskPhrase, n);
    add_mentions(event, random);
    *factors = (PskFactors){n, 9000, .articles = event->graph.articles, event->graph.n_articles};
    for (guint i = 0; i < n; i++) {
        event->phrases[i].template = templates[i % G_N_ELEMENTS(templates)];
        factors->unary[i] = g_rand_int_range(random, -9000, 12000);
        for (guint j = 0; j < i; j++)
            factors->pairwise[i][j] = factors->pairwise[j][i] =
                g_rand_int_range(random, -6000, 5000);
    }
    event->assignment = psk_solver_solve(NULL, factors);
    return event;
}

static guint count_spots(const PskScene *scene, PskTargetKind kind)
{
    guint count = 0;
    for (guint i = 0; i < scene->spots->len; i++)
        count += g_array_index(scene->spots, PskSpot, i).target.kind == kind;
    return count;
}

static void test_every_size(void)
{
    for (guint n = 1; n <= PSK_MOST_PHRASES; n++) {
        PskFactors factors;
        g_autoptr(PskEvent) event = make_event(n, &factors);
        PskFactorGraph graph = {event, &factors, event->assignment, .shows_all_pairs = TRUE};
        g_autoptr(PskScene) scene = psk_draw_factor_graph(&graph, &canvas);
        g_autofree char *name = g_strdup_printf("graph-%u", n);
        test_check_scene(scene, n == 2 || n % 6 == 0 ? name : NULL);
        g_assert_cmpuint(count_spots(scene, PSK_TARGET_PHRASE), ==, n);
        g_assert_cmpuint(count_spots(scene, PSK_TARGET_UNARY_FACTOR), ==, n);
        g_assert_cmpuint(count_spots(scene, PSK_TARGET_PAIRWISE_FACTOR), ==, n * (n - 1) / 2);
        g_assert_cmpuint(count_spots(scene, PSK_TARGET_ARTICLE_FACTOR), ==, n + n / 2);
        g_autoptr(PskScene) least = psk_draw_factor_graph(&graph, &(PskCanvas){0});
        test_check_scene(least, NULL);
        g_assert_cmpfloat(least->canvas.width, <=, 1000);
    }
}

static void test_what_if(void)
{
    PskFactors factors;
    g_autoptr(PskEvent) event = make_event(4, &factors);
    PskFactorGraph graph = {event, &factors, event->assignment};
    g_autoptr(PskScene) before = psk_draw_factor_graph(&graph, &canvas);
    g_assert_false(test_scene_says(before, "changed") || test_scene_says(before, "pinned"));

    int phrase = g_bit_nth_lsf(event->assignment.y, -1);
    factors.pinned_false = 1U << phrase;
    graph.assignment = psk_solver_solve(NULL, &factors);
    graph.selected = (PskTarget){PSK_TARGET_PAIRWISE_FACTOR, 1, 3};
    factors.conflicts[1] |= 1U << 3;
    g_autoptr(PskScene) after = psk_draw_factor_graph(&graph, &canvas);
    test_check_scene(after, "graph-what-if");
    g_assert_true(test_scene_says(after, "changed") && test_scene_says(after, "pinned"));
    g_assert_nonnull(strstr(psk_scene_find(after, graph.selected)->label, "cannot both be true"));
    const PskSpot *pinned = psk_scene_find(after, (PskTarget){PSK_TARGET_PHRASE, phrase});
    g_assert_true(g_str_has_suffix(
        pinned->label, "Y is false: the phrase is left out\nPinned\nChanged from what was mined"));
    for (guint i = 0; i < before->spots->len; i++)
        g_assert_cmpmem(&g_array_index(before->spots, PskSpot, i).box, sizeof(PskBox),
                        &g_array_index(after->spots, PskSpot, i).box, sizeof(PskBox));
}

static void test_articles(void)
{
    PskFactors factors;
    g_autoptr(PskEvent) event = make_event(2, &factors);
    PskFactorGraph graph = {event, &factors, event->assignment};
    static const char *const labels[] = {
        ("Articles with just these phrases: 1\nA buy B\nA acquire B\n"
         "At most one may be true: A buy B; A acquire B"),
        "Articles with just these phrases: 1\nA buy B\nA acquire B"};
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++, factors.n_articles = 0) {
        g_autoptr(PskScene) scene = psk_draw_factor_graph(&graph, &canvas);
        g_assert_cmpstr(psk_scene_find(scene, (PskTarget){PSK_TARGET_ARTICLE_FACTOR, 3})->label, ==,
                        labels[i]);
    }
}

/* An article whose lead restates its title has two phrases and sets no rule. It still counts. */
static void test_article_counts(void)
{
    static const PskPhraseSet sources[] = {1, 1, 1, 3, 3, 2, 5, 7};
    static const guint n_articles[] = {7, 4, 2};
    PskFactors factors;
    g_autoptr(PskEvent) event = make_event(3, &factors);
    event->graph.articles[0] = 5;
    event->mentions = psk_arena_array(event->arena, PskMention, 3 * G_N_ELEMENTS(sources));
    event->n_mentions = 0;
    for (guint source = 0; source < G_N_ELEMENTS(sources); source++)
        for (guint phrase = 0; phrase < 3; phrase++)
            if (psk_phrase_set_has(sources[source], phrase))
                event->mentions[event->n_mentions++] =
                    (PskMention){.source = source, .phrase = phrase};
    g_autoptr(GArray) articles = psk_event_list_article_factors(event);
    guint sums[3] = {0}, total = 0;
    for (guint i = 0; i < articles->len; i++) {
        const PskArticleFactor *article = &g_array_index(articles, PskArticleFactor, i);
        total += article->n_articles;
        for (guint phrase = 0; phrase < 3; phrase++)
            sums[phrase] += psk_phrase_set_has(article->phrases, phrase) ? article->n_articles : 0;
        g_autoptr(GArray) rules = psk_event_list_article_rules(event, articles, article->phrases);
        g_assert_cmpuint(rules->len, ==, article->phrases == 5);
    }
    g_assert_cmpuint(total, ==, G_N_ELEMENTS(sources));
    g_assert_cmpmem(sums, sizeof sums, n_articles, sizeof n_articles);
}

static double get_top(const PskScene *scene, guint phrase)
{
    return psk_scene_find(scene, psk_target_of_phrase(phrase))->box.y;
}

static void test_large(void)
{
    enum { N = 18, ANCHOR = 5 };
    PskFactors factors;
    g_autoptr(PskEvent) event = make_event(N, &factors);
    event->assignment.y = 1U << 3 | 1U << ANCHOR | 1U << 17;
    PskFactorGraph graph = {event, &factors, event->assignment};
    g_autoptr(PskScene) plain = psk_draw_factor_graph(&graph, &canvas);
    test_check_scene(plain, "graph-large");
    g_assert_cmpuint(count_spots(plain, PSK_TARGET_PAIRWISE_FACTOR), ==, 0);
    g_assert_true(test_scene_says(plain, "pairwise factors not shown"));
    static const guint order[] = {3, ANCHOR, 17, 0, 1, 2, 4, 16};
    for (guint i = 1; i < G_N_ELEMENTS(order); i++)
        g_assert_cmpfloat(get_top(plain, order[i - 1]), <, get_top(plain, order[i]));

    graph.anchor = ANCHOR;
    const PskTarget selections[] = {psk_target_of_phrase(ANCHOR), psk_target_of_pair(2, ANCHOR)};
    for (guint i = 0; i < G_N_ELEMENTS(selections); i++) {
        graph.selected = selections[i];
        g_autoptr(PskScene) scene = psk_draw_factor_graph(&graph, &canvas);
        test_check_scene(scene, "graph-large-selected");
        g_assert_cmpuint(count_spots(scene, PSK_TARGET_PAIRWISE_FACTOR), ==, N - 1);
        for (guint other = 0; other < N; other++) {
            g_assert_true(other == ANCHOR ||
                          psk_scene_find(scene, psk_target_of_pair(ANCHOR, other)));
            g_assert_cmpfloat(get_top(scene, other), ==, get_top(plain, other));
        }
        g_assert_cmpfloat(scene->canvas.height, ==, plain->canvas.height);
    }
}

static void test_saved(void)
{
    PskFactors factors;
    g_autoptr(PskEvent) event = make_event(4, &factors);
    PskFactorGraph graph = {event, &factors, event->assignment};
    const PskCanvas saved = {.is_saved = TRUE};
    g_autoptr(PskScene) plain = psk_draw_factor_graph(&graph, &saved);
    graph.selected = psk_target_of_pair(1, 3);
    g_autoptr(PskScene) selected = psk_draw_factor_graph(&graph, &saved);
    g_assert_cmpuint(selected->shapes->len, ==, plain->shapes->len);
    g_assert_true(psk_graph_can_select(event, TRUE, graph.selected));
    g_assert_false(psk_graph_can_select(event, FALSE, graph.selected));
    g_assert_false(psk_graph_can_select(event, TRUE, psk_target_of_pair(1, 4)));
    g_assert_false(psk_graph_can_select(event, TRUE, (PskTarget){PSK_TARGET_ARTICLE_FACTOR, 15}));
}

static void test_without_factors(void)
{
    PskFactors factors;
    g_autoptr(PskEvent) event = make_event(3, &factors);
    event->graph = (PskGraph){0};
    PskFactorGraph graph = {event, NULL, {TRUE, 5}};
    g_autoptr(PskScene) scene = psk_draw_factor_graph(&graph, &canvas);
    test_check_scene(scene, NULL);
    g_assert_cmpuint(count_spots(scene, PSK_TARGET_UNARY_FACTOR), ==, 0);
    g_assert_nonnull(
        strstr(scene->description, "True: A buy B; B be acquired by A\nFalse: A acquire B"));
}

static void test_one_slot_and_two_days(void)
{
    PskFactors factors;
    g_autoptr(PskEvent) event = make_event(2, &factors);
    event->mentions[1].published = (gint64)(event->day + 1) * PSK_SECONDS_PER_DAY;
    PskFactorGraph graph = {event, &factors, event->assignment};
    g_autoptr(PskScene) of_two = psk_draw_factor_graph(&graph, &(PskCanvas){0});
    test_check_scene(of_two, NULL);
    g_assert_true(test_scene_says(of_two, "– 15 Mar 2021"));

    event->n_args = 1;
    event->args[1] = "";
    event->phrases[0].template = "{a0} collapse";
    event->phrases[1].template = "collapse of {a0}";
    g_autoptr(PskScene) scene = psk_draw_factor_graph(&graph, &canvas);
    test_check_scene(scene, "graph-one-slot");
    g_assert_true(test_scene_says(scene, "A: Norvik") && test_scene_says(scene, "collapse of A"));
    g_assert_false(test_scene_says(scene, "B: "));
    g_assert_true(g_str_has_prefix(scene->description,
                                   "The factor graph of Norvik (A), 14 Mar 2021 – 15 Mar 2021."));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/factor-graph/every-size", test_every_size);
    g_test_add_func("/factor-graph/what-if", test_what_if);
    g_test_add_func("/factor-graph/articles", test_articles);
    g_test_add_func("/factor-graph/article-counts", test_article_counts);
    g_test_add_func("/factor-graph/large", test_large);
    g_test_add_func("/factor-graph/saved", test_saved);
    g_test_add_func("/factor-graph/without-factors", test_without_factors);
    g_test_add_func("/factor-graph/one-slot-and-two-days", test_one_slot_and_two_days);
    return g_test_run();
}
