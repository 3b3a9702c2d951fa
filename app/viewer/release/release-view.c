#include "release/release-view.h"

#include "query/corpus.h"
#include "query/method-list.h"
#include "query/ranking.h"
#include "release/output/credits.h"
#include "release/output/folder.h"
#include "release/release.h"
#include "widgets/chooser.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

struct _PskReleaseView {
    PskView parent_instance;
    GtkLabel *corpus;
    AdwActionRow *folder_row;
    AdwActionRow *confidence_row;
    GtkAdjustment *confidence;
    GtkSwitch *sentences;
    GtkWidget *restricted_row;
    GtkSwitch *restricted;
    GtkWidget *changes_row;
    GtkSwitch *changes;
    GtkEditable *title;
    GtkEditable *authors;
    GtkEditable *license;
    GtkLabel *count;
    GtkWidget *make;
    GtkWidget *done;

    char *folder;
    char *made;           /* the folder of the last release that was written */
    gboolean lacks_text;  /* the folder's release has no sentences, and the switch has shown that */
    gboolean has_credits; /* the entries have been filled from the folder's release */
};

G_DEFINE_FINAL_TYPE(PskReleaseView, psk_release_view, PSK_TYPE_VIEW)

typedef struct {
    double min_confidence;
    const char *folder;
    guint n_pairs;
    PskReleaseFacts before; /* of what the folder holds */
    PskCredits credits;     /* likewise */
    gboolean has_restricted;
} Preview;

static gboolean take_preview(PskRequest *request, GError **error)
{
    Preview *preview = request->data;
    preview->before = psk_folder_describe(preview->folder);
    preview->credits = psk_credits_complete(&(PskCredits){0}, preview->folder, request->arena);
    g_autoptr(PskMap) restricted = psk_query_list_restricted(request->query, error);
    if (!restricted)
        return FALSE;
    preview->has_restricted = psk_map_get_size(restricted) > 0;
    g_autoptr(PskRanking) ranking = psk_query_rank(
        request->query, &(PskPairFilter){.min_confidence = preview->min_confidence}, error);
    preview->n_pairs = ranking ? psk_ranking_get_length(ranking) : 0;
    return ranking != NULL;
}

/* Where the folder has none, what the user has typed stays. */
static void offer_text(GtkEditable *entry, const char *text)
{
    if (*text)
        gtk_editable_set_text(entry, text);
}

static void offer_credits(PskReleaseView *self, const PskCredits *credits)
{
    g_autofree char *authors = g_strjoinv("; ", (char **)credits->authors);
    offer_text(self->title, credits->title);
    offer_text(self->authors, authors);
    offer_text(self->license, credits->license);
    self->has_credits = TRUE;
}

static void show_preview(gpointer owner, PskRequest *request)
{
    PskReleaseView *self = owner;
    const Preview *preview = request->data;
    psk_label_printf(self->count,
                     ngettext("%'u pair will be published, by the method “%s”.",
                              "%'u pairs will be published, by the method “%s”.", preview->n_pairs),
                     preview->n_pairs,
                     _(psk_method_list_get(psk_method_list_find(request->method)).title));
    gtk_widget_set_visible(self->changes_row, preview->before.is_release);
    gtk_widget_set_visible(self->restricted_row, preview->has_restricted);
    /* Only the user ever switches the sentences on. */
    if (preview->before.lacks_text && !self->lacks_text)
        gtk_switch_set_active(self->sentences, FALSE);
    self->lacks_text = preview->before.lacks_text;
    if (!self->has_credits)
        offer_credits(self, &preview->credits);
}

static void load_preview(PskReleaseView *self)
{
    static const PskRequestKind kind = {sizeof(Preview), take_preview, show_preview};
    if (!self->folder)
        return;
    PskRequest *request = psk_request_new(&kind, self, NULL);
    *(Preview *)request->data = (Preview){gtk_adjustment_get_value(self->confidence),
                                          psk_request_keep_text(request, self->folder)};
    psk_view_send(self, request);
}

static void refresh(PskView *view)
{
    PskReleaseView *self = PSK_RELEASE_VIEW(view);
    const PskSummary *summary = psk_document_get_overview(psk_view_get_document(self))->summary;
    const PskProvenance *corpus = &summary->provenance;
    g_autofree char *support = psk_dup_support(corpus->n_articles, corpus->n_outlets);
    psk_label_printf(self->corpus, "%s · %s", support,
                     psk_name_days(corpus->first_day, corpus->last_day).text);
    gtk_widget_set_visible(GTK_WIDGET(self->confidence_row), summary->is_calibrated);
    load_preview(self);
}

static void show_folder(PskReleaseView *self, const char *folder)
{
    g_free(self->folder);
    self->folder = g_strdup(folder);
    self->lacks_text = FALSE;
    self->has_credits = FALSE;
    psk_row_set_path(self->folder_row, folder);
}

void psk_release_view_set_folder(PskReleaseView *self, const char *folder)
{
    show_folder(self, folder);
    load_preview(self);
}

static void take_folder(gpointer self, const char *const *paths)
{
    psk_release_view_set_folder(self, paths[0]);
}

static void choose_folder(PskReleaseView *self)
{
    psk_choose_files(self,
                     &(PskChooserOptions){_("Choose an Empty Folder or an Earlier Release"),
                                          GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     take_folder);
}

typedef struct {
    const char *folder;
    PskExportOptions options;
} Export;

static gboolean export(PskRequest *request, GError **error)
{
    const Export *wanted = request->data;
    return psk_export(request->project, wanted->folder, &wanted->options, &request->task, error);
}

static void show_export(gpointer owner, PskRequest *request)
{
    PskReleaseView *self = owner;
    g_free(self->made);
    self->made = g_strdup(((const Export *)request->data)->folder);
    gtk_widget_show(self->done);
    psk_offer_details(self, psk_show_toast(self, _("The release is ready.")),
                      request->notices->str);
    load_preview(self);
}

static void fail_export(gpointer owner, PskRequest *request)
{
    psk_show_error(owner, _("Could Not Make the Release"), request->error, request->notices->str);
}

/* An entry that is empty only because the folder has not been read yet takes nothing away. */
static const char *read_entry(PskReleaseView *self, PskRequest *request, GtkEditable *entry)
{
    const char *text = gtk_editable_get_text(entry);
    return *text || self->has_credits ? psk_request_keep_text(request, text) : NULL;
}

static PskCredits read_credits(PskReleaseView *self, PskRequest *request)
{
    PskCredits credits = {read_entry(self, request, self->title), NULL,
                          read_entry(self, request, self->license)};
    const char *text = read_entry(self, request, self->authors);
    g_auto(GStrv) names = text ? g_strsplit(text, ";", -1) : NULL;
    const char **authors =
        names ? psk_arena_array(request->arena, const char *, g_strv_length(names) + 1) : NULL;
    for (guint i = 0; names && names[i]; i++)
        authors[i] = psk_request_keep_text(request, names[i]);
    credits.authors = authors;
    return credits;
}

static void make_release(PskReleaseView *self)
{
    static const PskRequestKind kind = {sizeof(Export), export, show_export, fail_export,
                                        PSK_REQUEST_JOB};
    PskDocument *document = psk_view_get_document(self);
    PskRequest *request = psk_request_new(&kind, self, NULL);
    const char *folder = psk_request_keep_text(request, self->folder);
    gboolean lists_changes =
        gtk_widget_get_visible(self->changes_row) && gtk_switch_get_active(self->changes);
    *(Export *)request->data = (Export){
        folder,
        {
            .method = psk_document_get_method(document),
            .no_text = !gtk_switch_get_active(self->sentences),
            .with_text = gtk_switch_get_active(self->sentences) && self->lacks_text,
            .with_restricted =
                gtk_switch_get_active(self->sentences) && gtk_switch_get_active(self->restricted),
            .min_confidence = gtk_adjustment_get_value(self->confidence),
            .previous = lists_changes ? folder : NULL,
            .credits = read_credits(self, request),
        },
    };
    gtk_widget_hide(self->done);
    psk_document_send(document, request);
}

static void open_site(PskReleaseView *self)
{
    g_autofree char *page = g_build_filename(self->made, "index.html", NULL);
    psk_open_path(self, page);
}

static void open_folder(PskReleaseView *self)
{
    psk_open_path(self, self->made);
}

static void attached(PskView *view)
{
    PskReleaseView *self = PSK_RELEASE_VIEW(view);
    PskDocument *document = psk_view_get_document(view);
    g_autofree char *folder = psk_dup_default_release(psk_document_get_path(document));
    show_folder(self, folder);
    g_object_bind_property(document, "busy", self->make, "sensitive",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

static void finalize(GObject *object)
{
    g_free(PSK_RELEASE_VIEW(object)->folder);
    g_free(PSK_RELEASE_VIEW(object)->made);
    G_OBJECT_CLASS(psk_release_view_parent_class)->finalize(object);
}

static void psk_release_view_class_init(PskReleaseViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    PSK_VIEW_CLASS(class)->attached = attached;
    PSK_VIEW_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/release/release-view.ui");
    gtk_widget_class_bind_template_child(widget, PskReleaseView, corpus);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, folder_row);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, confidence_row);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, confidence);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, sentences);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, restricted_row);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, restricted);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, changes_row);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, changes);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, title);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, authors);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, license);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, count);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, make);
    gtk_widget_class_bind_template_child(widget, PskReleaseView, done);
    gtk_widget_class_bind_template_callback(widget, choose_folder);
    gtk_widget_class_bind_template_callback(widget, load_preview);
    gtk_widget_class_bind_template_callback(widget, make_release);
    gtk_widget_class_bind_template_callback(widget, open_site);
    gtk_widget_class_bind_template_callback(widget, open_folder);
}

static void psk_release_view_init(PskReleaseView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_value(self->confidence, PSK_DEFAULT_MIN_CONFIDENCE);
}
