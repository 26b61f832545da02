# The words by which a line that no grammar rule knows may report a failure. Patterns and routing are both made from them.
#
# A phrase is whole words, in any case. `*` is the rest of a word, or alone any one word; `...` is up to three words; `N`
# is a number other than 0; `$` is the end of the line. Spaces and quotes are optional beside `:` and `=`.
# A line takes the strength of its strongest phrase:
#   strong  casts doubt on the run wherever TIDL's work is not seen to go on after it
#   weak    counts only among a program's last words, or just before a failure, since healthy programs say this too
#   hint    decides nothing, and is only cited with a failure that follows it and gives no reason
phrases:
  failure:
    strength: strong
    any: [error, fatal, "critical:", failed, failure, fail to, fails to, could not, couldn't, cannot, unable to, not able to,
          went wrong, unsuccessful, not successful, giving up, gave up, bailing out, bailed out, aborting, crashed,
          assert* fail*, out of memory, "std::bad_alloc", no space left, broken pipe, deadlock detected, traceback]
  exception:
    strength: strong
    any: [caught ... exception, unhandled ... exception, uncaught ... exception, exception ... caught, exception occur*,
          exception ... thrown, exception ... raised]
  death:
    strength: strong
    any: [SIGSEGV, SIGABRT, SIGBUS, SIGILL, SIGFPE, SIGKILL, segfault*, seg fault, segmentation fault, segmentation violation,
          access violation, illegal instruction, floating point exception, stack overflow, stack smashing, double free, kernel panic,
          core dump*, process died, worker died, has died, killed, aborted, terminated $, was terminated,
          been terminated, got terminated, was cancel*, been cancel*, got cancel*, not properly terminated, terminate called,
          "*ed abnormally", "*ed abruptly", "*ed forcefully", "*ed prematurely", "*ed unexpectedly", quit unexpectedly,
          unexpectedly *ed, unexpectedly quit, abort() ... called, abort called, abort was called, calling abort, "*Sanitizer:"]
  refusal:
    strength: weak
    any: [invalid, illegal, incorrect, unsupported, unrecognised, unrecognized, unexpected, unknown *, wrong *, missing, mismatch*,
          missmatch*, exceeds, exceeded the, exceeded max*, limit exceeded, too many, too few, too large, too small, must, should be, requires, differs,
          is different, is null, can't find, can't open, can't read, can't load, can't create, can't allocate, can't connect, can not, only support*, supports only, no such, permission denied, access denied, rejecting, insufficient,
          corrupt*, contain* nan, contain* nans, may need to, please provide, please specify, please set, please export,
          please use, unbound variable, exhausted]
  absence:
    strength: weak
    any: [not ... found, not ... supported, not ... set, not defined, not ... provided, not ... available, not ... valid,
          not ... allowed, not ... enough, not ... recogni*, not ... specified, not ... exist, not ... match, not ... work,
          not ... empty, not implemented, not permitted, no * ... found, no * ... specified,
          no * ... available]
  halt:
    strength: weak
    any: [fail, fault, exiting, abort, crash $, "crash:", crash detected, crash in, crash at, timed out, timeout $, "timeout,",
          timeout after, timeout waiting, timeout while, timeout expired, timeout occur*, timeout reached, watchdog timeout,
          deadline exceeded, not responding, no response, unreachable, stuck, hung, hang detected, deadlock, killing pid, killing process, shutdown signal,
          closed by remote host, connection refused, connection reset, connection lost, lost ... connection,
          exception in, "exception:", "severe:", panic, ERR!, not ok, "assert:", assert(, did not *,
          didn't finish, didn't complete, didn't start, didn't respond, didn't return, didn't load,
          never finish*, never complet*, never start*, never respond*, never return*, never arriv*]
  status:
    strength: weak
    any: [rc = -N, with rc = N, exit rc = N, finished rc = N, (rc = N, "rc: -N", ret = -N, "ret: -N", retval = -N, "retval: -N", err = -N, "err: -N", status = -N, "status: -N",
          returned -N, returned 134 $, returned 137 $, returned 139 $, returned 143 $, returned 255 $, return code N,
          returncode N, return_code N, exitcode N, exit_code N, errno N, N errors, errors N, N failures, failures N,
          rc = 134, rc = 137, rc = 139, code ... non-zero, status ... non-zero,
          VX_FAILURE, VX_ERROR_*, "success: false", success = false]
  other_languages:
    strength: weak
    any: [❌, ✗, ✘, 失败, 失敗, 错误, 錯誤, エラー, 오류, 실패, Fehler, fehlgeschlagen, erreur, échec, ошибка]
  remark:
    strength: hint
    any: [is not, are not, only]

# Where the words of failure report none. What `pattern` matches, in any case, is taken out of the line before it is judged.
# With `at_most`, the line stays whole, and is no stronger than that, but for the phrases and kinds that the row `spares`.
exceptions:
  none_counted:
    pattern: >-
      (?:\b(?:no|nothing|none|zero|without)|(?:(?<![a-z#] )|(?<=ed )|(?<=with )|(?<=and )|(?<=found )|(?<=ings ))\b0) (?:\w+ )?(?:error|
      fail|mismatch|missing)\w*
    examples: ["0 tests failed", Nothing failed, finished without error, "12 passed 0 failed"]
  count_of_zero:
    pattern: >-
      (?:error|fail|mismatch|missing|unreachable|killed|aborted|crash)\w*(?:(?:[ _]\w+)?\W? ?[:=]|s|[ ]code|[ ]count) ?(?:0|none|false|null|
      \[\]|"")(?=\W*$|[,;)}]|[ ](?:\w+ ?[:=]|\W))|failed ?\] 0 test
    examples: ["frames: 40, failed: 0", "failed models: []", "ok=3 unreachable=0 failed=0", '"Error": "",', "error code 0",
               "[ FAILED ] 0 test(s)"]
  none_counted_in_other_languages:
    pattern: (?:\b0 ?[个件개]?|[无無没沒]有?|keine?n?|ohne) ?(?:失.|[错錯].|エラー|오류|실패|Fehler)|(?:失.|[错錯].|エラー|오류|실패|Fehler|erreur)\D{0,8}0(?![\w.])
    examples: ["成功: 12, 失败: 0", 0 Fehler]
  measurement:
    pattern: >-
      (?<=\w)[ _-]?error\b[^:=]{0,12}[:= ] ?-?\d*(?:\.\d|\de-|\d ?%)|
      \berror ?(?:= ?-?\d*\.\d|: ?-?\d*\.\d+ ?(?:\W*$|(?:[cm]?m|px|pixels|deg\w*|dB)\b))
    examples: ["Max error: 1e-3", "top-5 error 7.2%", "error: 3.2 mm at 5 m", "mean error at layer 12: 0.003"]
  name_of_a_measure:
    pattern: >-
      \b(?:top-?\d|absolute|abs|squared?|mean|max|min|avg|average|relative|rms|standard|quantization) error\b(?! ?: ?[a-z])|
      \b(?:error|failure) (?:rate|threshold|tolerance|margin|handl\w+|correction)\b
    examples: ["Top-1 Error: 24", "Failure rate: 0.00% (0/5000)"]
  success:
    pattern: expected failure|error. success\b|code\W{0,3}2\d\d\b(?<!255)
    examples: [test_int4 ... expected failure, "return code: 200"]
  log_level:
    pattern: level ?(?:[:=]|(?:is |set )*(?:to )?) ?(?-i:[A-Z]+)$
    examples: [Log level set to ERROR]
  denial:
    pattern: \b(?:not?|without|never) (?:an? )?(?:exception|timeout|crash|seg\w* ?fault|stuck|hung|killed|out of memory)\w*
    examples: [No crash in 1000 runs, no out of memory events, the C7x is not hung]
  signal_handler:
    pattern: >-
      (?:handler|regist|install|ignor).*\b(?:SIG[A-Z]+|segfault)|\b(?:SIG[A-Z]+|segfault|core dump).*(?:handler|regist|install|abled|ignor)|
      (?:\bSIG[A-Z]{3,}\b[\W\d]*){3,}
    examples: [Installing a handler for SIGSEGV, "1) SIGHUP 2) SIGINT 3) SIGQUIT 4) SIGILL"]
  farewell:
    pattern: ^(?:done|finished|bye|(?:caught|received) (?:sigint|ctrl))\b.*exiting
    examples: [Done. Exiting...]
  empty_result:
    pattern: \bno (?:objects?|detections?|faces?|boxes) (?:found|detected)
    examples: [No objects found]
  progress_bar:
    pattern: \d%\|[^\]]*
    examples: ["40%|####      | 4/10 [last error 7]"]
  table_row:
    pattern: ^.*\|$
    examples: ["| lanes | failed | 3 |"]
  source_code:
    pattern: >-
      (?-i:^[->\d ]*(?:raise|except|print|assert|if|elif|return(?! code)|def|import(?! fail)|from|echo|trap|case|#define|HEAD is now at)\b.*|
      ^(?:f?printf|sys\.exit|\w+\.(?:error|exception|warn))\(.*\);?$)
    examples: ['printf("ERROR: Unable to draw");', 'raise ValueError("cannot draw")', "#define TIDL_ERROR_LANES 3"]
  help_text:
    pattern: ^--[a-z][\w-]* \S+ \S+ \S.*
    examples: [--strict stop at first error]
  heading:
    pattern: (?-i:^[\w ]+ error (?:on|with|for|using) [\w -]+$)
    examples: [Conversion error on lanes]
  retry:
    pattern: retrying
    at_most: strong
    examples: ["ERROR: upload failed, retrying"]
  warning:
    pattern: (?-i:^(?:(?!ERROR|Error ?:).)*?(?:\b(?:WARN|DEBUG|NOTE\b|Note ?:|[Ww]arning ?[:\]])|[a-z]Warning:))
    at_most: hint
    spares: [death, run_exited, kernel_alarm]
    examples: ["lanes.py:8: UserWarning: could not load the fonts"]
