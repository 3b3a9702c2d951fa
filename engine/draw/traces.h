/* The lines of several series over the same times, drawn so that none hides another: where some
 * coincide, they take turns as dashes of their colours. */
#pragma once

#include "draw/scene.h"

/* `places` has a row of `n_places` for each series. One that is not finite is a break. */
void psk_scene_add_traces(PskScene *scene, const PskPoint *places, guint n_series, guint n_places);
