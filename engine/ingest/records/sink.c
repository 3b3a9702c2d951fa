/* The sink's options, and the start and end of each file. */
#include "ingest/records/sink.h"
#include "base/error.h"
#include "ingest/records/sink-private.h"

static const PskImportOptions NO_OPTIONS = {0};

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
    g_clear_pointer(&((PskWaitingArticle *)data)->article, psk_article_free);
}

static void clear_file(PskSinkFile *file)
{
    psk_file_report_clear(&file->report);
    g_clear_pointer(&file->kind, psk_file_kind_free);
    g_free(file->first_ambiguous);
    *file = (PskSinkFile){.waiting = g_array_set_size(file->waiting, 0)};
}

PskSink *psk_sink_new(const PskImportOptions *options, const PskTask *task, PskArticleFunc take,
                      gpointer user_data, GError **error)
{
    options = options ? options : &NO_OPTIONS;
    g_autoptr(PskSink) sink = g_new(PskSink, 1);
    *sink = (PskSink){options, task, take, user_data};
    sink->exports = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify)psk_account_export_free);
    sink->file.waiting = g_array_new(FALSE, FALSE, sizeof(PskWaitingArticle));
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

void psk_sink_begin_file(PskSink *sink, const char *name)
{
    PskSinkFile *file = &sink->file;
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

static gboolean close_file(PskSink *sink, GError **error)
{
    const PskSinkFile *file = &sink->file;
    const PskFileReport *report = &file->report;
    guint64 n_sound = report->kept + report->not_public + report->no_article + file->waiting->len;
    if (report->skipped > 0 && n_sound == 0) {
        sink->skipped += report->wordless == report->skipped ? 0 : report->skipped;
        return psk_file_report_fail(report, psk_sink_has_options(sink), error);
    }
    sink->skipped += report->skipped + report->not_public + report->no_article;
    psk_file_report_notify(report, sink->options, sink->task);
    return sink->stopped || psk_sink_deliver_waiting(sink, error);
}

gboolean psk_sink_end_file(PskSink *sink, GError **error)
{
    PskSinkFile *file = &sink->file;
    gboolean is_sound = close_file(sink, error);
    if (file->kind && file->kind->n_articles + file->kind->columns->len > 0)
        psk_file_kinds_add(file->export ? file->export->kinds : sink->kinds,
                           g_steal_pointer(&file->kind), sink->most_articles);
    return is_sound;
}
