"""Verdicts and answers for failures that no rule knows. Every log here is constructed."""

import json
from itertools import product

import pytest
from logs import HEALTHY, rules_of, sample

import tidldiag

COMPILED = sample("ok-compile")
STARTED = "libtidl_onnxrt_EP loaded 0x2c41f7a0\n"
OPTIMIZING = "===== [Optimization for subgraph_0 Started] =====\n"
TRACEBACK = 'Traceback (most recent call last):\n  File "lanes.py", line 8, in <module>\n    draw()\n'


def importer(message):
    return f"[TIDL Import]  ERROR: {message} -- [tidl_import_common.cpp, 410]\n"


def verdicts(ending):
    return {tidldiag.diagnose(log + ending + "\n").verdict for log in (HEALTHY, COMPILED)}


@pytest.mark.parametrize(
    "ending",
    [
        TRACEBACK + "queue.Empty",
        TRACEBACK + "lanes.Jam: gizmo 7",
        TRACEBACK + "SystemError: 0.5",
        TRACEBACK,
        TRACEBACK.partition("\n")[2] + "_queue.Empty",
        TRACEBACK.partition("\n")[2] + "NotImplementedError",
        "<ERR> draw: no frame",
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at",
        "lanes: draw.c:40: draw: Assertion `width > 0' failed.",
        "Speicherzugriffsfehler (Speicherabzug geschrieben)",
        "Ошибка сегментирования",
        "Getötet",
        "죽었음",
        "[2]-  Aborted                 ./lanes --camera 0",
        "[1]    812 killed     python3 lanes.py",
        "./night.sh: line 4:   812 Illegal instruction     ./lanes",
        "fish: Job 1, './lanes' terminated by signal SIGSEGV (Address boundary error)",
        "Command terminated by signal 9",
        "lanes.service: Main process exited, code=killed, status=6/ABRT",
        "lanes.service: Main process exited, code=exited, status=1/FAILURE",
        "lanes-1 exited with code 137",
        "ERROR: Job failed: exit code 1",
        "Process finished with exit code -1073741819 (0xC0000005)",
        "make: *** [Makefile:12: run] Error 2",
        "slurmstepd: error: *** JOB 7 ON node3 CANCELLED AT 2026-03-02T10:00:00 DUE TO TIME LIMIT ***",
        "[I 10:00:00.120 NotebookApp] KernelRestarter: restarting kernel (1/5), keep random ports",
        "[  812.500000] Internal error: Oops: 96000004 [#1] PREEMPT SMP",
        "2026-03-02 10:00:00,120 - lanes - ERROR - the gizmo is jammed",
        "CRITICAL:root:the gizmo is jammed",
        "[2026-03-02 10:00:00.120] [error] the gizmo is jammed",
        "E0302 10:00:00.120000  812 lanes.cc:40] cannot turn the gizmo",
        "[E] the gizmo is jammed",
        "ERR: the gizmo is jammed",
        "bash: line 1:   812 Hangup                  ./lanes",
        "./night.sh: line 4:   812 Quit                    ./lanes",
        "File size limit exceeded",
        "timeout: sending signal TERM to command 'lanes'",
        "[Inferior 1 (process 812) exited with code 03]",
        "Caught signal 11",
        "Set SOC variable in your shell",
        "_rpmsg_char_find_rproc: 64800000.dsp went away",
        "Failed to load the TIDL artifacts",
        "Process 812 (lanes) terminated SIGSEGV code=1 fltno=11 ip=00000012",
        "Memory fault",
        "Abort(coredump)",
        "+++ killed by SIGKILL +++",
        "process 0 terminated with signal SIGABRT",
        "==812== Process terminating with default action of signal 11 (SIGSEGV)",
        '*** Aborted at 1741000000 (unix time) try "date -d @1741000000" if you are using GNU date ***',
        "1/1 Test #1: lanes ............***Exception: SegFault  0.41 sec",
        "1/1 Test #1: lanes ............***Timeout 1500.01 sec",
        "[1]+  Exit 1                  nohup ./lanes",
        "malloc(): unaligned tcache chunk detected",
        "lanes   0/1   OOMKilled   0   5m",
        '"OOMKilled": true,',
        "lanes.service: A process of this unit has been killed by the OOM killer.",
        "[  812.500000] traps: lanes[812] general protection fault ip:7f sp:7f error:0 in libc.so.6",
        "[  812.500000] lanes[812]: unhandled exception: DABT (lower EL), ESR 0x92000006",
        "[  812.500000] remoteproc remoteproc2: crash detected in 64800000.dsp: type watchdog",
    ],
)
def test_a_run_that_died_is_failed(ending):
    assert verdicts(ending) == {"failed"}


@pytest.mark.parametrize(
    "ending",
    [
        "Could not draw the lanes",
        "lane width must be positive",
        "tidldiag: the command was interrupted",
        "Caught exception: the gizmo is jammed",
        "draw returned -1",
        "Something went wrong",
        "Upload FAILED! : Make sure that you are online",
        "Timeout (0:05:00)!",
        "Could not find TIDL_LANES, using the default",
        "Could not reach the camera, retrying",
        "Failed to turn the gizmo, falling back to the CPU\n40 frames",
        "SIGSEGV: segmentation violation\n" + "main.draw()\n" * 20,
        "the worker exited abnormally",
        "[  812.500000] INFO: task lanes:812 blocked for more than 120 seconds.",
        "[  812.500000] thermal thermal_zone0: critical temperature reached, shutting down",
        "Connection to 192.0.2.5 closed by remote host.",
        "error while drawing frame 12",
        "no frame after 5 tries, giving up",
        "Inference timeout",
        "lanes ended with rc=139",
        "the camera didn't respond",
        "return code: 1",
        "draw: status = -1",
        "graph status: VX_ERROR_GRAPH_ABANDONED",
        "❌ lanes.onnx",
        "推理失败",
        "FEHLER: kein Bild",
        "Échec du chargement",
        "./night.sh: line 4: MODEL: unbound variable",
        '[  812.500000] audit: type=1701 audit(1741000000.1:2): pid=812 comm="lanes" sig=11 res=1',
        "evm : ok=3 unreachable=0 failed=1",
        "Tests run: 3, Failures: 1, Errors: 0",
        "result: CRASH",
        "lanes: calling abort()",
        "{'model': 'lanes', 'success': False}",
        '"success": false,',
        '"exit_code": 139,',
    ],
)
def test_wording_alone_leaves_the_verdict_unknown(ending):
    assert verdicts(ending) == {"unknown"}


@pytest.mark.parametrize(
    "ending",
    [
        "MeanSquaredError: 0.004",
        "Max error: 1e-3",
        "top-5 error 7.2%",
        "frames: 40, failed: 0",
        "0 errors, 2 warnings",
        "Process finished with exit code 0",
        "Top-1 Error: 24",
        '"OOMKilled": false,\n"Error": "",',
        "Installing a handler for SIGSEGV",
        "stopped: lanes (terminated by SIGTERM)",
        "top class: crash helmet",
        "No crash in 1000 runs",
        "timeout = 30",
        "lanes ended with rc=0",
        "return code: 200",
        "label = -1",
        "mean error at layer 12: 0.003",
        "Failure rate: 0.00% (0/5000)",
        "test_int4 ... expected failure",
        "Log level set to ERROR",
        "成功: 12, 失败: 0",
        "0 Fehler",
        "error: 3.2 mm at 5 m",
        "can state ERROR-ACTIVE restart-ms 0",
        " 1) SIGHUP 2) SIGINT 3) SIGQUIT 4) SIGILL",
        '  warnings.warn("cannot find the font")',
        "Nothing failed",
        "failed models: []",
        "mismatches: 0",
        "no out of memory events",
        "the C7x is not hung",
        "evm : ok=3 unreachable=0 failed=0",
        '"success": true, "cached": false,',
        "Connection to 192.0.2.5 closed.",
        "PASS: 12  FAIL: 0",
        "[E] Export   [Q] Quit",
        "Received signal 15",
        "Done. Exiting...",
        "  --strict    exit with an error if a frame cannot be read",
        '    printf("ERROR: Unable to draw");',
        "ERROR: cannot reach the camera, attempt 1 of 5\nconnected",
        "ERROR: pip's dependency resolver does not currently take into account all the packages",
        "(lanes:812): GStreamer-WARNING **: Failed to load plugin 'a.so': b.so: cannot open shared object file",
        '## Error: "lanes" not defined',
        "lanes.py:8: UserWarning: could not load the fonts",
        "[  812.500000] usb 1-1: device descriptor read/64, error -71",
        "[E:onnxruntime:Default, env.cc:251 ThreadMain] pthread_setaffinity_np failed for thread: 9, index: 1",
        "Exception ignored in: <function Pool.__del__ at 0x7f00>\n" + TRACEBACK + "OSError: handle is closed",
        "  12.500000 s:  VX_ZONE_INFO: [ownGraphNodeKernelInit:580] calling kernel init for node 0, kernel lanes ...",
        "== Number of offloaded nodes (7) != Total nodes (9). Some nodes are delegated to ARM and cannot directly run "
        "with TIDL-RT ==",
    ],
)
def test_words_of_failure_in_a_healthy_run_change_nothing(ending):
    assert verdicts(ending) == {"ok"}


@pytest.mark.parametrize(
    ("ending", "rule"),
    [
        ("[ERROR] [lanes-1]: process has died [pid 812, cmd '/ws/install/lib/lanes']", "process-reported-dead"),
        ("Fatal glibc error: malloc.c:2599 (sysmalloc): assertion failed: x", "inference-crashed"),
        ("[1]+  Exit 2                  ./lanes", "run-exited-without-reason"),
        ("ERROR: the drawing thread is jammed", "error-without-rule"),
        ("TypeError: Cannot read properties of undefined", "script-exception"),
        ("[  812.500000] INFO: task lanes:812 blocked for more than 120 seconds.", "error-without-rule"),
    ],
)
def test_a_word_that_a_line_only_mentions_gives_no_cause(ending, rule):
    assert tidldiag.diagnose(HEALTHY + ending + "\n").top.rule == rule


def test_a_time_inside_a_json_line_is_not_taken_for_its_prefix():
    ending = '{"at":"2026-03-02T10:00:00Z","model":"lanes","status":"failed","reason":"no output"}\n'
    assert '"status":"failed"' in tidldiag.diagnose(HEALTHY + ending).top.title


def test_an_exception_that_is_ignored_once_can_still_end_the_run():
    raised = TRACEBACK + "OSError: handle is closed\n"
    assert verdicts("Exception ignored in: <function f at 0x7f00>\n" + raised + raised) == {"failed"}


def test_another_programs_error_before_a_finished_compile_is_only_listed():
    report = tidldiag.diagnose(COMPILED.replace("\n", "\nERROR: the drawer is jammed\n", 9))
    assert (report.verdict, [line.text for line in report.unrecognized]) == ("ok", ["ERROR: the drawer is jammed"])


@pytest.mark.parametrize("log", [TRACEBACK + "KeyError: 'price'\n", "ERROR: cannot open /srv/cart.db\nKilled\n"])
def test_another_programs_failure_in_a_whole_log_is_only_listed(log):
    report = tidldiag.diagnose("order 7 was packed\n" * 100 + log)
    assert (report.verdict, report.findings) == ("unknown", ())
    assert report.unrecognized[0].place == "an aside: nothing in this run shows that it uses TIDL"


@pytest.mark.parametrize(
    ("paste", "rule"),
    [("ERROR: cannot open /srv/lanes.cfg", "file-not-readable"), ("Killed", "process-killed")],
)
def test_a_short_paste_gets_its_best_answer_with_no_certainty(paste, rule):
    report = tidldiag.diagnose(paste)
    assert (report.verdict, report.top.rule, report.top.severity) == ("unknown", rule, "info")
    assert {cause.confidence for cause in report.top.causes} == {"possible"}
    assert report.top.causes[0].summary in " ".join(report.to_text().split())


@pytest.mark.parametrize("paste", ["TIDL_ERROR_COMMON_UNSUPPORTED_LAYER", "[C7x_1 ] the gizmo CRASHED"])
def test_a_bare_error_name_or_a_line_of_the_c7x_is_tidls(paste):
    assert tidldiag.diagnose(paste).verdict == "failed"


def test_any_line_of_the_c7x_is_recognised():
    report = tidldiag.diagnose("[C7x_1 ]    12.000100 s: the gizmo turns")
    assert (report.verdict, rules_of(report), report.runs[0].remote_cores) == ("unknown", ["end-not-seen"], ("C7x_1",))


def test_last_words_before_the_tear_down_are_not_outlived_by_it():
    log = STARTED + "MEM: Init ... !!!\nreading timed out\n" + "MEM: Deinit ... !!!\n" + "bytes\n" * 9
    report = tidldiag.diagnose(log)
    assert report.verdict == "unknown"
    assert "this line is a suspect: it sounds like a failure" in report.to_text(verbose=True)


def test_an_error_of_the_c7x_after_its_live_lines_is_not_taken_for_a_replay():
    log = (
        "900.200100 s:  VX_ZONE_INIT:[tivxInitLocal:136] Initialization Done !!!\n"
        "[C7x_1 ]   900.900100 s:  VX_ZONE_WARNING:[tivxKernelTIDLCreate:615] "
        "All Interrupts DISABLED during TIDL process\n"
        "[C7x_1 ]   897.000100 s: lane_init returned Error Code\n"
    )
    assert tidldiag.diagnose(log).top.evidence[0].line == 3


@pytest.mark.parametrize(
    ("line", "rule", "title"),
    [
        (importer("Cannot open /srv/lanes/ranges.txt"), "file-not-readable", "cannot read `/srv/lanes/ranges.txt`"),
        (importer("Unsupported lane_mode, allowed values are 1 and 2"), "option-value-refused", "`lane_mode`"),
        (importer("Unable to find the producer of Gather layer 7"), "importer-pass-failed", "`Gather`"),
        (importer("Gizmo 7 is jammed"), "importer-error", "`Gizmo 7 is jammed`"),
        ("Cannot read the file lanes.cfg\n", "file-not-readable", "cannot read `lanes.cfg`"),
    ],
)
def test_the_line_that_states_something_leads_and_what_passes_it_on_is_folded(line, rule, title):
    passed_on = importer(" - Failed in function: TIDL_turn") + importer("Turning the gizmo failed")
    report = tidldiag.diagnose(OPTIMIZING + line + passed_on)
    assert (report.verdict, rules_of(report), report.unrecognized) == ("failed", [rule], ())
    assert title in report.top.title
    assert [[line.line for line in lines] for lines in (report.top.evidence, report.top.consequences)] == [[2], [3, 4]]


def test_an_error_of_no_family_gets_steps_and_no_cause():
    top = tidldiag.diagnose(OPTIMIZING + importer("Gizmo 7 is jammed")).top
    assert top.causes == ()
    assert top.collect


def test_a_reworded_message_gets_its_rules_causes_as_possible():
    known = tidldiag.diagnose(OPTIMIZING + importer("Error in topologically sorting the network")).top
    reworded = tidldiag.diagnose(OPTIMIZING + importer("Failed to sort the network topologically")).top
    assert (reworded.rule, reworded.evidence[0].line) == (known.rule, 2)
    assert {cause.confidence for cause in reworded.causes} == {"possible"}
    assert "resembles the message `Error in topologically sorting the network`" in reworded.causes[0].because[0]


@pytest.mark.parametrize("message", ["Failed to allocate memory", "Could not open the file for writing"])
def test_common_words_do_not_make_a_likeness(message):
    report = tidldiag.diagnose(STARTED + f"  55.100100 s:  VX_ZONE_ERROR: [laneCreate:41] {message}\n")
    assert "resembles" not in report.to_json()


def test_the_source_file_is_no_part_of_a_statement_whatever_its_path():
    line = "[TIDL Import]  ERROR: the gizmo is jammed -- [/src/c7x-mma-tidl/ti_dl/tidl_import_core.cpp, 410]"
    assert tidldiag.diagnose(line).top.title.endswith("`the gizmo is jammed`")


def test_a_long_line_makes_a_short_title():
    title = tidldiag.diagnose(importer("the gizmo " + "is very jammed and " * 40)).top.title
    assert len(title) < 200
    assert title.endswith(" ...`")


def test_a_forum_title_is_not_output():
    log = "TDA4VM: my model stops with Graph verify failed\n" + importer("Gizmo 7 is jammed")
    assert [line.line for found in tidldiag.diagnose(log).findings for line in found.evidence] == [2]


def test_a_line_is_never_both_cited_and_unrecognised():
    log = STARTED + "GetCapability status == true was false. Could not get supported nodes for inference.\n"
    report = json.loads(tidldiag.diagnose(log).to_json())
    assert (len(report["findings"]), report["unrecognized"]) == (1, [])


def test_gdb_gives_the_exit_status_in_octal():
    assert "status 255" in tidldiag.diagnose(STARTED + "[Inferior 1 (process 812) exited with code 0377]\n").top.title


def test_wording_fails_a_compile_that_stops_there():
    unfinished = COMPILED.partition("MEM: Init")[0]
    report = tidldiag.diagnose(unfinished + "libgizmo: thread creation failed\n")
    assert (report.verdict, report.top.evidence[0].text) == ("failed", "libgizmo: thread creation failed")


@pytest.mark.parametrize("words", ["Warning: cannot find the gizmo", "Only two gizmos fit", "gizmo 7 unsupported"])
def test_a_crash_is_cited_with_the_last_words_before_it(words):
    report = tidldiag.diagnose(f"{OPTIMIZING}{words}\nSegmentation fault (core dumped)\n")
    assert rules_of(report) == ["compile-crashed"]
    assert words in [line.text for line in report.top.evidence]


def test_the_importers_closing_banner_does_not_outrank_the_step_that_failed():
    banner = "*     TIDL Import returned with error, model artifacts are not reliable     *\n"
    report = tidldiag.diagnose(OPTIMIZING + importer("Cannot turn the gizmo") + banner)
    assert [found.evidence[0].line for found in report.findings] == [2]


def test_a_negative_status_is_part_of_the_statement():
    log = STARTED + "  55.100100 s:  VX_ZONE_ERROR: [laneCreate:41] laneInit returned error -7\n"
    assert "laneInit returned error -7" in tidldiag.diagnose(log).top.title


def test_the_exception_is_cited_with_its_text_and_not_the_code_that_raises_it():
    top = tidldiag.diagnose(STARTED + TRACEBACK + "    raise AssertionError(text)\nAssertionError: 1 != 2\n").top
    assert (top.evidence[0].line, top.title) == (6, "Python raised `AssertionError`: `1 != 2`")


def test_an_error_of_tis_application_alone_keeps_its_text():
    top = tidldiag.diagnose("[09:14:02.000.000412]:ERROR:[main:0420] Failed to turn the gizmo\n").top
    assert "Failed to turn the gizmo" in top.title


def test_thousands_of_ordinary_lines_do_not_cast_doubt():
    names = map("".join, product("ghijkl", repeat=5))
    lines = "".join(f"lanes.cc:40: CNN read /srv/IMAGE/{name}.jpg, returned 3 boxes\n" for name in names)
    assert tidldiag.diagnose(HEALTHY + lines).verdict == "ok"


@pytest.mark.parametrize(
    ("fragment", "rule"),
    [
        ("size of sTIDL_IOBufDesc_t does not match", "io-descriptor-size-mismatch"),
        ("TIDLExecutionProvider not available", "onnxruntime-without-tidl"),
        ("No module named dlr", "python-module-missing"),
    ],
)
def test_a_message_that_a_person_has_shortened_gets_its_rule(fragment, rule):
    assert tidldiag.diagnose(fragment).findings[0].rule == rule


def test_a_reworded_message_keeps_its_one_number():
    line = "  55.100100 s:  VX_ZONE_ERROR: [laneCreate:41] The call to ialg.algAlloc failed, status -1110\n"
    top = tidldiag.diagnose(STARTED + line).top
    assert (top.rule, top.causes[0].confidence) == ("algalloc-status-1110", "possible")


@pytest.mark.parametrize(
    "message",
    ["Name of tensor {} is longer than the limit", "output name {} has more characters than the limit"],
)
@pytest.mark.parametrize("name", ["head/add", "net/block/add;" * 60])
def test_a_complaint_about_a_name_is_quoted_and_not_blamed_on_shapes(message, name):
    top = tidldiag.diagnose(OPTIMIZING + importer(message.format(name))).top
    assert (top.rule, top.evidence[0].line) == ("importer-error", 2)
    assert top.title.endswith("than the limit`")
