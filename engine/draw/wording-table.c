#include "draw/wording-table.h"

#include "core/template.h"
#include "draw/axes.h"
#include "draw/text.h"

#include <math.h>

enum { ROW_HEIGHT = 22, LINE_HEIGHT = 13, HEADING_LINES = 3, GAP = 4, TOTAL_WIDTH = 44 };
enum { NARROWEST_COLUMN = 68, WIDEST_COLUMN = 130, WIDEST_NAMES = 160 };
#define SHARE_OF_NAMES 0.27
#define DARKEST_SHADE 0.55

static const PskFont heading_font = {PSK_ROLE_INK, 11, PSK_ALIGN_MIDDLE};

typedef struct {
    PskScene *scene;
    const PskWording *wording;
    PskTarget selected;
    double left; /* of the column of totals */
    double column_width;
    guint n_columns; /* after that one */
} Drawing;

static const char *name_row(const PskWording *wording, int row, const PskCanvas *canvas)
{
    if (row >= 0)
        return wording->outlets[row];
    return psk_translate(canvas,
                         row == psk_cells_from(0) ? N_("All outlets") : N_("Other outlets"));
}

static char *dup_column_name(const PskWording *wording, int column, const PskCanvas *canvas)
{
    if (column >= 0)
        return psk_template_fill(wording->phrases[column], "A", "B");
    return g_strdup(psk_translate(canvas, column == psk_cells_from(0) ? N_("all phrases")
                                                                      : N_("other phrases")));
}

char *psk_wording_dup_cell_name(const PskWording *wording, PskTarget cell, const PskCanvas *canvas)
{
    g_autofree char *phrase = dup_column_name(wording, cell.second, canvas);
    return g_strconcat(name_row(wording, cell.first, canvas), ": ", phrase, NULL);
}

/* Of `n` outlets or phrases, the one at a place among the `n_shown`. */
static int choose_part(guint place, guint n_shown, guint n)
{
    return place + 1 == n_shown && n > n_shown ? psk_cells_from(place) : (int)place;
}

static guint count(const PskWording *wording, PskTarget cell)
{
    guint n = 0;
    for (guint i = 0; i < wording->n_uses; i++)
        n += psk_cell_holds(cell, wording->uses[i].outlet, wording->uses[i].mention.phrase);
    return n;
}

static void add_heading(const Drawing *drawing, int column, PskBox box)
{
    g_autofree char *name = dup_column_name(drawing->wording, column, &drawing->scene->canvas);
    PskFont font = heading_font;
    font.role = column < 0 ? PSK_ROLE_MUTED : PSK_ROLE_INK;
    g_auto(GStrv) lines = psk_dup_wrapped(name, font, box.width - GAP, HEADING_LINES);
    double y = box.y + box.height - (g_strv_length(lines) - 0.5) * LINE_HEIGHT;
    for (char **line = lines; *line; line++, y += LINE_HEIGHT)
        psk_scene_add_text(drawing->scene, font, (PskPoint){box.x + box.width / 2, y}, *line);
}

static void add_cell(const Drawing *drawing, PskTarget cell, guint total, PskBox box)
{
    PskScene *scene = drawing->scene;
    const PskCanvas *canvas = &scene->canvas;
    guint n = count(drawing->wording, cell);
    gboolean is_total = cell.second == psk_cells_from(0);
    PskBox inner = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    double share = (double)n / MAX(total, 1);
    psk_scene_add_box(scene,
                      n == 0 || is_total
                          ? (PskStyle){PSK_ROLE_SHADE}
                          : (PskStyle){PSK_ROLE_SERIES, .fade = 0.94 - DARKEST_SHADE * share},
                      inner, 2);
    if (n == 0)
        return;
    if (psk_target_equal(cell, drawing->selected))
        psk_scene_add_box(scene, (PskStyle){.stroke = PSK_ROLE_INK, .line_width = 1.5}, inner, 2);
    PskShortText number = psk_format_number(canvas, n, 0);
    psk_scene_add_text(scene, (PskFont){PSK_ROLE_INK, 12, PSK_ALIGN_MIDDLE, is_total},
                       (PskPoint){box.x + box.width / 2, box.y + box.height / 2}, number.text);
    g_autofree char *name = psk_wording_dup_cell_name(drawing->wording, cell, canvas);
    g_autofree char *label = g_strdup_printf(
        psk_translate(canvas, N_("%s\nUses: %s of %s (%s)")), name, number.text,
        psk_format_number(canvas, total, 0).text, psk_format_share(canvas, share, 0).text);
    /* The outlet's name leads to all its sentences too. */
    psk_scene_add_spot(scene, cell,
                       is_total ? (PskBox){0, box.y, box.x + box.width, box.height} : box, label);
}

static PskBox get_box(const Drawing *drawing, guint column, double top, double height)
{
    return (PskBox){drawing->left + TOTAL_WIDTH + GAP + column * drawing->column_width, top,
                    drawing->column_width, height};
}

static void add_row(const Drawing *drawing, int row, double top)
{
    const PskWording *wording = drawing->wording;
    PskFont font = {row < 0 && row != psk_cells_from(0) ? PSK_ROLE_MUTED : PSK_ROLE_INK, 12,
                    PSK_ALIGN_END, row == psk_cells_from(0)};
    g_autofree char *name =
        psk_dup_fitted(name_row(wording, row, &drawing->scene->canvas), font, drawing->left - GAP);
    psk_scene_add_text(drawing->scene, font,
                       (PskPoint){drawing->left - GAP, top + ROW_HEIGHT / 2.0}, name);
    PskTarget cell = {PSK_TARGET_CELL, row, psk_cells_from(0)};
    guint total = count(wording, cell);
    add_cell(drawing, cell, total, (PskBox){drawing->left, top, TOTAL_WIDTH, ROW_HEIGHT});
    for (guint column = 0; column < drawing->n_columns; column++) {
        cell.second = choose_part(column, drawing->n_columns, wording->n_phrases);
        add_cell(drawing, cell, total, get_box(drawing, column, top, ROW_HEIGHT));
    }
}

/* Says what the letters and the numbers are, and returns where that ends. */
static double add_key(const Drawing *drawing)
{
    const PskCanvas *canvas = &drawing->scene->canvas;
    const char *const *args = drawing->wording->args;
    g_autofree char *key =
        g_strconcat("A = ", args[0], *args[1] ? ", B = " : "", args[1], ". ",
                    psk_translate(canvas, N_("An article counts once for each phrase that it uses. "
                                             "Shades are shares of the row.")),
                    NULL);
    PskFont font = {PSK_ROLE_MUTED, 11};
    g_auto(GStrv) lines = psk_dup_wrapped(key, font, canvas->width - GAP, HEADING_LINES);
    double top = GAP;
    for (char **line = lines; *line; line++, top += LINE_HEIGHT + 1)
        psk_scene_add_text(drawing->scene, font, (PskPoint){2, top + LINE_HEIGHT / 2.0}, *line);
    drawing->scene->description = g_steal_pointer(&key);
    return top;
}

PskScene *psk_draw_wording(const PskWording *wording, guint most_outlets, PskTarget selected,
                           const PskCanvas *canvas)
{
    PskScene *scene = psk_scene_new(canvas);
    if (wording->n_uses == 0) {
        scene->canvas.height = 2 * ROW_HEIGHT;
        psk_scene_add_nothing(scene);
        return scene;
    }
    Drawing drawing = {scene, wording, selected,
                       floor(MIN(SHARE_OF_NAMES * canvas->width, WIDEST_NAMES))};
    double room = MAX(canvas->width - drawing.left - TOTAL_WIDTH - 2 * GAP, 2);
    drawing.n_columns = MIN(wording->n_phrases, MAX((guint)(room / NARROWEST_COLUMN), 2));
    drawing.column_width = floor(MIN(room / drawing.n_columns, WIDEST_COLUMN));

    double top = add_key(&drawing), height = HEADING_LINES * LINE_HEIGHT + GAP;
    add_heading(&drawing, psk_cells_from(0),
                (PskBox){drawing.left - GAP, top, TOTAL_WIDTH + 2 * GAP, height});
    for (guint column = 0; column < drawing.n_columns; column++)
        add_heading(&drawing, choose_part(column, drawing.n_columns, wording->n_phrases),
                    get_box(&drawing, column, top, height));
    top += height + GAP;
    add_row(&drawing, psk_cells_from(0), top);
    top += ROW_HEIGHT + GAP;
    guint n_rows = MIN(wording->n_outlets, MAX(most_outlets, 1) + 1);
    for (guint row = 0; row < n_rows; row++, top += ROW_HEIGHT)
        add_row(&drawing, choose_part(row, n_rows, wording->n_outlets), top);
    scene->canvas.height = top + GAP;
    scene->x = (PskScale){0, 1, 0, MAX(canvas->width, 1)};
    scene->y = (PskScale){0, 1, top, 0};
    return scene;
}
