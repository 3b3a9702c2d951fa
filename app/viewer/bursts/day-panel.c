#include "bursts/day-panel.h"

#include "base/url.h"
#include "query/events.h"
#include "query/series.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/record-list.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskDayPanel {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkLabel *summary;
    PskRecordList *events;
    PskRecordList *articles;
};

G_DEFINE_FINAL_TYPE(PskDayPanel, psk_day_panel, GTK_TYPE_BOX)

typedef struct {
    PskEventHead head;
    PskEventTitle title;
} EventRow;

typedef struct {
    const char *names[2];
    PskScope scope;
    GArray *events; /* EventRow */
    GArray *articles;
} Listing;

static gboolean list(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    const char *first = listing->names[0], *second = listing->names[1];
    g_autoptr(GArray) heads = psk_query_list_events(request->query, first, second, &listing->scope,
                                                    request->arena, error);
    if (!heads)
        return FALSE;
    listing->events = psk_request_keep_array(request, g_array_new(FALSE, FALSE, sizeof(EventRow)));
    for (guint i = 0; i < heads->len; i++) {
        EventRow row = {g_array_index(heads, PskEventHead, i)};
        g_autoptr(PskEvent) event = psk_query_load_event(request->query, row.head.id, error);
        if (!event || !psk_task_check(&request->task, error) ||
            !psk_query_choose_title(request->query, event, PSK_TEXT_ALL, request->arena, &row.title,
                                    error))
            return FALSE;
        g_array_append_val(listing->events, row);
    }
    listing->articles = psk_query_list_mentions(request->query, first, second, &listing->scope, 0,
                                                request->arena, error);
    return psk_request_keep_array(request, listing->articles) != NULL;
}

static PskRowText describe_event(gconstpointer record)
{
    const PskEventHead *event = &((const EventRow *)record)->head;
    PskEventTitle title = ((const EventRow *)record)->title;
    g_autofree char *support = psk_dup_support(event->n_articles, event->n_outlets);
    g_autofree char *phrases =
        g_strdup_printf(ngettext("%u phrase", "%u phrases", event->n_phrases), event->n_phrases);
    /* Only an outlet's own headline is in quotes. */
    char *line = title.outlet ? g_strdup_printf(_("“%s”"), title.text) : g_strdup(title.text);
    const char *outlet = title.outlet ? title.outlet : "";
    return (PskRowText){line,
                        g_strconcat(outlet, *outlet ? " · " : "", phrases, " · ", support,
                                    event->last_day > event->day ? " · " : NULL,
                                    psk_name_days(event->day, event->last_day).text, NULL),
                        g_strdup("→"), g_strjoin("\n\n", line, _("Open the Factor Graph"), NULL)};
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

static void show(gpointer owner, PskRequest *request)
{
    PskDayPanel *self = owner;
    const Listing *listing = request->data;
    psk_record_list_set(self->events, request, listing->events, describe_event,
                        _("No event: that takes two different phrases with the same arguments."));
    psk_record_list_set(self->articles, request, listing->articles, describe_article,
                        _("No article mentions it on this day. Pick a point above zero."));
}

static char *dup_summary(const PskSeriesDay *day)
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
    static const PskRequestKind kind = {sizeof(Listing), list, show};
    psk_label_printf(self->title, "%s · %s", psk_name_days(date, date).text,
                     chart->series[series].name);
    psk_label_take_text(self->summary, dup_summary(psk_chart_find_day(chart, series, date)));
    PskRequest *request = psk_request_new(&kind, self, NULL);
    *(Listing *)request->data = (Listing){
        {psk_request_keep_text(request, chart->names[series][0]),
         psk_request_keep_text(request, chart->names[series][1])},
        {date, date, psk_request_keep_text(request, chart->scope.outlet)},
    };
    psk_view_send(self, request);
}

static void open_event(PskDayPanel *self, const EventRow *event)
{
    psk_go(self, psk_place_of_event(event->head.id));
}

static void answer_article(PskDayPanel *self, const char *response, GObject *dialog)
{
    psk_open_link(self, g_object_get_data(dialog, "url"));
}

static void open_article(PskDayPanel *self, const PskArticleRow *article)
{
    g_autofree char *source = g_strjoin("\n", article->outlet, article->url, NULL);
    AdwMessageDialog *dialog =
        psk_show_dialog(self, article->title, article->lead, g_strstrip(source));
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
    gtk_widget_class_bind_template_child(widget, PskDayPanel, summary);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, events);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, articles);
    gtk_widget_class_bind_template_callback(widget, open_event);
    gtk_widget_class_bind_template_callback(widget, open_article);
}

static void psk_day_panel_init(PskDayPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
