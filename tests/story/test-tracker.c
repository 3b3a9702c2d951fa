#include "../support/support.h"
#include "base/error.h"
#include "story/term-weights.h"
#include "story/tracker.h"

enum { MOST_ARTICLES = 12 };

static PskVocabulary *vocabulary;

/* Each capitalised word after the first stands for a name, and so does the first. */
static void read_title(PskReading *reading, const char *title, PskArena *arena)
{
    PskPassage *passage = reading->passages = psk_arena_array(arena, PskPassage, 1);
    reading->n_passages = 1;
    passage->text = psk_arena_string(arena, title, -1);
    passage->names = psk_arena_array(arena, PskSpan, strlen(title));
    for (guint i = 0; title[i]; i++)
        if (g_ascii_isupper(title[i]) && (i == 0 || title[i - 1] == ' '))
            passage->names[passage->n_names++] = (PskSpan){i, i + strcspn(title + i, " ")};
}

/* An article is "OUTLET|TITLE". The day lives in the arena. */
static PskDay track(PskStoryTracker *tracker, PskDate date, const char *const *articles,
                    PskArena *arena)
{
    PskDay day = {.date = date, .n_readings = g_strv_length((GStrv)articles)};
    day.readings = psk_arena_array(arena, PskReading, day.n_readings);
    for (guint i = 0; i < day.n_readings; i++) {
        const char *bar = strchr(articles[i], '|');
        day.readings[i] = (PskReading){psk_arena_string(arena, articles[i], -1),
                                       psk_arena_string(arena, articles[i], bar - articles[i]), ""};
        read_title(&day.readings[i], bar + 1, arena);
    }
    psk_readings_weigh_terms(day.readings, day.n_readings, vocabulary, NULL, arena);
    psk_story_tracker_add_day(tracker, &day);
    return day;
}

/* A letter for each article's story, in the order in which `ids` has met them, and "-" for none. */
static char *spell(PskDay day, GArray *ids)
{
    char *letters = g_strnfill(day.n_readings, '-');
    for (guint i = 0; i < day.n_readings; i++) {
        guint place = 0;
        while (place < ids->len && g_array_index(ids, guint64, place) != day.readings[i].story)
            place++;
        if (day.readings[i].story && place == ids->len)
            g_array_append_val(ids, day.readings[i].story);
        if (day.readings[i].story)
            letters[i] = (char)('a' + place);
    }
    return letters;
}

static GBytes *pack(const PskStoryTracker *tracker)
{
    GString *bytes = g_string_new(NULL);
    psk_story_tracker_pack(tracker, bytes);
    return g_string_free_to_bytes(bytes);
}

static PskStoryTracker *unpack(GBytes *state, GError **error)
{
    g_autoptr(PskStoryTracker) tracker = psk_story_tracker_new(vocabulary);
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(state, NULL), g_bytes_get_size(state));
    psk_story_tracker_unpack(tracker, &unpacker);
    return psk_unpacker_finish(&unpacker, "state", error) ? g_steal_pointer(&tracker) : NULL;
}

#define TAKEOVER "A|Norvik buys Tellwave", "B|Norvik snaps up Tellwave for $400m"

typedef struct {
    PskDate date;
    const char *stories;
    const char *articles[MOST_ARTICLES];
} Row;

/* A row with the date 1 starts a new corpus. */
static const Row rows[] = {
    {1,
     "aa-aa-----",
     {TAKEOVER, "A|Storm closes coast road", "C|Tellwave acquired by Norvik",
      "D|Norvik to take over chat app Tellwave", "B|Five soups for winter", "C|Rovers win at home",
      "D|Council raises parking fees", "A|Nurses reject pay offer", "B|Halden resigns"}},
    /* One outlet, and one text, are no story. */
    {1, "--", {"A|Norvik buys Tellwave", "A|Norvik snaps up Tellwave for $400m"}},
    {1, "--", {"A|Norvik buys Tellwave", "B|Norvik buys Tellwave"}},
    {1, "aaa", {TAKEOVER, "C|Norvik buys Tellwave"}},
    /* Neither a name nor a verb is enough. */
    {1, "--", {"A|Norvik opens Oslo office", "B|Regulator fines Norvik over cookie banners"}},
    {1, "--", {"A|Mira Halden resigns", "B|Jon Okonta resigns"}},
    {1,
     "aabb",
     {TAKEOVER, "A|Novelist Mira Halden dies at 91", "B|Mira Halden, novelist, is dead"}},
    /* A story lasts while it is reported. A lone article joins it, but does not prolong it. */
    {1, "aa", {TAKEOVER}},
    {2,
     "aa-",
     {"C|Norvik completes Tellwave deal", "D|Why Norvik wanted Tellwave", "A|Rovers win"}},
    {4, "aa", {"A|Tellwave staff cheer Norvik deal", "B|Tellwave users fear Norvik deal"}},
    {5, "a", {"C|Norvik defends Tellwave deal"}},
    {7, "bb", {"A|Norvik sells Tellwave to Oakhaven", "B|Oakhaven buys Tellwave from Norvik"}},
    {8, "", {NULL}},
    {1, "", {NULL}},
    {2, "--", {"A|", "B|The"}},
};

static void check_rows(gconstpointer resumes)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskStoryTracker) tracker = NULL;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        g_autoptr(GBytes) state = row->date > 1 ? pack(tracker) : NULL;
        if (row->date == 1 || resumes) {
            g_clear_pointer(&tracker, psk_story_tracker_free);
            tracker = state ? unpack(state, NULL) : psk_story_tracker_new(vocabulary);
            g_autoptr(GBytes) again = pack(tracker);
            g_assert_true(!state || g_bytes_equal(state, again));
        }
        g_array_set_size(ids, row->date == 1 ? 0 : ids->len);
        g_autofree char *stories = spell(track(tracker, row->date, row->articles, arena), ids);
        g_test_message("row %d", (int)(row - rows));
        g_assert_cmpstr(stories, ==, row->stories);
    }
}

static void test_headline_and_copies(void)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskStoryTracker) tracker = psk_story_tracker_new(vocabulary);
    const char *const first[] = {"A|What Norvik and Tellwave mean for your holiday photos",
                                 "B|Norvik buys Tellwave", "C|Norvik buys Tellwave",
                                 "D|Norvik buys chat app Tellwave after long talks", NULL};
    PskDay day = track(tracker, 1, first, arena);
    for (guint i = 0; i < day.n_readings; i++) {
        g_assert_cmpint(day.readings[i].is_headline, ==, i == 1);
        g_assert_cmpint(day.readings[i].is_copy, ==, i == 2);
    }
    const char *const second[] = {"A|Norvik defends Tellwave deal",
                                  "B|Tellwave users fear Norvik deal", NULL};
    PskDay next = track(tracker, 2, second, arena);
    g_assert_cmpuint(next.readings[0].story, ==, day.readings[1].story);
    g_assert_false(next.readings[0].is_headline || next.readings[1].is_headline);
}

/* A far busier day gives a new headline, but none that is mostly about something new. */
static void test_later_headline(void)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskStoryTracker) tracker = psk_story_tracker_new(vocabulary);
    guint64 story = track(tracker, 1, (const char *[]){TAKEOVER, NULL}, arena).readings[0].story;
    const char *const second[] = {"A|Mira Halden praises Norvik deal for Tellwave",
                                  "B|Mira Halden hails Norvik deal for Tellwave",
                                  "C|Mira Halden backs Norvik deal for Tellwave",
                                  "D|Mira Halden defends Norvik deal for Tellwave",
                                  "E|Norvik seals Tellwave",
                                  NULL};
    PskDay day = track(tracker, 2, second, arena);
    for (guint i = 0; i < day.n_readings; i++) {
        g_assert_cmpuint(day.readings[i].story, ==, story);
        g_assert_cmpint(day.readings[i].is_headline, ==, i == 4);
    }
}

/* Every day two outlets say something else about one subject. */
static void test_topic(void)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskStoryTracker) tracker = psk_story_tracker_new(vocabulary);
    guint64 yesterday = 0;
    for (PskDate date = 1; date <= 30; date++) {
        g_autofree char *first =
            g_strdup_printf("A|Marsh fever cases: a%d b%d c%d", date, date, date);
        g_autofree char *second =
            g_strdup_printf("B|Marsh fever cases: d%d e%d f%d", date, date, date);
        PskDay day = track(tracker, date, (const char *[]){first, second, NULL}, arena);
        if (date > 20)
            g_assert_true(day.readings[0].story == 0 || day.readings[0].story != yesterday);
        yesterday = day.readings[0].story;
    }
}

/* One happening fills the day: with no history if it is small, or else after a quiet month. */
static void test_many_alike(gconstpointer size)
{
    guint n = GPOINTER_TO_UINT(size);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskStoryTracker) tracker = psk_story_tracker_new(vocabulary);
    for (PskDate date = 1; n > 1000 && date < 30; date++)
        track(tracker, date, (const char *[]){"A|Five soups for winter", NULL}, arena);
    g_auto(GStrv) articles = g_new0(char *, n + 1);
    for (guint i = 0; i < n; i++)
        articles[i] = g_strdup_printf("O%u|Norvik v%u n%u for Tellwave", i % 7, i % 23, i / 5);
    PskDay day = track(tracker, 30, (const char *const *)articles, arena);
    g_assert_cmpuint(day.readings[0].story, !=, 0);
    for (guint i = 0; i < n; i++)
        g_assert_cmpuint(day.readings[i].story, ==, day.readings[0].story);
}

static void test_damaged_state(void)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskStoryTracker) tracker = psk_story_tracker_new(vocabulary);
    track(tracker, 1, (const char *[]){TAKEOVER, NULL}, arena);
    g_autoptr(GBytes) state = pack(tracker);
    for (gsize length = 0; length < g_bytes_get_size(state); length++) {
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(state, 0, length);
        g_autoptr(GError) error = NULL;
        g_assert_null(unpack(cut, &error));
        g_assert_error(error, PSK_ERROR, PSK_ERROR_DAMAGED);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autoptr(PskVocabulary) words = vocabulary = psk_vocabulary_new(NULL);
    g_test_add_data_func("/tracker/rows", NULL, check_rows);
    g_test_add_data_func("/tracker/rows-resumed", "", check_rows);
    g_test_add_func("/tracker/headline-and-copies", test_headline_and_copies);
    g_test_add_func("/tracker/later-headline", test_later_headline);
    g_test_add_func("/tracker/topic", test_topic);
    g_test_add_data_func("/tracker/100-alike", GUINT_TO_POINTER(100), test_many_alike);
    g_test_add_data_func("/tracker/20000-alike", GUINT_TO_POINTER(20000), test_many_alike);
    g_test_add_func("/tracker/damaged-state", test_damaged_state);
    return g_test_run();
}
