#include "driver.h"

/* Longer than a search entry's delay and a frame. */
enum { QUIET_MICROSECONDS = 120000, MILLISECONDS_BETWEEN_LOOKS = 5 };

static GtkApplication *get_application(void)
{
    return GTK_APPLICATION(g_application_get_default());
}

void driver_start(void)
{
    g_autoptr(GError) error = NULL;
    GApplication *application = G_APPLICATION(psk_application_new());
    g_application_set_flags(application,
                            g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
    g_application_register(application, NULL, &error);
    g_assert_no_error(error);
    g_settings_set(driver_get_settings(), "window-size", "(ii)", 1024, 640);
}

GSettings *driver_get_settings(void)
{
    return psk_application_get_settings(PSK_APPLICATION(get_application()));
}

static gboolean is_at_work(gboolean counts_jobs)
{
    for (GList *link = gtk_application_get_windows(get_application()); link; link = link->next) {
        PskDocument *document = psk_window_get_document(link->data);
        if (psk_window_is_opening(link->data) ||
            (document && psk_document_has_requests(document)) ||
            (document && counts_jobs && psk_document_is_busy(document)))
            return TRUE;
    }
    return g_application_get_is_busy(G_APPLICATION(get_application()));
}

static gboolean wake(gpointer is_due)
{
    *(gboolean *)is_due = TRUE;
    return G_SOURCE_CONTINUE;
}

static gint64 settle(gboolean counts_jobs)
{
    /* At the lowest priority, it is only due when the window has nothing else to do. */
    gboolean is_due = FALSE;
    guint alarm =
        g_timeout_add_full(G_PRIORITY_LOW + 1, MILLISECONDS_BETWEEN_LOOKS, wake, &is_due, NULL);
    gint64 last_work = g_get_monotonic_time();
    while (!is_due || g_get_monotonic_time() - last_work < QUIET_MICROSECONDS) {
        gboolean was_at_work = is_at_work(counts_jobs);
        is_due = FALSE;
        g_main_context_iteration(NULL, TRUE);
        if (was_at_work || is_at_work(counts_jobs))
            last_work = g_get_monotonic_time();
    }
    g_source_remove(alarm);
    return last_work;
}

gint64 driver_settle(void)
{
    return settle(TRUE);
}

gint64 driver_settle_views(void)
{
    return settle(FALSE);
}

Driven *driver_open_window(void)
{
    PskWindow *window = psk_window_new(get_application(), driver_get_settings());
    gtk_window_present(GTK_WINDOW(window));
    driver_settle();
    return window;
}

void driver_close_window(Driven *window)
{
    g_autoptr(GObject) document = NULL;
    GWeakRef watched;
    g_weak_ref_init(&watched, psk_window_get_document(window));
    gtk_window_close(GTK_WINDOW(window));
    driver_settle();
    document = g_weak_ref_get(&watched);
    g_weak_ref_clear(&watched);
    g_assert_null(document);
}

void driver_take_file(Driven *window, const char *path)
{
    psk_window_take_files(window, (const char *[]){path, NULL});
    driver_settle();
}

GtkWidget *driver_search(GtkWidget *within, WidgetTest test, gconstpointer data)
{
    if (!gtk_widget_get_mapped(within))
        return NULL;
    GtkWidget *found = test(within, data) ? within : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(within); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = driver_search(child, test, data);
    return found;
}

static const char *get_text(GtkWidget *widget)
{
    if (GTK_IS_INSCRIPTION(widget))
        return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : NULL;
}

static gboolean append_text(GtkWidget *widget, gconstpointer text)
{
    if (get_text(widget))
        g_string_append_printf((GString *)text, "%s\n", get_text(widget));
    return FALSE;
}

char *driver_read(gpointer widget)
{
    GString *text = g_string_new(NULL);
    driver_search(widget, append_text, text);
    g_string_replace(text, "\u200a", "", 0);
    return g_string_free(text, FALSE);
}

static GtkWidget *require(GtkWidget *within, WidgetTest test, const char *name)
{
    GtkWidget *found = driver_search(within, test, name);
    if (!found)
        g_error("there is no \"%s\" among:\n%s", name, driver_read(within));
    return found;
}

static gboolean has_name(GtkWidget *widget, gconstpointer name)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), name) ||
           g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0;
}

gpointer driver_find(gpointer within, const char *name)
{
    return require(within, has_name, name);
}

static gboolean says(GtkWidget *widget, gconstpointer text)
{
    return g_strcmp0(get_text(widget), text) == 0 ||
           g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0;
}

static gboolean is_button_that_says(GtkWidget *widget, gconstpointer text)
{
    return (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || ADW_IS_ACTION_ROW(widget)) &&
           driver_search(widget, says, text);
}

GtkWidget *driver_find_button(gpointer within, const char *label_or_tooltip)
{
    return require(within, is_button_that_says, label_or_tooltip);
}

GtkWindow *driver_get_dialog(Driven *window)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next)
        if (gtk_window_get_transient_for(link->data) == GTK_WINDOW(window) &&
            gtk_widget_get_mapped(link->data))
            return link->data;
    return NULL;
}

void driver_press(gpointer within, const char *label_or_tooltip)
{
    GtkWidget *button = driver_find_button(within, label_or_tooltip);
    g_assert_true(gtk_widget_is_sensitive(button));
    /* Activating a button would only click it after an animation. */
    if (GTK_IS_BUTTON(button))
        g_signal_emit_by_name(button, "clicked");
    else
        gtk_widget_activate(button);
    driver_settle();
}

void driver_type(gpointer within, const char *entry, const char *text)
{
    gtk_editable_set_text(driver_find(within, entry), text);
    driver_settle();
}

void driver_show(Driven *window, const char *view)
{
    gtk_widget_activate_action(driver_find(window, "PskWorkspace"), "project.show", "s", view);
    driver_settle();
}

void driver_pick(PskFigure *figure, PskTarget target)
{
    g_assert_nonnull(psk_scene_find(psk_figure_get_scene(figure), target));
    g_signal_emit_by_name(figure, "picked", &target);
    driver_settle();
}

static gboolean holds(GtkWidget *widget, gconstpointer text)
{
    return get_text(widget) && strstr(get_text(widget), text);
}

void driver_choose(gpointer within, const char *list, const char *text)
{
    GtkWidget *line = require(driver_find(within, list), holds, text);
    gtk_widget_activate_action(line, "listitem.select", "(bb)", FALSE, FALSE);
    gtk_widget_activate(gtk_widget_get_parent(gtk_widget_get_parent(line)));
    driver_settle();
}

static gboolean reads(GtkWidget *widget, gconstpointer text)
{
    g_autofree char *shown = GTK_IS_LABEL(widget) ? driver_read(widget) : NULL;
    return shown && g_str_equal(g_strchomp(shown), text);
}

void driver_follow(gpointer within, const char *list, const char *text)
{
    GtkWidget *label = require(driver_find(within, list), reads, text);
    gtk_widget_activate(gtk_widget_get_ancestor(label, GTK_TYPE_LIST_BOX_ROW));
    driver_settle();
}

void driver_resize(Driven *window, int width, int height)
{
    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    driver_settle();
}

void driver_save_picture(gpointer window, const char *path)
{
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
    gtk_widget_queue_draw(window);
    driver_settle();
    GtkSnapshot *snapshot = gtk_snapshot_new();
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)gdk_paintable_get_intrinsic_width(paintable),
                           (float)gdk_paintable_get_intrinsic_height(paintable));
    gdk_paintable_snapshot(paintable, snapshot, bounds.size.width, bounds.size.height);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(window), node, &bounds);
    g_assert_true(gdk_texture_save_to_png(texture, path));
}

GStrv driver_list_views(Driven *window)
{
    g_autoptr(GListModel) pages =
        G_LIST_MODEL(adw_view_stack_get_pages(driver_find(window, "views")));
    GStrv names = g_new0(char *, g_list_model_get_n_items(pages) + 1);
    for (guint i = 0; i < g_list_model_get_n_items(pages); i++) {
        g_autoptr(AdwViewStackPage) page = g_list_model_get_item(pages, i);
        names[i] = g_strdup(adw_view_stack_page_get_name(page));
    }
    return names;
}
