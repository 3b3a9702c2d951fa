#include "ingest/formats/json-values.h"

#include "base/error.h"
#include "ingest/formats/json-parts.h"
#include "ingest/formats/json-repair.h"
#include "ingest/limits.h"

enum { MOST_BROKEN_ELEMENTS = 32, LONGEST_KEY = 63, PART_BYTES = PSK_MEGABYTE };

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
    char last;         /* outside strings, spaces aside */
    gsize last_object; /* the offset of the last "{" */
    guint chat_depth;  /* of the messages that are open, or 0 */
    gboolean may_part, done;
    gboolean is_part; /* it ends at a comma between two messages */
} Scan;

guint64 psk_json_get_line(json_object *object)
{
    return GPOINTER_TO_SIZE(json_object_get_userdata(object));
}

json_object *psk_json_find(json_object *value, const char *path)
{
    for (const char *dot; value && (dot = strchr(path, '.')); path = dot + 1) {
        char key[LONGEST_KEY + 1];
        g_strlcpy(key, path, MIN((gsize)(dot - path), LONGEST_KEY) + 1);
        value = json_object_object_get(value, key);
    }
    return value ? json_object_object_get(value, path) : NULL;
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

const char *psk_json_find_text(json_object *value, const char *path)
{
    return psk_json_get_text(psk_json_find(value, path));
}

gboolean psk_json_is_true(json_object *value, const char *path)
{
    return json_object_get_boolean(psk_json_find(value, path));
}

json_object *psk_json_find_with(json_object *array, const char *name, const char *wanted)
{
    gsize length =
        json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
    for (gsize i = 0; wanted && i < length; i++) {
        json_object *element = json_object_array_get_idx(array, i);
        if (g_strcmp0(psk_json_find_text(element, name), wanted) == 0)
            return element;
    }
    return NULL;
}

void psk_json_take(PskRecord *record, PskField field, json_object *object, ...)
{
    va_list paths;
    va_start(paths, object);
    for (const char *path; !record->values[field] && (path = va_arg(paths, const char *));)
        psk_record_set_from(record, field, psk_json_find_text(object, path), path);
    va_end(paths);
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

/* Returns whether a part ends before `c`, which lies outside strings. */
static gboolean follow_chat(Scan *scan, const char *text, const char *c)
{
    if (*c == '{')
        scan->last_object = scan->length;
    else if (*c == '[' && scan->chat_depth == 0 && scan->depth < PSK_MOST_JSON_DEPTH &&
             psk_json_opens_chat(text + scan->last_object, c))
        scan->chat_depth = scan->depth + 1;
    else if (*c == ']' && scan->depth <= scan->chat_depth)
        scan->chat_depth = 0;
    return *c == ',' && scan->length > PART_BYTES && scan->chat_depth > 0 &&
           scan->depth == scan->chat_depth;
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
        scan->is_part = scan->may_part && !scan->in_string && follow_chat(scan, text, c);
        scan->done = scan->is_part || ends_before(scan, c);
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

/* json-c takes a NUL for the end, and may then return an inner value as the whole. */
static json_object *parse(json_tokener *tokener, const char *text, gsize length)
{
    json_tokener_reset(tokener);
    return memchr(text, '\0', length) ? NULL : json_tokener_parse_ex(tokener, text, (int)length);
}

/* `lines` becomes that of the marked text. */
static json_object *parse_marked(json_tokener *tokener, const char *broken, gsize length,
                                 guint64 line, GArray *lines, const PskFieldNames *names)
{
    g_autoptr(GString) text = g_string_new_len(broken, (gssize)length);
    psk_json_mark_bad_escapes(text);
    g_autoptr(json_object) value = parse(tokener, text->str, text->len);
    for (guint i = 0; !value && i < MOST_BROKEN_ELEMENTS; i++) {
        enum json_tokener_error problem = json_tokener_get_error(tokener);
        if (problem == json_tokener_success || problem == json_tokener_continue ||
            !psk_json_mark_broken_element(text, json_tokener_get_parse_end(tokener), names))
            return NULL;
        value = parse(tokener, text->str, text->len);
    }
    const char *rest = value ? text->str + json_tokener_get_parse_end(tokener) : NULL;
    if (!rest || rest[strspn(rest, " \t\r\n")] != '\0')
        return NULL;
    Scan scan = {.line = line, .object_lines = g_array_set_size(lines, 0)};
    scan_further(&scan, text->str, text->len);
    return g_steal_pointer(&value);
}

/* The sound start of a response that was cut off, or NULL. */
static json_object *parse_start(json_tokener *tokener, const char *cut, gsize length,
                                const Scan *scan, guint64 line, PskSink *sink)
{
    const PskFieldNames *names = psk_sink_get_field_names(sink);
    g_autoptr(GString) text = g_string_new_len(cut, (gssize)length);
    json_object *value =
        psk_json_close_cut_response(text, names)
            ? parse_marked(tokener, text->str, text->len, line, scan->object_lines, names)
            : NULL;
    for (const char *c = text->str; value && (c = strchr(c, '\n')); c++)
        line++;
    if (value)
        psk_sink_skip(sink, line,
                      "the JSON is cut off after this line's last whole item, or a quote or "
                      "bracket is missing");
    return value;
}

static json_object *parse_value(json_tokener *tokener, const char *text, gsize length,
                                const Scan *scan, guint64 line, PskSink *sink)
{
    if (*text != '{') {
        psk_sink_skip(sink, line, "it is not a JSON object");
        return NULL;
    }
    json_object *value = parse(tokener, text, length);
    enum json_tokener_error problem = json_tokener_get_error(tokener);
    if (!value)
        value = parse_marked(tokener, text, length, line, scan->object_lines,
                             psk_sink_get_field_names(sink));
    if (!value && scan->depth > 0 && !scan->is_part)
        value = parse_start(tokener, text, length, scan, line, sink);
    guint next = 0;
    if (value)
        attach_lines(value, scan->object_lines, &next);
    else if (problem == json_tokener_success)
        psk_sink_skip(sink, line, "it is not valid JSON (it holds a NUL byte)");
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

/* Reads the next value, or the next part of a large one. `opening` is what goes before the text, or
 * NULL, and is replaced by the one for the next call. */
static gboolean read_next(PskSource *source, PskSink *sink, json_tokener *tokener, Scan *scan,
                          char **opening, json_object **value, GError **error)
{
    guint64 line = scan->line;
    g_autofree char *before = g_steal_pointer(opening);
    if (before)
        scan_further(scan, before, strlen(before));
    scan->length = scan->last_object = 0;
    const char *text = scan_value(source, scan, error);
    if (!text)
        return FALSE;
    g_autoptr(GString) whole = before || scan->is_part ? g_string_new(before) : NULL;
    if (whole)
        psk_json_close(g_string_append_len(whole, text, (gssize)scan->length), scan->open,
                       scan->is_part ? scan->depth : 0);
    *value = parse_value(tokener, whole ? whole->str : text, whole ? whole->len : scan->length,
                         scan, line, sink);
    *opening = *value && scan->is_part ? psk_json_dup_opening(*value, scan->depth) : NULL;
    psk_source_skip(source, scan->length + scan->is_part);
    return TRUE;
}

gboolean psk_json_for_each(PskSource *source, PskSink *sink, PskJsonFunc take, gpointer user_data,
                           GError **error)
{
    g_autoptr(json_tokener) tokener = json_tokener_new_ex(PSK_MOST_JSON_DEPTH);
    g_autoptr(GArray) object_lines = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(GError) failure = NULL;
    guint64 line = 1;
    gint64 open_arrays = 0;
    g_autofree char *opening = NULL;
    while (opening || find_value(source, &line, &open_arrays, &failure)) {
        Scan scan = {
            .line = line, .object_lines = g_array_set_size(object_lines, 0), .may_part = TRUE};
        g_autoptr(json_object) value = NULL;
        if (!read_next(source, sink, tokener, &scan, &opening, &value, error))
            return FALSE;
        line = scan.line;
        if (value && !take(value, user_data, error))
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
