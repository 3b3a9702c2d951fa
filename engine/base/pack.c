#include "base/pack.h"

#include "base/error.h"

/* Seven bits a byte, lowest first; the high bit says that more follow. */
void psk_pack_number(GString *bytes, guint64 number)
{
    for (; number >= 0x80; number >>= 7)
        g_string_append_c(bytes, (char)(number | 0x80));
    g_string_append_c(bytes, (char)number);
}

void psk_pack_signed(GString *bytes, gint64 number)
{
    psk_pack_number(bytes, ((guint64)number << 1) ^ (number < 0 ? G_MAXUINT64 : 0));
}

/* Reals go as numbers with their bytes swapped, which makes 0 and other round values short. */
void psk_pack_floats(GString *bytes, const float *values, gsize n)
{
    for (gsize i = 0; i < n; i++) {
        guint32 bits;
        memcpy(&bits, &values[i], sizeof bits);
        psk_pack_number(bytes, GUINT32_SWAP_LE_BE(bits));
    }
}

void psk_pack_double(GString *bytes, double value)
{
    guint64 bits;
    memcpy(&bits, &value, sizeof bits);
    psk_pack_number(bytes, GUINT64_SWAP_LE_BE(bits));
}

void psk_pack_string(GString *bytes, const char *text)
{
    g_string_append_len(bytes, text, (gssize)strlen(text) + 1);
}

void psk_pack_span(GString *bytes, PskSpan span)
{
    psk_pack_number(bytes, span.start);
    psk_pack_number(bytes, psk_span_length(span));
}

PskUnpacker psk_unpacker_start(const void *bytes, gsize size)
{
    const char *start = bytes ? bytes : "";
    return (PskUnpacker){start, start + size};
}

static void give_up(PskUnpacker *unpacker)
{
    unpacker->failed = TRUE;
    unpacker->next = unpacker->end;
}

static guint64 unpack_bytewise(PskUnpacker *unpacker, guint64 most)
{
    guint64 number = 0;
    for (int shift = 0; shift < 64 && unpacker->next < unpacker->end; shift += 7) {
        guint8 byte = *unpacker->next++;
        number |= (guint64)(byte & 0x7f) << shift;
        if (number > most)
            break;
        if (byte < 0x80)
            return number;
    }
    give_up(unpacker);
    return 0;
}

/* Lengths vary at random, so a number of up to eight bytes is read without a branch on its own. */
static inline guint64 unpack_number(PskUnpacker *unpacker, guint64 most)
{
    guint64 word;
    if (unpacker->end - unpacker->next < (gssize)sizeof word)
        return unpack_bytewise(unpacker, most);
    memcpy(&word, unpacker->next, sizeof word);
    word = GUINT64_FROM_LE(word);
    guint64 ends = ~word & 0x8080808080808080U;
    word &= (ends ^ (ends - 1)) & 0x7f7f7f7f7f7f7f7fU;
    word = (word & 0x007f007f007f007fU) | (word & 0x7f007f007f007f00U) >> 1;
    word = (word & 0x00003fff00003fffU) | (word & 0x3fff00003fff0000U) >> 2;
    word = (word & 0x000000000fffffffU) | (word & 0x0fffffff00000000U) >> 4;
    if (!ends || word > most)
        return unpack_bytewise(unpacker, most);
    unpacker->next += __builtin_ctzll(ends) / 8 + 1;
    return word;
}

guint64 psk_unpack_number(PskUnpacker *unpacker, guint64 most)
{
    return unpack_number(unpacker, most);
}

gint64 psk_unpack_signed(PskUnpacker *unpacker)
{
    guint64 number = psk_unpack_number(unpacker, G_MAXUINT64);
    return (gint64)((number >> 1) ^ (number & 1 ? G_MAXUINT64 : 0));
}

void psk_unpack_floats(PskUnpacker *unpacker, float *values, gsize n)
{
    for (gsize i = 0; i < n; i++) {
        guint32 swapped = unpack_number(unpacker, G_MAXUINT32);
        guint32 bits = GUINT32_SWAP_LE_BE(swapped);
        memcpy(&values[i], &bits, sizeof bits);
    }
}

double psk_unpack_double(PskUnpacker *unpacker)
{
    guint64 swapped = psk_unpack_number(unpacker, G_MAXUINT64);
    guint64 bits = GUINT64_SWAP_LE_BE(swapped);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

guint psk_unpack_count(PskUnpacker *unpacker)
{
    return psk_unpack_number(unpacker, MIN(unpacker->end - unpacker->next, G_MAXINT32));
}

const char *psk_unpack_string(PskUnpacker *unpacker)
{
    const char *text = unpacker->next;
    const char *end = memchr(text, '\0', unpacker->end - text);
    if (!end) {
        give_up(unpacker);
        return "";
    }
    unpacker->next = end + 1;
    return text;
}

PskSpan psk_unpack_span(PskUnpacker *unpacker, gsize length)
{
    guint32 start = psk_unpack_number(unpacker, length);
    return (PskSpan){start, start + psk_unpack_number(unpacker, length - start)};
}

gboolean psk_unpacker_finish(const PskUnpacker *unpacker, const char *what, GError **error)
{
    return (!unpacker->failed && unpacker->next == unpacker->end) ||
           psk_fail(error, PSK_ERROR_DAMAGED, "the stored %s is damaged", what);
}
