"""The stand-alone importer's configuration is read as one stream of words, as TI's parser reads it."""

import pytest

pytest.importorskip("onnx")
from detectors import PROTOTXTS, yolox
from settings_reports import assert_one_fault, diagnose_settings, faults_of

import tidldiag

START = """modelType = 2
inputNetFile = "model.onnx"
outputNetFile = "net.bin"
outputParamsFile = "io_"
"""
DETECTOR = 'metaArchType = 6\nmetaLayersNamesList = "cones.prototxt"\n'


@pytest.fixture
def report_on(tmp_path):
    """The configuration names the model, the prototxt and the data, which are not given."""
    (tmp_path / "model.onnx").write_bytes(yolox().SerializeToString())
    (tmp_path / "cones.prototxt").write_text(PROTOTXTS[yolox])
    (tmp_path / "frames.bin").write_bytes(bytes(12 * 3 * 32 * 64))
    (tmp_path / "pictures.txt").write_text("a.jpg\nb.jpg\n\n")
    return lambda lines, start=START: diagnose_settings(tmp_path, {"import.txt": start + lines})


@pytest.mark.parametrize(
    "lines",
    [
        "numParamBits\t=   16 \r\nnumFeatureBits = 16",
        "numParamBits = 16# wide\n# numFrames = 3\ninData = frames.bin # raw\ninFileFormat = 1",
        "numFrames = 12\rbatchMode = 0\r",
        "foldBnInConv2D = True\npostProcType = detection",
        'actType = "a" numFrames = 12',
        "inDataNorm = 1\ninMean = 1 2 3\ninScale = 0.5 0.5 5e-1\ninWidth = 64",
        'outputFeature16bitNamesList = "f8, f16"\nparams16bitNamesList = f8,p16',
        'inData = "frames.bin"\ninFileFormat = 1\nrawDataInElementType = 0\nnumFrames = 12',
    ],
)
def test_a_right_configuration_is_ok(report_on, lines):
    report = report_on(DETECTOR + lines)
    assert (report.verdict, faults_of(report)) == ("ok", [])
    assert {source.sort for source in report.sources} == {"settings", "model"}


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("numParamBits=16", ["5: ", "ignores `numParamBits`", "=> numParamBits = 16"]),
        ("numParamBits= 16", ["ignores `numParamBits`"]),
        ("numParamBits: 16", ["=> numParamBits = 16"]),
        ("numParamBits =16", ["will stop", "=> numParamBits = 16"]),
        ("numParamBits\u00a0= 16", ["U+00A0", "=> numParamBits = 16"]),
        ("numParamBits 16", ["will stop"]),
        ("numParamBits =", ["has no value"]),
        ("numparambits = 16", ["=> numParamBits = 16"]),
        ("advanced_options:calibration_frames = 30", ["=> numFrames = 30"]),
        ("// numParamBits = 16", ["still reads", "=> # numParamBits = 16"]),
        ('numFrames = 12 # few\n\nactType = "a"\nbatchMode = 1\nfoldBnInConv2D = 0', ["`actType` and `batchMode` =>"]),
        ('numFrames = "12"\nbatchMode = 1', ["quoted number", "`batchMode`", "=> numFrames = 12"]),
        ("numFrames = 12 # few", ["crash"]),
        ("inDIM1 = 1 1 # two inputs\nbatchMode = 1", ["parse error", "=> inDIM1 = 1 1"]),
        ("params16bitNamesList = f8, f16", ["only `f8,`", '=> params16bitNamesList = "f8, f16"']),
        ("inDataNorm = 1\ninMean = [1, 2, 3]", ["6: ", "=> inMean = 1 2 3"]),
        ("batchMode = True", ["=> batchMode = 1"]),
        ("numFrames = 12 batchMode = 1", ["reads only `12`"]),
        ("numFeatureBits = 32", ["from 8 to 12", "=> numParamBits = 32"]),
        ("inQuantFactor = 0", ["must be above 0"]),
        ("foldMaxPoolInConv2D = 1", ["does not support it"]),
        ("metaArchType = 0", ["not a type of detector"]),
        ("NetInElementType = 1", ["=> addDataConvertToNet = 1"]),
        ("mixedPrecisionFactor = 0.5", ["not above 1"]),
        ("singleCoreLayersNames = f8", ["`inferenceMode` is not 2"]),
        ("inferenceMode = 2\nnumCores = 2\nbatchMode = 1", ["=> batchMode = 0"]),
        ("enableHighResOptimization = 1\noutputFeature16bitNamesList = f8", ["=> enableHighResOptimization = 0"]),
        ("inData = pictures.txt\nnumFrames = 12", ["holds only 2"]),
        ("inMean = 1 2 3", ["`inDataNorm` is not 1", "=> inDataNorm = 1"]),
        ("inDataNorm = 1\ninScale = 0.5", ["1 of the 3 values"]),
        ("numFeatureBits = 16", ["raises `numParamBits` from 8 to 12"]),
        ("numParamBits = 2", ["will refuse"]),
        ("numParamBits = 16\nnumParamBits = 8", ["6: ", "set twice"]),
        ("numCores = 2", ["`inferenceMode` 0 uses one core"]),
        ("biasCalibrationIterations = 9", ["=> calibrationOption = 7"]),
        ("inWidth = 32", ["model's input has 64", "=> inWidth = 64"]),
        (DETECTOR + "inWidth = 128", ["`inWidth` and `inHeight` are 128x32"]),
        ("inDataNamesList = images", ['=> inDataNamesList = "image"']),
        ("outDataNamesList = p8_node", ['=> outDataNamesList = "p8"']),
        ('inData = "frames.bin"', ["=> inFileFormat = 1"]),
        ('inData = "frame.bin"\ninFileFormat = 1', ["does not exist", '=> inData = "frames.bin"']),
        ("inData = frames.bin\ninFileFormat = 1\nrawDataInElementType = 6\nnumFrames = 12", ["holds only 3"]),
        ("metaLayersNamesList = cones.prototxt", ["=> metaArchType = 6"]),
        ("metaArchType = 6", ["no prototxt is given"]),
    ],
)
def test_a_mistake_is_named_with_its_cure(report_on, lines, says):
    assert_one_fault(report_on(lines), *says)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("modelType = 2\n", "", "=> modelType = 2"),
        ('outputNetFile = "net.bin"\n', "", "lacks `outputNetFile`"),
        ("modelType", "\ufeffmodelType", "skips its first setting"),
    ],
)
def test_what_the_importer_needs_is_asked_for(report_on, old, new, says):
    assert_one_fault(report_on("", START.replace(old, new)), says)


def test_a_configuration_away_from_its_files_says_what_was_not_checked(tmp_path):
    report = diagnose_settings(tmp_path, {"import.cfg": START + "inData = ../list.txt"})
    assert (report.verdict, report.top.rule) == ("ok", "named-file-missing")


def test_a_title_above_the_settings_is_skipped(report_on):
    assert report_on(DETECTOR, f"Import of the cone detector\n{START}").verdict == "ok"


def test_a_file_of_another_sort_is_not_offered_for_a_missing_one(tmp_path):
    report = diagnose_settings(
        tmp_path, {"long_name_of_the_lane_model.txt": START.replace("model.", "long_name_of_the_lane_model.")}
    )
    assert "which exists" not in faults_of(report)[0]
    assert ".txt" not in faults_of(report)[0]


def test_a_named_model_that_cannot_be_read_leaves_the_verdict_unknown(report_on, tmp_path):
    (tmp_path / "model.onnx").write_text("no model")
    report = report_on("")
    assert report.verdict == "unknown"
    assert "model.onnx" in report.notices[0]


def test_the_keys_of_the_old_importer_are_not_mistakes(tmp_path):
    report = diagnose_settings(tmp_path, {"import.txt": START + "sampleInData = a.y\npreProcType = 2"})
    assert "only the form of its lines" in report.top.title


def test_a_log_that_quotes_a_configuration_stays_a_log(tmp_path):
    (tmp_path / "out.txt").write_text(START + "[TIDL Import]  ERROR: Unsupported tensor_bits\n")
    assert tidldiag.diagnose_file(tmp_path / "out.txt").top.rule == "option-invalid"
