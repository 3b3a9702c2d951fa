#include "ingest/pages/page-date.h"

#include "base/error.h"

enum {
    MOST_CANDIDATES = 200,
    LONGEST_DATE_LINE = 150, /* in bytes, as the next three */
    LARGEST_DATE_ELEMENT = 4096,
    MOST_TEXT_ABOVE = 120,
    MOST_TEXT_BELOW = 1500,
    SAME_DAY_SECONDS = 36 * 3600,
    DOUBT = 1000, /* added to the rank of a date whose order or zone is not known */
};

#define MONTH "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?"
#define DAY "\\d\\d?(?:st|nd|rd|th)?"
#define DATE                                                                                       \
    "(?i)\\b(" MONTH " " DAY ",? \\d{4}|" DAY "(?: of)?[ -]" MONTH ",?[ -]\\d{4}|"                 \
    "\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d{4})(?!\\d)"                        \
    "(?:(?:\\W{1,6}|,? at |T)(\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[ap]\\.?m\\b\\.?)?"                   \
    "(?-i: ?(?:[A-Z]{1,3}T|UTC|Z)\\b)?(?: ?[-+]\\d\\d:?\\d\\d)?))?"

typedef struct {
    guint rank;
    char *text;
    const char *origin;
    gint64 time;
    PskPrecision precision;
    gboolean is_ambiguous;
} Candidate;

struct PskPageDates {
    const PskPageWords *words;
    PskCalendar *calendar;
    GRegex *in_text, *as_line, *in_dateline, *in_link, *in_script;
    GArray *candidates;
};

/* A walk through the page in the order of reading. */
typedef struct {
    PskPageDates *dates;
    const xmlNode *headline, *lead;
    guint rank;
    gsize distance; /* the bytes of text since the headline, or before it since the last date */
} Walk;

static void clear_candidate(gpointer data)
{
    g_free(((Candidate *)data)->text);
}

PskPageDates *psk_page_dates_new(const PskPageWords *words, GError **error)
{
    PskCalendar *calendar = psk_calendar_new(NULL, error);
    if (!calendar)
        return NULL;
    PskPageDates *dates = g_new(PskPageDates, 1);
    *dates = (PskPageDates){
        words,
        calendar,
        g_regex_new(DATE, G_REGEX_RAW, 0, NULL),
        g_regex_new(
            "(?i)^\\W*(?:(?:first )?(?:published|posted)(?: on)?\\W+)?(?:[a-z]+day\\W+)?" DATE
            "\\W*$",
            G_REGEX_RAW, 0, NULL),
        g_regex_new("^(?:.{0,40}?[,-] ?)?\?" DATE "\\)? ?(?:\\S+ )?(?:--?|\u2013|\u2014) ",
                    G_REGEX_RAW, 0, NULL),
        g_regex_new(
            "(?i)(?|/((?:19|20)\\d\\d[-/](?:\\d\\d?|" MONTH ")[-/]\\d\\d?)/|"
            "[-/]((?:19|20)\\d\\d-\\d\\d-\\d\\d)(?:/|\\.\\w+)?$|/(20\\d\\d[01]\\d[0-3]\\d)/)",
            G_REGEX_RAW, 0, NULL),
        g_regex_new("[\"'](?:datePublished|pub(?:lish(?:ed)?|lication)?_?(?:[dD]ate|[aA]t|[tT]ime))"
                    "[\"']\\s*:\\s*[\"']([^\"']{8,40})",
                    G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL),
        g_array_new(FALSE, FALSE, sizeof(Candidate))};
    g_array_set_clear_func(dates->candidates, clear_candidate);
    return dates;
}

void psk_page_dates_free(PskPageDates *dates)
{
    psk_calendar_free(dates->calendar);
    g_regex_unref(dates->in_text);
    g_regex_unref(dates->as_line);
    g_regex_unref(dates->in_dateline);
    g_regex_unref(dates->in_link);
    g_regex_unref(dates->in_script);
    g_array_unref(dates->candidates);
    g_free(dates);
}

static gboolean add(PskPageDates *dates, guint rank, const char *text, const char *origin)
{
    g_autoptr(GError) problem = NULL;
    PskTimestamp timestamp = {0};
    Candidate candidate = {rank, .origin = origin};
    if (!*text || dates->candidates->len >= MOST_CANDIDATES || !g_utf8_validate(text, -1, NULL))
        return FALSE;
    if (psk_calendar_read(dates->calendar, text, &timestamp, &problem))
        candidate.is_ambiguous =
            !psk_timestamp_settle(&timestamp, PSK_EVERY_ORDER, &candidate.time);
    else if (problem->code != PSK_ERROR_NOT_FOUND)
        return FALSE;
    candidate.rank += problem || candidate.is_ambiguous ? DOUBT : 0;
    candidate.precision = timestamp.precision;
    candidate.text = g_strdup(text);
    g_array_append_val(dates->candidates, candidate);
    return TRUE;
}

/* Each date in a line such as "By Ida Brandt | May 15, 2020 at 3:04 pm ET | Updated ...". */
static gboolean add_within(PskPageDates *dates, guint rank, const char *text, const char *origin)
{
    g_autoptr(GMatchInfo) match = NULL;
    gboolean added = FALSE;
    for (g_regex_match(dates->in_text, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = 0;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        g_autofree char *before = g_strndup(text, start);
        g_autofree char *day = g_match_info_fetch(match, 1);
        g_autofree char *time = g_match_info_fetch(match, 2);
        g_autofree char *both = g_strconcat(day, " ", time, NULL);
        guint own = psk_page_words_match(dates->words, PSK_PHRASE_CHANGE, before)
                        ? PSK_DATE_OF_CHANGE
                        : rank;
        added |= add(dates, own, both, origin) || add(dates, own, day, origin);
    }
    return added;
}

void psk_page_dates_offer(PskPageDates *dates, guint rank, const char *text, const char *origin)
{
    if (text && !add(dates, rank, text, origin) && strlen(text) <= LONGEST_DATE_LINE)
        add_within(dates, MAX(rank, PSK_DATE_OF_PAGE), text, origin);
}

static void offer_match(PskPageDates *dates, guint rank, const GRegex *regex, const char *text,
                        const char *origin)
{
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *date =
        g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    psk_page_dates_offer(dates, rank, date, origin);
}

void psk_page_dates_offer_dateline(PskPageDates *dates, const char *lead)
{
    offer_match(dates, PSK_DATE_IN_SCRIPT, dates->in_dateline, lead, "dateline");
}

void psk_page_dates_offer_link(PskPageDates *dates, const char *url)
{
    offer_match(dates, PSK_DATE_IN_LINK, dates->in_link, url, "address");
}

void psk_page_dates_offer_script(PskPageDates *dates, guint rank, const char *script)
{
    offer_match(dates, rank, dates->in_script, script, "script");
}

/* datetime="...", and data-timestamp="..." or the like. */
static gboolean add_attributes(PskPageDates *dates, guint rank, const xmlNode *element)
{
    gboolean added = FALSE;
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *name = (char *)attribute->name;
        if (strstr(name, "date") || strstr(name, "time") || strstr(name, "seconds") ||
            strstr(name, "publish") || g_str_equal(name, "title") || g_str_equal(name, "content"))
            added |= add(dates, strstr(name, "updat") ? PSK_DATE_OF_CHANGE : rank,
                         psk_node_get(element, name), "date shown");
    }
    return added;
}

static void forget_dates_above(PskPageDates *dates)
{
    for (guint i = dates->candidates->len; i-- > 0;) {
        if (g_array_index(dates->candidates, Candidate, i).rank % DOUBT == PSK_DATE_ABOVE_HEADLINE)
            g_array_remove_index(dates->candidates, i);
    }
}

/* Of the dates above the headline only the nearest counts: the masthead has today's. */
static void pass_text(Walk *walk, const xmlNode *text)
{
    gsize all, linked;
    psk_html_measure(text, &all, &linked);
    walk->distance += all;
    if (walk->rank == PSK_DATE_ABOVE_HEADLINE && walk->distance > MOST_TEXT_ABOVE)
        forget_dates_above(walk->dates);
    if (walk->rank == PSK_DATE_BELOW_HEADLINE && walk->distance > MOST_TEXT_BELOW)
        walk->rank = PSK_DATE_BELOW_LEAD;
}

/* Whether it has digits of its own, and is small enough to be a line. */
static gboolean may_hold_date(const xmlNode *element)
{
    gboolean has_digits = FALSE;
    gsize size = 0;
    for (const xmlNode *node = element; node && size <= LARGEST_DATE_ELEMENT;
         node = psk_node_next(node, element, !psk_html_is_hidden(node))) {
        const char *text = node->type == XML_TEXT_NODE ? (char *)node->content : "";
        size += 1 + strnlen(text, LARGEST_DATE_ELEMENT);
        has_digits |= node->parent == element && strpbrk(text, "0123456789");
    }
    return has_digits && size <= LARGEST_DATE_ELEMENT;
}

static void read_element(Walk *walk, const xmlNode *element, gboolean is_marked)
{
    const char *class = psk_node_get(element, "class");
    guint rank =
        (strcasestr(class, "updat") || strcasestr(class, "modif")) && !strcasestr(class, "publish")
            ? PSK_DATE_OF_CHANGE
            : walk->rank;
    gboolean added = is_marked && add_attributes(walk->dates, rank, element);
    gboolean is_near = walk->rank != PSK_DATE_BELOW_LEAD || walk->distance <= MOST_TEXT_BELOW;
    if ((is_marked || is_near) && may_hold_date(element)) {
        g_autofree char *text = psk_html_dup_text(element);
        g_strdelimit(text, "\n", ' ');
        /* Away from the byline's usual place, the line must be little but the date. */
        gboolean is_date_line = strlen(text) <= LONGEST_DATE_LINE &&
                                (is_marked || walk->rank == PSK_DATE_BELOW_HEADLINE ||
                                 g_regex_match(walk->dates->as_line, text, 0, NULL));
        added |= is_date_line && add_within(walk->dates, rank, text, "date shown");
    }
    if (added && walk->rank == PSK_DATE_ABOVE_HEADLINE)
        walk->distance = 0;
}

/* libxml2 bounds the depth of a tree, and so of this recursion. */
static void visit(Walk *walk, const xmlNode *node, gboolean in_aside, gboolean in_date)
{
    if (node->type == XML_TEXT_NODE)
        pass_text(walk, node);
    if (node->type != XML_ELEMENT_NODE || psk_html_is_hidden(node) || psk_node_is(node, "title"))
        return;
    if (node == walk->headline) {
        *walk = (Walk){walk->dates, node, walk->lead, PSK_DATE_BELOW_HEADLINE};
        return;
    }
    if (node == walk->lead && walk->rank != PSK_DATE_ABOVE_HEADLINE)
        walk->rank = PSK_DATE_BELOW_LEAD;
    PskRoles roles = psk_page_words_get_roles(walk->dates->words, node);
    in_aside |= (roles & PSK_ROLE_ASIDE) && !psk_node_holds(node, walk->headline) &&
                !psk_node_holds(node, walk->lead);
    in_date |= (roles & PSK_ROLE_DATE) != 0;
    /* A byline's box may be named after the author's picture. */
    gboolean is_in_byline = walk->rank == PSK_DATE_BELOW_HEADLINE &&
                            walk->distance <= MOST_TEXT_ABOVE && psk_node_is(node, "time");
    if (!in_aside || is_in_byline)
        read_element(walk, node, in_date);
    for (const xmlNode *child = node->children; child; child = child->next)
        visit(walk, child, in_aside, in_date);
}

void psk_page_dates_offer_shown(PskPageDates *dates, const xmlNode *root, const xmlNode *headline,
                                const xmlNode *lead)
{
    /* Without a headline, what lies just above the lead is the nearest thing to a byline. */
    Walk walk = {dates, headline ? headline : lead, lead, PSK_DATE_ABOVE_HEADLINE};
    for (const xmlNode *top = root; top; top = top->next)
        visit(&walk, top, FALSE, FALSE);
}

gboolean psk_page_dates_has(const PskPageDates *dates, guint rank)
{
    for (guint i = 0; i < dates->candidates->len; i++) {
        if (g_array_index(dates->candidates, Candidate, i).rank % DOUBT <= rank)
            return TRUE;
    }
    return FALSE;
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    guint first = ((const Candidate *)a)->rank, second = ((const Candidate *)b)->rank;
    return (first > second) - (first < second);
}

/* English may put the month first in 05.04.2025. No other language does. */
static char *dup_in_order(const char *date, const char *language)
{
    if (!language || g_ascii_strncasecmp(language, "en", 2) == 0)
        return NULL;
    g_autoptr(GRegex) dotted =
        g_regex_new("^(\\d\\d?)\\.(\\d\\d?)\\.(\\d{4})", G_REGEX_RAW, 0, NULL);
    return g_regex_match(dotted, date, 0, NULL)
               ? g_regex_replace(dotted, date, -1, 0, "\\3-\\2-\\1", 0, NULL)
               : NULL;
}

gboolean psk_page_dates_take(PskPageDates *dates, PskRecord *record)
{
    GArray *candidates = dates->candidates;
    if (candidates->len == 0)
        return TRUE;
    g_array_sort(candidates, compare_ranks);
    const Candidate *first = &g_array_index(candidates, Candidate, 0), *best = first;
    for (const Candidate *other = first; other < first + candidates->len; other++) {
        if (other->rank < PSK_DATE_BELOW_LEAD && other->precision > best->precision &&
            ABS(other->time - first->time) <= SAME_DAY_SECONDS)
            best = other;
    }
    g_autofree char *ordered =
        best->is_ambiguous ? dup_in_order(best->text, record->values[PSK_FIELD_LANGUAGE]) : NULL;
    psk_record_set_from(record, PSK_FIELD_DATE, ordered ? ordered : best->text, best->origin);
    gboolean is_clear = ordered || !best->is_ambiguous;
    g_array_set_size(candidates, 0);
    return is_clear;
}
