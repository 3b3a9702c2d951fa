/* Opens a mined project, goes through every view, and does so again while mining the project anew.
 * For each step it prints how long the answers took and the longest stall of the main loop: the
 * time from one poll to the next. The stall's CPU time leaves out what other programs took.
 *
 * Usage: viewer-benchmark PROJECT */
#include "driver.h"

#include "widgets/record-list.h"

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

static void report(const char *step, gint64 start, gint64 end)
{
    printf("%-34s %10.0f %10.0f %10.0f\n", step, (double)(end - start) / 1e3, stalls.longest.wall,
           stalls.longest.cpu);
    stalls.longest = (Times){0};
    stalls.last_poll = read_clocks();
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

static void flip(Driven *window, const char *name)
{
    GtkSwitch *toggle = driver_find(window, name);
    gtk_switch_set_active(toggle, !gtk_switch_get_active(toggle));
}

static void select_phrase(Driven *window, const char *unused)
{
    g_signal_emit_by_name(driver_find(window, "graph"), "picked", &(PskTarget){PSK_TARGET_PHRASE});
}

static void sort(Driven *window, const char *unused)
{
    GtkColumnView *table = driver_find(window, "GtkColumnView");
    g_autoptr(GtkColumnViewColumn) column =
        g_list_model_get_item(gtk_column_view_get_columns(table), 1);
    gtk_column_view_sort_by_column(table, column, GTK_SORT_ASCENDING);
}

static const struct {
    const char *name;
    void (*take)(Driven *window, const char *argument);
    const char *argument;
} steps[] = {
    {"choose a burst", choose_burst, "3"},
    {"zoom the plot", zoom},
    {"jump in the bursts", scroll, "bursts"},
    {"complete a name", type, "b"},
    {"complete a longer one", type, "bo"},
    {"clear the search", type, ""},
    {"show the largest event", show, "event"},
    {"select a phrase", select_phrase},
    {"switch discourse", flip, "discourse"},
    {"show the paraphrases", show, "paraphrases"},
    {"jump in the paraphrases", scroll, "table"},
    {"search them", type, "bought"},
    {"clear that search", type, ""},
    {"sort them", sort},
    {"show labelling", show, "labelling"},
    {"show the release", show, "release"},
    {"show the bursts", show, "bursts"},
};

static void take_steps(Driven *window, gboolean reports)
{
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        gint64 start = g_get_monotonic_time();
        steps[i].take(window, steps[i].argument);
        gint64 end = driver_settle_views();
        if (reports)
            report(steps[i].name, start, end);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "Usage: %s PROJECT\nIt mines the project again, so give it a copy.\n",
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
    printf("%-34s %10s %10s %10s\n", "milliseconds", "answer", "stall", "stall CPU");
    report("start and open", start, driver_settle());
    take_steps(window, TRUE);

    start = g_get_monotonic_time();
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.mine", NULL);
    while (psk_document_get_operation(psk_window_get_document(window)))
        take_steps(window, FALSE);
    report("all of these while mining", start, driver_settle());
    return 0;
}
