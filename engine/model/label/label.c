#include "model/label/label.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"

#include <math.h>

/* Enough to find the event again when some of its mentions have gone. */
enum { ANCHORS_PER_PHRASE = 3 };

const char *psk_label_kind_get_name(PskLabelKind kind)
{
    static const char *const names[PSK_N_LABEL_KINDS] = {"event", "pair", "cluster"};
    return names[kind];
}

PskLabels *psk_labels_new(void)
{
    PskLabels *labels = g_new(PskLabels, 1);
    *labels = (PskLabels){g_ptr_array_new(), psk_arena_new()};
    return labels;
}

void psk_labels_free(PskLabels *labels)
{
    g_ptr_array_unref(labels->items);
    psk_arena_free(labels->arena);
    g_free(labels);
}

PskLabel *psk_labels_add(PskLabels *labels, PskLabelKind kind, guint n_phrases)
{
    PskLabel *label = psk_arena_array(labels->arena, PskLabel, 1);
    *label = (PskLabel){
        .kind = kind,
        .args = {"", ""},
        .phrases = psk_arena_array(labels->arena, PskLabelledPhrase, n_phrases),
        .n_phrases = n_phrases,
        .judge = "",
        .sample = "",
        .band = "",
        .confidence = NAN,
    };
    g_ptr_array_add(labels->items, label);
    return label;
}

static PskLabelledPhrase copy_phrase(PskArena *arena, const PskEvent *event,
                                     const PskPhrase *phrase)
{
    guint n_anchors = MIN(phrase->n_mentions, ANCHORS_PER_PHRASE);
    PskAnchor *anchors = psk_arena_array(arena, PskAnchor, n_anchors);
    for (guint i = 0; i < n_anchors; i++) {
        const PskMention *mention =
            &event->mentions[phrase->first_mention + i * phrase->n_mentions / n_anchors];
        anchors[i] = (PskAnchor){psk_arena_string(arena, mention->article, -1), mention->predicate};
    }
    return (PskLabelledPhrase){psk_arena_string(arena, phrase->template, -1),
                               psk_arena_string(arena, phrase->predicate->root, -1), anchors,
                               n_anchors};
}

PskLabel *psk_labels_add_event(PskLabels *labels, const PskEvent *event, const guint *order)
{
    PskLabel *label = psk_labels_add(labels, PSK_LABEL_EVENT, event->n_phrases);
    label->id = event->id;
    label->day = event->day;
    for (guint i = 0; i < event->n_args; i++)
        label->args[i] = psk_arena_string(labels->arena, event->args[i], -1);
    for (guint i = 0; i < event->n_phrases; i++)
        label->phrases[i] =
            copy_phrase(labels->arena, event, &event->phrases[order ? order[i] : i]);
    return label;
}

gboolean psk_label_is_matched(const PskLabel *label)
{
    return label->graph.n_phrases > 0 || label->features;
}

gboolean psk_label_is_diverse(const PskLabel *label)
{
    for (guint i = 1; i < label->n_phrases; i++)
        if (!psk_heads_are_same(label->phrases[i].head, label->phrases[0].head))
            return TRUE;
    return FALSE;
}

PskPhraseSet psk_label_get_phrases(const PskLabel *label)
{
    return psk_phrase_set_first(label->kind == PSK_LABEL_EVENT ? label->graph.n_phrases
                                                               : label->n_phrases);
}

PskPhraseSet psk_label_get_cluster(const PskLabel *label)
{
    PskPhraseSet gold = label->gold & psk_label_get_phrases(label);
    return psk_phrase_set_count(gold) >= 2 ? gold : 0;
}

/* Tells apart the labels of one pair. */
static guint64 hash_instance(const PskLabel *label)
{
    guint64 hash = 0;
    for (guint i = 0; label->kind == PSK_LABEL_PAIR && i < label->n_phrases; i++)
        for (guint j = 0; j < label->phrases[i].n_anchors; j++)
            hash = psk_hash_join(hash, psk_hash_string(label->phrases[i].anchors[j].article));
    return hash;
}

char *psk_label_dup_key(const PskLabel *label)
{
    return g_strdup_printf("%s/%s/%016" G_GINT64_MODIFIER "x/%" G_GINT64_MODIFIER "x/%s%s",
                           label->sample, label->judge, label->id, hash_instance(label),
                           psk_method_get_name(label->method),
                           label->method.as_published ? "/as-published" : "");
}

static guint64 get_question(const PskLabel *label)
{
    if (label->kind == PSK_LABEL_EVENT)
        return label->matched_id;
    return psk_hash_join(psk_hash_join(label->id, hash_instance(label)),
                         psk_hash_string(label->judge));
}

static int compare_questions(gconstpointer first, gconstpointer second)
{
    guint64 one = get_question(*(PskLabel *const *)first);
    guint64 other = get_question(*(PskLabel *const *)second);
    return PSK_COMPARE(one, other);
}

static gboolean is_usable(const PskLabel *label, PskLabelKind kind, PskMethod method)
{
    if (label->kind != kind || !psk_label_is_matched(label))
        return FALSE;
    return kind == PSK_LABEL_PAIR ? label->phrases[0].n_anchors <= 1
                                  : psk_methods_share_events(label->method, method);
}

static GPtrArray *list_by_question(const PskLabels *labels, PskLabelKind kind, PskMethod method)
{
    GPtrArray *usable = g_ptr_array_new();
    for (guint i = 0; i < labels->items->len; i++)
        if (is_usable(psk_labels_get(labels, i), kind, method))
            g_ptr_array_add(usable, psk_labels_get(labels, i));
    g_ptr_array_sort(usable, compare_questions); /* stable */
    return usable;
}

GPtrArray *psk_labels_select(const PskLabels *labels, PskLabelKind kind, PskMethod method,
                             PskPart part)
{
    g_autoptr(GPtrArray) usable = list_by_question(labels, kind, method);
    g_autoptr(GPtrArray) training = g_ptr_array_new();
    g_autoptr(GPtrArray) test = g_ptr_array_new();
    g_autoptr(PskMap) trained = psk_map_new(0);
    gboolean held_out = FALSE;
    for (guint i = 0; i < usable->len; i++) {
        PskLabel *label = usable->pdata[i];
        held_out |= label->held_out;
        if (i + 1 < usable->len && get_question(usable->pdata[i + 1]) == get_question(label))
            continue;
        g_ptr_array_add(held_out ? test : training, label);
        if (!held_out)
            psk_map_add(trained, label->matched_id);
        held_out = FALSE;
    }
    for (guint i = test->len; i-- > 0;)
        if (psk_map_find(trained, ((PskLabel *)test->pdata[i])->matched_id))
            g_ptr_array_remove_index(test, i);
    return part == PSK_PART_TEST ? g_steal_pointer(&test) : g_steal_pointer(&training);
}
