"""The HTML report in real headless Chromium. With TIDLDIAG_REQUIRE_BROWSER set, a missing browser is a failure."""

import json
import os
import shutil

import pytest
from built_reports import chain, model_report
from logs import ALG_ALLOC, HEALTHY, SIX_D, pool_failure, sample, write
from playwright.sync_api import expect, sync_playwright

import tidldiag

CONTRASTS = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => parts(colour).slice(0, 3).map((v) => v / 255)
    .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (e) => (parts(getComputedStyle(e).backgroundColor)[3] === 0 ? behind(e.parentElement) : e);
  return [...document.querySelectorAll("body *:not(script)")]
    .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
    .map((e) => {
      const style = getComputedStyle(e);
      const pair = [e instanceof SVGElement ? style.fill : style.color, getComputedStyle(behind(e)).backgroundColor];
      return Math.max(...pair.map(light)) / Math.min(...pair.map(light));
    });
}"""
# The words of ordinary length that a line break cuts in two, and the chart labels that run into their values.
BROKEN = """() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const broken = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/(?<!\\S)\\w{2,20}(?!\\S)/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if (new Set(Array.from(range.getClientRects(), (box) => box.top)).size > 1) broken.push(word[0]);
    }
  }
  for (const bar of document.querySelectorAll(".chart li")) {
    const [name, value] = Array.from(bar.children, (part) => part.getBoundingClientRect());
    if (name.right > value.left && name.bottom > value.top) broken.push(bar.textContent);
  }
  return broken;
}"""


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        (pytest.fail if os.environ.get("TIDLDIAG_REQUIRE_BROWSER") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Open a page, and afterwards check that it asked for nothing, complained of nothing and ran no dialog."""
    trouble, contexts = [], []

    def open_page(log=None, path=None, **settings):
        path = path or write(tmp_path, "report.html", tidldiag.diagnose(log).to_html(redact=False).encode())
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **settings))
        page = contexts[-1].new_page()
        page.on("request", lambda request: request.url.startswith(tmp_path.as_uri()) or trouble.append(request.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


def test_evidence_and_log_link_both_ways(show):
    page = show(ALG_ALLOC)
    page.locator("#finding-1 a.n").first.click()
    expect(page.locator("#L1-14")).to_be_in_viewport()
    page.locator("#L1-14 a").click()
    expect(page.locator("#finding-1 h3")).to_be_in_viewport()
    assert page.evaluate(
        "[...document.querySelectorAll('a[href^=\"#\"]')].every((a) => document.querySelector(a.hash))"
    )


def test_the_log_opens_at_its_evidence(show):
    page = show("frame queued\n" * 300 + ALG_ALLOC + "frame dropped\n" * 300)
    assert page.evaluate("scrollY") == 0
    page.locator(".log").scroll_into_view_if_needed()
    expect(page.locator("#L1-314")).to_be_in_viewport()


def test_a_healthy_page_fits_a_phone(show):
    page = show(HEALTHY, viewport={"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_nodes_name_breaks_only_at_its_slashes(show, tmp_path):
    report = model_report(chain(20, 5, "/layers/layers{}/blocks/attention/projection/Unsqueeze"))
    page = show(path=write(tmp_path, "model.html", report.to_html().encode()), viewport={"width": 375, "height": 700})
    line_counts = """(names) => names.flatMap((name) => [...name.childNodes].filter((n) => n.data)).map((part) => {
      const range = new Range();
      range.selectNode(part);
      return range.getClientRects().length;
    })"""
    assert set(page.locator(".block code").evaluate_all(line_counts)) == {1}


def test_search_and_the_switch(show):
    page = show(SIX_D)
    rows = page.locator(".log .row:visible")
    page.fill("#search", "vx_zone_init")
    expect(rows).to_have_count(2)
    expect(page.locator("#matches")).to_have_text("2 matching lines")
    page.locator(".hero a.n").click()
    expect(rows).to_have_count(25)
    page.check("#relevant")
    expect(page.locator("#L1-1")).to_be_hidden()
    expect(page.locator("#L1-21")).to_be_visible()


def test_a_search_says_when_nothing_matches_and_looks_past_the_switch(show):
    page = show(SIX_D)
    page.check("#relevant")
    page.fill("#search", "vx_zone_init")
    expect(page.locator(".log .row:visible")).to_have_count(2)
    expect(page.locator(".no-match")).to_be_hidden()
    page.fill("#search", "no such words")
    expect(page.locator(".log")).to_have_text("No line of this log matches the search.", use_inner_text=True)


def test_print_has_the_evidence_whatever_was_searched(show):
    page = show(SIX_D)
    page.fill("#search", "no such words")
    page.emulate_media(media="print")
    expect(page.locator("#L1-21")).to_be_visible()
    expect(page.locator("#L1-1")).to_be_hidden()
    expect(page.locator(".no-match")).to_be_hidden()


def test_print_has_only_the_end_of_a_log_without_findings(show):
    page = show(HEALTHY)
    page.emulate_media(media="print")
    expect(page.locator(".log .row:visible")).to_have_count(8)
    expect(page.get_by_text("only the last ones are printed")).to_be_visible()


def test_at_phone_width_no_word_breaks_and_no_labels_overlap(show):
    log = sample("c7x-heap-exhausted") + sample("unsupported-operators") + HEALTHY
    assert show(log, viewport={"width": 375, "height": 700}).evaluate(BROKEN) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_partition_of_1000_nodes_reads_on_a_phone(show, tmp_path, scheme):
    report = model_report(chain(1000, 100, "/encoder/layers.{}/self_attention/query_key_value/<img src=x>"))
    path = write(tmp_path, "model.html", report.to_html().encode())
    page = show(path=path, color_scheme=scheme, viewport={"width": 375, "height": 700})
    expect(page.locator(".flow > li")).to_have_count(20)
    expect(page.locator(".block.arm").first).to_contain_text("layers.99/self_attention/query_key_value/<img src=x>")
    assert page.evaluate(BROKEN) == []
    assert min(page.evaluate(CONTRASTS)) >= 4.5
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_copy_works_from_the_keyboard(show):
    page = show(SIX_D)
    page.locator(".hero button.copy").press("Enter")
    expect(page.locator(".hero button.copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "export TIDL_RT_ONNX_VARDIM=1"


def test_the_json_downloads(show):
    page = show(SIX_D)
    with page.expect_download() as download:
        page.click("a[download]")
    assert json.loads(download.value.path().read_text()) == tidldiag.diagnose(SIX_D).to_dict()


def test_it_reads_with_scripts_off(show):
    page = show(SIX_D, java_script_enabled=False)
    assert "6-D" in page.inner_text("h1")
    assert page.locator("button:visible, #search:visible").count() == 0
    page.check("#relevant")
    assert page.locator("#L1-1").is_hidden()


def test_a_log_full_of_markup_runs_nothing(show):
    markup = '"></script></style></title></svg><img src=x onerror=alert(1)><script>alert(2)</script>'
    table = f"| Node | Node Name | Reason |\n| Add | {markup} | {markup} |\n"
    memory = f"MemRecNum, Space, Attribute, Size(KBytes)\n0, {markup}, Scratch, 5\n"
    page = show(f"tidl_denylist = {markup}\n{table}{memory}{pool_failure(markup)}ERROR {markup}\n")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert markup in page.inner_text("h1")
    assert markup in page.locator(".chart").nth(1).text_content()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_contrast_is_aa_and_a_phone_needs_no_sideways_scrolling(show, scheme):
    log = sample("c7x-heap-exhausted") + sample("unsupported-operators") + ALG_ALLOC + "ERROR: upload\n"
    page = show(log, color_scheme=scheme, viewport={"width": 360, "height": 700})
    assert min(page.evaluate(CONTRASTS)) >= 4.5
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_overview_links_to_each_report(show, cli, tmp_path):
    cli("triage", write(tmp_path, "night/a b/run.log", SIX_D).parent.parent, "--html", tmp_path / "over view.html")
    page = show(path=tmp_path / "over view.html")
    page.locator(".chart a").click()
    page.get_by_text("a b/run.log").click()
    expect(page.locator("h1")).to_contain_text("6-D")
    page.get_by_text("Back to the overview").click()
    expect(page.locator("h1")).to_contain_text("1 log")
