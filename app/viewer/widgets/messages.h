/* Toasts, dialogs, and opening links in the browser. Texts are plain, and need not be valid
 * UTF-8, since the engine's messages hold file names. */
#pragma once

#include <adwaita.h>

/* A toast in the window of `widget`, which replaces the one before. The toast is lent. */
AdwToast *psk_show_toast(gpointer widget, const char *text);

/* Gives a toast a button that shows `details`, unless they are "". */
void psk_offer_details(gpointer widget, AdwToast *toast, const char *details);

/* A dialog, which is lent. `details` may be NULL or long. */
AdwMessageDialog *psk_show_dialog(gpointer widget, const char *heading, const char *body,
                                  const char *details);

/* A dialog that says what to do next, where the kind of error tells. A cancelled call gets a toast.
 */
void psk_show_error(gpointer widget, const char *heading, const GError *error, const char *details);

/* Opens a link from the news, if it is safe. */
void psk_open_link(gpointer widget, const char *url);

/* Opens a file or a folder that Paraspike has written. */
void psk_open_path(gpointer widget, const char *path);
