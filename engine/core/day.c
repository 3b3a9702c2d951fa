#include "core/day.h"

#include "base/pack.h"

/* A day is its distinct predicates, and then its readings, whose propositions number them. */
static void pack_proposition(GString *bytes, PskPredicateTable *predicates,
                             const PskProposition *proposition)
{
    guint number;
    psk_predicate_table_intern(predicates, proposition->predicate, &number);
    psk_pack_number(bytes, number);
    for (guint i = 0; i < proposition->predicate->n_slots; i++) {
        psk_pack_number(bytes, proposition->args[i].kind);
        psk_pack_number(bytes, proposition->args[i].is_plural);
        psk_pack_span(bytes, proposition->args[i].whole);
        psk_pack_span(bytes, proposition->args[i].core);
        psk_pack_span(bytes, proposition->args[i].head);
    }
    psk_pack_string(bytes, proposition->surface);
    psk_pack_span(bytes, proposition->span);
    psk_pack_number(bytes, proposition->tense);
    psk_pack_number(bytes, proposition->flags);
    psk_pack_floats(bytes, &proposition->confidence, 1);
}

static void unpack_proposition(PskUnpacker *unpacker, const PskDay *day, gsize length,
                               PskProposition *proposition)
{
    unpacker->failed |= day->n_predicates == 0;
    proposition->predicate =
        &day->predicates[psk_unpack_number(unpacker, MAX(day->n_predicates, 1) - 1)];
    for (guint i = 0; i < proposition->predicate->n_slots; i++) {
        proposition->args[i].kind = psk_unpack_number(unpacker, PSK_ARGUMENT_TIME);
        proposition->args[i].is_plural = (gboolean)psk_unpack_number(unpacker, 1);
        proposition->args[i].whole = psk_unpack_span(unpacker, length);
        proposition->args[i].core = psk_unpack_span(unpacker, length);
        proposition->args[i].head = psk_unpack_span(unpacker, length);
    }
    proposition->surface = psk_unpack_string(unpacker);
    proposition->span = psk_unpack_span(unpacker, length);
    proposition->tense = psk_unpack_number(unpacker, PSK_TENSE_FUTURE);
    proposition->flags = psk_unpack_number(unpacker, G_MAXINT32);
    psk_unpack_floats(unpacker, &proposition->confidence, 1);
}

static void pack_passage(GString *bytes, PskPredicateTable *predicates, const PskPassage *passage)
{
    psk_pack_number(bytes, passage->kind);
    psk_pack_string(bytes, passage->text);
    psk_pack_number(bytes, passage->n_propositions);
    for (guint i = 0; i < passage->n_propositions; i++)
        pack_proposition(bytes, predicates, &passage->propositions[i]);
    psk_pack_number(bytes, passage->n_names);
    for (guint i = 0; i < passage->n_names; i++)
        psk_pack_span(bytes, passage->names[i]);
}

static void unpack_passage(PskUnpacker *unpacker, const PskDay *day, PskPassage *passage)
{
    PskArena *arena = day->arena;
    passage->kind = psk_unpack_number(unpacker, PSK_PASSAGE_LEAD);
    passage->text = psk_unpack_string(unpacker);
    gsize length = strlen(passage->text);
    passage->n_propositions = psk_unpack_count(unpacker);
    passage->propositions = psk_arena_array(arena, PskProposition, passage->n_propositions);
    for (guint i = 0; i < passage->n_propositions; i++) {
        passage->propositions[i].sentence = passage;
        unpack_proposition(unpacker, day, length, &passage->propositions[i]);
    }
    passage->n_names = psk_unpack_count(unpacker);
    passage->names = psk_arena_array(arena, PskSpan, passage->n_names);
    for (guint i = 0; i < passage->n_names; i++)
        passage->names[i] = psk_unpack_span(unpacker, length);
}

GBytes *psk_day_pack(const PskReading *readings, guint n_readings)
{
    g_autoptr(PskPredicateTable) predicates = psk_predicate_table_new();
    g_autoptr(GString) bytes = g_string_new(NULL);
    psk_pack_number(bytes, n_readings);
    for (const PskReading *reading = readings; reading < readings + n_readings; reading++) {
        psk_pack_string(bytes, reading->id);
        psk_pack_string(bytes, reading->outlet);
        psk_pack_string(bytes, reading->url);
        psk_pack_signed(bytes, reading->published);
        psk_pack_number(bytes, reading->n_passages);
        for (guint i = 0; i < reading->n_passages; i++)
            pack_passage(bytes, predicates, &reading->passages[i]);
    }
    GString *all = g_string_new(NULL);
    psk_pack_number(all, psk_predicate_table_get_size(predicates));
    for (guint i = 0; i < psk_predicate_table_get_size(predicates); i++)
        psk_pack_predicate(all, psk_predicate_table_get(predicates, i));
    return g_string_free_to_bytes(g_string_append_len(all, bytes->str, (gssize)bytes->len));
}

PskDay *psk_day_unpack(PskDate date, GBytes *bytes, GError **error)
{
    g_autoptr(PskDay) day = g_new0(PskDay, 1);
    *day = (PskDay){.date = date,
                    .arena = psk_arena_new(),
                    .bytes = g_bytes_ref(bytes),
                    .propositions = g_ptr_array_new()};
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    day->n_predicates = psk_unpack_count(&unpacker);
    day->predicates = psk_arena_array(day->arena, PskPredicate, day->n_predicates + 1);
    for (guint i = 0; i < day->n_predicates; i++)
        psk_unpack_predicate(&unpacker, &day->predicates[i]);
    day->n_readings = psk_unpack_count(&unpacker);
    day->readings = psk_arena_array(day->arena, PskReading, day->n_readings);
    for (guint r = 0; r < day->n_readings; r++) {
        PskReading *reading = &day->readings[r];
        reading->id = psk_unpack_string(&unpacker);
        reading->outlet = psk_unpack_string(&unpacker);
        reading->url = psk_unpack_string(&unpacker);
        reading->published = psk_unpack_signed(&unpacker);
        reading->n_passages = psk_unpack_count(&unpacker);
        reading->passages = psk_arena_array(day->arena, PskPassage, reading->n_passages);
        for (guint i = 0; i < reading->n_passages; i++) {
            reading->passages[i].article = reading;
            unpack_passage(&unpacker, day, &reading->passages[i]);
            for (guint j = 0; j < reading->passages[i].n_propositions; j++)
                g_ptr_array_add(day->propositions, &reading->passages[i].propositions[j]);
        }
    }
    return psk_unpacker_finish(&unpacker, "reading of a day", error) ? g_steal_pointer(&day) : NULL;
}

void psk_day_free(PskDay *day)
{
    psk_arena_free(day->arena);
    g_ptr_array_unref(day->propositions);
    g_bytes_unref(day->bytes);
    g_free(day);
}
