#include "event/event-browser.h"

#include "core/template.h"
#include "event/place.h"
#include "query/event-list.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/record-list.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskEventBrowser {
    GtkBox parent_instance;
    GtkEditable *event_search;
    GtkDropDown *event_filter; /* all events, and then one entry for each PskHeuristic */
    GtkDropDown *event_order;  /* of PskEventOrder */
    GtkLabel *count;
    GtkSpinner *spinner;
    GtkLabel *unit;
    PskRecordList *event_list;

    PskRequest *found; /* the events that pass the search and the filter, or NULL until they come */
    gboolean is_fresh;
    guint64 chosen;
    gboolean seeks_chosen; /* in the next list */
};

G_DEFINE_FINAL_TYPE(PskEventBrowser, psk_event_browser, GTK_TYPE_BOX)

static guint get_heuristics_off(PskEventBrowser *self)
{
    return 1U << gtk_drop_down_get_selected(self->event_filter) >> 1;
}

static void append_templates(GString *text, const char *sign, const char *const *templates)
{
    for (; templates && *templates; templates++)
        g_string_append_printf(text, "%s%s %s", text->len > 0 ? "   " : "", sign, *templates);
}

/* What the list's switch changes, or else what tells the event from the others. */
static char *dup_phrases(const PskListedEvent *event)
{
    GString *text = g_string_new(NULL);
    append_templates(text, "+", event->gained);
    append_templates(text, "−", event->lost);
    if (text->len == 0 && event->sentence) {
        g_string_printf(text, _("“%s”"), event->sentence);
    } else if (text->len == 0) {
        guint n_more = event->head.n_phrases - 1;
        g_string_printf(text, ngettext("%s, and %u more phrase", "%s, and %u more phrases", n_more),
                        event->head.template, n_more);
    }
    return g_string_free(text, FALSE);
}

static PskRowText describe(const PskListedEvent *event, char *figure)
{
    const PskEventHead *head = &event->head;
    PskRowText text = {psk_dup_names(head->args), dup_phrases(event), figure,
                       .note = g_strdup(psk_name_days(head->day, head->last_day).text),
                       .has_templates = TRUE};
    g_autofree char *support = psk_dup_support(head->n_articles, head->n_outlets);
    g_autofree char *phrases = psk_template_fill(text.subtitle, "A", "B");
    text.tooltip = g_strjoin("\n", text.title, phrases, text.note, support, NULL);
    return text;
}

static PskRowText describe_with_articles(gconstpointer record)
{
    const PskListedEvent *event = record;
    return describe(event, g_strdup_printf("%'u", event->head.n_articles));
}

static PskRowText describe_with_spike(gconstpointer record)
{
    const PskListedEvent *event = record;
    return describe(event, g_strdup_printf("%.1f", event->head.spike));
}

static PskRowText describe_with_phrases(gconstpointer record)
{
    const PskListedEvent *event = record;
    return describe(event, g_strdup_printf("%u", event->head.n_phrases));
}

static PskRowText describe_with_paraphrases(gconstpointer record)
{
    const PskListedEvent *event = record;
    return describe(event, g_strdup_printf("%u", psk_event_head_count_paraphrases(&event->head)));
}

/* The figure beside each row. */
static const struct {
    const char *unit;
    PskDescribeFunc describe;
} figures[PSK_N_EVENT_ORDERS] = {
    [PSK_EVENTS_BY_ARTICLES] = {N_("Articles"), describe_with_articles},
    [PSK_EVENTS_BY_SPIKE] = {N_("Spike"), describe_with_spike},
    [PSK_EVENTS_BY_PHRASES] = {N_("Phrases"), describe_with_phrases},
    [PSK_EVENTS_BY_PARAPHRASES] = {N_("Paraphrases"), describe_with_paraphrases},
    [PSK_EVENTS_NEWEST_FIRST] = {N_("Articles"), describe_with_articles},
    [PSK_EVENTS_OLDEST_FIRST] = {N_("Articles"), describe_with_articles},
};

typedef struct {
    PskEventFilter filter;
    GArray *known; /* the same events in another order, or NULL */
    GArray *events;
} Listing;

static gboolean list(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    if (listing->known) {
        listing->events = g_array_copy(listing->known);
        psk_listed_events_sort(listing->events, listing->filter.order);
    } else {
        listing->events = psk_query_browse_events(request->query, &listing->filter, request->arena,
                                                  &request->task, error);
    }
    return psk_request_keep_array(request, listing->events) != NULL;
}

static const char *explain_emptiness(const PskEventFilter *filter)
{
    if (psk_what_if_changes_anything(&filter->what_if))
        return *filter->words ? _("The switch changes no event with these words.")
                              : _("The switch changes no event’s paraphrases.");
    return *filter->words ? _("No event has these words in its names or its commonest phrase.")
                          : _("There are no events.");
}

static void show_list(gpointer owner, PskRequest *request)
{
    PskEventBrowser *self = owner;
    const Listing *listing = request->data;
    if (!listing->known)
        psk_request_hold(self, &self->found, request);
    guint n = listing->events->len;
    gtk_spinner_stop(self->spinner);
    psk_label_printf(self->count, ngettext("%'u event", "%'u events", n), n);
    gtk_label_set_label(self->unit, _(figures[listing->filter.order].unit));
    psk_record_list_set(self->event_list, request, listing->events,
                        figures[listing->filter.order].describe,
                        explain_emptiness(&listing->filter));
    for (guint i = 0; self->seeks_chosen && i < n; i++)
        if (g_array_index(listing->events, PskListedEvent, i).head.id == self->chosen)
            psk_record_list_select(self->event_list, i);
    self->seeks_chosen = FALSE;
}

static void fail_listing(gpointer owner, PskRequest *request)
{
    PskEventBrowser *self = owner;
    gboolean lacks_switch = g_error_matches(request->error, PSK_ERROR, PSK_ERROR_INPUT);
    gtk_spinner_stop(self->spinner);
    gtk_label_set_label(self->count, "");
    psk_record_list_set(self->event_list, NULL, NULL, NULL,
                        lacks_switch ? _("This method has no such switch.") : "");
    if (!lacks_switch && !g_error_matches(request->error, PSK_ERROR, PSK_ERROR_NOT_FOUND))
        psk_show_error(self, _("Could Not List the Events"), request->error, NULL);
}

static void list_if_stale(PskEventBrowser *self)
{
    static const PskRequestKind kind = {sizeof(Listing), list, show_list, fail_listing};
    if (self->is_fresh || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->is_fresh = TRUE;
    PskRequest *request = psk_request_new(&kind, self, NULL);
    Listing *listing = request->data;
    listing->filter.words =
        psk_request_keep(request, psk_entry_dup_text(self->event_search), g_free);
    listing->filter.what_if = psk_what_if_without(get_heuristics_off(self));
    listing->filter.order = gtk_drop_down_get_selected(self->event_order);
    if (self->found) {
        psk_request_keep(request, psk_request_ref(self->found), (GDestroyNotify)psk_request_unref);
        listing->known = ((const Listing *)self->found->data)->events;
    } else if (get_heuristics_off(self)) {
        gtk_label_set_label(self->count, _("Solving every event again…"));
        gtk_spinner_start(self->spinner);
    }
    psk_view_send(self, request);
}

static void sort_again(PskEventBrowser *self)
{
    self->is_fresh = FALSE;
    list_if_stale(self);
}

void psk_event_browser_reload(PskEventBrowser *self)
{
    psk_request_hold(self, &self->found, NULL);
    sort_again(self);
}

void psk_event_browser_list_changes(PskEventBrowser *self, PskHeuristic heuristic, guint64 event)
{
    self->chosen = event;
    self->seeks_chosen = TRUE;
    gtk_editable_set_text(self->event_search, "");
    gtk_drop_down_set_selected(self->event_filter, heuristic + 1);
    psk_event_browser_reload(self);
}

void psk_event_browser_follow(PskEventBrowser *self, guint64 event)
{
    if (event != self->chosen)
        psk_record_list_unselect(self->event_list);
}

static void choose(PskEventBrowser *self, const PskListedEvent *event)
{
    self->chosen = event->head.id;
    g_signal_emit_by_name(self, "chosen",
                          &(PskEventPlace){event->head.id, get_heuristics_off(self)});
}

static void choose_first(PskEventBrowser *self)
{
    if (self->found)
        psk_record_list_choose(self->event_list, 0);
}

static void psk_event_browser_class_init(PskEventBrowserClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("chosen", PSK_TYPE_EVENT_BROWSER, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/event/event-browser.ui");
    gtk_widget_class_bind_template_child(widget, PskEventBrowser, event_search);
    gtk_widget_class_bind_template_child(widget, PskEventBrowser, event_filter);
    gtk_widget_class_bind_template_child(widget, PskEventBrowser, event_order);
    gtk_widget_class_bind_template_child(widget, PskEventBrowser, count);
    gtk_widget_class_bind_template_child(widget, PskEventBrowser, spinner);
    gtk_widget_class_bind_template_child(widget, PskEventBrowser, unit);
    gtk_widget_class_bind_template_child(widget, PskEventBrowser, event_list);
    gtk_widget_class_bind_template_callback(widget, psk_event_browser_reload);
    gtk_widget_class_bind_template_callback(widget, sort_again);
    gtk_widget_class_bind_template_callback(widget, choose);
    gtk_widget_class_bind_template_callback(widget, choose_first);
}

static void psk_event_browser_init(PskEventBrowser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(list_if_stale), NULL);
}
