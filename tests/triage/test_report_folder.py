from logs import HEALTHY, SIX_D, write

import tidldiag

# How the first release began a report.
RELEASED_PAGE = '<!DOCTYPE html>\n<html lang="en">\n<head>\n<title>Failed: a fault · tidldiag</title>\n</html>'


def test_a_second_triage_removes_the_earlier_reports_and_nothing_else(tmp_path, cli):
    folder, overview = tmp_path / "night-reports", tmp_path / "night.html"
    cli("triage", write(tmp_path, "first.log", SIX_D), "--html", overview, "--no-redact")
    stale = {*folder.iterdir(), write(folder, "0123456789abcdef.html", RELEASED_PAGE)}
    kept = {
        write(folder, "notes.txt", "mine"),
        write(folder, "fedcba9876543210.html", "<!DOCTYPE html><title>mine</title>"),
        write(folder, "for-the-ticket.html", tidldiag.diagnose(SIX_D).to_html().encode()),
    }
    assert cli("triage", tmp_path / "first.log", "--html", overview, "--soc", "no-such-soc").returncode == 2
    assert set(folder.iterdir()) == stale | kept
    cli("triage", write(tmp_path, "second.log", HEALTHY), "--html", overview)
    (written,) = set(folder.iterdir()) - kept
    assert (written in stale, all(path.exists() for path in kept)) == (False, True)
    assert 'href="../night.html"' in written.read_text()
