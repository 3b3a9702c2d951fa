#include "bursts/records.h"

#include "base/url.h"
#include "widgets/format.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

enum { LONGEST_TOOLTIP = 320 }; /* characters */

static char *dup_shortened(const char *text)
{
    if (g_utf8_strlen(text, -1) <= LONGEST_TOOLTIP)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, LONGEST_TOOLTIP);
    return g_strconcat(start, "…", NULL);
}

PskRowText psk_describe_burst(gconstpointer record)
{
    const PskBurst *burst = record;
    g_autofree char *support = psk_dup_support(burst->n_articles, burst->n_outlets);
    g_autofree char *surprise =
        g_strdup_printf(_("%.1f standard deviations above its usual level"), burst->score);
    char *story = burst->story && burst->headline
                      ? g_strdup_printf("%s [%s]", burst->headline, burst->headline_outlet)
                      : NULL;
    return (PskRowText){
        psk_dup_names(burst->names),
        g_strdup_printf("%s · %s", psk_name_days(burst->day, burst->day).text, support),
        g_strdup_printf("%.0f σ", burst->score), g_strjoin("\n\n", surprise, story, NULL), story};
}

/* "20 articles · 9 outlets", or "20 articles, 11 of them here". */
static char *dup_event_counts(const PskEventRow *event)
{
    guint n = event->head.n_articles;
    if (event->n_listed >= n)
        return psk_dup_support(n, event->head.n_outlets);
    return g_strdup_printf(
        ngettext("%'u article, %'u of them here", "%'u articles, %'u of them here", n), n,
        event->n_listed);
}

PskRowText psk_describe_event(gconstpointer record)
{
    const PskEventRow *row = record;
    const PskEventHead *event = &row->head;
    g_autofree char *counts = dup_event_counts(row);
    g_autofree char *names = psk_dup_names(event->args);
    g_autofree char *phrases =
        g_strdup_printf(ngettext("%u phrase", "%u phrases", event->n_phrases), event->n_phrases);
    /* Only an outlet's own headline is in quotes. */
    const char *outlet = row->title.outlet ? row->title.outlet : "";
    g_autofree char *text = dup_shortened(row->title.text);
    char *line = row->title.outlet ? g_strdup_printf(_("“%s”"), text) : g_strdup(text);
    const char *why = row->n_listed < event->n_articles
                          ? _("An event takes in every outlet, other names for its arguments, and "
                              "up to two days.")
                          : NULL;
    return (PskRowText){
        line, g_strconcat(outlet, *outlet ? " · " : "", names, " · ", phrases, NULL), g_strdup("→"),
        g_strjoin("\n\n", line, _("Open the Factor Graph"), why, NULL),
        g_strconcat(counts, " · ", psk_name_days(event->day, event->last_day).text, NULL)};
}

PskRowText psk_describe_article(gconstpointer record)
{
    const PskArticleRow *article = record;
    PskShortText time = psk_format_time(&(PskCanvas){.is_translated = TRUE}, article->published);
    g_autofree char *text = g_strstrip(g_strjoin("\n\n", article->title, article->lead, NULL));
    return (PskRowText){
        g_strdup(article->title),
        g_strconcat(article->outlet, *article->outlet ? " · " : "", time.text, NULL), NULL,
        dup_shortened(text)};
}

static void answer_article(gpointer widget, const char *response, GObject *dialog)
{
    psk_open_link(widget, g_object_get_data(dialog, "url"));
}

void psk_open_article(gpointer widget, const PskArticleRow *article)
{
    g_autofree char *source = g_strjoin("\n", article->outlet, article->url, NULL);
    AdwMessageDialog *dialog =
        psk_show_dialog(widget, article->title, article->lead, g_strstrip(source));
    if (!psk_link_is_safe(article->url))
        return;
    adw_message_dialog_add_response(dialog, "read", _("_Read in the Browser"));
    g_object_set_data_full(G_OBJECT(dialog), "url", g_strdup(article->url), g_free);
    g_signal_connect_object(dialog, "response::read", G_CALLBACK(answer_article), widget,
                            G_CONNECT_SWAPPED);
}
