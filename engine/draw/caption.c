#include "draw/caption.h"

#include "draw/text.h"

#include <math.h>

enum { MARGIN = 2, GAP = 6, MOST_LINES = 4 };
#define LINE_SPACING 1.3

static const PskFont title_font = {PSK_ROLE_INK, 14, .is_bold = TRUE};
static const PskFont scope_font = {PSK_ROLE_MUTED, 12};
static const PskFont source_font = {PSK_ROLE_MUTED, 10};

/* These return the height at which they end. */
static double add_paragraph(PskScene *scene, PskFont font, const char *text, double top)
{
    g_auto(GStrv) lines = psk_dup_wrapped(text, font, scene->canvas.width - 2 * MARGIN, MOST_LINES);
    double height = ceil(LINE_SPACING * font.size);
    for (char **line = lines; *line; line++, top += height)
        psk_scene_add_text(scene, font, (PskPoint){MARGIN, top + height / 2}, *line);
    return top;
}

static double add_head(PskScene *scene, const PskCaption *caption)
{
    const PskCanvas *canvas = &scene->canvas;
    g_autofree char *scope = g_strconcat(
        caption->outlets ? caption->outlets : psk_translate(canvas, N_("All outlets")), " · ",
        psk_format_days(canvas, caption->first_day, caption->last_day).text, NULL);
    double top = add_paragraph(scene, title_font, caption->title, MARGIN);
    const char *labels = psk_translate(canvas, N_("The shipped labels and the project’s own"));
    return add_paragraph(scene, scope_font, caption->is_of_labels ? labels : scope, top) + GAP;
}

static double add_foot(PskScene *scene, const PskCaption *caption, double top)
{
    g_autofree char *source = g_strdup_printf(
        psk_translate(&scene->canvas, N_("Source: %s. Drawn with Paraspike; days are in UTC.")),
        caption->source);
    return add_paragraph(scene, source_font, source, top + GAP) + MARGIN;
}

double psk_caption_measure(const PskCaption *caption, const PskCanvas *canvas)
{
    g_autoptr(PskScene) scene = psk_scene_new(canvas);
    return add_foot(scene, caption, add_head(scene, caption));
}

void psk_scene_add_caption(PskScene *scene, const PskCaption *caption)
{
    guint n_shapes = scene->shapes->len;
    double down = add_head(scene, caption);
    for (guint i = 0; i < n_shapes; i++) {
        PskShape *shape = &g_array_index(scene->shapes, PskShape, i);
        shape->box.y += down;
        for (guint p = 0; p < shape->n_points; p++)
            shape->points[p].y += down;
    }
    for (guint i = 0; i < scene->spots->len; i++)
        g_array_index(scene->spots, PskSpot, i).box.y += down;
    scene->frame.y += down;
    scene->y.start += down;
    scene->y.end += down;
    scene->canvas.height = add_foot(scene, caption, scene->canvas.height + down);
}
