#include "project/what-if.h"

#include "base/error.h"

static gboolean switch_off(const char *name, PskInferenceOptions *options, GError **error)
{
    if (g_ascii_strcasecmp(name, "discourse") == 0) {
        options->discourse_off = TRUE;
        return TRUE;
    }
    g_autoptr(GString) names = g_string_new("discourse");
    for (PskFeatureFamily family = PSK_FAMILY_BIAS + 1; family < PSK_N_FAMILIES; family++) {
        if (g_ascii_strcasecmp(name, psk_feature_family_get_name(family)) == 0) {
            options->families_off |= 1U << family;
            return TRUE;
        }
        g_string_append_printf(names, ", %s", psk_feature_family_get_name(family));
    }
    return psk_fail(error, PSK_ERROR_INPUT, "--without does not know \"%s\": choose from %s", name,
                    names->str);
}

static gboolean pin(const char *text, PskInferenceOptions *options, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) sides = g_strsplit(lower, "=", 2);
    const char *value = sides[0] && sides[1] ? sides[1] : "";
    gboolean is_true = g_str_equal(value, "1") || g_str_equal(value, "true");
    guint64 number = 0;
    if ((!is_true && !g_str_equal(value, "0") && !g_str_equal(value, "false")) ||
        (!g_str_equal(sides[0], "z") &&
         (sides[0][0] != 'y' ||
          !g_ascii_string_to_unsigned(sides[0] + 1, 10, 1, PSK_MOST_PHRASES, &number, NULL))))
        return psk_fail(error, PSK_ERROR_INPUT, "\"%s\" is not a pin: write it as y2=1 or z=0",
                        text);
    if (number == 0)
        options->z = is_true ? PSK_PIN_TRUE : PSK_PIN_FALSE;
    else
        *(is_true ? &options->pinned_true : &options->pinned_false) |= 1U << (number - 1);
    return TRUE;
}

static gboolean read_values(GStrv values,
                            gboolean (*read)(const char *, PskInferenceOptions *, GError **),
                            PskInferenceOptions *options, GError **error)
{
    g_autofree char *list = values ? g_strjoinv(",", values) : g_strdup("");
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; *item; item++)
        if (!read(g_strstrip(*item), options, error))
            return FALSE;
    return TRUE;
}

gboolean cli_parse_what_if(GStrv without, GStrv pins, PskInferenceOptions *what_if, GError **error)
{
    return read_values(without, switch_off, what_if, error) &&
           read_values(pins, pin, what_if, error);
}
