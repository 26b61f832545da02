import tidldiag

TABLE = """\
| C7x | 20 | 2 |
| CPU | 3 | x |
| Node    | Node Name | Reason                                               |
| MaxPool | down      | Kernel size (5x5) with stride (2x2) is not supported |
| Selu    | act       | Layer type not supported by TIDL                     |
| Sign    | step      | Layer type not supported by TIDL                     |
"""


def test_a_refused_pool_keeps_its_kernel_and_stride():
    [run] = tidldiag.diagnose(TABLE).runs

    assert run.offload.on_arm[0].reason == "5x5 kernel with stride 2x2: not supported"


def test_operators_with_one_reason_are_stated_together():
    [cause] = tidldiag.diagnose(TABLE).top.causes

    assert cause.because[0] == (
        "MaxPool: 5x5 kernel with stride 2x2: not supported; Selu, Sign: Layer type not supported by TIDL"
    )


def test_a_rewrite_fits_the_operator_and_the_reason_of_one_node():
    log = TABLE + "| Concat | join | Unsupported data type |\n| Slice | pick | Only batch size = 1 supported |\n"

    advice = " ".join(fix.action for fix in tidldiag.diagnose(log).top.causes[0].fixes)

    assert "batch size of 1" in advice
    assert "make Concat join" not in advice


def test_the_standalone_importer_leaves_no_node_on_arm():
    log = """\
ONNX model (Proto) file      : nets/kerb.onnx
[TIDL Import] [PARSER] ERROR: Layer type not supported by TIDL --- layer type - Selu,  Node name - act
"""
    [run] = tidldiag.diagnose(log).runs

    assert run.offload is None


TFLITE_TABLE = "Total Nodes = 8\n| C7x | 4 | 4 |\n| CPU | 4 | x |\n"
TFLITE_SUBGRAPH = "=== [Optimization for subgraph_3 started] ===\n=== Subgraph Compiled Successfully ===\n"


def test_tflite_closes_a_compile_with_fewer_subgraphs_than_its_table_counts():
    closing = " Final number of subgraphs:1 , 1 nodes delegated to accelerator\n"
    report = tidldiag.diagnose(TFLITE_TABLE + TFLITE_SUBGRAPH + closing)

    offload = report.runs[0].offload
    assert (offload.offloaded, offload.total, offload.subgraphs) == (1, 8, 1)
    assert "compile-unfinished" not in [finding.rule for finding in report.findings]
    assert "compile-unfinished" in [f.rule for f in tidldiag.diagnose(TFLITE_TABLE + TFLITE_SUBGRAPH).findings]


def test_no_offloaded_node_makes_no_subgraph():
    assert tidldiag.diagnose("Total Nodes = 2\n| C7x | 0 | 1 |\n| CPU | 2 | x |\n").runs[0].offload.subgraphs == 0
