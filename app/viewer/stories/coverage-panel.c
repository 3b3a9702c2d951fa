#include "stories/coverage-panel.h"

#include "base/order.h"
#include "bursts/records.h"
#include "draw/growth-plot.h"
#include "query/coverage.h"
#include "release/output/lists.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/save-button.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

enum { BY_TIME, BY_ARTICLES, N_ORDERS };

static const PskCanvas in_words = {.is_translated = TRUE};

struct _PskCoveragePanel {
    GtkBox parent_instance;
    GtkLabel *first;
    PskFigure *growth;
    GtkLabel *outlets_title;
    GtkLabel *copying;
    GtkDropDown *order;
    PskRecordList *outlets;
    GtkLabel *articles_title;
    GtkWidget *widen;
    PskRecordList *articles;
    PskSaveButton *save_growth;
    PskSaveButton *save_outlets;
    PskSaveButton *save_articles;

    PskRequest *overview;
    PskRequest *listing;
    PskTarget hour; /* whose articles are listed, or zeros */
};

G_DEFINE_FINAL_TYPE(PskCoveragePanel, psk_coverage_panel, GTK_TYPE_BOX)

typedef struct {
    const PskStory *story;
    PskCoverage coverage;
    GArray *outlets[N_ORDERS];
} Overview;

typedef struct {
    const PskStory *story;
    PskScope scope;
    PskTarget hour;
    GArray *articles;
} Listing;

static const Overview *get_overview(const PskCoveragePanel *self)
{
    return self->overview ? self->overview->data : NULL;
}

static gint64 get_start(PskTarget hour)
{
    return (gint64)hour.first * PSK_SECONDS_PER_DAY + (gint64)hour.second * PSK_SECONDS_PER_HOUR;
}

static gboolean list_articles(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->articles = psk_query_list_story_articles(request->query, listing->story->id,
                                                      &listing->scope, request->arena, error);
    if (listing->articles && listing->hour.kind)
        psk_articles_keep_hour(listing->articles, get_start(listing->hour));
    return psk_request_keep_array(request, listing->articles) != NULL;
}

static void show_articles(gpointer owner, PskRequest *request)
{
    PskCoveragePanel *self = owner;
    const Listing *listing = request->data;
    psk_request_hold(self, &self->listing, request);
    guint n = listing->articles->len;
    g_autofree char *count = g_strdup_printf(ngettext("%'u article", "%'u articles", n), n);
    PskShortText hour = psk_format_time(&in_words, get_start(listing->hour));
    const char *whose = listing->hour.kind ? hour.text : listing->scope.outlet;
    psk_label_take_text(self->articles_title, g_strjoin(" · ", count, whose, NULL));
    gtk_widget_set_sensitive(self->widen, whose != NULL);
    psk_record_list_set(self->articles, request, listing->articles, psk_describe_article, "");
}

static void load_articles(PskCoveragePanel *self, const char *outlet, PskTarget hour)
{
    static const PskRequestKind kind = {sizeof(Listing), list_articles, show_articles};
    if (!self->overview)
        return;
    self->hour = hour;
    psk_figure_redraw(self->growth);
    if (!outlet)
        psk_record_list_unselect(self->outlets);
    Listing listing = {get_overview(self)->story, {hour.first, hour.first, outlet}, hour};
    PskRequest *request = psk_request_new(&kind, self, &listing);
    psk_request_keep(request, psk_request_ref(self->overview), (GDestroyNotify)psk_request_unref);
    psk_view_send(self, request);
}

static void show_all(PskCoveragePanel *self)
{
    load_articles(self, NULL, (PskTarget){0});
}

static void pick_outlet(PskCoveragePanel *self, const PskStoryOutlet *outlet)
{
    load_articles(self, outlet->name, (PskTarget){0});
}

static void pick_hour(PskCoveragePanel *self, const PskTarget *hour)
{
    load_articles(self, NULL, psk_target_equal(*hour, self->hour) ? (PskTarget){0} : *hour);
}

static PskRowText describe_outlet(gconstpointer record)
{
    const PskStoryOutlet *outlet = record;
    GString *facts = g_string_new(psk_format_time(&in_words, outlet->first).text);
    if (outlet->n_copies > 0)
        g_string_append_printf(g_string_append(facts, " · "),
                               ngettext("%'u copy", "%'u copies", outlet->n_copies),
                               outlet->n_copies);
    return (PskRowText){g_strdup(outlet->name), g_string_free(facts, FALSE),
                        g_strdup_printf("%'u", outlet->n_articles),
                        g_strdup(_("Its articles, and when it published the first. A copy repeats "
                                   "another article, and is not counted."))};
}

static void list_outlets(PskCoveragePanel *self)
{
    if (self->overview)
        psk_record_list_set(self->outlets, self->overview,
                            get_overview(self)->outlets[gtk_drop_down_get_selected(self->order)],
                            describe_outlet, "");
}

static int compare_by_articles(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const PskStoryOutlet *)b)->n_articles,
                       ((const PskStoryOutlet *)a)->n_articles);
}

static gboolean load_overview(PskRequest *request, GError **error)
{
    Overview *overview = request->data;
    if (!psk_query_load_coverage(request->query, overview->story->id, request->arena,
                                 &overview->coverage, error))
        return FALSE;
    for (guint i = 0; i < N_ORDERS; i++)
        overview->outlets[i] = psk_request_keep_array(
            request, g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PskStoryOutlet)),
                                         overview->coverage.outlets, overview->coverage.n_outlets));
    g_array_sort(overview->outlets[BY_ARTICLES], compare_by_articles);
    return TRUE;
}

static void show_overview(gpointer owner, PskRequest *request)
{
    PskCoveragePanel *self = owner;
    const Overview *overview = request->data;
    const PskCoverage *coverage = &overview->coverage;
    psk_request_hold(self, &self->overview, request);
    guint n = overview->story->n_outlets,
          n_copying = coverage->n_outlets - MIN(n, coverage->n_outlets);
    psk_label_printf(self->outlets_title, ngettext("%'u outlet", "%'u outlets", n), n);
    psk_label_printf(self->copying, _("and %'u with copies only"), n_copying);
    gtk_widget_set_visible(GTK_WIDGET(self->copying), n_copying > 0);
    if (coverage->n_outlets > 0)
        psk_label_printf(self->first, _("First: %s, %s"), coverage->outlets->name,
                         psk_format_time(&in_words, coverage->outlets->first).text);
    list_outlets(self);
    show_all(self);
}

void psk_coverage_panel_load(PskCoveragePanel *self, PskRequest *story)
{
    static const PskRequestKind kind = {sizeof(Overview), load_overview, show_overview};
    PskRequest *request = psk_request_new(&kind, self, &(Overview){story->data});
    psk_request_keep(request, psk_request_ref(story), (GDestroyNotify)psk_request_unref);
    psk_view_send(self, request);
}

static PskScene *draw(gpointer owner, const PskCanvas *canvas)
{
    const PskCoveragePanel *self = owner;
    return self->overview ? psk_draw_growth(&get_overview(self)->coverage,
                                            canvas->is_saved ? (PskTarget){0} : self->hour, canvas)
                          : NULL;
}

static void tabulate(gpointer owner, GString *table)
{
    psk_tsv_append_hours(table, get_overview(owner)->story, &get_overview(owner)->coverage);
}

static PskRequest *get_outlets(gpointer owner, PskCaption *caption)
{
    const PskCoveragePanel *self = owner;
    if (self->overview) {
        const PskStory *story = get_overview(self)->story;
        psk_caption_narrow(caption, &(PskScope){story->first_day, story->last_day});
    }
    return self->overview;
}

static void fill_caption(gpointer owner, PskCaption *caption, PskArena *arena)
{
    const PskStory *story = get_overview(owner)->story;
    /* Translators: a headline, and its outlet. */
    g_autofree char *title = g_strdup_printf(_("Growth of the story “%s” (%s)"), story->headline,
                                             story->headline_outlet);
    caption->title = psk_arena_string(arena, title, -1);
    get_outlets(owner, caption);
}

static gboolean write_outlets(PskRequest *saving, gconstpointer data, GString *table,
                              GError **error)
{
    const Overview *overview = data;
    psk_tsv_append_outlets(table, overview->story, &overview->coverage);
    return TRUE;
}

static PskRequest *get_articles(gpointer owner, PskCaption *caption)
{
    const PskCoveragePanel *self = owner;
    get_outlets(owner, caption);
    if (self->listing)
        psk_caption_narrow(caption, &((const Listing *)self->listing->data)->scope);
    return self->listing;
}

static gboolean write_articles(PskRequest *saving, gconstpointer data, GString *table,
                               GError **error)
{
    const Listing *listing = data;
    psk_tsv_append_articles(table, listing->articles, listing->story->headline);
    return TRUE;
}

static const PskFigureKind growth_kind = {"growth", draw, tabulate, .caption = fill_caption};
static const PskListKind outlets_kind = {"outlets", N_("Save the Outlets as TSV…"), get_outlets,
                                         write_outlets};
static const PskListKind articles_kind = {"articles", N_("Save the Articles as TSV…"), get_articles,
                                          write_articles};

static void psk_coverage_panel_class_init(PskCoveragePanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_FIGURE);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/stories/coverage-panel.ui");
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, first);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, growth);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, outlets_title);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, copying);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, order);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, outlets);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, articles_title);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, widen);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, articles);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, save_growth);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, save_outlets);
    gtk_widget_class_bind_template_child(widget, PskCoveragePanel, save_articles);
    gtk_widget_class_bind_template_callback(widget, pick_hour);
    gtk_widget_class_bind_template_callback(widget, pick_outlet);
    gtk_widget_class_bind_template_callback(widget, list_outlets);
    gtk_widget_class_bind_template_callback(widget, show_all);
    gtk_widget_class_bind_template_callback(widget, psk_open_article);
}

static void psk_coverage_panel_init(PskCoveragePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_figure_set_source(self->growth, &growth_kind, self);
    psk_save_button_set_figure(self->save_growth, self->growth);
    psk_save_button_set_list(self->save_outlets, &outlets_kind, self);
    psk_save_button_set_list(self->save_articles, &articles_kind, self);
}
