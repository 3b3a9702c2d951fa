#include "query/method-list.h"

PskMethodEntry psk_method_list_get(guint position)
{
    for (gboolean as_published = FALSE; as_published <= TRUE; as_published++) {
        for (const PskMethodClass *const *class = psk_method_list(); *class; class ++) {
            const char *title = as_published ? (*class)->published_title : (*class)->title;
            if (title && position-- == 0)
                return (PskMethodEntry){{(*class)->name, as_published}, title, (*class)->summary};
        }
    }
    return (PskMethodEntry){0};
}

guint psk_method_list_find(PskMethod method)
{
    for (guint i = 0; psk_method_list_get(i).title; i++)
        if (psk_method_equal(psk_method_list_get(i).method, method))
            return i;
    return method.as_published ? psk_method_list_find((PskMethod){method.name}) : 0;
}
