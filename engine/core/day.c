#include "core/day.h"

#include "base/pack.h"

/* A day is its distinct predicates, and then its readings, whose propositions number them. Each
 * kind of field has a column of its own, since like values side by side compress far better. */
typedef enum {
    PREDICATES,
    IDS,
    OUTLETS,
    URLS,
    TEXTS,
    SURFACES,
    TIMES,
    COUNTS,
    NUMBERS,
    KINDS,
    FLAGS,
    CONFIDENCES,
    STARTS,
    LENGTHS,
    MARGINS,
    N_COLUMNS
} Column;

/* A span goes as its distances from one near it, which are mostly 0. */
static void pack_near(GString *bytes, PskSpan span, PskSpan near)
{
    psk_pack_signed(bytes, (gint64)span.start - near.start);
    psk_pack_signed(bytes, (gint64)near.end - span.end);
}

static PskSpan unpack_near(PskUnpacker *unpacker, PskSpan near, gsize length)
{
    guint64 start = near.start + (guint64)psk_unpack_signed(unpacker);
    guint64 end = near.end - (guint64)psk_unpack_signed(unpacker);
    unpacker->failed |= start > end || end > length;
    return unpacker->failed ? (PskSpan){0} : (PskSpan){start, end};
}

static void pack_span(GString **columns, PskSpan span, PskSpan before)
{
    psk_pack_signed(columns[STARTS], (gint64)span.start - before.end);
    psk_pack_number(columns[LENGTHS], psk_span_length(span));
}

static PskSpan unpack_span(PskUnpacker *columns, PskSpan before, gsize length)
{
    guint64 start = before.end + (guint64)psk_unpack_signed(&columns[STARTS]);
    columns[STARTS].failed |= start > length;
    start = MIN(start, length);
    return (PskSpan){start, start + psk_unpack_number(&columns[LENGTHS], length - start)};
}

static void pack_proposition(GString **columns, PskPredicateTable *predicates,
                             const PskProposition *proposition)
{
    guint number, n_known = psk_predicate_table_get_size(predicates);
    psk_predicate_table_intern(predicates, proposition->predicate, &number);
    psk_pack_number(columns[NUMBERS], number == n_known ? 0 : number + 1);
    PskSpan before = {0};
    for (guint i = 0; i < proposition->predicate->n_slots; i++) {
        const PskArgument *argument = &proposition->args[i];
        psk_pack_number(columns[KINDS], 2 * argument->kind + (argument->is_plural != FALSE));
        pack_span(columns, argument->whole, before);
        pack_near(columns[MARGINS], argument->core, argument->whole);
        pack_near(columns[MARGINS], argument->head, argument->core);
        if (i == 0)
            pack_span(columns, before = proposition->span, argument->whole);
    }
    psk_pack_string(columns[SURFACES], proposition->surface);
    psk_pack_number(columns[FLAGS], proposition->tense);
    psk_pack_number(columns[FLAGS], proposition->flags);
    psk_pack_floats(columns[CONFIDENCES], &proposition->confidence, 1);
}

/* Predicates are numbered in the order of their first use, and 0 stands for the next. */
static void unpack_proposition(PskUnpacker *columns, const PskDay *day, guint *n_known,
                               gsize length, PskProposition *proposition)
{
    guint number = psk_unpack_number(&columns[NUMBERS], *n_known);
    number = number ? number - 1 : (*n_known)++;
    columns[NUMBERS].failed |= number >= day->n_predicates;
    proposition->predicate = &day->predicates[MIN(number, day->n_predicates)];
    PskSpan before = {0};
    for (guint i = 0; i < proposition->predicate->n_slots; i++) {
        PskArgument *argument = &proposition->args[i];
        guint kind = psk_unpack_number(&columns[KINDS], 2 * PSK_ARGUMENT_TIME + 1);
        argument->kind = kind / 2;
        argument->is_plural = kind % 2 != 0;
        argument->whole = unpack_span(columns, before, length);
        argument->core = unpack_near(&columns[MARGINS], argument->whole, length);
        argument->head = unpack_near(&columns[MARGINS], argument->core, length);
        if (i == 0)
            before = proposition->span = unpack_span(columns, argument->whole, length);
    }
    proposition->surface = psk_unpack_string(&columns[SURFACES]);
    proposition->tense = psk_unpack_number(&columns[FLAGS], PSK_TENSE_FUTURE);
    proposition->flags = psk_unpack_number(&columns[FLAGS], G_MAXINT32);
    psk_unpack_floats(&columns[CONFIDENCES], &proposition->confidence, 1);
}

static void pack_passage(GString **columns, PskPredicateTable *predicates,
                         const PskPassage *passage)
{
    psk_pack_number(columns[COUNTS], passage->kind);
    psk_pack_string(columns[TEXTS], passage->text);
    psk_pack_number(columns[COUNTS], passage->n_propositions);
    for (guint i = 0; i < passage->n_propositions; i++)
        pack_proposition(columns, predicates, &passage->propositions[i]);
    psk_pack_number(columns[COUNTS], passage->n_names);
    for (guint i = 0; i < passage->n_names; i++)
        pack_span(columns, passage->names[i], i > 0 ? passage->names[i - 1] : (PskSpan){0});
}

/* Of records that each take a byte of that column at least. */
static guint unpack_count(PskUnpacker *columns, Column column)
{
    return psk_unpack_number(&columns[COUNTS],
                             MIN(columns[column].end - columns[column].next, G_MAXINT32));
}

static void unpack_passage(PskUnpacker *columns, const PskDay *day, guint *n_known,
                           PskPassage *passage)
{
    PskArena *arena = day->arena;
    passage->kind = psk_unpack_number(&columns[COUNTS], PSK_PASSAGE_LEAD);
    passage->text = psk_unpack_string(&columns[TEXTS]);
    gsize length = strlen(passage->text);
    passage->n_propositions = unpack_count(columns, SURFACES);
    passage->propositions = psk_arena_array(arena, PskProposition, passage->n_propositions);
    for (guint i = 0; i < passage->n_propositions; i++) {
        passage->propositions[i].sentence = passage;
        unpack_proposition(columns, day, n_known, length, &passage->propositions[i]);
        g_ptr_array_add(day->propositions, &passage->propositions[i]);
    }
    passage->n_names = unpack_count(columns, STARTS);
    passage->names = psk_arena_array(arena, PskSpan, passage->n_names);
    for (guint i = 0; i < passage->n_names; i++)
        passage->names[i] =
            unpack_span(columns, i > 0 ? passage->names[i - 1] : (PskSpan){0}, length);
}

GBytes *psk_day_pack(const PskReading *readings, guint n_readings)
{
    g_autoptr(PskPredicateTable) predicates = psk_predicate_table_new();
    GString *columns[N_COLUMNS];
    for (Column column = 0; column < N_COLUMNS; column++)
        columns[column] = g_string_new(NULL);
    psk_pack_number(columns[COUNTS], n_readings);
    for (guint r = 0; r < n_readings; r++) {
        const PskReading *reading = &readings[r];
        psk_pack_string(columns[IDS], reading->id);
        psk_pack_string(columns[OUTLETS], reading->outlet);
        psk_pack_string(columns[URLS], reading->url);
        psk_pack_signed(columns[TIMES], reading->published - (r > 0 ? reading[-1].published : 0));
        psk_pack_number(columns[COUNTS], reading->n_passages);
        for (guint i = 0; i < reading->n_passages; i++)
            pack_passage(columns, predicates, &reading->passages[i]);
    }
    psk_pack_number(columns[PREDICATES], psk_predicate_table_get_size(predicates));
    for (guint i = 0; i < psk_predicate_table_get_size(predicates); i++)
        psk_pack_predicate(columns[PREDICATES], psk_predicate_table_get(predicates, i));
    GString *all = g_string_new(NULL);
    for (Column column = 0; column < N_COLUMNS; column++) {
        psk_pack_number(all, columns[column]->len);
        g_string_append_len(all, columns[column]->str, (gssize)columns[column]->len);
        g_string_free(columns[column], TRUE);
    }
    return g_string_free_to_bytes(all);
}

static void unpack_readings(PskUnpacker *columns, PskDay *day)
{
    day->n_readings = unpack_count(columns, IDS);
    day->readings = psk_arena_array(day->arena, PskReading, day->n_readings);
    guint64 time = 0;
    for (guint r = 0, n_known = 0; r < day->n_readings; r++) {
        PskReading *reading = &day->readings[r];
        reading->id = psk_unpack_string(&columns[IDS]);
        reading->outlet = psk_unpack_string(&columns[OUTLETS]);
        reading->url = psk_unpack_string(&columns[URLS]);
        time += (guint64)psk_unpack_signed(&columns[TIMES]);
        reading->published = (gint64)time;
        reading->n_passages = unpack_count(columns, TEXTS);
        reading->passages = psk_arena_array(day->arena, PskPassage, reading->n_passages);
        for (guint i = 0; i < reading->n_passages; i++) {
            reading->passages[i].article = reading;
            unpack_passage(columns, day, &n_known, &reading->passages[i]);
        }
    }
}

PskDay *psk_day_unpack(PskDate date, GBytes *bytes, GError **error)
{
    g_autoptr(PskDay) day = g_new0(PskDay, 1);
    *day = (PskDay){.date = date,
                    .arena = psk_arena_new(),
                    .bytes = g_bytes_ref(bytes),
                    .propositions = g_ptr_array_new()};
    PskUnpacker all = psk_unpacker_start(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    PskUnpacker columns[N_COLUMNS];
    for (Column column = 0; column < N_COLUMNS; column++) {
        gsize size = psk_unpack_count(&all);
        all.failed |= size > (gsize)(all.end - all.next);
        columns[column] = psk_unpacker_start(all.next, all.failed ? 0 : size);
        all.next = columns[column].end;
    }
    day->n_predicates = psk_unpack_count(&columns[PREDICATES]);
    day->predicates = psk_arena_array(day->arena, PskPredicate, day->n_predicates + 1);
    for (guint i = 0; i < day->n_predicates; i++)
        psk_unpack_predicate(&columns[PREDICATES], &day->predicates[i]);
    unpack_readings(columns, day);
    for (Column column = 0; column < N_COLUMNS; column++)
        all.failed |= columns[column].failed || columns[column].next != columns[column].end;
    return psk_unpacker_finish(&all, "reading of a day", error) ? g_steal_pointer(&day) : NULL;
}

void psk_day_free(PskDay *day)
{
    psk_arena_free(day->arena);
    g_ptr_array_unref(day->propositions);
    g_bytes_unref(day->bytes);
    g_free(day);
}
