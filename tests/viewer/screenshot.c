/* Takes steps in the real window, and saves pictures of it.
 *
 * Usage: viewer-screenshot STEP... */
#include "driver.h"

#include "widgets/save-button.h"

#include <stdio.h>

static const char USAGE[] =
    "The steps, which work on the dialog where there is one:\n"
    "  open=FILE        a project, or news to import\n"
    "  size=800x600\n"
    "  style=dark       or light\n"
    "  show=VIEW\n"
    "  press=LABEL      a button, by its label or tooltip\n"
    "  type=ID:TEXT     into the entry with that id\n"
    "  enter=ID         Enter in that widget\n"
    "  choose=ID:TEXT   the row of that list that says TEXT\n"
    "  select=ID:N      the item of that menu, from 0\n"
    "  pick=ID:TEXT     the first spot of that figure whose label has TEXT\n"
    "  save=ID:FILE     the figure of that save button\n"
    "  action=NAME      such as win.collect, or project.correct('') with a parameter\n"
    "  read=            prints all that can be read\n"
    "  shot=FILE.png\n";

static void activate(Driven *window, const char *detailed)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) parameter = NULL;
    g_autoptr(GError) error = NULL;
    g_action_parse_detailed_name(detailed, &name, &parameter, &error);
    g_assert_no_error(error);
    GtkWidget *widget =
        psk_window_get_document(window) ? driver_find(window, "PskWorkspace") : (gpointer)window;
    g_assert_true(gtk_widget_activate_action_variant(widget, name, parameter));
}

static void pick(PskFigure *figure, const char *text)
{
    const GArray *spots = psk_figure_get_scene(figure)->spots;
    guint i = 0;
    while (i < spots->len && !strstr(g_array_index(spots, PskSpot, i).label, text))
        i++;
    g_assert_cmpuint(i, <, spots->len);
    driver_pick(figure, g_array_index(spots, PskSpot, i).target);
}

static gboolean take_step(Driven *window, const char *step, const char *value)
{
    gpointer top = driver_get_dialog(window) ? (gpointer)driver_get_dialog(window) : window;
    g_auto(GStrv) parts = g_strsplit(value, g_str_equal(step, "size") ? "x" : ":", 2);
    gboolean has_two = g_strv_length(parts) == 2;
    if (g_str_equal(step, "open"))
        driver_take_file(window, value);
    else if (g_str_equal(step, "size") && has_two)
        driver_resize(window, (int)g_ascii_strtoll(parts[0], NULL, 10),
                      (int)g_ascii_strtoll(parts[1], NULL, 10));
    else if (g_str_equal(step, "style"))
        g_settings_set_string(driver_get_settings(), "color-scheme", value);
    else if (g_str_equal(step, "show"))
        driver_show(window, value);
    else if (g_str_equal(step, "press"))
        driver_press(top, value);
    else if (g_str_equal(step, "type") && has_two)
        driver_type(top, parts[0], parts[1]);
    else if (g_str_equal(step, "enter"))
        g_signal_emit_by_name(driver_find(top, value), "activate");
    else if (g_str_equal(step, "choose") && has_two)
        driver_choose(top, parts[0], parts[1]);
    else if (g_str_equal(step, "select") && has_two)
        gtk_drop_down_set_selected(driver_find(top, parts[0]),
                                   g_ascii_strtoull(parts[1], NULL, 10));
    else if (g_str_equal(step, "pick") && has_two)
        pick(driver_find(top, parts[0]), parts[1]);
    else if (g_str_equal(step, "save") && has_two)
        psk_save_button_save(driver_find(top, parts[0]), parts[1]);
    else if (g_str_equal(step, "action"))
        activate(window, value);
    else if (g_str_equal(step, "shot"))
        driver_save_picture(top, value);
    else if (g_str_equal(step, "read")) {
        g_autofree char *text = driver_read(top);
        fputs(text, stdout);
    } else
        return FALSE;
    driver_settle();
    return TRUE;
}

int main(int argc, char **argv)
{
    driver_start();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    Driven *window = driver_open_window();
    gboolean is_understood = argc > 1;
    for (int i = 1; is_understood && i < argc; i++) {
        g_auto(GStrv) parts = g_strsplit(argv[i], "=", 2);
        is_understood = g_strv_length(parts) == 2 && take_step(window, parts[0], parts[1]);
    }
    if (!is_understood)
        fprintf(stderr, "Usage: %s STEP...\n%s", argv[0], USAGE);
    return is_understood ? 0 : 2;
}
