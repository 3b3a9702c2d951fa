/* An event's title: see PskEventTitle. */
#include "query/events.h"

#include "base/url.h"
#include "core/template.h"
#include "query/state.h"
#include "store/articles.h"

enum { LONGEST_HEADLINE = 300, MOST_LOOK_UPS = 40 };

static gboolean is_asserted(const PskMention *mention)
{
    return (mention->flags & PSK_PROPOSITION_ASSERTED) != 0;
}

/* A headline with an event noun is mostly about something else: "Fans mourn Halden's death". */
static gboolean is_main_statement(const PskEvent *event, const PskMention *mention)
{
    return event->phrases[mention->phrase].predicate->kind != PSK_PREDICATE_NOUN &&
           is_asserted(mention) && !(mention->flags & PSK_PROPOSITION_SUBORDINATE);
}

/* Aggregators end a headline with " - " and its outlet, which the credit would repeat. */
static void remove_outlet(PskArticle *article)
{
    char *dash = g_strrstr(article->title, " - ");
    if (dash && g_ascii_strcasecmp(dash + strlen(" - "), article->outlet) == 0)
        *dash = '\0';
}

/* Sets the title if the mention lies in its article's headline. The mention's own text will not do:
 * cleaning may have cut "Fact check:" or "Opinion:" from it. */
static gboolean try_headline(PskQuery *query, const PskMention *mention, PskTextPolicy policy,
                             PskArena *arena, PskEventTitle *title, GError **error)
{
    g_autoptr(GPtrArray) versions = psk_store_load_versions(
        query->store, psk_date_from_time(mention->published), mention->article, error);
    for (guint i = 0; versions && i < versions->len && policy != PSK_TEXT_ALL; i++)
        if (((PskArticle *)versions->pdata[i])->restricted)
            return TRUE;
    for (guint i = 0; versions && i < versions->len && !title->text; i++) {
        PskArticle *article = versions->pdata[i];
        if (!*article->outlet || !g_str_equal(article->outlet, mention->outlet) ||
            strlen(article->title) > LONGEST_HEADLINE || !strstr(article->title, mention->text))
            continue;
        remove_outlet(article);
        psk_text_remove_url_secrets(&article->title);
        g_autofree char *outlet = psk_url_dup_without_secrets(article->outlet, NULL);
        *title = (PskEventTitle){psk_arena_string(arena, article->title, -1),
                                 psk_arena_string(arena, outlet, -1)};
    }
    return versions != NULL;
}

/* The best-supported phrase that the model chose, if most of its mentions assert it. A method
 * without a model chooses none, and then it is the best-supported of all. */
static const PskPhrase *find_stated_phrase(const PskEvent *event)
{
    int index = event->graph.n_phrases > 0 ? g_bit_nth_lsf(event->assignment.y, -1) : 0;
    if (index < 0 || event->n_phrases == 0)
        return NULL;
    const PskPhrase *phrase = &event->phrases[index];
    guint n_asserted = 0;
    for (guint i = 0; i < phrase->n_mentions; i++)
        n_asserted += is_asserted(&event->mentions[phrase->first_mention + i]);
    return 2 * n_asserted > phrase->n_mentions ? phrase : NULL;
}

static const char *make_label(const PskEvent *event, PskArena *arena)
{
    const PskPhrase *phrase = find_stated_phrase(event);
    g_autofree char *words = phrase ? psk_template_fill(phrase->template, "A", "B") : NULL;
    g_autofree char *label = g_strconcat(event->args[0], event->n_args > 1 ? " / " : "",
                                         event->args[1], words ? ": " : NULL, words, NULL);
    return psk_arena_string(arena, label, -1);
}

gboolean psk_query_choose_title(PskQuery *query, const PskEvent *event, PskTextPolicy policy,
                                PskArena *arena, PskEventTitle *title, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    if (!hold)
        return FALSE;
    *title = (PskEventTitle){0};
    /* Mentions lie in the order of their phrases' support. Main statements are tried first. */
    for (int is_main = TRUE; policy != PSK_TEXT_NONE && is_main >= FALSE; is_main--) {
        for (guint i = 0, n = 0; i < event->n_mentions && n < MOST_LOOK_UPS && !title->text; i++) {
            const PskMention *mention = &event->mentions[i];
            if (!psk_phrase_set_has(event->assignment.y, mention->phrase) ||
                is_main_statement(event, mention) != is_main)
                continue;
            n++;
            if (!try_headline(query, mention, policy, arena, title, error))
                return FALSE;
        }
    }
    if (!title->text)
        title->text = make_label(event, arena);
    return TRUE;
}
