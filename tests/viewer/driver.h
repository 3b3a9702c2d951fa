/* Works the real window as a user would, for the tests and the benchmark. Widgets are found by
 * what they say or by their id in a .ui file, and only while they are on the screen. */
#pragma once

#include "shell/application.h"
#include "shell/window.h"
#include "widgets/figure.h"

/* Starts the application, once for the program. */
void driver_start(void);
GSettings *driver_get_settings(void);

/* A window of 1024 by 640, on the start page. Closing it waits until it has been freed. */
typedef PskWindow Driven;
Driven *driver_open_window(void);
void driver_close_window(Driven *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Driven, driver_close_window)

void driver_take_file(Driven *window, const char *path);

/* Runs the main loop until every window has its answers and has been painted. Returns the time at
 * which the last answer came. */
gint64 driver_settle(void);

/* The same, but a job may go on. */
gint64 driver_settle_views(void);

/* These fail the test if there is no such widget. `name` is an id or the name of a type. */
gpointer driver_find(gpointer within, const char *name);
GtkWidget *driver_find_button(gpointer within, const char *label_or_tooltip);

/* The dialog on top of the window, or NULL. */
GtkWindow *driver_get_dialog(Driven *window);

/* All that can be read in a widget, a line for each label. */
char *driver_read(gpointer widget);

/* Each of these settles afterwards. */
void driver_press(gpointer within, const char *label_or_tooltip);
void driver_type(gpointer within, const char *entry, const char *text);
void driver_show(Driven *window, const char *view);
void driver_pick(PskFigure *figure, PskTarget target);

void driver_resize(Driven *window, int width, int height);

/* Saves a window or a dialog as a PNG file, without its popovers. */
void driver_save_picture(gpointer window, const char *path);

/* The names of the views, in the order of the switcher. */
GStrv driver_list_views(Driven *window);

/* Enter on the row of a list that says `text`. */
void driver_choose(gpointer within, const char *list, const char *text);

/* Activates the row of a GtkListBox that says exactly `text`. */
void driver_follow(gpointer within, const char *list, const char *text);

typedef gboolean (*WidgetTest)(GtkWidget *widget, gconstpointer data);

/* The first widget on the screen that passes the test, or NULL. */
GtkWidget *driver_search(GtkWidget *within, WidgetTest test, gconstpointer data);
