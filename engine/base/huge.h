/* Memory for tables that are read at random, where huge pages spare most address translations. */
#pragma once

#include <glib.h>

/* A zeroed block of whole huge pages, to be freed with g_aligned_free(). */
gpointer psk_huge_alloc0(gsize size);
