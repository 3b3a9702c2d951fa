#include "widgets/cursor.h"

#include "widgets/format.h"

#include <math.h>

enum { CARD_PADDING = 7, CARD_GAP = 8, WIDEST_CARD = 340, CORNER_RADIUS = 6 };

/* In heights. A wider spot is a row, whose ends a card should leave free. */
enum { WIDEST_NARROW_SPOT = 3 };

/* A step aside counts this many times a step ahead, which keeps the cursor in its row or column. */
enum { COST_OF_DRIFT = 3 };

static PskPoint get_centre(const PskSpot *spot)
{
    return (PskPoint){spot->box.x + spot->box.width / 2, spot->box.y + spot->box.height / 2};
}

/* INFINITY where `to` does not lie that way. */
static double measure_step(const PskSpot *from, const PskSpot *to, PskPoint way)
{
    double right = get_centre(to).x - get_centre(from).x;
    double down = get_centre(to).y - get_centre(from).y;
    double ahead = right * way.x + down * way.y;
    return ahead > 0.01 ? ahead + COST_OF_DRIFT * fabs(right * way.y + down * way.x) : INFINITY;
}

static gboolean has_days(const PskScene *scene)
{
    for (guint i = 0; i < scene->spots->len; i++)
        if (g_array_index(scene->spots, PskSpot, i).target.kind == PSK_TARGET_DAY)
            return TRUE;
    return FALSE;
}

const PskSpot *psk_scene_step(const PskScene *scene, const PskSpot *from, guint key)
{
    PskPoint way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    gboolean is_jump = key == GDK_KEY_Home || key == GDK_KEY_End;
    if (!is_jump && way.x == 0 && way.y == 0)
        return NULL;
    gboolean only_days = has_days(scene);
    const PskSpot *best = from;
    double least = INFINITY;
    for (guint i = 0; i < scene->spots->len; i++) {
        const PskSpot *spot = &g_array_index(scene->spots, PskSpot, i);
        if (only_days && spot->target.kind != PSK_TARGET_DAY)
            continue;
        double order = key == GDK_KEY_End ? -(double)i : i;
        double cost = is_jump || !from ? order : measure_step(from, spot, way);
        if (cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

static GdkRGBA get_colour(PskRole role, PskTheme theme, float alpha)
{
    guint32 colour = psk_role_get_colour(role, theme);
    return (GdkRGBA){(colour >> 16) / 255.F, (colour >> 8 & 0xff) / 255.F, (colour & 0xff) / 255.F,
                     alpha};
}

static void fill_rounded(GtkSnapshot *snapshot, graphene_rect_t bounds, GdkRGBA colour)
{
    GskRoundedRect shape;
    float radius = MIN(CORNER_RADIUS, MIN(bounds.size.width, bounds.size.height) / 2);
    gsk_rounded_rect_init_from_rect(&shape, &bounds, radius);
    gtk_snapshot_push_rounded_clip(snapshot, &shape);
    gtk_snapshot_append_color(snapshot, &colour, &bounds);
    gtk_snapshot_pop(snapshot);
}

static graphene_rect_t get_visible_part(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    graphene_rect_t part;
    graphene_rect_t whole =
        GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    if (GTK_IS_VIEWPORT(parent) && gtk_widget_compute_bounds(parent, widget, &part) &&
        graphene_rect_intersection(&part, &whole, &part))
        return part;
    return whole;
}

/* To the right of the spot, or else to its left, below it or above it. */
static graphene_rect_t place_card(graphene_rect_t spot, graphene_rect_t room, float width,
                                  float height)
{
    float last_x = room.origin.x + room.size.width - width;
    float last_y = room.origin.y + room.size.height - height;
    float x = spot.origin.x + spot.size.width + CARD_GAP, y = spot.origin.y;
    if (x > last_x)
        x = spot.origin.x - CARD_GAP - width;
    if (x < room.origin.x || spot.size.width > WIDEST_NARROW_SPOT * spot.size.height) {
        x = spot.origin.x;
        y = spot.origin.y + spot.size.height + CARD_GAP;
        if (y > last_y)
            y = spot.origin.y - CARD_GAP - height;
    }
    return GRAPHENE_RECT_INIT(roundf(MAX(MIN(x, last_x), room.origin.x)),
                              roundf(MAX(MIN(y, last_y), room.origin.y)), width, height);
}

/* A label that is too tall gets the whole width, then smaller letters, and is cut short last. */
static void fit_label(PangoLayout *layout, graphene_size_t room)
{
    int widest = MAX((int)room.width - 2 * CARD_PADDING, 1) * PANGO_SCALE;
    int tallest = MAX((int)room.height - 2 * CARD_PADDING, 1) * PANGO_SCALE, height;
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, MIN(WIDEST_CARD * PANGO_SCALE, widest));
    pango_layout_get_size(layout, NULL, &height);
    if (height <= tallest)
        return;
    pango_layout_set_width(layout, widest);
    pango_layout_get_size(layout, NULL, &height);
    if (height <= tallest)
        return;
    g_autoptr(PangoAttrList) smaller = pango_attr_list_new();
    pango_attr_list_insert(smaller, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, smaller);
    pango_layout_set_height(layout, tallest);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
}

graphene_rect_t psk_cursor_place_card(GtkWidget *widget, graphene_rect_t bounds, PangoLayout *label)
{
    graphene_rect_t room = get_visible_part(widget);
    fit_label(label, room.size);
    int width, height;
    pango_layout_get_pixel_size(label, &width, &height);
    return place_card(bounds, room, width + 2 * CARD_PADDING, height + 2 * CARD_PADDING);
}

void psk_snapshot_cursor(GtkSnapshot *snapshot, GtkWidget *widget, graphene_rect_t bounds,
                         const char *label, PskTheme theme)
{
    fill_rounded(snapshot, bounds, get_colour(PSK_ROLE_INK, theme, 0.12F));
    g_autofree char *shown = psk_dup_displayable(label);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, shown);
    graphene_rect_t card = psk_cursor_place_card(widget, bounds, layout);
    fill_rounded(snapshot, card, get_colour(PSK_ROLE_INK, theme, 0.92F));
    GdkRGBA paper = get_colour(PSK_ROLE_PAPER, theme, 1);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT(card.origin.x + CARD_PADDING, card.origin.y + CARD_PADDING));
    gtk_snapshot_append_layout(snapshot, layout, &paper);
    gtk_snapshot_restore(snapshot);
}
