import base64
import re
import time

import pytest
from built_reports import chain, finding, folder_report, model_report
from logs import SIX_D, board_failure, pool_failure, write

import tidldiag
from tidldiag.redaction.redactor import Redactor
from tidldiag.redaction.vocabulary import is_common


def redacted(text, terms=()):
    redactor = Redactor(terms)
    redactor.learn(text.split("\n"))
    return "\n".join(map(redactor.text, text.split("\n")))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(venv) zork@rig-7:~/x$ ls", "(venv) USER_1@HOST_1:~/x$ ls"),
        ("[zork@rig7 models]$ ls", "[USER_1@HOST_1 models]$ ls"),
        ("zork_v2 on RIG-7\nzork@rig-7:~$ ls /home/zork", "USER_1_v2 on HOST_1\nUSER_1@HOST_1:~$ ls /home/USER_1"),
        ("/home/zork/a /home/blip/b /home/zork", "/home/USER_1/a /home/USER_2/b /home/USER_1"),
        ("C:\\Users\\Zork Blip\\m.onnx /Users/qux/m", "C:\\Users\\USER_1\\m.onnx /Users/USER_2/m"),
        ("/home/model/a: the model failed", "/home/USER_1/a: the model failed"),
        ("Jan  5 10:00:01 rig7 python3[81]: up", "Jan  5 10:00:01 HOST_1 python3[81]: up"),
        ("scp m.onnx zork@rig7.example.org:/opt", "scp m.onnx USER_1@HOST_1:/opt"),
        ("mail zork.blip@example.org.", "mail EMAIL_1."),
        ("ssh root@192.168.1.20, 10.0.0.8:22, 2001:db8::7", "ssh root@IP_1, IP_2:22, IP_3"),
        ("MAC 00:00:5e:00:53:01 and 00-00-5E-00-53-02", "MAC MAC_1 and MAC_2"),
        ("https://zork:hunter2@git.example.org/m.git", "https://USER_1:SECRET_1@HOST_1/m.git"),
        ("HF_TOKEN=abcDEF123456 and then abcDEF123456", "HF_TOKEN=SECRET_1 and then SECRET_1"),
        ("Authorization: Bearer abc.DEF-123", "Authorization: Bearer SECRET_1"),
        ("http_proxy=zork:pa!s@proxy.example.org:80", "http_proxy=USER_1:SECRET_1@HOST_1:80"),
        ("https://zork:pa/ss@git.example.org/x", "https://USER_1:SECRET_1@HOST_1/x"),
        ("password   :  abc;d,ef DB_PWD=xyz789", "password   :  SECRET_1 DB_PWD=SECRET_2"),
        (
            "curl -s -u zork:hunter2; docker login -u ci -p abc987",
            "curl -s -u USER_1:SECRET_1 docker login -u USER_2 -p SECRET_2",
        ),
        ("zork@rig7 ~/work $ ls /tmp/pytest-of-blip/a", "USER_1@HOST_1 ~/work $ ls /tmp/pytest-of-USER_2/a"),
        ("/home/local/ACME/a012/m /user/b345/m ~c678/m", "/home/local/HOST_1/USER_1/m /user/USER_2/m ~USER_3/m"),
        ("/mnt/c/Users/Zork Blip/m /media/qux/disk", "/mnt/c/Users/USER_1/m /media/USER_2/disk"),
        ("Connecting to files.example.com from //nas01/share", "Connecting to HOST_1 from //HOST_2/share"),
        ("MAC:00:00:5e:00:53:01 addr:fe80::5e:1/64 2001:db8::42: no", "MAC:MAC_1 addr:IP_1/64 IP_2: no"),
        ("Reply from 8.4.2.1, node-10.9.8.7, tools: 10.20.30.40", "Reply from IP_1, node-IP_2, tools: IP_3"),
        ("70012345@rig7:~$ ls /srv/70012345 170012345", "USER_1@HOST_1:~$ ls /srv/USER_1 170012345"),
        ("ACME\\zork@rig7:~$ ls", "HOST_1\\USER_1@HOST_2:~$ ls"),
        ("ACME+zork@rig7:~$ ls", "HOST_1+USER_1@HOST_2:~$ ls"),
        ("zork@acme.example@rig7:~$ ls", "USER_1@HOST_1@HOST_2:~$ ls"),
        ("/home/ACME/zork/m /home/ACME\\blip/m", "/home/HOST_1/USER_1/m /home/HOST_1\\USER_2/m"),
        ("runs as ACME\\zork now", "runs as HOST_1\\USER_1 now"),
        ("/nfs/home/acmeco/zork/m from git.acmeco.de", "/nfs/home/USER_1/USER_2/m from HOST_1"),
        ("/scratch/zork/m /data/blip/m /data/models/m", "/scratch/USER_1/m /data/USER_2/m /data/models/m"),
        (
            "GITLAB_USER_LOGIN=zork GITHUB_ACTOR=blip\nuser: qux",
            "GITLAB_USER_LOGIN=USER_1 GITHUB_ACTOR=USER_2\nuser: USER_3",
        ),
        ("Started by user Zork Blip", "Started by user USER_1"),
        ("Author: Zork Blip <zb@example.org>", "Author: USER_1 <EMAIL_1>"),
        ("Running on runner-x1-project-4 via rig7...", "Running on HOST_1 via HOST_2..."),
        ("Running on rig7 in /var/ci/ws\nrig7 is busy", "Running on HOST_1 in /var/ci/ws\nHOST_1 is busy"),
        (
            "Building remotely on rig7 (linux x86) in workspace /w",
            "Building remotely on HOST_1 (linux x86) in workspace /w",
        ),
        ("Runner name: 'rig 7'\nAgent machine name: 'rig8'", "Runner name: 'HOST_1'\nAgent machine name: 'HOST_2'"),
        (
            "NODE_NAME=rig7 RUNNER_NAME=rig8 COMPUTERNAME=RIG9",
            "NODE_NAME=HOST_1 RUNNER_NAME=HOST_2 COMPUTERNAME=HOST_3",
        ),
        ("srun: error: gpu1: task 0: Killed on gpu17", "srun: error: HOST_1: task 0: Killed on gpu17"),
        ("pull registry.example.io/x; nas.example.net:/sdk; rig7.local", "pull HOST_1/x; HOST_2:/sdk; HOST_3"),
        (
            "SSHPASS=admin DB_PW=x1y DBPASS=123 psk=abcdefgh",
            "SSHPASS=SECRET_1 DB_PW=SECRET_2 DBPASS=SECRET_3 psk=SECRET_4",
        ),
        ("mount -o username=zork,pass=winter", "mount -o username=USER_1,pass=SECRET_1"),
        (
            "  pass: Winter\ntoken: WinterSun\napi_token: Sun_12",
            "  pass: SECRET_1\ntoken: SECRET_2\napi_token: SECRET_3",
        ),
        ("machine example.org login zork password winter", "machine HOST_1 login USER_1 password SECRET_1"),
        ("machine rig7\n  login zork\n  password winter", "machine HOST_1\n  login USER_1\n  password SECRET_1"),
        ("echo 'win ter' | sudo -S ls; sshpass -pSun12 ssh", "echo 'SECRET_1' | sudo -S ls; sshpass -pSECRET_2 ssh"),
        ("Serial Number: AB12345678", "Serial Number: SERIAL_1"),
        ("board at 10.0.0.8 is up\nlost 10.0.0.8", "board at IP_1 is up\nlost IP_1"),
        ("value=/opt/a%3A/home/Zork%20Blip/t%3A/home/qux/t", "value=/opt/a%3A/home/USER_1/t%3A/home/USER_2/t"),
        (
            "max@rig7:~$ ls /home/sdk; max_num_subgraphs MaxPool ti-processor-sdk",
            "USER_1@HOST_1:~$ ls /home/USER_2; max_num_subgraphs MaxPool ti-processor-sdk",
        ),
        ("/home/ben/ben_v2 BenchMark", "/home/USER_1/USER_1_v2 BenchMark"),
        ("path=/home/Zo%C3%AB%20Blip/t\n`/home/Zo\u00eb Blip/t`", "path=/home/USER_1/t\n`/home/USER_1/t`"),
        ("mount -t nfs nasbox:/export /mnt; nfsroot=rig7:/fs", "mount -t nfs HOST_1:/export /mnt; nfsroot=HOST_2:/fs"),
        ("nasbox:/export on /mnt type nfs4 (rw)", "HOST_1:/export on /mnt type nfs4 (rw)"),
        ("scp a.bin rig7:/tmp; rsync -a out/ rig8:m/", "scp a.bin HOST_1:/tmp; rsync -a out/ HOST_2:m/"),
        ("ssh -l zork rig7 ls; ping -c 1 rig-b", "ssh -l USER_1 HOST_1 ls; ping -c 1 HOST_2"),
        ('Host: rig7 {"machine": "rig8"} --hostname rig9', 'Host: HOST_1 {"machine": "HOST_2"} --hostname HOST_3'),
        ("executed on host(s) <rig7>, as user <zork>", "executed on host(s) <HOST_1>, as user <USER_1>"),
        ("su - zork; chown -R blip:blip out", "su - USER_1; chown -R USER_2:USER_2 out"),
        ("Accepted publickey for zork from", "Accepted publickey for USER_1 from"),
        ("/proj/cv/users/zork/m /afs/x/user/b/blip/m", "/proj/cv/users/USER_1/m /afs/x/user/b/USER_2/m"),
        ("ACME\\tzork ACME\\JBlip corp\\qux", "HOST_1\\USER_1 HOST_1\\USER_2 HOST_2\\USER_3"),
        ("Command '['sshpass', '-p', 'winter', 'ssh']'", "Command '['sshpass', '-p', 'SECRET_1', 'ssh']'"),
        (
            "['up', '--password', 'win ter', '--token', 'abc']",
            "['up', '--password', 'SECRET_1', '--token', 'SECRET_2']",
        ),
        ("wpa-psk Winter24\nUsing token abcd1234ef", "wpa-psk SECRET_1\nUsing token SECRET_2"),
        ("using ghp_" + "a1B2" * 9, "using SECRET_1"),
        ('{"password": "two words"} --api-key k3y456', '{"password": "SECRET_1"} --api-key SECRET_2'),
    ],
)
def test_private_values_are_hidden(text, expected):
    assert redacted(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "tools 9.2.9.0, then 8.6.0.3, 09.02.00.05, 10.1.4.0, SDK 10.0.0.8, 1.14.0+10000005, opencv_python-4.5.5.64",
        "Processor SDK Linux 10.1.0.4, PSDK 10.0.0.5, /opt/ti/10.1.0.4/tools, opencv-python 4.5.5.64",
        "Last login: Mon Mar 3; layer cls_token: Concat_12, /run/media/BOOT-mmcblk0p1/x drivers/media/platform/ti",
        "root@tda4vm:/opt# SOC=j721e\nroot@am68a-sk:~# ls /home/am62a\nroot@j722s:~# TDA4VM AM68A J722S",
        "signature: serving_default, signature_key=serving_default key: input_1 SORT_KEY=name serving_default_input:0",
        "cls_token: shape [1,1,768] mask_token=zeros token: /embed/Add token: 12 Transpose_token_5",
        "scipy.io skimage.io tifffile.io self.net module.backbone.net encoder.attn.local layer1.0.local torch.onnx.org",
        "nvidia-curand-cu12 10.3.2.106, (from x) (4.8.0.76), from 9.2.0.5 to 10.1.0.4, cuda 12.1.0.106 /cv2.0.1.2/Conv",
        "PASS: test_one, Calibration pass: 2, running pass: fuse_bn, pass=1 bypass=yes opt_pass=fold pass=float",
        "PWD=/opt/edgeai pw=3 password=None token=$TOKEN password: **** Failed password for root, user: 0.5s",
        "Running on CPU...\nRunning on J721E\nNode name: Conv_12\nERROR\\nnext line c7::fe1",
        "root@beagley-ai:~# ls\nroot@BeagleBone:~# ls\nroot@phyboard-lyra-am62axx-2:~# ls\nroot@j721e-idk-gw:~# ls",
        "Started serial-getty@ttyS2.service and user@1000.service, chown 1000:1000 out",
        "host: x86_64 HOST=aarch64-none-linux-gnu TARGET_HOST=PC machine: aarch64, ssh connection lost, ping failed",
        "MMALIB 10.2.0.14, ti-pdk 10.0.0.27, /data/nuscenes/v1, mount error:13 FAILED\\nretry RESULT\\tmean",
        "/blocks.0/conv_pw: Conv_3 conv_pw: 1x1 /blocks/pw: Conv token: int64[1,77] cls_token float32x768",
        "/workspace/edgeai-tidl-tools/examples/a /tmp/tidl_trace_0 /tmp/tmpa1b2c3/m /mnt/c/data/coco/a /neck2/Add",
        "memcpy@GLIBC_2.14 free@plt eth0@if12 checkout@v4 Hostname Service, a password is required, serial 115200",
        "pip install --user pillow; python -u run.py -p 8080",
        "git clone git@github.com:TexasInstruments/edgeai-tidl-tools.git",
        "name=virtio2.rpmsg_chrdev.-1.13 of=64800000.dsp value=REL.TIDL.11.02.17.00 [host 6]",
        "handle = 0x7e62af267000 @ 0xa2000000 at 04:26:59.048648762",
        "/model.9/m/MaxPool_output_0 onnx::Conv_12 onnxruntime::common::Status std::bad_alloc ::1",
        "root@am62axx-evm:/opt/edgeai-gst-apps# ls /home/root/tidl_tools /opt/vision_apps ~/.local/lib",
        "https://software-dl.ti.com/jacinto7/esd/tidl-tools/10_01_04_00/x.tar.gz http://127.0.0.1:8888",
        "[E:onnxruntime:, sequential_executor.cc:494 ExecuteKernel] com.ti.tidl:1:3 reserved c71-memory@a8100000",
    ],
)
def test_what_support_needs_survives(text):
    assert redacted(text) == text


@pytest.mark.parametrize(
    "unit", ["a", "a.", "A ", "a@", "pass", "key-", "1.", "f:", "/home/", "A\\", "echo ", "login ", "ssh -a ", "scp "]
)
def test_a_long_line_takes_linear_time(unit):
    cues = " @ pass key user= login -u echo .com serial ] //"
    start = time.process_time()
    Redactor().text(unit * (100_000 // len(unit)) + cues)
    assert time.process_time() - start < 3


def test_terms_are_literal_and_ignore_case():
    assert redacted("Project X+ in /home/zork/project x+/a", ["project x+"]) == "TERM_1 in /home/USER_1/TERM_1/a"


def test_terms_are_hidden_in_the_percent_encoding_of_doctor():
    assert redacted("path=/srv/big%20client/m%C3%B6we", ["big client", "möwe"]) == "path=/srv/TERM_1/TERM_2"


def test_pages_are_redacted_everywhere_by_default(tmp_path):
    log = "zork@rig-7:~$ python3 a.py --to 192.168.1.20\n" + SIX_D + pool_failure("zork/falcon")
    report = tidldiag.diagnose_file(write(tmp_path, "zork-falcon.log", log))
    page = report.to_html(redact_terms=["falcon"])
    embedded = base64.b64decode(re.search(r"application/json;base64,([^\"]+)", page)[1]).decode()
    for text in (page, embedded, report.to_markdown(redact_terms=["falcon"])):
        assert re.findall(r"zork|rig-7|192\.168|falcon", text) == []
        assert "user names and home folders" in text
    assert "zork" in report.to_html(redact=False)
    assert "zork" in report.to_json()
    assert "zork" not in report.to_json(redact=True)


def test_a_name_that_is_also_a_word_does_not_garble_the_advice():
    advice = " ".join(fix.action for fix in tidldiag.diagnose(SIX_D).top.causes[0].fixes)
    word = next(word for word in advice.split() if word.isalpha() and len(word) > 4 and not is_common(word))
    report = tidldiag.diagnose(SIX_D + f"cd /home/{word}; echo {word}\n")
    assert "echo USER_1" in report.to_html()
    assert report.to_dict(redact=True)["findings"][0]["causes"] == report.to_dict()["findings"][0]["causes"]


def test_what_a_model_or_a_folder_adds_is_redacted():
    folder = folder_report(
        finding("a fault", "/home/zork/net.bin"), details=[("Folder", "zork's input", "/home/zork/m")]
    )
    model = model_report(chain(4, 2, "/home/zork/falcon/{}"))
    for report in (folder, model):
        assert "zork" in report.to_json()
        assert not re.search(
            "zork|falcon",
            report.to_json(redact=True, redact_terms=["falcon"]) + report.to_markdown(redact_terms=["falcon"]),
        )
    assert model.to_dict(redact_terms=["model"])["sources"][0]["sort"] == "model"


def test_a_rules_own_placeholders_are_left_alone():
    report = tidldiag.diagnose(board_failure(500))
    assert report.to_dict(redact=True) == report.to_dict()


def test_the_command_line_has_the_same_options(cli):
    log = pool_failure("/home/zork/falcon")
    assert "zork" not in cli("--format", "markdown", stdin=log).stdout
    assert "zork" in cli("--format", "markdown", "--no-redact", stdin=log).stdout
    assert "zork" not in cli("--redact", stdin=log).stdout
    assert "/home/zork/TERM_1" in cli("--redact-term", "falcon", stdin=log).stdout


def test_a_name_is_hidden_even_where_its_prompt_is_not_shown(cli, tmp_path):
    filler = "frame queued\n" * 60_000
    log = write(tmp_path, "night/run.log", f"{filler}zork@rig-7:~$ ls\n{filler}{pool_failure('zork on rig-7')}{filler}")
    report = tidldiag.diagnose_file(log)
    saved = tidldiag.load_report(write(tmp_path, "r.json", report.to_json()))
    for text in (report.to_html(), saved.to_markdown(), cli("triage", log, "--redact", "--format", "csv").stdout):
        assert "USER_1 on HOST_1" in text
        assert "zork" not in text


@pytest.mark.parametrize(
    "line",
    [
        "/mnt/nas/zork/m.onnx /workspace/zork/out /local/mnt/workspace/zork/venv /data2/k.zork/m /opt/work/zork/a",
        "/mnt/bigdisk/zork/m D:\\work\\zork\\m \\\\wsl$\\Ubuntu\\home\\zork\\m /a/b/zork/miniconda3/bin",
        "'/tmp/runtime-zork' /tmp/torchinductor_zork/a /tmp/zork/a",
        "Start running, host: zork@blip4, work_dir: /opt/w",
        "Currently logged in as: zork (blip).",
        "/mnt/share/blip_cv/zork/a upload -u zork -p blipword, user 'zork' -passin pass:blip",
        "Hi zork! You are in",
        "ticket.tar.gz/mnt/data/zork/run.log a.zip/Users/blip/run.log",
        "sudo:  zork : TTY=pts/0",
        "Hostname set to <zork>. Changed host name to 'blip'",
        'SerialNumber: 4ZORK1234 ID_SERIAL_SHORT=BLIP1234 "serial_number": "ZORK99887"',
        "/dev/serial/by-id/usb-FTDI_UART_ZORK1234-if00-port0",
        "nmcli dev wifi connect 'Zork Lab' password blipword",
        "mosquitto_pub -h zorkgw -p 1883 -u blip -P zorkword",
        "AccountName=zork;AccountKey=blipblip==",
        "Server=zork;Database=d;User Id=blip;",
    ],
)
def test_what_may_be_private_is_hidden(line):
    assert not re.search("(?i)zork|blip", redacted(line))


@pytest.mark.parametrize("line", ["from 10.0.0.5: seq=1", "PEER=10.1.4.2 51234", "to 9.3.2.14", "logs/10.0.0.5/a.log"])
def test_a_number_that_is_not_known_as_a_version_is_an_address(line):
    assert "IP_1" in redacted(line)


@pytest.mark.parametrize(("home", "shown"), [("/u/blipper", "/u/USER_2/m"), ("/u/max", "USER_2/m")])
def test_this_machines_names_are_hidden_with_no_sign_of_what_they_are(monkeypatch, home, shown):
    monkeypatch.setenv("LOGNAME", "zork"), monkeypatch.setenv("HOME", home)
    monkeypatch.setattr("platform.node", lambda: "quxbox.example.org")
    assert redacted(f"zork_out on quxbox, {home}/m max") == f"USER_1_out on HOST_1, {shown} max"
