#include "rank/evidence.h"

#include "base/map.h"
#include "core/template.h"
#include "event/link.h"
#include "ingest/outlet.h"

enum { MOST_OUTLETS_A_PHRASE = 32 };

gboolean psk_evidence_link_init(PskEvidenceLink *evidence, const PskEvent *event,
                                const PskLink *link, gboolean needs_two_outlets)
{
    if (link->n_examples == 0)
        return FALSE;
    const PskMention *mentions[2] = {&event->mentions[link->examples[0][0]],
                                     &event->mentions[link->examples[0][1]]};
    if (needs_two_outlets && !psk_mentions_are_independent(mentions[0], mentions[1]))
        return FALSE;
    const PskPhrase *phrases[2] = {&event->phrases[link->phrases[0]],
                                   &event->phrases[link->phrases[1]]};
    guint first = strcmp(phrases[0]->predicate->template, phrases[1]->predicate->template) > 0;
    g_autofree char *second = g_strdup(phrases[!first]->predicate->template);
    if (psk_phrases_get_map(phrases[0], phrases[1]) == PSK_SLOTS_CROSSED)
        psk_template_swap_slots(second);
    *evidence = (PskEvidenceLink){
        .pair = psk_templates_get_id(phrases[first]->predicate->template, second),
        .sentences = psk_hash_string(mentions[0]->text) + psk_hash_string(mentions[1]->text),
        .phrases = {link->phrases[first], link->phrases[!first]},
        .n_examples = link->n_examples,
        .n_text_pairs = MAX(link->n_text_pairs, 1),
        .probability = link->probability,
        .similarity = link->similarity,
    };
    for (guint i = 0; i < link->n_examples; i++)
        for (guint side = 0; side < 2; side++)
            evidence->examples[i][side] = link->examples[i][side ^ first];
    return TRUE;
}

static PskEvidencePhrase make_phrase(const PskEvent *event, guint index)
{
    guint mentions[MOST_OUTLETS_A_PHRASE];
    guint n = psk_event_pick_mentions(event, index, mentions, G_N_ELEMENTS(mentions));
    guint64 *outlets = psk_arena_array(event->arena, guint64, n);
    for (guint m = 0; m < n; m++)
        outlets[m] = psk_outlet_key(event->mentions[mentions[m]].outlet);
    return (PskEvidencePhrase){event->phrases[index].predicate, event->phrases[index].map, outlets,
                               n};
}

PskEvidence psk_evidence_make(const PskEvent *event, gboolean needs_two_outlets)
{
    PskEvidence evidence = {
        .id = event->id,
        .day = event->day,
        .story = event->story,
        .first_article = event->story ? 0 : psk_hash_string(event->mentions->article),
        .is_cut = event->n_phrases_dropped > 0,
        .args = {event->args[0], event->args[1]},
        .assignment = event->assignment,
        .phrases = psk_arena_array(event->arena, PskEvidencePhrase, event->n_phrases),
        .n_phrases = event->n_phrases,
        .links = psk_arena_array(event->arena, PskEvidenceLink, event->n_links),
    };
    for (guint p = 0; p < event->n_phrases; p++)
        evidence.phrases[p] = make_phrase(event, p);
    for (guint i = 0; i < event->n_links; i++)
        evidence.n_links += psk_evidence_link_init(&evidence.links[evidence.n_links], event,
                                                   &event->links[i], needs_two_outlets);
    return evidence;
}

/* A predicate or an outlet is written out where the day first has it, and later goes by its number.
 * Returns whether this is that place. */
static gboolean pack_reference(GString *bytes, PskMap *numbers, guint64 key)
{
    guint n_known = psk_map_get_size(numbers);
    guint *number = psk_map_get(numbers, key);
    gboolean is_new = psk_map_get_size(numbers) > n_known;
    *number = is_new ? n_known : *number;
    psk_pack_number(bytes, is_new ? 0 : *number + 1);
    return is_new;
}

static void pack_phrase(GString *bytes, const PskEvidencePhrase *phrase, PskMap *predicates,
                        PskMap *outlets)
{
    if (pack_reference(bytes, predicates, (guintptr)phrase->predicate))
        psk_pack_predicate(bytes, phrase->predicate);
    psk_pack_number(bytes, phrase->map);
    psk_pack_number(bytes, phrase->n_outlets);
    for (guint i = 0; i < phrase->n_outlets; i++)
        if (pack_reference(bytes, outlets, phrase->outlets[i]))
            psk_pack_number(bytes, phrase->outlets[i]);
}

/* What the day has had so far. */
typedef struct {
    PskUnpacker bytes;
    PskArena *arena;
    GPtrArray *predicates;
    GArray *outlets;
} Reader;

static void unpack_phrase(Reader *reader, PskEvidencePhrase *phrase)
{
    PskUnpacker *bytes = &reader->bytes;
    guint number = psk_unpack_number(bytes, reader->predicates->len);
    if (number == 0) {
        PskPredicate *predicate = psk_arena_array(reader->arena, PskPredicate, 1);
        psk_unpack_predicate(bytes, predicate);
        g_ptr_array_add(reader->predicates, predicate);
        number = reader->predicates->len;
    }
    phrase->predicate = reader->predicates->pdata[number - 1];
    phrase->map = psk_unpack_number(bytes, psk_slot_map_count(phrase->predicate->n_slots) - 1);
    phrase->n_outlets = psk_unpack_number(bytes, MOST_OUTLETS_A_PHRASE);
    phrase->outlets = psk_arena_array(reader->arena, guint64, phrase->n_outlets);
    for (guint i = 0; i < phrase->n_outlets; i++) {
        number = psk_unpack_number(bytes, reader->outlets->len);
        phrase->outlets[i] = number ? g_array_index(reader->outlets, guint64, number - 1)
                                    : psk_unpack_number(bytes, G_MAXUINT64);
        if (number == 0)
            g_array_append_val(reader->outlets, phrase->outlets[i]);
    }
}

static void pack_link(GString *bytes, const PskEvidenceLink *link)
{
    psk_pack_number(bytes, link->pair);
    psk_pack_number(bytes, link->sentences);
    psk_pack_number(bytes, link->n_examples - 1);
    for (guint side = 0; side < 2; side++) {
        psk_pack_number(bytes, link->phrases[side]);
        for (guint i = 0; i < link->n_examples; i++)
            psk_pack_number(bytes, link->examples[i][side]);
    }
    psk_pack_number(bytes, link->n_text_pairs);
    psk_pack_floats(bytes, (const float[]){link->probability, link->similarity}, 2);
}

static void unpack_link(PskUnpacker *bytes, guint n_phrases, PskEvidenceLink *link)
{
    link->pair = psk_unpack_number(bytes, G_MAXUINT64);
    link->sentences = psk_unpack_number(bytes, G_MAXUINT64);
    link->n_examples = 1 + psk_unpack_number(bytes, PSK_MOST_EXAMPLES - 1);
    bytes->failed |= n_phrases == 0;
    for (guint side = 0; side < 2; side++) {
        link->phrases[side] = psk_unpack_number(bytes, MAX(n_phrases, 1) - 1);
        for (guint i = 0; i < link->n_examples; i++)
            link->examples[i][side] = psk_unpack_number(bytes, G_MAXUINT);
    }
    link->n_text_pairs = psk_unpack_number(bytes, G_MAXUINT64);
    psk_unpack_floats(bytes, &link->probability, 1);
    psk_unpack_floats(bytes, &link->similarity, 1);
}

void psk_evidence_pack_day(GString *bytes, const PskEvidence *events, guint n_events)
{
    g_autoptr(PskMap) predicates = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) outlets = psk_map_new(sizeof(guint));
    psk_pack_number(bytes, n_events);
    for (guint e = 0; e < n_events; e++) {
        const PskEvidence *event = &events[e];
        psk_pack_number(bytes, event->id);
        psk_pack_number(bytes, event->story);
        psk_pack_number(bytes, event->first_article);
        psk_pack_number(bytes, event->is_cut != FALSE);
        for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
            psk_pack_string(bytes, event->args[slot]);
            psk_pack_number(bytes, event->types[slot]);
            psk_pack_string(bytes, event->nouns[slot] ? event->nouns[slot] : "");
        }
        psk_pack_number(bytes, event->assignment.y);
        psk_pack_double(bytes, event->assignment.objective);
        psk_pack_number(bytes, event->n_phrases);
        for (guint p = 0; p < event->n_phrases; p++)
            pack_phrase(bytes, &event->phrases[p], predicates, outlets);
        psk_pack_number(bytes, event->n_links);
        for (guint i = 0; i < event->n_links; i++)
            pack_link(bytes, &event->links[i]);
    }
}

static PskEvidence unpack_event(Reader *reader, PskDate day)
{
    PskUnpacker *bytes = &reader->bytes;
    PskEvidence event = {psk_unpack_number(bytes, G_MAXUINT64), day};
    event.story = psk_unpack_number(bytes, G_MAXUINT64);
    event.first_article = psk_unpack_number(bytes, G_MAXUINT64);
    event.is_cut = psk_unpack_number(bytes, 1) != 0;
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        event.args[slot] = psk_unpack_string(bytes);
        event.types[slot] = psk_unpack_number(bytes, G_MAXUINT8);
        const char *noun = psk_unpack_string(bytes);
        event.nouns[slot] = *noun ? noun : NULL;
    }
    event.assignment.y = psk_unpack_number(bytes, G_MAXUINT32);
    event.assignment.objective = psk_unpack_double(bytes);
    event.n_phrases = psk_unpack_number(bytes, G_MAXUINT8);
    event.phrases = psk_arena_array(reader->arena, PskEvidencePhrase, event.n_phrases);
    for (guint p = 0; p < event.n_phrases; p++)
        unpack_phrase(reader, &event.phrases[p]);
    event.n_links = psk_unpack_number(bytes, G_MAXUINT16);
    event.links = psk_arena_array(reader->arena, PskEvidenceLink, event.n_links);
    for (guint i = 0; i < event.n_links; i++)
        unpack_link(bytes, event.n_phrases, &event.links[i]);
    return event;
}

gboolean psk_evidence_unpack_day(PskDate day, GBytes *bytes, PskArena *arena, GArray *events,
                                 GError **error)
{
    g_autoptr(GPtrArray) predicates = g_ptr_array_new();
    g_autoptr(GArray) outlets = g_array_new(FALSE, FALSE, sizeof(guint64));
    gsize size = g_bytes_get_size(bytes);
    const char *copy = psk_arena_copy(arena, g_bytes_get_data(bytes, NULL), size);
    Reader reader = {psk_unpacker_start(copy, size), arena, predicates, outlets};
    for (guint n = psk_unpack_count(&reader.bytes); n > 0 && !reader.bytes.failed; n--) {
        PskEvidence event = unpack_event(&reader, day);
        g_array_append_val(events, event);
    }
    return psk_unpacker_finish(&reader.bytes, "evidence of a day", error);
}
