#include "extract/clean.h"

#include "extract/separator.h"
#include "text/tokenizer.h"

enum {
    MOST_LABEL_WORDS = 4,
    MOST_DATELINE_WORDS = 8,
    MOST_OUTLET_WORDS = 6,
    MOST_WIRE_PREFIX_BYTES = 24,
    LEAST_HEADLINE_WORDS = 3,
    /* A lead this long without a full stop was cut by its feed; a shorter one is a subheading. */
    LEAST_CUT_LEAD_BYTES = 140,
};

typedef struct {
    const PskWordTable *table;
    const PskCleanHints *hints;
    PskSubstr text;
    gboolean is_cut;
} Cleaning;

/* Trims the text and returns TRUE, or leaves it as it is. */
typedef gboolean (*Rule)(Cleaning *cleaning);

static gboolean keep(Cleaning *cleaning, const char *start, const char *end)
{
    cleaning->text = psk_substr_trim((PskSubstr){start, end});
    return TRUE;
}

static PskWordBits classes_of_pair(const PskWordTable *table, PskSubstr first, PskSubstr second)
{
    return psk_word_table_lookup(
        table, psk_hash_join(psk_substr_key(psk_substr_strip_punctuation(first)),
                             psk_substr_key(psk_substr_strip_punctuation(second))));
}

/* The classes of the last word, and of the last two together. */
static PskWordBits classes_of_ending(const PskWordTable *table, PskSubstr text)
{
    PskSubstr last = psk_substr_take_last_word(&text);
    PskSubstr before = psk_substr_take_last_word(&text);
    return psk_word_table_lookup(table, psk_substr_key(psk_substr_strip_punctuation(last))) |
           classes_of_pair(table, before, last);
}

static gboolean is_label(const PskWordTable *table, PskSubstr text)
{
    return psk_substr_count_words(text) <= MOST_LABEL_WORDS &&
           classes_of_ending(table, text) & PSK_WORD_LABEL;
}

/* Small words such as "of" and "and" may stay in lower case. */
static gboolean is_capitalized(PskSubstr text)
{
    for (PskSubstr word; psk_substr_length(word = psk_substr_take_first_word(&text)) > 0;)
        if (g_ascii_islower(*word.start) && psk_substr_length(word) > 3)
            return FALSE;
    return TRUE;
}

static gboolean is_in_capitals(PskSubstr word)
{
    guint n_capitals = 0;
    for (const char *at = word.start; at < word.end; at++) {
        if (g_ascii_islower(*at))
            return FALSE;
        n_capitals += g_ascii_isupper(*at);
    }
    return n_capitals >= 3;
}

/* Also one that is cut off before its path: "http…", "apnews.co...". */
static gboolean is_link(PskSubstr word)
{
    if (word.start == word.end || psk_text_starts_link(word.start))
        return word.start < word.end;
    if (!psk_substr_ends_with(word, "…") && !psk_substr_ends_with(word, "..."))
        return FALSE;
    word.end -= strlen("...");
    const char *dot = psk_substr_find(word, ".");
    return psk_substr_starts_with(word, "htt") ||
           (dot && dot - word.start >= 2 && g_ascii_islower(*word.start) &&
            g_ascii_islower(dot[1]));
}

static gboolean is_ornament(const char *character)
{
    if (!(*character & 0x80))
        return strchr("|:*>~", *character) != NULL;
    gunichar code = g_utf8_get_char(character);
    GUnicodeType type = g_unichar_type(code);
    return type == G_UNICODE_OTHER_SYMBOL || type == G_UNICODE_MODIFIER_SYMBOL ||
           type == G_UNICODE_MATH_SYMBOL || type == G_UNICODE_FORMAT ||
           type == G_UNICODE_DASH_PUNCTUATION || code == 0xfe0f || code == 0x2022;
}

/* Emoji, arrows, bullets, and a separator that has nothing on its other side. */
static gboolean trim_ornament(Cleaning *cleaning)
{
    PskSubstr text = cleaning->text;
    if (is_ornament(text.start) || psk_substr_starts_with(text, "- ") ||
        psk_substr_starts_with(text, "--") || psk_substr_starts_with(text, ".@"))
        return keep(cleaning, g_utf8_next_char(text.start), text.end);
    const char *last = g_utf8_prev_char(text.end);
    return (is_ornament(last) || *last == '-') && keep(cleaning, text.start, last);
}

static gboolean trim_retweet(Cleaning *cleaning)
{
    PskSubstr rest = cleaning->text;
    if (!psk_substr_starts_with(rest, "RT @"))
        return FALSE;
    psk_substr_take_first_word(&rest);
    psk_substr_take_first_word(&rest);
    return keep(cleaning, rest.start, rest.end);
}

/* "UPDATE 1-", "GLOBAL MARKETS-", "Soccer-", "EXCLUSIVE ", but not "Golf-Loving Mayor Resigns". */
static gboolean trim_wire_prefix(Cleaning *cleaning)
{
    PskSubstr text = cleaning->text;
    PskSubstr after = text;
    PskSubstr first = psk_substr_take_first_word(&after);
    after = psk_substr_trim(after);
    if (psk_substr_length(first) == strlen("EXCLUSIVE") &&
        psk_substr_starts_with(first, "EXCLUSIVE") && psk_substr_length(after) > 1 &&
        g_ascii_isupper(*after.start) && g_ascii_islower(after.start[1]))
        return keep(cleaning, after.start, after.end);
    const char *hyphen =
        memchr(text.start, '-', MIN(psk_substr_length(text), MOST_WIRE_PREFIX_BYTES));
    if (!hyphen)
        return FALSE;
    PskSubstr prefix = {text.start, hyphen};
    PskSubstr rest = psk_substr_trim((PskSubstr){hyphen + 1, text.end});
    while (prefix.end > prefix.start && (g_ascii_isdigit(prefix.end[-1]) || prefix.end[-1] == ' '))
        prefix.end--;
    gboolean is_marked =
        is_in_capitals(prefix) || (psk_substr_count_words(prefix) == 1 && !is_capitalized(rest) &&
                                   !g_ascii_islower(*rest.start));
    return is_marked && classes_of_ending(cleaning->table, prefix) & PSK_WORD_WIRE_PREFIX &&
           psk_substr_count_words(rest) >= 2 && keep(cleaning, rest.start, rest.end);
}

/* Whether a hashtag after `before` is a tag, and not the last word of a sentence such as
 * "Storm hits #Leeds". */
static gboolean is_appended(PskSubstr before)
{
    PskSubstr word = psk_substr_take_last_word(&before);
    return psk_substr_length(word) > 0 &&
           (*word.start == '#' || is_link(word) || !g_ascii_isalnum(word.end[-1]));
}

static gboolean trim_link_or_tag(Cleaning *cleaning)
{
    PskSubstr rest = cleaning->text;
    PskSubstr word = psk_substr_take_last_word(&rest);
    gboolean is_tag = psk_substr_length(word) > 1 && *word.start == '#' &&
                      !g_ascii_isdigit(word.start[1]) &&
                      (is_appended(rest) || g_ascii_islower(word.start[1]));
    if (is_link(word) || is_tag)
        return keep(cleaning, rest.start, rest.end);
    if (*word.start == '@' && psk_substr_ends_with(rest, " via "))
        return keep(cleaning, rest.start, rest.end - strlen("via "));
    rest = cleaning->text;
    return is_link(psk_substr_take_first_word(&rest)) && keep(cleaning, rest.start, rest.end);
}

static gboolean trim_cut_mark(Cleaning *cleaning)
{
    static const char *const marks[] = {"…", "...", "..", "[…]", "[...]", "(…)", "(...)"};
    PskSubstr text = cleaning->text;
    const char *mark = psk_substr_ends_with(text, " chars]") ? psk_substr_find(text, "[+") : NULL;
    for (guint i = 0; !mark && i < G_N_ELEMENTS(marks); i++)
        if (text.end[-1] == marks[i][strlen(marks[i]) - 1] && psk_substr_ends_with(text, marks[i]))
            mark = text.end - strlen(marks[i]);
    cleaning->is_cut |= mark != NULL;
    return mark && keep(cleaning, text.start, mark);
}

static gboolean trim_footer(Cleaning *cleaning)
{
    PskSubstr rest = cleaning->text;
    const char *post = psk_substr_find(rest, "The post ");
    if (post && (cleaning->is_cut || psk_substr_find((PskSubstr){post, rest.end}, " appeared ")) &&
        (post > rest.start || !cleaning->is_cut)) {
        cleaning->is_cut = FALSE;
        return keep(cleaning, rest.start, post);
    }
    for (const char *at = rest.start; at < rest.end; at++) {
        if (!g_ascii_isupper(*at) ||
            (at > rest.start && (at[-1] != ' ' || g_ascii_isalnum(at[-2]))))
            continue;
        PskSubstr footer = {at, rest.end};
        PskSubstr first = psk_substr_take_first_word(&footer);
        PskSubstr second = psk_substr_take_first_word(&footer);
        if (classes_of_pair(cleaning->table, first, second) & PSK_WORD_FOOTER) {
            cleaning->is_cut = FALSE;
            return keep(cleaning, rest.start, at);
        }
    }
    return FALSE;
}

static gboolean trim_label(Cleaning *cleaning)
{
    PskSubstr text = cleaning->text;
    PskSubstr prefix;
    PskSubstr rest;
    if (*text.start == '[' || *text.start == '(') {
        const char *close = psk_substr_find(text, *text.start == '[' ? "]" : ")");
        if (close && close + 1 < text.end &&
            psk_substr_count_words((PskSubstr){text.start, close}) <= MOST_LABEL_WORDS)
            return keep(cleaning, close + 1, text.end);
    }
    if (!psk_split_prefix(text, &prefix, &rest))
        return FALSE;
    guint n_words = psk_substr_count_words(prefix);
    gboolean is_section =
        *prefix.end == '|' && n_words <= MOST_LABEL_WORDS && psk_substr_count_words(rest) > n_words;
    /* "Norvik wins praise for report: ..." has a sentence before its colon. */
    gboolean is_short_label = is_label(cleaning->table, prefix) &&
                              (n_words < MOST_LABEL_WORDS || is_capitalized(prefix)) &&
                              psk_substr_count_words(rest) >= LEAST_HEADLINE_WORDS;
    return (is_section || is_short_label) && keep(cleaning, rest.start, rest.end);
}

static gboolean trim_dateline(Cleaning *cleaning)
{
    PskSubstr prefix;
    PskSubstr rest;
    if (!psk_split_prefix(cleaning->text, &prefix, &rest) || g_ascii_islower(*rest.start) ||
        psk_substr_count_words(prefix) > MOST_DATELINE_WORDS || !is_capitalized(prefix))
        return FALSE;
    const char *comma = psk_substr_find(prefix, ",");
    gboolean is_dateline = *prefix.end != ':' || psk_substr_ends_with(prefix, ")") ||
                           is_in_capitals((PskSubstr){prefix.start, comma ? comma : prefix.end}) ||
                           classes_of_ending(cleaning->table, prefix) & PSK_WORD_DATELINE_PLACE;
    return is_dateline && keep(cleaning, rest.start, rest.end);
}

/* In a text that may be a headline, "Norvik Buys Tellwave - Daily Post" must not lose its start. */
static gboolean trim_plain_dateline(Cleaning *cleaning)
{
    PskSubstr prefix;
    PskSubstr rest;
    if (!psk_split_prefix(cleaning->text, &prefix, &rest) ||
        psk_substr_length(rest) <= psk_substr_length(prefix))
        return FALSE;
    gboolean has_agency = psk_substr_ends_with(psk_substr_trim(prefix), ")");
    gboolean is_place = is_in_capitals(prefix) && psk_substr_count_words(prefix) <= 2;
    return (has_agency || is_place || psk_substr_ends_with(rest, ".")) && trim_dateline(cleaning);
}

static gboolean is_known_suffix(const PskCleanHints *hints, PskSubstr suffix)
{
    guint64 key = psk_substr_key(suffix);
    if (hints->suffixes && g_hash_table_contains(hints->suffixes, &key))
        return TRUE;
    return hints->outlet && psk_substr_begins(suffix, psk_substr_of(hints->outlet));
}

static gboolean trim_suffix(Cleaning *cleaning)
{
    PskSubstr head;
    PskSubstr suffix;
    if (!psk_split_last(cleaning->text, &head, &suffix))
        return FALSE;
    guint n_head = psk_substr_count_words(head);
    guint n_suffix = psk_substr_count_words(suffix);
    gboolean after_bar = psk_substr_find((PskSubstr){head.end, suffix.start}, "|") != NULL;
    gboolean looks_like_name = n_suffix <= 2 ||
                               (n_suffix <= MOST_OUTLET_WORDS && is_capitalized(suffix)) ||
                               is_label(cleaning->table, suffix);
    /* In "Norvik's Future - Board Sacks Halden" the longer part is the news. */
    gboolean follows_headline = n_head >= MIN(n_suffix, MOST_LABEL_WORDS + 1) && n_head >= 2;
    gboolean is_suffix = is_known_suffix(cleaning->hints, suffix) ||
                         (looks_like_name && follows_headline) || (after_bar && n_head > n_suffix);
    return is_suffix && keep(cleaning, head.start, head.end);
}

/* A sentence with a dash in it has no outlet after the dash. */
static gboolean trim_suffix_of_headline(Cleaning *cleaning)
{
    return !cleaning->is_cut && cleaning->text.end[-1] != '.' && trim_suffix(cleaning);
}

/* "(VIDEO)", "[Updated]", ": report" */
static gboolean trim_closing_label(Cleaning *cleaning)
{
    PskSubstr text = cleaning->text;
    int opener = text.end[-1] == ')' ? '(' : text.end[-1] == ']' ? '[' : ':';
    const char *open = memrchr(text.start, opener, psk_substr_length(text));
    if (!open || psk_substr_count_words((PskSubstr){text.start, open}) < LEAST_HEADLINE_WORDS)
        return FALSE;
    PskSubstr label = {open + 1, text.end};
    return psk_substr_count_words(label) <= 2 && is_label(cleaning->table, label) &&
           keep(cleaning, text.start, open);
}

/* After each success the rules start again from the first. */
static PskCleanText clean(const PskWordTable *table, const PskCleanHints *hints, const char *text,
                          const Rule *rules)
{
    Cleaning cleaning = {table, hints, psk_substr_trim(psk_substr_of(text))};
    for (const Rule *rule = rules; *rule && psk_substr_length(cleaning.text) > 0;)
        rule = (*rule)(&cleaning) ? rules : rule + 1;
    return (PskCleanText){cleaning.text, cleaning.is_cut};
}

PskCleanText psk_clean_title(const PskWordTable *table, const PskCleanHints *hints,
                             const char *title)
{
    static const Rule rules[] = {trim_ornament, trim_retweet,       trim_wire_prefix,
                                 trim_suffix,   trim_link_or_tag,   trim_cut_mark,
                                 trim_label,    trim_closing_label, NULL};
    return clean(table, hints, title, rules);
}

PskCleanText psk_clean_lead(const PskWordTable *table, const char *lead)
{
    static const Rule rules[] = {trim_ornament, trim_link_or_tag, trim_cut_mark, trim_label,
                                 trim_dateline, trim_footer,      NULL};
    PskCleanText cleaned = clean(table, NULL, lead, rules);
    if (psk_substr_length(cleaned.text) >= LEAST_CUT_LEAD_BYTES &&
        cleaned.text.end == lead + strlen(lead) && g_ascii_isalnum(cleaned.text.end[-1]))
        cleaned.is_cut = TRUE;
    return cleaned;
}

PskCleanText psk_clean_post(const PskWordTable *table, const char *post)
{
    static const Rule rules[] = {trim_ornament,       trim_retweet,  trim_wire_prefix,
                                 trim_link_or_tag,    trim_cut_mark, trim_label,
                                 trim_plain_dateline, trim_footer,   NULL};
    return clean(table, NULL, post, rules);
}

PskCleanText psk_clean_line(const PskWordTable *table, const char *line)
{
    static const Rule rules[] = {trim_ornament,
                                 trim_retweet,
                                 trim_wire_prefix,
                                 trim_link_or_tag,
                                 trim_cut_mark,
                                 trim_footer,
                                 trim_plain_dateline,
                                 trim_suffix_of_headline,
                                 trim_label,
                                 trim_closing_label,
                                 NULL};
    return clean(table, &(PskCleanHints){0}, line, rules);
}
