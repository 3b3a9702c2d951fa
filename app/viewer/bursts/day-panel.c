#include "bursts/day-panel.h"

#include "bursts/records.h"
#include "draw/series-text.h"
#include "release/output/lists.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/save-button.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskDayPanel {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkLabel *summary;
    PskSaveButton *save_articles;
    PskRecordList *events;
    PskRecordList *articles;
    PskRequest *listing;
};

G_DEFINE_FINAL_TYPE(PskDayPanel, psk_day_panel, GTK_TYPE_BOX)

typedef struct {
    const PskSubject *subject;
    const char *topic;
    PskScope days;
    int hour; /* or -1 */
    GArray *events;
    GArray *articles;
} Listing;

static gboolean list(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->articles = psk_query_list_subject_articles(
        request->query, listing->subject, &listing->days, &request->task, request->arena, error);
    if (!psk_request_keep_array(request, listing->articles))
        return FALSE;
    if (listing->hour >= 0)
        psk_articles_keep_hour(listing->articles, (gint64)listing->days.from * PSK_SECONDS_PER_DAY +
                                                      (gint64)listing->hour * PSK_SECONDS_PER_HOUR);
    listing->events =
        psk_query_list_subject_events(request->query, listing->subject, &listing->days,
                                      listing->articles, &request->task, request->arena, error);
    return psk_request_keep_array(request, listing->events) != NULL;
}

static void show(gpointer owner, PskRequest *request)
{
    PskDayPanel *self = owner;
    const Listing *listing = request->data;
    psk_request_hold(self, &self->listing, request);
    psk_record_list_set(self->events, request, listing->events, psk_describe_event,
                        _("No event: that takes two different phrases with the same arguments."));
    psk_record_list_set(self->articles, request, listing->articles, psk_describe_article,
                        _("No article mentions it here. Pick a point above zero."));
}

static char *dup_verdict(const PskSeriesDay *day, PskStep step, gboolean has_outlets,
                         const char *support)
{
    /* Translators: "14 articles · 11 outlets", and a number of articles. */
    g_autofree char *rise =
        g_strdup_printf(_("%s, where %.1f articles would be usual"), support, day->spike.expected);
    if (day->spike.is_spike)
        return g_strdup_printf(
            step == PSK_STEP_WEEK ? _("A week with a spike: %s.") : _("A spike: %s."), rise);
    switch (step == PSK_STEP_WEEK ? PSK_SPIKE_LACKS_RISE : psk_spike_find_lack(day, has_outlets)) {
    case PSK_SPIKE_LACKS_ARTICLES:
        return g_strdup_printf(_("No spike, which takes three articles: %s."), rise);
    case PSK_SPIKE_LACKS_OUTLETS:
        return g_strdup_printf(_("No spike, as no other outlet joined in: %s."), rise);
    case PSK_SPIKE_LACKS_SURPRISE:
        return g_strdup_printf(_("No spike, as it is within the usual swings: %s."), rise);
    default:
        return g_strdup_printf(_("No spike: %s."), rise);
    }
}

static char *dup_summary(const PskSeriesDay *day, PskStep step, gboolean has_outlets)
{
    if (!day)
        return g_strdup(has_outlets ? _("These outlets have no news from this day.")
                                    : _("There is no news from this day."));
    g_autofree char *support = psk_dup_support(day->tally.articles, day->tally.outlets);
    if (step == PSK_STEP_HOUR)
        return g_strdup_printf(_("%s. Spikes are judged by the day."), support);
    if (!day->spike.has_history)
        return g_strdup_printf(_("%s, with no earlier day to compare with."), support);
    return dup_verdict(day, step, has_outlets, support);
}

void psk_day_panel_load(PskDayPanel *self, PskRequest *source, guint series,
                        const PskSeriesDay *point, PskDate date)
{
    static const PskRequestKind kind = {sizeof(Listing), list, show};
    const PskChart *chart = source->data;
    PskSeriesDay when = point ? *point : (PskSeriesDay){date};
    PskStep step = point ? chart->step : PSK_STEP_DAY;
    psk_label_printf(self->title, "%s · %s",
                     psk_series_name_time(&when, step, &(PskCanvas){.is_translated = TRUE}).text,
                     chart->series[series].name);
    psk_label_take_text(self->summary,
                        dup_summary(point, step, *chart->subjects[series].outlets != '\0'));
    Listing listing = {&chart->subjects[series],
                       chart->topics[series],
                       {when.date, when.date + psk_step_count_days(step) - 1, NULL, TRUE, TRUE},
                       step == PSK_STEP_HOUR ? (int)when.hour : -1};
    PskRequest *request = psk_request_new(&kind, self, &listing);
    psk_request_keep(request, psk_request_ref(source), (GDestroyNotify)psk_request_unref);
    psk_view_send(self, request);
}

static PskRequest *get_listing(gpointer owner, PskCaption *caption)
{
    const PskDayPanel *self = owner;
    if (self->listing) {
        const Listing *listing = self->listing->data;
        psk_caption_narrow(caption, &listing->days);
        caption->outlets = *listing->subject->outlets ? listing->subject->outlets : NULL;
    }
    return self->listing;
}

static gboolean write_articles(PskRequest *saving, gconstpointer data, GString *table,
                               GError **error)
{
    const Listing *listing = data;
    psk_tsv_append_articles(table, listing->articles, listing->topic);
    return TRUE;
}

static const PskListKind list_kind = {"articles", N_("Save the Articles as TSV…"), get_listing,
                                      write_articles};

static void open_event(PskDayPanel *self, const PskEventRow *event)
{
    psk_go(self, psk_place_of_event(event->head.id));
}

static void psk_day_panel_class_init(PskDayPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/day-panel.ui");
    gtk_widget_class_bind_template_child(widget, PskDayPanel, title);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, summary);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, save_articles);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, events);
    gtk_widget_class_bind_template_child(widget, PskDayPanel, articles);
    gtk_widget_class_bind_template_callback(widget, open_event);
    gtk_widget_class_bind_template_callback(widget, psk_open_article);
}

static void psk_day_panel_init(PskDayPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_save_button_set_list(self->save_articles, &list_kind, self);
}
