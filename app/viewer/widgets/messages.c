#include "widgets/messages.h"

#include "base/error.h"
#include "base/url.h"
#include "widgets/format.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>

enum { TALLEST_DETAILS = 220, LONGEST_BODY = 500 };

static void forget_toast(GObject *overlay, AdwToast *toast)
{
    if (g_object_get_data(overlay, "toast") == toast)
        g_object_set_data(overlay, "toast", NULL);
}

AdwToast *psk_show_toast(gpointer widget, const char *text)
{
    GtkWidget *overlay = adw_application_window_get_content(
        ADW_APPLICATION_WINDOW(gtk_widget_get_ancestor(widget, ADW_TYPE_APPLICATION_WINDOW)));
    AdwToast *former = g_object_get_data(G_OBJECT(overlay), "toast");
    if (former)
        adw_toast_dismiss(former);
    g_autofree char *valid = psk_dup_displayable(text);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    AdwToast *toast = adw_toast_new(markup);
    g_object_set_data(G_OBJECT(overlay), "toast", toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), overlay,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
    return toast;
}

static GtkWidget *new_details(const char *details)
{
    GtkWidget *label = psk_paragraph_new(details, "caption");
    gtk_label_set_selectable(GTK_LABEL(label), TRUE);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                        TALLEST_DETAILS, NULL);
}

AdwMessageDialog *psk_show_dialog(gpointer widget, const char *heading, const char *body,
                                  const char *details)
{
    g_autofree char *title = psk_dup_displayable(heading), *text = psk_dup_displayable(body);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), title, text));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    if (details && *details)
        adw_message_dialog_set_extra_child(dialog, new_details(details));
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

static void show_details(GtkWidget *widget, GObject *toast)
{
    psk_show_dialog(widget, _("Details"), "", g_object_get_data(toast, "details"));
}

void psk_offer_details(gpointer widget, AdwToast *toast, const char *details)
{
    if (!*details)
        return;
    adw_toast_set_button_label(toast, _("Details"));
    g_object_set_data_full(G_OBJECT(toast), "details", g_strdup(details), g_free);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(show_details), widget,
                            G_CONNECT_SWAPPED);
}

/* The engine's messages start in lower case. One that starts with a path or a quote stays as it is.
 */
static char *dup_sentence(const char *message)
{
    char *sentence = g_strdup(message);
    if (sentence[strspn(sentence, G_CSET_a_2_z)] == ' ')
        sentence[0] = g_ascii_toupper(sentence[0]);
    return sentence;
}

static const char *get_advice(const GError *error)
{
    if (g_error_matches(error, PSK_ERROR, PSK_ERROR_DAMAGED))
        return _("The project is damaged. Restore a copy, or import the news into a new project.");
    if (g_error_matches(error, PSK_ERROR, PSK_ERROR_TOO_NEW))
        return _("A newer version of Paraspike wrote this project. Update Paraspike to open it.");
    if (g_error_matches(error, PSK_ERROR, PSK_ERROR_BUSY))
        return _("Another job is at work on this project. Try again when it has finished.");
    return NULL;
}

void psk_show_error(gpointer widget, const char *heading, const GError *error, const char *details)
{
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        psk_show_toast(widget, _("Cancelled. The project is whole."));
        return;
    }
    const char *advice = get_advice(error);
    g_autofree char *message = dup_sentence(_(error->message));
    gboolean is_body = !advice && strlen(message) <= LONGEST_BODY;
    g_autofree char *all = g_strjoin("\n", is_body ? "" : message, details, NULL);
    psk_show_dialog(widget, heading, is_body ? message : advice ? advice : "", g_strstrip(all));
}

static void check_launch(GObject *window, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(GError) error = NULL;
    if (!gtk_show_uri_full_finish(GTK_WINDOW(window), result, &error) &&
        gtk_widget_get_mapped(GTK_WIDGET(window)))
        psk_show_error(window, _("Could Not Open It"), error, NULL);
}

static void launch(GtkWidget *widget, const char *uri)
{
    gtk_show_uri_full(GTK_WINDOW(gtk_widget_get_root(widget)), uri, GDK_CURRENT_TIME, NULL,
                      check_launch, NULL);
}

void psk_open_link(gpointer widget, const char *url)
{
    if (psk_link_is_safe(url))
        launch(widget, url);
    else
        psk_show_toast(widget, _("This article has no web address."));
}

void psk_open_path(gpointer widget, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    launch(widget, uri);
}
