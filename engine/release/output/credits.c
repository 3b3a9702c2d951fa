#include "release/output/credits.h"

#include "base/url.h"
#include "release/output/folder.h"

#include <json.h>

static gboolean is_one_line(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return FALSE;
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_iscntrl(g_utf8_get_char(text)))
            return FALSE;
    return TRUE;
}

static gboolean check_text(const char *text, const char *what, GError **error)
{
    g_autofree char *inner = g_strstrip(g_strdup(text ? text : ""));
    return is_one_line(inner) ||
           psk_fail(error, PSK_ERROR_INPUT, "%s must be one line of UTF-8 text", what);
}

gboolean psk_credits_check(const PskCredits *credits, GError **error)
{
    for (const char *const *author = credits->authors; author && *author; author++)
        if (!check_text(*author, "an author's name", error))
            return FALSE;
    return check_text(credits->title, "the title", error) &&
           check_text(credits->license, "the licence", error);
}

/* `before` may be anything that an edited descriptor holds. */
static const char *choose_text(const char *given, json_object *before, PskArena *arena)
{
    const char *text =
        json_object_is_type(before, json_type_string) && is_one_line(json_object_get_string(before))
            ? json_object_get_string(before)
            : "";
    return g_strstrip(psk_arena_string(arena, given ? given : text, -1));
}

static const char *const *choose_authors(const char *const *given, json_object *before,
                                         PskArena *arena)
{
    gsize n = json_object_is_type(before, json_type_array) ? json_object_array_length(before) : 0;
    n = given ? g_strv_length((char **)given) : n;
    const char **authors = psk_arena_array(arena, const char *, n + 1);
    for (gsize i = 0, n_kept = 0; i < n; i++) {
        const char *name = given ? choose_text(given[i], NULL, arena)
                                 : choose_text(NULL, json_object_array_get_idx(before, i), arena);
        if (*name)
            authors[n_kept++] = name;
    }
    return authors;
}

PskCredits psk_credits_complete(const PskCredits *given, const char *folder, PskArena *arena)
{
    g_autofree char *descriptor = g_build_filename(folder, PSK_DESCRIPTOR_NAME, NULL);
    json_object *package = psk_folder_is_release(folder) ? json_object_from_file(descriptor) : NULL;
    json_object *before =
        json_object_object_get(json_object_object_get(package, "paraspike"), "credits");
    PskCredits credits = {
        choose_text(given->title, json_object_object_get(before, "title"), arena),
        choose_authors(given->authors, json_object_object_get(before, "authors"), arena),
        choose_text(given->license, json_object_object_get(before, "license"), arena),
    };
    json_object_put(package);
    return credits;
}

/* A licence needs an address or a name like an identifier, so "CC BY 4.0" is named "CC-BY-4.0". */
static void add_license(PskJson entry, const char *license)
{
    if (psk_link_is_safe(license)) {
        psk_json_add_text(entry, "path", license);
        return;
    }
    g_autofree char *name =
        g_strcanon(g_strdup(license), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._", '-');
    psk_json_add_text(entry, "name", name);
    psk_json_add_text(entry, "title", license);
}

void psk_credits_add_standard(const PskCredits *credits, PskJson package)
{
    if (*credits->authors) {
        PskJson contributors = psk_json_add_array(package, "contributors");
        for (const char *const *author = credits->authors; *author; author++) {
            PskJson contributor = psk_json_add_object(contributors, NULL);
            psk_json_add_text(contributor, "title", *author);
            psk_json_add_text(contributor, "role", "author");
        }
    }
    if (*credits->license)
        add_license(psk_json_add_object(psk_json_add_array(package, "licenses"), NULL),
                    credits->license);
}

void psk_credits_add_own(const PskCredits *credits, PskJson about)
{
    PskJson own = psk_json_add_object(about, "credits");
    psk_json_add_text(own, "title", credits->title);
    PskJson authors = psk_json_add_array(own, "authors");
    for (const char *const *author = credits->authors; *author; author++)
        psk_json_add_text(authors, NULL, *author);
    psk_json_add_text(own, "license", credits->license);
}
