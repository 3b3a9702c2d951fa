#include "evaluate/growth.h"

#include "base/map.h"

enum { DAYS_PER_WEEK = 7 };

typedef struct {
    guint n_pairs;
    guint n_diverse;
    guint n_occurrences; /* of a pair in an event; the column "sightings" */
    guint n_judged;
    guint n_right;
} Week;

static guint get_week(PskDate first_day, PskDate last_day, PskDate day)
{
    return (CLAMP(day, first_day, last_day) - first_day) / DAYS_PER_WEEK;
}

/* Maps a pair's id to its latest label, a gboolean that is TRUE for right. */
static PskMap *index_labels(const PskLabels *labels, PskMethod method)
{
    PskMap *is_right = psk_map_new(sizeof(gboolean));
    for (guint i = 0; i < labels->items->len; i++) {
        const PskLabel *label = psk_labels_get(labels, i);
        if (label->kind == PSK_LABEL_PAIR && psk_method_equal(label->method, method))
            *(gboolean *)psk_map_get(is_right, label->id) = label->gold != 0;
    }
    return is_right;
}

static void count_pair(const PskPair *pair, PskDate first_day, PskDate last_day,
                       const PskMap *is_right, Week *weeks)
{
    PskDate found = last_day;
    for (guint i = 0; i < pair->n_kept_instances; i++) {
        const PskInstance *instance = &pair->instances[i];
        weeks[get_week(first_day, last_day, instance->day)].n_occurrences +=
            i == 0 || instance->event != instance[-1].event;
        found = MIN(found, instance->day);
    }
    Week *week = &weeks[get_week(first_day, last_day, found)];
    const gboolean *right = psk_map_find(is_right, pair->id);
    week->n_pairs++;
    week->n_diverse += pair->diverse;
    week->n_judged += right != NULL;
    week->n_right += right && *right;
}

static void add_point(GArray *points, guint week, guint count)
{
    PskPoint point = {week + 1, count};
    g_array_append_val(points, point);
}

void psk_evaluate_growth(PskReport *report, const GArray *pairs, PskDate first_day,
                         PskDate last_day, PskMethod method, const PskLabels *labels)
{
    guint n_weeks = get_week(first_day, last_day, last_day) + 1;
    g_autofree Week *weeks = g_new0(Week, n_weeks);
    g_autoptr(PskMap) is_right = index_labels(labels, method);
    for (guint i = 0; i < pairs->len; i++)
        count_pair(&g_array_index(pairs, PskPair, i), first_day, last_day, is_right, weeks);

    PskTable *table = psk_report_add_table(
        report, "growth", "week|until|pairs|diverse pairs|sightings|judged|right",
        "Growth of the %s result; a sighting is a pair in an event whose instances are kept",
        psk_method_get_name(method));
    PskCurveSet *curves =
        psk_report_add_curves(report, (PskCurveSet){"growth", "Growth", "Week", "Pairs"});
    GArray *all = psk_curve_set_add(curves, "all"), *diverse = psk_curve_set_add(curves, "diverse");
    Week sum = {0};
    for (guint i = 0; i < n_weeks; i++) {
        if (weeks[i].n_occurrences == 0 && weeks[i].n_pairs == 0)
            continue;
        PskDate end = first_day + (PskDate)(i + 1) * DAYS_PER_WEEK - 1;
        psk_table_add_count(table, i + 1);
        psk_table_add_text(table, psk_date_format(MIN(end, last_day)).text);
        psk_table_add_count(table, sum.n_pairs += weeks[i].n_pairs);
        psk_table_add_count(table, sum.n_diverse += weeks[i].n_diverse);
        psk_table_add_count(table, sum.n_occurrences += weeks[i].n_occurrences);
        psk_table_add_count(table, sum.n_judged += weeks[i].n_judged);
        psk_table_add_share(table, psk_share_of(sum.n_right += weeks[i].n_right, sum.n_judged));
        add_point(all, i, sum.n_pairs);
        add_point(diverse, i, sum.n_diverse);
    }
}
