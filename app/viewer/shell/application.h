/* The application: its options, settings, style and shortcuts. */
#pragma once

#include <adwaita.h>

#define PSK_TYPE_APPLICATION (psk_application_get_type())
G_DECLARE_FINAL_TYPE(PskApplication, psk_application, PSK, APPLICATION, AdwApplication)

/* Also sets the locale. The translations and the settings schema are found in the `share` folder
 * above the program, so it runs from the build folder and from any prefix. */
PskApplication *psk_application_new(void);

/* Once it has started. */
GSettings *psk_application_get_settings(PskApplication *self);
