/* The options --without and --pin. Each may be repeated, and may hold a list with commas. */
#pragma once

#include "query/explain.h"

/* Either list may be NULL. */
gboolean cli_parse_what_if(GStrv without, GStrv pins, PskInferenceOptions *what_if, GError **error);
