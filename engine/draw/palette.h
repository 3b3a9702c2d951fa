/* The colours of the roles. Hues follow Okabe and Ito's set for colour-blind readers, with for and
 * against as blue and orange, and no scene tells things apart by hue alone. */
#pragma once

#include "draw/scene.h"

typedef enum { PSK_THEME_LIGHT, PSK_THEME_DARK } PskTheme;

/* 0xRRGGBB */
guint32 psk_role_get_colour(PskRole role, PskTheme theme);

/* As CSS classes have it. */
const char *psk_role_get_name(PskRole role);
