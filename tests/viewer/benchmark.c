/* Opens a mined project, goes through every view, and does so again while mining the project anew.
 * For each step it prints how long the answers took and the longest stall of the main loop: the
 * time from one poll to the next. The stall's CPU time leaves out what other programs took.
 *
 * Usage: viewer-benchmark PROJECT [--at-rest] */
#include "driver.h"

#include "query/events.h"
#include "widgets/record-list.h"
#include "widgets/view.h"

#include <stdio.h>

typedef struct {
    double wall; /* in milliseconds */
    double cpu;
} Times;

/* A poll function takes no data. */
static struct {
    Times last_poll;
    Times longest;
} stalls;

static double read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static Times read_clocks(void)
{
    return (Times){read_clock(CLOCK_MONOTONIC), read_clock(CLOCK_THREAD_CPUTIME_ID)};
}

static int poll_and_time(GPollFD *descriptors, guint n_descriptors, int timeout)
{
    Times now = read_clocks();
    stalls.longest.wall = MAX(stalls.longest.wall, now.wall - stalls.last_poll.wall);
    stalls.longest.cpu = MAX(stalls.longest.cpu, now.cpu - stalls.last_poll.cpu);
    int n_ready = g_poll(descriptors, n_descriptors, timeout);
    stalls.last_poll = read_clocks();
    return n_ready;
}

typedef struct {
    double answer;
    Times stall;
} Result;

/* Keeps the worst that the step has seen. */
static void record(Result *result, gint64 start, gint64 end)
{
    result->answer = MAX(result->answer, (double)(end - start) / 1e3);
    result->stall.wall = MAX(result->stall.wall, stalls.longest.wall);
    result->stall.cpu = MAX(result->stall.cpu, stalls.longest.cpu);
    stalls.longest = (Times){0};
    stalls.last_poll = read_clocks();
}

static void print_result(const Result *result)
{
    printf("   %6.0f %6.0f %6.0f", result->answer, result->stall.wall, result->stall.cpu);
}

static void show(Driven *window, const char *view)
{
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.show", "s", view);
}

static void type(Driven *window, const char *text)
{
    gtk_editable_set_text(driver_find(window, "search"), text);
}

static void choose_burst(Driven *window, const char *position)
{
    psk_record_list_choose(driver_find(window, "bursts"), g_ascii_strtoull(position, NULL, 10));
}

static void zoom(Driven *window, const char *unused)
{
    gtk_widget_activate_action(driver_find(window, "PskBurstsView"), "series.zoom", "d", 1.5);
}

static void scroll(Driven *window, const char *list)
{
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(
        driver_find(driver_find(window, list), "GtkScrolledWindow"));
    double step = gtk_adjustment_get_upper(adjustment) / 4;
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + step);
}

/* The one with most phrases has the largest graph. */
static guint64 find_largest_event(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(PskProject) project = psk_project_open(path, &error);
    g_autoptr(PskQuery) query = project ? psk_query_new(project, (PskMethod){0}, &error) : NULL;
    g_autoptr(GArray) events =
        query ? psk_query_list_events(query, NULL, NULL, NULL, arena, &error) : NULL;
    g_assert_no_error(error);
    PskEventHead largest = {0};
    for (guint i = 0; events && i < events->len; i++)
        if (g_array_index(events, PskEventHead, i).n_phrases > largest.n_phrases)
            largest = g_array_index(events, PskEventHead, i);
    printf("The largest event has %u phrases.\n", largest.n_phrases);
    return largest.id;
}

static void show_largest(Driven *window, const char *view)
{
    guint64 id = *(const guint64 *)g_object_get_data(G_OBJECT(window), "largest");
    psk_go(driver_find(window, "PskWorkspace"),
           g_str_equal(view, "event") ? psk_place_of_event(id) : psk_place_of_label(id));
}

static void flip(Driven *window, const char *name)
{
    GtkSwitch *toggle = driver_find(window, name);
    gtk_switch_set_active(toggle, !gtk_switch_get_active(toggle));
}

static void select_phrase(Driven *window, const char *unused)
{
    g_signal_emit_by_name(driver_find(window, "graph"), "picked", &(PskTarget){PSK_TARGET_PHRASE});
}

static void type_event(Driven *window, const char *text)
{
    gtk_editable_set_text(driver_find(window, "event_search"), text);
}

/* Goes round the menu's entries, so that each pass takes another. */
static void choose_next(Driven *window, const char *name)
{
    GtkDropDown *menu = driver_find(window, name);
    guint n_entries = g_list_model_get_n_items(gtk_drop_down_get_model(menu));
    gtk_drop_down_set_selected(menu, (gtk_drop_down_get_selected(menu) + 1) % n_entries);
}

static void choose_event(Driven *window, const char *unused)
{
    psk_record_list_choose(driver_find(window, "event_list"), 0);
}

static void sort(Driven *window, const char *unused)
{
    GtkColumnView *table = driver_find(window, "GtkColumnView");
    g_autoptr(GtkColumnViewColumn) column =
        g_list_model_get_item(gtk_column_view_get_columns(table), 1);
    gtk_column_view_sort_by_column(table, column, GTK_SORT_ASCENDING);
}

static void press(Driven *window, const char *label)
{
    g_signal_emit_by_name(driver_find_button(window, label), "clicked");
}

static void choose_entry(Driven *window, const char *position)
{
    psk_record_list_choose(driver_find(window, "entries"), g_ascii_strtoull(position, NULL, 10));
}

static void compare(Driven *window, const char *headline)
{
    gtk_editable_set_text(driver_find(window, "first"), headline);
    gtk_editable_set_text(driver_find(window, "second"), "Tellwave is sold to Norvik");
}

static void search_stories(Driven *window, const char *text)
{
    gtk_editable_set_text(driver_find(window, "story_search"), text);
}

/* "ID N" */
static void select_item(Driven *window, const char *choice)
{
    g_auto(GStrv) parts = g_strsplit(choice, " ", 2);
    gtk_drop_down_set_selected(driver_find(window, parts[0]), g_ascii_strtoull(parts[1], NULL, 10));
}

/* Its first spot: the largest story, or all the sentences of a table. */
static void pick_first(Driven *window, const char *name)
{
    PskFigure *figure = driver_find(window, name);
    PskTarget target = g_array_index(psk_figure_get_scene(figure)->spots, PskSpot, 0).target;
    g_signal_emit_by_name(figure, "picked", &target);
}

static void choose_first(Driven *window, const char *list)
{
    psk_record_list_choose(driver_find(window, list), 0);
}

static void show_tab(Driven *window, const char *name)
{
    gtk_stack_set_visible_child_name(driver_find(window, "tabs"), name);
}

/* Six series at once, as many as a plot takes. */
static void plot_six(Driven *window, const char *unused)
{
    static const PskSubject subjects[] = {{{"coronavirus OR covid"}},
                                          {{"Trump"}},
                                          {{"police"}},
                                          {{"China"}},
                                          {{"Ukraine"}},
                                          {{"Apple"}}};
    psk_go(driver_find(window, "PskWorkspace"),
           psk_place_of_subjects(subjects, G_N_ELEMENTS(subjects), 0));
}

static const struct {
    const char *name;
    void (*take)(Driven *window, const char *argument);
    const char *argument;
} steps[] = {
    {"show 100 stories", select_item, "limit 3"},
    {"jump in the stories", scroll, "states"},
    {"search the stories", search_stories, "police"},
    {"clear their search", search_stories, ""},
    {"show 20 stories", select_item, "limit 1"},
    {"open the largest story", pick_first, "stories"},
    {"jump in its articles", scroll, "articles"},
    {"choose an outlet", choose_first, "outlets"},
    {"show its wording", show_tab, "wording"},
    {"choose a cell", pick_first, "wording_table"},
    {"show its events", show_tab, "events"},
    {"show its outlets", show_tab, "outlets"},
    {"plot its series", press, "Plot Its Series"},
    {"list the outlets", press, "Add an Outlet"},
    {"add an outlet", choose_first, "outlets"},
    {"plot six series", plot_six},
    {"go by the hour", select_item, "step 1"},
    {"go by the week", select_item, "step 2"},
    {"go by the day", select_item, "step 0"},
    {"stop comparing", press, "Compare"},
    {"sort the bursts by size", select_item, "order 1"},
    {"sort them by surprise", select_item, "order 0"},
    {"choose a burst", choose_burst, "3"},
    {"zoom the plot", zoom},
    {"jump in the bursts", scroll, "bursts"},
    {"complete a name", type, "b"},
    {"complete a longer one", type, "bo"},
    {"clear the search", type, ""},
    {"show the largest event", show_largest, "event"},
    {"select a phrase", select_phrase},
    {"switch discourse", flip, "discourse"},
    {"show all pairs", press, "All Pairs"},
    {"zoom the graph", press, "Zoom In"},
    {"fit the graph", press, "Fit the Whole Graph"},
    {"jump in the events", scroll, "event_list"},
    {"sort the events", choose_next, "event_order"},
    {"list the changed events", choose_next, "event_filter"},
    {"search the events", type_event, "tr"},
    {"list them all again", type_event, ""},
    {"choose an event", choose_event},
    {"show the paraphrases", show, "paraphrases"},
    {"show the clusters", press, "Clusters"},
    {"jump in the clusters", scroll, "entries"},
    {"look up a phrase", type, "A fire B"},
    {"look up a headline", type, "Norvik buys Tellwave"},
    {"clear the look-up", type, ""},
    {"show the rules", press, "Rules"},
    {"choose a rule", choose_entry, "1"},
    {"show the comparison", press, "Compare"},
    {"compare two headlines", compare, "Norvik buys Tellwave"},
    {"show the pairs", press, "Pairs"},
    {"jump in the paraphrases", scroll, "table"},
    {"search them", type, "bought"},
    {"clear that search", type, ""},
    {"sort them", sort},
    {"label the largest event", show_largest, "labelling"},
    {"show the release", show, "release"},
    {"show the story", show, "stories"},
    {"show all stories", press, "All Stories"},
};

enum { N_STEPS = G_N_ELEMENTS(steps) };

static void take_steps(Driven *window, Result results[N_STEPS])
{
    for (guint i = 0; i < N_STEPS; i++) {
        gint64 start = g_get_monotonic_time();
        steps[i].take(window, steps[i].argument);
        record(&results[i], start, driver_settle_views());
    }
}

static void print_table(const Result *opening, const Result *at_rest, const Result *mining)
{
    printf("%-24s   %-20s   %s\n", "milliseconds", "at rest", "worst while mining");
    printf("%-24s   answer  stall    CPU   answer  stall    CPU\n%-24s", "", "start and open");
    print_result(opening);
    for (guint i = 0; i < N_STEPS; i++) {
        printf("\n%-24s", steps[i].name);
        print_result(&at_rest[i]);
        print_result(&mining[i]);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    gboolean mines = argc == 2;
    if (!mines && (argc != 3 || !g_str_equal(argv[2], "--at-rest"))) {
        fprintf(stderr,
                "Usage: %s PROJECT [--at-rest]\nWithout the option it mines the project again, so "
                "give it a copy.\n",
                argv[0]);
        return 2;
    }
    gint64 start = g_get_monotonic_time();
    driver_start();
    g_settings_reset(driver_get_settings(), "window-size");
    g_autoptr(Driven) window =
        psk_window_new(GTK_APPLICATION(g_application_get_default()), driver_get_settings());
    gtk_window_present(GTK_WINDOW(window));
    psk_window_take_files(window, (const char *[]){argv[1], NULL});
    stalls.last_poll = read_clocks();
    g_main_context_set_poll_func(NULL, poll_and_time);
    Result opening = {0}, at_rest[N_STEPS] = {0}, mining[N_STEPS] = {0};
    record(&opening, start, driver_settle());
    guint64 largest = find_largest_event(argv[1]);
    g_object_set_data(G_OBJECT(window), "largest", &largest);
    stalls.last_poll = read_clocks();
    take_steps(window, at_rest);
    if (mines)
        gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.mine", NULL);
    while (psk_document_is_busy(psk_window_get_document(window)))
        take_steps(window, mining);
    /* Each view has yet to take in the new result. */
    if (mines)
        take_steps(window, mining);
    print_table(&opening, at_rest, mining);
    return 0;
}
