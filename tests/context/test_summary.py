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

    assert run.offload.arm_nodes[0].reason == "5x5 kernel with stride 2x2: not supported"


def test_operators_with_one_reason_are_stated_together():
    [cause] = tidldiag.diagnose(TABLE).top.causes

    assert cause.because[0] == (
        "MaxPool: 5x5 kernel with stride 2x2: not supported; Selu, Sign: Layer type not supported by TIDL"
    )
