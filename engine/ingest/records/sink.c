#include "ingest/records/sink.h"

#include "base/error.h"
#include "ingest/limits.h"
#include "ingest/records/conversion.h"
#include "ingest/records/date-choice.h"
#include "ingest/records/file-report.h"

enum { RECORDS_A_STEP = 1000 };

static const PskImportOptions NO_OPTIONS = {0};

typedef struct {
    PskArticle *article;
    PskTimestamp timestamp;
    PskProvenance provenance;
} Waiting;

typedef struct {
    PskFileReport report;
    PskFileKind *kind;        /* NULL unless files are described */
    PskAccountExport *export; /* that holds the file's articles back, or NULL */
    guint orders;             /* those that fit every date so far */
    GArray *waiting;
    char *first_ambiguous; /* the line and the date of the first record that waits */
    gboolean has_enough;
} File;

struct PskSink {
    const PskImportOptions *options;
    const PskTask *task;
    PskArticleFunc take;
    gpointer user_data;
    PskFieldNames *field_names;
    PskCalendar *calendar;
    PskOutlets *outlets;
    guint orders; /* those that the options allow */
    gint64 arrival;
    const PskCredentials *credentials;
    GHashTable *exports; /* by folder */
    GPtrArray *kinds;
    guint most_articles;
    guint64 most_records;
    gboolean stopped;
    guint64 skipped;
    File file;
    const PskSource *followed;
    guint64 bytes_before, bytes_in_all;
};

static gboolean read_date_order(const char *name, guint *orders, GError **error)
{
    static const char *const names[PSK_N_ORDERS] = {"dmy", "mdy", "ymd"};
    *orders = name ? 0 : PSK_EVERY_ORDER;
    for (PskDateOrder order = 0; name && order < PSK_N_ORDERS; order++)
        *orders |= (guint)(g_ascii_strcasecmp(name, names[order]) == 0) << order;
    return *orders || psk_fail(error, PSK_ERROR_INPUT,
                               "\"%s\" is not a date order: use dmy, mdy or ymd", name);
}

static gboolean check_encoding(const char *encoding, GError **error)
{
    g_autofree char *nothing =
        g_convert("", 0, "UTF-8", encoding ? encoding : "UTF-8", NULL, NULL, NULL);
    return nothing || psk_fail(error, PSK_ERROR_INPUT,
                               "\"%s\" is not a known encoding: \"iconv -l\" lists them", encoding);
}

static void clear_waiting(gpointer data)
{
    g_clear_pointer(&((Waiting *)data)->article, psk_article_free);
}

static void clear_file(File *file)
{
    psk_file_report_clear(&file->report);
    g_clear_pointer(&file->kind, psk_file_kind_free);
    g_free(file->first_ambiguous);
    *file = (File){.waiting = g_array_set_size(file->waiting, 0)};
}

PskSink *psk_sink_new(const PskImportOptions *options, const PskTask *task, PskArticleFunc take,
                      gpointer user_data, GError **error)
{
    options = options ? options : &NO_OPTIONS;
    g_autoptr(PskSink) sink = g_new(PskSink, 1);
    *sink = (PskSink){options, task, take, user_data};
    sink->exports = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify)psk_account_export_free);
    sink->file.waiting = g_array_new(FALSE, FALSE, sizeof(Waiting));
    g_array_set_clear_func(sink->file.waiting, clear_waiting);
    if (!read_date_order(options->date_order, &sink->orders, error) ||
        !check_encoding(options->encoding, error))
        return NULL;
    sink->field_names = psk_field_names_load(options, error);
    sink->calendar = sink->field_names ? psk_calendar_new(options->time_zone, error) : NULL;
    sink->outlets = sink->calendar ? psk_outlets_load(error) : NULL;
    return sink->outlets ? g_steal_pointer(&sink) : NULL;
}

void psk_sink_free(PskSink *sink)
{
    g_clear_pointer(&sink->field_names, psk_field_names_free);
    g_clear_pointer(&sink->calendar, psk_calendar_free);
    g_clear_pointer(&sink->outlets, psk_outlets_free);
    g_hash_table_unref(sink->exports);
    clear_file(&sink->file);
    g_array_unref(sink->file.waiting);
    g_free(sink);
}

const PskImportOptions *psk_sink_get_options(const PskSink *sink)
{
    return sink->options;
}

const PskFieldNames *psk_sink_get_field_names(const PskSink *sink)
{
    return sink->field_names;
}

const PskOutlets *psk_sink_get_outlets(const PskSink *sink)
{
    return sink->outlets;
}

const PskTask *psk_sink_get_task(const PskSink *sink)
{
    return sink->task;
}

guint64 psk_sink_count_skipped(const PskSink *sink)
{
    return sink->skipped;
}

gboolean psk_sink_has_options(const PskSink *sink)
{
    return sink->options != &NO_OPTIONS && !sink->options->are_from_form;
}

void psk_sink_describe(PskSink *sink, GPtrArray *kinds, guint most_articles, guint64 most_records)
{
    sink->kinds = kinds;
    sink->most_articles = most_articles;
    sink->most_records = most_records;
}

gboolean psk_sink_has_enough(const PskSink *sink)
{
    return sink->file.has_enough;
}

void psk_sink_set_origin(PskSink *sink, gint64 arrival, const PskCredentials *credentials)
{
    sink->arrival = arrival;
    sink->credentials = credentials;
}

gboolean psk_sink_has_stopped(const PskSink *sink)
{
    return sink->stopped;
}

void psk_sink_follow(PskSink *sink, const PskSource *source, guint64 before, guint64 total)
{
    sink->followed = source;
    sink->bytes_before = before;
    sink->bytes_in_all = total;
}

static gboolean report_progress(const PskSink *sink, GError **error)
{
    if (!sink->followed || sink->file.report.kept % RECORDS_A_STEP != 0)
        return psk_task_check(sink->task, error);
    guint64 done = sink->bytes_before + psk_source_get_position(sink->followed);
    return psk_task_report(sink->task, "Importing", MIN(done, sink->bytes_in_all),
                           sink->bytes_in_all, error);
}

void psk_sink_begin_file(PskSink *sink, const char *name)
{
    File *file = &sink->file;
    clear_file(file);
    file->report.name = g_strdup(name);
    file->kind = sink->kinds ? psk_file_kind_new(name) : NULL;
    file->orders = sink->orders;
}

const char *psk_sink_get_file_name(const PskSink *sink)
{
    return sink->file.report.name;
}

void psk_sink_set_format(PskSink *sink, const char *format)
{
    if (sink->file.kind)
        sink->file.kind->format = format;
}

void psk_sink_add_column(PskSink *sink, const char *name)
{
    if (sink->file.kind)
        psk_file_kind_add_column(sink->file.kind, name);
}

void psk_sink_add_value(PskSink *sink, const char *column, const char *value)
{
    if (sink->file.kind)
        psk_file_kind_add_value(sink->file.kind, column, value);
}

void psk_sink_skip(PskSink *sink, guint64 line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    psk_file_report_skip(&sink->file.report, line, format, values);
    va_end(values);
}

gboolean psk_sink_has_skipped_in_file(const PskSink *sink)
{
    return sink->file.report.skipped > 0;
}

void psk_sink_pass_over(PskSink *sink)
{
    sink->file.report.no_article++;
}

static const char *explain_bytes(const PskSink *sink, const char *value)
{
    if (strstr(value, PSK_BAD_ESCAPE))
        return "is not valid JSON (a bad escape or a NUL byte)";
    if (strstr(value, PSK_BAD_BYTE))
        return "has a byte that its encoding lacks";
    return psk_sink_has_options(sink)
               ? "is not UTF-8; name the encoding, as in --encoding windows-1252"
               : "is not UTF-8";
}

static gboolean check_bytes(PskSink *sink, const PskRecord *record)
{
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        const char *value = field == PSK_FIELD_PROFILE ? NULL : record->values[field];
        gsize length = value ? strlen(value) : 0;
        /* Trees are some ten times the size of their text. */
        gsize most = (field == PSK_FIELD_CONLLU ? 16 : 1) * PSK_MOST_FIELD_BYTES;
        if (length > most) {
            psk_sink_skip(sink, record->line, "its %s is longer than the limit of %zu MB",
                          psk_field_get_name(field), most / PSK_MEGABYTE);
            return FALSE;
        }
        if (value && !g_utf8_validate_len(value, length, NULL)) {
            psk_sink_skip(sink, record->line, "its %s %s", psk_field_get_name(field),
                          explain_bytes(sink, value));
            return FALSE;
        }
    }
    return TRUE;
}

static void describe(PskSink *sink, const PskArticle *article, const PskProvenance *provenance)
{
    PskFileKind *kind = sink->file.kind;
    kind->n_articles++;
    for (PskField field = 0; field <= PSK_FIELD_LANGUAGE; field++) {
        if (provenance->names[field])
            psk_file_kind_count_field(kind, field, provenance->names[field], 1);
    }
    if (kind->articles->len < sink->most_articles)
        g_ptr_array_add(kind->articles, psk_article_copy(article));
}

static gboolean deliver(PskSink *sink, PskArticle *article, const PskProvenance *provenance,
                        GError **error)
{
    psk_article_remove_secrets(article);
    if (*article->id == '\0') {
        g_free(article->id);
        article->id = psk_article_make_id(article);
    }
    sink->file.report.kept++;
    if (sink->file.kind)
        describe(sink, article, provenance);
    if (sink->file.export)
        g_ptr_array_add(sink->file.export->tweets, article);
    else
        sink->stopped = !sink->take(article, sink->user_data, error);
    return !sink->stopped;
}

static gboolean read_date(PskSink *sink, const PskRecord *record, PskDateChoice *date,
                          GError **error)
{
    return psk_record_choose_date(record, sink->calendar, date, error) &&
           ((date->timestamp.orders & sink->orders) ||
            psk_fail(error, PSK_ERROR_INPUT, "\"%s\" is not a date in the order %s", date->text,
                     sink->options->date_order));
}

/* Takes `new.article`. */
static gboolean add_dated(PskSink *sink, const PskRecord *record, Waiting new, GError **error)
{
    File *file = &sink->file;
    g_auto(PskDateChoice) date = {0};
    g_autoptr(GError) problem = NULL;
    gboolean is_read = read_date(sink, record, &date, &problem);
    if (date.spelling)
        new.provenance.names[PSK_FIELD_DATE] = date.spelling;
    new.provenance.names[PSK_FIELD_TIME] = date.clock_spelling;
    if (is_read) {
        file->orders &= date.timestamp.orders;
        if (psk_timestamp_settle(&date.timestamp, sink->orders, &new.article->published))
            return deliver(sink, new.article, &new.provenance, error);
    }
    if (sink->arrival) {
        new.article->published = sink->arrival;
        new.article->dated_on_arrival = TRUE;
        return deliver(sink, new.article, &new.provenance, error);
    }
    if (!is_read) {
        gboolean needs_zone = problem->code == PSK_ERROR_NOT_FOUND && psk_sink_has_options(sink);
        file->report.undated += !date.text;
        psk_sink_skip(sink, record->line, "%s%s", problem->message,
                      needs_zone ? "; name it with --time-zone, such as Asia/Kolkata" : "");
        psk_article_free(new.article);
        return TRUE;
    }
    if (!file->first_ambiguous)
        file->first_ambiguous =
            g_strdup_printf("%" G_GUINT64_FORMAT ": \"%s\"", record->line, date.text);
    new.timestamp = date.timestamp;
    g_array_append_val(file->waiting, new);
    return TRUE;
}

/* Reading goes on while dates wait for one that settles their order. */
static gboolean check_need(PskSink *sink, GError **error)
{
    File *file = &sink->file;
    const PskFileReport *report = &file->report;
    guint64 n_records = report->kept + report->skipped + report->not_public + file->waiting->len;
    file->has_enough = sink->most_records > 0 && n_records >= sink->most_records &&
                       (file->waiting->len == 0 || (file->orders & (file->orders - 1)) == 0);
    return !file->has_enough || psk_fail(error, PSK_ERROR_FAILED, "enough has been read");
}

gboolean psk_sink_add(PskSink *sink, const PskRecord *record, GError **error)
{
    PskFileReport *report = &sink->file.report;
    sink->stopped = !report_progress(sink, error);
    if (sink->stopped || !check_need(sink, error))
        return FALSE;
    if (!check_bytes(sink, record))
        return TRUE;
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        report->fields |= record->values[field] ? 1U << field : 0;
    Waiting new = {0};
    new.article = psk_record_dup_article(record, sink->outlets, sink->options->outlet,
                                         sink->credentials, &new.provenance);
    if (psk_record_is_profile(record)) {
        psk_sink_pass_over(sink);
    } else if (*new.article->title == '\0' && *new.article->text == '\0') {
        report->wordless++;
        psk_sink_skip(sink, record->line, "it has no title and no text");
    } else if (psk_record_is_private(record)) {
        report->not_public++;
    } else {
        return add_dated(sink, record, new, error);
    }
    psk_article_free(new.article);
    return TRUE;
}

static gboolean deliver_waiting(PskSink *sink, GError **error)
{
    File *file = &sink->file;
    for (guint i = 0; i < file->waiting->len; i++) {
        Waiting *waiting = &g_array_index(file->waiting, Waiting, i);
        if (psk_timestamp_settle(&waiting->timestamp, file->orders, &waiting->article->published))
            continue;
        sink->skipped += file->waiting->len;
        return psk_fail(
            error, PSK_ERROR_INPUT, "%s:%s: day and month cannot be told apart, and %s%s",
            file->report.name, file->first_ambiguous,
            file->orders ? "no other date in the file settles it"
                         : "the file's other dates disagree",
            psk_sink_has_options(sink) ? "; say which comes first with --date-order dmy, mdy or ymd"
                                       : "");
    }
    for (guint i = 0; i < file->waiting->len; i++) {
        Waiting *waiting = &g_array_index(file->waiting, Waiting, i);
        if (!deliver(sink, g_steal_pointer(&waiting->article), &waiting->provenance, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean close_file(PskSink *sink, GError **error)
{
    const File *file = &sink->file;
    const PskFileReport *report = &file->report;
    guint64 n_sound = report->kept + report->not_public + report->no_article + file->waiting->len;
    if (report->skipped > 0 && n_sound == 0) {
        sink->skipped += report->wordless == report->skipped ? 0 : report->skipped;
        return psk_file_report_fail(report, psk_sink_has_options(sink), error);
    }
    sink->skipped += report->skipped + report->not_public + report->no_article;
    psk_file_report_notify(report, sink->options, sink->task);
    return sink->stopped || deliver_waiting(sink, error);
}

gboolean psk_sink_end_file(PskSink *sink, GError **error)
{
    File *file = &sink->file;
    gboolean is_sound = close_file(sink, error);
    if (file->kind && file->kind->n_articles + file->kind->columns->len > 0)
        psk_file_kinds_add(file->export ? file->export->kinds : sink->kinds,
                           g_steal_pointer(&file->kind), sink->most_articles);
    return is_sound;
}

PskAccountExport *psk_sink_get_export(PskSink *sink)
{
    g_autofree char *folder = g_path_get_dirname(sink->file.report.name);
    PskAccountExport *export = g_hash_table_lookup(sink->exports, folder);
    if (!export) {
        export = psk_account_export_new();
        g_hash_table_insert(sink->exports, g_steal_pointer(&folder), export);
    }
    return export;
}

void psk_sink_hold_file(PskSink *sink)
{
    sink->file.export = psk_sink_get_export(sink);
}

static void release_tweets(PskSink *sink, PskAccountExport *export, GError **error)
{
    psk_account_export_name_tweets(export, sink->outlets);
    while (export->kinds->len > 0)
        psk_file_kinds_add(sink->kinds, g_ptr_array_steal_index(export->kinds, 0),
                           sink->most_articles);
    for (guint i = 0; i < export->tweets->len && !sink->stopped; i++)
        sink->stopped =
            !sink->take(psk_article_copy(export->tweets->pdata[i]), sink->user_data, error);
}

gboolean psk_sink_finish(PskSink *sink, GError **error)
{
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, sink->exports);
    for (gpointer folder, value; g_hash_table_iter_next(&entries, &folder, &value);
         g_hash_table_iter_remove(&entries)) {
        PskAccountExport *export = value;
        if (export->is_protected) {
            sink->skipped += export->tweets->len;
            psk_notify_not_public(sink->task, folder, export->tweets->len);
        } else {
            release_tweets(sink, export, error);
        }
    }
    return !sink->stopped;
}
