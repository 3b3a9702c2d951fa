#include "ingest/records/conversion.h"

#include "ingest/pages/markup.h"

static const char *get_value(const PskRecord *record, PskField field)
{
    return record->values[field] ? record->values[field] : "";
}

/* newsapi.org ends a body with "… [+5551 chars]". The ellipsis stays, to mark the cut. */
static void drop_length_note(char *text)
{
    char *note;
    while (g_str_has_suffix(text, " chars]") && (note = g_strrstr(text, "[+")) &&
           g_str_equal(note + 2 + strspn(note + 2, "0123456789"), " chars]")) {
        *note = '\0';
        g_strchomp(text);
    }
}

/* A spreadsheet turns long ids into 1.28022E+18, which thousands of posts then share. */
static gboolean is_rounded(const char *id)
{
    char *end;
    g_ascii_strtod(id, &end);
    return *end == '\0' && (strstr(id, "E+") || strstr(id, "e+"));
}

static gboolean is_true(const char *flag)
{
    return g_ascii_strcasecmp(flag, "true") == 0 || g_str_equal(flag, "1");
}

PskArticle *psk_record_dup_article(const PskRecord *record, const PskOutlets *outlets,
                                   const char *default_outlet, const PskCredentials *credentials)
{
    PskArticle *article = g_new0(PskArticle, 1);
    const char *id = get_value(record, PSK_FIELD_ID);
    const char *text = get_value(record, PSK_FIELD_TEXT);
    const char *trees = record->values[PSK_FIELD_CONLLU];
    article->id = g_strdup(is_rounded(id) ? "" : id);
    article->url = g_strdup(get_value(record, PSK_FIELD_URL));
    article->language = g_strdup(get_value(record, PSK_FIELD_LANGUAGE));
    article->conllu = trees ? g_strconcat(trees, "\n\n", NULL) : g_strdup("");
    article->dated_on_arrival = is_true(get_value(record, PSK_FIELD_DATED_ON_ARRIVAL));
    article->restricted = is_true(get_value(record, PSK_FIELD_RESTRICTED));
    article->title = psk_markup_dup_line(get_value(record, PSK_FIELD_TITLE));
    article->text = psk_markup_dup_text(*article->title && psk_markup_is_links(text) ? "" : text);
    drop_length_note(article->text);

    const char *given = get_value(record, PSK_FIELD_OUTLET);
    article->outlet = psk_markup_dup_line(!*given && default_outlet ? default_outlet : given);
    if (credentials)
        psk_credentials_remove_from(credentials, article);
    g_autofree char *outlet = article->outlet;
    article->outlet = psk_outlets_dup_name(outlets, outlet, article->url, article->title);
    return article;
}

/* A column "time" holds the time of day where there is a "date", and otherwise the whole date. */
char *psk_record_dup_date(const PskRecord *record)
{
    const char *date = record->values[PSK_FIELD_DATE], *time = record->values[PSK_FIELD_TIME];
    gsize hour_digits = time ? strspn(time, "0123456789") : 0;
    if (date && !strchr(date, ':') && hour_digits > 0 && time[hour_digits] == ':')
        return g_strconcat(date, " ", time, NULL);
    return g_strdup(date ? date : time);
}
