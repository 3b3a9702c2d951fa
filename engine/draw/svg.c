#include "draw/svg.h"

#include <math.h>

/* To a hundredth, in any locale, without closing zeros. Whole numbers make it quick. */
static void append_number(GString *out, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double hundredths = round(value * 100);
    if (!(fabs(hundredths) < G_MAXINT)) {
        g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.13g", hundredths / 100));
        return;
    }
    char *at = digits + sizeof digits;
    *--at = '\0';
    guint rest = (guint)fabs(hundredths);
    for (guint place = 0; place < 3 || rest > 0; place++, rest /= 10) {
        if (place == 2 && *at)
            *--at = '.';
        if (place >= 2 || *at || rest % 10 > 0)
            *--at = (char)('0' + rest % 10);
    }
    if (hundredths < 0)
        *--at = '-';
    g_string_append(out, at);
}

static void append_attribute(GString *out, const char *name, double value)
{
    g_string_append_printf(out, " %s=\"", name);
    append_number(out, value);
    g_string_append_c(out, '"');
}

/* XML has no way to write most control characters, so they become spaces. */
static void append_text(GString *out, const char *text)
{
    g_autofree char *plain = g_utf8_make_valid(text, -1);
    for (char *at = plain; *at; at++)
        if (g_ascii_iscntrl(*at) && *at != '\n')
            *at = ' ';
    g_autofree char *escaped = g_markup_escape_text(plain, -1);
    g_string_append(out, escaped);
}

static void append_box(GString *out, PskBox box)
{
    g_string_append(out, "<rect");
    append_attribute(out, "x", box.x);
    append_attribute(out, "y", box.y);
    append_attribute(out, "width", box.width);
    append_attribute(out, "height", box.height);
}

static void append_path(GString *out, const PskShape *shape)
{
    g_string_append(out, "<path d=\"");
    for (guint i = 0; i < shape->n_points; i++) {
        gboolean bends = i == 1 && shape->kind == PSK_SHAPE_CURVE;
        g_string_append_c(out, i == 0 ? 'M' : bends ? 'C' : ' ');
        append_number(out, shape->points[i].x);
        g_string_append_c(out, ',');
        append_number(out, shape->points[i].y);
    }
    g_string_append(out, shape->kind == PSK_SHAPE_POLYGON ? "Z\"" : "\"");
}

static void append_style(GString *out, PskStyle style)
{
    g_string_append(out, " class=\"");
    if (style.fill)
        g_string_append(g_string_append(out, "fill-"), psk_role_get_name(style.fill));
    if (style.stroke)
        g_string_append(g_string_append(out, style.fill ? " line-" : "line-"),
                        psk_role_get_name(style.stroke));
    g_string_append(out, style.is_dashed ? " dashed\"" : "\"");
    if (style.line_width > 0)
        append_attribute(out, "stroke-width", style.line_width);
    if (style.n_turns > 1)
        g_string_append_printf(out, " stroke-dasharray=\"%d %d\" stroke-dashoffset=\"%d\"",
                               PSK_TURN_LENGTH, (style.n_turns - 1) * PSK_TURN_LENGTH,
                               (style.n_turns - style.turn) * PSK_TURN_LENGTH);
    if (style.fade > 0)
        append_attribute(out, "opacity", 1 - style.fade);
}

static void append_label(GString *out, const PskShape *shape)
{
    g_string_append(out, "<text");
    append_attribute(out, "x", shape->points->x);
    append_attribute(out, "y", shape->points->y);
    append_attribute(out, "font-size", shape->font.size);
    if (shape->font.is_bold)
        g_string_append(out, " font-weight=\"bold\"");
    if (shape->font.align != PSK_ALIGN_START)
        g_string_append(out, shape->font.align == PSK_ALIGN_END ? " text-anchor=\"end\""
                                                                : " text-anchor=\"middle\"");
    append_style(out, shape->style);
    g_string_append_c(out, '>');
    append_text(out, shape->text);
    g_string_append(out, "</text>\n");
}

static void append_shape(GString *out, const PskShape *shape)
{
    if (shape->kind == PSK_SHAPE_TEXT) {
        append_label(out, shape);
        return;
    }
    if (shape->kind == PSK_SHAPE_BOX)
        append_box(out, shape->box);
    else
        append_path(out, shape);
    if (shape->radius > 0)
        append_attribute(out, "rx", shape->radius);
    append_style(out, shape->style);
    g_string_append(out, "/>\n");
}

static void append_spot(GString *out, const PskSpot *spot)
{
    static const char *const kinds[] = {"none",    "day",          "point", "event",
                                        "phrase",  "event-factor", "unary", "pairwise",
                                        "article", "story",        "cell"};
    PskTarget target = spot->target;
    append_box(out, spot->box);
    g_string_append_printf(out, " data-id=\"%s-", kinds[target.kind]);
    if (target.kind == PSK_TARGET_DAY)
        g_string_append(out, psk_date_format(target.first).text);
    else
        append_number(out, target.first);
    if (target.kind == PSK_TARGET_POINT || target.kind == PSK_TARGET_CELL ||
        (target.kind == PSK_TARGET_DAY && target.second > 0) ||
        target.kind == PSK_TARGET_PAIRWISE_FACTOR)
        append_number(g_string_append_c(out, '-'), target.second);
    g_string_append(out, "\"><title>");
    append_text(out, spot->label);
    g_string_append(out, "</title></rect>\n");
}

static void append_spots(GString *out, const GArray *spots)
{
    g_string_append(out, "<g class=\"spots\" pointer-events=\"all\">\n");
    for (guint i = 0; i < spots->len; i++)
        append_spot(out, &g_array_index(spots, PskSpot, i));
    g_string_append(out, "</g>\n");
}

static void append_opening(GString *out, const PskScene *scene)
{
    g_string_append(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"scene\" role=\"img\"");
    append_attribute(out, "width", scene->canvas.width);
    append_attribute(out, "height", scene->canvas.height);
    append_number(g_string_append(out, " viewBox=\"0 0 "), scene->canvas.width);
    append_number(g_string_append_c(out, ' '), scene->canvas.height);
    g_string_append(out, "\" fill=\"none\" stroke-linejoin=\"round\" font-family=\"sans-serif\" "
                         "aria-label=\"");
    append_text(out, scene->description);
    g_string_append(out, "\">\n");
}

static void append_contents(GString *out, const PskScene *scene)
{
    for (guint i = 0; i < scene->shapes->len; i++)
        append_shape(out, &g_array_index(scene->shapes, PskShape, i));
    append_spots(out, scene->spots);
    g_string_append(out, "</svg>\n");
}

void psk_theme_append_css(PskTheme theme, GString *sheet)
{
    for (PskRole role = PSK_ROLE_PAPER; role < PSK_N_ROLES; role++) {
        const char *name = psk_role_get_name(role);
        guint32 colour = psk_role_get_colour(role, theme);
        g_string_append_printf(sheet, ".fill-%s { fill: #%06x } .line-%s { stroke: #%06x }\n", name,
                               colour, name, colour);
    }
    g_string_append_printf(sheet, ".dashed { stroke-dasharray: %d %d }\n", PSK_DASH_LENGTH,
                           PSK_DASH_GAP);
}

void psk_scene_append_svg(const PskScene *scene, GString *page)
{
    append_opening(page, scene);
    append_contents(page, scene);
}

char *psk_scene_dup_svg(const PskScene *scene, PskTheme theme)
{
    GString *out = g_string_new(NULL);
    append_opening(out, scene);
    psk_theme_append_css(theme, g_string_append(out, "<style>\n"));
    g_string_append(out, "</style>\n<rect width=\"100%\" height=\"100%\" class=\"fill-paper\"/>\n");
    append_contents(out, scene);
    return g_string_free(out, FALSE);
}
