#include "draw/graph-labels.h"

#include "core/template.h"
#include "draw/text.h"

char *psk_dup_phrase_words(const PskEvent *event, guint phrase)
{
    return psk_template_fill(event->phrases[phrase].template, "A", "B");
}

static void append_phrases(GString *text, const PskEvent *event, PskPhraseSet phrases,
                           const char *separator)
{
    for (guint phrase = 0, n_told = 0; phrase < event->n_phrases; phrase++)
        if (psk_phrase_set_has(phrases, phrase)) {
            g_autofree char *words = psk_dup_phrase_words(event, phrase);
            g_string_append(g_string_append(text, n_told++ > 0 ? separator : ""), words);
        }
}

static void append_line(GString *text, const PskCanvas *canvas, const char *message)
{
    g_string_append(g_string_append(text, text->len > 0 ? "\n" : ""),
                    psk_translate(canvas, message));
}

static void describe_variable(GString *text, const PskFactorGraph *graph, const PskCanvas *canvas,
                              PskTarget variable)
{
    gboolean is_true = psk_graph_is_true(graph, variable);
    if (variable.kind == PSK_TARGET_EVENT) {
        append_line(text, canvas,
                    is_true ? N_("Z is true: a good event for finding paraphrases")
                            : N_("Z is false: not a good event for finding paraphrases"));
    } else {
        g_autofree char *words = psk_dup_phrase_words(graph->event, variable.first);
        g_string_append_printf(g_string_append_c(g_string_append(text, words), '\n'),
                               psk_translate(canvas, N_("Articles: %u")),
                               graph->event->phrases[variable.first].n_articles);
        append_line(text, canvas,
                    is_true ? N_("Y is true: the phrase reports the event")
                            : N_("Y is false: the phrase is left out"));
    }
    if (psk_graph_is_pinned(graph, variable))
        append_line(text, canvas, N_("Pinned"));
    if (psk_graph_is_changed(graph, variable))
        append_line(text, canvas, N_("Changed from what was mined"));
}

static void describe_factor(GString *text, const PskFactorGraph *graph, const PskCanvas *canvas,
                            PskTarget factor)
{
    PskShortText weight = psk_format_weight(canvas, psk_graph_get_weight(graph, factor));
    if (factor.kind == PSK_TARGET_EVENT_FACTOR) {
        g_string_printf(text, psk_translate(canvas, N_("Event factor: %s if Z is true")),
                        weight.text);
    } else if (factor.kind == PSK_TARGET_UNARY_FACTOR) {
        g_string_printf(text, psk_translate(canvas, N_("Phrase factor: %s if it is true")),
                        weight.text);
        append_phrases(g_string_append_c(text, '\n'), graph->event, 1U << factor.first, "\n");
    } else {
        g_string_printf(text, psk_translate(canvas, N_("Pairwise factor: %s if both are true")),
                        weight.text);
        append_phrases(g_string_append_c(text, '\n'), graph->event,
                       1U << factor.first | 1U << factor.second, "\n");
        if (psk_phrase_set_has(graph->factors->conflicts[factor.first], factor.second))
            append_line(
                text, canvas,
                N_("They cannot both be true: they contradict each other, or nothing links them"));
    }
}

char *psk_graph_dup_label(const PskFactorGraph *graph, const PskCanvas *canvas, PskTarget target)
{
    GString *text = g_string_new(NULL);
    if (target.kind == PSK_TARGET_EVENT || target.kind == PSK_TARGET_PHRASE)
        describe_variable(text, graph, canvas, target);
    else
        describe_factor(text, graph, canvas, target);
    return g_string_free(text, FALSE);
}

char *psk_graph_dup_article_label(const PskEvent *event, const PskCanvas *canvas,
                                  const PskArticleFactor *article, const GArray *rules)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, psk_translate(canvas, N_("Articles with just these phrases: %u")),
                    article->n_articles);
    append_phrases(g_string_append_c(text, '\n'), event, article->phrases, "\n");
    for (guint i = 0; i < rules->len; i++) {
        append_line(text, canvas, N_("At most one may be true: "));
        append_phrases(text, event, g_array_index(rules, PskPhraseSet, i), "; ");
    }
    return g_string_free(text, FALSE);
}

char *psk_graph_dup_description(const PskFactorGraph *graph, const PskCanvas *canvas)
{
    const PskEvent *event = graph->event;
    PskPhraseSet left_out = psk_phrase_set_first(event->n_phrases) & ~graph->assignment.y;
    GString *text = g_string_new(NULL);
    PskShortText days = psk_format_days(canvas, event->day, psk_event_get_last_day(event));
    if (event->n_args > 1)
        g_string_printf(text,
                        psk_translate(canvas, N_("The factor graph of %s (A) and %s (B), %s.")),
                        event->args[0], event->args[1], days.text);
    else
        g_string_printf(text, psk_translate(canvas, N_("The factor graph of %s (A), %s.")),
                        event->args[0], days.text);
    describe_variable(text, graph, canvas, (PskTarget){PSK_TARGET_EVENT});
    if (graph->assignment.y) {
        append_line(text, canvas, N_("True: "));
        append_phrases(text, event, graph->assignment.y, "; ");
    }
    if (left_out) {
        append_line(text, canvas, N_("False: "));
        append_phrases(text, event, left_out, "; ");
    }
    return g_string_free(text, FALSE);
}
