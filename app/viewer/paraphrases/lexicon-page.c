#include "paraphrases/lexicon-page.h"

#include "paraphrases/entry-panel.h"
#include "paraphrases/entry-text.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/record-list.h"
#include "widgets/split-view.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskLexiconPage {
    AdwBin parent_instance;
    GtkStack *stack;
    PskSplitView *panes;
    PskRecordList *entries;
    GtkLabel *count;
    PskEntryPanel *entry_panel;
    AdwStatusPage *empty;
    GtkWidget *to_shipped;
    GtkWidget *to_pairs;
    PskRequest *listing;
    guint64 entry;
};

G_DEFINE_FINAL_TYPE(PskLexiconPage, psk_lexicon_page, ADW_TYPE_BIN)

typedef struct {
    PskLexiconIndex *index;
    PskParaphrasesPlace place;
    GArray *entries;
} Listing;

static gboolean list(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->entries = psk_lexicon_index_list(
        listing->index, listing->place.page == PSK_PAGE_RULES ? PSK_ENTRY_RULE : PSK_ENTRY_CLUSTER,
        listing->place.search, error);
    return psk_request_keep_array(request, listing->entries) != NULL;
}

static PskRowText describe_entry(gconstpointer record)
{
    const PskLexiconEntry *entry = record;
    return (PskRowText){psk_entry_dup_title(entry), psk_entry_dup_summary(entry),
                        .has_templates = TRUE};
}

static char *dup_count(const GArray *entries)
{
    guint n_rules = 0;
    for (guint i = 0; i < entries->len; i++)
        n_rules += g_array_index(entries, PskLexiconEntry, i).rule != NULL;
    guint n_clusters = entries->len - n_rules;
    GString *text = g_string_new(NULL);
    if (n_clusters > 0)
        g_string_printf(text, ngettext("%'u cluster", "%'u clusters", n_clusters), n_clusters);
    if (n_clusters > 0 && n_rules > 0)
        g_string_append_printf(g_string_append(text, " · "),
                               ngettext("%'u other rule", "%'u other rules", n_rules), n_rules);
    else if (n_rules > 0)
        g_string_printf(text, ngettext("%'u rule", "%'u rules", n_rules), n_rules);
    return g_string_free(text, FALSE);
}

static void offer(GtkWidget *button, gboolean is_offered, PskParaphrasesPlace place)
{
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), psk_place_in_paraphrases(place));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "project.go");
    gtk_widget_set_visible(button, is_offered);
}

static void show_empty(PskLexiconPage *self, PskParaphrasesPlace place)
{
    adw_status_page_set_title(self->empty,
                              *place.search ? _("Not in This Lexicon") : _("No Lexicon Yet"));
    adw_status_page_set_description(
        self->empty,
        *place.search
            ? _("Type a whole word, a phrase such as “A fire B”, or a headline.")
            : _("A rule is a pair that two stories confirm, and a cluster is made of rules. That "
                "takes more than a little news, and the method “Combined”."));
    offer(self->to_shipped, !place.is_shipped,
          (PskParaphrasesPlace){place.page, place.search, .is_shipped = TRUE});
    offer(self->to_pairs, psk_view_get_document(self) != NULL,
          (PskParaphrasesPlace){PSK_PAGE_PAIRS, place.search});
    gtk_stack_set_visible_child_name(self->stack, "empty");
}

static void show_entry(PskLexiconPage *self, const PskLexiconEntry *entry)
{
    const Listing *listing = self->listing->data;
    self->entry = psk_lexicon_entry_get_id(entry);
    psk_entry_panel_show(self->entry_panel, listing->index, *entry, listing->place.is_shipped);
}

static void choose_entry(PskLexiconPage *self, const PskLexiconEntry *entry)
{
    show_entry(self, entry);
    psk_split_view_show_content(self->panes);
}

static void show_list(gpointer owner, PskRequest *request)
{
    PskLexiconPage *self = owner;
    const Listing *listing = request->data;
    const GArray *entries = listing->entries;
    psk_request_hold(self, &self->listing, request);
    psk_record_list_set(self->entries, request, entries, describe_entry, "");
    psk_label_take_text(self->count, dup_count(entries));
    PskLexiconEntry entry = psk_lexicon_index_find(listing->index, self->entry);
    if (!psk_lexicon_entry_get_id(&entry) && entries->len == 0) {
        show_empty(self, listing->place);
        return;
    }
    show_entry(self, psk_lexicon_entry_get_id(&entry)
                         ? &entry
                         : &g_array_index(entries, PskLexiconEntry, 0));
    for (guint i = 0; i < entries->len; i++)
        if (psk_lexicon_entry_get_id(&g_array_index(entries, PskLexiconEntry, i)) == self->entry)
            psk_record_list_select(self->entries, i);
    gtk_stack_set_visible_child_name(self->stack, "entries");
}

static void fail(gpointer owner, PskRequest *request)
{
    psk_show_error(owner, _("Could Not Search the Lexicon"), request->error, NULL);
}

void psk_lexicon_page_load(PskLexiconPage *self, PskLexiconIndex *index, PskParaphrasesPlace place)
{
    static const PskRequestKind kind = {sizeof(Listing), list, show_list, fail};
    PskRequest *request = psk_request_new(&kind, self, NULL);
    place.search = psk_request_keep_text(request, place.search);
    psk_request_keep(request, psk_lexicon_index_ref(index),
                     (GDestroyNotify)psk_lexicon_index_unref);
    *(Listing *)request->data = (Listing){index, place};
    psk_request_send_alone(request);
}

void psk_lexicon_page_link(PskLexiconPage *self, guint64 entry)
{
    self->entry = entry;
}

guint64 psk_lexicon_page_get_entry(PskLexiconPage *self)
{
    return self->entry;
}

static void psk_lexicon_page_class_init(PskLexiconPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_ENTRY_PANEL);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/paraphrases/lexicon-page.ui");
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, stack);
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, panes);
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, entries);
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, count);
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, entry_panel);
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, empty);
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, to_shipped);
    gtk_widget_class_bind_template_child(widget, PskLexiconPage, to_pairs);
    gtk_widget_class_bind_template_callback(widget, choose_entry);
}

static void psk_lexicon_page_init(PskLexiconPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
