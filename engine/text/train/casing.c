#include "text/train/casing.h"

static void change_first_letter(PskArena *arena, PskWord *word, char (*change)(char))
{
    char *form = psk_arena_string(arena, word->form, -1);
    *form = change(*form);
    word->form = form;
}

static void change_all_letters(PskArena *arena, PskWord *word, char (*change)(char))
{
    char *form = psk_arena_string(arena, word->form, -1);
    for (char *at = form; *at; at++)
        *at = change(*at);
    word->form = form;
}

void psk_uncapitalize(PskArena *arena, PskExample tree)
{
    PskWord *word = &tree.words[tree.length > 1 && *tree.words->form == '`'];
    if (word->upos != PSK_UPOS_PROPN && word->xpos != PSK_XPOS_NNP &&
        !g_str_equal(word->form, "I") && !g_ascii_isupper(word->form[1]))
        change_first_letter(arena, word, g_ascii_tolower);
}

void psk_capitalize(const PskWorkshop *shop, PskExample tree)
{
    gboolean is_start = TRUE;
    for (int i = 0; i < tree.length; i++) {
        PskWord *word = &tree.words[i];
        if (is_start && word->xpos != PSK_XPOS_ADD)
            change_first_letter(shop->arena, word, g_ascii_toupper);
        if (*word->form != '`')
            is_start = strchr(":.?", *word->form) && psk_chance(shop, 0.8);
    }
}

static gboolean is_minor(const PskWord *word)
{
    return word->upos == PSK_UPOS_DET || word->upos == PSK_UPOS_CCONJ ||
           word->xpos == PSK_XPOS_IN || word->xpos == PSK_XPOS_TO;
}

static void make_title_case(const PskWorkshop *shop, PskExample tree)
{
    gsize longest_minor = psk_chance(shop, 0.45) ? 0 : psk_chance(shop, 0.7) ? 3 : 4;
    for (int i = 0; i < tree.length; i++) {
        PskWord *word = &tree.words[i];
        gboolean is_suffix =
            g_str_has_prefix(word->form, "n'") || g_str_has_prefix(word->form, "n’");
        if (!is_suffix && word->xpos != PSK_XPOS_ADD &&
            (!is_minor(word) || strlen(word->form) > longest_minor))
            change_first_letter(shop->arena, word, g_ascii_toupper);
    }
}

void psk_vary_case(const PskWorkshop *shop, PskExample tree, double title_case_chance)
{
    if (psk_chance(shop, title_case_chance)) {
        make_title_case(shop, tree);
    } else if (psk_chance(shop, title_case_chance / 4)) {
        char (*change)(char) = psk_chance(shop, 0.5) ? g_ascii_tolower : g_ascii_toupper;
        for (int i = 0; i < tree.length; i++)
            change_all_letters(shop->arena, &tree.words[i], change);
    } else if (psk_chance(shop, title_case_chance / 8)) {
        PskWord *word = &tree.words[g_rand_int_range(shop->random, 0, tree.length)];
        change_all_letters(shop->arena, word, g_ascii_toupper);
    }
}
