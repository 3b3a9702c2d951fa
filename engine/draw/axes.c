#include "draw/axes.h"

#include "draw/text.h"

#include <math.h>

enum { LABEL_HEIGHT = 22, TITLE_HEIGHT = 18, LABEL_GAP = 8, TICK_LENGTH = 4, LEAST_SIDE = 20 };
enum { ROW_SPACING = 42, COLUMN_SPACING = 76 };
#define SLACK 1e-6

static const PskFont tick_font = {PSK_ROLE_MUTED, 11};

typedef struct {
    double value;
    PskShortText words;
} Tick;

static PskShortText word_tick(const PskCanvas *canvas, PskAxisKind kind, double value, double step)
{
    double shown = kind == PSK_AXIS_SHARES ? 100 * step : step;
    int decimals = CLAMP((int)ceil(-log10(shown) - SLACK), 0, 9);
    return kind == PSK_AXIS_SHARES ? psk_format_share(canvas, value, decimals)
                                   : psk_format_number(canvas, value, decimals);
}

static GArray *list_number_ticks(const PskCanvas *canvas, PskAxis *axis, double most)
{
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(Tick));
    double step = psk_choose_step(axis->to - axis->from, most);
    if (axis->kind == PSK_AXIS_COUNTS)
        step = MAX(step, 1);
    if (axis->is_rounded) {
        axis->from = floor(axis->from / step + SLACK) * step;
        axis->to = ceil(axis->to / step - SLACK) * step;
    }
    double first = ceil(axis->from / step - SLACK);
    for (int i = 0; i <= most + 2 && first + i <= axis->to / step + SLACK; i++) {
        double value = (first + i) * step;
        Tick tick = {value, word_tick(canvas, axis->kind, value, step)};
        g_array_append_val(ticks, tick);
    }
    return ticks;
}

/* On an axis of days, the first label has its year, as has each that begins another year. */
static GArray *list_date_ticks(const PskCanvas *canvas, const PskAxis *axis, double most)
{
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(Tick));
    PskDateUnit unit;
    g_autoptr(GArray) dates = psk_choose_dates(
        (PskDate)ceil(CLAMP(axis->from, PSK_FIRST_DATE, PSK_LAST_DATE)),
        (PskDate)floor(CLAMP(axis->to, PSK_FIRST_DATE, PSK_LAST_DATE)), most, &unit);
    GDateYear last_year = G_DATE_BAD_YEAR;
    for (guint i = 0; i < dates->len; i++) {
        PskDate date = g_array_index(dates, PskDate, i);
        GDate day = psk_date_split(date);
        gboolean needs_year = unit == PSK_UNIT_DAY && g_date_get_year(&day) != last_year;
        Tick tick = {date, needs_year ? psk_format_date(canvas, date)
                                      : psk_format_tick(canvas, date, unit)};
        g_array_append_val(ticks, tick);
        last_year = g_date_get_year(&day);
    }
    return ticks;
}

static GArray *list_hour_ticks(const PskCanvas *canvas, const PskAxis *axis, double most)
{
    enum { HOURS = 24 };
    static const int steps[] = {HOURS, 12, 6, 3, 1};
    int step = HOURS;
    for (guint i = 1; i < G_N_ELEMENTS(steps); i++)
        if ((axis->to - axis->from) * HOURS / steps[i] <= most)
            step = steps[i];
    PskAxis days = {PSK_AXIS_DATES, axis->from - 0.5 + SLACK, axis->to + 0.5};
    g_autoptr(GArray) midnights =
        list_date_ticks(canvas, &days, step < HOURS ? INFINITY : most + 2);
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(Tick));
    gboolean has_year = FALSE;
    for (guint i = 0; i < midnights->len; i++) {
        const Tick *midnight = &g_array_index(midnights, Tick, i);
        for (int hour = 0; hour < HOURS; hour += step) {
            Tick tick = {midnight->value - 0.5 + (double)hour / HOURS, midnight->words};
            if (hour > 0)
                g_snprintf(tick.words.text, sizeof tick.words.text, "%02d:00", hour);
            if (tick.value < axis->from - SLACK || tick.value > axis->to + SLACK)
                continue;
            if (hour == 0 && !has_year)
                tick.words = psk_format_date(canvas, (PskDate)midnight->value);
            has_year |= hour == 0;
            g_array_append_val(ticks, tick);
        }
    }
    return ticks;
}

static GArray *list_ticks(const PskCanvas *canvas, PskAxis *axis, double most)
{
    if (!(axis->to > axis->from))
        axis->to = axis->from + 1;
    if (axis->kind == PSK_AXIS_HOURS)
        return list_hour_ticks(canvas, axis, most);
    return axis->kind == PSK_AXIS_DATES ? list_date_ticks(canvas, axis, most)
                                        : list_number_ticks(canvas, axis, MAX(most, 1));
}

static void add_rows(PskScene *scene, const GArray *ticks)
{
    PskFont font = tick_font;
    font.align = PSK_ALIGN_END;
    for (guint i = 0; i < ticks->len; i++) {
        const Tick *tick = &g_array_index(ticks, Tick, i);
        double y = floor(psk_scale_apply(&scene->y, tick->value)) + 0.5;
        psk_scene_add_segment(scene, (PskStyle){.stroke = PSK_ROLE_RULE, .fade = i > 0 ? 0.55 : 0},
                              (PskPoint){scene->x.start, y}, (PskPoint){scene->x.end, y});
        psk_scene_add_text(scene, font, (PskPoint){scene->x.start - LABEL_GAP, y},
                           tick->words.text);
    }
}

/* A label slides to stay on the canvas, and is left out where it would touch the one before. */
static void add_columns(PskScene *scene, const GArray *ticks, double bottom)
{
    PskFont font = tick_font;
    font.align = PSK_ALIGN_MIDDLE;
    double taken = -INFINITY;
    for (guint i = 0; i < ticks->len; i++) {
        const Tick *tick = &g_array_index(ticks, Tick, i);
        double x = floor(psk_scale_apply(&scene->x, tick->value)) + 0.5;
        psk_scene_add_segment(scene, (PskStyle){.stroke = PSK_ROLE_RULE}, (PskPoint){x, bottom},
                              (PskPoint){x, bottom + TICK_LENGTH});
        double half = psk_measure_text(tick->words.text, font) / 2;
        x = MAX(MIN(x, scene->canvas.width - half), half);
        if (x - half < taken + TICK_LENGTH)
            continue;
        psk_scene_add_text(scene, font, (PskPoint){x, bottom + 14}, tick->words.text);
        taken = x + half;
    }
}

static void add_title(PskScene *scene, const char *title, PskAlign align, PskPoint at)
{
    PskFont font = {PSK_ROLE_MUTED, 12, align};
    g_autofree char *text = psk_dup_fitted(title, font, scene->canvas.width - 2 * LABEL_GAP);
    psk_scene_add_text(scene, font, at, text);
}

void psk_scene_add_axes(PskScene *scene, double top, PskAxis x, PskAxis y)
{
    const PskCanvas *canvas = &scene->canvas;
    if (y.title)
        add_title(scene, y.title, PSK_ALIGN_START, (PskPoint){2, top + TITLE_HEIGHT / 2.0});
    top += LABEL_GAP + (y.title ? TITLE_HEIGHT : 0);
    double height = canvas->height - top - LABEL_HEIGHT - (x.title ? TITLE_HEIGHT : 0);
    height = MAX(height, LEAST_SIDE);
    g_autoptr(GArray) rows = list_ticks(canvas, &y, height / ROW_SPACING);
    /* Room for three digits at least, so that the frame seldom moves while it is panned. */
    double left = psk_measure_text("000", tick_font);
    for (guint i = 0; i < rows->len; i++)
        left = MAX(left, psk_measure_text(g_array_index(rows, Tick, i).words.text, tick_font));
    left = ceil(left) + LABEL_GAP + 2;
    double width = MAX(canvas->width - left - LABEL_GAP, LEAST_SIDE);
    g_autoptr(GArray) columns = list_ticks(canvas, &x, width / COLUMN_SPACING);

    scene->frame = (PskBox){left, top, width, height};
    scene->x = (PskScale){x.from, x.to, left, left + width};
    scene->y = (PskScale){y.from, y.to, top + height, top};
    add_rows(scene, rows);
    add_columns(scene, columns, scene->y.start);
    if (x.title)
        add_title(scene, x.title, PSK_ALIGN_END,
                  (PskPoint){left + width, top + height + LABEL_HEIGHT + TITLE_HEIGHT / 2.0});
}

void psk_scene_add_date_grid(PskScene *scene, double top, double bottom)
{
    PskAxis axis = {PSK_AXIS_DATES, scene->x.from, scene->x.to};
    g_autoptr(GArray) ticks =
        list_ticks(&scene->canvas, &axis, (scene->x.end - scene->x.start) / COLUMN_SPACING);
    for (guint i = 0; i < ticks->len; i++) {
        double x = floor(psk_scale_apply(&scene->x, g_array_index(ticks, Tick, i).value)) + 0.5;
        psk_scene_add_segment(scene, (PskStyle){.stroke = PSK_ROLE_RULE, .fade = 0.6},
                              (PskPoint){x, top}, (PskPoint){x, bottom});
    }
    add_columns(scene, ticks, bottom);
}

PskPoint psk_scene_place(const PskScene *scene, double x, double y)
{
    return (PskPoint){psk_scale_apply(&scene->x, x), psk_scale_apply(&scene->y, y)};
}

gboolean psk_scene_frames(const PskScene *scene, PskPoint place)
{
    return place.x >= scene->x.start - SLACK && place.x <= scene->x.end + SLACK &&
           place.y >= scene->y.end - SLACK && place.y <= scene->y.start + SLACK;
}

/* Narrows the part `enter` to `leave` of a move to where it lies between `low` and `high`. */
static gboolean clip_move(double from, double to, double low, double high, double *enter,
                          double *leave)
{
    low -= SLACK;
    high += SLACK;
    if (from == to)
        return low <= from && from <= high;
    double at_low = (low - from) / (to - from);
    double at_high = (high - from) / (to - from);
    *enter = MAX(*enter, MIN(at_low, at_high));
    *leave = MIN(*leave, MAX(at_low, at_high));
    return *enter < *leave;
}

static void end_run(PskScene *scene, PskStyle style, GArray *run)
{
    if (run->len > 1)
        psk_scene_add_path(scene, PSK_SHAPE_LINE, style, &g_array_index(run, PskPoint, 0),
                           run->len);
    g_array_set_size(run, 0);
}

static void extend_run(GArray *run, PskPoint from, PskPoint to, double part)
{
    PskPoint place = {from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)};
    g_array_append_val(run, place);
}

void psk_scene_add_trace(PskScene *scene, PskStyle style, const GArray *places)
{
    g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    for (guint i = 1; i < places->len; i++) {
        PskPoint from = g_array_index(places, PskPoint, i - 1);
        PskPoint to = g_array_index(places, PskPoint, i);
        double enter = 0;
        double leave = 1;
        gboolean shows = isfinite(from.x + from.y + to.x + to.y) &&
                         clip_move(from.x, to.x, scene->x.start, scene->x.end, &enter, &leave) &&
                         clip_move(from.y, to.y, scene->y.end, scene->y.start, &enter, &leave);
        if (shows && run->len == 0)
            extend_run(run, from, to, enter);
        if (shows)
            extend_run(run, from, to, leave);
        if (!shows || leave < 1)
            end_run(scene, style, run);
    }
    end_run(scene, style, run);
}

PskBox psk_scene_get_column(const PskScene *scene, PskDate from, PskDate to)
{
    double left = MAX(psk_scale_apply(&scene->x, from - 0.5), scene->x.start);
    double right = MIN(psk_scale_apply(&scene->x, to + 0.5), scene->x.end);
    return (PskBox){left, scene->frame.y, MAX(right - left, 0), scene->frame.height};
}

void psk_scene_add_gap(PskScene *scene, PskDate before, PskDate after)
{
    PskBox column = psk_scene_get_column(scene, before + 1, after - 1);
    if (after > before + 1 && column.width > 0)
        psk_scene_add_box(scene, (PskStyle){PSK_ROLE_RULE, .fade = 0.55}, column, 0);
}

void psk_scene_add_nothing(PskScene *scene)
{
    const PskCanvas *canvas = &scene->canvas;
    scene->description = g_strdup(psk_translate(canvas, N_("No data")));
    scene->x = (PskScale){0, 1, 0, MAX(canvas->width, 1)};
    scene->y = (PskScale){0, 1, MAX(canvas->height, 1), 0};
    psk_scene_add_text(scene, (PskFont){PSK_ROLE_MUTED, 13, PSK_ALIGN_MIDDLE},
                       (PskPoint){canvas->width / 2, canvas->height / 2}, scene->description);
}
