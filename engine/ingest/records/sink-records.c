/* Checks and dates a record, and hands on its article. */
#include "base/error.h"
#include "ingest/limits.h"
#include "ingest/records/date-choice.h"
#include "ingest/records/sink-private.h"
#include "ingest/records/sink.h"

enum { RECORDS_A_STEP = 1000 };

static gboolean report_progress(const PskSink *sink, GError **error)
{
    if (!sink->followed || sink->file.report.kept % RECORDS_A_STEP != 0)
        return psk_task_check(sink->task, error);
    guint64 done = sink->bytes_before + psk_source_get_position(sink->followed);
    return psk_task_report(sink->task, "Importing", MIN(done, sink->bytes_in_all),
                           sink->bytes_in_all, error);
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
static gboolean add_dated(PskSink *sink, const PskRecord *record, PskWaitingArticle new,
                          GError **error)
{
    PskSinkFile *file = &sink->file;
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
    PskSinkFile *file = &sink->file;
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
    PskWaitingArticle new = {0};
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

gboolean psk_sink_deliver_waiting(PskSink *sink, GError **error)
{
    PskSinkFile *file = &sink->file;
    for (guint i = 0; i < file->waiting->len; i++) {
        PskWaitingArticle *waiting = &g_array_index(file->waiting, PskWaitingArticle, i);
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
        PskWaitingArticle *waiting = &g_array_index(file->waiting, PskWaitingArticle, i);
        if (!deliver(sink, g_steal_pointer(&waiting->article), &waiting->provenance, error))
            return FALSE;
    }
    return TRUE;
}
