#include "event/event-view.h"

#include "draw/graph-state.h"
#include "event/event-browser.h"
#include "event/graph-pane.h"
#include "event/inspector.h"
#include "event/place.h"
#include "query/stories.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/save-button.h"
#include "widgets/split-view.h"

#include <glib/gi18n.h>

struct _PskEventView {
    PskView parent_instance;
    PskSplitView *list_split;
    PskEventBrowser *browser;
    GtkStack *stack;
    PskSplitView *details_split;
    GtkLabel *title;
    GtkLabel *subtitle;
    PskGraphPane *pane;
    PskSaveButton *save;
    GtkWidget *what_if;
    GtkSwitch *spike;
    GtkSwitch *tense;
    GtkSwitch *discourse;
    GtkLabel *changes;
    GtkWidget *reset;
    PskInspector *inspector;

    guint64 id;
    PskRequest *loaded;         /* holds the event and the weights */
    PskExplanation explanation; /* a shallow copy, with the last what-if */
    PskInferenceOptions wanted; /* the last that were asked for */
    PskTarget selected;
    gboolean is_updating;
    gboolean is_moving;   /* to a place whose event has yet to come */
    gboolean takes_focus; /* once the event has come */
};

G_DEFINE_FINAL_TYPE(PskEventView, psk_event_view, PSK_TYPE_VIEW)

static void append_phrases(GString *text, const char *lead, const PskEvent *event, PskPhraseSet set)
{
    g_autofree char *phrases = psk_dup_phrases(event, set);
    if (set)
        g_string_append_printf(text, " %s %s.", lead, phrases);
}

static char *dup_changes(const PskExplanation *explanation)
{
    const PskEvent *event = explanation->event;
    if (!psk_what_if_changes_anything(&explanation->options))
        return g_strdup(_("Switch a heuristic off, or select a variable and pin it. The graph is "
                          "solved again at once, and nothing is saved."));
    PskPhraseSet changed = psk_explanation_get_changes(explanation);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Score %.2f instead of %.2f."), explanation->assignment.objective,
                    event->assignment.objective);
    append_phrases(text, _("Now true:"), event, changed & explanation->assignment.y);
    append_phrases(text, _("Now false:"), event, changed & ~explanation->assignment.y);
    if (!changed)
        g_string_append_printf(text, " %s", _("The same phrases are true."));
    return g_string_free(text, FALSE);
}

static void show_selection(PskEventView *self)
{
    psk_inspector_show(self->inspector, &self->explanation, self->selected);
    psk_graph_pane_show(self->pane, &self->explanation, self->selected);
}

static void show_solution(PskEventView *self)
{
    const PskExplanation *explanation = &self->explanation;
    self->wanted = explanation->options;
    self->is_updating = TRUE;
    guint off = psk_what_if_get_heuristics_off(&self->wanted);
    gtk_switch_set_active(self->spike, !(off & 1U << PSK_HEURISTIC_SPIKE));
    gtk_switch_set_active(self->tense, !(off & 1U << PSK_HEURISTIC_TENSE));
    gtk_switch_set_active(self->discourse, !(off & 1U << PSK_HEURISTIC_DISCOURSE));
    self->is_updating = FALSE;
    gtk_widget_set_sensitive(self->reset, psk_what_if_changes_anything(&self->wanted));
    g_autofree char *changes = dup_changes(explanation);
    psk_label_set_templates(self->changes, changes);
    show_selection(self);
}

typedef struct {
    PskExplanation explanation;
    PskInferenceOptions options;
} WhatIf;

static gboolean solve(PskRequest *request, GError **error)
{
    WhatIf *what_if = request->data;
    return psk_explanation_solve(&what_if->explanation, &what_if->options, error);
}

static void show_what_if(gpointer owner, PskRequest *request)
{
    PskEventView *self = owner;
    const WhatIf *what_if = request->data;
    if (self->is_moving || what_if->explanation.event != self->explanation.event)
        return;
    if (request->error)
        psk_show_toast(
            self, _("Impossible: a true phrase needs Z, and some phrases exclude each other."));
    self->explanation = what_if->explanation;
    show_solution(self);
}

static void ask_what_if(PskEventView *self)
{
    static const PskRequestKind kind = {sizeof(WhatIf), solve, show_what_if, show_what_if};
    PskRequest *request = psk_request_new(&kind, self, &(WhatIf){self->explanation, self->wanted});
    psk_request_keep(request, psk_request_ref(self->loaded), (GDestroyNotify)psk_request_unref);
    psk_view_send(self, request);
}

static void switch_heuristic(PskEventView *self)
{
    if (self->is_updating || !self->loaded)
        return;
    PskInferenceOptions switched =
        psk_what_if_without(!gtk_switch_get_active(self->spike) << PSK_HEURISTIC_SPIKE |
                            !gtk_switch_get_active(self->tense) << PSK_HEURISTIC_TENSE |
                            !gtk_switch_get_active(self->discourse) << PSK_HEURISTIC_DISCOURSE);
    self->wanted.families_off = switched.families_off;
    self->wanted.discourse_off = switched.discourse_off;
    ask_what_if(self);
}

static void pin_selected(PskEventView *self, PskPin pin)
{
    PskInferenceOptions *wanted = &self->wanted;
    if (self->selected.kind == PSK_TARGET_EVENT) {
        wanted->z = pin;
    } else {
        PskPhraseSet bit = (PskPhraseSet)1 << self->selected.first;
        wanted->pinned_true = (wanted->pinned_true & ~bit) | (pin == PSK_PIN_TRUE ? bit : 0);
        wanted->pinned_false = (wanted->pinned_false & ~bit) | (pin == PSK_PIN_FALSE ? bit : 0);
    }
    ask_what_if(self);
}

static void reset_what_if(PskEventView *self)
{
    self->wanted = (PskInferenceOptions){0};
    ask_what_if(self);
}

static void select_target(PskEventView *self, const PskTarget *target)
{
    self->selected = psk_target_equal(*target, self->selected) ? (PskTarget){0} : *target;
    show_selection(self);
    if (self->selected.kind != PSK_TARGET_NONE)
        psk_split_view_show_side(self->details_split);
}

typedef struct {
    guint64 id;
    guint heuristics_off;
    PskExplanation *explanation;
    PskStory story;
} Loading;

static gboolean load(PskRequest *request, GError **error)
{
    Loading *loading = request->data;
    if (loading->id == 0) {
        g_autoptr(PskArena) arena = psk_arena_new();
        g_autoptr(GArray) events =
            psk_query_list_events(request->query, NULL, NULL, NULL, arena, error);
        if (!events)
            return FALSE;
        loading->id = events->len > 0 ? g_array_index(events, PskEventHead, 0).id : 0;
    }
    loading->explanation = psk_query_explain(request->query, loading->id, error);
    if (!psk_request_keep(request, loading->explanation, (GDestroyNotify)psk_explanation_free))
        return FALSE;
    /* A method without these switches shows the event as it was mined. */
    PskInferenceOptions what_if = psk_what_if_without(loading->heuristics_off);
    if (loading->heuristics_off)
        psk_explanation_solve(loading->explanation, &what_if, NULL);
    return psk_query_find_story(request->query, loading->explanation->event->story, request->arena,
                                &loading->story, error);
}

static void show_heading(PskEventView *self, const PskEvent *event, const PskStory *story)
{
    psk_label_set_names(self->title, event->args);
    g_autofree char *support = psk_dup_support(event->n_articles, event->n_outlets);
    g_autofree char *headline =
        story->id ? g_strdup_printf(" · %s [%s]", story->headline, story->headline_outlet)
                  : g_strdup("");
    psk_label_printf(self->subtitle, "%s · %s%s",
                     psk_name_days(event->day, psk_event_get_last_day(event)).text, support,
                     headline);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->subtitle), gtk_label_get_text(self->subtitle));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "event.correct-second", event->n_args > 1);
}

/* The focus stays with whatever leads the user from outside the view, as the tour does. */
static gboolean is_focus_free(PskEventView *self)
{
    GtkWidget *view = GTK_WIDGET(self);
    if (!gtk_widget_get_mapped(view))
        return FALSE;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(view));
    return !focus || !gtk_widget_get_mapped(focus) || gtk_widget_is_ancestor(focus, view);
}

static void show_loaded(gpointer owner, PskRequest *request)
{
    PskEventView *self = owner;
    const Loading *loading = request->data;
    const PskEvent *event = loading->explanation->event;
    if (!psk_graph_can_select(event, loading->explanation->weights != NULL, self->selected))
        self->selected = (PskTarget){0};
    self->is_moving = FALSE;
    self->id = loading->id;
    self->explanation = *loading->explanation;
    psk_request_hold(self, &self->loaded, request);
    show_heading(self, event, &loading->story);
    gtk_widget_set_visible(self->what_if, self->explanation.weights != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->discourse),
                             psk_explanation_is_joint(&self->explanation));
    show_solution(self);
    psk_event_browser_follow(self->browser, self->id);
    gtk_stack_set_visible_child_name(self->stack, "event");
    if (self->takes_focus && is_focus_free(self))
        gtk_widget_grab_focus(GTK_WIDGET(psk_graph_pane_get_figure(self->pane)));
    self->takes_focus = FALSE;
}

static void fail_loading(gpointer owner, PskRequest *request)
{
    PskEventView *self = owner;
    gtk_stack_set_visible_child_name(self->stack, "missing");
    if (!g_error_matches(request->error, PSK_ERROR, PSK_ERROR_NOT_FOUND))
        psk_show_error(self, _("Could Not Read the Event"), request->error, NULL);
}

static void refresh(PskView *view)
{
    static const PskRequestKind kind = {sizeof(Loading), load, show_loaded, fail_loading};
    const PskEventView *self = PSK_EVENT_VIEW(view);
    psk_view_request(view, &kind,
                     &(Loading){self->id, psk_what_if_get_heuristics_off(&self->wanted)});
}

static void attached(PskView *view)
{
    g_signal_connect_object(psk_view_get_document(view), "results-changed",
                            G_CALLBACK(psk_event_browser_reload), PSK_EVENT_VIEW(view)->browser,
                            G_CONNECT_SWAPPED);
}

static GVariant *dup_place(PskView *view)
{
    const PskEventView *self = PSK_EVENT_VIEW(view);
    return psk_event_place_pack(
        (PskEventPlace){self->id, psk_what_if_get_heuristics_off(&self->wanted), self->selected});
}

static void show_list(PskEventView *self)
{
    psk_split_view_show_side(self->list_split);
}

static void set_place(PskView *view, GVariant *packed)
{
    PskEventView *self = PSK_EVENT_VIEW(view);
    PskEventPlace place = psk_event_place_unpack(packed);
    if (place.event != self->id) {
        gtk_stack_set_visible_child_name(self->stack, "loading");
        self->takes_focus = TRUE;
    }
    self->id = place.event;
    self->wanted = psk_what_if_without(place.heuristics_off);
    self->selected = place.selected;
    self->is_moving = TRUE;
    psk_split_view_show_content(self->details_split);
    psk_split_view_show_content(self->list_split);
    if (place.lists_changes) {
        psk_event_browser_list_changes(self->browser, g_bit_nth_lsf(place.heuristics_off, -1),
                                       place.event);
        show_list(self);
    }
}

static void open_chosen(PskEventView *self, const PskEventPlace *place)
{
    psk_go(self, psk_event_place_to_target(*place));
    psk_split_view_show_content(self->list_split);
    self->takes_focus = !gtk_widget_get_mapped(GTK_WIDGET(self->browser));
}

static void show_spike(PskEventView *self)
{
    const PskEvent *event = self->explanation.event;
    psk_go(self, psk_place_of_spike(event->args, psk_event_find_busiest_day(event)));
}

static void label_event(PskEventView *self)
{
    psk_go(self, psk_place_of_label(self->id));
}

static void correct_argument(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const PskEvent *event = PSK_EVENT_VIEW(widget)->explanation.event;
    gtk_widget_activate_action(widget, "project.correct", "s",
                               event->args[g_str_has_suffix(action, "second")]);
}

static void psk_event_view_class_init(PskEventViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PSK_VIEW_CLASS(class)->attached = attached;
    PSK_VIEW_CLASS(class)->refresh = refresh;
    PSK_VIEW_CLASS(class)->dup_place = dup_place;
    PSK_VIEW_CLASS(class)->set_place = set_place;
    g_type_ensure(PSK_TYPE_EVENT_BROWSER);
    g_type_ensure(PSK_TYPE_GRAPH_PANE);
    g_type_ensure(PSK_TYPE_INSPECTOR);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/event/event-view.ui");
    gtk_widget_class_bind_template_child(widget, PskEventView, list_split);
    gtk_widget_class_bind_template_child(widget, PskEventView, browser);
    gtk_widget_class_bind_template_child(widget, PskEventView, stack);
    gtk_widget_class_bind_template_child(widget, PskEventView, details_split);
    gtk_widget_class_bind_template_child(widget, PskEventView, title);
    gtk_widget_class_bind_template_child(widget, PskEventView, subtitle);
    gtk_widget_class_bind_template_child(widget, PskEventView, pane);
    gtk_widget_class_bind_template_child(widget, PskEventView, save);
    gtk_widget_class_bind_template_child(widget, PskEventView, what_if);
    gtk_widget_class_bind_template_child(widget, PskEventView, spike);
    gtk_widget_class_bind_template_child(widget, PskEventView, tense);
    gtk_widget_class_bind_template_child(widget, PskEventView, discourse);
    gtk_widget_class_bind_template_child(widget, PskEventView, changes);
    gtk_widget_class_bind_template_child(widget, PskEventView, reset);
    gtk_widget_class_bind_template_child(widget, PskEventView, inspector);
    gtk_widget_class_bind_template_callback(widget, show_list);
    gtk_widget_class_bind_template_callback(widget, open_chosen);
    gtk_widget_class_bind_template_callback(widget, select_target);
    gtk_widget_class_bind_template_callback(widget, switch_heuristic);
    gtk_widget_class_bind_template_callback(widget, pin_selected);
    gtk_widget_class_bind_template_callback(widget, reset_what_if);
    gtk_widget_class_bind_template_callback(widget, show_spike);
    gtk_widget_class_bind_template_callback(widget, label_event);
    gtk_widget_class_install_action(widget, "event.correct-first", NULL, correct_argument);
    gtk_widget_class_install_action(widget, "event.correct-second", NULL, correct_argument);
}

static void psk_event_view_init(PskEventView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->takes_focus = TRUE;
    psk_save_button_set_figure(self->save, psk_graph_pane_get_figure(self->pane));
}
