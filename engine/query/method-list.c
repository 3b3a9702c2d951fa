#include "query/method-list.h"

#include <glib/gi18n.h>

#define NEWSSPIKE N_("Decides each event’s phrases in a factor graph.")
#define CHIRPS N_("Counts the texts and days on which two phrases join the same arguments.")

// clang-format off
static const PskMethodEntry entries[] = {
    {{PSK_METHOD_COMBINED}, N_("Combined"), N_("Weighs the evidence of NewsSpike and Chirps over all events.")},
    {{PSK_METHOD_NEWSSPIKE}, "NewsSpike", NEWSSPIKE},
    {{PSK_METHOD_CHIRPS}, "Chirps", CHIRPS},
    {{PSK_METHOD_ALL_PHRASES}, N_("All phrases"), N_("A baseline that takes all of an event’s phrases.")},
    {{PSK_METHOD_PAIRWISE}, N_("Pairwise"), N_("A baseline that judges two phrases at a time.")},
    {{PSK_METHOD_TEXT_ONLY}, N_("Text only"), N_("A baseline that compares only the sentences.")},
    {{PSK_METHOD_RESOLVER}, "Resolver", N_("A baseline that counts shared arguments, whatever the day.")},
    {{PSK_METHOD_COSINE}, N_("Cosine"), N_("A baseline that compares the phrases’ arguments as vectors.")},
    {{PSK_METHOD_NEWSSPIKE, TRUE}, N_("NewsSpike as published"), NEWSSPIKE},
    {{PSK_METHOD_CHIRPS, TRUE}, N_("Chirps as published"), CHIRPS},
};
// clang-format on

const PskMethodEntry *psk_method_list_get(guint position)
{
    return position < G_N_ELEMENTS(entries) ? &entries[position] : NULL;
}

guint psk_method_list_find(PskMethod method)
{
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        if (psk_method_equal(entries[i].method, method))
            return i;
    return psk_method_list_find((PskMethod){method.kind});
}
