#include "shell/navigator.h"

#include "bursts/bursts-view.h"
#include "event/event-view.h"
#include "labelling/labelling-view.h"
#include "paraphrases/paraphrases-view.h"
#include "release/release-view.h"
#include "stories/stories-view.h"

#include <glib/gi18n.h>

enum { LONGEST_HISTORY = 200 };

static const struct {
    const char *name;
    const char *title;
    GType (*get_type)(void);
} views[] = {
    {"stories", N_("Stories"), psk_stories_view_get_type},
    {"bursts", N_("Bursts"), psk_bursts_view_get_type},
    {"event", N_("Events"), psk_event_view_get_type},
    {"paraphrases", N_("Paraphrases"), psk_paraphrases_view_get_type},
    {"labelling", N_("Labelling"), psk_labelling_view_get_type},
    {"release", N_("Release"), psk_release_view_get_type},
};

struct PskNavigator {
    AdwViewStack *stack;
    PskDocument *document;
    PskEdits *edits;
    void (*on_move)(gpointer owner);
    gpointer owner;
    GQueue history; /* of GVariant (sv), the latest at the head */
    char *current;
};

static PskView *get_view(PskNavigator *navigator, const char *name)
{
    AdwBin *page = ADW_BIN(adw_view_stack_get_child_by_name(navigator->stack, name));
    for (guint i = 0; i < G_N_ELEMENTS(views) && !adw_bin_get_child(page); i++)
        if (g_str_equal(views[i].name, name)) {
            PskView *view = g_object_new(views[i].get_type(), NULL);
            psk_view_attach(view, navigator->document, navigator->edits);
            adw_bin_set_child(page, GTK_WIDGET(view));
        }
    return PSK_VIEW(adw_bin_get_child(page));
}

static void remember(PskNavigator *navigator)
{
    g_autoptr(GVariant) place = psk_view_dup_place(get_view(navigator, navigator->current));
    g_queue_push_head(&navigator->history,
                      g_variant_ref_sink(g_variant_new("(sv)", navigator->current, place)));
    if (navigator->history.length > LONGEST_HISTORY)
        g_variant_unref(g_queue_pop_tail(&navigator->history));
}

static void move(PskNavigator *navigator, const char *name, GVariant *place)
{
    g_autofree char *former = navigator->current;
    navigator->current = g_strdup(name);
    PskView *view = get_view(navigator, name);
    if (place)
        psk_view_set_place(view, place);
    /* After a click on the switcher the page is shown already, and the focus stays there. */
    if (!g_str_equal(name, adw_view_stack_get_visible_child_name(navigator->stack))) {
        adw_view_stack_set_visible_child_name(navigator->stack, name);
        gtk_widget_child_focus(GTK_WIDGET(view), GTK_DIR_TAB_FORWARD);
    }
    navigator->on_move(navigator->owner);
}

void psk_navigator_go(PskNavigator *navigator, const char *view, GVariant *place)
{
    if (!place && g_str_equal(view, navigator->current))
        return;
    remember(navigator);
    move(navigator, view, place);
}

static void follow_switcher(PskNavigator *navigator)
{
    const char *name = adw_view_stack_get_visible_child_name(navigator->stack);
    if (name)
        psk_navigator_go(navigator, name, NULL);
}

gboolean psk_navigator_can_go_back(const PskNavigator *navigator)
{
    return navigator->history.length > 0;
}

void psk_navigator_go_back(PskNavigator *navigator)
{
    g_autoptr(GVariant) entry = g_queue_pop_head(&navigator->history);
    g_autoptr(GVariant) place = NULL;
    const char *name;
    g_variant_get(entry, "(&sv)", &name, &place);
    move(navigator, name, place);
}

/* Alt+1 shows the first view. */
static void add_shortcuts(GtkWidget *owner)
{
    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
    for (guint i = 0; i < G_N_ELEMENTS(views); i++)
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new_with_arguments(
                      gtk_keyval_trigger_new(GDK_KEY_1 + i, GDK_ALT_MASK),
                      gtk_named_action_new("project.show"), "s", views[i].name));
    gtk_widget_add_controller(owner, GTK_EVENT_CONTROLLER(keys));
}

PskNavigator *psk_navigator_new(AdwViewStack *stack, PskDocument *document, PskEdits *edits,
                                void (*on_move)(gpointer owner), gpointer owner)
{
    PskNavigator *navigator = g_new0(PskNavigator, 1);
    *navigator = (PskNavigator){
        g_object_ref(stack), document, edits, on_move, owner, .current = g_strdup(views[0].name)};
    for (guint i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autofree char *icon = g_strconcat(views[i].name, "-symbolic", NULL);
        adw_view_stack_add_titled_with_icon(stack, adw_bin_new(), views[i].name, _(views[i].title),
                                            icon);
    }
    add_shortcuts(owner);
    get_view(navigator, navigator->current);
    g_signal_connect_swapped(stack, "notify::visible-child-name", G_CALLBACK(follow_switcher),
                             navigator);
    return navigator;
}

void psk_navigator_free(PskNavigator *navigator)
{
    g_signal_handlers_disconnect_by_data(navigator->stack, navigator);
    g_object_unref(navigator->stack);
    g_queue_clear_full(&navigator->history, (GDestroyNotify)g_variant_unref);
    g_free(navigator->current);
    g_free(navigator);
}
