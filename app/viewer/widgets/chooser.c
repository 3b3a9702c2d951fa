#include "widgets/chooser.h"

static void answer(GtkWidget *widget, int response, GtkFileChooser *chooser)
{
    if (response != GTK_RESPONSE_ACCEPT)
        return;
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (g_file_peek_path(file))
            g_strv_builder_add(builder, g_file_peek_path(file));
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    PskChosenFunc on_chosen = g_object_get_data(G_OBJECT(chooser), "on-chosen");
    if (paths[0])
        on_chosen(widget, (const char *const *)paths);
}

void psk_choose_files(gpointer widget, const PskQuestion *question, PskChosenFunc on_chosen)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        question->title, GTK_WINDOW(gtk_widget_get_root(widget)), question->action, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    gtk_file_chooser_set_select_multiple(chooser, question->takes_several);
    if (question->name)
        gtk_file_chooser_set_current_name(chooser, question->name);
    if (question->filter_name) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, question->filter_name);
        gtk_file_filter_add_suffix(filter, question->suffix);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    g_object_set_data(G_OBJECT(native), "on-chosen", on_chosen);
    g_signal_connect_object(native, "response", G_CALLBACK(answer), widget, G_CONNECT_SWAPPED);
    g_signal_connect_after(native, "response", G_CALLBACK(g_object_unref), NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

char *psk_dup_display_path(const char *path)
{
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    g_autofree char *shortened =
        g_str_has_prefix(path, home) ? g_strconcat("~/", path + strlen(home), NULL) : NULL;
    return g_filename_display_name(shortened ? shortened : path);
}

char *psk_dup_documents_path(const char *name)
{
    const char *folder = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    return g_build_filename(folder ? folder : g_get_home_dir(), name, NULL);
}

char *psk_dup_project_stem(const char *path)
{
    gsize ending = g_str_has_suffix(path, PSK_PROJECT_SUFFIX) ? strlen(PSK_PROJECT_SUFFIX) : 0;
    return g_strndup(path, strlen(path) - ending);
}

char *psk_dup_project_name(const char *path)
{
    g_autofree char *stem = psk_dup_project_stem(path);
    return g_filename_display_basename(stem);
}
