#include "paraphrases/entry-panel.h"

#include "paraphrases/entry-text.h"
#include "paraphrases/link-list.h"
#include "paraphrases/place.h"
#include "query/evidence.h"
#include "widgets/labels.h"
#include "widgets/quote.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

enum { MOST_PAIRS = 100, MOST_QUOTED = 2 };

struct _PskEntryPanel {
    AdwBin parent_instance;
    GtkScrolledWindow *scroller;
    GtkLabel *heading;
    GtkWidget *reject;
    GtkLabel *about;
    GtkLabel *types;
    PskLinkList *members;
    GtkBox *sentences;
    PskLinkList *pairs;
    PskLinkList *related;
    GtkWidget *no_news;

    PskLexiconIndex *index;
    PskLexiconEntry entry;
    gboolean is_shipped;
};

G_DEFINE_FINAL_TYPE(PskEntryPanel, psk_entry_panel, ADW_TYPE_BIN)

static GVariant *link_to(PskEntryPanel *self, PskPage page, const char *template, guint64 id)
{
    g_autofree char *search = psk_dup_typed_template(template);
    return psk_place_in_paraphrases((PskParaphrasesPlace){page, search, id, self->is_shipped});
}

static void show_members(PskEntryPanel *self, const PskSense *cluster)
{
    for (guint i = 0; cluster && i < cluster->n_members; i++) {
        const PskSenseMember *member = &cluster->members[i];
        g_autofree char *figures = psk_dup_rule_figures(member->confidence, member->n_stories);
        const char *relation =
            member->relation == PSK_RELATION_ENTAILS ? _("more specific") : _("more general");
        psk_link_list_add(self->members, g_strdup(member->template),
                          member->relation == PSK_RELATION_SAME
                              ? g_strdup(figures)
                              : g_strjoin(" · ", relation, figures, NULL),
                          link_to(self, PSK_PAGE_RULES, member->template, 0));
    }
}

static void show_related(PskEntryPanel *self)
{
    g_autoptr(GArray) related = psk_lexicon_index_list_related(self->index, &self->entry);
    for (guint i = 0; i < related->len; i++) {
        const PskLexiconEntry *other = &g_array_index(related, PskLexiconEntry, i);
        guint64 id = psk_lexicon_entry_get_id(other);
        GVariant *link = other->rule ? link_to(self, PSK_PAGE_RULES, other->rule->templates[0], id)
                                     : link_to(self, PSK_PAGE_CLUSTERS, other->cluster->name, id);
        psk_link_list_add(self->related, psk_entry_dup_title(other), psk_entry_dup_summary(other),
                          link);
    }
}

typedef struct {
    GArray *ids;         /* NULL where there is nothing to look up */
    GPtrArray *evidence; /* PskPairEvidence, of one example each */
} Support;

static gboolean load_support(PskRequest *request, GError **error)
{
    Support *support = request->data;
    support->evidence = psk_request_keep(
        request, g_ptr_array_new_with_free_func((GDestroyNotify)psk_pair_evidence_free),
        (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; support->ids && i < MIN(support->ids->len, MOST_PAIRS); i++) {
        g_autoptr(GError) failure = NULL;
        PskPairEvidence *evidence = psk_query_load_evidence(
            request->query, g_array_index(support->ids, guint64, i), NULL, 1, &failure);
        if (evidence)
            g_ptr_array_add(support->evidence, evidence);
        else if (!g_error_matches(failure, PSK_ERROR, PSK_ERROR_NOT_FOUND)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        }
    }
    return TRUE;
}

static char *dup_pair_title(const PskPair *pair)
{
    return g_strjoin("  =  ", pair->templates[0], pair->templates[1], NULL);
}

/* It names its pair, since that may have other slots than the rule. */
static GtkWidget *new_example(const PskPairEvidence *evidence)
{
    GtkBox *card = psk_card_new();
    GtkWidget *title = psk_paragraph_new("", "heading");
    g_autofree char *templates = dup_pair_title(&evidence->pair);
    psk_label_set_templates(GTK_LABEL(title), templates);
    gtk_box_append(card, title);
    for (guint side = 0; side < 2; side++)
        gtk_box_append(card, psk_quote_new(&evidence->examples->mentions[side]));
    return GTK_WIDGET(card);
}

static void show_support(gpointer owner, PskRequest *request)
{
    PskEntryPanel *self = owner;
    const Support *support = request->data;
    g_autoptr(PskMap) quoted = psk_map_new(0);
    /* GTK 4.8 would not measure it again for children that it got while hidden. */
    gtk_widget_set_visible(GTK_WIDGET(self->sentences), support->evidence->len > 0);
    psk_link_list_reset(self->pairs, support->ids && support->ids->len > MOST_PAIRS
                                         ? _("Its surest pairs")
                                         : _("Its pairs"));
    for (guint i = 0; i < support->evidence->len; i++) {
        const PskPairEvidence *evidence = support->evidence->pdata[i];
        const PskPair *pair = &evidence->pair;
        psk_link_list_add(
            self->pairs, dup_pair_title(pair),
            g_strdup_printf(ngettext("%'u event", "%'u events", pair->n_events), pair->n_events),
            link_to(self, PSK_PAGE_PAIRS, pair->templates[0], pair->id));
        if (evidence->n_examples > 0 && psk_map_get_size(quoted) < MOST_QUOTED &&
            psk_map_add(quoted, evidence->examples->event))
            gtk_box_append(self->sentences, new_example(evidence));
    }
}

/* The request is sent even if it is empty, since it cancels the one before. */
static void request_support(PskEntryPanel *self)
{
    static const PskRequestKind kind = {sizeof(Support), load_support, show_support};
    psk_link_list_reset(self->pairs, "");
    psk_remove_children(self->sentences);
    gtk_widget_set_visible(GTK_WIDGET(self->sentences), FALSE);
    if (!psk_view_get_document(self))
        return;
    PskRequest *request = psk_request_new(&kind, self, NULL);
    if (self->entry.rule)
        ((Support *)request->data)->ids = psk_request_keep_array(
            request, psk_lexicon_index_list_pairs(self->index, self->entry.rule));
    psk_view_send(self, request);
}

static char *dup_about(const PskRule *rule)
{
    if (!rule)
        return g_strdup(_("A cluster: phrases that say one thing."));
    g_autofree char *figures = psk_dup_rule_figures(rule->confidence, rule->n_stories);
    return g_strjoin("\n",
                     rule->relation == PSK_RELATION_SAME
                         ? _("A rule: either phrase can stand for the other")
                         : _("A one-way rule: the first phrase implies the second"),
                     figures, NULL);
}

void psk_entry_panel_show(PskEntryPanel *self, PskLexiconIndex *index, PskLexiconEntry entry,
                          gboolean is_shipped)
{
    g_object_set_data_full(G_OBJECT(self), "index", psk_lexicon_index_ref(index),
                           (GDestroyNotify)psk_lexicon_index_unref);
    self->index = index;
    self->entry = entry;
    self->is_shipped = is_shipped;
    g_autofree char *title =
        entry.rule ? g_strjoin("\n", entry.rule->templates[0], entry.rule->templates[1], NULL)
                   : g_strdup(entry.cluster->name);
    g_autofree char *types = psk_entry_dup_types(&entry);
    psk_label_set_templates(self->heading, title);
    psk_label_take_text(self->about, dup_about(entry.rule));
    psk_label_set_templates(self->types, types);
    gtk_widget_set_visible(self->reject, entry.rule && !is_shipped);
    gtk_widget_set_visible(self->no_news, entry.rule && is_shipped);
    psk_link_list_reset(self->members, _("Its members"));
    show_members(self, entry.cluster);
    psk_link_list_reset(self->related, entry.rule ? _("Its clusters") : _("Its rules"));
    show_related(self);
    request_support(self);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void reject_rule(PskEntryPanel *self)
{
    const char *const *templates = self->entry.rule->templates;
    psk_edits_add_correction(
        psk_view_get_edits(self),
        &(PskCorrection){PSK_CORRECTION_REJECT_PAIR, templates[0], templates[1]});
}

static void psk_entry_panel_class_init(PskEntryPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_LINK_LIST);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/paraphrases/entry-panel.ui");
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, scroller);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, heading);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, reject);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, about);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, types);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, members);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, sentences);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, pairs);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, related);
    gtk_widget_class_bind_template_child(widget, PskEntryPanel, no_news);
    gtk_widget_class_bind_template_callback(widget, reject_rule);
}

static void psk_entry_panel_init(PskEntryPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
