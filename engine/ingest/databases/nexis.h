/* The two layouts of Nexis. Each call reads one article's lines, of which there is at least one. */
#pragma once

#include "ingest/databases/layout.h"

/* LexisNexis Academic and nexis.com: what follows "1 of 20 DOCUMENTS". */
gboolean psk_nexis_read_classic(const PskLayout *layout, const PskExportLine *lines, guint n,
                                PskSink *sink, GError **error);

/* Nexis Uni and Lexis Advance: what comes before "End of Document", perhaps with a cover page. */
gboolean psk_nexis_read_uni(const PskLayout *layout, const PskExportLine *lines, guint n,
                            PskSink *sink, GError **error);
