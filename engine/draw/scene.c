#include "draw/scene.h"

#include <math.h>

/* From the middle of a line of text down to its baseline, as a share of the font's size. */
#define BASELINE_DROP 0.35

static void clear_shape(gpointer data)
{
    PskShape *shape = data;
    g_free(shape->points);
    g_free(shape->text);
}

static void clear_spot(gpointer data)
{
    g_free(((PskSpot *)data)->label);
}

PskScene *psk_scene_new(const PskCanvas *canvas)
{
    PskScene *scene = g_new0(PskScene, 1);
    scene->canvas = *canvas;
    scene->shapes = g_array_new(FALSE, FALSE, sizeof(PskShape));
    g_array_set_clear_func(scene->shapes, clear_shape);
    scene->spots = g_array_new(FALSE, FALSE, sizeof(PskSpot));
    g_array_set_clear_func(scene->spots, clear_spot);
    return scene;
}

void psk_scene_free(PskScene *scene)
{
    if (!scene)
        return;
    g_array_unref(scene->shapes);
    g_array_unref(scene->spots);
    g_free(scene->description);
    g_free(scene);
}

const PskSpot *psk_scene_hit(const PskScene *scene, double x, double y)
{
    const PskSpot *best = NULL;
    double best_distance = INFINITY;
    for (guint i = 0; i < scene->spots->len; i++) {
        const PskSpot *spot = &g_array_index(scene->spots, PskSpot, i);
        PskBox box = spot->box;
        if (x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height)
            continue;
        double distance = hypot(x - box.x - box.width / 2, y - box.y - box.height / 2);
        if (!best || (spot->target.kind != PSK_TARGET_DAY &&
                      (best->target.kind == PSK_TARGET_DAY || distance < best_distance))) {
            best = spot;
            best_distance = distance;
        }
    }
    return best;
}

const PskSpot *psk_scene_find(const PskScene *scene, PskTarget target)
{
    for (guint i = 0; i < scene->spots->len; i++) {
        const PskSpot *spot = &g_array_index(scene->spots, PskSpot, i);
        if (psk_target_equal(spot->target, target))
            return spot;
    }
    return NULL;
}

void psk_scene_add_box(PskScene *scene, PskStyle style, PskBox box, double radius)
{
    PskShape shape = {.kind = PSK_SHAPE_BOX, .style = style, .box = box};
    shape.radius = MIN(radius, MIN(box.width, box.height) / 2);
    g_array_append_val(scene->shapes, shape);
}

void psk_scene_add_circle(PskScene *scene, PskStyle style, PskPoint centre, double radius)
{
    psk_scene_add_box(scene, style, psk_box_around(centre, radius), radius);
}

void psk_scene_add_segment(PskScene *scene, PskStyle style, PskPoint from, PskPoint to)
{
    psk_scene_add_path(scene, PSK_SHAPE_LINE, style, (PskPoint[]){from, to}, 2);
}

void psk_scene_add_path(PskScene *scene, PskShapeKind kind, PskStyle style, const PskPoint *points,
                        guint n_points)
{
    PskShape shape = {.kind = kind, .style = style, .n_points = n_points};
    shape.points = g_memdup2(points, n_points * sizeof *points);
    g_array_append_val(scene->shapes, shape);
}

/* A headline must not turn itself, or the words after it, back to front. */
static char *dup_without_direction_controls(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *kept = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if ((character < 0x202a || character > 0x202e) &&
            (character < 0x2066 || character > 0x2069))
            g_string_append_unichar(kept, character);
    }
    return g_string_free(kept, FALSE);
}

void psk_scene_add_text(PskScene *scene, PskFont font, PskPoint at, const char *text)
{
    at.y += BASELINE_DROP * font.size;
    psk_scene_add_path(scene, PSK_SHAPE_TEXT, (PskStyle){.fill = font.role}, &at, 1);
    PskShape *shape = &g_array_index(scene->shapes, PskShape, scene->shapes->len - 1);
    shape->font = font;
    shape->text = dup_without_direction_controls(text);
}

void psk_scene_add_spot(PskScene *scene, PskTarget target, PskBox box, const char *label)
{
    PskSpot spot = {target, box, g_utf8_make_valid(label, -1)};
    g_array_append_val(scene->spots, spot);
}
