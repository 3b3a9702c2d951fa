/* A factor's features times their weights, the largest first, and their sum. */
#pragma once

#include "query/explain.h"

#include <gtk/gtk.h>

/* `values` are the factor's, of `scope`. The weights are those of the explanation's last what-if.
 */
GtkWidget *psk_weights_table_new(const PskExplanation *explanation, PskFeatureScope scope,
                                 const float *values);
