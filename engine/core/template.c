#include "core/template.h"

#include "core/hash.h"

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
