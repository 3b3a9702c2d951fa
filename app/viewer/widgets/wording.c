#include "widgets/wording.h"

#include <glib/gi18n.h>

#define BETWEEN_NAMES " + "

char *psk_dup_day(PskDate date)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc((gint64)date * PSK_SECONDS_PER_DAY);
    /* Translators: a date, as for g_date_time_format(). */
    /* xgettext:no-c-format */
    return time ? g_date_time_format(time, _("%-d %b %Y")) : g_strdup("");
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

static const struct {
    const char *title;
    const char *summary;
} methods[PSK_N_METHODS] = {
    [PSK_METHOD_COMBINED] = {N_("Combined"),
                             N_("Weighs the evidence of NewsSpike and Chirps over all events.")},
    [PSK_METHOD_NEWSSPIKE] = {"NewsSpike", N_("Decides each event’s phrases in a factor graph.")},
    [PSK_METHOD_CHIRPS] = {"Chirps", N_("Counts the texts and days on which two phrases join the "
                                        "same arguments.")},
    [PSK_METHOD_ALL_PHRASES] = {N_("All phrases"),
                                N_("A baseline that takes all of an event’s phrases.")},
    [PSK_METHOD_PAIRWISE] = {N_("Pairwise"), N_("A baseline that judges two phrases at a time.")},
    [PSK_METHOD_TEXT_ONLY] = {N_("Text only"), N_("A baseline that compares only the sentences.")},
    [PSK_METHOD_RESOLVER] = {"Resolver", N_("A baseline that counts shared arguments, whatever "
                                            "the day.")},
    [PSK_METHOD_COSINE] = {N_("Cosine"), N_("A baseline that compares the phrases’ arguments as "
                                            "vectors.")},
};

const char *psk_method_get_title(PskMethod method)
{
    if (method.as_published && method.kind == PSK_METHOD_CHIRPS)
        return _("Chirps as published");
    if (method.as_published && method.kind == PSK_METHOD_NEWSSPIKE)
        return _("NewsSpike as published");
    return _(methods[method.kind].title);
}

const char *psk_method_get_summary(PskMethod method)
{
    return _(methods[method.kind].summary);
}

static void add_mark(PangoAttrList *marks, PangoAttribute *mark, PskSpan span)
{
    mark->start_index = span.start;
    mark->end_index = span.end;
    pango_attr_list_insert(marks, mark);
}

/* Okabe and Ito's sky blue and orange, sheer enough to lie under dark text and under light. */
static void tint(PangoAttrList *marks, guint slot, PskSpan span)
{
    add_mark(marks,
             slot == 0 ? pango_attr_background_new(0x5656, 0xb4b4, 0xe9e9)
                       : pango_attr_background_new(0xe6e6, 0x9f9f, 0),
             span);
    add_mark(marks, pango_attr_background_alpha_new(0x4800), span);
}

char *psk_dup_lettered(const char *text, PangoAttrList *marks)
{
    static const char *const letters[] = {"\u200aA\u200a", "\u200aB\u200a"}; /* in hair spaces */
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
    for (guint slot = 0; slot < 2; slot++) {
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
