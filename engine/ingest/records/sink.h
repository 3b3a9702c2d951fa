/* Where every reader puts its records, and the one place where a record becomes an article.
 *
 * The sink checks the encoding, reads the date, removes secrets and makes the id. A record that
 * was not public is counted and dropped. A record that fails is skipped, counted and reported with
 * its line. A file fails as a whole when none of its records was any good, or when its dates never
 * show whether the day or the month comes first; records with such dates wait until the file ends.
 */
#pragma once

#include "base/task.h"
#include "ingest/outlet.h"
#include "ingest/records/account-export.h"
#include "ingest/records/credentials.h"
#include "ingest/records/file-kind.h"
#include "ingest/source.h"

/* Takes the article. Failing stops all reading. */
typedef gboolean (*PskArticleFunc)(PskArticle *article, gpointer user_data, GError **error);

typedef struct PskSink PskSink;

/* `options` may be NULL. It and `task` must outlive the sink. */
PskSink *psk_sink_new(const PskImportOptions *options, const PskTask *task, PskArticleFunc take,
                      gpointer user_data, GError **error);
void psk_sink_free(PskSink *sink);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSink, psk_sink_free)

const PskImportOptions *psk_sink_get_options(const PskSink *sink);
const PskFieldNames *psk_sink_get_field_names(const PskSink *sink);
const PskOutlets *psk_sink_get_outlets(const PskSink *sink);
const PskTask *psk_sink_get_task(const PskSink *sink);
guint64 psk_sink_count_skipped(const PskSink *sink);

/* FALSE if it was made without options, or with a form's. A message then advises none. */
gboolean psk_sink_has_options(const PskSink *sink);

/* Has the sink add each file to `kinds`, an array of PskFileKind that it is lent, with the first
 * `most_articles` of each kind. Unless `most_records` is 0, a file's reader is stopped after that
 * many. */
void psk_sink_describe(PskSink *sink, GPtrArray *kinds, guint most_articles, guint64 most_records);

/* Whether the file's reader failed only because `most_records` were read. */
gboolean psk_sink_has_enough(const PskSink *sink);

/* Says that the next files come from a server. An item without a date that can be read is then
 * kept, dated `arrival`. `credentials`, which is lent and may be NULL, is taken out of each item.
 */
void psk_sink_set_origin(PskSink *sink, gint64 arrival, const PskCredentials *credentials);

/* Whether the PskArticleFunc has failed or the task was cancelled, so that no other file should be
 * tried. */
gboolean psk_sink_has_stopped(const PskSink *sink);

/* Has the sink report progress by its place in `source`, which starts `before` bytes into `total`,
 * until it is given NULL. */
void psk_sink_follow(PskSink *sink, const PskSource *source, guint64 before, guint64 total);

void psk_sink_begin_file(PskSink *sink, const char *name);

const char *psk_sink_get_file_name(const PskSink *sink);

/* The file's PskFileKind.format: a static string. The last one counts. */
void psk_sink_set_format(PskSink *sink, const char *format);

/* Names a column or a JSON path that the user could choose for a field. */
void psk_sink_add_column(PskSink *sink, const char *name);

/* Notes one of the first values of a column. */
void psk_sink_add_value(PskSink *sink, const char *column, const char *value);

/* Fails only where the sink stops, or has enough. */
gboolean psk_sink_add(PskSink *sink, const PskRecord *record, GError **error);

void psk_sink_skip(PskSink *sink, guint64 line, const char *format, ...) G_GNUC_PRINTF(3, 4);

gboolean psk_sink_has_skipped_in_file(const PskSink *sink);

/* Counts a sound item that is no article, such as a profile or a service message. */
void psk_sink_pass_over(PskSink *sink);

/* Call it after a reader has failed too. PSK_ERROR_NOT_FOUND says that the file is not news. */
gboolean psk_sink_end_file(PskSink *sink, GError **error);

/* The account export in the file's folder. */
PskAccountExport *psk_sink_get_export(PskSink *sink);

/* Has the file's articles wait in that export for psk_sink_finish(), which drops them if the
 * account is protected. */
void psk_sink_hold_file(PskSink *sink);
gboolean psk_sink_finish(PskSink *sink, GError **error);
