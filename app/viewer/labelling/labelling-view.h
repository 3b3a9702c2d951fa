/* The Labelling view: one event after the other to label, and retraining. Its place is the event's
 * id; 0 stands for the first that has no label. */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskLabellingView, psk_labelling_view, PSK, LABELLING_VIEW, PskView)
