#include "paraphrases/verdict-text.h"

#include <glib/gi18n.h>

static void add_graph(GString *text, const PskVerdicts *verdicts)
{
    const char *phrase = verdicts->templates[0];
    switch (verdicts->graph) {
    case PSK_GRAPH_EVENT_FALSE:
        g_string_append(text, _("This event’s graph holds no phrase true: the event as a whole "
                                "scores too low."));
        break;
    case PSK_GRAPH_CONFLICT:
        g_string_append_printf(
            text, _("This event’s graph leaves out “%s”, which conflicts with the true “%s”."),
            phrase, verdicts->rival);
        break;
    case PSK_GRAPH_ONE_ARTICLE:
        g_string_append_printf(text,
                               _("This event’s graph leaves out “%s”: an article uses both it and "
                                 "the true “%s”, and only one phrase of an article may be true."),
                               phrase, verdicts->rival);
        break;
    case PSK_GRAPH_OUTWEIGHED:
        g_string_append_printf(text,
                               _("This event’s graph leaves out “%s”: its own factor and those "
                                 "with the true phrases weigh against it."),
                               phrase);
        break;
    default:
        g_string_append(text, _("This event’s graph holds both phrases true."));
    }
}

static const char *describe_ranking(PskRankingVerdict verdict)
{
    static const char *const texts[] = {
        [PSK_RANKING_LIKELY] = N_("The ranking keeps the pair, since it judges these two phrases "
                                  "alone and draws on all the news."),
        [PSK_RANKING_UNLIKELY] =
            N_("The ranking doubts the pair, since it judges these two phrases "
               "alone and draws on all the news."),
        [PSK_RANKING_REJECTED] = N_("The ranking lacks the pair because you rejected it."),
        [PSK_RANKING_CONFLICT] = N_("The ranking never pairs two phrases that conflict."),
        [PSK_RANKING_ONE_SOURCE] = N_("The ranking lacks the pair: it needs the two phrases from "
                                      "different articles of two outlets."),
        [PSK_RANKING_TOO_UNLIKELY] = N_("The ranking judges these two phrases alone and draws on "
                                        "all the news, and found them too unlikely to keep."),
    };
    return _(texts[verdict]);
}

static void add_figures(GString *text, const PskVerdicts *verdicts, const PskPair *pair)
{
    if (pair->n_events > 1)
        g_string_append_printf(g_string_append_c(text, ' '),
                               _("Events whose graph holds both: %'u of %'u."),
                               verdicts->n_events_holding, pair->n_events);
    if (verdicts->n_verb_days == 0)
        g_string_append_printf(text, " %s", _("Other days hardly ever pair the two verbs."));
    else if (verdicts->n_verb_days > 0)
        g_string_append_printf(g_string_append_c(text, ' '),
                               _("Other days that pair the two verbs: about %'d."),
                               verdicts->n_verb_days);
}

char *psk_verdicts_dup_text(const PskVerdicts *verdicts, const PskPair *ranked)
{
    if (verdicts->graph == PSK_GRAPH_ABSENT || (ranked && !psk_verdicts_disagree(verdicts)))
        return NULL;
    GString *text = g_string_new(NULL);
    add_graph(text, verdicts);
    g_string_append_printf(text, " %s", describe_ranking(verdicts->ranking));
    if (ranked)
        add_figures(text, verdicts, ranked);
    return g_string_free(text, FALSE);
}
