/* Which two articles make one event, and which two propositions Chirps aligns. */
#include "newsroom.h"

typedef struct {
    const char *title, *lead;
} Item;

typedef struct {
    const char *name;
    Item first, second;
    int days_apart;
    gboolean joined;
} Case;

static const Case event_cases[] = {
    {"descriptor", {"Norvik buys Tellwave"}, {"Norvik acquires chat app Tellwave"}, 0, TRUE},
    {"passive", {"Norvik buys Tellwave"}, {"Tellwave acquired by Norvik"}, 0, TRUE},
    {"company-suffix", {"Norvik buys Tellwave"}, {"Norvik Inc acquires Tellwave Ltd"}, 0, TRUE},
    {"surname", {"Mira Halden quits Brightway"}, {"Halden resigns from Brightway"}, 0, TRUE},
    {"title", {"President Oskell visits Dublin"}, {"Anna Oskell arrives in Dublin"}, 0, TRUE},
    {"apposition",
     {"Oskell visits Dublin"},
     {"Anna Oskell, the president, arrives in Dublin"},
     0,
     TRUE},
    {"possessive", {"Norvik hires Okonta"}, {"Norvik recruits Tellwave's Okonta"}, 0, TRUE},
    {"acronym", {"World Health Organization criticises Aldany"}, {"WHO slams Aldany"}, 0, TRUE},
    {"alias", {"United States sanctions Norvik"}, {"U.S. blacklists Norvik"}, 0, TRUE},
    {"money", {"Tellwave raises $400m"}, {"Tellwave secures 400 million dollars"}, 0, TRUE},
    {"other-money", {"Tellwave raises $400m"}, {"Tellwave secures $40m"}, 0, FALSE},
    {"other-first-name", {"Mira Halden quits Brightway"}, {"Jon Halden joins Brightway"}, 0, FALSE},
    {"surname-told-apart-by-lead",
     {"Halden quits Brightway", "It is a sad day for Mira Halden."},
     {"Halden joins Brightway", "It is a happy day for Jon Halden."},
     0,
     FALSE},
    {"vague-in-one-story",
     {"Police arrest man", "It follows a jewel robbery in Selwick."},
     {"Police detain man", "It comes after the Selwick jewel robbery."},
     0,
     TRUE},
    {"vague-in-two-stories",
     {"Police arrest man",
      "It follows a long inquiry into a jewel robbery at a Selwick shop last winter."},
     {"Police rescue man",
      "It took ropes, boats and three cold hours beside the flooded river near Oslo."},
     0,
     FALSE},
    {"over-midnight", {"Norvik buys Tellwave"}, {"Norvik acquires Tellwave"}, 1, TRUE},
    {"two-days-apart", {"Norvik buys Tellwave"}, {"Norvik acquires Tellwave"}, 2, FALSE},
};

static const Case published_newsspike_cases[] = {
    {"exact", {"Norvik buys Tellwave"}, {"Norvik acquires Tellwave"}, 0, TRUE},
    {"surname", {"Mira Halden quits Brightway"}, {"Halden leaves Brightway"}, 0, FALSE},
    {"over-midnight", {"Norvik buys Tellwave"}, {"Norvik acquires Tellwave"}, 1, FALSE},
};

static const Case chirps_cases[] = {
    {"either-order", {"Norvik buys Tellwave"}, {"Tellwave acquired by Norvik"}, 0, TRUE},
    {"one-edit", {"Mohammed quits Brightway"}, {"Mohamed leaves Brightway"}, 0, TRUE},
    {"abbreviation",
     {"World Health Organization criticises Aldany"},
     {"WHO slams Aldany"},
     0,
     TRUE},
    {"partial", {"Mira Halden quits Brightway"}, {"Halden leaves Brightway"}, 0, TRUE},
    {"synonym", {"Norvik unveils a car"}, {"Norvik launches an automobile"}, 0, TRUE},
    {"neither-strict", {"Mira Halden unveils a car"}, {"Halden launches an automobile"}, 0, FALSE},
    {"pronoun", {"She buys Tellwave"}, {"She acquires Tellwave"}, 0, FALSE},
    {"next-day", {"Norvik buys Tellwave"}, {"Norvik acquires Tellwave"}, 1, FALSE},
};

static void check_case(const Case *example, const char *method, const char *option)
{
    g_autoptr(GString) news = newsroom_new();
    newsroom_add(news, 0, example->first.title, example->first.lead);
    newsroom_add(news, example->days_apart, example->second.title, example->second.lead);
    g_autofree char *release = newsroom_mine(news, method, option);
    g_autoptr(GPtrArray) pairs = newsroom_read(release, "paraphrases.tsv");
    g_assert_cmpint(pairs->len > 0, ==, example->joined);
}

static void test_event(gconstpointer example)
{
    check_case(example, "all-phrases", NULL);
}

static void test_published_newsspike(gconstpointer example)
{
    check_case(example, "all-phrases", "--as-published");
}

static void test_chirps(gconstpointer example)
{
    check_case(example, "chirps", "--as-published");
}

static void add_cases(const char *group, const Case *cases, gsize n_cases, GTestDataFunc test)
{
    for (gsize i = 0; i < n_cases; i++) {
        g_autofree char *path = g_strdup_printf("/matching/%s/%s", group, cases[i].name);
        g_test_add_data_func(path, &cases[i], test);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_cases("events", event_cases, G_N_ELEMENTS(event_cases), test_event);
    add_cases("as-published", published_newsspike_cases, G_N_ELEMENTS(published_newsspike_cases),
              test_published_newsspike);
    add_cases("chirps", chirps_cases, G_N_ELEMENTS(chirps_cases), test_chirps);
    return g_test_run();
}
