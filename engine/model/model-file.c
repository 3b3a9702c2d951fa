#include "model/model-file.h"

#include "base/error.h"
#include "ingest/source.h"

#include <math.h>

/* Sums of weights times features must stay far from overflow. */
static const double LARGEST_NUMBER = 1e30;

struct PskModelFile {
    char *name;
    char *text;
    char *rest;
    guint line;
    GPtrArray *words;
};

char *psk_model_file_read(const char *path, GError **error)
{
    g_autoptr(PskSource) source = psk_source_open(path, error);
    gsize length = 0;
    const char *text = source ? psk_source_peek_all(source, &length, error) : NULL;
    if (!text)
        return NULL;
    if (!g_utf8_validate_len(text, length, NULL)) {
        psk_fail(error, PSK_ERROR_INPUT, "%s is not a file of weights: it is not UTF-8 text", path);
        return NULL;
    }
    return g_strndup(text, length);
}

PskModelFile *psk_model_file_open(const char *name, const char *text, const char *kind,
                                  guint version, GError **error)
{
    g_autoptr(PskModelFile) file = g_new0(PskModelFile, 1);
    file->name = g_strdup(name);
    file->rest = file->text = g_ascii_strdown(text, -1);
    file->words = g_ptr_array_new();
    guint n_words = 0;
    const char *const *words = psk_model_file_next(file, &n_words);
    guint64 found = 0;
    if (n_words != 2 || !g_str_equal(words[0], kind) ||
        !g_ascii_string_to_unsigned(words[1], 10, 1, G_MAXUINT, &found, NULL))
        psk_fail(error, PSK_ERROR_INPUT,
                 "%s does not start with \"%s %u\": it is not the file that \"paraspike train\" "
                 "writes for this method",
                 name, kind, version);
    else if (found > version)
        psk_fail(error, PSK_ERROR_TOO_NEW, "%s was written by a later version of Paraspike", name);
    else
        return g_steal_pointer(&file);
    return NULL;
}

void psk_model_file_free(PskModelFile *file)
{
    g_ptr_array_unref(file->words);
    g_free(file->text);
    g_free(file->name);
    g_free(file);
}

const char *const *psk_model_file_next(PskModelFile *file, guint *n_words)
{
    g_ptr_array_set_size(file->words, 0);
    while (file->words->len == 0 && file->rest) {
        gboolean ends_in_crlf = strncmp(file->rest + strcspn(file->rest, "\r\n"), "\r\n", 2) == 0;
        char *line = strsep(&file->rest, "\r\n");
        if (ends_in_crlf)
            file->rest++;
        file->line++;
        line[strcspn(line, "#")] = '\0';
        for (char *word; (word = strsep(&line, " \t"));)
            if (*word)
                g_ptr_array_add(file->words, word);
    }
    *n_words = file->words->len;
    return *n_words > 0 ? (const char *const *)file->words->pdata : NULL;
}

gboolean psk_model_file_fail(const PskModelFile *file, GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    return psk_fail(error, PSK_ERROR_INPUT, "%s, line %u: %s", file->name, file->line, message);
}

gboolean psk_model_file_parse_number(const PskModelFile *file, const char *word, double *number,
                                     GError **error)
{
    char *end = NULL;
    *number = g_ascii_strtod(word, &end);
    if (*end != '\0' || !(fabs(*number) < LARGEST_NUMBER))
        return psk_model_file_fail(file, error, "\"%s\" is not a number such as -0.25", word);
    return TRUE;
}

gboolean psk_model_file_parse_feature(const PskModelFile *file, PskFeatureScope scope,
                                      const char *word, guint *index, GError **error)
{
    int found = psk_feature_find(scope, word);
    if (found < 0)
        return psk_model_file_fail(
            file, error, "there is no %s feature \"%s\": correct the name, or train again",
            psk_feature_scope_get_name(scope), word);
    *index = found;
    return TRUE;
}

GString *psk_model_file_begin(const char *kind, guint version, const char *comment)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%s %u\n", kind, version);
    g_auto(GStrv) lines = g_strsplit(comment ? comment : "", "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "# %s\n", *line);
    return text;
}

void psk_model_file_append_number(GString *text, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, " %s", g_ascii_formatd(digits, sizeof digits, "%.6g", number));
}
