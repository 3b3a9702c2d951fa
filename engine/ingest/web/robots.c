#include "ingest/web/robots.h"

/* The RFC asks that at least 500 KiB be read. */
enum { MOST_BYTES = 512 * 1024 };

typedef enum { FOR_ANYONE, FOR_US, N_AGENTS } Agent;

typedef struct {
    char *pattern;
    gboolean allows;
} Rule;

struct PskRobots {
    GArray *rules[N_AGENTS];
    double delays[N_AGENTS];
    Agent agent; /* whose rules hold */
};

/* A group is a run of User-agent lines and the rules after them. Only a rule ends that run. A
 * Crawl-delay does not, but it belongs only to the agents named since the previous one. */
typedef struct {
    gboolean applies_to[N_AGENTS], takes_delay[N_AGENTS];
    gboolean has_rules, has_delay;
} Group;

/* One spelling for each path: escaped only where it must be, and then in upper case. "*" and "$"
 * are escaped unless they are a pattern's operators. In the query, ":" and "/" never are. */
static char *normalize(const char *path, gboolean is_pattern)
{
    GString *normal = g_string_new(NULL);
    const char *query = path + strcspn(path, "?");
    for (const char *c = path; *c; c++) {
        guchar byte = *c;
        gboolean was_escaped = *c == '%' && g_ascii_isxdigit(c[1]) && g_ascii_isxdigit(c[2]);
        gboolean is_literal = (*c == '*' && !is_pattern) || (*c == '$' && (!is_pattern || c[1]));
        if (was_escaped) {
            byte = g_ascii_xdigit_value(c[1]) * 16 + g_ascii_xdigit_value(c[2]);
            c += 2;
        }
        gboolean is_plain =
            g_ascii_isalnum(byte) || (byte && strchr(c > query ? "-._~:/" : "-._~", byte));
        if (!g_ascii_isgraph(byte) || strchr("\"<>\\^`{|}", byte) || is_literal ||
            (was_escaped && !is_plain))
            g_string_append_printf(normal, "%%%02X", byte);
        else
            g_string_append_c(normal, (char)byte);
    }
    return g_string_free(normal, FALSE);
}

static void read_agent(PskRobots *robots, Group *group, const char *name)
{
    if (group->has_rules)
        *group = (Group){0};
    if (group->has_delay)
        group->has_delay = group->takes_delay[FOR_ANYONE] = group->takes_delay[FOR_US] = FALSE;
    /* The product token is the leading letters, "-" and "_", as in "Paraspike/1.0". */
    gboolean is_us =
        g_regex_match_simple("^paraspike(?![a-z_-])", name, G_REGEX_RAW | G_REGEX_CASELESS, 0);
    if (is_us || (name[0] == '*' && !g_ascii_isgraph(name[1]))) {
        Agent agent = is_us ? FOR_US : FOR_ANYONE;
        group->applies_to[agent] = group->takes_delay[agent] = TRUE;
        robots->agent = MAX(robots->agent, agent);
    }
}

static void read_line(PskRobots *robots, Group *group, char *line)
{
    line[strcspn(line, "#")] = '\0';
    char *value = line;
    const char *key = g_strstrip(strsep(&value, ":"));
    if (!value)
        return;
    g_strstrip(value);
    gboolean allows = g_ascii_strcasecmp(key, "allow") == 0;
    gboolean is_rule = allows || g_ascii_strcasecmp(key, "disallow") == 0;
    gboolean is_delay = g_ascii_strcasecmp(key, "crawl-delay") == 0;
    if (g_ascii_strcasecmp(key, "user-agent") == 0)
        read_agent(robots, group, value);
    group->has_rules |= is_rule;
    group->has_delay |= is_delay;
    for (Agent agent = 0; agent < N_AGENTS; agent++) {
        if (group->takes_delay[agent] && is_delay && g_ascii_isdigit(*value))
            robots->delays[agent] = g_ascii_strtod(value, NULL);
        if (group->applies_to[agent] && is_rule && *value) {
            Rule rule = {normalize(value, TRUE), allows};
            g_array_append_val(robots->rules[agent], rule);
        }
    }
}

static void clear_rule(gpointer data)
{
    g_free(((Rule *)data)->pattern);
}

PskRobots *psk_robots_parse(const char *text, gsize length)
{
    PskRobots *robots = g_new0(PskRobots, 1);
    for (Agent agent = 0; agent < N_AGENTS; agent++) {
        robots->rules[agent] = g_array_new(FALSE, FALSE, sizeof(Rule));
        g_array_set_clear_func(robots->rules[agent], clear_rule);
    }
    /* A line that the limit cuts is dropped: "Allow: /a/b" must not become "Allow: /". */
    gsize kept = MIN(length, MOST_BYTES);
    while (kept > 0 && kept < length && text[kept] != '\n' && text[kept] != '\r')
        kept--;
    g_autofree char *copy = g_malloc0(kept + 1);
    for (gsize i = 0; i < kept; i++)
        copy[i] = (char)(text[i] ? text[i] : ' ');
    char *rest = copy + (g_str_has_prefix(copy, "\ufeff") ? strlen("\ufeff") : 0);
    Group group = {0};
    for (char *line; (line = strsep(&rest, "\r\n"));)
        read_line(robots, &group, line);
    return robots;
}

void psk_robots_free(PskRobots *robots)
{
    for (Agent agent = 0; agent < N_AGENTS; agent++)
        g_array_unref(robots->rules[agent]);
    g_free(robots);
}

/* "*" stands for any text and a final "$" for the end. Only the last "*" needs backtracking. */
static gboolean matches(const char *pattern, const char *path)
{
    const char *after_star = NULL, *resumption = NULL;
    while (*pattern && (*path || !g_str_equal(pattern, "$"))) {
        if (*pattern == '*') {
            after_star = ++pattern;
            resumption = path;
        } else if (*pattern == *path && !g_str_equal(pattern, "$")) {
            pattern++;
            path++;
        } else if (after_star && *resumption) {
            pattern = after_star;
            path = ++resumption;
        } else {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean psk_robots_allow(const PskRobots *robots, const char *path)
{
    g_autofree char *normal = normalize(*path ? path : "/", FALSE);
    const GArray *rules = robots->rules[robots->agent];
    gsize longest = 0;
    gboolean allowed = TRUE;
    for (guint i = 0; i < rules->len; i++) {
        const Rule *rule = &g_array_index(rules, Rule, i);
        gsize length = strlen(rule->pattern);
        if ((length > longest || (length == longest && rule->allows)) &&
            matches(rule->pattern, normal)) {
            longest = length;
            allowed = rule->allows;
        }
    }
    return allowed || g_str_equal(normal, "/robots.txt");
}

double psk_robots_get_delay(const PskRobots *robots)
{
    return robots->delays[robots->agent];
}
