/* AdwFlap is deprecated, and AdwOverlaySplitView is newer than libadwaita 1.2. */
#include "widgets/split-view.h"

struct _PskSplitView {
    GtkWidget parent_instance;
    GtkWidget *content;
    GtkWidget *frame; /* holds the side pane, and gives it a background */
    GtkWidget *tab;   /* a button, turned by a right angle */
    GtkImage *arrow;
    GtkLabel *title;
    gboolean is_at_start;
    int content_width;
    int side_width;
    int least_side_width; /* or 0: down to it, a folded pane opens beside a narrowed main pane */
    gboolean is_folded;
    gboolean lies_on_top;      /* of the main pane, when it is open */
    gboolean is_closed_beside; /* the user's wish while the view is not folded */
    gboolean is_open_folded;   /* and while it is */
};

G_DEFINE_FINAL_TYPE(PskSplitView, psk_split_view, GTK_TYPE_WIDGET)

enum { CONTENT = 1, SIDE, TITLE, AT_START, CONTENT_WIDTH, SIDE_WIDTH, LEAST_SIDE_WIDTH };

static const double SIDE_SHARE = 0.3, MOST_GROWTH = 1.5;

static gboolean is_open(const PskSplitView *self)
{
    return self->is_folded ? self->is_open_folded : !self->is_closed_beside;
}

static gboolean is_on_left(PskSplitView *self)
{
    return self->is_at_start != (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL);
}

static void show_state(PskSplitView *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (!is_open(self) && focus && gtk_widget_is_ancestor(focus, self->frame))
        gtk_widget_grab_focus(self->tab);
    gtk_widget_set_child_visible(self->frame, is_open(self));
    /* The tab's top faces the main pane. */
    gtk_image_set_from_icon_name(self->arrow,
                                 is_open(self) ? "pan-down-symbolic" : "pan-up-symbolic");
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->tab), GTK_ACCESSIBLE_STATE_EXPANDED,
                                is_open(self), -1);
}

static void set_open(PskSplitView *self, gboolean open)
{
    if (self->is_folded)
        self->is_open_folded = open;
    else
        self->is_closed_beside = !open;
    show_state(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void psk_split_view_show_side(PskSplitView *self)
{
    /* A view that has yet to be laid out may turn out to be folded. */
    if (gtk_widget_get_width(GTK_WIDGET(self)) == 0)
        self->is_open_folded = TRUE;
    set_open(self, TRUE);
}

void psk_split_view_show_content(PskSplitView *self)
{
    if (self->is_folded)
        set_open(self, FALSE);
}

static void toggle(PskSplitView *self)
{
    set_open(self, !is_open(self));
}

static gboolean escape(GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
    PskSplitView *self = PSK_SPLIT_VIEW(widget);
    gboolean is_covered = self->is_folded && self->is_open_folded;
    psk_split_view_show_content(self);
    return is_covered;
}

static void press(PskSplitView *self, int n_presses, double x, double y)
{
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    if (self->lies_on_top && target &&
        (target == self->content || gtk_widget_is_ancestor(target, self->content)))
        psk_split_view_show_content(self);
}

static int get_minimum(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int minimum;
    gtk_widget_measure(widget, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

typedef struct {
    int tab;
    int side;
    int content;
    gboolean is_folded;
    gboolean lies_on_top;
} Widths;

static Widths divide(PskSplitView *self, int width)
{
    Widths widths = {get_minimum(self->tab, GTK_ORIENTATION_VERTICAL, -1)};
    int room = width - widths.tab;
    int least_side = get_minimum(self->frame, GTK_ORIENTATION_HORIZONTAL, -1);
    int least_content = get_minimum(self->content, GTK_ORIENTATION_HORIZONTAL, -1);
    int side = MAX(self->side_width, least_side), content = MAX(self->content_width, least_content);
    int narrowed = MAX(self->least_side_width ? self->least_side_width : G_MAXINT16, least_side);
    widths.is_folded = side + content > room;
    widths.lies_on_top = widths.is_folded && narrowed + least_content > room;
    if (widths.lies_on_top)
        widths.side = MIN(side, room);
    else if (widths.is_folded)
        widths.side = MAX(room - content, narrowed);
    else
        widths.side =
            CLAMP((int)(room * SIDE_SHARE), side, MIN((int)(side * MOST_GROWTH), room - content));
    widths.content = widths.lies_on_top || !is_open(self) ? room : room - widths.side;
    return widths;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* Each pane's height is that at its least width, which no other width exceeds. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    PskSplitView *self = PSK_SPLIT_VIEW(widget);
    GtkWidget *const panes[] = {self->content, self->frame};
    gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
    int least = 0;
    for (guint i = 0; i < G_N_ELEMENTS(panes); i++) {
        int width = get_minimum(panes[i], GTK_ORIENTATION_HORIZONTAL, -1);
        least = MAX(least, is_width ? width : get_minimum(panes[i], orientation, width));
    }
    int tab = get_minimum(self->tab,
                          is_width ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, -1);
    *minimum = is_width ? least + tab : MAX(least, tab);
    *natural = is_width ? MAX(*minimum, self->content_width + self->side_width + tab) : *minimum;
}

static void place(GtkWidget *pane, int x, int width, int height)
{
    gtk_widget_size_allocate(pane, &(GtkAllocation){x, 0, width, height}, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    PskSplitView *self = PSK_SPLIT_VIEW(widget);
    Widths widths = divide(self, width);
    if (widths.is_folded != self->is_folded) {
        self->is_folded = widths.is_folded;
        self->is_open_folded &= widths.is_folded;
        show_state(self);
        widths = divide(self, width);
    }
    self->lies_on_top = widths.lies_on_top;
    gboolean left = is_on_left(self);
    int side = is_open(self) ? widths.side : 0;
    place(self->content, left ? width - widths.content : 0, widths.content, height);
    if (is_open(self))
        place(self->frame, left ? 0 : width - side, side, height);
    graphene_point_t corner =
        left ? GRAPHENE_POINT_INIT((float)(side + widths.tab), 0)
             : GRAPHENE_POINT_INIT((float)(width - side - widths.tab), (float)height);
    gtk_widget_allocate(
        self->tab, height, widths.tab, -1,
        gsk_transform_rotate(gsk_transform_translate(NULL, &corner), left ? 90.0F : -90.0F));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PskSplitView *self = PSK_SPLIT_VIEW(object);
    switch (id) {
    case CONTENT:
        self->content = g_value_get_object(value);
        gtk_widget_insert_after(self->content, GTK_WIDGET(self), NULL);
        break;
    case SIDE:
        gtk_widget_set_hexpand(g_value_get_object(value), TRUE);
        gtk_box_append(GTK_BOX(self->frame), g_value_get_object(value));
        break;
    case TITLE:
        gtk_label_set_label(self->title, g_value_get_string(value));
        break;
    case AT_START:
        self->is_at_start = g_value_get_boolean(value);
        break;
    case LEAST_SIDE_WIDTH:
        self->least_side_width = g_value_get_int(value);
        break;
    default:
        *(id == CONTENT_WIDTH ? &self->content_width : &self->side_width) = g_value_get_int(value);
    }
}

static void dispose(GObject *object)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(object)))
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(object)));
    G_OBJECT_CLASS(psk_split_view_parent_class)->dispose(object);
}

static void psk_split_view_class_init(PskSplitViewClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    object->set_property = set_property;
    object->dispose = dispose;
    widget->get_request_mode = get_request_mode;
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    const GParamFlags given = G_PARAM_WRITABLE, preset = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT;
    GParamSpec *specs[] = {
        NULL,
        g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, given),
        g_param_spec_object("side", NULL, NULL, GTK_TYPE_WIDGET, given),
        g_param_spec_string("title", NULL, NULL, "", given),
        g_param_spec_boolean("at-start", NULL, NULL, FALSE, given),
        g_param_spec_int("content-width", NULL, NULL, 0, G_MAXINT16, 480, preset),
        g_param_spec_int("side-width", NULL, NULL, 0, G_MAXINT16, 300, preset),
        g_param_spec_int("least-side-width", NULL, NULL, 0, G_MAXINT16, 0, given),
    };
    g_object_class_install_properties(object, G_N_ELEMENTS(specs), specs);
    gtk_widget_class_set_css_name(widget, "splitview");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_add_binding(widget, GDK_KEY_Escape, 0, escape, NULL);
}

static void psk_split_view_init(PskSplitView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->arrow = GTK_IMAGE(gtk_image_new());
    self->title = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(box, GTK_WIDGET(self->arrow));
    gtk_box_append(box, GTK_WIDGET(self->title));
    self->tab = g_object_new(GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->tab), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   self->title, NULL, -1);
    g_signal_connect_swapped(self->tab, "clicked", G_CALLBACK(toggle), self);
    gtk_widget_set_parent(self->tab, widget);
    self->frame = g_object_new(GTK_TYPE_BOX, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(self->frame, "background");
    gtk_widget_set_parent(self->frame, widget);
    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(press), self);
    gtk_widget_add_controller(widget, click);
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, NULL);
    show_state(self);
}
