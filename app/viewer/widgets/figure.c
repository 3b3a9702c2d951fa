#include "widgets/figure.h"

#include "widgets/cursor.h"

#include <adwaita.h>
#include <math.h>

/* Below the least, a scene's text is too small to read. */
#define LEAST_ZOOM 0.85
#define MOST_ZOOM 1.4

enum { LONGEST_CLICK = 4, LEAST_SAVED_HEIGHT = 260 };

struct _PskFigure {
    GtkWidget parent_instance;
    const PskFigureKind *kind;
    gpointer owner;
    PskScene *scene;
    GskRenderNode *picture; /* of the scene, so that a moving cursor repaints nothing else */
    double zoom;
    double wanted_zoom; /* or 0 */
    double top;         /* the widget's pixels above the scene */
    double own_width;
    double own_height;
    PskTarget cursor;
    double pointer_x;
    gboolean is_dragging;
    guint fitter; /* the idle call that will ask for the scene's own height */
};

G_DEFINE_FINAL_TYPE(PskFigure, psk_figure, GTK_TYPE_WIDGET)

/* A widget may not ask for another size while it is being given one. */
static gboolean fit_height(gpointer data)
{
    PskFigure *self = data;
    self->fitter = 0;
    const PskScene *scene = psk_figure_get_scene(self);
    gtk_widget_set_size_request(data, -1, scene ? (int)ceil(scene->canvas.height) : 1);
    return G_SOURCE_REMOVE;
}

static void forget_scene(PskFigure *self)
{
    if (self->kind && self->kind->has_own_height && !self->fitter)
        self->fitter = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_height, self, NULL);
    g_clear_pointer(&self->scene, psk_scene_free);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

double psk_figure_fit_zoom(PskFigure *self, double width, double height)
{
    return self->own_width > 0 ? MIN(width / self->own_width, height / self->own_height) : 1;
}

double psk_figure_get_zoom(PskFigure *self)
{
    double fit = psk_figure_fit_zoom(self, gtk_widget_get_width(GTK_WIDGET(self)),
                                     gtk_widget_get_height(GTK_WIDGET(self)));
    return self->wanted_zoom > 0 ? self->wanted_zoom : CLAMP(fit, LEAST_ZOOM, MOST_ZOOM);
}

static PskCanvas fit_canvas(PskFigure *self)
{
    double width = gtk_widget_get_width(GTK_WIDGET(self));
    double height = gtk_widget_get_height(GTK_WIDGET(self));
    double zoom = psk_figure_get_zoom(self);
    return (PskCanvas){width / zoom, height / zoom, TRUE};
}

/* A scene may take a little more than its canvas, or much less. */
static void place_scene(PskFigure *self, PskCanvas offered)
{
    PskCanvas taken = self->scene->canvas;
    if (self->kind->has_own_height) {
        self->zoom = 1;
        return;
    }
    double width = gtk_widget_get_width(GTK_WIDGET(self));
    double height = gtk_widget_get_height(GTK_WIDGET(self));
    self->zoom =
        MIN(width / MAX(offered.width, taken.width), height / MAX(offered.height, taken.height));
    self->top = floor((height - taken.height * self->zoom) / 2);
}

static void describe(PskFigure *self, const char *text)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text ? text : "", -1);
}

const PskScene *psk_figure_get_scene(PskFigure *self)
{
    if (!self->scene && gtk_widget_get_width(GTK_WIDGET(self)) > 0) {
        PskCanvas canvas = fit_canvas(self);
        self->scene = self->kind->draw(self->owner, &canvas);
        describe(self, self->scene ? self->scene->description : NULL);
        if (self->scene)
            place_scene(self, canvas);
    }
    return self->scene;
}

PskScene *psk_figure_dup_scene(PskFigure *self)
{
    PskCanvas canvas = fit_canvas(self);
    if (self->kind->has_own_size)
        canvas.width = canvas.height = 0;
    return self->kind->draw(self->owner, &canvas);
}

void psk_figure_fill_caption(PskFigure *self, PskCaption *caption, PskArena *arena)
{
    if (self->kind->caption && psk_figure_get_scene(self))
        self->kind->caption(self->owner, caption, arena);
}

PskScene *psk_figure_dup_captioned(PskFigure *self, const PskCaption *caption, double width,
                                   double height)
{
    PskCanvas canvas = {.is_translated = TRUE, .is_saved = TRUE};
    if (!self->kind->has_own_size) {
        canvas.width = width;
        canvas.height = MAX(height - psk_caption_measure(caption, &canvas), LEAST_SAVED_HEIGHT);
    }
    PskScene *scene = self->kind->draw(self->owner, &canvas);
    if (scene)
        psk_scene_add_caption(scene, caption);
    return scene;
}

char *psk_figure_dup_table(PskFigure *self)
{
    if (!self->kind->tabulate || !psk_figure_get_scene(self))
        return NULL;
    GString *table = g_string_new(NULL);
    self->kind->tabulate(self->owner, table);
    return g_string_free(table, FALSE);
}

void psk_figure_redraw(PskFigure *self)
{
    forget_scene(self);
    if (!self->kind->has_own_size)
        return;
    g_autoptr(PskScene) least = psk_figure_dup_scene(self);
    self->own_width = least ? least->canvas.width : 0;
    self->own_height = least ? least->canvas.height : 0;
    double zoom = self->wanted_zoom > 0 ? self->wanted_zoom : LEAST_ZOOM;
    gtk_widget_set_size_request(GTK_WIDGET(self), (int)ceil(self->own_width * zoom),
                                (int)ceil(self->own_height * zoom));
}

void psk_figure_set_zoom(PskFigure *self, double zoom)
{
    self->wanted_zoom = zoom;
    psk_figure_redraw(self);
}

void psk_figure_set_source(PskFigure *self, const PskFigureKind *kind, gpointer owner)
{
    self->kind = kind;
    self->owner = owner;
}

const PskFigureKind *psk_figure_get_kind(PskFigure *self)
{
    return self->kind;
}

double psk_figure_get_pointer_x(PskFigure *self)
{
    return self->pointer_x;
}

static PskTheme get_theme(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? PSK_THEME_DARK
                                                                       : PSK_THEME_LIGHT;
}

static GskRenderNode *paint(PskFigure *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GskRenderNode *node = gsk_cairo_node_new(
        &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_translate(cr, 0, self->top);
    cairo_scale(cr, self->zoom, self->zoom);
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    psk_scene_paint(self->scene, cr, get_theme(), pango_font_description_get_family(font));
    cairo_destroy(cr);
    return node;
}

static const PskSpot *get_cursor_spot(PskFigure *self)
{
    const PskScene *scene = psk_figure_get_scene(self);
    return scene ? psk_scene_find(scene, self->cursor) : NULL;
}

static graphene_rect_t get_bounds(const PskFigure *self, const PskSpot *spot)
{
    PskBox box = spot->box;
    return GRAPHENE_RECT_INIT(box.x * self->zoom, self->top + box.y * self->zoom,
                              box.width * self->zoom, box.height * self->zoom);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PskFigure *self = PSK_FIGURE(widget);
    if (!psk_figure_get_scene(self))
        return;
    if (!self->picture)
        self->picture = paint(self);
    gtk_snapshot_append_node(snapshot, self->picture);
    const PskSpot *spot = get_cursor_spot(self);
    if (spot)
        psk_snapshot_cursor(snapshot, widget, get_bounds(self, spot), spot->label, get_theme());
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    forget_scene(PSK_FIGURE(widget));
}

static void move_cursor(PskFigure *self, const PskSpot *spot)
{
    PskTarget target = spot ? spot->target : (PskTarget){0};
    if (psk_target_equal(target, self->cursor))
        return;
    self->cursor = target;
    describe(self, spot ? spot->label : self->scene ? self->scene->description : NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), spot ? "pointer" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_pointer(PskFigure *self, double x, double y)
{
    const PskScene *scene = psk_figure_get_scene(self);
    if (!scene)
        return;
    self->pointer_x = x / self->zoom;
    move_cursor(self, self->is_dragging
                          ? NULL
                          : psk_scene_hit(scene, self->pointer_x, (y - self->top) / self->zoom));
}

static void drop_cursor(PskFigure *self)
{
    self->pointer_x = NAN;
    move_cursor(self, NULL);
}

static void pick(PskFigure *self)
{
    PskTarget target = self->cursor;
    g_signal_emit_by_name(self, "picked", &target);
}

static void drag(PskFigure *self, double right, GtkGestureDrag *gesture, gboolean is_over)
{
    double x, y;
    if (!gtk_gesture_drag_get_start_point(gesture, &x, &y) || !psk_figure_get_scene(self))
        return;
    self->is_dragging |= fabs(right) > LONGEST_CLICK;
    if (self->is_dragging) {
        g_signal_emit_by_name(self, "dragged", x / self->zoom, (x + right) / self->zoom, is_over);
    } else if (is_over) {
        follow_pointer(self, x, y);
        gtk_widget_grab_focus(GTK_WIDGET(self));
        pick(self);
    }
    self->is_dragging &= !is_over;
}

static void continue_drag(PskFigure *self, double right, double down, GtkGestureDrag *gesture)
{
    drag(self, right, gesture, FALSE);
}

static void end_drag(PskFigure *self, double right, double down, GtkGestureDrag *gesture)
{
    drag(self, right, gesture, TRUE);
}

static void scroll_to(PskFigure *self, const PskSpot *spot)
{
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
    if (!GTK_IS_VIEWPORT(parent))
        return;
    graphene_rect_t box = get_bounds(self, spot);
    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(parent)), box.origin.x,
                              box.origin.x + box.size.width);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(parent)), box.origin.y,
                              box.origin.y + box.size.height);
}

static gboolean press_key(PskFigure *self, guint key, guint code, GdkModifierType modifiers)
{
    if (!psk_figure_get_scene(self) || (modifiers & gtk_accelerator_get_default_mod_mask()))
        return FALSE;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) {
        pick(self);
        return TRUE;
    }
    const PskSpot *spot = psk_scene_step(self->scene, get_cursor_spot(self), key);
    if (spot) {
        move_cursor(self, spot);
        scroll_to(self, spot);
    }
    return spot != NULL;
}

/* Its owner may go before it does. */
static void unroot(GtkWidget *widget)
{
    g_clear_handle_id(&PSK_FIGURE(widget)->fitter, g_source_remove);
    GTK_WIDGET_CLASS(psk_figure_parent_class)->unroot(widget);
}

static void finalize(GObject *object)
{
    PskFigure *self = PSK_FIGURE(object);
    g_clear_handle_id(&self->fitter, g_source_remove);
    g_clear_pointer(&self->scene, psk_scene_free);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    G_OBJECT_CLASS(psk_figure_parent_class)->finalize(object);
}

static void psk_figure_class_init(PskFigureClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->snapshot = snapshot;
    widget->unroot = unroot;
    widget->size_allocate = size_allocate;
    g_signal_new("picked", PSK_TYPE_FIGURE, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("dragged", PSK_TYPE_FIGURE, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 3, G_TYPE_DOUBLE,
                 G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
    gtk_widget_class_set_css_name(widget, "figure");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/widgets/figure.ui");
    gtk_widget_class_bind_template_callback(widget, follow_pointer);
    gtk_widget_class_bind_template_callback(widget, drop_cursor);
    gtk_widget_class_bind_template_callback(widget, continue_drag);
    gtk_widget_class_bind_template_callback(widget, end_drag);
    gtk_widget_class_bind_template_callback(widget, press_key);
}

static void psk_figure_init(PskFigure *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pointer_x = NAN;
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(forget_scene), self, G_CONNECT_SWAPPED);
}
