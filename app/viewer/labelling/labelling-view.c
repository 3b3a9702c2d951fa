#include "labelling/labelling-view.h"

#include "labelling/label-card.h"
#include "labelling/training-panel.h"
#include "pipeline/learn/labels.h"
#include "query/events.h"
#include "query/label-queue.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

struct _PskLabellingView {
    PskView parent_instance;
    GtkStack *stack;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *remove;
    PskLabelCard *card;
    PskTrainingPanel *training;

    guint64 id;
    PskRequest *listing;  /* holds the next two; NULL until they are loaded */
    GArray *queue;        /* the ids of the events, in the order in which they are offered */
    GHashTable *labelled; /* a set of ids */
    guint position;
    PskRequest *loaded;
};

G_DEFINE_FINAL_TYPE(PskLabellingView, psk_labelling_view, PSK_TYPE_VIEW)

typedef struct {
    guint64 id;
    PskEvent *event;
    gboolean is_labelled;
    PskPhraseSet gold;
} Loading;

/* NULL while the next event is loading, so that a key meant for it cannot label the one before. */
static const PskEvent *get_event(const PskLabellingView *self)
{
    const Loading *loading = self->loaded ? self->loaded->data : NULL;
    return loading && loading->id == self->id ? loading->event : NULL;
}

static gboolean load_event(PskRequest *request, GError **error)
{
    Loading *loading = request->data;
    loading->event = psk_query_load_event(request->query, loading->id, error);
    return psk_request_keep(request, loading->event, (GDestroyNotify)psk_event_free) &&
           psk_project_get_event_label(request->project, request->method, loading->event,
                                       &loading->is_labelled, &loading->gold, error);
}

static void show_event(gpointer owner, PskRequest *request)
{
    PskLabellingView *self = owner;
    const Loading *loading = request->data;
    const PskEvent *event = loading->event;
    psk_request_hold(self, &self->loaded, request);
    psk_label_set_names(self->title, event->args);
    psk_label_printf(self->subtitle,
                     loading->is_labelled ? _("%s · event %'u of %'u · labelled")
                                          : _("%s · event %'u of %'u"),
                     psk_name_days(event->day, psk_event_get_last_day(event)).text,
                     self->position + 1, self->queue->len);
    gtk_widget_set_visible(self->remove, loading->is_labelled);
    psk_label_card_set_event(self->card, event);
    psk_label_card_set_ticked(self->card, loading->gold);
    gtk_stack_set_visible_child_name(self->stack, "event");
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        psk_label_card_focus(self->card);
}

static guint64 get_queued(const PskLabellingView *self, guint position)
{
    return g_array_index(self->queue, guint64, position);
}

static void offer(PskLabellingView *self, guint position)
{
    static const PskRequestKind kind = {sizeof(Loading), load_event, show_event};
    self->position = position;
    self->id = get_queued(self, position);
    psk_view_request(self, &kind, &(Loading){self->id});
}

/* Offers the first event without a label from `from` on, or that at `from` if all have one. */
static void offer_unlabelled(PskLabellingView *self, guint from)
{
    guint length = self->queue->len, step = 0;
    if (length == 0)
        return;
    while (step < length &&
           g_hash_table_contains(self->labelled,
                                 &g_array_index(self->queue, guint64, (from + step) % length)))
        step++;
    offer(self, (from + step) % length);
}

static gboolean offer_by_id(PskLabellingView *self, guint64 id)
{
    for (guint i = 0; i < self->queue->len; i++)
        if (get_queued(self, i) == id) {
            offer(self, i);
            return TRUE;
        }
    return FALSE;
}

typedef struct {
    GArray *queue;
    GHashTable *labelled;
} Queueing;

static gboolean load_queue(PskRequest *request, GError **error)
{
    Queueing *queueing = request->data;
    queueing->labelled = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    psk_request_keep(request, queueing->labelled, (GDestroyNotify)g_hash_table_unref);
    queueing->queue = psk_query_list_events_to_label(
        request->query, request->project, PSK_PHRASES_WITH_A_KEY, queueing->labelled, error);
    return psk_request_keep_array(request, queueing->queue) != NULL;
}

static void show_queue(gpointer owner, PskRequest *request)
{
    PskLabellingView *self = owner;
    const Queueing *queueing = request->data;
    psk_request_hold(self, &self->listing, request);
    self->queue = queueing->queue;
    self->labelled = queueing->labelled;
    psk_training_panel_set_count(self->training, g_hash_table_size(self->labelled));
    if (self->queue->len == 0)
        gtk_stack_set_visible_child_name(self->stack, "empty");
    else if (!offer_by_id(self, self->id))
        offer_unlabelled(self, 0);
}

static void refresh(PskView *view)
{
    static const PskRequestKind kind = {sizeof(Queueing), load_queue, show_queue};
    psk_view_request(view, &kind, NULL);
}

static void follow_edit(PskLabellingView *self, const PskEditReport *report)
{
    if (!report->event || !self->listing)
        return;
    if (report->is_labelled)
        g_hash_table_add(self->labelled, g_memdup2(&report->event, sizeof report->event));
    else
        g_hash_table_remove(self->labelled, &report->event);
    psk_training_panel_set_count(self->training, g_hash_table_size(self->labelled));
    if (report->is_undo || report->event == self->id)
        offer_by_id(self, report->event);
}

static void save(PskLabellingView *self, PskPhraseSet gold)
{
    if (!get_event(self))
        return;
    if (psk_phrase_set_count(gold) == 1) {
        psk_show_toast(self, _("A paraphrase takes two. Tick another phrase, or choose None."));
        return;
    }
    psk_edits_add_label(psk_view_get_edits(self), get_event(self), gold);
    offer_unlabelled(self, self->position + 1);
}

static void save_ticked(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PskLabellingView *self = PSK_LABELLING_VIEW(widget);
    PskPhraseSet ticked = psk_label_card_get_ticked(self->card);
    if (ticked)
        save(self, ticked);
    else
        psk_show_toast(self, _("Tick the phrases that say the same thing, or choose None."));
}

static void save_none(GtkWidget *widget, const char *action, GVariant *parameter)
{
    save(PSK_LABELLING_VIEW(widget), 0);
}

static void step(GtkWidget *widget, const char *action, GVariant *steps)
{
    PskLabellingView *self = PSK_LABELLING_VIEW(widget);
    if (self->listing && self->queue->len > 0)
        offer(self,
              (self->position + self->queue->len + g_variant_get_int32(steps)) % self->queue->len);
}

static void tick_as_model(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PskLabellingView *self = PSK_LABELLING_VIEW(widget);
    if (get_event(self))
        psk_label_card_set_ticked(self->card, get_event(self)->assignment.y);
}

static void remove_label(PskLabellingView *self)
{
    if (get_event(self))
        psk_edits_remove_label(psk_view_get_edits(self), get_event(self));
}

static void open_graph(PskLabellingView *self)
{
    psk_go(self, psk_place_of_event(self->id));
}

static void attached(PskView *view)
{
    g_signal_connect_object(psk_view_get_edits(view), "edited", G_CALLBACK(follow_edit), view,
                            G_CONNECT_SWAPPED);
}

static GVariant *dup_place(PskView *view)
{
    return g_variant_new_uint64(PSK_LABELLING_VIEW(view)->id);
}

static void set_place(PskView *view, GVariant *place)
{
    PSK_LABELLING_VIEW(view)->id = g_variant_get_uint64(place);
    gtk_stack_set_visible_child_name(PSK_LABELLING_VIEW(view)->stack, "loading");
}

static void psk_labelling_view_class_init(PskLabellingViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PSK_VIEW_CLASS(class)->attached = attached;
    PSK_VIEW_CLASS(class)->refresh = refresh;
    PSK_VIEW_CLASS(class)->dup_place = dup_place;
    PSK_VIEW_CLASS(class)->set_place = set_place;
    g_type_ensure(PSK_TYPE_LABEL_CARD);
    g_type_ensure(PSK_TYPE_TRAINING_PANEL);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/labelling/labelling-view.ui");
    gtk_widget_class_bind_template_child(widget, PskLabellingView, stack);
    gtk_widget_class_bind_template_child(widget, PskLabellingView, title);
    gtk_widget_class_bind_template_child(widget, PskLabellingView, subtitle);
    gtk_widget_class_bind_template_child(widget, PskLabellingView, remove);
    gtk_widget_class_bind_template_child(widget, PskLabellingView, card);
    gtk_widget_class_bind_template_child(widget, PskLabellingView, training);
    gtk_widget_class_bind_template_callback(widget, remove_label);
    gtk_widget_class_bind_template_callback(widget, open_graph);
    gtk_widget_class_install_action(widget, "label.save", NULL, save_ticked);
    gtk_widget_class_install_action(widget, "label.none", NULL, save_none);
    gtk_widget_class_install_action(widget, "label.step", "i", step);
    gtk_widget_class_install_action(widget, "label.as-model", NULL, tick_as_model);
}

static void psk_labelling_view_init(PskLabellingView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
