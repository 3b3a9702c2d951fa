#include "core/method.h"

#include "base/error.h"

static const char *const names[PSK_N_METHODS + 1] = {
    "combined", "newsspike", "chirps", "all-phrases", "pairwise", "text-only", "resolver", "cosine",
};

const char *psk_method_get_name(PskMethodKind kind)
{
    return names[kind];
}

gboolean psk_method_parse(const char *name, gboolean as_published, PskMethod *method,
                          GError **error)
{
    PskMethodKind kind = PSK_METHOD_COMBINED;
    while (name && names[kind] && g_ascii_strcasecmp(name, names[kind]) != 0)
        kind++;
    if (kind == PSK_N_METHODS) {
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        return psk_fail(error, PSK_ERROR_INPUT, "there is no method \"%s\": choose from %s", name,
                        list);
    }
    if (as_published && kind == PSK_METHOD_COMBINED)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "--as-published needs a method from a paper, such as --method newsspike "
                        "or --method chirps");
    *method = (PskMethod){kind, as_published};
    return TRUE;
}
