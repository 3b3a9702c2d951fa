#include "core/template.h"

#include "base/hash.h"

enum { SLOT_LENGTH = sizeof "{a0}" - 1, SLOT_DIGIT = 2 };

static char *find_slot(const char *text)
{
    for (char *slot; (slot = strstr(text, "{a")); text = slot + 1)
        if ((slot[SLOT_DIGIT] == '0' || slot[SLOT_DIGIT] == '1') && slot[SLOT_DIGIT + 1] == '}')
            return slot;
    return NULL;
}

gboolean psk_template_is_reversed(const char *template)
{
    const char *slot = find_slot(template);
    return slot && slot[SLOT_DIGIT] == '1';
}

void psk_template_swap_slots(char *template)
{
    for (char *slot; (slot = find_slot(template)); template = slot + SLOT_LENGTH)
        slot[SLOT_DIGIT] = slot[SLOT_DIGIT] == '0' ? '1' : '0';
}

const char *psk_template_remap(const char *template, PskSlotMap map, PskArena *arena)
{
    if (map == PSK_SLOTS_IN_LINE)
        return template;
    char *copy = psk_arena_string(arena, template, -1);
    psk_template_swap_slots(copy);
    return copy;
}

char *psk_template_dup_forward(const char *template)
{
    char *copy = g_strdup(template);
    if (psk_template_is_reversed(copy))
        psk_template_swap_slots(copy);
    return copy;
}

char *psk_template_fill(const char *template, const char *arg0, const char *arg1)
{
    GString *text = g_string_new(NULL);
    for (const char *slot; (slot = find_slot(template)); template = slot + SLOT_LENGTH) {
        g_string_append_len(text, template, slot - template);
        g_string_append(text, slot[SLOT_DIGIT] == '0' ? arg0 : arg1);
    }
    return g_string_free(g_string_append(text, template), FALSE);
}

PskPairOrder psk_templates_normalize(char *templates[2])
{
    gboolean reversed[2];
    for (int i = 0; i < 2; i++) {
        reversed[i] = psk_template_is_reversed(templates[i]);
        if (reversed[i])
            psk_template_swap_slots(templates[i]);
    }
    gboolean exchanged = strcmp(templates[0], templates[1]) > 0;
    if (exchanged) {
        char *first = templates[1];
        templates[1] = templates[0];
        templates[0] = first;
    }
    if (reversed[0] != reversed[1])
        psk_template_swap_slots(templates[1]);
    return (PskPairOrder){exchanged, reversed[exchanged]};
}

guint64 psk_templates_get_id(const char *template1, const char *template2)
{
    return psk_hash_join(psk_hash_string(template1), psk_hash_string(template2));
}

/* Shorter words that differ so are other words: "prise" and "prize". */
enum { SHORTEST_STEM = 3 };

static gboolean is_respelling(const char *british, const char *american)
{
    static const char *const endings[][2] = {
        {"ise", "ize"},   {"yse", "yze"}, {"our", "or"},  {"re", "er"},
        {"ence", "ense"}, {"l", "ll"},    {"ogue", "og"}, {"gramme", "gram"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (!g_str_has_suffix(british, endings[i][0]))
            continue;
        gsize stem = strlen(british) - strlen(endings[i][0]);
        if (stem >= SHORTEST_STEM && strncmp(british, american, stem) == 0 &&
            g_str_equal(american + stem, endings[i][1]))
            return TRUE;
    }
    return FALSE;
}

gboolean psk_heads_are_same(const char *first, const char *second)
{
    return g_str_equal(first, second) || is_respelling(first, second) ||
           is_respelling(second, first);
}
