/* A sentence with its Universal Dependencies tree. */
#pragma once

#include "base/span.h"

/* clang-format off */
#define PSK_UPOS_LIST(U) \
    U(X) U(ADJ) U(ADP) U(ADV) U(AUX) U(CCONJ) U(DET) U(INTJ) U(NOUN) U(NUM) U(PART) U(PRON) \
    U(PROPN) U(PUNCT) U(SCONJ) U(SYM) U(VERB)

#define PSK_XPOS_LIST(X) \
    X(NONE, "_") X(ADD, "ADD") X(AFX, "AFX") X(CC, "CC") X(CD, "CD") X(DT, "DT") X(EX, "EX") \
    X(FW, "FW") X(GW, "GW") X(HYPH, "HYPH") X(IN, "IN") X(JJ, "JJ") X(JJR, "JJR") X(JJS, "JJS") \
    X(LS, "LS") X(MD, "MD") X(NFP, "NFP") X(NN, "NN") X(NNP, "NNP") X(NNPS, "NNPS") X(NNS, "NNS") \
    X(PDT, "PDT") X(POS, "POS") X(PRP, "PRP") X(PRP_POSS, "PRP$") X(RB, "RB") X(RBR, "RBR") \
    X(RBS, "RBS") X(RP, "RP") X(SYM, "SYM") X(TO, "TO") X(UH, "UH") X(VB, "VB") X(VBD, "VBD") \
    X(VBG, "VBG") X(VBN, "VBN") X(VBP, "VBP") X(VBZ, "VBZ") X(WDT, "WDT") X(WP, "WP") \
    X(WP_POSS, "WP$") X(WRB, "WRB") X(CURRENCY, "$") X(COMMA, ",") X(PERIOD, ".") X(COLON, ":") \
    X(LEFT_BRACKET, "-LRB-") X(RIGHT_BRACKET, "-RRB-") X(LEFT_QUOTE, "``") X(RIGHT_QUOTE, "''")

#define PSK_DEP_LIST(X) \
    X(DEP, "dep") X(ACL, "acl") X(ACL_RELCL, "acl:relcl") X(ADVCL, "advcl") \
    X(ADVCL_RELCL, "advcl:relcl") X(ADVMOD, "advmod") X(AMOD, "amod") X(APPOS, "appos") \
    X(AUX, "aux") X(AUX_PASS, "aux:pass") X(CASE, "case") X(CC, "cc") X(CC_PRECONJ, "cc:preconj") \
    X(CCOMP, "ccomp") X(COMPOUND, "compound") X(COMPOUND_PRT, "compound:prt") X(CONJ, "conj") \
    X(COP, "cop") X(CSUBJ, "csubj") X(CSUBJ_OUTER, "csubj:outer") X(CSUBJ_PASS, "csubj:pass") \
    X(DET, "det") X(DET_PREDET, "det:predet") X(DISCOURSE, "discourse") \
    X(DISLOCATED, "dislocated") X(EXPL, "expl") X(FIXED, "fixed") X(FLAT, "flat") \
    X(GOESWITH, "goeswith") X(IOBJ, "iobj") X(LIST, "list") X(MARK, "mark") X(NMOD, "nmod") \
    X(NMOD_DESC, "nmod:desc") X(NMOD_POSS, "nmod:poss") X(NMOD_UNMARKED, "nmod:unmarked") \
    X(NSUBJ, "nsubj") X(NSUBJ_OUTER, "nsubj:outer") X(NSUBJ_PASS, "nsubj:pass") \
    X(NUMMOD, "nummod") X(OBJ, "obj") X(OBL, "obl") X(OBL_AGENT, "obl:agent") \
    X(OBL_UNMARKED, "obl:unmarked") X(ORPHAN, "orphan") X(PARATAXIS, "parataxis") \
    X(PUNCT, "punct") X(REPARANDUM, "reparandum") X(ROOT, "root") X(VOCATIVE, "vocative") \
    X(XCOMP, "xcomp")

#define PSK_AS_UPOS(name) PSK_UPOS_##name,
#define PSK_AS_XPOS(name, text) PSK_XPOS_##name,
#define PSK_AS_DEP(name, text) PSK_DEP_##name,
typedef enum { PSK_UPOS_LIST(PSK_AS_UPOS) PSK_N_UPOS } PskUpos;
typedef enum { PSK_XPOS_LIST(PSK_AS_XPOS) PSK_N_XPOS } PskXpos; /* Penn Treebank tags */
typedef enum { PSK_DEP_LIST(PSK_AS_DEP) PSK_N_DEPS } PskDep;
/* clang-format on */

enum { PSK_NO_HEAD = -1 };

/* The strings belong to the sentence. */
typedef struct {
    PskSpan span;
    const char *form;
    const char *lemma;
    PskUpos upos;
    PskXpos xpos;
    int head; /* a token's index, or PSK_NO_HEAD for the root */
    PskDep dep;
} PskToken;

typedef struct {
    char *text;
    PskToken *tokens;
    guint n_tokens;
    guint capacity;
    char *free_room;
    gsize room_left;
    GStringChunk *more_strings; /* NULL while there is room */
} PskSentence;

/* A sentence without tokens. `length` may be -1. */
PskSentence *psk_sentence_new(const char *text, gssize length);
void psk_sentence_free(PskSentence *sentence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSentence, psk_sentence_free)

/* A copy that lasts as long as the sentence. `length` may be -1. */
const char *psk_sentence_keep_string(PskSentence *sentence, const char *text, gssize length);

/* Appends an unattached token whose form and lemma are the text of `span`. The pointer holds until
 * the next token is added. */
PskToken *psk_sentence_add_token(PskSentence *sentence, PskSpan span);

const char *psk_upos_get_name(PskUpos upos);
const char *psk_xpos_get_name(PskXpos xpos);
const char *psk_dep_get_name(PskDep dep);

/* An unknown name gives the first value; an unknown subtype of a relation gives the relation. */
PskUpos psk_upos_from_name(const char *name);
PskXpos psk_xpos_from_name(const char *name);
PskDep psk_dep_from_name(const char *name);
