#include "start/preview-table.h"

#include "widgets/format.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>

enum { MOST_COLUMNS = 24, LONGEST_CELL = 160, NARROW = 14, WIDE = 30 };

static void add_cell(GtkGrid *table, int column, int row, const char *text, int width)
{
    g_autofree char *shown = psk_dup_displayable(text);
    glong length = g_utf8_strlen(shown, -1);
    char *start =
        g_strdelimit(g_utf8_substring(shown, 0, MIN(length, LONGEST_CELL)), "\t\r\n", ' ');
    GtkLabel *cell =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                     (int)MIN(length, NARROW), "max-width-chars", width, NULL);
    psk_label_take_text(cell, start);
    gtk_widget_add_css_class(GTK_WIDGET(cell), row == 0 ? "caption-heading" : "caption");
    gtk_grid_attach(table, GTK_WIDGET(cell), column, row, 1, 1);
}

static void add_article_row(GtkGrid *table, int row, const char *const cells[4])
{
    for (int column = 0; column < 4; column++)
        add_cell(table, column, row, cells[column], column < 2 ? NARROW : WIDE);
}

static void show_articles(GtkGrid *table, const GPtrArray *articles)
{
    add_article_row(table, 0, (const char *[]){_("Date"), _("Outlet"), _("Title"), _("Text")});
    for (guint i = 0; i < articles->len; i++) {
        const PskArticle *article = articles->pdata[i];
        PskDate day = psk_date_from_time(article->published);
        add_article_row(table, (int)i + 1,
                        (const char *[]){psk_name_days(day, day).text, article->outlet,
                                         article->title, article->text});
    }
}

static void show_columns(GtkGrid *table, const PskFileKind *kind)
{
    for (guint c = 0; c < MIN(kind->columns->len, MOST_COLUMNS); c++) {
        const GPtrArray *values = g_hash_table_lookup(kind->first_values, kind->columns->pdata[c]);
        add_cell(table, (int)c, 0, kind->columns->pdata[c], WIDE);
        for (guint i = 0; values && i < values->len; i++)
            add_cell(table, (int)c, (int)i + 1, values->pdata[i], WIDE);
    }
}

char *psk_preview_table_fill(GtkGrid *table, const PskFileKind *kind)
{
    gboolean has_rows = kind && kind->articles->len + kind->columns->len > 0;
    gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(table), GTK_TYPE_SCROLLED_WINDOW),
                           has_rows);
    psk_remove_children(table);
    if (!has_rows)
        return g_strdup(_("No articles to show"));
    g_autofree char *name = g_path_get_basename(kind->first_file);
    if (kind->articles->len == 0) {
        show_columns(table, kind);
        return g_strdup_printf(_("The first rows of %s"), name);
    }
    show_articles(table, kind->articles);
    return g_strdup_printf(_("The first articles of %s, as they will be imported"), name);
}
