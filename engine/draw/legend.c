#include "draw/legend.h"

#include "draw/text.h"

enum { ROW_HEIGHT = 20, MARK_WIDTH = 18, MARK_GAP = 5, ENTRY_GAP = 12 };

static void add_pin(PskScene *scene, PskStyle style, PskPoint centre, double reach)
{
    PskPoint head = {centre.x + 0.35 * reach, centre.y - 0.35 * reach};
    PskStyle needle = {.stroke = style.fill, .line_width = 1.5};
    psk_scene_add_segment(scene, needle, head, (PskPoint){centre.x - reach, centre.y + reach});
    psk_scene_add_circle(scene, style, head, 0.7 * reach);
}

void psk_scene_add_mark(PskScene *scene, PskMark mark, PskStyle style, PskPoint centre,
                        double reach)
{
    double x = centre.x;
    double y = centre.y;
    double far = 1.25 * reach;
    PskPoint diamond[] = {{x, y - far}, {x + far, y}, {x, y + far}, {x - far, y}};
    PskPoint triangle[] = {
        {x, y - reach}, {x + reach, y + 0.8 * reach}, {x - reach, y + 0.8 * reach}};
    switch (mark) {
    case PSK_MARK_CIRCLE:
        psk_scene_add_circle(scene, style, centre, reach);
        break;
    case PSK_MARK_SQUARE:
        psk_scene_add_box(scene, style, psk_box_around(centre, reach), reach / 5);
        break;
    case PSK_MARK_DIAMOND:
        psk_scene_add_path(scene, PSK_SHAPE_POLYGON, style, diamond, G_N_ELEMENTS(diamond));
        break;
    case PSK_MARK_TRIANGLE:
        psk_scene_add_path(scene, PSK_SHAPE_POLYGON, style, triangle, G_N_ELEMENTS(triangle));
        break;
    case PSK_MARK_LINE:
        psk_scene_add_segment(scene, style, (PskPoint){x - 2 * reach, y},
                              (PskPoint){x + 2 * reach, y});
        break;
    case PSK_MARK_PIN:
        add_pin(scene, style, centre, reach);
        break;
    }
}

/* Returns where the entry's mark goes. */
static PskPoint add_words(PskLegend *legend, PskRole role, const char *words)
{
    PskFont font = {role, 12};
    double right = legend->scene->canvas.width;
    g_autofree char *text =
        psk_dup_fitted(words, font, right - legend->left - MARK_WIDTH - MARK_GAP);
    double width = MARK_WIDTH + MARK_GAP + psk_measure_text(text, font);
    if (legend->next == 0 || legend->next + width > right) {
        legend->next = legend->left;
        legend->bottom += ROW_HEIGHT;
    }
    PskPoint start = {legend->next, legend->bottom - ROW_HEIGHT / 2.0};
    psk_scene_add_text(legend->scene, font, (PskPoint){start.x + MARK_WIDTH + MARK_GAP, start.y},
                       text);
    legend->next += width + ENTRY_GAP;
    return (PskPoint){start.x + MARK_WIDTH / 2.0, start.y};
}

void psk_legend_add_series(PskLegend *legend, guint series, const char *name)
{
    PskRole role = psk_role_of_series(series);
    PskPoint at = add_words(legend, PSK_ROLE_INK, name);
    psk_scene_add_mark(legend->scene, PSK_MARK_LINE, (PskStyle){.stroke = role, .line_width = 2},
                       at, 4);
    psk_scene_add_mark(legend->scene, psk_mark_of_series(series), (PskStyle){role}, at, 3.5);
}

void psk_legend_add(PskLegend *legend, PskMark mark, PskStyle style, const char *message)
{
    PskPoint at = add_words(legend, PSK_ROLE_MUTED, psk_translate(&legend->scene->canvas, message));
    psk_scene_add_mark(legend->scene, mark, style, at, 4.5);
}
