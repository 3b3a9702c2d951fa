#include "draw/story-timeline.h"

#include "draw/axes.h"
#include "draw/text.h"

#include <math.h>

/* On a canvas that is this wide the words stand left of the bars, and otherwise above them. */
enum { LEAST_WIDTH_BESIDE = 960 };
#define SHARE_OF_WORDS 0.5

/* From this width on, a row with its words above has the counts on the headline's line. */
enum { LEAST_WIDTH_OF_ONE_LINE = 560 };

enum { MARGIN = 6, RANK_WIDTH = 30, LINE_HEIGHT = 16, AXIS_HEIGHT = 24, NOTE_HEIGHT = 20 };
enum { BARS_BESIDE = 30, BARS_BELOW = 20, ROW_PADDING = 3, WIDEST_GUTTER = 3 };

/* The dates are at the top too, where they show before scrolling, except in a short saved figure.
 */
enum { MOST_ROWS_WITH_ONE_AXIS = 10 };

static const PskFont headline_font = {PSK_ROLE_INK, 12.5};
static const PskFont aside_font = {PSK_ROLE_MUTED, 11};

typedef struct {
    PskScene *scene;
    gboolean is_beside;
    double row_height;
    guint highest; /* of any story on any day */
} Drawing;

static guint count_days(const PskStorySeries *series)
{
    return series->story.last_day - series->story.first_day + 1;
}

static void measure(Drawing *drawing, const PskStoryTimeline *timeline, PskDate *first,
                    PskDate *last)
{
    *first = PSK_LAST_DATE;
    *last = PSK_FIRST_DATE;
    for (guint i = 0; i < timeline->n_stories; i++) {
        const PskStorySeries *series = &timeline->stories[i];
        for (guint day = 0; day < count_days(series); day++) {
            if (series->counts[day] == 0)
                continue;
            drawing->highest = MAX(drawing->highest, series->counts[day]);
            *first = MIN(*first, series->story.first_day + (PskDate)day);
            *last = MAX(*last, series->story.first_day + (PskDate)day);
        }
    }
    if (timeline->has_days) {
        *first = timeline->first_day;
        *last = timeline->last_day;
    }
}

static void add_bars(const Drawing *drawing, const PskStorySeries *series, double bottom)
{
    double tallest = drawing->is_beside ? BARS_BESIDE : BARS_BELOW;
    for (guint day = 0; day < count_days(series); day++) {
        PskDate date = series->story.first_day + (PskDate)day;
        PskBox column = psk_scene_get_column(drawing->scene, date, date);
        if (series->counts[day] == 0 || column.width == 0)
            continue;
        double gutter = column.width < WIDEST_GUTTER ? 0 : MIN(column.width / 6, WIDEST_GUTTER);
        double height = MAX(tallest * sqrt((double)series->counts[day] / drawing->highest), 1);
        psk_scene_add_box(
            drawing->scene, (PskStyle){PSK_ROLE_SERIES},
            (PskBox){column.x + gutter / 2, bottom - height, MAX(column.width - gutter, 1), height},
            0);
    }
}

/* Says so where only a part of the story is counted. */
static char *dup_counts(const PskCanvas *canvas, const PskStorySeries *series)
{
    if (series->n_articles == series->story.n_articles)
        return g_strdup(psk_format_support(canvas, series->n_articles, series->n_outlets).text);
    return g_strdup_printf(psk_translate(canvas, N_("%s of its %s articles")),
                           psk_format_number(canvas, series->n_articles, 0).text,
                           psk_format_number(canvas, series->story.n_articles, 0).text);
}

/* A bare outlet passes for the one that was first, so it stands only where no more fits. */
static char *dup_aside(const PskCanvas *canvas, const char *facts, const char *outlet, double width)
{
    if (!*outlet)
        return g_strdup(facts);
    /* Translators: "14 articles · 11 outlets", and the outlet whose headline stands above. */
    g_autofree char *whole =
        g_strdup_printf(psk_translate(canvas, N_("%s · headline of %s")), facts, outlet);
    return psk_measure_text(whole, aside_font) <= width ? g_steal_pointer(&whole)
                                                        : g_strconcat(facts, " · ", outlet, NULL);
}

static void add_fitted(PskScene *scene, PskFont font, PskPoint at, double width, const char *text)
{
    g_autofree char *fitted = psk_dup_fitted(text, font, width);
    psk_scene_add_text(scene, font, at, fitted);
}

/* In the wider of the two parts of the row that the bars leave free. */
static void add_aside_by_bars(PskScene *scene, const PskStory *story, double y, const char *text)
{
    PskBox bars = psk_scene_get_column(scene, story->first_day, story->last_day);
    double before = bars.x - scene->x.start - MARGIN;
    double after = scene->x.end - bars.x - bars.width - MARGIN;
    PskFont font = aside_font;
    gboolean is_after = after >= MIN(before, psk_measure_text(text, font));
    font.align = is_after ? PSK_ALIGN_START : PSK_ALIGN_END;
    if (MAX(before, after) > 2 * RANK_WIDTH)
        add_fitted(scene, font,
                   (PskPoint){is_after ? bars.x + bars.width + MARGIN : bars.x - MARGIN, y},
                   is_after ? after : before, text);
}

static void add_row(const Drawing *drawing, const PskStorySeries *series, guint row, double top)
{
    PskScene *scene = drawing->scene;
    const PskCanvas *canvas = &scene->canvas;
    const PskStory *story = &series->story;
    const char *headline =
        *story->headline ? story->headline : psk_translate(canvas, N_("(headline withheld)"));
    g_autofree char *counts = dup_counts(canvas, series);
    PskShortText days = psk_format_days(canvas, story->first_day, story->last_day);
    const char *dot = *story->headline_outlet ? " · " : "";

    double y = top + ROW_PADDING + LINE_HEIGHT / 2.0, left = MARGIN + RANK_WIDTH;
    double width = (drawing->is_beside ? scene->x.start - MARGIN : scene->x.end) - left;
    psk_scene_add_text(scene, (PskFont){PSK_ROLE_MUTED, 11, PSK_ALIGN_END},
                       (PskPoint){left - MARGIN - 2, y},
                       psk_format_number(canvas, row + 1, 0).text);
    gboolean has_own_line = drawing->is_beside || canvas->width < LEAST_WIDTH_OF_ONE_LINE;
    g_autofree char *facts = g_strjoin(" · ", counts, drawing->is_beside ? days.text : NULL, NULL);
    g_autofree char *aside =
        dup_aside(canvas, facts, story->headline_outlet, has_own_line ? width : width / 2);
    if (has_own_line) {
        add_fitted(scene, aside_font, (PskPoint){left, y + LINE_HEIGHT - 1}, width, aside);
    } else if (psk_scene_get_column(scene, story->first_day, story->last_day).width >
               scene->frame.width / 3) {
        PskFont font = {aside_font.role, aside_font.size, PSK_ALIGN_END};
        add_fitted(scene, font, (PskPoint){scene->x.end, y}, width / 2, aside);
        width -= MIN(psk_measure_text(aside, font), width / 2) + MARGIN;
    } else {
        add_aside_by_bars(scene, story, top + drawing->row_height - LINE_HEIGHT / 2.0 - 1, aside);
    }
    add_fitted(scene, headline_font, (PskPoint){left, y}, width, headline);
    add_bars(drawing, series, top + drawing->row_height - ROW_PADDING);

    g_autofree char *label =
        g_strconcat(headline, "\n", story->headline_outlet, dot, days.text, "\n", counts, NULL);
    psk_scene_add_spot(scene, (PskTarget){PSK_TARGET_STORY, (int)row},
                       (PskBox){0, top, canvas->width, drawing->row_height}, label);
}

static double add_note(const Drawing *drawing, double top)
{
    PskScene *scene = drawing->scene;
    g_autofree char *note = g_strdup_printf(
        psk_translate(&scene->canvas,
                      N_("Bars: articles a day, on a square-root scale. The tallest is %s.")),
        psk_format_number(&scene->canvas, drawing->highest, 0).text);
    g_auto(GStrv) lines = psk_dup_wrapped(note, aside_font, scene->canvas.width - 2 * MARGIN, 2);
    for (char **line = lines; *line; line++, top += LINE_HEIGHT)
        psk_scene_add_text(scene, aside_font, (PskPoint){MARGIN, top + NOTE_HEIGHT / 2.0}, *line);
    return top + NOTE_HEIGHT - LINE_HEIGHT;
}

PskScene *psk_draw_story_timeline(const PskStoryTimeline *timeline, const PskCanvas *canvas)
{
    PskScene *scene = psk_scene_new(canvas);
    if (timeline->n_stories == 0) {
        scene->canvas.height = 2 * AXIS_HEIGHT;
        psk_scene_add_nothing(scene);
        return scene;
    }
    Drawing drawing = {scene, canvas->width >= LEAST_WIDTH_BESIDE};
    guint n_lines = canvas->width < LEAST_WIDTH_OF_ONE_LINE ? 2 : 1;
    drawing.row_height = 2 * ROW_PADDING +
                         (drawing.is_beside ? BARS_BESIDE + 1 : n_lines * LINE_HEIGHT + BARS_BELOW);
    PskDate first, last;
    measure(&drawing, timeline, &first, &last);
    double left = drawing.is_beside ? floor(SHARE_OF_WORDS * canvas->width) : MARGIN + RANK_WIDTH;
    double right = MAX(canvas->width - MARGIN, left + 1);
    double top =
        timeline->n_stories > MOST_ROWS_WITH_ONE_AXIS || !canvas->is_saved ? AXIS_HEIGHT : 0;
    double bottom = top + timeline->n_stories * drawing.row_height;
    scene->frame = (PskBox){left, top, right - left, bottom - top};
    scene->x = (PskScale){first - 0.5, MAX(first, last) + 0.5, left, right};
    scene->y = (PskScale){0, timeline->n_stories, top, bottom};

    for (guint row = 0; row < timeline->n_stories; row += 2)
        psk_scene_add_box(
            scene, (PskStyle){PSK_ROLE_SHADE},
            (PskBox){0, top + row * drawing.row_height, canvas->width, drawing.row_height}, 3);
    if (top > 0)
        psk_scene_add_date_grid(scene, 0, 0);
    psk_scene_add_date_grid(scene, top, bottom);
    for (guint row = 0; row < timeline->n_stories; row++)
        add_row(&drawing, &timeline->stories[row], row, top + row * drawing.row_height);
    scene->canvas.height = add_note(&drawing, bottom + AXIS_HEIGHT);
    scene->description = g_strdup_printf(
        psk_translate(canvas, N_("The largest stories from %s to %s, with their articles a day. "
                                 "The first is: %s")),
        psk_format_date(canvas, first).text, psk_format_date(canvas, last).text,
        g_array_index(scene->spots, PskSpot, 0).label);
    return scene;
}
