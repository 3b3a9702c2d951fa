#include "widgets/chooser.h"

#include "widgets/format.h"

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

void psk_choose_files(gpointer widget, const PskChooserOptions *options, PskChosenFunc on_chosen)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        options->title, GTK_WINDOW(gtk_widget_get_root(widget)), options->action, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    gtk_file_chooser_set_select_multiple(chooser, options->takes_several);
    if (options->name)
        gtk_file_chooser_set_current_name(chooser, options->name);
    /* The dialog would start at home. */
    if (!psk_path_check_kept(g_get_home_dir(), TRUE, NULL)) {
        g_autofree char *path = psk_dup_default_folder();
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        g_mkdir_with_parents(path, 0777);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (options->filter_name) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, options->filter_name);
        gtk_file_filter_add_suffix(filter, options->suffix);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    g_object_set_data(G_OBJECT(native), "on-chosen", on_chosen);
    g_signal_connect_object(native, "response", G_CALLBACK(answer), widget, G_CONNECT_SWAPPED);
    g_signal_connect_after(native, "response", G_CALLBACK(g_object_unref), NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

char *psk_dup_project_name(const char *path)
{
    g_autofree char *stem = psk_dup_project_stem(path);
    g_autofree char *name = g_filename_display_basename(stem);
    return psk_dup_displayable(name);
}
