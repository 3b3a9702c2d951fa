#include "shell/application.h"

#include "config.h"
#include "resources.h"
#include "shell/window.h"
#include "widgets/split-view.h"
#include "widgets/tooltips.h"

#include <glib/gi18n.h>
#include <locale.h>

struct _PskApplication {
    AdwApplication parent_instance;
    GSettings *settings;
    GtkCssProvider *dark_style;
};

G_DEFINE_FINAL_TYPE(PskApplication, psk_application, ADW_TYPE_APPLICATION)

/* PREFIX/share for PREFIX/bin, and build/share for build/app/viewer. */
static char *dup_share_path(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "");
    g_autofree char *installed = g_build_filename(folder, "..", "share", name, NULL);
    return g_file_test(installed, G_FILE_TEST_IS_DIR)
               ? g_steal_pointer(&installed)
               : g_build_filename(folder, "..", "..", "share", name, NULL);
}

static GSettings *new_settings(void)
{
    g_autofree char *folder = dup_share_path("glib-2.0/schemas");
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    GSettingsSchemaSource *own =
        g_settings_schema_source_new_from_directory(folder, system, TRUE, NULL);
    g_autoptr(GSettingsSchema) schema =
        own ? g_settings_schema_source_lookup(own, PSK_APPLICATION_ID, TRUE) : NULL;
    g_clear_pointer(&own, g_settings_schema_source_unref);
    return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(PSK_APPLICATION_ID);
}

static PskWindow *present_window(PskApplication *self, gboolean wants_new)
{
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(self));
    if (!window || wants_new)
        window = GTK_WINDOW(psk_window_new(GTK_APPLICATION(self), self->settings));
    gtk_window_present(window);
    return PSK_WINDOW(window);
}

static void activate(GApplication *application)
{
    present_window(PSK_APPLICATION(application), FALSE);
}

static void open_files(GApplication *application, GFile **files, int n_files, const char *hint)
{
    g_autofree const char **paths = g_new0(const char *, n_files + 1);
    for (int i = 0, n_paths = 0; i < n_files; i++)
        if (g_file_peek_path(files[i]))
            paths[n_paths++] = g_file_peek_path(files[i]);
    psk_window_take_files(present_window(PSK_APPLICATION(application), FALSE), paths);
}

static void open_sample(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_action_group_activate_action(G_ACTION_GROUP(present_window(self, FALSE)), "sample", NULL);
}

static void open_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    present_window(self, TRUE);
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
    for (const GList *link = windows; link; link = link->next)
        gtk_window_close(link->data);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(
        gtk_application_get_active_window(self), "application-name", "Paraspike",
        "application-icon", PSK_APPLICATION_ID, "version", PSK_VERSION, "license-type",
        GTK_LICENSE_LGPL_2_1, "comments",
        _("Paraspike reads dated news and finds the different ways in which outlets say the same "
          "thing. It follows NewsSpike (Zhang and Weld, 2013) and Chirps (Shwartz, Stanovsky and "
          "Dagan, 2017)."),
        /* Translators: your name. */
        "translator-credits", _("translator-credits"), NULL);
}

static void apply_colour_scheme(GSettings *settings)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_settings_get_enum(settings, "color-scheme"));
}

/* libadwaita would load a style-dark.css by itself, but warns about it in 1.9. */
static void follow_darkness(PskApplication *self)
{
    if (adw_style_manager_get_dark(adw_style_manager_get_default()))
        gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                   GTK_STYLE_PROVIDER(self->dark_style),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    else
        gtk_style_context_remove_provider_for_display(gdk_display_get_default(),
                                                      GTK_STYLE_PROVIDER(self->dark_style));
}

static void add_actions(PskApplication *self)
{
    static const GActionEntry actions[] = {{"sample", open_sample},
                                           {"new-window", open_window},
                                           {"about", show_about},
                                           {"quit", quit}};
    static const char *const keys[][3] = {
        {"app.new-window", "<Control>n"}, {"app.quit", "<Control>q"},
        {"window.close", "<Control>w"},   {"win.open", "<Control>o"},
        {"win.import", "<Control>i"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_autoptr(GAction) scheme = g_settings_create_action(self->settings, "color-scheme");
    g_action_map_add_action(G_ACTION_MAP(self), scheme);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(self), keys[i][0], &keys[i][1]);
}

static void startup(GApplication *application)
{
    PskApplication *self = PSK_APPLICATION(application);
    G_APPLICATION_CLASS(psk_application_parent_class)->startup(application);
    self->settings = new_settings();
    g_signal_connect(self->settings, "changed::color-scheme", G_CALLBACK(apply_colour_scheme),
                     NULL);
    apply_colour_scheme(self->settings);
    self->dark_style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(self->dark_style, PSK_RESOURCES "/dark.css");
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_darkness), self, G_CONNECT_SWAPPED);
    follow_darkness(self);
    add_actions(self);
    psk_limit_tooltips();
    g_type_ensure(PSK_TYPE_SPLIT_VIEW);
}

static int handle_options(GApplication *application, GVariantDict *options)
{
    enum { CARRY_ON = -1 };
    if (g_variant_dict_contains(options, "version")) {
        g_print("paraspike-viewer %s\n", PSK_VERSION);
        return EXIT_SUCCESS;
    }
    if (g_variant_dict_contains(options, "sample") &&
        g_application_register(application, NULL, NULL))
        g_action_group_activate_action(G_ACTION_GROUP(application), "sample", NULL);
    return CARRY_ON;
}

PskApplication *psk_application_new(void)
{
    g_autofree char *translations = dup_share_path("locale");
    setlocale(LC_ALL, "");
    bindtextdomain("paraspike", translations);
    bind_textdomain_codeset("paraspike", "UTF-8");
    textdomain("paraspike");
    g_set_application_name("Paraspike");
    psk_register_resource();
    return g_object_new(PSK_TYPE_APPLICATION, "application-id", PSK_APPLICATION_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}

GSettings *psk_application_get_settings(PskApplication *self)
{
    return self->settings;
}

static void finalize(GObject *object)
{
    g_clear_object(&PSK_APPLICATION(object)->settings);
    g_clear_object(&PSK_APPLICATION(object)->dark_style);
    G_OBJECT_CLASS(psk_application_parent_class)->finalize(object);
}

static void psk_application_class_init(PskApplicationClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_APPLICATION_CLASS(class)->startup = startup;
    G_APPLICATION_CLASS(class)->activate = activate;
    G_APPLICATION_CLASS(class)->open = open_files;
    G_APPLICATION_CLASS(class)->handle_local_options = handle_options;
}

static void psk_application_init(PskApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[PROJECT | NEWS…]"));
    g_application_add_main_option(application, "sample", 0, 0, G_OPTION_ARG_NONE,
                                  _("Open the sample"), NULL);
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
}
