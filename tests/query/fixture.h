/* A small project whose result is written down rather than mined, so that the tests of queries and
 * releases do not change with the models. Its news is invented, and some of it is awkward.
 *
 * Its days are FIRST_DAY + 0 to 9, without the 5th. The pairs, best first:
 *
 *   1  acquire / buy             0.95   Norvik, Tellwave (day 8) and Brightmoor, Oakhaven (day 2)
 *   2  be acquired by / buy      0.90   Norvik, Tellwave; the slots are reversed
 *   3  buy / snap up             0.80   Norvik, Tellwave
 *   4  ../x / =sum               0.70   the awkward event (day 9)
 *   5  agree to buy / buy        0.60   Brightmoor, Oakhaven; not diverse
 *   6  buy / integrate           0.20   Norvik, Tellwave; one article uses both */
#pragma once

#include "../support/support.h"

#include "query/query.h"

enum { FIRST_DAY = 20000, SPIKE_DAY = FIRST_DAY + 8 };
enum { NORVIK_EVENT = 1, BRIGHTMOOR_EVENT, AWKWARD_EVENT };

#define AWKWARD_ID "1261273384756123456"

/* The project has its articles, its parsed days and a result of the default method. */
typedef struct {
    PskProject *project;
    PskQuery *query;
    PskArena *arena;
} Bench;

void fixture_add_test(const char *path, void (*test)(Bench *bench, gconstpointer unused));

/* Writes a result with the first `n_pairs` pairs. Only the default method is calibrated. */
void fixture_add_result(PskProject *project, const char *method, guint n_pairs);

void fixture_correct(PskProject *project, PskCorrectionKind kind, const char *first,
                     const char *second);
