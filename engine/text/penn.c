#include "text/penn.h"

/* The first rule that fits a word gives its tag. What is NULL or zero in a rule always fits. */
typedef struct {
    PskUpos upos;
    PskXpos xpos;
    const char *feature;
    const char *other_feature;
    const char *ending; /* tried only on a word without features that is not its own lemma */
    PskDep dep;
} Rule;

static const Rule RULES[] = {
    {PSK_UPOS_VERB, PSK_XPOS_VBN, "VerbForm=Part", "Tense=Past"},
    {PSK_UPOS_VERB, PSK_XPOS_VBG, "VerbForm=Part"},
    {PSK_UPOS_VERB, PSK_XPOS_VBG, "VerbForm=Ger"},
    {PSK_UPOS_VERB, PSK_XPOS_VBD, "Tense=Past"},
    {PSK_UPOS_VERB, PSK_XPOS_VBZ, "Number=Sing", "Person=3"},
    {PSK_UPOS_VERB, PSK_XPOS_VBP, "Tense=Pres"},
    {PSK_UPOS_VERB, PSK_XPOS_VBZ, .ending = "s"},
    {PSK_UPOS_VERB, PSK_XPOS_VBG, .ending = "ing"},
    {PSK_UPOS_VERB, PSK_XPOS_VBN, .ending = "en"},
    {PSK_UPOS_VERB, PSK_XPOS_VBD, .ending = ""},
    {PSK_UPOS_VERB, PSK_XPOS_VB},
    {PSK_UPOS_NOUN, PSK_XPOS_NNS, "Number=Pl"},
    {PSK_UPOS_NOUN, PSK_XPOS_NNS, .ending = ""},
    {PSK_UPOS_NOUN, PSK_XPOS_NN},
    {PSK_UPOS_PROPN, PSK_XPOS_NNPS, "Number=Pl"},
    {PSK_UPOS_PROPN, PSK_XPOS_NNP},
    {PSK_UPOS_ADJ, PSK_XPOS_JJR, "Degree=Cmp"},
    {PSK_UPOS_ADJ, PSK_XPOS_JJS, "Degree=Sup"},
    {PSK_UPOS_ADJ, PSK_XPOS_JJ},
    {PSK_UPOS_ADV, PSK_XPOS_WRB, "PronType=Int"},
    {PSK_UPOS_ADV, PSK_XPOS_WRB, "PronType=Rel"},
    {PSK_UPOS_ADV, PSK_XPOS_RB},
    {PSK_UPOS_PRON, PSK_XPOS_WP, "PronType=Int"},
    {PSK_UPOS_PRON, PSK_XPOS_WP, "PronType=Rel"},
    {PSK_UPOS_PRON, PSK_XPOS_EX, .dep = PSK_DEP_EXPL},
    {PSK_UPOS_PRON, PSK_XPOS_PRP_POSS, .dep = PSK_DEP_NMOD_POSS},
    {PSK_UPOS_PRON, PSK_XPOS_PRP},
    {PSK_UPOS_DET, PSK_XPOS_WDT, "PronType=Int"},
    {PSK_UPOS_DET, PSK_XPOS_DT},
    {PSK_UPOS_ADP, PSK_XPOS_RP, .dep = PSK_DEP_COMPOUND_PRT},
    {PSK_UPOS_ADP, PSK_XPOS_IN},
    {PSK_UPOS_PART, PSK_XPOS_TO, .dep = PSK_DEP_MARK},
    {PSK_UPOS_PART, PSK_XPOS_POS, .dep = PSK_DEP_CASE},
    {PSK_UPOS_PART, PSK_XPOS_RB},
    {PSK_UPOS_SCONJ, PSK_XPOS_IN},
    {PSK_UPOS_CCONJ, PSK_XPOS_CC},
    {PSK_UPOS_NUM, PSK_XPOS_CD},
    {PSK_UPOS_INTJ, PSK_XPOS_UH},
    {PSK_UPOS_SYM, PSK_XPOS_SYM},
};

static gboolean fits(const Rule *rule, const PskToken *token, const char *features)
{
    if (rule->ending &&
        (strchr(features, '=') || g_ascii_strcasecmp(token->form, token->lemma) == 0 ||
         !g_str_has_suffix(token->form, rule->ending)))
        return FALSE;
    return rule->upos == (token->upos == PSK_UPOS_AUX ? PSK_UPOS_VERB : token->upos) &&
           (!rule->feature || strstr(features, rule->feature)) &&
           (!rule->other_feature || strstr(features, rule->other_feature)) &&
           (!rule->dep || rule->dep == token->dep);
}

static PskXpos tag_punctuation(gunichar sign)
{
    if (sign == ',')
        return PSK_XPOS_COMMA;
    if (g_utf8_strchr(".!?", -1, sign))
        return PSK_XPOS_PERIOD;
    if (g_utf8_strchr("“‘`", -1, sign))
        return PSK_XPOS_LEFT_QUOTE;
    if (g_utf8_strchr("”’\"'", -1, sign))
        return PSK_XPOS_RIGHT_QUOTE;
    if (g_unichar_type(sign) == G_UNICODE_OPEN_PUNCTUATION)
        return PSK_XPOS_LEFT_BRACKET;
    if (g_unichar_type(sign) == G_UNICODE_CLOSE_PUNCTUATION)
        return PSK_XPOS_RIGHT_BRACKET;
    return sign == '-' ? PSK_XPOS_HYPH : PSK_XPOS_COLON;
}

PskXpos psk_guess_penn_tag(const PskToken *token, const char *features)
{
    gunichar first = g_utf8_get_char(token->form);
    if (token->upos == PSK_UPOS_PUNCT)
        return tag_punctuation(first);
    if (token->upos == PSK_UPOS_SYM && g_unichar_type(first) == G_UNICODE_CURRENCY_SYMBOL)
        return PSK_XPOS_CURRENCY;
    if (token->upos == PSK_UPOS_AUX &&
        !g_strv_contains((const char *const[]){"be", "have", "do", "get", NULL}, token->lemma))
        return PSK_XPOS_MD;
    for (const Rule *rule = RULES; rule < RULES + G_N_ELEMENTS(RULES); rule++)
        if (fits(rule, token, features))
            return rule->xpos;
    return PSK_XPOS_NONE;
}
