#include "draw/palette.h"

static const struct {
    const char *name;
    guint32 colours[2]; /* by PskTheme */
} roles[PSK_N_ROLES] = {
    [PSK_ROLE_NONE] = {"none"},
    [PSK_ROLE_PAPER] = {"paper", {0xffffff, 0x1e1e1e}},
    [PSK_ROLE_INK] = {"ink", {0x1f2328, 0xeeeeec}},
    [PSK_ROLE_MUTED] = {"muted", {0x5f666e, 0xa9afb6}},
    [PSK_ROLE_RULE] = {"rule", {0xc4c9cf, 0x52575e}},
    [PSK_ROLE_SHADE] = {"shade", {0xf1f2f4, 0x2d2f33}},
    [PSK_ROLE_CHOSEN] = {"chosen", {0x0b5f9b, 0x7cc4f5}},
    [PSK_ROLE_FOR] = {"for", {0x0072b2, 0x56b4e9}},
    [PSK_ROLE_AGAINST] = {"against", {0xc04f00, 0xf59a4a}},
    [PSK_ROLE_CHANGED] = {"changed", {0xb23f8a, 0xf29ad0}},
    [PSK_ROLE_SERIES] = {"first", {0x0072b2, 0x56b4e9}},
    {"second", {0xd55e00, 0xf59a4a}},
    {"third", {0x008f68, 0x35c79b}},
    {"fourth", {0xb8578f, 0xe59ac4}},
    {"fifth", {0x9a7b00, 0xf0e442}},
    {"sixth", {0x3b3f45, 0xd5d8dc}},
};

guint32 psk_role_get_colour(PskRole role, PskTheme theme)
{
    return roles[role].colours[theme];
}

const char *psk_role_get_name(PskRole role)
{
    return roles[role].name;
}
