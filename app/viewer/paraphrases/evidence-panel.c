#include "paraphrases/evidence-panel.h"

#include "paraphrases/verdict-text.h"
#include "query/evidence.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/quote.h"
#include "widgets/view.h"

#include <glib/gi18n.h>
#include <math.h>

enum { EVENTS_PER_STEP = 4, MOST_EXAMPLES = 600, QUOTES_PER_TEMPLATE = 2 };

struct _PskEvidencePanel {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkScrolledWindow *scroller;
    GtkLabel *templates;
    GtkLabel *figures;
    GtkBox *events;
    GtkWidget *more;
    GtkLabel *why_missing;
    PskRequest *loaded;
    guint n_shown; /* cards */
};

G_DEFINE_FINAL_TYPE(PskEvidencePanel, psk_evidence_panel, ADW_TYPE_BIN)

/* The examples of one event. */
typedef struct {
    const PskEvidenceExample *examples;
    guint n_examples;
    PskVerdicts verdicts;
} Card;

typedef struct {
    guint64 pair;
    guint64 event;
    PskPairEvidence *evidence; /* NULL if the ranking lacks the pair */
    GArray *cards;
    PskVerdicts of_missing;
} Loading;

static const PskPairEvidence *get_evidence(const PskEvidencePanel *self)
{
    return ((const Loading *)self->loaded->data)->evidence;
}

static GtkWidget *new_link(const char *icon, const char *name, GVariant *place)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                     "action-target", place, "action-name", "project.go", NULL);
    psk_button_set_icon(GTK_BUTTON(button), icon, name);
    return button;
}

static GtkWidget *new_event_heading(const PskEvidenceExample *example)
{
    g_autofree char *names = psk_dup_names(example->args);
    GtkWidget *title = psk_paragraph_new(names, "heading");
    gtk_widget_set_hexpand(title, TRUE);
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(row, title);
    gtk_box_append(row, new_link("event-symbolic", _("Open the Factor Graph"),
                                 psk_place_of_event(example->event)));
    gtk_box_append(row, new_link("bursts-symbolic", _("Show Spike"),
                                 psk_place_of_spike(example->args, example->day)));
    return GTK_WIDGET(row);
}

static void add_quotes(GtkBox *card, const PskEvidenceExample *examples, guint n_examples,
                       guint side)
{
    g_autoptr(GHashTable) quoted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < n_examples && g_hash_table_size(quoted) < QUOTES_PER_TEMPLATE; i++)
        if (g_hash_table_add(quoted, (gpointer)examples[i].mentions[side].text))
            gtk_box_append(card, psk_quote_new(&examples[i].mentions[side]));
}

static GtkWidget *new_event_card(const Card *card, const PskPair *pair)
{
    GtkBox *box = psk_card_new();
    gtk_box_append(box, new_event_heading(card->examples));
    add_quotes(box, card->examples, card->n_examples, 0);
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    add_quotes(box, card->examples, card->n_examples, 1);
    g_autofree char *why = psk_verdicts_dup_text(&card->verdicts, pair);
    if (why) {
        GtkWidget *note = psk_paragraph_new("", "remark");
        psk_label_set_templates(GTK_LABEL(note), why);
        gtk_box_append(box, note);
    }
    return GTK_WIDGET(box);
}

static void show_more(PskEvidencePanel *self)
{
    const GArray *cards = ((const Loading *)self->loaded->data)->cards;
    for (guint i = 0; i < EVENTS_PER_STEP && self->n_shown < cards->len; i++)
        gtk_box_append(self->events, new_event_card(&g_array_index(cards, Card, self->n_shown++),
                                                    &get_evidence(self)->pair));
    gtk_widget_set_visible(self->more, self->n_shown < cards->len);
}

static char *dup_figures(const PskPair *pair)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Rank %'u"), pair->rank);
    g_string_append(text, " · ");
    if (!isnan(pair->confidence)) {
        g_string_append_printf(text, _("confidence %.2f"), pair->confidence);
        g_string_append(text, " · ");
    }
    g_string_append_printf(text, ngettext("%'u event", "%'u events", pair->n_events),
                           pair->n_events);
    g_string_append(text, " · ");
    g_string_append_printf(text, ngettext("%'u outlet", "%'u outlets", pair->n_outlets),
                           pair->n_outlets);
    return g_string_free(text, FALSE);
}

static gboolean list_cards(PskRequest *request, Loading *loading, GError **error)
{
    const PskPairEvidence *evidence = loading->evidence;
    loading->cards = psk_request_keep_array(request, g_array_new(FALSE, FALSE, sizeof(Card)));
    for (guint i = 0; i < evidence->n_examples;) {
        Card card = {&evidence->examples[i]};
        for (; i < evidence->n_examples && evidence->examples[i].event == card.examples->event; i++)
            card.n_examples++;
        if (!psk_query_find_verdicts(request->query, loading->pair, &evidence->pair,
                                     card.examples->event, request->arena, &card.verdicts, error))
            return FALSE;
        g_array_insert_val(loading->cards,
                           card.examples->event == loading->event ? 0 : loading->cards->len, card);
    }
    return TRUE;
}

static gboolean load(PskRequest *request, GError **error)
{
    Loading *loading = request->data;
    g_autoptr(PskHold) hold = psk_hold_new(request->query, error);
    loading->evidence =
        hold ? psk_query_load_evidence(request->query, loading->pair, NULL, MOST_EXAMPLES, error)
             : NULL;
    psk_request_keep(request, loading->evidence, (GDestroyNotify)psk_pair_evidence_free);
    if (loading->evidence)
        return list_cards(request, loading, error);
    if (hold && loading->event)
        psk_query_find_verdicts(request->query, loading->pair, NULL, loading->event, request->arena,
                                &loading->of_missing, NULL);
    return FALSE;
}

static void show(gpointer owner, PskRequest *request)
{
    PskEvidencePanel *self = owner;
    psk_request_hold(self, &self->loaded, request);
    const PskPair *pair = &get_evidence(self)->pair;
    g_autofree char *templates = g_strjoin("\n", pair->templates[0], pair->templates[1], NULL);
    psk_label_set_templates(self->templates, templates);
    psk_label_take_text(self->figures, dup_figures(pair));
    psk_remove_children(self->events);
    self->n_shown = 0;
    show_more(self);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    gtk_stack_set_visible_child_name(self->stack, "evidence");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "pair.reject", TRUE);
}

static void fail(gpointer owner, PskRequest *request)
{
    PskEvidencePanel *self = owner;
    const Loading *loading = request->data;
    g_autofree char *why = psk_verdicts_dup_text(&loading->of_missing, NULL);
    const char *usual = loading->pair
                            ? _("It is too unlikely to be in the ranking, or it was rejected.")
                            : _("Select a pair to read the news behind it.");
    psk_label_set_templates(self->why_missing, why ? why : usual);
    gtk_stack_set_visible_child_name(self->stack, "missing");
    if (!g_error_matches(request->error, PSK_ERROR, PSK_ERROR_NOT_FOUND))
        psk_show_error(self, _("Could Not Read the Evidence"), request->error, NULL);
}

void psk_evidence_panel_load(PskEvidencePanel *self, guint64 pair, guint64 event)
{
    static const PskRequestKind kind = {sizeof(Loading), load, show, fail};
    psk_view_request(self, &kind, &(Loading){pair, event});
    /* Until it is loaded, Reject would act on the pair before. */
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "pair.reject", FALSE);
}

static void reject(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const PskPair *pair = &get_evidence(PSK_EVIDENCE_PANEL(widget))->pair;
    PskCorrection correction = {PSK_CORRECTION_REJECT_PAIR, pair->templates[0], pair->templates[1]};
    psk_edits_add_correction(psk_view_get_edits(widget), &correction);
}

static void psk_evidence_panel_class_init(PskEvidencePanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/paraphrases/evidence-panel.ui");
    gtk_widget_class_bind_template_child(widget, PskEvidencePanel, stack);
    gtk_widget_class_bind_template_child(widget, PskEvidencePanel, scroller);
    gtk_widget_class_bind_template_child(widget, PskEvidencePanel, templates);
    gtk_widget_class_bind_template_child(widget, PskEvidencePanel, figures);
    gtk_widget_class_bind_template_child(widget, PskEvidencePanel, events);
    gtk_widget_class_bind_template_child(widget, PskEvidencePanel, more);
    gtk_widget_class_bind_template_child(widget, PskEvidencePanel, why_missing);
    gtk_widget_class_bind_template_callback(widget, show_more);
    gtk_widget_class_install_action(widget, "pair.reject", NULL, reject);
}

static void psk_evidence_panel_init(PskEvidencePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "pair.reject", FALSE);
}
