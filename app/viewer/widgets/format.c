#include "widgets/format.h"

#include <glib/gi18n.h>

#define BETWEEN_NAMES " + "

char *psk_dup_displayable(const char *text)
{
    enum { WORD_JOINER = 0x2060 }; /* invisible, and as long in UTF-8 as those controls */
    char *shown = text ? g_utf8_make_valid(text, -1) : NULL;
    for (char *at = shown; at && *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if ((character >= 0x202a && character <= 0x202e) ||
            (character >= 0x2066 && character <= 0x2069))
            g_unichar_to_utf8(WORD_JOINER, at);
    }
    return shown;
}

PskShortText psk_name_days(PskDate first, PskDate last)
{
    return psk_format_days(&(PskCanvas){.is_translated = TRUE}, first, last);
}

char *psk_dup_names(const char *const names[2])
{
    return g_strconcat(names[0], *names[1] ? BETWEEN_NAMES : "", names[1], NULL);
}

char *psk_dup_support(guint n_articles, guint n_outlets)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%'u article", "%'u articles", n_articles), n_articles);
    g_string_append(text, " · ");
    g_string_append_printf(text, ngettext("%'u outlet", "%'u outlets", n_outlets), n_outlets);
    return g_string_free(text, FALSE);
}

char *psk_dup_phrases(const PskEvent *event, PskPhraseSet phrases)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < event->n_phrases; i++)
        if (psk_phrase_set_has(phrases, i))
            g_string_append_printf(text, "%s%s", text->len ? "  ·  " : "",
                                   event->phrases[i].template);
    return g_string_free(text, FALSE);
}

static const char *describe_weights(PskWeightsUse use)
{
    if (use.origin == PSK_WEIGHTS_FROM_FILE)
        return use.n_labels > 0 ? _("The weights that you chose were used, not your labels.")
                                : _("The weights that you chose were used.");
    if (use.n_labels_used > 0)
        return _("Your labels were used.");
    return use.n_labels > 0 ? _("The shipped weights were used, not your labels.") : NULL;
}

char *psk_dup_outcome(const PskUpdate *update, const PskUpdateReport *report)
{
    guint n_new = report->n_new, n_skipped = report->n_skipped, n_pairs = report->mine.n_pairs;
    GString *text = g_string_new(NULL);
    if (update->paths || update->collects)
        g_string_printf(text, ngettext("%'u new article.", "%'u new articles.", n_new), n_new);
    if (n_skipped > 0)
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("%'u was left out.", "%'u were left out.", n_skipped),
                               n_skipped);
    g_string_append_printf(g_string_append_c(text, ' '),
                           ngettext("%'u pair mined.", "%'u pairs mined.", n_pairs), n_pairs);
    const char *of_events = describe_weights(report->mine.event_weights);
    const char *weights = of_events ? of_events : describe_weights(report->mine.pair_weights);
    if (weights)
        g_string_append_printf(text, " %s", weights);
    return g_strchug(g_string_free(text, FALSE));
}

static void add_mark(PangoAttrList *marks, PangoAttribute *mark, PskSpan span)
{
    mark->start_index = span.start;
    mark->end_index = span.end;
    pango_attr_list_insert(marks, mark);
}

/* Okabe and Ito's sky blue and orange, transparent enough to lie under dark text and under light.
 */
static void tint(PangoAttrList *marks, guint slot, PskSpan span)
{
    add_mark(marks,
             slot == 0 ? pango_attr_background_new(0x5656, 0xb4b4, 0xe9e9)
                       : pango_attr_background_new(0xe6e6, 0x9f9f, 0),
             span);
    add_mark(marks, pango_attr_background_alpha_new(0x4800), span);
}

char *psk_dup_lettered(const char *templates, PangoAttrList *marks)
{
    static const char *const letters[] = {"\u200aA\u200a", "\u200aB\u200a"}; /* in hair spaces */
    g_autofree char *shown = psk_dup_displayable(templates);
    const char *text = shown;
    GString *lettered = g_string_new(NULL);
    while (*text) {
        if (!g_str_has_prefix(text, "{a0}") && !g_str_has_prefix(text, "{a1}")) {
            g_string_append_c(lettered, *text++);
            continue;
        }
        guint slot = text[2] - '0', start = lettered->len;
        g_string_append(lettered, letters[slot]);
        tint(marks, slot, (PskSpan){start, lettered->len});
        text += strlen("{a0}");
    }
    return g_string_free(lettered, FALSE);
}

PangoAttrList *psk_mark_mention(const PskMention *mention)
{
    PangoAttrList *marks = pango_attr_list_new();
    add_mark(marks, pango_attr_weight_new(PANGO_WEIGHT_BOLD), mention->predicate);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        tint(marks, slot, mention->args[slot]);
        /* An argument may lie inside the predicate. */
        add_mark(marks, pango_attr_weight_new(PANGO_WEIGHT_NORMAL), mention->args[slot]);
    }
    return marks;
}

PangoAttrList *psk_mark_names(const char *const names[2])
{
    PangoAttrList *marks = pango_attr_list_new();
    guint second = strlen(names[0]) + strlen(BETWEEN_NAMES);
    tint(marks, 0, (PskSpan){0, strlen(names[0])});
    tint(marks, 1, (PskSpan){second, second + strlen(names[1])});
    return marks;
}
