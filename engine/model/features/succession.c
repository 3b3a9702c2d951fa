#include "model/features/succession.h"

#include "core/hash.h"
#include "core/map.h"
#include "event/boilerplate.h"

#include <math.h>

enum { MOST_USES = 24 };

/* A share of the two verbs' articles that counts as a habit. */
static const double HABITUAL_SHARE = 0.01;
/* Added to a verb's articles, so that two rare verbs are not fast friends after one meeting. */
static const double IMAGINED_ARTICLES = 20;

typedef struct {
    guint32 successive;
    guint32 restated;
} Meetings;

struct PskSuccession {
    PskMap *articles; /* head -> guint32 */
    PskMap *meetings; /* sum of two heads -> Meetings */
};

typedef struct {
    guint64 head;
    guint64 subject;
    guint passage;
} Use;

PskSuccession *psk_succession_new(void)
{
    PskSuccession *succession = g_new0(PskSuccession, 1);
    *succession = (PskSuccession){psk_map_new(sizeof(guint32)), psk_map_new(sizeof(Meetings))};
    return succession;
}

void psk_succession_free(PskSuccession *succession)
{
    psk_map_free(succession->articles);
    psk_map_free(succession->meetings);
    g_free(succession);
}

/* Each head once for each sentence that has it. */
static guint list_uses(const PskReading *reading, Use *uses)
{
    guint n_uses = 0;
    for (guint p = 0; p < reading->n_passages; p++) {
        const PskPassage *passage = &reading->passages[p];
        guint first_of_passage = n_uses;
        for (guint i = 0; i < passage->n_propositions && n_uses < MOST_USES; i++) {
            const PskProposition *proposition = &passage->propositions[i];
            Use use = {psk_hash_string(proposition->head),
                       psk_span_hash_folded(proposition->args[0].head, passage->text), p};
            guint earlier = first_of_passage;
            while (earlier < n_uses && uses[earlier].head != use.head)
                earlier++;
            if (earlier == n_uses && !(proposition->flags & PSK_PROPOSITION_OVERRULED))
                uses[n_uses++] = use;
        }
    }
    return n_uses;
}

static void add_article(PskSuccession *succession, const PskReading *reading)
{
    Use uses[MOST_USES];
    guint n_uses = list_uses(reading, uses);
    for (guint j = 0; j < n_uses; j++) {
        ++*(guint32 *)psk_map_get(succession->articles, uses[j].head);
        for (guint i = 0; i < j; i++) {
            gboolean successive = uses[i].passage == uses[j].passage || uses[i].passage > 0;
            gboolean restated =
                !successive && uses[j].passage == 1 && uses[i].subject == uses[j].subject;
            if (uses[i].head == uses[j].head || !(successive || restated))
                continue;
            Meetings *meetings = psk_map_get(succession->meetings, uses[i].head + uses[j].head);
            meetings->successive += successive;
            meetings->restated += restated;
        }
    }
}

void psk_succession_add_day(PskSuccession *succession, const PskDay *day)
{
    g_autoptr(PskMap) titles = psk_map_new(0);
    for (const PskReading *reading = day->readings; reading < day->readings + day->n_readings;
         reading++)
        if (reading->n_passages > 0 &&
            psk_map_add(titles, psk_passage_get_fingerprint(&reading->passages[0])))
            add_article(succession, reading);
}

static double count_articles(const PskSuccession *succession, guint64 head)
{
    const guint32 *count = psk_map_find(succession->articles, head);
    return IMAGINED_ARTICLES + (count ? *count : 0);
}

PskCompany psk_succession_measure(const PskSuccession *succession, const char *head1,
                                  const char *head2)
{
    guint64 first = psk_hash_string(head1);
    guint64 second = psk_hash_string(head2);
    const Meetings *meetings = psk_map_find(succession->meetings, first + second);
    if (!meetings)
        return (PskCompany){0};
    double habit = HABITUAL_SHARE *
                   sqrt(count_articles(succession, first) * count_articles(succession, second));
    /* One meeting is left out: it may be the very article that is being judged. */
    return (PskCompany){(float)log1p(MAX(0, meetings->successive - 0.5) / habit),
                        (float)log1p(MAX(0, meetings->restated - 1.0) / habit)};
}
