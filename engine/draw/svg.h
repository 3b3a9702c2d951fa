/* Scenes as SVG, with real text and a CSS class for each role. A scene gives the same bytes on any
 * machine. Each spot has its label as a tooltip, and an id such as `phrase-3`. */
#pragma once

#include "draw/palette.h"

/* A file that stands alone, with the theme's colours and paper. */
char *psk_scene_dup_svg(const PskScene *scene, PskTheme theme);

/* An element for an HTML page that has the style sheet below. */
void psk_scene_append_svg(const PskScene *scene, GString *page);

void psk_theme_append_css(PskTheme theme, GString *sheet);
