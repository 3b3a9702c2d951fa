"""Holds the promise that a program which follows the user docs of version 0.1.0 keeps working.

Every documented command and option is run, on the sample or on a few lines written here. What
0.1.0 printed is frozen in promises/: its JSON keys with their types, and its C example. New
options, new keys, and new columns at a table's end all pass. Add to these lists; never take away.
"""
import functools
import http.server
import json
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from pathlib import Path

from harness import (DATA, HERE, ROOT, main, paraspike, parse_json_lines, read_shipped_labels,
                     read_table)

SAMPLE = DATA / "sample/news.jsonl"
HEADLINE = "Norvik buys Tellwave\n"
CHANGE_COLUMNS = "rank pair_id template1 template2 confidence"
COLUMNS = {
    "paraphrases": "rank pair_id template1 template2 confidence score chirps_score instances "
                   "events days outlets diverse arg0 arg1",
    "instances": "pair_id event_id day arg0 arg1 article1 outlet1 url1 text1 "
                 "article2 outlet2 url2 text2",
    "events": "event_id day arg0 arg1 articles spike objective",
    "clusters": "cluster_id template score events",
    "new": CHANGE_COLUMNS,
    "gone": CHANGE_COLUMNS,
}
FEED = """<rss version="2.0"><channel><title>Harbour Post</title><item><title>{title}</title>
<link>http://{host}/page</link><pubDate>Fri, 15 May 2020 10:56:35 GMT</pubDate></item>
</channel></rss>"""
LEAD = "Norvik has bought the chat app Tellwave for $400 million, the two firms said on Friday."


def run(line, **settings):
    """Runs one command line, and returns its standard output."""
    return paraspike(*shlex.split(line), **settings).stdout


def list_keys(value, path=""):
    """Each key's path and type, such as `.examples[].day string`. A null has no type."""
    if isinstance(value, dict):
        return {key for name in value for key in list_keys(value[name], f"{path}.{name}")}
    if isinstance(value, list):
        return {key for item in value for key in list_keys(item, f"{path}[]")}
    types = {str: "string", bool: "boolean", int: "number", float: "number"}
    return set() if value is None else {f"{path} {types[type(value)]}"}


def check_keys(name, value):
    promised = json.loads((HERE / "promises/json-keys.json").read_text())[name]
    missing = set(promised) - list_keys(value)
    assert not missing, f"{name} has lost {sorted(missing)}"


def run_json(name, line):
    value = json.loads(run(line + " --json"))
    check_keys(name, value)
    return value


def check_header(text, columns):
    assert text.split("\n")[0].split()[:len(columns.split())] == columns.split(), text[:200]


@functools.cache
def mine_sample():
    """Makes news.paraspike and release/, which the tests only read."""
    shutil.copy(SAMPLE, "news.jsonl")
    os.symlink(DATA / "weights", "shipped")
    run("run news.jsonl --project news.paraspike -o release")


def copy_project(name):
    mine_sample()
    shutil.copy("news.paraspike", name)


def exit_statuses():
    assert re.search(r"\d+\.\d+\.\d+", run("--version"))
    assert "mine" in run("--help") and "--method" in run("mine --help")
    for line in "no-such-command", "mine", "mine a.paraspike --no-such-option":
        assert run(line, status=2) == ""
    Path("bad-record.csv").write_text("date,title\n2020-05-15,Norvik buys Tellwave\nnever,Oh\n")
    Path("undated.csv").write_text("title,outlet\nNorvik buys Tellwave,Harbour Post\n")
    for line, status in [("query missing.paraspike buy", 1), ("import a.paraspike missing.csv", 1),
                         ("import a.paraspike undated.csv", 1),
                         ("import a.paraspike bad-record.csv", 0)]:
        assert run(line, status=status) == ""
    mine_sample()
    nothing = paraspike("query", "news.paraspike", "defenestrate")
    assert nothing.stderr and not nothing.stdout


def environment():
    mine_sample()
    os.mkdir("empty")
    for variable in "PARASPIKE_DATA", "WNSEARCHDIR":
        failed = paraspike("run", SAMPLE, "-o", "never", status=1,
                           env={variable: os.path.abspath("empty")})
        assert os.path.abspath("empty") in failed.stderr, failed.stderr
    run("run news.jsonl -o cached", env={"XDG_CACHE_HOME": os.path.abspath("cache")})
    assert os.listdir("cache/paraspike") == []


def importing():
    Path("odd.csv").write_bytes("h,b,d,t,o,u,i,l\nCafé opens,It is new.,05/06/2020,10:00,"
                                "Harbour Post,https://a.example/1,0042,en\n".encode("cp1252"))
    options = ("--title-field h --text-field b --date-field d --time-field t --outlet-field o "
               "--url-field u --id-field i --language-field l --encoding windows-1252 "
               "--date-order dmy --time-zone Europe/London --outlet Other")
    run(f"import odd.paraspike odd.csv {options}")
    article = {"id": "0042", "published": "2020-06-05T09:00:00Z", "outlet": "Harbour Post",
               "url": "https://a.example/1", "title": "Café opens", "text": "It is new.",
               "language": "en"}
    printed = run("articles odd.paraspike")
    assert json.loads(printed).items() >= article.items()
    run("import again.paraspike -", stdin=printed)
    assert run("articles again.paraspike --json") == printed
    with closing(sqlite3.connect("odd.paraspike")) as project:
        assert list(project.execute("SELECT published, day FROM articles")) == [(1591347600, 18418)]
    trees = "# date = 2020-05-15T10:56:35Z\n" + run("parse", stdin=HEADLINE)
    run("import trees.paraspike - --outlet Gazette", stdin=trees)
    check_keys("articles from CoNLL-U", json.loads(run("articles trees.paraspike")))


class FeedServer(http.server.BaseHTTPRequestHandler):
    """Serves feeds and a page on loopback, and acts as its own proxy."""
    requests = []

    def do_GET(self):
        self.requests.append(f"{self.command} {self.path}")
        kind = self.path.split("/")[-1].split("?")[0]
        host = self.headers["Host"]
        body = {
            "feed": FEED.format(title=HEADLINE, host=host),
            "search": FEED.format(title="Norvik snaps up Tellwave", host=host),
            "undated": re.sub("<pubDate>.*</pubDate>", "", FEED.format(title=HEADLINE, host=host)),
            "page": f"<html><body><h1>{HEADLINE}</h1><p>{LEAD}</p></body></html>",
        }.get(kind, "").encode()
        self.send_response(200 if body else 404)
        self.send_header("Content-Type", "text/html" if kind == "page" else "application/rss+xml")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_CONNECT = do_GET

    def log_message(self, *arguments):
        pass


def collecting():
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        del os.environ[name]
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), FeedServer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        site = f"http://{host}"
        Path("feeds.txt").write_text(f"# Mine\n{site}/feed\n{site}/gone\n")
        run(f"collect web.paraspike --feeds feeds.txt --expand {site}/search?q={{query}} "
            "--expand-limit 5 --pages --allow-private --timeout 20 --delay 0")
        articles = parse_json_lines(run("articles web.paraspike"))
        assert {"Norvik buys Tellwave", "Norvik snaps up Tellwave"} == \
            {article["title"] for article in articles}
        assert LEAD in {article.get("text") for article in articles}
        run("collect undated.paraspike --feeds -", stdin=f"{site}/undated\n")
        assert json.loads(run("articles undated.paraspike"))["dated_on_arrival"] is True
        run(f"collect web.paraspike {site}/gone", status=1)
        run(f"collect proxy.paraspike {site}/feed", env={"http_proxy": site})
        run(f"collect proxy.paraspike https://{host}/feed", env={"https_proxy": site}, status=1)
        assert {f"GET {site}/feed", f"CONNECT {host}"} <= set(FeedServer.requests)
        server.shutdown()


def mining():
    copy_project("methods.paraspike")
    for method in ["newsspike", "chirps", "all-phrases", "pairwise", "text-only", "cosine",
                   "resolver", "newsspike --as-published", "chirps --as-published"]:
        run(f"mine methods.paraspike --method {method}")
        for line in "query {} buy", "bursts {}", "evaluate growth {}":
            json.loads(run(f"{line.format('methods.paraspike')} --method {method} --json"))
    run("mine methods.paraspike --method resolver --background news.paraspike")
    run("export methods.paraspike -o published --method newsspike --as-published")
    assert read_table("published/paraphrases.tsv")[0]["confidence"] == ""
    weights = "--weights shipped/newsspike.weights --pair-weights shipped/combined.weights"
    for number, options in enumerate(["--solver lp_solve -j 1", "--solver search --jobs 2",
                                      f"--method combined --keep-all {weights}"]):
        run(f"mine methods.paraspike {options}")
        run(f"export methods.paraspike -o same-{number}")
        assert read_table(f"same-{number}/paraphrases.tsv") == read_table("release/paraphrases.tsv")
    run("run news.jsonl -o ran --method chirps --as-published --no-text --min-confidence 0.6 "
        "--previous published --title-field title --outlet Other --time-zone UTC -j 2")
    assert read_table("ran/paraphrases.tsv")


def release_tables():
    mine_sample()
    run("export news.paraspike -o strict --min-confidence 0.9 --no-text --previous release")
    run("export news.paraspike --output full --previous strict")
    for name, columns in COLUMNS.items():
        folder = Path("strict" if name == "gone" else "full")
        rows = read_table(folder / f"{name}.tsv")
        assert list(rows[0])[:len(columns.split())] == columns.split(), name
        records = parse_json_lines((folder / f"{name}.jsonl").read_text(encoding="utf-8"))
        assert len(records) == len(rows)
        check_keys(f"{name}.jsonl", records)
    assert min(float(row["confidence"]) for row in read_table("strict/paraphrases.tsv")) >= 0.9
    assert {row["text1"] + row["text2"] for row in read_table("strict/instances.tsv")} == {""}
    ids = {(row["template1"], row["template2"]): row["pair_id"]
           for row in read_table("full/paraphrases.tsv")}
    assert ids["{a0} buy {a1}", "{a0} purchase {a1}"] == "p4350f0c943b8c4d4"

    template, field = r"[^\t]*\{a[01]\}[^\t]*\{a[01]\}[^\t]*", r"[^\t]+"
    for name, cells in [("rules", [template, template, r"\d+", r"\d+"]),
                        ("instances", [field, template, template, field, field] * 2)]:
        lines = Path(f"full/chirps/{name}.tsv").read_text(encoding="utf-8").splitlines()
        assert lines and all(re.match("\t".join(cells) + "(\t|$)", line) for line in lines), name
    check_keys("datapackage.json", json.loads(Path("full/datapackage.json").read_bytes()))
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd="full", check=True)
    for page in "index", "pairs/index", "pairs/changes", "clusters/index", "days/index":
        assert Path(f"full/{page}.html").is_file(), page


def look_ups():
    mine_sample()
    narrowed = "--from 2025-03-05 --to 2025-03-31 --outlet 'Radio Kestrel'"
    for phrase in "bought", "'{a0} buy {a1}'", "X buys Y", "has been acquired by", "snaps up":
        assert "{a0}" in run(f"query news.paraspike {phrase}"), phrase
    pairs = run_json("query", "query news.paraspike bought --limit 0 --examples 2 --diverse "
                              f"--min-confidence 0.6 {narrowed}")
    assert len(run_json("query", "query news.paraspike '{a0} buy {a1}' -n 1")) == 1
    run_json("explain PAIR", f"explain news.paraspike {pairs[0]['pair_id']}")

    check_header(run("bursts news.paraspike"), "day score articles usual outlets event")
    for option, n_entities in ("--entities", 1), ("--pairs", 2):
        bursts = run_json("bursts", f"bursts news.paraspike {option} --limit 5 {narrowed}")
        assert [len(burst["entities"]) for burst in bursts] == [n_entities] * 5
    check_header(run(f"series news.paraspike Halcyra {narrowed}"),
                 "day articles outlets share usual")
    run_json("series", "series news.paraspike Halcyra Pixelwren")
    articles = parse_json_lines(run(f"articles news.paraspike {narrowed}"))
    assert {article["outlet"] for article in articles} == {"Radio Kestrel"}

    explain = f"explain news.paraspike {pairs[0]['examples'][0]['event_id']} --method combined"
    run_json("explain EVENT", explain)
    run_json("explain EVENT", f"{explain} --pin y2=1,z=1 --without discourse")
    run(f"{explain} --all --pin z=0 --without spike,tense,cause-effect --without text,syntax "
        "--without semantic --lp event.lp")
    assert "max:" in Path("event.lp").read_text() and "max:" in run(f"{explain} --lp -")


def filters():
    trees = run("parse -j 2", stdin=HEADLINE)
    assert "# sent_id = 1-1\n# text = Norvik buys Tellwave\n" in trees
    assert "\n2\tbuys\tbuy\tVERB\tVBZ\t_\t0\troot\t_\t_\n" in trees
    Path("one.conllu").write_text(trees)
    assert run("parse --conllu one.conllu") == trees
    Path("lead.csv").write_text(f'date,title\n2020-05-15,"{LEAD}"\n')
    run("train parser one.conllu -o one.model --news lead.csv --dev one.conllu --epochs 1 --seed 2")
    assert run("parse --model one.model", stdin=HEADLINE)
    run_json("evaluate parser", "evaluate parser one.conllu --model one.model")

    Path("line.txt").write_text("WATCH: Norvik to buy chat app Tellwave - Gazette\n")
    proposition = json.loads(run("extract line.txt -j 2"))
    check_keys("extract", proposition)
    assert proposition.items() >= {"line": 1, "arg0": "Norvik", "template": "{a0} buy {a1}",
                                   "arg1": "Tellwave", "tense": "future"}.items()
    assert proposition["spans"]["arg0"] == [7, 13]
    for extractor in "pattern", "tree":
        assert "{a0} buy {a1}" in run(f"extract --extractor {extractor}", stdin=HEADLINE)
    Path("carb.tsv").write_text("Norvik buys Tellwave .\tbuys\tNorvik\tTellwave\n")
    Path("titles.tsv").write_text(
        "day\turl\ttitle\tcase\tstates_fact\tsystem\targ0\ttemplate\targ1\tverdict\n"
        "2020-05-15\t\tc1662d6bdcaa1eaf\tsentence\t1\t"
        "paraspike\tNorvik\t{a0} buy {a1}\tTellwave\tfact\n")
    Path("title.csv").write_text("date,title\n2020-05-15," + HEADLINE)
    assert "1.000" in run("evaluate extraction title.csv --labels titles.tsv --carb carb.tsv")


def labelling():
    copy_project("my.paraspike")
    for kind, options, answers in [
        ("events", "--events --seed 2 --from 2025-03-05 --to 2025-04-01", "1: 1-2\n2: none\n3: ?"),
        ("pairs", "--pairs --diverse --ranks 1-50 --ranks 51- --unlabelled", "1 y 2 n 3 ?"),
        ("clusters", "--clusters --method combined --held-out", "1: all\n2: 1 2"),
    ]:
        run(f"label draw my.paraspike -n 3 -o {kind}.txt {options}")
        Path("answers.txt").write_text(answers)
        run(f"label read my.paraspike {kind}.txt answers.txt --judge ana")
        exported = run(f"label export my.paraspike --{kind} --hold-out-from 2025-03-01")
        check_keys(f"label export --{kind}", parse_json_lines(exported))
        Path(f"{kind}.jsonl").write_text(exported, encoding="utf-8")
    run("label draw my.paraspike -o more.txt --confidence 0.5-1 --chirps-score 0-50 --show 2 "
        "--least-instances 2 --exclude pairs.txt.key --exclude pairs.jsonl")
    copy_project("other.paraspike")
    run("label import other.paraspike events.jsonl pairs.jsonl")
    assert len(parse_json_lines(run("label export other.paraspike --sample pairs"))) == 3


def learning():
    mine_sample()
    for name, pattern in [("some-events", "events.*"), ("some-pairs", "pairs-all-days.*"),
                          ("as-published", "events-as-published.*")]:
        header, *labels = read_shipped_labels(pattern)
        lines = [header, *labels[::len(labels) // 150]]
        Path(f"{name}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    labels = "--no-shipped --labels some-events.jsonl --labels some-pairs.jsonl"
    run(f"train -o weights {labels} --project news.paraspike -j 2")
    for name, start in ("newsspike", "paraspike-weights 1"), ("combined", "paraspike-combined 1"):
        assert start in Path(f"weights/{name}.weights").read_text()
    run_json("evaluate", f"evaluate {labels} --project news.paraspike --curves curves")
    assert {".svg", ".png"} <= {path.suffix for path in Path("curves").iterdir()}
    assert run("evaluate events --as-published --no-shipped --labels as-published.jsonl")
    assert run(f"evaluate pairs {labels}")
    run_json("evaluate samples", "evaluate samples")
    run_json("evaluate growth", "evaluate growth news.paraspike --curves curves")
    Path("rules.tsv").write_text("buy\tpurchase\n")
    run_json("evaluate coverage", "evaluate coverage news.paraspike rules.tsv")
    Path("ant.tsv").write_text("Jean, bought, it\tJean, purchased, it\tantonym\n")
    run_json("evaluate antonyms", "evaluate antonyms news.paraspike ant.tsv --best 100")


def library():
    """The example is built by meson, against today's header and library."""
    example = os.environ.get("PARASPIKE_FIRST_EXAMPLE", ROOT / "build/tests/gate/first-example")
    printed = subprocess.check_output([example, SAMPLE, "bought"], encoding="utf-8")
    assert re.search(r"^[01]\.\d\d\t\{a0\} buy \{a1\}\t\{a0\} purchase \{a1\}$", printed, re.M)


main(exit_statuses, environment, importing, collecting, mining, release_tables, look_ups, filters,
     labelling, learning, library)
