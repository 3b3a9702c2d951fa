#include "paraphrases/paraphrases-view.h"

#include "paraphrases/evidence-panel.h"
#include "paraphrases/ranking-table.h"
#include "query/method-list.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>

struct _PskParaphrasesView {
    PskView parent_instance;
    GtkEditable *search;
    GtkDropDown *method_menu;
    GtkStringList *method_titles;
    GtkWidget *confidence_box;
    GtkAdjustment *confidence;
    GtkCheckButton *diverse;
    GtkStack *stack;
    PskRankingTable *table;
    GtkLabel *count;
    GtkLabel *about_method;
    PskEvidencePanel *evidence;

    guint64 pair;
    gboolean is_linked; /* the pair came from a link, and stays even if the table lacks it */
};

G_DEFINE_FINAL_TYPE(PskParaphrasesView, psk_paraphrases_view, PSK_TYPE_VIEW)

typedef struct {
    PskPairFilter filter;
    gboolean keeps_place; /* the filter is the same, and the project has changed */
    guint64 pair;
    PskRanking *ranking;
    guint position; /* of the pair */
} Listing;

static gboolean rank(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->ranking = psk_query_rank(request->query, &listing->filter, error);
    if (!psk_request_keep(request, listing->ranking, (GDestroyNotify)psk_ranking_free))
        return FALSE;
    listing->position = GTK_INVALID_LIST_POSITION;
    for (guint i = 0; listing->keeps_place && i < psk_ranking_get_length(listing->ranking); i++)
        if (psk_ranking_get_row(listing->ranking, i)->id == listing->pair)
            listing->position = i;
    return TRUE;
}

static void show_pair(PskParaphrasesView *self, guint64 pair)
{
    self->pair = pair;
    self->is_linked = FALSE;
    psk_evidence_panel_load(self->evidence, pair);
}

static void select_row(PskParaphrasesView *self, const PskPair *row)
{
    show_pair(self, row->id);
}

static void show_ranking(gpointer owner, PskRequest *request)
{
    PskParaphrasesView *self = owner;
    const Listing *listing = request->data;
    guint length = psk_ranking_get_length(listing->ranking), position = listing->position;
    guint former = psk_ranking_table_get_selected(self->table);
    /* After a pair is rejected, the next takes its place. */
    if (position == GTK_INVALID_LIST_POSITION && !self->is_linked && length > 0)
        position = listing->keeps_place && former != GTK_INVALID_LIST_POSITION
                       ? MIN(former, length - 1)
                       : 0;
    psk_ranking_table_set(self->table, request, listing->ranking, listing->keeps_place);
    psk_ranking_table_select(self->table, position);
    psk_label_printf(self->count, ngettext("%'u pair", "%'u pairs", length), length);
    gtk_stack_set_visible_child_name(self->stack, length > 0 ? "table" : "empty");
    show_pair(self, position < length ? psk_ranking_get_row(listing->ranking, position)->id
                    : self->is_linked ? self->pair
                                      : 0);
}

static void load_ranking(PskParaphrasesView *self, gboolean keeps_place)
{
    static const PskRequestKind kind = {sizeof(Listing), rank, show_ranking};
    PskRequest *request =
        psk_request_new(&kind, self, &(Listing){.keeps_place = keeps_place, self->pair});
    Listing *listing = request->data;
    listing->filter = (PskPairFilter){
        .search = psk_request_keep_text(request, gtk_editable_get_text(self->search)),
        .min_confidence = gtk_adjustment_get_value(self->confidence),
        .diverse_only = gtk_check_button_get_active(self->diverse),
    };
    psk_ranking_table_get_order(self->table, &listing->filter);
    psk_view_send(self, request);
}

static void change_filter(PskParaphrasesView *self)
{
    load_ranking(self, FALSE);
}

static void clear_filter(PskParaphrasesView *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_adjustment_set_value(self->confidence, 0);
    gtk_check_button_set_active(self->diverse, FALSE);
}

static void show_method(PskParaphrasesView *self)
{
    guint position = psk_method_list_find(psk_document_get_method(psk_view_get_document(self)));
    gtk_drop_down_set_selected(self->method_menu, position);
    gtk_label_set_label(self->about_method, _(psk_method_list_get(position).summary));
}

/* The menu returns to the document's method, which stays if the chosen one has yet to be mined. */
static void change_method(PskParaphrasesView *self)
{
    PskDocument *document = psk_view_get_document(self);
    guint position = gtk_drop_down_get_selected(self->method_menu);
    if (!document || position == psk_method_list_find(psk_document_get_method(document)))
        return;
    gtk_widget_activate_action(GTK_WIDGET(self), "project.use-method", "u", position);
    show_method(self);
}

static void refresh(PskView *view)
{
    PskParaphrasesView *self = PSK_PARAPHRASES_VIEW(view);
    const PskSummary *summary = psk_document_get_overview(psk_view_get_document(self))->summary;
    gtk_widget_set_sensitive(self->confidence_box, summary->is_calibrated);
    show_method(self);
    load_ranking(self, TRUE);
}

static GVariant *dup_place(PskView *view)
{
    return g_variant_new_uint64(PSK_PARAPHRASES_VIEW(view)->pair);
}

static void set_place(PskView *view, GVariant *place)
{
    PskParaphrasesView *self = PSK_PARAPHRASES_VIEW(view);
    self->pair = g_variant_get_uint64(place);
    self->is_linked = self->pair != 0;
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(PSK_PARAPHRASES_VIEW(widget)->search));
}

static void psk_paraphrases_view_class_init(PskParaphrasesViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PSK_VIEW_CLASS(class)->refresh = refresh;
    PSK_VIEW_CLASS(class)->dup_place = dup_place;
    PSK_VIEW_CLASS(class)->set_place = set_place;
    g_type_ensure(PSK_TYPE_EVIDENCE_PANEL);
    g_type_ensure(PSK_TYPE_RANKING_TABLE);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/paraphrases/paraphrases-view.ui");
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, search);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, method_menu);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, method_titles);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, confidence_box);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, confidence);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, diverse);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, stack);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, table);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, count);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, about_method);
    gtk_widget_class_bind_template_child(widget, PskParaphrasesView, evidence);
    gtk_widget_class_bind_template_callback(widget, change_filter);
    gtk_widget_class_bind_template_callback(widget, clear_filter);
    gtk_widget_class_bind_template_callback(widget, change_method);
    gtk_widget_class_bind_template_callback(widget, select_row);
    gtk_widget_class_install_action(widget, "view.search", NULL, focus_search);
}

static void psk_paraphrases_view_init(PskParaphrasesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; psk_method_list_get(i).title; i++)
        gtk_string_list_append(self->method_titles, _(psk_method_list_get(i).title));
}
