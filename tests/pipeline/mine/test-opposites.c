/* Two headlines that contradict each other give no pair, at any confidence. */
#include "newsroom.h"

static const struct {
    const char *first, *second;
    gboolean contradict;
} cases[] = {
    {"Norvik buys Tellwave", "Norvik sells Tellwave", TRUE},
    {"Aldermouth beat Kelby", "Aldermouth lose to Kelby", TRUE},
    {"Brandor beats Ferrow", "Ferrow defeats Brandor", TRUE},
    {"Senate approves Halden bill", "Senate rejects Halden bill", TRUE},
    {"Halcyra hires Mira Halden", "Halcyra fires Mira Halden", TRUE},
    {"Veskia opens Kesh airport", "Veskia closes Kesh airport", TRUE},
    {"Okonta tests positive for Covid", "Okonta tests negative for Covid", TRUE},
    {"Oskell will go to Linden", "Oskell will not go to Linden", TRUE},
    {"Altacore adds Ferrowind", "Altacore removes Ferrowind", TRUE},
    {"Brandt joins Brightway", "Brandt leaves Brightway", TRUE},
    {"Orbiton launches Starling", "Orbiton cancels launch of Starling", TRUE},
    {"Dunmark pays Selvan", "Dunmark refuses to pay Selvan", TRUE},
    {"Torvald votes for Maren", "Torvald votes against Maren", TRUE},
    {"Pellam blocks Quorra", "Pellam unblocks Quorra", TRUE},
    {"Ruvia raises tariffs on Sandor", "Ruvia cuts tariffs on Sandor", TRUE},
    {"Corvane bans Dellmark", "Corvane lifts ban on Dellmark", TRUE},
    {"Lindqvist beats Marlow", "Marlow loses to Lindqvist", FALSE},
    {"Zentra buys Yarrow", "Yarrow is sold to Zentra", FALSE},
    {"Ulmar rejects Vantor", "Ulmar will not accept Vantor", FALSE},
    {"Wexley will skip Nordfest", "Wexley will not attend Nordfest", FALSE},
    {"Tamsin cuts ties with Ravel", "Tamsin ends partnership with Ravel", FALSE},
    {"Ostrava delays launch of Kestrel", "Ostrava postpones launch of Kestrel", FALSE},
};

static void test_contradictions(gconstpointer method)
{
    g_autoptr(GString) news = newsroom_new();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        newsroom_add(news, 0, cases[i].first, NULL);
        newsroom_add(news, 0, cases[i].second, NULL);
    }
    gboolean is_combined = g_str_equal(method, "combined");
    g_autofree char *release =
        newsroom_mine(news, method, is_combined ? "--min-confidence=0" : NULL);
    g_autoptr(GPtrArray) instances = newsroom_read(release, "instances.tsv");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        gboolean is_listed = FALSE;
        for (guint j = 0; j < instances->len; j++)
            is_listed |= g_str_equal(newsroom_get(instances->pdata[j], "text1"), cases[i].first) ||
                         g_str_equal(newsroom_get(instances->pdata[j], "text2"), cases[i].first);
        g_test_message("%s / %s", cases[i].first, cases[i].second);
        /* Chirps lists whatever aligns, so it shows that the other cases are let through. */
        if (cases[i].contradict || g_str_equal(method, "chirps"))
            g_assert_cmpint(is_listed, ==, !cases[i].contradict);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/opposites/combined", "combined", test_contradictions);
    g_test_add_data_func("/opposites/newsspike", "newsspike", test_contradictions);
    g_test_add_data_func("/opposites/pairwise", "pairwise", test_contradictions);
    g_test_add_data_func("/opposites/chirps", "chirps", test_contradictions);
    return g_test_run();
}
