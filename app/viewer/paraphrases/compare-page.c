#include "paraphrases/compare-page.h"

#include "document/request.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

enum { MOST_MATCHES = 6 };

struct _PskComparePage {
    AdwBin parent_instance;
    GtkEditable *first;
    GtkEditable *second;
    GtkWidget *example;
    GtkWidget *result;
    GtkLabel *verdict;
    GtkLabel *chances;
    GtkLabel *matches_heading;
    GtkBox *matches;
    PskLexiconIndex *index;
};

G_DEFINE_FINAL_TYPE(PskComparePage, psk_compare_page, ADW_TYPE_BIN)

typedef struct {
    PskLexiconIndex *index;
    const char *texts[2];
    PskComparison comparison;
} Comparing;

static gboolean has_both(const Comparing *comparing)
{
    return *comparing->texts[0] && *comparing->texts[1];
}

static gboolean compare(PskRequest *request, GError **error)
{
    Comparing *comparing = request->data;
    return !has_both(comparing) ||
           psk_lexicon_index_compare(comparing->index, comparing->texts, request->arena,
                                     &comparing->comparison, error);
}

static GtkWidget *new_marked_text(const char *text, const PskMatchSpans *spans)
{
    GtkWidget *label = psk_paragraph_new(text, NULL);
    psk_label_take_marks(GTK_LABEL(label),
                         psk_mark_mention(&(PskMention){.args = {spans->args[0], spans->args[1]},
                                                        .predicate = spans->predicate}));
    return label;
}

static GtkWidget *new_match(const PskComparison *comparison, const PskPredicateMatch *match)
{
    static const char *const sources[PSK_N_ALIGNMENT_SOURCES] = {
        [PSK_ALIGNED_BY_NOTHING] = N_("They only share their arguments or their place"),
        [PSK_ALIGNED_BY_WORD] = N_("They have the same word"),
        [PSK_ALIGNED_BY_ROOT] = N_("They have the same root"),
        [PSK_ALIGNED_BY_LEXICON] = N_("The lexicon relates them"),
        [PSK_ALIGNED_BY_WORDNET] = N_("WordNet relates them"),
    };
    GtkBox *card = psk_card_new();
    GtkWidget *title = psk_paragraph_new("", "heading");
    g_autofree char *templates = g_strjoin("  =  ", match->templates[0], match->templates[1], NULL);
    psk_label_set_templates(GTK_LABEL(title), templates);
    gtk_box_append(card, title);
    for (guint side = 0; side < 2; side++)
        gtk_box_append(card, new_marked_text(comparison->texts[side], &match->spans[side]));
    g_autofree char *confidence = g_strdup_printf(_("confidence %.2f"), match->confidence);
    g_autofree char *note = g_strjoin(" · ", _(sources[match->source]), confidence, NULL);
    gtk_box_append(card, psk_paragraph_new(note, "aside"));
    return GTK_WIDGET(card);
}

static void show(gpointer owner, PskRequest *request)
{
    PskComparePage *self = owner;
    const Comparing *comparing = request->data;
    const PskComparison *comparison = &comparing->comparison;
    gtk_widget_set_visible(self->result, has_both(comparing));
    gtk_widget_set_visible(self->example, !*comparing->texts[0] && !*comparing->texts[1]);
    gtk_label_set_label(self->verdict, comparison->same_event >= 0.5
                                           ? _("They probably report one event")
                                           : _("They probably report different events"));
    psk_label_printf(self->chances,
                     _("The chance of one event is %.2f, and the chance that the first implies the "
                       "second is %.2f."),
                     comparison->same_event, comparison->entails);
    gtk_label_set_label(self->matches_heading, comparison->n_matches > 0
                                                   ? _("Aligned predicates")
                                                   : _("No predicates are aligned"));
    psk_remove_children(self->matches);
    for (guint i = 0; i < MIN(comparison->n_matches, MOST_MATCHES); i++)
        gtk_box_append(self->matches, new_match(comparison, &comparison->matches[i]));
}

static void fail(gpointer owner, PskRequest *request)
{
    psk_show_error(owner, _("Could Not Compare the Headlines"), request->error, NULL);
}

static void change_text(PskComparePage *self)
{
    static const PskRequestKind kind = {sizeof(Comparing), compare, show, fail};
    PskRequest *request = psk_request_new(&kind, self, NULL);
    *(Comparing *)request->data = (Comparing){
        psk_request_keep(request, psk_lexicon_index_ref(self->index),
                         (GDestroyNotify)psk_lexicon_index_unref),
        {psk_request_keep(request, psk_entry_dup_text(self->first), g_free),
         psk_request_keep(request, psk_entry_dup_text(self->second), g_free)},
    };
    psk_request_send_alone(request);
}

/* The engine reads English, so these are not translated. */
static void fill_example(PskComparePage *self)
{
    gtk_editable_set_text(self->first, "Norvik snaps up Tellwave for $400 million");
    gtk_editable_set_text(self->second, "Chat app Tellwave is acquired by Norvik");
}

void psk_compare_page_load(PskComparePage *self, PskLexiconIndex *index)
{
    self->index = index;
    change_text(self);
}

static void psk_compare_page_class_init(PskComparePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/paraphrases/compare-page.ui");
    gtk_widget_class_bind_template_child(widget, PskComparePage, first);
    gtk_widget_class_bind_template_child(widget, PskComparePage, second);
    gtk_widget_class_bind_template_child(widget, PskComparePage, example);
    gtk_widget_class_bind_template_child(widget, PskComparePage, result);
    gtk_widget_class_bind_template_child(widget, PskComparePage, verdict);
    gtk_widget_class_bind_template_child(widget, PskComparePage, chances);
    gtk_widget_class_bind_template_child(widget, PskComparePage, matches_heading);
    gtk_widget_class_bind_template_child(widget, PskComparePage, matches);
    gtk_widget_class_bind_template_callback(widget, change_text);
    gtk_widget_class_bind_template_callback(widget, fill_example);
}

static void psk_compare_page_init(PskComparePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
