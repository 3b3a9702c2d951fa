#include "event/amount.h"

#include "base/hash.h"

#include <math.h>

enum { LONGEST_PIECE = 24 };
static const double LEAST_ROUNDED = 2100; /* above any year */
static const double ROUNDING_ERROR = 0.05;
static const double NEARLY_ALL = 0.999;

typedef struct {
    char text[LONGEST_PIECE + 1];
    gboolean follows_letter; /* as in "PS5" and "COVID-19" */
} Piece;

static gboolean continues_number(const char *at, const char *end)
{
    return g_ascii_isdigit(*at) ||
           ((*at == '.' || *at == ',') && at + 1 < end && g_ascii_isdigit(at[1]));
}

/* The next run of digits, run of letters, or other character. Returns where it ends. */
static const char *read_piece(Piece *piece, const char *text, const char *at, const char *end)
{
    const char *start = at;
    if (g_ascii_isdigit(*at))
        while (at < end && continues_number(at, end))
            at++;
    else if (g_ascii_isalpha(*at))
        while (at < end && g_ascii_isalpha(*at))
            at++;
    else
        at = MIN(g_utf8_next_char(at), end);

    guint length = 0;
    for (const char *byte = start; byte < at && length < LONGEST_PIECE; byte++)
        if (*byte != ',')
            piece->text[length++] = g_ascii_tolower(*byte);
    piece->text[length] = '\0';
    const char *before = start > text && start[-1] == '-' ? start - 1 : start;
    piece->follows_letter = before > text && g_ascii_isalpha(before[-1]);
    return at;
}

PskAmount psk_amount_read(GHashTable *words, const char *text, gsize length)
{
    PskAmount amount = {0};
    gboolean may_take_ones = FALSE;
    for (const char *at = text; at < text + length;) {
        if (*at == ' ' || *at == '-') {
            at++;
            continue;
        }
        Piece piece;
        at = read_piece(&piece, text, at, text + length);
        gboolean in_digits = g_ascii_isdigit(piece.text[0]);
        const char *meaning = in_digits ? piece.text : g_hash_table_lookup(words, piece.text);
        if (meaning && *meaning == '*') {
            amount.value *= g_ascii_strtod(meaning + 1, NULL);
        } else if (meaning && !g_ascii_isdigit(*meaning)) {
            amount.unit = amount.unit ? amount.unit : (guint32)psk_hash_string(meaning);
        } else if (meaning && amount.value == 0 && !piece.follows_letter) {
            amount.value = g_ascii_strtod(meaning, NULL);
            may_take_ones = !in_digits && amount.value >= 20;
        } else if (meaning && may_take_ones && !in_digits) {
            amount.value += g_ascii_strtod(meaning, NULL);
            may_take_ones = FALSE;
        } else if (amount.value != 0) {
            break;
        }
    }
    return amount.value != 0 ? amount : (PskAmount){0};
}

/* What its last digit that is not 0 is worth: 100 for 7,400. */
static double find_step(double value)
{
    const double negligible = 1e-9;
    double step = pow(10, floor(log10(value)));
    while (step > negligible * value && fabs(remainder(value, step)) > negligible * value)
        step /= 10;
    return step;
}

gboolean psk_amounts_agree(PskAmount first, PskAmount second)
{
    if (first.unit && second.unit && first.unit != second.unit)
        return FALSE;
    double larger = MAX(first.value, second.value);
    gboolean may_be_rounded = larger >= LEAST_ROUNDED || first.value != floor(first.value) ||
                              second.value != floor(second.value);
    double difference = fabs(first.value - second.value);
    if (difference == 0 || !may_be_rounded || difference > ROUNDING_ERROR * larger)
        return difference == 0;
    /* Two figures that are one whole step apart were rounded alike, and so are not the same. */
    return difference < NEARLY_ALL * MAX(find_step(first.value), find_step(second.value));
}

/* The value to two significant digits. */
guint64 psk_amount_get_key(PskAmount amount)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return psk_hash_string(g_ascii_formatd(digits, sizeof digits, "%.1e", amount.value));
}
