#include "paraphrases/pairs-page.h"

#include "paraphrases/evidence-panel.h"
#include "paraphrases/ranking-table.h"
#include "query/method-list.h"
#include "widgets/labels.h"
#include "widgets/split-view.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskPairsPage {
    AdwBin parent_instance;
    PskSplitView *panes;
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

    char *search;
    guint64 pair;
    guint64 event;
    gboolean is_linked; /* the pair came from a link, and stays even if the table lacks it */
};

G_DEFINE_FINAL_TYPE(PskPairsPage, psk_pairs_page, ADW_TYPE_BIN)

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
    for (guint i = 0; listing->pair && i < psk_ranking_get_length(listing->ranking); i++)
        if (psk_ranking_get_row(listing->ranking, i)->id == listing->pair)
            listing->position = i;
    return TRUE;
}

static void show_pair(PskPairsPage *self, guint64 pair)
{
    self->event = pair == self->pair ? self->event : 0;
    self->pair = pair;
    self->is_linked = FALSE;
    psk_evidence_panel_load(self->evidence, pair, self->event);
}

static void select_row(PskPairsPage *self, const PskPair *row)
{
    show_pair(self, row->id);
    psk_split_view_show_side(self->panes);
}

static void show_ranking(gpointer owner, PskRequest *request)
{
    PskPairsPage *self = owner;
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

static void load_ranking(PskPairsPage *self, gboolean keeps_place)
{
    static const PskRequestKind kind = {sizeof(Listing), rank, show_ranking};
    PskRequest *request = psk_request_new(
        &kind, self,
        &(Listing){.keeps_place = keeps_place, keeps_place || self->is_linked ? self->pair : 0});
    Listing *listing = request->data;
    listing->filter = (PskPairFilter){
        .search = psk_request_keep_text(request, self->search),
        .min_confidence = gtk_adjustment_get_value(self->confidence),
        .diverse_only = gtk_check_button_get_active(self->diverse),
    };
    psk_ranking_table_get_order(self->table, &listing->filter);
    psk_view_send(self, request);
}

static void change_filter(PskPairsPage *self)
{
    load_ranking(self, FALSE);
}

static void clear_filter(PskPairsPage *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "view.clear-search", NULL);
    gtk_adjustment_set_value(self->confidence, 0);
    gtk_check_button_set_active(self->diverse, FALSE);
}

static void show_method(PskPairsPage *self)
{
    guint position = psk_method_list_find(psk_document_get_method(psk_view_get_document(self)));
    gtk_drop_down_set_selected(self->method_menu, position);
    gtk_label_set_label(self->about_method, _(psk_method_list_get(position).summary));
}

/* The menu returns to the document's method, which stays if the chosen one has yet to be mined. */
static void change_method(PskPairsPage *self)
{
    PskDocument *document = psk_view_get_document(self);
    guint position = gtk_drop_down_get_selected(self->method_menu);
    if (position == psk_method_list_find(psk_document_get_method(document)))
        return;
    gtk_widget_activate_action(GTK_WIDGET(self), "project.use-method", "u", position);
    show_method(self);
}

void psk_pairs_page_load(PskPairsPage *self, const char *search)
{
    const PskSummary *summary = psk_document_get_overview(psk_view_get_document(self))->summary;
    gboolean is_same = g_strcmp0(search, self->search) == 0;
    g_free(self->search);
    self->search = g_strdup(search);
    gtk_widget_set_sensitive(self->confidence_box, summary->is_calibrated);
    show_method(self);
    load_ranking(self, is_same);
}

void psk_pairs_page_link(PskPairsPage *self, guint64 pair, guint64 event)
{
    self->pair = pair;
    self->event = event;
    self->is_linked = pair != 0;
    if (pair)
        psk_split_view_show_side(self->panes);
}

guint64 psk_pairs_page_get_pair(PskPairsPage *self)
{
    return self->pair;
}

guint64 psk_pairs_page_get_event(PskPairsPage *self)
{
    return self->event;
}

static void finalize(GObject *object)
{
    g_free(PSK_PAIRS_PAGE(object)->search);
    G_OBJECT_CLASS(psk_pairs_page_parent_class)->finalize(object);
}

static void psk_pairs_page_class_init(PskPairsPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(PSK_TYPE_EVIDENCE_PANEL);
    g_type_ensure(PSK_TYPE_RANKING_TABLE);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/paraphrases/pairs-page.ui");
    gtk_widget_class_bind_template_child(widget, PskPairsPage, panes);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, method_menu);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, method_titles);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, confidence_box);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, confidence);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, diverse);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, stack);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, table);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, count);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, about_method);
    gtk_widget_class_bind_template_child(widget, PskPairsPage, evidence);
    gtk_widget_class_bind_template_callback(widget, change_filter);
    gtk_widget_class_bind_template_callback(widget, clear_filter);
    gtk_widget_class_bind_template_callback(widget, select_row);
}

static void psk_pairs_page_init(PskPairsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; psk_method_list_get(i).title; i++)
        gtk_string_list_append(self->method_titles, _(psk_method_list_get(i).title));
    g_signal_connect_swapped(self->method_menu, "notify::selected", G_CALLBACK(change_method),
                             self);
}
