#include "ingest/formats/json-values.h"

#include "base/error.h"
#include "ingest/limits.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_tokener, json_tokener_free)

/* The search for the end of one JSON value, which goes on as more of the source arrives. */
typedef struct {
    gsize length;
    guint64 line;
    GArray *object_lines; /* of each "{" in turn */
    char open[PSK_MOST_JSON_DEPTH];
    guint depth;
    guint n_values;
    gboolean in_string, escaped;
    char last; /* outside strings, spaces aside */
    gboolean done;
} Scan;

guint64 psk_json_get_line(json_object *object)
{
    return GPOINTER_TO_SIZE(json_object_get_userdata(object));
}

json_object *psk_json_find(json_object *value, const char *path)
{
    const char *dot = strchr(path, '.');
    if (!dot)
        return json_object_object_get(value, path);
    g_autofree char *first = g_strndup(path, dot - path);
    return psk_json_find(json_object_object_get(value, first), dot + 1);
}

const char *psk_json_get_text(json_object *value)
{
    json_type type = json_object_get_type(value);
    if (type == json_type_null || type == json_type_array || type == json_type_object)
        return NULL;
    /* json-c clamps a whole number that needs more than 64 bits, and pandas writes NaN for null. */
    if (type == json_type_int && json_object_get_uint64(value) == G_MAXUINT64)
        return NULL;
    char *text = (char *)json_object_get_string(value);
    if (type == json_type_double && g_str_equal(text, "NaN"))
        return NULL;
    char *end = text + json_object_get_string_len(value);
    for (char *nul = text; (nul = memchr(nul, '\0', end - nul));)
        *nul = ' ';
    return text;
}

/* An object can start only after ":" or in an array. Elsewhere it is the next record. */
static gboolean starts_next_record(const Scan *scan)
{
    if (scan->depth == 0 || scan->depth > PSK_MOST_JSON_DEPTH || scan->last == ':')
        return FALSE;
    return scan->open[scan->depth - 1] == '{' || (scan->last != '[' && scan->last != ',');
}

static void scan_outside_string(Scan *scan, char c)
{
    if (c == '{' || c == '[') {
        if (scan->depth < PSK_MOST_JSON_DEPTH)
            scan->open[scan->depth] = c;
        scan->depth++;
    } else if ((c == '}' || c == ']') && scan->depth > 0) {
        scan->done = --scan->depth == 0;
    }
    if (c == '{' && scan->n_values <= PSK_MOST_JSON_VALUES)
        g_array_append_val(scan->object_lines, scan->line);
    scan->n_values += c == ',' || c == '{' || c == '[';
    scan->in_string = c == '"';
    if (!g_ascii_isspace(c))
        scan->last = c;
}

/* Whether the value ends before `c`. A value that is no object ends with its line or its array
 * element. */
static gboolean ends_before(const Scan *scan, const char *c)
{
    if (scan->length == 0)
        return FALSE;
    if (scan->in_string)
        return *c == '\n' && (scan->depth == 0 || c[1] == '{');
    if (scan->depth == 0)
        return *c == '\n' || *c == '{' || (*c == ',' && scan->last == '"');
    /* A line of JSON Lines that was cut off after a colon. */
    if (*c == '\n' && c[1] == '{' && scan->last == ':' && scan->object_lines->len > 0)
        return scan->line == g_array_index(scan->object_lines, guint64, 0);
    return *c == '{' && starts_next_record(scan);
}

static void scan_further(Scan *scan, const char *text, gsize end)
{
    for (; scan->length < end && !scan->done; scan->length++) {
        if (scan->in_string && !scan->escaped)
            scan->length = MIN(scan->length + strcspn(text + scan->length, "\"\\\n"), end - 1);
        const char *c = text + scan->length;
        scan->done = ends_before(scan, c);
        if (scan->done)
            break;
        scan->line += *c == '\n';
        /* No string runs over a line, so a stray quote spoils only its own line. */
        if (*c == '\n')
            scan->in_string = scan->escaped = FALSE;
        else if (!scan->in_string)
            scan_outside_string(scan, *c);
        else if (scan->escaped)
            scan->escaped = FALSE;
        else if (*c == '\\')
            scan->escaped = TRUE;
        else
            scan->in_string = *c != '"';
    }
}

/* Lends the text of the next value. */
static const char *scan_value(PskSource *source, Scan *scan, GError **error)
{
    guint64 first_line = scan->line;
    for (;;) {
        gsize wanted = scan->length + 2, available;
        const char *text = psk_source_peek(source, wanted, &available, error);
        if (!text)
            return NULL;
        /* The last byte waits until we can see the one after it. */
        gboolean is_all = available < wanted;
        scan_further(scan, text, is_all ? available : available - 1);
        if (scan->length > PSK_MOST_RECORD_BYTES || scan->n_values > PSK_MOST_JSON_VALUES) {
            psk_fail(error, PSK_ERROR_INPUT,
                     "%s:%" G_GUINT64_FORMAT ": a record passes the limit of %d MB or %d values; "
                     "write the articles as JSON Lines or as one array",
                     psk_source_get_name(source), first_line, PSK_MOST_RECORD_BYTES / PSK_MEGABYTE,
                     PSK_MOST_JSON_VALUES);
            return NULL;
        }
        if (scan->done || is_all)
            return text;
    }
}

static void attach_lines(json_object *value, const GArray *lines, guint *next)
{
    if (json_object_is_type(value, json_type_array)) {
        for (gsize i = 0; i < json_object_array_length(value); i++)
            attach_lines(json_object_array_get_idx(value, i), lines, next);
    } else if (json_object_is_type(value, json_type_object)) {
        guint64 line = g_array_index(lines, guint64, MIN(*next, lines->len - 1));
        (*next)++;
        json_object_set_userdata(value, GSIZE_TO_POINTER(line), NULL);
        struct json_object_iter member;
        json_object_object_foreachC(value, member) attach_lines(member.val, lines, next);
    }
}

static json_object *parse_value(json_tokener *tokener, const char *text, const Scan *scan,
                                guint64 line, PskSink *sink)
{
    if (*text != '{') {
        psk_sink_skip(sink, line, "it is not a JSON object");
        return NULL;
    }
    /* json-c takes a NUL for the end, and may then return an inner value as the whole. */
    if (memchr(text, '\0', scan->length)) {
        psk_sink_skip(sink, line, "it is not valid JSON (it holds a NUL byte)");
        return NULL;
    }
    json_tokener_reset(tokener);
    json_object *value = json_tokener_parse_ex(tokener, text, (int)scan->length);
    enum json_tokener_error problem = json_tokener_get_error(tokener);
    guint next = 0;
    if (value)
        attach_lines(value, scan->object_lines, &next);
    else if (problem == json_tokener_error_depth)
        psk_sink_skip(sink, line, "its JSON is nested deeper than the limit of %d",
                      PSK_MOST_JSON_DEPTH);
    else
        psk_sink_skip(sink, line, "it is not valid JSON (%s)",
                      problem == json_tokener_continue ? "cut off, or a quote or bracket is missing"
                                                       : json_tokener_error_desc(problem));
    return value;
}

/* Passes what lies between records, the outermost array's brackets included. */
static gboolean find_value(PskSource *source, guint64 *line, gint64 *open_arrays, GError **error)
{
    for (;;) {
        gsize available;
        const char *text = psk_source_peek(source, 1, &available, error);
        if (!text || available == 0)
            return FALSE;
        gsize gap = strspn(text, " \t\r\n,[]\x1e");
        for (gsize i = 0; i < gap; i++) {
            *line += text[i] == '\n';
            *open_arrays += (text[i] == '[') - (text[i] == ']');
        }
        psk_source_skip(source, gap);
        if (gap < available)
            return TRUE;
    }
}

gboolean psk_json_for_each(PskSource *source, PskSink *sink, PskJsonFunc take, GError **error)
{
    g_autoptr(json_tokener) tokener = json_tokener_new_ex(PSK_MOST_JSON_DEPTH);
    g_autoptr(GArray) object_lines = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(GError) failure = NULL;
    guint64 line = 1;
    gint64 open_arrays = 0;
    while (find_value(source, &line, &open_arrays, &failure)) {
        Scan scan = {.line = line, .object_lines = g_array_set_size(object_lines, 0)};
        const char *text = scan_value(source, &scan, error);
        if (!text)
            return FALSE;
        g_autoptr(json_object) value = parse_value(tokener, text, &scan, line, sink);
        psk_source_skip(source, scan.length);
        line = scan.line;
        if (value && !take(value, sink, error))
            return FALSE;
    }
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    if (open_arrays > 0)
        psk_task_notice(psk_sink_get_task(sink),
                        "%s: its array is never closed: the file may be cut off",
                        psk_source_get_name(source));
    return TRUE;
}
