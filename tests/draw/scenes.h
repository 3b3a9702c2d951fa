/* Checks that hold for every scene. */
#pragma once

#include "draw/scene.h"

/* Everything lies on the canvas, no two texts touch, and each spot is hit at its middle. Where
 * $PARASPIKE_FIGURES names a folder, the scene is saved there, light and dark, to be looked at. */
void test_check_scene(const PskScene *scene, const char *name);

gboolean test_scene_says(const PskScene *scene, const char *text);
