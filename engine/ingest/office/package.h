/* The XML parts of an Office Open XML or OpenDocument file.
 *
 * A zip file may be a stream, and writers put a workbook's sheets before the strings and styles
 * that they need. So the parts are taken out first and kept in memory, compressed. Each is then
 * parsed as a stream, one row or paragraph at a time. */
#pragma once

#include "ingest/pages/markup.h"
#include "ingest/source.h"

typedef struct PskPackage PskPackage;

PskPackage *psk_package_load(PskSource *archive, GError **error);
void psk_package_free(PskPackage *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPackage, psk_package_free)

const char *psk_package_get_name(const PskPackage *package);

/* The bytes of the file on disk that had been read when the package was loaded. */
guint64 psk_package_get_size(const PskPackage *package);

gboolean psk_package_has(const PskPackage *package, const char *path);

typedef gboolean (*PskElementFunc)(const xmlNode *element, gpointer user_data, GError **error);

/* Visits the elements of a part in order. One whose local name is `whole`, which may be NULL, comes
 * with all that is in it. Any other has only its attributes and ancestors. A missing part is empty.
 */
gboolean psk_package_read(const PskPackage *package, const char *path, const char *whole,
                          PskElementFunc visit, gpointer user_data, GError **error);
