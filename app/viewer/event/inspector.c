#include "event/inspector.h"

#include "draw/graph-articles.h"
#include "event/weights-table.h"
#include "query/ranking.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/quote.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

enum { QUOTES_PER_STEP = 6 };

struct _PskInspector {
    AdwBin parent_instance;
    GtkStack *stack;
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
    guint n_quoted; /* of the selected phrase */
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(PskInspector, psk_inspector, ADW_TYPE_BIN)

static void introduce(PskInspector *self, const char *kind, const char *title, const char *meaning)
{
    gtk_label_set_label(self->kind, kind);
    psk_label_set_templates(self->title, title);
    gtk_label_set_label(self->meaning, meaning);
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
    guint end = self->n_quoted + QUOTES_PER_STEP;
    g_autofree guint *mentions = g_new(guint, end + 1);
    guint n_picked = psk_event_pick_mentions(self->event, self->target.first, mentions, end + 1);
    for (; self->n_quoted < MIN(n_picked, end); self->n_quoted++)
        gtk_box_append(self->details,
                       psk_quote_new(&self->event->mentions[mentions[self->n_quoted]]));
    gtk_widget_set_visible(self->more, n_picked > end);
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
    if (names->len == 0)
        return;
    g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
    g_autofree char *text = g_strdup_printf(
        ngettext("Used by %u outlet: %s", "Used by %u outlets: %s", names->len), names->len, list);
    gtk_box_append(self->details, psk_paragraph_new(text, "aside"));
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
    self->n_quoted = 0;
    quote_more(self);
}

static void add_pair_link(PskInspector *self, const char *template1, const char *template2)
{
    GVariant *place = psk_place_of_pair(psk_templates_identify(template1, template2));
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

/* The source that holds most of the phrases. */
static guint find_source(const PskEvent *event, PskPhraseSet phrases)
{
    guint n_sources, best = 0;
    g_autofree PskPhraseSet *held = psk_event_dup_sources(event, &n_sources);
    for (guint source = 0; source < n_sources; source++) {
        if (held[source] == phrases)
            return source;
        if (psk_phrase_set_count(held[source] & phrases) >
            psk_phrase_set_count(held[best] & phrases))
            best = source;
    }
    return best;
}

static void show_article(PskInspector *self, const PskEvent *event, PskPhraseSet phrases)
{
    g_autofree char *title = psk_dup_phrases(event, phrases);
    introduce(self, _("Article factor"), title,
              _("A rule without a score: at most one of the phrases that an article uses together "
                "may be true, and none unless Z is."));
    guint source = find_source(event, phrases);
    for (guint i = 0; i < event->n_mentions; i++) {
        const PskMention *mention = &event->mentions[i];
        if (mention->source == source && psk_phrase_set_has(phrases, mention->phrase)) {
            gtk_box_append(self->details, psk_quote_new(mention));
            phrases &= ~((PskPhraseSet)1 << mention->phrase);
        }
    }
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
        show_article(self, event, target.first);
    }
}

void psk_inspector_show(PskInspector *self, const PskExplanation *explanation, PskTarget target)
{
    if (!psk_target_equal(target, self->target))
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    self->event = explanation->event;
    self->target = target;
    gtk_widget_hide(self->more);
    /* Hiding the pins only to show them again would take the focus from them. */
    if (target.kind != PSK_TARGET_EVENT && target.kind != PSK_TARGET_PHRASE)
        gtk_widget_hide(self->pins);
    psk_remove_children(self->details);
    show_target(self, explanation, target);
    gtk_stack_set_visible_child_name(self->stack, target.kind ? "details" : "guide");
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

static void psk_inspector_class_init(PskInspectorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("pinned", PSK_TYPE_INSPECTOR, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/event/inspector.ui");
    gtk_widget_class_bind_template_child(widget, PskInspector, stack);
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
}
