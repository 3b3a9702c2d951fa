#include "event/inspector.h"

#include "draw/graph-articles.h"
#include "event/weights-table.h"
#include "query/events.h"
#include "query/ranking.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/quote.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

enum { QUOTES_PER_STEP = 6 };

struct _PskInspector {
    AdwBin parent_instance;
    GtkWidget *guide;
    GtkScrolledWindow *scroller;
    GtkLabel *kind;
    GtkLabel *title;
    GtkLabel *meaning;
    GtkWidget *pins;
    GtkToggleButton *unpinned;
    GtkToggleButton *pinned_false;
    GtkToggleButton *pinned_true;
    GtkBox *details;
    GtkWidget *more;
    const PskEvent *event;
    PskTarget target;
    GArray *quotes; /* the indexes of the mentions to quote */
    guint n_quoted;
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(PskInspector, psk_inspector, ADW_TYPE_BIN)

static void introduce(PskInspector *self, const char *kind, const char *title, const char *meaning)
{
    gtk_label_set_label(self->kind, kind);
    psk_label_set_templates(self->title, title);
    gtk_label_set_label(self->meaning, meaning);
    gtk_widget_set_visible(GTK_WIDGET(self->kind), *kind != '\0');
    gtk_widget_set_visible(GTK_WIDGET(self->meaning), *meaning != '\0');
}

static void offer_pins(PskInspector *self, const PskExplanation *explanation, PskPin pin)
{
    GtkToggleButton *buttons[] = {[PSK_PIN_NONE] = self->unpinned,
                                  [PSK_PIN_FALSE] = self->pinned_false,
                                  [PSK_PIN_TRUE] = self->pinned_true};
    self->is_updating = TRUE;
    gtk_toggle_button_set_active(buttons[pin], TRUE);
    self->is_updating = FALSE;
    gtk_widget_set_visible(self->pins, psk_explanation_is_joint(explanation));
}

static void add_weights(PskInspector *self, const PskExplanation *explanation,
                        PskFeatureScope scope, const float *values)
{
    gtk_box_append(self->details, psk_weights_table_new(explanation, scope, values));
}

static void quote_more(PskInspector *self)
{
    guint end = MIN(self->n_quoted + QUOTES_PER_STEP, self->quotes->len);
    for (; self->n_quoted < end; self->n_quoted++) {
        guint mention = g_array_index(self->quotes, guint, self->n_quoted);
        gtk_box_append(self->details, psk_quote_new(&self->event->mentions[mention]));
    }
    gtk_widget_set_visible(self->more, end < self->quotes->len);
}

static void quote_first(PskInspector *self, guint phrase)
{
    const PskMention *first = &self->event->mentions[self->event->phrases[phrase].first_mention];
    gtk_box_append(self->details, psk_quote_new(first));
}

static void add_outlets(PskInspector *self, const PskEvent *event, const PskPhrase *phrase)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < phrase->n_mentions; i++) {
        const char *outlet = event->mentions[phrase->first_mention + i].outlet;
        if (*outlet && !g_ptr_array_find_with_equal_func(names, outlet, g_str_equal, NULL))
            g_ptr_array_add(names, (gpointer)outlet);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("In %u of the event’s %u articles."), phrase->n_articles,
                    event->n_articles);
    g_autofree char *list = names->len > 0 ? g_strjoinv(", ", (char **)names->pdata) : NULL;
    if (list)
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("Used by %u outlet: %s",
                                        "Used by %u outlets, counting those that print copies: %s",
                                        names->len),
                               names->len, list);
    gtk_box_append(self->details, psk_paragraph_new(text->str, "aside"));
}

static void show_event(PskInspector *self, const PskExplanation *explanation)
{
    introduce(self, _("Variable Z"), _("Is this one good event?"),
              explanation->assignment.z
                  ? _("True: these articles report one thing, so their phrases may be paraphrases.")
                  : _("False: no set of phrases makes up for the event factor, so none is taken."));
    offer_pins(self, explanation, explanation->options.z);
    if (explanation->weights)
        add_weights(self, explanation, PSK_SCOPE_EVENT, explanation->event->graph.event);
}

static const char *explain_phrase(const PskExplanation *explanation, guint phrase)
{
    PskAssignment assignment = explanation->assignment;
    if (psk_phrase_set_has(assignment.y, phrase))
        return _("True: it reports the event, as every other true phrase does.");
    if (!psk_explanation_is_joint(explanation))
        return _("False: the method did not take it.");
    if (psk_phrase_set_has(explanation->options.pinned_false, phrase))
        return _("False, because you pinned it.");
    if (!assignment.z)
        return _("False, because Z is false.");
    if (explanation->factors.conflicts[phrase] & assignment.y)
        return _("False: it contradicts a true phrase, or nothing links the two.");
    if (!psk_factors_allow(&explanation->factors, TRUE, assignment.y | (PskPhraseSet)1 << phrase))
        return _("False: it shares an article with a true phrase, and an article rarely says the "
                 "same thing twice.");
    return _("False: its own factor and its links to the true phrases would lower the score.");
}

static void show_phrase(PskInspector *self, const PskExplanation *explanation, guint index)
{
    const PskEvent *event = explanation->event;
    const PskPhrase *phrase = &event->phrases[index];
    const PskInferenceOptions *options = &explanation->options;
    introduce(self, _("Variable Y"), phrase->template, explain_phrase(explanation, index));
    offer_pins(self, explanation,
               psk_phrase_set_has(options->pinned_true, index)    ? PSK_PIN_TRUE
               : psk_phrase_set_has(options->pinned_false, index) ? PSK_PIN_FALSE
                                                                  : PSK_PIN_NONE);
    add_outlets(self, event, phrase);
    g_array_set_size(self->quotes, phrase->n_mentions);
    g_array_set_size(
        self->quotes,
        psk_event_pick_mentions(event, index, (guint *)self->quotes->data, phrase->n_mentions));
}

static void add_pair_link(PskInspector *self, const char *template1, const char *template2)
{
    GVariant *place =
        psk_place_of_pair_in(psk_templates_identify(template1, template2), self->event->id);
    gtk_box_append(self->details,
                   g_object_new(GTK_TYPE_BUTTON, "label", _("All Evidence for This Pair"),
                                "action-target", place, "action-name", "project.go", NULL));
}

static void show_pairwise(PskInspector *self, const PskExplanation *explanation, guint first,
                          guint second)
{
    const PskEvent *event = explanation->event;
    const char *template1 = event->phrases[first].template;
    const char *template2 = event->phrases[second].template;
    g_autofree char *title = g_strjoin("\n", template1, template2, NULL);
    introduce(self, _("Pairwise factor"), title,
              _("Do these two say the same? Its score counts when both are true."));
    quote_first(self, first);
    quote_first(self, second);
    add_weights(self, explanation, PSK_SCOPE_PAIRWISE,
                psk_graph_get_pairwise(&event->graph, first, second));
    add_pair_link(self, template1, template2);
}

/* Each article's sentences, one for each phrase. */
static guint quote_articles(PskInspector *self, const PskEvent *event, PskPhraseSet phrases)
{
    guint n_sources, n_articles = 0;
    g_autofree PskPhraseSet *held = psk_event_dup_sources(event, &n_sources);
    for (guint source = 0; source < n_sources; source++) {
        PskPhraseSet unquoted = held[source] == phrases ? phrases : 0;
        n_articles += unquoted != 0;
        for (guint i = 0; unquoted && i < event->n_mentions; i++) {
            const PskMention *mention = &event->mentions[i];
            if (mention->source == source && psk_phrase_set_has(unquoted, mention->phrase)) {
                g_array_append_val(self->quotes, i);
                unquoted &= ~((PskPhraseSet)1 << mention->phrase);
            }
        }
    }
    return n_articles;
}

static const char *explain_articles(const PskExplanation *explanation, PskPhraseSet phrases)
{
    const PskEvent *event = explanation->event;
    g_autoptr(GArray) factors = psk_event_list_article_factors(event);
    g_autoptr(GArray) rules = psk_event_list_article_rules(event, factors, phrases);
    if (!psk_explanation_is_joint(explanation))
        return _("This method takes no rules from articles.");
    if (rules->len > 0 && explanation->options.discourse_off)
        return _("Discourse is switched off, so these phrases may be true together.");
    if (rules->len > 0)
        return _("A rule without a score: an article rarely says a thing twice, so these phrases "
                 "cannot all be true, and none unless Z is.");
    return psk_phrase_set_count(phrases) > 1
               ? _("A lead may restate its headline, so these phrases may be true together, if Z "
                   "is.")
               : _("A rule without a score: the phrase may be true only if Z is.");
}

static void show_articles(PskInspector *self, const PskExplanation *explanation,
                          PskPhraseSet phrases)
{
    g_autofree char *title = psk_dup_phrases(explanation->event, phrases);
    introduce(self, _("Article factor"), title, explain_articles(explanation, phrases));
    guint n = quote_articles(self, explanation->event, phrases);
    g_autofree char *count = g_strdup_printf(
        ngettext("%u article uses just these words.", "%u articles use just these words.", n), n);
    gtk_box_append(self->details, psk_paragraph_new(count, "aside"));
}

/* Why the event's count is not that of a spike, nor the sum of the graph's. */
static char *dup_counts(const PskEvent *event)
{
    PskEventDays days = psk_event_count_days(event);
    GString *text = g_string_new(NULL);
    if (days.n_articles[1] > 0)
        g_string_printf(text, _("Articles: %u on %s, and %u on %s."), days.n_articles[0],
                        psk_name_days(event->day, event->day).text, days.n_articles[1],
                        psk_name_days(event->day + 1, event->day + 1).text);
    else if (psk_event_get_last_day(event) > event->day)
        g_string_append(text, _("The second day has only copies and new versions."));
    if (days.n_unlisted > 0)
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("%u more uses only phrases that were left out.",
                                        "%u more use only phrases that were left out.",
                                        days.n_unlisted),
                               days.n_unlisted);
    g_string_append_printf(text, " %s",
                           _("An event counts the articles that use one of its phrases, and copies "
                             "once. A spike counts all of one day’s articles with the names."));
    return g_strchug(g_string_free(text, FALSE));
}

/* A sentence for each phrase, in the order of the graph's rows. */
static void show_overview(PskInspector *self, const PskEvent *event)
{
    introduce(self, "", _("A Sentence for Each Phrase"), "");
    g_autofree char *counts = dup_counts(event);
    gtk_box_append(self->details, psk_paragraph_new(counts, "aside"));
    for (int is_true = TRUE; is_true >= FALSE; is_true--)
        for (guint i = 0; i < event->n_phrases; i++)
            if (psk_phrase_set_has(event->assignment.y, i) == is_true)
                g_array_append_val(self->quotes, event->phrases[i].first_mention);
}

static void show_target(PskInspector *self, const PskExplanation *explanation, PskTarget target)
{
    const PskEvent *event = explanation->event;
    if (target.kind == PSK_TARGET_EVENT) {
        show_event(self, explanation);
    } else if (target.kind == PSK_TARGET_PHRASE) {
        show_phrase(self, explanation, target.first);
    } else if (target.kind == PSK_TARGET_EVENT_FACTOR) {
        introduce(self, _("Event factor"), _("Is this one good event?"),
                  _("A sudden rise suggests that one thing has happened. Its score counts when Z "
                    "is true."));
        add_weights(self, explanation, PSK_SCOPE_EVENT, event->graph.event);
    } else if (target.kind == PSK_TARGET_UNARY_FACTOR) {
        introduce(self, _("Phrase factor"), event->phrases[target.first].template,
                  _("Does this phrase state the news? Its score counts when the phrase is "
                    "true."));
        add_weights(self, explanation, PSK_SCOPE_UNARY,
                    psk_graph_get_unary(&event->graph, target.first));
    } else if (target.kind == PSK_TARGET_PAIRWISE_FACTOR) {
        show_pairwise(self, explanation, target.first, target.second);
    } else if (target.kind == PSK_TARGET_ARTICLE_FACTOR) {
        show_articles(self, explanation, target.first);
    } else {
        show_overview(self, event);
    }
}

void psk_inspector_show(PskInspector *self, const PskExplanation *explanation, PskTarget target)
{
    if (!psk_target_equal(target, self->target) || explanation->event != self->event)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    self->event = explanation->event;
    self->target = target;
    /* Hiding the pins only to show them again would take the focus from them. */
    if (target.kind != PSK_TARGET_EVENT && target.kind != PSK_TARGET_PHRASE)
        gtk_widget_set_visible(self->pins, FALSE);
    psk_remove_children(self->details);
    g_array_set_size(self->quotes, 0);
    self->n_quoted = 0;
    show_target(self, explanation, target);
    quote_more(self);
    gtk_widget_set_visible(self->guide, target.kind == PSK_TARGET_NONE);
}

static void pin(PskInspector *self, GtkToggleButton *button)
{
    if (self->is_updating || !gtk_toggle_button_get_active(button))
        return;
    g_signal_emit_by_name(self, "pinned",
                          button == self->pinned_true    ? PSK_PIN_TRUE
                          : button == self->pinned_false ? PSK_PIN_FALSE
                                                         : PSK_PIN_NONE);
}

static void finalize(GObject *object)
{
    g_array_unref(PSK_INSPECTOR(object)->quotes);
    G_OBJECT_CLASS(psk_inspector_parent_class)->finalize(object);
}

static void psk_inspector_class_init(PskInspectorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("pinned", PSK_TYPE_INSPECTOR, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/event/inspector.ui");
    gtk_widget_class_bind_template_child(widget, PskInspector, guide);
    gtk_widget_class_bind_template_child(widget, PskInspector, scroller);
    gtk_widget_class_bind_template_child(widget, PskInspector, kind);
    gtk_widget_class_bind_template_child(widget, PskInspector, title);
    gtk_widget_class_bind_template_child(widget, PskInspector, meaning);
    gtk_widget_class_bind_template_child(widget, PskInspector, pins);
    gtk_widget_class_bind_template_child(widget, PskInspector, unpinned);
    gtk_widget_class_bind_template_child(widget, PskInspector, pinned_false);
    gtk_widget_class_bind_template_child(widget, PskInspector, pinned_true);
    gtk_widget_class_bind_template_child(widget, PskInspector, details);
    gtk_widget_class_bind_template_child(widget, PskInspector, more);
    gtk_widget_class_bind_template_callback(widget, pin);
    gtk_widget_class_bind_template_callback(widget, quote_more);
}

static void psk_inspector_init(PskInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->quotes = g_array_new(FALSE, FALSE, sizeof(guint));
}
