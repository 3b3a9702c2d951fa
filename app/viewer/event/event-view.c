#include "event/event-view.h"

#include "draw/factor-graph.h"
#include "event/inspector.h"
#include "query/stories.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/save-button.h"

#include <glib/gi18n.h>

struct _PskEventView {
    PskView parent_instance;
    GtkStack *stack;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkLabel *summary;
    PskFigure *graph;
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
};

G_DEFINE_FINAL_TYPE(PskEventView, psk_event_view, PSK_TYPE_VIEW)

static PskScene *draw_graph(gpointer owner, const PskCanvas *canvas)
{
    const PskEventView *self = owner;
    const PskExplanation *explanation = &self->explanation;
    if (!explanation->event)
        return NULL;
    PskFactorGraph graph = {explanation->event, explanation->weights ? &explanation->factors : NULL,
                            explanation->assignment, self->selected};
    return psk_draw_factor_graph(&graph, canvas);
}

static const PskFigureKind graph_kind = {"factor-graph", draw_graph, .has_own_size = TRUE};

static gboolean changes_anything(const PskInferenceOptions *options)
{
    return options->families_off || options->discourse_off || options->z != PSK_PIN_NONE ||
           options->pinned_true || options->pinned_false;
}

static void append_phrases(GString *text, const char *lead, const PskEvent *event, PskPhraseSet set)
{
    g_autofree char *phrases = psk_dup_phrases(event, set);
    if (set)
        g_string_append_printf(text, " %s %s.", lead, phrases);
}

static char *dup_changes(const PskExplanation *explanation)
{
    const PskEvent *event = explanation->event;
    if (!changes_anything(&explanation->options))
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

static char *dup_summary(const PskExplanation *explanation)
{
    const PskEvent *event = explanation->event;
    guint n_chosen = psk_phrase_set_count(psk_assignment_get_cluster(explanation->assignment));
    GString *text = g_string_new(NULL);
    if (!explanation->weights)
        g_string_append(text, _("This method has no factor graph, so only the phrases are shown."));
    else if (n_chosen > 0)
        g_string_printf(text, _("%u of the %u phrases are taken to say the same thing."), n_chosen,
                        event->n_phrases);
    else
        g_string_append(text, _("No two of the phrases are taken to say the same thing."));
    if (event->n_phrases_dropped > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               ngettext("%u rarer phrase was left out.",
                                        "%u rarer phrases were left out.",
                                        event->n_phrases_dropped),
                               event->n_phrases_dropped);
    }
    return g_string_free(text, FALSE);
}

static void show_solution(PskEventView *self)
{
    const PskExplanation *explanation = &self->explanation;
    self->wanted = explanation->options;
    self->is_updating = TRUE;
    gtk_switch_set_active(self->spike, !(self->wanted.families_off & 1 << PSK_FAMILY_SPIKE));
    gtk_switch_set_active(self->tense, !(self->wanted.families_off & 1 << PSK_FAMILY_TENSE));
    gtk_switch_set_active(self->discourse, !self->wanted.discourse_off);
    self->is_updating = FALSE;
    gtk_widget_set_sensitive(self->reset, changes_anything(&self->wanted));
    g_autofree char *changes = dup_changes(explanation);
    psk_label_set_templates(self->changes, changes);
    psk_label_take_text(self->summary, dup_summary(explanation));
    psk_inspector_show(self->inspector, explanation, self->selected);
    psk_figure_redraw(self->graph);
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
    if (what_if->explanation.event != self->explanation.event)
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
    self->wanted.families_off = !gtk_switch_get_active(self->spike) << PSK_FAMILY_SPIKE |
                                !gtk_switch_get_active(self->tense) << PSK_FAMILY_TENSE;
    self->wanted.discourse_off = !gtk_switch_get_active(self->discourse);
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
    psk_inspector_show(self->inspector, &self->explanation, self->selected);
    psk_figure_redraw(self->graph);
}

typedef struct {
    guint64 id;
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
    return psk_request_keep(request, loading->explanation, (GDestroyNotify)psk_explanation_free) &&
           psk_query_find_story(request->query, loading->explanation->event->story, request->arena,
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
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "event.correct-second", event->n_args > 1);
}

static void show_loaded(gpointer owner, PskRequest *request)
{
    PskEventView *self = owner;
    const Loading *loading = request->data;
    const PskEvent *former = self->explanation.event, *event = loading->explanation->event;
    if (!former || former->id != event->id || former->n_phrases != event->n_phrases ||
        !loading->explanation->weights)
        self->selected = (PskTarget){0};
    self->id = loading->id;
    self->explanation = *loading->explanation;
    psk_request_hold(self, &self->loaded, request);
    show_heading(self, event, &loading->story);
    gtk_widget_set_visible(self->what_if, self->explanation.weights != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->discourse),
                             psk_explanation_is_joint(&self->explanation));
    show_solution(self);
    gboolean has_arrived = g_str_equal(gtk_stack_get_visible_child_name(self->stack), "loading");
    gtk_stack_set_visible_child_name(self->stack, "event");
    if (has_arrived && gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->graph));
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
    psk_view_request(view, &kind, &(Loading){PSK_EVENT_VIEW(view)->id});
}

static GVariant *dup_place(PskView *view)
{
    return g_variant_new_uint64(PSK_EVENT_VIEW(view)->id);
}

static void set_place(PskView *view, GVariant *place)
{
    PSK_EVENT_VIEW(view)->id = g_variant_get_uint64(place);
    gtk_stack_set_visible_child_name(PSK_EVENT_VIEW(view)->stack, "loading");
}

static void show_spike(PskEventView *self)
{
    psk_go(self, psk_place_of_spike(self->explanation.event->args, self->explanation.event->day));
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
    PSK_VIEW_CLASS(class)->refresh = refresh;
    PSK_VIEW_CLASS(class)->dup_place = dup_place;
    PSK_VIEW_CLASS(class)->set_place = set_place;
    g_type_ensure(PSK_TYPE_FIGURE);
    g_type_ensure(PSK_TYPE_INSPECTOR);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/event/event-view.ui");
    gtk_widget_class_bind_template_child(widget, PskEventView, stack);
    gtk_widget_class_bind_template_child(widget, PskEventView, title);
    gtk_widget_class_bind_template_child(widget, PskEventView, subtitle);
    gtk_widget_class_bind_template_child(widget, PskEventView, summary);
    gtk_widget_class_bind_template_child(widget, PskEventView, graph);
    gtk_widget_class_bind_template_child(widget, PskEventView, save);
    gtk_widget_class_bind_template_child(widget, PskEventView, what_if);
    gtk_widget_class_bind_template_child(widget, PskEventView, spike);
    gtk_widget_class_bind_template_child(widget, PskEventView, tense);
    gtk_widget_class_bind_template_child(widget, PskEventView, discourse);
    gtk_widget_class_bind_template_child(widget, PskEventView, changes);
    gtk_widget_class_bind_template_child(widget, PskEventView, reset);
    gtk_widget_class_bind_template_child(widget, PskEventView, inspector);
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
    psk_figure_set_source(self->graph, &graph_kind, self);
    psk_save_button_set_figure(self->save, self->graph);
}
