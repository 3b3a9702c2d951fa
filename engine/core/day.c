#include "core/day.h"

#include "base/pack.h"

static void pack_proposition(GString *bytes, const PskProposition *proposition)
{
    for (int i = 0; i < 2; i++) {
        psk_pack_number(bytes, proposition->args[i].kind);
        psk_pack_span(bytes, proposition->args[i].whole);
        psk_pack_span(bytes, proposition->args[i].core);
        psk_pack_span(bytes, proposition->args[i].head);
    }
    psk_pack_string(bytes, proposition->template);
    psk_pack_string(bytes, proposition->surface);
    psk_pack_string(bytes, proposition->head);
    psk_pack_span(bytes, proposition->predicate);
    psk_pack_number(bytes, proposition->tense);
    psk_pack_number(bytes, proposition->flags);
    psk_pack_floats(bytes, &proposition->confidence, 1);
}

static void unpack_proposition(PskUnpacker *unpacker, gsize length, PskProposition *proposition)
{
    for (int i = 0; i < 2; i++) {
        proposition->args[i].kind = psk_unpack_number(unpacker, PSK_ARGUMENT_TIME);
        proposition->args[i].whole = psk_unpack_span(unpacker, length);
        proposition->args[i].core = psk_unpack_span(unpacker, length);
        proposition->args[i].head = psk_unpack_span(unpacker, length);
    }
    proposition->template = psk_unpack_string(unpacker);
    proposition->surface = psk_unpack_string(unpacker);
    proposition->head = psk_unpack_string(unpacker);
    proposition->predicate = psk_unpack_span(unpacker, length);
    proposition->tense = psk_unpack_number(unpacker, PSK_TENSE_FUTURE);
    proposition->flags = psk_unpack_number(unpacker, G_MAXINT32);
    psk_unpack_floats(unpacker, &proposition->confidence, 1);
}

static void pack_passage(GString *bytes, const PskPassage *passage)
{
    psk_pack_number(bytes, passage->kind);
    psk_pack_string(bytes, passage->text);
    psk_pack_number(bytes, passage->n_propositions);
    for (guint i = 0; i < passage->n_propositions; i++)
        pack_proposition(bytes, &passage->propositions[i]);
    psk_pack_number(bytes, passage->n_names);
    for (guint i = 0; i < passage->n_names; i++)
        psk_pack_span(bytes, passage->names[i]);
}

static void unpack_passage(PskUnpacker *unpacker, PskArena *arena, PskPassage *passage)
{
    passage->kind = psk_unpack_number(unpacker, PSK_PASSAGE_LEAD);
    passage->text = psk_unpack_string(unpacker);
    gsize length = strlen(passage->text);
    passage->n_propositions = psk_unpack_count(unpacker);
    passage->propositions = psk_arena_array(arena, PskProposition, passage->n_propositions);
    for (guint i = 0; i < passage->n_propositions; i++)
        unpack_proposition(unpacker, length, &passage->propositions[i]);
    passage->n_names = psk_unpack_count(unpacker);
    passage->names = psk_arena_array(arena, PskSpan, passage->n_names);
    for (guint i = 0; i < passage->n_names; i++)
        passage->names[i] = psk_unpack_span(unpacker, length);
}

GBytes *psk_day_pack(const PskReading *readings, guint n_readings)
{
    GString *bytes = g_string_new(NULL);
    psk_pack_number(bytes, n_readings);
    for (const PskReading *reading = readings; reading < readings + n_readings; reading++) {
        psk_pack_string(bytes, reading->id);
        psk_pack_string(bytes, reading->outlet);
        psk_pack_string(bytes, reading->url);
        psk_pack_signed(bytes, reading->published);
        psk_pack_number(bytes, reading->n_passages);
        for (guint i = 0; i < reading->n_passages; i++)
            pack_passage(bytes, &reading->passages[i]);
    }
    return g_string_free_to_bytes(bytes);
}

PskDay *psk_day_unpack(PskDate date, GBytes *bytes, GError **error)
{
    g_autoptr(PskDay) day = g_new0(PskDay, 1);
    *day = (PskDay){.date = date, .arena = psk_arena_new(), .bytes = g_bytes_ref(bytes)};
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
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
        for (guint i = 0; i < reading->n_passages; i++)
            unpack_passage(&unpacker, day->arena, &reading->passages[i]);
    }
    return psk_unpacker_finish(&unpacker, "reading of a day", error) ? g_steal_pointer(&day) : NULL;
}

void psk_day_free(PskDay *day)
{
    psk_arena_free(day->arena);
    g_bytes_unref(day->bytes);
    g_free(day);
}

const PskProposition *psk_day_next_proposition(PskDayCursor *cursor)
{
    for (; cursor->reading < cursor->day->n_readings; cursor->reading++, cursor->passage = 0) {
        const PskReading *reading = &cursor->day->readings[cursor->reading];
        for (; cursor->passage < reading->n_passages; cursor->passage++, cursor->proposition = 0) {
            const PskPassage *passage = &reading->passages[cursor->passage];
            cursor->text = passage->text;
            if (cursor->proposition < passage->n_propositions)
                return &passage->propositions[cursor->proposition++];
        }
    }
    return NULL;
}
