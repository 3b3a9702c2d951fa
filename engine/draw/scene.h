/* A drawing as plain data: shapes and text in colour roles, and the things that they stand for.
 *
 *   draw/series-plot.h, story-timeline.h, factor-graph.h and others   data to a scene
 *   draw/caption.h                                                    a title and a source for it
 *   draw/paint.h (cairo: a window, PNG, PDF), draw/svg.h              a scene to a picture
 *
 * Units are CSS pixels from the top left. Layout never asks a font for its widths, so a scene is
 * the same on every machine. Making one is cheap: make another on a resize, a zoom or a click. */
#pragma once

#include "base/point.h"
#include "draw/scale.h"

typedef struct {
    double width;
    double height;
    /* Words, dates and numbers follow the locale, through the gettext domain "paraspike".
     * Otherwise they are English. */
    gboolean is_translated;
    gboolean is_saved; /* the scene goes into a file, so whoever asks for it selects nothing */
} PskCanvas;

enum { PSK_N_SERIES_ROLES = 6 };
enum { PSK_DASH_LENGTH = 4, PSK_DASH_GAP = 3, PSK_TURN_LENGTH = 7 };

typedef enum {
    PSK_ROLE_NONE,
    PSK_ROLE_PAPER,
    PSK_ROLE_INK,
    PSK_ROLE_MUTED,
    PSK_ROLE_RULE,
    PSK_ROLE_SHADE,
    PSK_ROLE_CHOSEN,  /* a variable that is true */
    PSK_ROLE_FOR,     /* a positive weight */
    PSK_ROLE_AGAINST, /* a negative one */
    PSK_ROLE_CHANGED,
    PSK_ROLE_SERIES, /* the first of PSK_N_SERIES_ROLES */
    PSK_N_ROLES = PSK_ROLE_SERIES + PSK_N_SERIES_ROLES,
} PskRole;

/* What a shape stands for. */
typedef enum {
    PSK_TARGET_NONE,
    PSK_TARGET_DAY,             /* first: the PskDate; second: the hour, in a plot of hours */
    PSK_TARGET_POINT,           /* first: the series or curve; second: its day's or point's index */
    PSK_TARGET_EVENT,           /* the variable Z */
    PSK_TARGET_PHRASE,          /* the variable Y; first: the phrase */
    PSK_TARGET_EVENT_FACTOR,    /* on Z */
    PSK_TARGET_UNARY_FACTOR,    /* first: the phrase */
    PSK_TARGET_PAIRWISE_FACTOR, /* first and second: the phrases, the lesser first */
    PSK_TARGET_ARTICLE_FACTOR,  /* first: the PskPhraseSet of the articles that it stands for */
    PSK_TARGET_STORY,           /* first: its row */
    PSK_TARGET_CELL,            /* first and second: its row and its column */
} PskTargetKind;

typedef struct {
    PskTargetKind kind;
    int first;
    int second;
} PskTarget;

static inline gboolean psk_target_equal(PskTarget a, PskTarget b)
{
    return a.kind == b.kind && a.first == b.first && a.second == b.second;
}

typedef struct {
    double x;
    double y;
    double width;
    double height;
} PskBox;

/* A hotspot: a place that can be pointed at, or reached from the keyboard. */
typedef struct {
    PskTarget target;
    PskBox box;
    char *label; /* plain text for a tooltip or a screen reader; it may have several lines */
} PskSpot;

typedef struct {
    PskRole fill;
    PskRole stroke;
    double line_width; /* 0 is 1 */
    double fade;       /* from 0, opaque, to 1 */
    gboolean is_dashed;
    /* Lines on one path take turns, so that none hides another. This one shows for the `turn`th of
     * every `n_turns` dashes, counted from 0. */
    guint8 turn;
    guint8 n_turns;
} PskStyle;

typedef enum { PSK_ALIGN_START, PSK_ALIGN_MIDDLE, PSK_ALIGN_END } PskAlign;

typedef struct {
    PskRole role;
    double size;
    PskAlign align;
    gboolean is_bold;
} PskFont;

typedef enum {
    PSK_SHAPE_BOX,
    PSK_SHAPE_LINE,
    PSK_SHAPE_POLYGON,
    PSK_SHAPE_CURVE, /* a cubic Bézier curve of four points */
    PSK_SHAPE_TEXT,  /* one point: on its baseline */
} PskShapeKind;

typedef struct {
    PskShapeKind kind;
    PskStyle style;
    PskBox box;
    double radius; /* of a box's corners */
    PskPoint *points;
    guint n_points;
    char *text;
    PskFont font;
} PskShape;

typedef struct {
    PskCanvas canvas;  /* with the size that it took */
    GArray *shapes;    /* of PskShape, the lowest first */
    GArray *spots;     /* of PskSpot, in reading order */
    char *description; /* the text alternative */
    /* A plot's area and scales. psk_scale_invert(&scene->x, x) is the value under a pointer. */
    PskBox frame;
    PskScale x;
    PskScale y;
} PskScene;

PskScene *psk_scene_new(const PskCanvas *canvas);
void psk_scene_free(PskScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskScene, psk_scene_free)

/* The spot under a pointer, or NULL. Of several it is the nearest, and a point before its day. */
const PskSpot *psk_scene_hit(const PskScene *scene, double x, double y);

/* NULL where the scene does not show it. */
const PskSpot *psk_scene_find(const PskScene *scene, PskTarget target);

/* For making scenes. All of them copy what they are given. */
void psk_scene_add_box(PskScene *scene, PskStyle style, PskBox box, double radius);
void psk_scene_add_circle(PskScene *scene, PskStyle style, PskPoint centre, double radius);
void psk_scene_add_segment(PskScene *scene, PskStyle style, PskPoint from, PskPoint to);
void psk_scene_add_path(PskScene *scene, PskShapeKind kind, PskStyle style, const PskPoint *points,
                        guint n_points);
/* `at.y` is the middle of the line of text. */
void psk_scene_add_text(PskScene *scene, PskFont font, PskPoint at, const char *text);
void psk_scene_add_spot(PskScene *scene, PskTarget target, PskBox box, const char *label);

static inline PskBox psk_box_around(PskPoint centre, double reach)
{
    return (PskBox){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

static inline PskRole psk_role_of_series(guint series)
{
    return PSK_ROLE_SERIES + series % PSK_N_SERIES_ROLES;
}
