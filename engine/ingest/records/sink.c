#include "ingest/records/sink.h"

#include "base/error.h"
#include "ingest/limits.h"
#include "ingest/records/conversion.h"
#include "ingest/records/timestamp.h"

enum { MOST_REPORTS_A_FILE = 100, RECORDS_A_STEP = 1000 };

typedef struct {
    PskArticle *article;
    PskTimestamp timestamp;
} Waiting;

/* The folder of a Twitter account export. */
typedef struct {
    GPtrArray *tweets;
    char *changed_at; /* when the account was last protected or unprotected, or NULL */
    gboolean is_protected;
} Account;

typedef struct {
    char *name;
    guint64 kept, skipped, undated, wordless, not_public;
    Account *account; /* that holds the file's articles back, or NULL */
    guint fields;     /* a bit for each that some record has */
    GPtrArray *reports;
    guint orders; /* those that fit every date so far */
    GArray *waiting;
    char *first_ambiguous; /* the line and the date of the first record that waits */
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
    GHashTable *accounts; /* by folder */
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

static void free_account(gpointer data)
{
    Account *account = data;
    g_ptr_array_unref(account->tweets);
    g_free(account->changed_at);
    g_free(account);
}

PskSink *psk_sink_new(const PskImportOptions *options, const PskTask *task, PskArticleFunc take,
                      gpointer user_data, GError **error)
{
    static const PskImportOptions defaults = {0};
    options = options ? options : &defaults;
    g_autoptr(PskSink) sink = g_new(PskSink, 1);
    *sink = (PskSink){options, task, take, user_data};
    sink->accounts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_account);
    sink->file.reports = g_ptr_array_new_with_free_func(g_free);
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
    g_hash_table_unref(sink->accounts);
    g_ptr_array_unref(sink->file.reports);
    g_array_unref(sink->file.waiting);
    g_free(sink->file.first_ambiguous);
    g_free(sink->file.name);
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

const PskTask *psk_sink_get_task(const PskSink *sink)
{
    return sink->task;
}

guint64 psk_sink_count_skipped(const PskSink *sink)
{
    return sink->skipped;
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
    if (!sink->followed || sink->file.kept % RECORDS_A_STEP != 0)
        return psk_task_check(sink->task, error);
    guint64 done = sink->bytes_before + psk_source_get_position(sink->followed);
    return psk_task_report(sink->task, "Importing", MIN(done, sink->bytes_in_all),
                           sink->bytes_in_all, error);
}

void psk_sink_begin_file(PskSink *sink, const char *name)
{
    File *file = &sink->file;
    g_free(file->name);
    g_free(file->first_ambiguous);
    g_ptr_array_set_size(file->reports, 0);
    g_array_set_size(file->waiting, 0);
    *file = (File){g_strdup(name), .reports = file->reports, .orders = sink->orders,
                   .waiting = file->waiting};
}

void psk_sink_skip(PskSink *sink, guint64 line, const char *format, ...)
{
    if (sink->file.skipped++ >= MOST_REPORTS_A_FILE)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_ptr_array_add(sink->file.reports, g_strdup_printf("%s:%" G_GUINT64_FORMAT ": skipped: %s",
                                                        sink->file.name, line, cause));
}

static gboolean check_bytes(PskSink *sink, const PskRecord *record)
{
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        const char *value = record->values[field];
        gsize length = value ? strlen(value) : 0;
        /* Trees are some ten times the size of their text. */
        gsize most = (field == PSK_FIELD_CONLLU ? 16 : 1) * PSK_MOST_FIELD_BYTES;
        if (length > most) {
            psk_sink_skip(sink, record->line, "its %s is longer than the limit of %zu MB",
                          psk_field_get_name(field), most / PSK_MEGABYTE);
            return FALSE;
        }
        if (value && !g_utf8_validate_len(value, length, NULL)) {
            psk_sink_skip(sink, record->line,
                          "its %s is not UTF-8; name the encoding, as in --encoding windows-1252",
                          psk_field_get_name(field));
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean deliver(PskSink *sink, PskArticle *article, GError **error)
{
    psk_article_remove_secrets(article);
    if (*article->id == '\0') {
        g_free(article->id);
        article->id = psk_article_make_id(article);
    }
    sink->file.kept++;
    if (sink->file.account)
        g_ptr_array_add(sink->file.account->tweets, article);
    else
        sink->stopped = !sink->take(article, sink->user_data, error);
    return !sink->stopped;
}

static gboolean read_date(PskSink *sink, const char *date, PskTimestamp *timestamp, GError **error)
{
    if (!date)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "it has no date");
    if (!psk_calendar_read(sink->calendar, date, timestamp, error))
        return FALSE;
    return (timestamp->orders & sink->orders) ||
           psk_fail(error, PSK_ERROR_INPUT, "\"%s\" is not a date in the order %s", date,
                    sink->options->date_order);
}

gboolean psk_sink_add(PskSink *sink, const PskRecord *record, GError **error)
{
    sink->stopped = !report_progress(sink, error);
    if (sink->stopped || !check_bytes(sink, record))
        return !sink->stopped;
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        sink->file.fields |= record->values[field] ? 1U << field : 0;
    g_autoptr(PskArticle) article =
        psk_record_dup_article(record, sink->outlets, sink->options->outlet, sink->credentials);
    if (*article->title == '\0' && *article->text == '\0') {
        sink->file.wordless++;
        psk_sink_skip(sink, record->line, "it has no title and no text");
        return TRUE;
    }
    if (record->values[PSK_FIELD_PRIVATE]) {
        sink->file.not_public++;
        return TRUE;
    }
    g_autofree char *date = psk_record_dup_date(record);
    g_autoptr(GError) problem = NULL;
    PskTimestamp timestamp = {0};
    if (read_date(sink, date, &timestamp, &problem)) {
        sink->file.orders &= timestamp.orders;
        if (psk_timestamp_settle(&timestamp, sink->orders, &article->published))
            return deliver(sink, g_steal_pointer(&article), error);
    }
    if (sink->arrival) {
        article->published = sink->arrival;
        article->dated_on_arrival = TRUE;
        return deliver(sink, g_steal_pointer(&article), error);
    }
    if (problem) {
        sink->file.undated += !date;
        psk_sink_skip(sink, record->line, "%s", problem->message);
        return TRUE;
    }
    if (!sink->file.first_ambiguous)
        sink->file.first_ambiguous =
            g_strdup_printf("%" G_GUINT64_FORMAT ": \"%s\"", record->line, date);
    Waiting waiting = {g_steal_pointer(&article), timestamp};
    g_array_append_val(sink->file.waiting, waiting);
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
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s:%s: day and month cannot be told apart, and %s; say which comes first "
                        "with --date-order dmy, mdy or ymd",
                        file->name, file->first_ambiguous,
                        file->orders ? "no other date in the file settles it"
                                     : "the file's other dates disagree");
    }
    for (guint i = 0; i < file->waiting->len; i++) {
        Waiting *waiting = &g_array_index(file->waiting, Waiting, i);
        if (!deliver(sink, g_steal_pointer(&waiting->article), error))
            return FALSE;
    }
    return TRUE;
}

static void report_file(const PskSink *sink)
{
    const File *file = &sink->file;
    for (guint i = 0; i < file->reports->len; i++)
        psk_task_notice(sink->task, "%s", (char *)file->reports->pdata[i]);
    if (file->skipped > file->reports->len)
        psk_task_notice(sink->task, "%s: skipped %" G_GUINT64_FORMAT " more records", file->name,
                        file->skipped - file->reports->len);
    for (PskField field = 0; file->kept > 0 && field < PSK_N_FIELDS; field++) {
        const char *asked = sink->options->field_names[field];
        if (asked && !(file->fields & 1U << field))
            psk_task_notice(sink->task, "%s: no record has \"%s\" (--%s-field)", file->name, asked,
                            psk_field_get_name(field));
    }
}

static void report_not_public(PskSink *sink, const char *name, guint64 n)
{
    sink->skipped += n;
    if (n > 0)
        psk_task_notice(sink->task, "%s: skipped %" G_GUINT64_FORMAT " %s not public", name, n,
                        n == 1 ? "item that was" : "items that were");
}

gboolean psk_sink_end_file(PskSink *sink, GError **error)
{
    File *file = &sink->file;
    report_not_public(sink, file->name, file->not_public);
    gboolean all_bad = file->skipped > 0 && file->kept + file->not_public + file->waiting->len == 0;
    if (all_bad && file->wordless == file->skipped)
        return psk_fail(error, PSK_ERROR_NOT_FOUND,
                        "%s: no record has a title or a text; name the field with --title-field or "
                        "--text-field",
                        file->name);
    sink->skipped += file->skipped;
    if (all_bad && file->undated + file->wordless == file->skipped)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: no item has a date (%" G_GUINT64_FORMAT " skipped); %s", file->name,
                        file->skipped,
                        file->fields & 1U << PSK_FIELD_CONLLU
                            ? "give each a comment such as \"# date = 2020-05-15\""
                            : "if a field holds one, name it with --date-field");
    if (all_bad)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s. No record of the file could be read (%" G_GUINT64_FORMAT " skipped)",
                        (char *)file->reports->pdata[0], file->skipped);
    report_file(sink);

    return sink->stopped || deliver_waiting(sink, error);
}

static Account *get_account(PskSink *sink)
{
    g_autofree char *folder = g_path_get_dirname(sink->file.name);
    Account *account = g_hash_table_lookup(sink->accounts, folder);
    if (!account) {
        account = g_new(Account, 1);
        *account = (Account){g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free)};
        g_hash_table_insert(sink->accounts, g_steal_pointer(&folder), account);
    }
    return account;
}

void psk_sink_hold_file(PskSink *sink)
{
    sink->file.account = get_account(sink);
}

void psk_sink_note_protection(PskSink *sink, const char *time, gboolean is_protected)
{
    Account *account = get_account(sink);
    if (g_strcmp0(time, account->changed_at) < 0)
        return;
    g_free(account->changed_at);
    *account = (Account){account->tweets, g_strdup(time), is_protected};
}

gboolean psk_sink_finish(PskSink *sink, GError **error)
{
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, sink->accounts);
    for (gpointer folder, value; g_hash_table_iter_next(&entries, &folder, &value);
         g_hash_table_iter_remove(&entries)) {
        const Account *account = value;
        report_not_public(sink, folder, account->is_protected ? account->tweets->len : 0);
        for (guint i = 0; i < account->tweets->len && !account->is_protected && !sink->stopped; i++)
            sink->stopped =
                !sink->take(psk_article_copy(account->tweets->pdata[i]), sink->user_data, error);
    }
    return !sink->stopped;
}
