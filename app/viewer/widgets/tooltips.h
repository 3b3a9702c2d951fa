/* Keeps every tooltip of the program small enough for a screen of 800 by 600. */
#pragma once

/* Call it once, when GTK has started. */
void psk_limit_tooltips(void);
