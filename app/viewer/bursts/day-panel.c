#include "bursts/day-panel.h"

#include "core/template.h"
#include "ingest/address.h"
#include "query/events.h"
#include "query/series.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/record-list.h"
#include "widgets/view.h"
#include "widgets/wording.h"

#include <glib/gi18n.h>

struct _PskDayPanel {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkLabel *verdict;
    PskRecordList *events;
    PskRecordList *articles;
};

G_DEFINE_FINAL_TYPE(PskDayPanel, psk_day_panel, GTK_TYPE_BOX)

typedef struct {
    const char *names[2];
    PskScope scope;
    GArray *events;
    GArray *articles;
} Listing;

static gboolean list(PskErrand *errand, GError **error)
{
    Listing *listing = errand->data;
    const char *first = listing->names[0], *second = listing->names[1];
    listing->events =
        psk_query_list_events(errand->query, first, second, &listing->scope, errand->arena, error);
    if (!psk_errand_keep_array(errand, listing->events))
        return FALSE;
    listing->articles = psk_query_list_mentions(errand->query, first, second, &listing->scope, 0,
                                                errand->arena, error);
    return psk_errand_keep_array(errand, listing->articles) != NULL;
}

static PskRowText describe_event(gconstpointer record)
{
    const PskEventHead *event = record;
    g_autofree char *support = psk_dup_support(event->n_articles, event->n_outlets);
    g_autofree char *phrases =
        g_strdup_printf(ngettext("%u phrase", "%u phrases", event->n_phrases), event->n_phrases);
    return (PskRowText){psk_template_fill(event->template, event->args[0], event->args[1]),
                        g_strdup_printf("%s · %s", phrases, support), g_strdup("→"),
                        g_strdup(_("Open the Factor Graph"))};
}

static PskRowText describe_article(gconstpointer record)
{
    const PskArticleRow *article = record;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(article->published);
    g_autofree char *clock = time ? g_date_time_format(time, "%H:%M UTC") : g_strdup("");
    return (PskRowText){
        g_strdup(article->title),
        g_strconcat(article->outlet, *article->outlet ? " · " : "", clock, NULL), NULL,
        g_strstrip(g_strjoin("\n\n", article->title, article->lead, article->url, NULL))};
}

static void show(gpointer owner, PskErrand *errand)
{
    PskDayPanel *self = owner;
    const Listing *listing = errand->data;
    psk_record_list_set(self->events, errand, listing->events, describe_event,
                        _("No event: that takes two different phrases that join the same two "
                          "things. Try a spike of a pair."));
    psk_record_list_set(self->articles, errand, listing->articles, describe_article,
                        _("No article mentions it on this day. Pick a point above zero."));
}

static char *dup_verdict(const PskPlotDay *day)
{
    if (!day)
        return g_strdup(_("There is no news from this day."));
    g_autofree char *support = psk_dup_support(day->tally.articles, day->tally.outlets);
    if (!day->spike.has_history)
        return g_strdup_printf(_("%s, with no earlier day to compare with."), support);
    if (day->spike.is_spike)
        return g_strdup_printf(_("A spike: %s, where %.1f would be usual."), support,
                               day->spike.expected);
    return g_strdup_printf(_("No spike: %s, where %.1f would be usual."), support,
                           day->spike.expected);
}

void psk_day_panel_load(PskDayPanel *self, const PskChart *chart, guint series, PskDate date)
{
    static const PskErrandKind kind = {sizeof(Listing), list, show};
    g_autofree char *day = psk_dup_day(date);
    psk_label_printf(self->title, "%s · %s", day, chart->series[series].name);
    psk_label_take_text(self->verdict, dup_verdict(psk_chart_find_day(chart, series, date)));
    PskErrand *errand = psk_errand_new(&kind, self);
    *(Listing *)errand->data = (Listing){
        {psk_errand_keep_text(errand, chart->names[series][0]),
         psk_errand_keep_text(errand, chart->names[series][1])},
        {date, date, psk_errand_keep_text(errand, chart->scope.outlet)},
    };
    psk_view_send(self, errand);
}

static void open_event(PskDayPanel *self, const PskEventHead *event)
{
    psk_go(self, psk_place_of_event(event->id));
}

static void answer_article(PskDayPanel *self, const char *response, GObject *dialog)
{
    psk_open_link(self, g_object_get_data(dialog, "url"));
}

static void open_article(PskDayPanel *self, const PskArticleRow *article)
{
    g_autofree char *source = g_strjoin("\n", article->outlet, article->url, NULL);
    AdwMessageDialog *dialog = psk_tell(self, article->title, article->lead, g_strstrip(source));
    if (!psk_link_is_safe(article->url))
        return;
    adw_message_dialog_add_response(dialog, "read", _("_Read in the Browser"));
    g_object_set_data_full(G_OBJECT(dialog), "url", g_strdup(article->url), g_free);
    g_signal_connect_object(dialog, "response::read", G_CALLBACK(answer_article), self,
                            G_CONNECT_SWAPPED);
}

static void psk_day_panel_class_init(PskDayPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/day-panel.ui");
    gtk_widget_class_bind_template_child(widget, PskDayPanel, title);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, verdict);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, events);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, articles);
    gtk_widget_class_bind_template_callback(widget, open_event);
    gtk_widget_class_bind_template_callback(widget, open_article);
}

static void psk_day_panel_init(PskDayPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
