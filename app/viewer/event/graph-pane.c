#include "event/graph-pane.h"

#include "draw/factor-graph.h"
#include "draw/graph-layout.h"
#include "widgets/format.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>
#include <math.h>

static const double LEAST_ZOOM = 0.2, MOST_ZOOM = 2.5, ZOOM_STEP = 1.25;

struct _PskGraphPane {
    GtkBox parent_instance;
    GtkLabel *summary;
    GtkToggleButton *all_pairs;
    GtkScrolledWindow *scroller;
    PskFigure *graph;

    const PskExplanation *explanation;
    guint64 id; /* of its event */
    PskTarget selected;
    guint anchor;
    int width_at_pick;
    guint n_frames_since_pick;
};

G_DEFINE_FINAL_TYPE(PskGraphPane, psk_graph_pane, GTK_TYPE_BOX)

static PskFactorGraph get_graph(const PskGraphPane *self)
{
    const PskExplanation *explanation = self->explanation;
    return (PskFactorGraph){explanation->event,
                            explanation->weights ? &explanation->factors : NULL,
                            explanation->assignment,
                            self->selected,
                            gtk_toggle_button_get_active(self->all_pairs),
                            self->anchor};
}

static PskScene *draw(gpointer owner, const PskCanvas *canvas)
{
    const PskGraphPane *self = owner;
    if (!self->explanation)
        return NULL;
    PskFactorGraph graph = get_graph(self);
    return psk_draw_factor_graph(&graph, canvas);
}

/* A saved what-if must not pass for the mined result. */
static void fill_caption(gpointer owner, PskCaption *caption, PskArena *arena)
{
    const char *const switches[PSK_N_HEURISTICS] = {_("spike off"), _("tense off"),
                                                    _("discourse off")};
    const PskExplanation *explanation = ((const PskGraphPane *)owner)->explanation;
    g_autofree char *names = psk_dup_names(explanation->event->args);
    g_autoptr(GString) title = g_string_new(NULL);
    g_string_printf(title, _("The factor graph of %s"), names);
    for (guint i = 0; i < PSK_N_HEURISTICS; i++)
        if (psk_what_if_get_heuristics_off(&explanation->options) & 1U << i)
            g_string_append_printf(title, ", %s", switches[i]);
    caption->title = psk_arena_string(arena, title->str, -1);
    caption->first_day = explanation->event->day;
    caption->last_day = psk_event_get_last_day(explanation->event);
}

static const PskFigureKind graph_kind = {"factor-graph", draw, .has_own_size = TRUE,
                                         .caption = fill_caption};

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

static void redraw(PskGraphPane *self)
{
    psk_figure_redraw(self->graph);
}

/* The viewport learns the figure's new size only at the next frame, so its range is set here. */
static void keep_middle(GtkAdjustment *adjustment, double factor)
{
    double half = gtk_adjustment_get_page_size(adjustment) / 2;
    double middle = gtk_adjustment_get_value(adjustment) + half;
    gtk_adjustment_set_upper(adjustment,
                             MAX(gtk_adjustment_get_upper(adjustment) * factor, 2 * half));
    gtk_adjustment_set_value(adjustment, middle * factor - half);
}

static void set_zoom(PskGraphPane *self, double zoom)
{
    zoom = CLAMP(zoom, LEAST_ZOOM, MOST_ZOOM);
    double factor = zoom / psk_figure_get_zoom(self->graph);
    keep_middle(gtk_scrolled_window_get_hadjustment(self->scroller), factor);
    keep_middle(gtk_scrolled_window_get_vadjustment(self->scroller), factor);
    psk_figure_set_zoom(self->graph, zoom);
}

static void zoom_by_steps(GtkWidget *widget, const char *action, GVariant *steps)
{
    PskGraphPane *self = PSK_GRAPH_PANE(widget);
    set_zoom(self, psk_figure_get_zoom(self->graph) * pow(ZOOM_STEP, g_variant_get_double(steps)));
}

static void zoom_to_fit(GtkWidget *widget, const char *action, GVariant *parameter)
{
    enum { MARGINS = 16 };
    PskGraphPane *self = PSK_GRAPH_PANE(widget);
    GtkWidget *room = GTK_WIDGET(self->scroller);
    set_zoom(self, psk_figure_fit_zoom(self->graph, gtk_widget_get_width(room) - MARGINS,
                                       gtk_widget_get_height(room) - MARGINS));
}

static gboolean zoom_by_wheel(PskGraphPane *self, double right, double down,
                              GtkEventController *controller)
{
    if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK))
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self), "graph.zoom", "d", -CLAMP(down, -1, 1) / 2);
    return TRUE;
}

void psk_graph_pane_show(PskGraphPane *self, const PskExplanation *explanation, PskTarget selected)
{
    const PskEvent *event = explanation->event;
    self->explanation = explanation;
    self->selected = selected;
    PskFactorGraph graph = get_graph(self);
    self->anchor = MAX(psk_graph_get_anchor(&graph), 0);
    psk_label_take_text(self->summary, dup_summary(explanation));
    gtk_widget_set_visible(GTK_WIDGET(self->all_pairs),
                           explanation->weights && psk_graph_is_large(event));
    if (event->id == self->id) {
        redraw(self);
        return;
    }
    self->id = event->id;
    psk_figure_set_zoom(self->graph, 0);
    gtk_adjustment_set_value(gtk_scrolled_window_get_hadjustment(self->scroller), 0);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

PskFigure *psk_graph_pane_get_figure(PskGraphPane *self)
{
    return self->graph;
}

/* A pick may open the details, which then take the graph's right side. It scrolls that back into
 * view, as far as the selection still shows. A frame is laid out after its tick. */
static gboolean follow_pick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    enum { MARGIN = 60 };
    PskGraphPane *self = PSK_GRAPH_PANE(widget);
    if (self->n_frames_since_pick++ == 0)
        return G_SOURCE_CONTINUE;
    const PskScene *scene = psk_figure_get_scene(self->graph);
    const PskSpot *spot = scene ? psk_scene_find(scene, self->selected) : NULL;
    if (spot && gtk_widget_get_width(widget) < self->width_at_pick)
        gtk_adjustment_set_value(gtk_scrolled_window_get_hadjustment(self->scroller),
                                 spot->box.x * psk_figure_get_zoom(self->graph) - MARGIN);
    return G_SOURCE_REMOVE;
}

static void pass_on_pick(PskGraphPane *self, const PskTarget *target)
{
    self->width_at_pick = gtk_widget_get_width(GTK_WIDGET(self));
    self->n_frames_since_pick = 0;
    gtk_widget_add_tick_callback(GTK_WIDGET(self), follow_pick, NULL, NULL);
    g_signal_emit_by_name(self, "picked", target);
}

static void add_zoom_actions(GtkWidgetClass *widget)
{
    static const struct {
        guint key;
        double steps;
    } keys[] = {{GDK_KEY_plus, 1},
                {GDK_KEY_equal, 1},
                {GDK_KEY_KP_Add, 1},
                {GDK_KEY_minus, -1},
                {GDK_KEY_KP_Subtract, -1}};
    gtk_widget_class_install_action(widget, "graph.zoom", "d", zoom_by_steps);
    gtk_widget_class_install_action(widget, "graph.fit", NULL, zoom_to_fit);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_widget_class_add_binding_action(widget, keys[i].key, GDK_CONTROL_MASK, "graph.zoom",
                                            "d", keys[i].steps);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_0, GDK_CONTROL_MASK, "graph.fit", NULL);
}

static void psk_graph_pane_class_init(PskGraphPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("picked", PSK_TYPE_GRAPH_PANE, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_type_ensure(PSK_TYPE_FIGURE);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/event/graph-pane.ui");
    gtk_widget_class_bind_template_child(widget, PskGraphPane, summary);
    gtk_widget_class_bind_template_child(widget, PskGraphPane, all_pairs);
    gtk_widget_class_bind_template_child(widget, PskGraphPane, scroller);
    gtk_widget_class_bind_template_child(widget, PskGraphPane, graph);
    gtk_widget_class_bind_template_callback(widget, redraw);
    gtk_widget_class_bind_template_callback(widget, zoom_by_wheel);
    gtk_widget_class_bind_template_callback(widget, pass_on_pick);
    add_zoom_actions(widget);
}

static void psk_graph_pane_init(PskGraphPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_figure_set_source(self->graph, &graph_kind, self);
}
