#include "bursts/finder.h"

#include "bursts/chart.h"
#include "bursts/records.h"
#include "query/corpus.h"
#include "query/stories.h"
#include "release/output/lists.h"
#include "widgets/format.h"
#include "widgets/save-button.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

enum { MOST_BURSTS = 1000, MOST_COMPLETIONS = 40 };

struct _PskFinder {
    GtkBox parent_instance;
    GtkEditable *search;
    GtkStack *stack;
    GtkDropDown *order;
    GtkDropDown *kinds;
    PskSaveButton *save_bursts;
    PskRecordList *bursts;
    PskRecordList *completions;
    PskRequest *listing; /* the last that was sent, for its scope */
};

G_DEFINE_FINAL_TYPE(PskFinder, psk_finder, GTK_TYPE_BOX)

typedef struct {
    PskBurstFilter filter;
    gboolean chooses_best;
    GArray *bursts;
} Listing;

static GArray *find_bursts(PskRequest *request, const PskBurstFilter *filter, GError **error)
{
    GArray *bursts = psk_query_choose_bursts(request->query, filter, request->arena, error);
    if (!psk_request_keep_array(request, bursts) ||
        !psk_query_name_stories(request->query, bursts, request->arena, error))
        return NULL;
    for (guint i = 0; i < bursts->len; i++) {
        PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        if (burst->story)
            burst->headline =
                psk_title_trim_outlet(burst->headline, burst->headline_outlet, request->arena);
    }
    return bursts;
}

static gboolean list_bursts(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->bursts = find_bursts(request, &listing->filter, error);
    return listing->bursts != NULL;
}

static PskRequest *get_listing(gpointer owner, PskCaption *caption)
{
    const PskFinder *self = owner;
    if (self->listing)
        psk_caption_narrow(caption, &((const Listing *)self->listing->data)->filter.scope);
    return self->listing;
}

/* The file has them all, where the list stops at some. */
static gboolean write_bursts(PskRequest *saving, gconstpointer data, GString *table, GError **error)
{
    PskBurstFilter filter = ((const Listing *)data)->filter;
    filter.most = 0;
    const GArray *bursts = find_bursts(saving, &filter, error);
    if (bursts)
        psk_tsv_append_bursts(table, bursts);
    return bursts != NULL;
}

static const PskListKind list_kind = {"bursts", N_("Save the Bursts as TSV…"), get_listing,
                                      write_bursts};

/* The burst to plot at first: one of two proper names, since that is likely to have an event. */
static guint find_best(const GArray *bursts)
{
    for (guint i = 0; i < bursts->len; i++) {
        const char *const *names = g_array_index(bursts, PskBurst, i).names;
        if (g_ascii_isupper(*names[0]) && g_ascii_isupper(*names[1]))
            return i;
    }
    return 0;
}

static void show_bursts(gpointer owner, PskRequest *request)
{
    PskFinder *self = owner;
    const Listing *listing = request->data;
    const PskOverview *overview = psk_document_get_overview(psk_view_get_document(self));
    psk_record_list_set(
        self->bursts, request, listing->bursts, psk_describe_burst,
        overview->outlet_shortage
            ? _(overview->outlet_shortage)
            : _("Nothing bursts here. A burst needs earlier days to stand out from: "
                "choose more days, or import more news."));
    if (listing->chooses_best)
        psk_record_list_choose(self->bursts, find_best(listing->bursts));
    g_signal_emit_by_name(self, "listed");
}

static const PskRequestKind listing_kind = {sizeof(Listing), list_bursts, show_bursts};

void psk_finder_load(PskFinder *self, const PskScope *scope, gboolean chooses_best)
{
    PskRequest *request = psk_request_new(&listing_kind, self, NULL);
    *(Listing *)request->data = (Listing){
        {{scope->from, scope->to, psk_request_keep_text(request, scope->outlet)},
         gtk_drop_down_get_selected(self->kinds),
         gtk_drop_down_get_selected(self->order),
         .is_distinct = TRUE,
         .most = MOST_BURSTS},
        chooses_best,
    };
    psk_request_hold(self, &self->listing, request);
    psk_view_send(self, request);
}

static void change_filter(PskFinder *self)
{
    if (self->listing)
        psk_finder_load(self, &((const Listing *)self->listing->data)->filter.scope, FALSE);
}

typedef struct {
    GStrv names; /* the last is being typed */
    GArray *completions;
} Completion;

static gboolean complete(PskRequest *request, GError **error)
{
    Completion *completion = request->data;
    const char *first = completion->names[0], *second = completion->names[1];
    /* Of alternatives, the last is being typed. */
    const char *typed = second ? second : first, *last = g_strrstr(typed, " OR ");
    last = last ? last + strlen(" OR ") : typed;
    g_autoptr(GArray) entities =
        psk_query_complete_entity(request->query, last, MOST_COMPLETIONS, request->arena, error);
    completion->completions =
        psk_request_keep_array(request, g_array_new(FALSE, FALSE, sizeof(PskBurst)));
    for (guint i = 0; entities && i < entities->len; i++) {
        g_autofree char *completed = g_strdup_printf("%.*s%s", (int)(last - typed), typed,
                                                     g_array_index(entities, PskNameCount, i).name);
        const char *name = psk_request_keep_text(request, completed);
        PskBurst burst = {.names = {second ? first : name, second ? name : ""}};
        g_array_append_val(completion->completions, burst);
    }
    return entities != NULL;
}

static PskRowText describe_completion(gconstpointer record)
{
    return (PskRowText){psk_dup_names(((const PskBurst *)record)->names)};
}

static void show_completions(gpointer owner, PskRequest *request)
{
    PskFinder *self = owner;
    psk_record_list_set(self->completions, request,
                        ((const Completion *)request->data)->completions, describe_completion,
                        _("No known entity begins like this. Press Enter to plot the words as "
                          "you typed them."));
}

static const PskRequestKind completion_kind = {sizeof(Completion), complete, show_completions};

static void change_search(PskFinder *self)
{
    const char *typed = gtk_editable_get_text(self->search);
    gtk_stack_set_visible_child_name(self->stack, *typed ? "completions" : "bursts");
    if (!*typed)
        return;
    PskRequest *request = psk_request_new(&completion_kind, self, NULL);
    ((Completion *)request->data)->names =
        psk_request_keep(request, psk_split_names(typed), (GDestroyNotify)g_strfreev);
    psk_view_send(self, request);
}

static void report(PskFinder *self, const PskBurst *burst)
{
    if (burst->day == 0)
        psk_finder_unselect(self);
    g_signal_emit_by_name(self, "found", burst);
}

static void find_typed(PskFinder *self)
{
    g_auto(GStrv) names = psk_split_names(gtk_editable_get_text(self->search));
    if (*names[0])
        report(self, &(PskBurst){.names = {names[0], names[1] ? names[1] : ""}});
}

static void stop_search(PskFinder *self)
{
    gtk_editable_set_text(self->search, "");
}

static gboolean enter_list(PskFinder *self, guint key)
{
    return key == GDK_KEY_Down &&
           gtk_widget_child_focus(GTK_WIDGET(self->stack), GTK_DIR_TAB_FORWARD);
}

void psk_finder_focus_search(PskFinder *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

void psk_finder_unselect(PskFinder *self)
{
    psk_record_list_unselect(self->bursts);
}

static void psk_finder_class_init(PskFinderClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("listed", PSK_TYPE_FINDER, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("found", PSK_TYPE_FINDER, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/finder.ui");
    gtk_widget_class_bind_template_child(widget, PskFinder, search);
    gtk_widget_class_bind_template_child(widget, PskFinder, stack);
    gtk_widget_class_bind_template_child(widget, PskFinder, order);
    gtk_widget_class_bind_template_child(widget, PskFinder, kinds);
    gtk_widget_class_bind_template_child(widget, PskFinder, save_bursts);
    gtk_widget_class_bind_template_child(widget, PskFinder, bursts);
    gtk_widget_class_bind_template_child(widget, PskFinder, completions);
    gtk_widget_class_bind_template_callback(widget, change_search);
    gtk_widget_class_bind_template_callback(widget, find_typed);
    gtk_widget_class_bind_template_callback(widget, stop_search);
    gtk_widget_class_bind_template_callback(widget, enter_list);
    gtk_widget_class_bind_template_callback(widget, change_filter);
    gtk_widget_class_bind_template_callback(widget, report);
}

static void psk_finder_init(PskFinder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_save_button_set_list(self->save_bursts, &list_kind, self);
}
