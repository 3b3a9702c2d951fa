#include "bursts/finder.h"

#include "query/corpus.h"
#include "query/series.h"
#include "query/stories.h"
#include "widgets/format.h"
#include "widgets/record-list.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

enum { MOST_BURSTS = 1000, MOST_COMPLETIONS = 40 };

struct _PskFinder {
    GtkBox parent_instance;
    GtkEditable *search;
    GtkStack *stack;
    GtkDropDown *kinds;
    PskRecordList *bursts;
    PskRecordList *completions;
    PskRequest *listing; /* the last that was sent, for its scope */
};

G_DEFINE_FINAL_TYPE(PskFinder, psk_finder, GTK_TYPE_BOX)

typedef struct {
    PskScope scope;
    PskBurstKinds kinds;
    gboolean chooses_best;
    GArray *bursts;
} Listing;

static gboolean list_bursts(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->bursts = psk_query_list_bursts(request->query, &listing->scope, listing->kinds,
                                            MOST_BURSTS, request->arena, error);
    return psk_request_keep_array(request, listing->bursts) &&
           psk_query_name_stories(request->query, listing->bursts, request->arena, error);
}

static PskRowText describe_burst(gconstpointer record)
{
    const PskBurst *burst = record;
    g_autofree char *support = psk_dup_support(burst->n_articles, burst->n_outlets);
    return (PskRowText){
        psk_dup_names(burst->names),
        g_strdup_printf("%s · %s", psk_name_days(burst->day, burst->day).text, support),
        g_strdup_printf("%.0f σ", burst->score),
        g_strdup_printf(_("%.1f standard deviations above its usual level"), burst->score),
        burst->story ? g_strdup_printf("%s [%s]", burst->headline, burst->headline_outlet) : NULL};
}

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
    psk_record_list_set(self->bursts, request, listing->bursts, describe_burst,
                        _("Nothing bursts here. A burst needs earlier days to stand out from: "
                          "choose more days, or import more news."));
    if (listing->chooses_best)
        psk_record_list_choose(self->bursts, find_best(listing->bursts));
}

static const PskRequestKind listing_kind = {sizeof(Listing), list_bursts, show_bursts};

void psk_finder_load(PskFinder *self, const PskScope *scope, gboolean chooses_best)
{
    PskRequest *request = psk_request_new(&listing_kind, self, NULL);
    *(Listing *)request->data = (Listing){
        {scope->from, scope->to, psk_request_keep_text(request, scope->outlet)},
        gtk_drop_down_get_selected(self->kinds),
        chooses_best,
    };
    psk_request_hold(self, &self->listing, request);
    psk_view_send(self, request);
}

static void change_kinds(PskFinder *self)
{
    if (self->listing)
        psk_finder_load(self, &((const Listing *)self->listing->data)->scope, FALSE);
}

/* "Halcyra + Pixelwren" and "Halcyra, Pixelwren" are pairs; "3,000 jobs" and "Disney+" are not. */
static GStrv split_names(const char *typed)
{
    g_auto(GStrv) parts = g_regex_split_simple("\\s\\+\\s*|\\+(?=\\w)|,(?!\\d)", typed, 0, 0);
    GStrv names = g_new0(char *, 3);
    names[0] = g_strstrip(g_strdup(parts[0] ? parts[0] : ""));
    names[1] = parts[0] && parts[1] ? g_strstrip(g_strdup(parts[1])) : NULL;
    return names;
}

typedef struct {
    GStrv names; /* the last is being typed */
    GArray *completions;
} Completion;

static gboolean complete(PskRequest *request, GError **error)
{
    Completion *completion = request->data;
    const char *first = completion->names[0], *second = completion->names[1];
    g_autoptr(GArray) entities = psk_query_complete_entity(request->query, second ? second : first,
                                                           MOST_COMPLETIONS, request->arena, error);
    completion->completions =
        psk_request_keep_array(request, g_array_new(FALSE, FALSE, sizeof(PskBurst)));
    for (guint i = 0; entities && i < entities->len; i++) {
        const char *name = g_array_index(entities, PskNameCount, i).name;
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
        psk_request_keep(request, split_names(typed), (GDestroyNotify)g_strfreev);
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
    g_auto(GStrv) names = split_names(gtk_editable_get_text(self->search));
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
    g_signal_new("found", PSK_TYPE_FINDER, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/finder.ui");
    gtk_widget_class_bind_template_child(widget, PskFinder, search);
    gtk_widget_class_bind_template_child(widget, PskFinder, stack);
    gtk_widget_class_bind_template_child(widget, PskFinder, kinds);
    gtk_widget_class_bind_template_child(widget, PskFinder, bursts);
    gtk_widget_class_bind_template_child(widget, PskFinder, completions);
    gtk_widget_class_bind_template_callback(widget, change_search);
    gtk_widget_class_bind_template_callback(widget, find_typed);
    gtk_widget_class_bind_template_callback(widget, stop_search);
    gtk_widget_class_bind_template_callback(widget, enter_list);
    gtk_widget_class_bind_template_callback(widget, change_kinds);
    gtk_widget_class_bind_template_callback(widget, report);
}

static void psk_finder_init(PskFinder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
