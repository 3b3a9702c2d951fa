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

gsize psk_id_get_length(const char *id)
{
    gsize digits = strspn(id, "0123456789");
    const char *rest = id + digits;
    return digits > 0 && g_str_has_prefix(rest, ".0") && !rest[1 + strspn(rest + 1, "0")]
               ? digits
               : strlen(id);
}

gboolean psk_record_is_private(const PskRecord *record)
{
    static const char *const notes[] = {"[removed]", "[deleted]", "[Removed]", NULL};
    return record->values[PSK_FIELD_PRIVATE] ||
           g_strv_contains(notes, get_value(record, PSK_FIELD_TITLE)) ||
           g_strv_contains(notes, get_value(record, PSK_FIELD_TEXT));
}

static gboolean is_spelled(const PskValue *value, const char *name)
{
    return value->name.spelling && g_ascii_strcasecmp(value->name.spelling, name) == 0;
}

/* Beside an account's followers, and without a title, these describe the account. */
static gboolean is_biography(const PskRecord *record, const PskValue *text)
{
    return record->values[PSK_FIELD_PROFILE] && !record->values[PSK_FIELD_TITLE] &&
           text->name.is_guess && (is_spelled(text, "description") || is_spelled(text, "summary"));
}

gboolean psk_record_is_profile(const PskRecord *record)
{
    PskValue text;
    guint cursor = 0;
    while (psk_record_next_value(record, PSK_FIELD_TEXT, &cursor, &text)) {
        if (!is_biography(record, &text))
            return FALSE;
    }
    return record->values[PSK_FIELD_TEXT] != NULL;
}

/* A hash, a UUID or the like: one long run with digits in it, or with capitals all over. */
static gboolean is_identifier(const char *text)
{
    enum { SHORTEST = 16, LEAST_CAPITALS = 4 };
    guint length = 0, digits = 0, capitals = 0, small = 0;
    for (const char *c = text; *c; c++, length++) {
        if (!g_ascii_isalnum(*c) && !strchr("-_+/=", *c))
            return FALSE;
        digits += g_ascii_isdigit(*c);
        capitals += g_ascii_isupper(*c);
        small += g_ascii_islower(*c);
    }
    return length >= SHORTEST && (digits > 0 || (capitals >= LEAST_CAPITALS && small > 0));
}

/* A post may be any one word. Under a doubtful name, a lead is no number, label or link either. */
static gboolean is_no_text(const PskValue *value, gboolean has_title)
{
    gboolean is_doubtful = value->name.tier != PSK_TIER_SURE;
    if (!value->name.is_guess || !(has_title || is_doubtful))
        return FALSE;
    return has_title && is_doubtful ? !strpbrk(value->text, " \t\n") && g_str_is_ascii(value->text)
                                    : is_identifier(value->text);
}

/* "Photo by Ida Brandt" or "Image: Dock TV", as a line of its own. Returns what follows it. */
static const char *skip_credit(const char *text)
{
    enum { MOST_WORDS = 14 };
    static const char *const pictures[] = {"photograph", "photo", "image", "picture",
                                           "illustration"};
    static const char *const links[] = {" by ", " credit:", " courtesy ", " via ", " source:", ":"};
    const char *start = text + (*text == '('), *rest = NULL;
    for (guint i = 0; !rest && i < G_N_ELEMENTS(pictures); i++) {
        if (g_ascii_strncasecmp(start, pictures[i], strlen(pictures[i])) == 0)
            rest = start + strlen(pictures[i]);
    }
    gboolean is_credit = FALSE;
    for (guint i = 0; rest && i < G_N_ELEMENTS(links); i++)
        is_credit |= g_ascii_strncasecmp(rest, links[i], strlen(links[i])) == 0;
    gsize length = is_credit ? strcspn(text, "\n") : 0;
    guint words = 1, small_words = 0;
    for (gsize i = 0; i < length; i++) {
        words += text[i] == ' ';
        small_words += text[i] == ' ' && g_ascii_islower(text[i + 1]);
    }
    /* Names have capitals. Many words without one are a sentence about the picture. */
    return words <= MOST_WORDS && small_words <= 3 ? text + length + strspn(text + length, "\n ")
                                                   : text;
}

static char *dup_text(const PskRecord *record, const char *title, const char **spelling)
{
    PskValue value;
    for (guint cursor = 0; psk_record_next_value(record, PSK_FIELD_TEXT, &cursor, &value);) {
        gboolean is_doubted = value.name.is_guess && *title;
        if (is_biography(record, &value) || is_no_text(&value, *title != '\0'))
            continue;
        g_autofree char *text =
            psk_markup_dup_text(*title && psk_markup_is_links(value.text) ? "" : value.text);
        drop_length_note(text);
        const char *lead = text;
        for (const char *rest; is_doubted && (rest = skip_credit(lead)) != lead;)
            lead = rest;
        if (*text && !*lead)
            continue;
        *spelling = value.name.spelling;
        return lead == text ? g_steal_pointer(&text) : g_strdup(lead);
    }
    return g_strdup("");
}

/* The best value but for posting apps. A post's "source" or "media" also gives way to its user, and
 * to a link that names the account. */
static PskValue find_outlet(const PskRecord *record, const PskOutlets *outlets, gboolean is_post)
{
    PskValue value, doubtful = {0};
    for (guint cursor = 0; psk_record_next_value(record, PSK_FIELD_OUTLET, &cursor, &value);) {
        if (is_post && value.name.is_guess && value.name.tier == PSK_TIER_DOUBTFUL) {
            if (!doubtful.text && !psk_outlets_is_app(outlets, value.text))
                doubtful = value;
        } else if (!doubtful.text || is_spelled(&value, "user")) {
            return value;
        }
    }
    return doubtful.text && psk_outlets_is_post(outlets, get_value(record, PSK_FIELD_URL))
               ? (PskValue){0}
               : doubtful;
}

/* Some dumps escape punctuation as for a shell: "Harbour Post \(blog\)", "a\?id=1". */
static char *drop_backslashes(char *text)
{
    char *kept = strchr(text, '\\');
    for (const char *c = kept; c && *c; c++) {
        if (*c != '\\' || !c[1] || !strchr("?&();=", c[1]))
            *kept++ = *c;
    }
    if (kept)
        *kept = '\0';
    return text;
}

/* Whether `text` starts with `words`, and then with white space and `outlet`. */
static const char *skip_repeat(const char *text, const char *words, gsize length,
                               const char *outlet)
{
    if (strncmp(text, words, length) != 0 || !g_ascii_isspace(text[length]))
        return NULL;
    text += length + strspn(text + length, " \t\n");
    return g_str_has_prefix(text, outlet) ? text + strlen(outlet) : NULL;
}

/* Where " - OUTLET" starts, if it ends the title. */
static const char *find_outlet_suffix(const char *title, const char *outlet)
{
    static const char *const dashes[] = {" - ", " \u2013 ", " \u2014 ", " | "};
    if (!*outlet || !g_str_has_suffix(title, outlet))
        return NULL;
    gsize before = strlen(title) - strlen(outlet);
    for (guint i = 0; i < G_N_ELEMENTS(dashes); i++) {
        gsize length = strlen(dashes[i]);
        if (before > length && g_str_has_prefix(title + before - length, dashes[i]))
            return title + before - length;
    }
    return NULL;
}

/* Google News adds " - Outlet" to the title, and for a description gives the title and the outlet
 * again, perhaps followed by other outlets' titles. `article->outlet` is as the record gives it.
 * A title is cut only in what shows itself to be from there, by that repeat or by naming the
 * outlet's site, so that an article which was printed reads back the same. */
static void undo_aggregator(PskArticle *article, gboolean has_site, const PskOutlets *outlets)
{
    const char *title = article->title, *outlet = article->outlet;
    const char *dash = find_outlet_suffix(title, outlet);
    gboolean ends_in_outlet = dash != NULL;
    dash = dash ? dash : g_strrstr(title, " - ");
    const char *rest =
        dash ? skip_repeat(article->text, title, dash - title, ends_in_outlet ? outlet : dash + 3)
             : NULL;
    if (!rest && *outlet)
        rest = skip_repeat(article->text, title, strlen(title), outlet);
    gboolean is_same = *title && g_str_equal(article->text, title);
    gboolean is_aggregated =
        (rest || is_same || has_site) && psk_outlets_is_aggregator(outlets, article->url);
    if (rest ? *title && (!*rest || is_aggregated) : is_same && is_aggregated)
        *article->text = '\0';
    if (ends_in_outlet && is_aggregated && !psk_outlets_is_platform(outlets, article->outlet))
        article->title[dash - article->title] = '\0';
}

static const char *name_source(const char *value, const char *spelling)
{
    return !*value ? NULL : spelling ? spelling : "the file";
}

PskArticle *psk_record_dup_article(const PskRecord *record, const PskOutlets *outlets,
                                   const char *default_outlet, const PskCredentials *credentials,
                                   PskProvenance *provenance)
{
    PskArticle *article = g_new0(PskArticle, 1);
    const char *id = get_value(record, PSK_FIELD_ID);
    const char *trees = record->values[PSK_FIELD_CONLLU];
    const char **names = provenance->names;
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        names[field] = name_source(get_value(record, field), record->names[field].spelling);
    article->id = g_strndup(id, is_rounded(id) ? 0 : psk_id_get_length(id));
    article->url = drop_backslashes(g_strdup(get_value(record, PSK_FIELD_URL)));
    article->language = g_strdup(get_value(record, PSK_FIELD_LANGUAGE));
    article->conllu = trees ? g_strconcat(trees, "\n\n", NULL) : g_strdup("");
    article->dated_on_arrival = is_true(get_value(record, PSK_FIELD_DATED_ON_ARRIVAL));
    article->restricted = is_true(get_value(record, PSK_FIELD_RESTRICTED));
    article->title = psk_markup_dup_line(get_value(record, PSK_FIELD_TITLE));
    article->text = dup_text(record, article->title, &names[PSK_FIELD_TEXT]);

    PskValue given = find_outlet(record, outlets, !*article->title);
    if (!given.text && default_outlet)
        given = (PskValue){{.spelling = "--outlet"}, (char *)default_outlet};
    article->outlet = drop_backslashes(psk_markup_dup_line(given.text ? given.text : ""));
    undo_aggregator(article, record->values[PSK_FIELD_SITE] != NULL, outlets);
    if (credentials)
        psk_credentials_remove_from(credentials, article);
    g_autofree char *outlet = article->outlet;
    gboolean is_from_link = *article->url && (!*outlet || strstr(outlet, "://"));
    const char *site = record->values[PSK_FIELD_SITE];
    const char *listed = site ? psk_outlets_find_listed(outlets, outlet, site) : NULL;
    article->outlet =
        psk_outlets_dup_name(outlets, listed ? listed : outlet, article->url, article->title);

    names[PSK_FIELD_TITLE] = name_source(article->title, names[PSK_FIELD_TITLE]);
    names[PSK_FIELD_TEXT] = name_source(article->text, names[PSK_FIELD_TEXT]);
    names[PSK_FIELD_OUTLET] =
        name_source(article->outlet, is_from_link ? names[PSK_FIELD_URL] : given.name.spelling);
    return article;
}
