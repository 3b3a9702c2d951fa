#include "draw/paint.h"

#include "base/error.h"
#include "draw/svg.h"

#include <cairo-pdf.h>
#include <math.h>
#include <pango/pangocairo.h>

#define PNG_SCALE (300.0 / 96) /* dots an inch, over pixels an inch */
#define POINTS_PER_PIXEL 0.75

typedef struct {
    cairo_t *cr;
    PskTheme theme;
    PangoLayout *layout;
    PangoFontDescription *font;
} Painter;

static void set_colour(const Painter *painter, PskRole role, double fade)
{
    guint32 colour = psk_role_get_colour(role, painter->theme);
    cairo_set_source_rgba(painter->cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, 1 - fade);
}

static void trace_box(cairo_t *cr, PskBox box, double radius)
{
    double right = box.x + box.width - radius;
    double bottom = box.y + box.height - radius;
    cairo_arc(cr, right, box.y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, box.x + radius, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void trace_path(cairo_t *cr, const PskShape *shape)
{
    const PskPoint *at = shape->points;
    cairo_move_to(cr, at->x, at->y);
    if (shape->kind == PSK_SHAPE_CURVE)
        cairo_curve_to(cr, at[1].x, at[1].y, at[2].x, at[2].y, at[3].x, at[3].y);
    else
        for (guint i = 1; i < shape->n_points; i++)
            cairo_line_to(cr, at[i].x, at[i].y);
    if (shape->kind == PSK_SHAPE_POLYGON)
        cairo_close_path(cr);
}

static void paint_outline(const Painter *painter, const PskShape *shape)
{
    static const double dashes[] = {PSK_DASH_LENGTH, PSK_DASH_GAP};
    cairo_t *cr = painter->cr;
    PskStyle style = shape->style;
    if (shape->kind == PSK_SHAPE_BOX)
        trace_box(cr, shape->box, shape->radius);
    else
        trace_path(cr, shape);
    if (style.fill) {
        set_colour(painter, style.fill, style.fade);
        cairo_fill_preserve(cr);
    }
    if (style.stroke) {
        set_colour(painter, style.stroke, style.fade);
        cairo_set_line_width(cr, style.line_width > 0 ? style.line_width : 1);
        if (style.n_turns > 1)
            cairo_set_dash(cr, (double[]){PSK_TURN_LENGTH, (style.n_turns - 1) * PSK_TURN_LENGTH},
                           2, (style.n_turns - style.turn) * PSK_TURN_LENGTH);
        else
            cairo_set_dash(cr, dashes, style.is_dashed ? G_N_ELEMENTS(dashes) : 0, 0);
        cairo_stroke_preserve(cr);
    }
}

static void paint_text(const Painter *painter, const PskShape *shape)
{
    pango_font_description_set_absolute_size(painter->font, shape->font.size * PANGO_SCALE);
    pango_font_description_set_weight(painter->font, shape->font.is_bold ? PANGO_WEIGHT_BOLD
                                                                         : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(painter->layout, painter->font);
    pango_layout_set_text(painter->layout, shape->text, -1);
    int width;
    pango_layout_get_size(painter->layout, &width, NULL);
    double shift = shape->font.align == PSK_ALIGN_END      ? 1
                   : shape->font.align == PSK_ALIGN_MIDDLE ? 0.5
                                                           : 0;
    cairo_move_to(painter->cr, shape->points->x - shift * pango_units_to_double(width),
                  shape->points->y);
    set_colour(painter, shape->style.fill, 0);
    pango_cairo_show_layout_line(painter->cr, pango_layout_get_line_readonly(painter->layout, 0));
}

void psk_scene_paint(const PskScene *scene, cairo_t *cr, PskTheme theme, const char *family)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family(font, family ? family : "sans-serif");
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
    Painter painter = {cr, theme, layout, font};
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < scene->shapes->len; i++) {
        const PskShape *shape = &g_array_index(scene->shapes, PskShape, i);
        cairo_new_path(cr);
        if (shape->kind == PSK_SHAPE_TEXT)
            paint_text(&painter, shape);
        else
            paint_outline(&painter, shape);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned int size)
{
    g_string_append_len(file, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

/* cairo leaves out the pHYs chunk, from which a word processor takes a picture's size. */
static void mark_resolution(GString *png)
{
    enum { END_OF_HEADER = 33 }; /* the signature and the IHDR chunk */
    /* Its length, its name, 11,811 dots a metre both ways, the unit and the checksum. */
    static const char chunk[] = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
    g_string_insert_len(png, END_OF_HEADER, chunk, sizeof chunk - 1);
}

static cairo_status_t render(const PskScene *scene, PskTheme theme, gboolean as_pdf, GString *file)
{
    double scale = as_pdf ? POINTS_PER_PIXEL : PNG_SCALE;
    double width = ceil(scale * scene->canvas.width);
    double height = ceil(scale * scene->canvas.height);
    cairo_surface_t *surface =
        as_pdf ? cairo_pdf_surface_create_for_stream(append_bytes, file, width, height)
               : cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    set_colour(&(Painter){cr, theme}, PSK_ROLE_PAPER, 0);
    cairo_paint(cr);
    psk_scene_paint(scene, cr, theme, NULL);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status == CAIRO_STATUS_SUCCESS && !as_pdf)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, file);
    if (status == CAIRO_STATUS_SUCCESS && !as_pdf)
        mark_resolution(file);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return status;
}

gboolean psk_scene_save(const PskScene *scene, const char *path, PskTheme theme, GError **error)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(name, ".svg")) {
        g_autofree char *svg = psk_scene_dup_svg(scene, theme);
        return g_file_set_contents(path, svg, -1, error);
    }
    gboolean as_pdf = g_str_has_suffix(name, ".pdf");
    if (!as_pdf && !g_str_has_suffix(name, ".png"))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: a figure's name must end in .svg, .png or .pdf", path);
    g_autoptr(GString) file = g_string_new(NULL);
    cairo_status_t status = render(scene, theme, as_pdf, file);
    if (status != CAIRO_STATUS_SUCCESS)
        return psk_fail(error, PSK_ERROR_FAILED, "%s: cannot paint the figure: %s", path,
                        cairo_status_to_string(status));
    return g_file_set_contents(path, file->str, (gssize)file->len, error);
}
