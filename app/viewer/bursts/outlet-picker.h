/* A button whose menu searches the project's outlets, which it looks up only while it is open.
 *
 * Properties, to be written: "label", and "offers-all" for a first row that stands for all outlets.
 * Signal "picked" (const char *name): the name is NULL for that row. */
#pragma once

#include <adwaita.h>

#define PSK_TYPE_OUTLET_PICKER (psk_outlet_picker_get_type())
G_DECLARE_FINAL_TYPE(PskOutletPicker, psk_outlet_picker, PSK, OUTLET_PICKER, AdwBin)
