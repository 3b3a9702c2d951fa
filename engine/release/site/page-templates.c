#include "release/site/page-templates.h"

#include "base/error.h"
#include "base/json-writer.h"
#include "release/site/keys.h"

enum { MOST_SLOTS = 24 };

typedef struct {
    GStrv slots;
    char *body;
} Template;

struct PskPageTemplates {
    GHashTable *by_name;
};

typedef struct {
    const char *start;
    const char *end;
} Slice;

typedef struct {
    const PskPageTemplates *templates;
    const char *root;
    GString *html;
    GError **error;
} Expansion;

typedef struct {
    const char *name;
    const Template *template;
    Slice values[MOST_SLOTS];
} Call;

static void free_template(gpointer data)
{
    Template *template = data;
    g_strfreev(template->slots);
    g_free(template->body);
    g_free(template);
}

PskPageTemplates *psk_page_templates_new(void)
{
    PskPageTemplates *templates = g_new(PskPageTemplates, 1);
    *templates =
        (PskPageTemplates){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_template)};
    return templates;
}

void psk_page_templates_free(PskPageTemplates *templates)
{
    g_hash_table_unref(templates->by_name);
    g_free(templates);
}

static void add_template(PskPageTemplates *templates, const GMatchInfo *match)
{
    char *name = g_match_info_fetch(match, 1);
    g_autofree char *slots = g_match_info_fetch(match, 2);
    g_autofree char *body = g_strstrip(g_match_info_fetch(match, 3));
    g_auto(GStrv) lines = g_regex_split_simple("\\s*\\n\\s*", body, 0, 0);
    Template *template = g_new(Template, 1);
    *template = (Template){g_regex_split_simple("\\s+", slots, 0, 0), g_strjoinv("\n", lines)};
    g_hash_table_replace(templates->by_name, name, template);
}

gboolean psk_page_templates_load(PskPageTemplates *templates, const char *path, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return FALSE;
    if (!g_utf8_validate(text, -1, NULL))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: the templates are not UTF-8", path);
    g_autoptr(GRegex) pattern =
        g_regex_new("<template id=\"([^\"]+)\"(?:\\s+data-slots=\"([^\"]*)\")?>(.*?)</template>",
                    G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        add_template(templates, match);
    return TRUE;
}

void psk_page_templates_append_json(const PskPageTemplates *templates, GString *text)
{
    PskJson all = psk_json_start(text, PSK_JSON_OBJECT);
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(templates->by_name), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next) {
        const Template *template = g_hash_table_lookup(templates->by_name, name->data);
        g_autofree char *slots = g_strjoinv(" ", template->slots);
        PskJson entry = psk_json_add_array(all, name->data);
        psk_json_add_text(entry, NULL, slots);
        psk_json_add_text(entry, NULL, template->body);
    }
    psk_json_finish(all);
}

static gboolean expand(const Expansion *expansion, Slice calls);

static Slice make_slice(const char *text)
{
    return (Slice){text, text + strlen(text)};
}

static gboolean slice_is(Slice slice, const char *text)
{
    gsize length = slice.end - slice.start;
    return strncmp(text, slice.start, length) == 0 && text[length] == '\0';
}

static gboolean skip_prefix(Slice *slice, const char *prefix)
{
    gboolean has_it = g_str_has_prefix(slice->start, prefix);
    slice->start += has_it ? strlen(prefix) : 0;
    return has_it;
}

static const Slice *find_value(const Expansion *expansion, const Call *call, Slice slot)
{
    for (guint i = 0; i < MOST_SLOTS && call->template->slots[i]; i++)
        if (slice_is(slot, call->template->slots[i]))
            return &call->values[i];
    psk_fail(expansion->error, PSK_ERROR_INPUT, "the site's template \"%s\" has no slot \"%.*s\"",
             call->name, (int)(slot.end - slot.start), slot.start);
    return NULL;
}

/* What follows the {{/slot}} that closes a condition. */
static const char *skip_condition(const char *body, Slice slot)
{
    gsize length = slot.end - slot.start + strlen("}}");
    while ((body = strstr(body, "{{/"))) {
        body += strlen("{{/");
        if (strncmp(body, slot.start, length) == 0)
            return body + length;
    }
    return "";
}

/* Returns where the body goes on, or NULL on failure. */
static const char *fill_tag(const Expansion *expansion, const Call *call, Slice tag)
{
    const char *rest = tag.end + 2;
    if (slice_is(tag, "root"))
        g_string_append(expansion->html, expansion->root);
    if (slice_is(tag, "root") || *tag.start == '/')
        return rest;
    gboolean if_set = skip_prefix(&tag, "#");
    gboolean if_empty = skip_prefix(&tag, "^");
    gboolean is_plural = skip_prefix(&tag, "s:");
    gboolean is_y_plural = skip_prefix(&tag, "ies:");
    gboolean is_page = skip_prefix(&tag, "page:");
    const Slice *value = find_value(expansion, call, tag);
    if (!value)
        return NULL;
    gsize length = value->end - value->start;
    if (if_set || if_empty)
        return if_set == (length > 0) ? rest : skip_condition(rest, tag);
    if (is_plural)
        g_string_append(expansion->html, slice_is(*value, "1") ? "" : "s");
    else if (is_y_plural)
        g_string_append(expansion->html, slice_is(*value, "1") ? "y" : "ies");
    else if (is_page)
        g_string_append_printf(expansion->html, "%02x.html",
                               psk_hash_key(value->start, length) % PSK_SHARED_PAGES);
    else if (!expand(expansion, *value))
        return NULL;
    return rest;
}

static gboolean fill(const Expansion *expansion, const Call *call)
{
    for (const char *body = call->template->body; body;) {
        const char *open = strstr(body, "{{");
        const char *close = open ? strstr(open, "}}") : NULL;
        g_string_append_len(expansion->html, body, close ? open - body : -1);
        if (!close)
            return TRUE;
        body = fill_tag(expansion, call, (Slice){open + 2, close});
    }
    return FALSE;
}

/* From a "|" to the next "|" or "}" that belongs to the same call. */
static const char *skip_value(const char *at)
{
    for (int depth = 0;; depth += *at == '{' ? 1 : *at == '}' ? -1 : 0) {
        at = strpbrk(at + 1, "{|}");
        g_assert(at);
        if (depth == 0 && *at != '{')
            return at;
    }
}

/* From its "{". Returns what follows it, or NULL on failure. */
static const char *expand_call(const Expansion *expansion, const char *at)
{
    const char *end = skip_value(at);
    g_autofree char *name = g_strndup(at + 1, end - at - 1);
    Call call = {name, g_hash_table_lookup(expansion->templates->by_name, name)};
    for (guint i = 0; i < MOST_SLOTS; i++) {
        const char *start = *end == '|' ? end + 1 : end;
        end = *end == '|' ? skip_value(end) : end;
        call.values[i] = (Slice){start, end};
    }
    if (!call.template) {
        psk_fail(expansion->error, PSK_ERROR_INPUT, "the site has no template \"%s\"", name);
        return NULL;
    }
    return fill(expansion, &call) ? end + 1 : NULL;
}

static gboolean expand(const Expansion *expansion, Slice calls)
{
    while (calls.start) {
        const char *open = memchr(calls.start, '{', calls.end - calls.start);
        g_string_append_len(expansion->html, calls.start, (open ? open : calls.end) - calls.start);
        if (!open)
            return TRUE;
        calls.start = expand_call(expansion, open);
    }
    return FALSE;
}

gboolean psk_page_templates_expand(const PskPageTemplates *templates, const char *calls,
                                   const char *root, GString *html, GError **error)
{
    return expand(&(Expansion){templates, root, html, error}, make_slice(calls));
}
