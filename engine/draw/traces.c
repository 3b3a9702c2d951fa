#include "draw/traces.h"

#include "draw/axes.h"

#include <math.h>

enum { LINE_WIDTH = 2 };

static gboolean coincide(PskPoint first, PskPoint second)
{
    return fabs(first.y - second.y) < LINE_WIDTH / 2.0;
}

/* The style of a series from the place `at - 1` to `at`. The first of those that coincide is solid,
 * and shows wherever the others leave a gap. */
static PskStyle choose_style(const PskPoint *places, guint n_series, guint n_places, guint series,
                             guint at)
{
    PskStyle style = {.stroke = psk_role_of_series(series), .line_width = LINE_WIDTH};
    const PskPoint *own = &places[(gsize)series * n_places + at];
    for (guint i = 0; i < n_series; i++) {
        const PskPoint *other = &places[(gsize)i * n_places + at];
        if (coincide(own[-1], other[-1]) && coincide(*own, *other)) {
            style.turn += i < series;
            style.n_turns++;
        }
    }
    if (style.turn == 0)
        style.n_turns = 0;
    return style;
}

void psk_scene_add_traces(PskScene *scene, const PskPoint *places, guint n_series, guint n_places)
{
    g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(PskPoint));
    for (guint series = 0; series < n_series; series++) {
        for (guint start = 0, end; start + 1 < n_places; start = end) {
            PskStyle style = choose_style(places, n_series, n_places, series, start + 1);
            for (end = start + 1; end + 1 < n_places; end++) {
                PskStyle next = choose_style(places, n_series, n_places, series, end + 1);
                if (next.turn != style.turn || next.n_turns != style.n_turns)
                    break;
            }
            g_array_set_size(run, 0);
            g_array_append_vals(run, &places[(gsize)series * n_places + start], end - start + 1);
            psk_scene_add_trace(scene, style, run);
        }
    }
}
