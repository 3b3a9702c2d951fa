#include "scenes.h"

#include "draw/paint.h"
#include "draw/text.h"

static PskBox bound_text(const PskShape *shape)
{
    double width = psk_measure_text(shape->text, shape->font);
    return (PskBox){shape->points->x - width * shape->font.align / PSK_ALIGN_END,
                    shape->points->y - 0.75 * shape->font.size, width, shape->font.size};
}

static void check_inside(const PskScene *scene, PskBox box)
{
    g_assert_cmpfloat(box.x, >=, -0.01);
    g_assert_cmpfloat(box.y, >=, -0.01);
    g_assert_cmpfloat(box.x + box.width, <=, scene->canvas.width + 0.01);
    g_assert_cmpfloat(box.y + box.height, <=, scene->canvas.height + 0.01);
}

static void check_text(const PskScene *scene, const PskShape *text)
{
    PskBox a = bound_text(text);
    check_inside(scene, a);
    for (const PskShape *other = &g_array_index(scene->shapes, PskShape, 0); other < text;
         other++) {
        if (other->kind != PSK_SHAPE_TEXT)
            continue;
        PskBox b = bound_text(other);
        if (a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
            b.y < a.y + a.height)
            g_error("\"%s\" touches \"%s\"", text->text, other->text);
    }
}

static void save_figures(const PskScene *scene, const char *folder, const char *name)
{
    for (PskTheme theme = PSK_THEME_LIGHT; theme <= PSK_THEME_DARK; theme++) {
        g_autofree char *path =
            g_strconcat(folder, "/", name, theme == PSK_THEME_DARK ? "-dark.png" : ".png", NULL);
        g_assert_true(psk_scene_save(scene, path, theme, NULL));
    }
}

void test_check_scene(const PskScene *scene, const char *name)
{
    if (name && g_getenv("PARASPIKE_FIGURES"))
        save_figures(scene, g_getenv("PARASPIKE_FIGURES"), name);
    g_assert_cmpstr(scene->description, >, "");
    for (guint i = 0; i < scene->shapes->len; i++) {
        const PskShape *shape = &g_array_index(scene->shapes, PskShape, i);
        check_inside(scene, shape->box);
        for (guint point = 0; point < shape->n_points; point++)
            check_inside(scene, psk_box_around(shape->points[point], 0));
        if (shape->kind == PSK_SHAPE_TEXT)
            check_text(scene, shape);
    }
    for (guint i = 0; i < scene->spots->len; i++) {
        const PskSpot *spot = &g_array_index(scene->spots, PskSpot, i);
        PskBox box = spot->box;
        g_assert_true(psk_scene_find(scene, spot->target) == spot);
        const PskSpot *hit = psk_scene_hit(scene, box.x + box.width / 2, box.y + box.height / 2);
        /* A point may cover the middle of its day, or another point. */
        g_assert_true(hit == spot || hit->target.kind == PSK_TARGET_POINT);
    }
}

gboolean test_scene_says(const PskScene *scene, const char *text)
{
    for (guint i = 0; i < scene->shapes->len; i++)
        if (g_strcmp0(g_array_index(scene->shapes, PskShape, i).text, text) == 0)
            return TRUE;
    return FALSE;
}
