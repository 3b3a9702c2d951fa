#include "lexicon/generalization.h"

#include "base/hash.h"
#include "base/map.h"

static const PskPredicateFlags NEGATION = PSK_PREDICATE_NOT | PSK_PREDICATE_NEGATED;

typedef struct {
    const PskPredicate *predicate;
    guint n_uses;
} Entry;

struct PskGeneralizer {
    PskMap *entries; /* by the hash of the fields */
};

PskGeneralizer *psk_generalizer_new(void)
{
    PskGeneralizer *generalizer = g_new(PskGeneralizer, 1);
    generalizer->entries = psk_map_new(sizeof(Entry));
    return generalizer;
}

void psk_generalizer_free(PskGeneralizer *generalizer)
{
    psk_map_free(generalizer->entries);
    g_free(generalizer);
}

static guint64 hash_governors(const PskPredicate *predicate)
{
    guint64 hash = predicate->flags & NEGATION;
    for (guint i = 0; *predicate->control && i < predicate->governors.n; i++)
        hash = psk_hash_join(hash, psk_hash_string(predicate->governors.items[i]));
    return hash;
}

static guint64 hash_fields(const PskPredicate *predicate)
{
    guint shape =
        predicate->flags & (PSK_PREDICATE_PASSIVE | PSK_PREDICATE_GAPPED | PSK_PREDICATE_TRAILING);
    guint64 hash = psk_hash_join(psk_hash_string(predicate->head),
                                 shape * PSK_N_PREDICATE_KINDS + predicate->kind);
    hash = psk_hash_join(hash, psk_hash_string(predicate->particle));
    hash = psk_hash_join(hash + hash_governors(predicate), psk_predicate_hash_objects(predicate));
    for (guint slot = 0; slot < predicate->n_slots; slot++)
        hash = psk_hash_join(hash, psk_hash_string(predicate->slots[slot].preposition));
    return hash;
}

void psk_generalizer_add(PskGeneralizer *generalizer, const PskPredicate *predicate, guint n_uses)
{
    Entry *entry = psk_map_get(generalizer->entries, hash_fields(predicate));
    if (n_uses > entry->n_uses)
        *entry = (Entry){predicate, n_uses};
}

/* The "over" of "be taken over by" is a particle, and that of "take over {a1}" a preposition. */
static const PskPredicate *find(const PskGeneralizer *generalizer, PskPredicate wanted)
{
    const Entry *entry = psk_map_find(generalizer->entries, hash_fields(&wanted));
    if (!entry && *wanted.particle && wanted.n_slots > 1 && !*wanted.slots[1].preposition) {
        wanted.slots[1].preposition = wanted.particle;
        wanted.particle = "";
        entry = psk_map_find(generalizer->entries, hash_fields(&wanted));
    }
    return entry ? entry->predicate : NULL;
}

/* NULL where the corpus lacks it. The governor of "ask {a1} to stay" owns a slot, and stays. */
static const PskPredicate *drop_governors(const PskGeneralizer *generalizer,
                                          const PskPredicate *predicate)
{
    if (hash_governors(predicate) == 0)
        return predicate;
    PskPredicate wanted = *predicate;
    wanted.control = "";
    wanted.flags &= ~NEGATION;
    return predicate->n_slots > 1 && psk_predicate_is(predicate, PSK_PREDICATE_TRAILING)
               ? NULL
               : find(generalizer, wanted);
}

/* "{a0} be bought by {a1}" is "{a1} buy {a0}", and "sell {a0} to {a1}" "{a0} be sold to {a1}". */
static const PskPredicate *settle_voice(const PskGeneralizer *generalizer,
                                        const PskPredicate *predicate, PskSlotMap *map)
{
    if (predicate->kind != PSK_PREDICATE_VERB || predicate->n_slots < 2 ||
        hash_governors(predicate) || psk_predicate_is(predicate, PSK_PREDICATE_TRAILING))
        return predicate;
    PskPredicate wanted = *predicate;
    gboolean has_agent = psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE) &&
                         predicate->slots[1].role == PSK_SLOT_AGENT && predicate->objects.n == 0;
    if (has_agent) {
        wanted.flags &= ~PSK_PREDICATE_PASSIVE;
        wanted.slots[1].preposition = "";
    } else if (psk_predicate_is(predicate, PSK_PREDICATE_GAPPED) &&
               !g_str_equal(predicate->slots[1].preposition, "by")) {
        wanted.flags = (wanted.flags & ~PSK_PREDICATE_GAPPED) | PSK_PREDICATE_PASSIVE;
    } else {
        return predicate;
    }
    const PskPredicate *found = find(generalizer, wanted);
    if (found && has_agent)
        *map = psk_slot_map_compose(*map, PSK_SLOTS_CROSSED);
    return found ? found : predicate;
}

const PskPredicate *psk_generalizer_find_core(const PskGeneralizer *generalizer,
                                              const PskPredicate *predicate, PskSlotMap *map)
{
    const PskPredicate *bare = drop_governors(generalizer, predicate);
    return bare ? settle_voice(generalizer, bare, map) : predicate;
}

static gboolean ungovern(const PskGeneralizer *generalizer, PskForm *form)
{
    const PskPredicate *first = drop_governors(generalizer, form->predicates[0]);
    const PskPredicate *second = drop_governors(generalizer, form->predicates[1]);
    if (!first || !second ||
        (form->predicates[0]->flags ^ form->predicates[1]->flags) & PSK_PREDICATE_NEGATED)
        return FALSE;
    form->predicates[0] = settle_voice(generalizer, first, &form->maps[0]);
    form->predicates[1] = settle_voice(generalizer, second, &form->maps[1]);
    return TRUE;
}

/* Its last object, if it is an active verb that has no words but those of its fields: the record of
 * "return to action with" does not hold the "to". */
static const char *get_direct_object(const PskPredicate *predicate)
{
    if (predicate->kind != PSK_PREDICATE_VERB || predicate->n_slots < 2 ||
        predicate->objects.n == 0)
        return NULL;
    g_autoptr(GString) plain = g_string_new("{a0} ");
    g_string_append_printf(plain, "%s%s%s", predicate->head, *predicate->particle ? " " : "",
                           predicate->particle);
    for (guint i = 0; i < predicate->objects.n; i++)
        g_string_append_printf(plain, " %s", predicate->objects.items[i]);
    g_string_append_printf(plain, " %s {a1}", predicate->slots[1].preposition);
    return g_str_equal(plain->str, predicate->template)
               ? predicate->objects.items[predicate->objects.n - 1]
               : NULL;
}

static gboolean drop_complement(const PskGeneralizer *generalizer, PskForm *form)
{
    PskPredicate wanted[2] = {*form->predicates[0], *form->predicates[1]};
    const char *objects[2] = {get_direct_object(&wanted[0]), get_direct_object(&wanted[1])};
    const char *preposition = wanted[0].n_slots > 1 ? wanted[0].slots[1].preposition : "";
    if (form->maps[0] != form->maps[1] || !*preposition)
        return FALSE;
    if (objects[0] && objects[1] && g_str_equal(objects[0], objects[1]))
        form->object = objects[0];
    else if (!g_str_equal(preposition, wanted[1].slots[1].preposition))
        return FALSE;
    form->kind = form->object ? PSK_FORM_WITHOUT_OBJECT : PSK_FORM_WITHOUT_SLOT;
    for (int i = 0; i < 2; i++) {
        wanted[i].slots[1].preposition = "";
        if (form->object)
            wanted[i].objects.n = 0;
        else
            wanted[i].n_slots = 1;
        if (!(form->predicates[i] = find(generalizer, wanted[i])))
            return FALSE;
    }
    return form->predicates[0]->id != form->predicates[1]->id;
}

static gboolean drop_subject(const PskGeneralizer *generalizer, PskForm *form)
{
    if (form->maps[0] != form->maps[1])
        return FALSE;
    form->kind = PSK_FORM_WITHOUT_SLOT;
    for (int i = 0; i < 2; i++) {
        PskPredicate wanted = *form->predicates[i];
        if (wanted.kind != PSK_PREDICATE_VERB || wanted.n_slots < 2 || wanted.objects.n > 0 ||
            wanted.slots[1].role != PSK_SLOT_THEME || wanted.slots[0].role != PSK_SLOT_AGENT)
            return FALSE;
        wanted.n_slots = 1;
        wanted.flags |= PSK_PREDICATE_PASSIVE;
        form->maps[i] = psk_slot_map_compose(form->maps[i], PSK_SLOTS_CROSSED);
        if (!(form->predicates[i] = find(generalizer, wanted)))
            return FALSE;
    }
    return form->predicates[0]->id != form->predicates[1]->id;
}

guint psk_generalizer_list_forms(const PskGeneralizer *generalizer,
                                 const PskPredicate *const predicates[2], PskSlotMap map,
                                 PskForm *forms)
{
    PskForm seen = {PSK_FORM_AS_SEEN, {predicates[0], predicates[1]}, {PSK_SLOTS_IN_LINE, map}};
    PskForm bare = seen;
    gboolean is_bare = ungovern(generalizer, &bare);
    guint n = 0;
    if (!is_bare || hash_governors(predicates[0]) != hash_governors(predicates[1])) {
        for (int i = 0; i < 2; i++)
            seen.predicates[i] = settle_voice(generalizer, predicates[i], &seen.maps[i]);
        forms[n++] = seen;
        bare.kind = PSK_FORM_UNGOVERNED;
    }
    const PskForm *last = is_bare ? &bare : &seen;
    if (last->predicates[0]->id == last->predicates[1]->id)
        return 0;
    if (is_bare) {
        forms[n++] = bare;
        PskForm shorter = bare;
        if (drop_complement(generalizer, &shorter))
            forms[n++] = shorter;
        else if (drop_subject(generalizer, &bare))
            forms[n++] = bare;
    }
    return n;
}
